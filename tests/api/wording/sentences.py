"""Requests that between them reach every sentence. Most go by their keys in the catalogue."""

from werkzeug.exceptions import BadRequest, PreconditionFailed, RequestedRangeNotSatisfiable

from service.engine.basics.rulings import Fault, Refusal
from service.web.routes import ROUTES
from tests.support.tables import CARDS_COME_ROUND, INSURE, VOID_DEAL, completed


def table(banker=18, rules=None, **player):
    return {"banker": banker, "players": [{"stake": 10} | player], "rules": rules}


def settle(pointer, *arguments, **player):
    return "/settle", table(*arguments, **player), pointer


def jotted(text, path="/settle", pointer=""):
    return path, text.encode(), pointer


def sheet(text, words, pointer=""):
    return jotted(text, f"/ledger?{words}", pointer)


def tally(text, pointer=""):
    return jotted(text, "/ledger", pointer)


def play(*moves, pack="2 10 3 8 4", kitty=None, **rules):
    return "/play", {
        "players": ["Anna"],
        "pack": pack,
        "moves": moves,
        "rules": rules,
        "reveal": True,
    } | ({"kitty": kitty} if kitty else {})


def with_chips(anna, kari, *moves, pack="2 10 3 8 4", **more):
    seats = {
        "banker": {"name": "Kari", "chips": kari},
        "players": [{"name": "Anna", "chips": anna}],
    }
    return "/play", seats | {"pack": pack, "moves": moves, "view": "Anna"} | more


BET = {"action": "bet", "amount": 10}
AS_BANKER = "/advise?role=banker&cards=K,6"
_OTHERS = "K Q J " * 10
LONG_STORY = {
    "players": [{}] * 30,
    "pack": f"6 {_OTHERS} 7 {_OTHERS}" + "5 8 4 9 3 10 " * 32 + "6 7 " * 4,
    "moves": [BET] * 30 + ["burn"] * 100,
    "rules": {"packs": 8, "burn": "hard_13"},
    "host": True,
    "since": 0,
}
MANY_CHOICES = LONG_STORY | {
    "pack": LONG_STORY["pack"] + "K",
    "moves": [*LONG_STORY["moves"], "twist", *["stick"] * 29],
    "since": None,
    "review": True,
}
DEBT = {"payer": "Anna", "payee": "Bo", "amount": 5}
DEAL = {"banker": 18, "players": [{"name": "Anna", "total": 19, "stake": 10}]}

BLACKJACK = "/actions?preset=blackjack&surrender=true"
GIVES_UP = {"preset": "blackjack", "surrender": True}
ACE_UP = {"pack": "10 A 6 8 4", "preset": "blackjack"}

RULINGS = {
    "allowed.buy_face_up": "/actions?cards=5,6&dealing=face_up",
    "allowed.surrender": f"{BLACKJACK}&cards=10,6",
    "allowed.insure": f"{BLACKJACK}&cards=10,6&banker_shows=A&stake=10",
    "allowed.decline_insurance": play(BET, **ACE_UP),
    "hand_over.bought": f"{BLACKJACK}&cards=5,6,2&buys=1",
    "hand_over.split_ace": f"{BLACKJACK}&cards=A,A&splits=1",
    "split_ace": f"{BLACKJACK}&cards=A,A&splits=1&split_aces=one_card_or_split",
    "buy_after_split": f"{BLACKJACK}&cards=8,3&splits=1&buy_after_split=false",
    "not_a_buying_total": f"{BLACKJACK}&cards=5,3&buy_on=9_to_11",
    "cards_needed.insure": f"{BLACKJACK}&total=12",
    "not_at_this_table.surrender": "/actions?total=12",
    "not_at_this_table.insure": "/actions?total=12",
    "not_first_move.surrender": f"{BLACKJACK}&cards=2,3,4",
    "not_first_move.insure": f"{BLACKJACK}&cards=2,3,4",
    "insurance_not_allowed.no_ace": f"{BLACKJACK}&cards=10,6&banker_shows=K",
    "insurance_outside_limits": play(BET, {"action": "insure", "amount": 6}, **ACE_UP),
    "insurance_outside_limits.no_room": f"{BLACKJACK}&cards=10,6&banker_shows=A&stake_step=1",
    "wrong_phase.insuring": play(BET, "hit", **ACE_UP),
    "wrong_phase.no_insurance": play(BET, "decline", preset="blackjack"),
    "cannot_cover.insurance": with_chips(
        12, 100, BET, {"action": "insure", "amount": 5}, pack="10 A 6 8", rules="blackjack"
    ),
    "royal_pontoon": "/value?cards=7,7,7&royal_pontoon=true",
    "pontoon": "/value?cards=A,K",
    "five_card_trick": "/value?cards=2,2,3,3,4",
    "twenty_one": "/value?cards=7,7,7",
    "twenty_one.ace_ten_is_pontoon": "/value?cards=A,10&ace_ten_is_pontoon=false",
    "twenty_one.split_pontoon": "/value?cards=A,K&splits=1&split_pontoon=false",
    "pontoon.no_tricks": "/value?cards=A,K&preset=vingt_un",
    "twenty_one.no_tricks": "/value?cards=7,7,7&preset=vingt_un",
    "twenty_one.five_card_trick": "/value?cards=2,3,4,5,7&preset=vingt_un",
    "points.five_card_trick": "/value?cards=2,3,4,5,6&five_card_trick=false",
    "twenty_one.banker_trick": "/value?cards=2,3,4,5,7&role=banker&banker_trick=false",
    "points.banker_trick": "/value?cards=2,3,4,5,6&role=banker&banker_trick=false",
    "points": "/value?cards=9",
    "points.soft": "/value?cards=A,5",
    "bust": "/value?cards=K,K,K",
    "allowed.buy": "/actions?cards=2,3",
    "allowed.twist": "/actions?total=12",
    "allowed.twist_soft_21": "/actions?cards=A,5,5&preset=casino",
    "allowed.stick": "/actions?total=15",
    "allowed.declare_pontoon": "/actions?cards=A,K",
    "allowed.stick_on": "/actions?total=12&role=banker",
    "allowed.split": "/actions?cards=8,8",
    "allowed.burn": "/actions?cards=8,5&burn=hard_13",
    "hand_over.bust": "/actions?total=22",
    "hand_over.five_card_trick": "/actions?cards=2,2,3,3,4",
    **{
        f"players_only.{each}": "/actions?cards=8,8&role=banker"
        for each in ("buy", "split", "burn", "surrender", "insure")
    },
    "not_at_this_table.buy": "/actions?total=12&max_buys=0",
    "not_at_this_table.split": "/actions?total=12&split=none",
    "not_at_this_table.burn": "/actions?total=12",
    "banker_must_twist": "/actions?total=16&role=banker&preset=casino",
    "banker_must_twist.soft": "/actions?cards=A,6&role=banker&preset=casino",
    "banker_must_stick": "/actions?total=21&role=banker&preset=casino",
    "not_under_21": "/actions?total=21",
    "not_under_21.soft": "/actions?cards=A,5,5",
    "below_stick_minimum": "/actions?total=14",
    "buy_after_twist": "/actions?total=14&twisted=true",
    "too_many_buys": "/actions?cards=2,3,4&buys=1&preset=casino",
    "certain_trick": "/actions?cards=2,2,3,4&twisted=false&buy_certain_trick=false",
    "cards_needed.split": "/actions?total=16",
    "cards_needed.burn": "/actions?total=13&burn=hard_13",
    "not_a_pair.drawn": "/actions?cards=2,2,2",
    "not_a_pair.same_rank": "/actions?cards=10,J",
    "not_a_pair.aces": "/actions?cards=8,8&split=aces",
    "not_a_pair.same_points": "/actions?cards=9,K&split=same_points",
    "too_many_hands": "/actions?cards=8,8&splits=3",
    "not_burnable": "/actions?cards=A,2&burn=hard_13",
    "allowed.bet": play(),
    "allowed.double": play(BET, banker_may_double=True),
    "allowed.double_everything": play(BET, preset="vingt_un"),
    "allowed.decline": play(BET, banker_may_double=True),
    "deal_already_over": play(BET, "twist", "twist", pack="K 9 Q 9 J"),
    "deal_already_over.pontoon": play(BET, "twist", pack="2 A 3 K", preset="traditional"),
    "out_of_turn": play(BET | {"by": "Banker"}),
    "wrong_phase.betting": play("twist"),
    "wrong_phase.doubling": play(BET, "twist", banker_may_double=True),
    "wrong_phase.playing": play(BET, BET),
    "wrong_phase.no_double": play(BET, "double"),
    "wrong_phase.banker": play(BET, "stick", BET, pack="K 9 Q 9"),
    "wrong_phase.needs_card": play(BET, pack=""),
    "stake_outside_limits": play(BET, max_stake=5),
    "stake_outside_limits.split": play(BET, {"action": "split", "amount": 5}, pack="8 10 8 9"),
    "insurance_won": play(BET, INSURE, pack="10 A 6 K", preset="blackjack"),
    "insurance_lost": play(BET, INSURE, "stand", **ACE_UP),
    "buy_outside_limits": play(BET, {"action": "buy", "amount": 9}),
    "shoot_not_allowed": play(BET | {"shoot": 5}),
    "shoot_not_allowed.move": play(BET, {"action": "twist", "shoot": 5}, kitty=9, shoot=True),
    "shoot_outside_limits": play(BET | {"shoot": 10}, kitty=9, shoot=True, stake_step=2),
    "shoot_outside_limits.no_room": play(BET | {"shoot": 5}, shoot=True),
    "bank_in_turn.term": jotted(
        "Bank: 18, deal 2; Anna: 19; rules: bank_passes in_turn, bank_term 2"
    ),
    "bank_passed_left": jotted("Bank: 18, deal 2; Anna: 19; Bo: A K; rules: vingt_un"),
    "bank_term_not_over": jotted("Bank: 18; Anna: 19; Bo: A K; rules: vingt_un"),
    "bank_won_by_pontoon": ("/settle", table(kind="pontoon")),
    "bank_kept_by_pontoon": ("/settle", table("pontoon", total=19)),
    "bank_in_turn": ("/settle", table(18, {"bank_passes": "in_turn"}, total=19)),
    "bank_stays": ("/settle", table(total=19)),
    "bank_stays.never": ("/settle", table(18, "casino", kind="pontoon")),
    "cannot_cover": with_chips(15, 100, BET),
    "cannot_cover.banker": with_chips(100, 25, BET),
    "cannot_cover.shoot": with_chips(25, 100, BET | {"shoot": 6}, kitty=10, rules="shoot"),
    "bank_not_covered": with_chips(
        50, 20, BET, "stick", "stick", pack="K 10 9 8", host=True, rules={"min_stake": 10}
    ),
    "banker_left": with_chips(
        50,
        20,
        BET,
        BET,
        *["stick"] * 3,
        pack="K K 10 9 9 8",
        host=True,
        banker={"name": "Kari", "leaving": True},
        players=["Anna", "Bo"],
    ),
    "not_allowed": ("/play", play(BET, "split")[1] | {"reveal": False, "view": "Banker"}),
    "duplicate_id": play(BET | {"id": "a"}, {"action": "twist", "id": "a"}),
    "highest_cut": ("/cut", {"players": [{"card": "A"}, {"card": "K"}]}),
    "cut_tied": ("/cut", {"players": [{"card": "9"}, {"card": "9"}]}),
}

# key: path, body, pointer
FAULTS = {
    "missing_field.banker_shows": ("/advise?cards=10,6&preset=blackjack", None, "/banker_shows"),
    "invalid_value.multiplier": ("/rules?pontoon_pays=7:3", None, "/pontoon_pays"),
    "invalid_value.blackjack": ("/compare?player=blackjack&banker=18", None, "/player"),
    "invalid_value.surrendered_beside_hands": settle(
        "/players/0/surrendered", hands=[19, 19], surrendered=True
    ),
    "invalid_value.double_face_up": (
        "/rules?preset=vingt_un&dealing=face_up",
        None,
        "/banker_may_double",
    ),
    "invalid_value.insurance_face_down": ("/rules?insurance=true", None, "/insurance"),
    "invalid_value.trick_for_nobody": (
        "/rules?preset=blackjack&banker_trick=false",
        None,
        "/banker_trick",
    ),
    "invalid_value.after_surrender": jotted("Bank: 18; Anna: surrendered 10 6"),
    "invalid_value.role_lacks_banker_shows": (f"{AS_BANKER}&banker_shows=K", None, "/banker_shows"),
    "invalid_value.nothing_shown": ("/advise?cards=10,6&banker_shows=K", None, "/banker_shows"),
    "invalid_value.certain_pontoon": (
        "/advise",
        {
            "cards": "9 9",
            "banker_shows": "A",
            "seen": "A A A 9 9 " + "2 3 4 5 6 7 8 " * 4,
            "rules": {"preset": "blackjack", "packs": 1},
        },
        "/seen",
    ),
    "surrender_not_allowed": settle("/players/0/surrendered", total=16, surrendered=True),
    "surrender_not_allowed.moved": settle(
        "/players/0/surrendered", 18, GIVES_UP, total=16, buys=[10], surrendered=True
    ),
    "surrender_not_allowed.banker": (
        "/compare",
        {"player": 19, "banker": {"total": 18, "surrendered": True}, "rules": GIVES_UP},
        "/banker/surrendered",
    ),
    "insurance_not_allowed": settle("/players/0/insurance", total=19, insurance=5),
    "insurance_not_allowed.no_ace": settle(
        "/players/0/insurance", "K 8", "blackjack", total=19, insurance=5
    ),
    "insurance_outside_limits": settle(
        "/players/0/insurance", "A 8", "blackjack", total=19, insurance=6
    ),
    "insurance_outside_limits.step": settle(
        "/players/0/insurance", "A 8", GIVES_UP | {"stake_step": 2}, total=19, insurance=5
    ),
    "cannot_cover": (*with_chips(4, 100, rules={"min_stake": 5}), "/players/0/chips"),
    "cannot_cover.banker": (*with_chips(5, 9, rules={"min_stake": 5}), "/banker/chips"),
    "cannot_cover.kitty": (*with_chips(5, 10, kitty=10, rules="shoot"), "/banker/chips"),
    "too_many.events": ("/play", LONG_STORY, "/since"),
    "too_many.choices": ("/play", MANY_CHOICES, "/review"),
    "invalid_value.topic": ("/rules?about=banana", None, "/about"),
    "missing_field.pack": ("/play", {"players": ["Anna"]}, "/pack"),
    "invalid_value.empty": ("/pack?seed=", None, "/seed"),
    "invalid_value.cannot_stand": (f"{AS_BANKER}&against=5,6,?,K,?", None, "/against/0"),
    "invalid_value.role_lacks_against": ("/advise?cards=K,6&against=18", None, "/against"),
    "invalid_value.role_lacks_banker_sticks_on": (
        f"{AS_BANKER}&banker_sticks_on=16",
        None,
        "/banker_sticks_on",
    ),
    "malformed_json": ("/settle", b'{"banker": 18', ""),
    "malformed_json.quotes": ("/settle", b"{'banker': 18}", ""),
    "malformed_json.comma": ("/settle", b'{"stake": 2,50}', ""),
    "malformed_json.comment": ("/settle", b"```json\n{}\n```", ""),
    "malformed_json.text": ("/play", b"deal me in", ""),
    "malformed_json.empty": ("/settle", b"", ""),
    "malformed_json.repeated": ("/value", b'{"cards": "A", "cards": "K"}', ""),
    "malformed_json.constant": ("/compare", b'{"stake": NaN}', ""),
    "malformed_json.number": ("/compare", b'{"stake": 1e99999999999999999999}', ""),
    "malformed_json.nesting": ("/value", b'{"cards":' + b"[" * 16 + b"]" * 16 + b"}", ""),
    "malformed_json.encoding": ("/value", "8 8".encode("utf-16-le"), ""),
    "malformed_json.compressed": ("/value", bytes.fromhex("1f8b08000000000002ff"), ""),
    "not_found": ("/favourites", None, ""),
    "not_found.nearest": ("/Settle", None, ""),
    "method_not_allowed": ("/settle", None, ""),
    "too_large": ("/value", b" " * 65_537, ""),
    "too_large.parts": ("/ledger", b"[" + b"[]," * 300_000 + b"0]", ""),
    "unknown_field": ("/value", {"cards": "A", "zzz": 1}, "/zzz"),
    "unknown_field.nearest": ("/value?card=A", None, "/card"),
    "unknown_field.setting": ("/value", {"cards": "A", "rules": {"zzz": 1}}, "/rules/zzz"),
    "unknown_field.outside_rules": ("/value", {"cards": "A", "preset": "home"}, "/preset"),
    "unknown_field.rules_in_query": ("/value?cards=A&rules=casino", None, "/rules"),
    "unknown_field.query": ("/value?splits=1", {"cards": "A"}, "/splits"),
    "unknown_field.stray_query": ("/value?zzz=1", {"cards": "A"}, "/zzz"),
    "unknown_field.rule_beside_json": ("/value?preset=casino", {"cards": "A"}, "/preset"),
    "unknown_field.rule_beside_text": ("/settle?ties=push", b"Bank: 18; Anna: 18", "/ties"),
    "too_large.lines": ("/ledger", b"Anna 0" + b";" * 50_000 + b"Bo 0", ""),
    "invalid_value.no_tricks": settle("/players/0/kind", 18, "vingt_un", kind="femkort"),
    "invalid_value.no_bankers_trick": settle(
        "/banker", "femkort", {"banker_trick": False}, total=19
    ),
    "invalid_value.shoot_beside_hands": settle("/players/0/shoot", hands=[19, 19], shoot=5),
    "invalid_value.no_stake_in_step": ("/rules?max_stake=4&stake_step=5", None, "/stake_step"),
    "invalid_value.second_shoot": jotted("Bank: 18; Anna: 19, stake 5, shoot 5, shoot 5"),
    "invalid_amount.too_small": ("/settle", DEAL | {"kitty": -1}, "/kitty"),
    "too_many_cards.any_rules": ("/value", {"cards": ["A"] * 23}, "/cards"),
    "stake_outside_limits.stake_step": settle("/players/0/stake", 18, {"stake_step": 3}, total=19),
    "shoot_not_allowed": settle("/players/0/shoot", total=19, shoot=5),
    "shoot_not_allowed.kitty": ("/settle", DEAL | {"kitty": 5}, "/kitty"),
    "shoot_outside_limits": jotted(
        "Bank: 18, kitty 9; Anna: 19, shoot 5; Bo: 19, shoot 5; stake 1; rules: shoot",
        pointer="/players/1/shoot",
    ),
    "shoot_outside_limits.no_kitty": settle("/players/0/shoot", 18, "shoot", total=19, shoot=5),
    "shoot_outside_limits.step": settle(
        "/players/0/shoot", 18, {"shoot": True, "stake_step": 2}, total=19, shoot=5
    ),
    "missing_field.evening": ("/ledger", {}, "/deals"),
    "missing_field.stake": jotted("Bank: 18; Anna: 19, stake 5; Bo: 19"),
    "missing_field.bankers_line": jotted("Anna: 19; Bo: 18"),
    "missing_field.players_line": jotted("Bank: 18"),
    "invalid_value.line": jotted("Bank: 18; Anna had 19"),
    "invalid_value.run_together": jotted("Bank: 18Anna: 19"),
    "invalid_value.said_twice": jotted("Bank: 18; Anna: 19, stake 5, stake 6"),
    "invalid_value.bare_stake": jotted("Bank: 18; Anna: K 9, 20"),
    "invalid_value.bankers_line": jotted("Bank: 18, stake 5; Anna: 19"),
    "invalid_value.players_line": jotted("Bank: 18; Anna: 19, doubled"),
    "invalid_value.second_banker": jotted("Bank: 18; Anna: 19; Bank: 20"),
    "invalid_value.second_stake": jotted("stake 1; Bank: 18; Anna: 19; stake 2"),
    "invalid_value.second_rules": jotted("rules: casino; Bank: 18; Anna: 19; rules: packs 2"),
    "invalid_value.tally_in_deal": jotted("Anna +20; Bo -20"),
    "invalid_value.covers_no_deal": jotted("Bank: 18; Anna: 18;; rules: ties push", "/ledger"),
    "invalid_value.to_oneself": jotted("Bo owes bo 5", "/ledger", "/debts/0/payee"),
    "unbalanced.gains": jotted("Anna +20 kr; Bo -15", "/ledger", "/balances"),
    "unbalanced.losses": jotted("Anna +20; Bo -22.5", "/ledger", "/balances"),
    "invalid_amount.too_large": (
        "/ledger",
        {"balances": [{"name": "Bo", "net": 1e13}]},
        "/balances/0/net",
    ),
    "invalid_amount.currencies": (
        "/ledger",
        {"debts": [DEBT | {"amount": each} for each in ("£1", "$1")]},
        "/debts/1/amount",
    ),
    "invalid_amount.hundredths": (
        "/ledger",
        {"paid": [DEBT | {"amount": each} for each in (1, "50p")]},
        "/paid/1/amount",
    ),
    "invalid_value.id_unknown": (
        "/ledger",
        {"balances": [{"name": "Bo", "id": "b", "net": 0}], "debts": [DEBT]},
        "/debts/0/payer",
    ),
    "invalid_value.synonyms": ("/compare", {"banker": 18, "dealer": 19}, "/dealer"),
    "unknown_card.as_total": ("/advise?cards=16", None, "/cards"),
    "ambiguous_card.as_total": ("/advise?cards=12", None, "/cards"),
    "too_few_cards.total": ("/advise?total=4&seen=2,2,2", None, "/total"),
    "missing_field": ("/value", {}, "/cards"),
    "missing_field.hand": settle("/players/0/cards"),
    "missing_field.cut": ("/cut", {"players": [{"card": "A"}, {}]}, "/players/1/card"),
    "invalid_value.object": ("/settle", [], ""),
    "invalid_value.list": settle("/players/0/buys", total=19, buys=10),
    "invalid_value.too_few": ("/cut", {"players": ["Anna"]}, "/players"),
    "invalid_value.boolean": ("/actions?total=12&twisted=maybe", None, "/twisted"),
    "invalid_value.integer": ("/rules?packs=9", None, "/packs"),
    "invalid_value.total": ("/compare?player=1010&banker=18", None, "/player"),
    "invalid_value.choice": ("/rules?format=xml", None, "/format"),
    "invalid_value.nearest": ("/rules?ties=pushed", None, "/ties"),
    "invalid_value.too_long": ("/value", {"cards": "A", "role": "x" * 301}, "/role"),
    "invalid_amount.too_long": settle("/players/0/stake", total=19, stake="0" * 300 + "5"),
    "unknown_card.too_long": ("/value", {"cards": "A K" + "," * 400 + "5"}, "/cards"),
    "impossible_cards.count": ("/advise", {"cards": "A K", "seen": ["X"] * 417}, "/seen"),
    "too_many_buys.any_rules": settle("/players/0/buys", total=19, buys=[10] * 4),
    "illegal_split.any_rules": settle("/players/0/hands", hands=[19] * 5),
    "invalid_value.empty_name": settle("/players/0/name", total=19, name=" "),
    "invalid_value.long_name": settle("/players/0/name", total=19, name="Anna" * 11),
    "invalid_value.control_character": settle("/players/0/name", total=19, name="a\nb"),
    "invalid_value.cards": ("/value", {"cards": True}, "/cards"),
    "invalid_value.hand": ("/rank", {"hands": [None]}, "/hands/0"),
    "invalid_value.royal": ("/compare?player=royal+pontoon&banker=18", None, "/player"),
    "invalid_value.one_of": settle("/players/0", total=19, kind="bust"),
    "invalid_value.ordinary": settle("/players/0/kind", kind="points"),
    "invalid_value.unseen": settle("/players/0/kind", kind="unseen"),
    "invalid_value.other_total": settle("/players/0", total=20, cards="K 9"),
    "invalid_value.other_kind": settle("/players/0", kind="pontoon", cards="K 9"),
    "invalid_value.text": settle("/players/0/id", total=19, id=True),
    "invalid_value.id_not_seated": (
        "/play",
        {"banker": {"id": "a"}, "players": [{"id": "b"}], "pack": [], "view": "c"},
        "/view",
    ),
    "missing_field.id": settle("/banker", total=19, id="a"),
    "duplicate_id": settle("/players/0/id", {"total": 18, "id": "a"}, total=19, id="a"),
    "duplicate_id.deal": ("/ledger", {"deals": [DEAL | {"id": "a"}] * 2}, "/deals/1/id"),
    "invalid_value.buys_beside_hands": settle("/players/0/buys", hands=[19, 20], buys=[10]),
    "invalid_value.repeated": ("/value?cards=A&cards=J", None, "/cards"),
    "invalid_value.body_in_get": ("GET /odds", {"rules": "casino"}, ""),
    "invalid_value.query_encoding": ("/value?cards=%E5tte", None, ""),
    "invalid_value.stake_limits": ("/rules?min_stake=5&max_stake=2", None, "/max_stake"),
    "invalid_value.amount_not_taken": (*play({"action": "twist", "amount": 1}), "/moves/0/amount"),
    "invalid_value.joining": (
        "/play",
        {"players": ["Anna"], "joining": ["Bo"], "seed": "abc", "moves": [BET | {"by": "Bo"}]},
        "/moves/0/by",
    ),
    "invalid_value.not_seated": (*play(BET | {"by": "Ana"}), "/moves/0/by"),
    "too_many.players": ("/play", {"players": [{}] * 13, "pack": []}, "/players"),
    "invalid_value.banker_burns": ("/actions?cards=9,7&role=banker&burnt=true", None, "/burnt"),
    "invalid_value.nothing_burnt": ("/actions?cards=9,7&burnt=true", None, "/burnt"),
    "too_few_cards.hidden_card": settle("/banker", "K ?", "blackjack", cards="A Q"),
    "invalid_value.banker_splits": ("/value?cards=A&role=banker&splits=1", None, "/splits"),
    "invalid_value.banker_buys": ("/actions?cards=2,3,4&role=banker&buys=1", None, "/buys"),
    "invalid_value.buys_over_drawn": ("/actions?cards=2,3&buys=1", None, "/buys"),
    "invalid_value.nothing_twisted": ("/actions?cards=2,3&twisted=true", None, "/twisted"),
    "invalid_value.all_bought": ("/actions?cards=2,3,4&twisted=false&max_buys=0", None, "/twisted"),
    "invalid_amount": settle("/players/0/stake", total=19, stake="ten"),
    "invalid_amount.empty": settle("/players/0/stake", total=19, stake=" "),
    "invalid_amount.decimals": settle("/players/0/stake", total=19, stake=0.1 + 0.2),
    "invalid_amount.ambiguous": settle("/players/0/stake", total=19, stake="1,500"),
    "invalid_amount.comma": ("/actions?cards=2,3,4,5&buys=10,15", None, "/buys"),
    "unknown_card": ("/value", {"cards": ["A", "X"]}, "/cards/1"),
    "unknown_card.nearest": ("/value?cards=knkt", None, "/cards"),
    "unknown_card.total": ("/value?cards=19", None, "/cards"),
    "unknown_card.several": ("/value", {"cards": ["A J"]}, "/cards/0"),
    "unknown_card.suit": ("/value?cards=A,spades", None, "/cards"),
    "ambiguous_card.number": ("/value?cards=11", None, "/cards"),
    "ambiguous_card.picture": ("/value?cards=14,2", None, "/cards"),
    "ambiguous_card.clubs": ("/value?cards=K7,2", None, "/cards"),
    "ambiguous_card.suit": ("/value?cards=5+hearts+6", None, "/cards"),
    "ambiguous_card.count": ("/value?cards=tre+ess", None, "/cards"),
    "ambiguous_card.digits": ("/value?cards=A20", None, "/cards"),
    "duplicate_name": settle("/players/0/name", total=19, name="BANKER"),
    "too_many": ("/rank", {"hands": [19] * 101}, "/hands"),
    "too_few_cards": settle("/players/0/cards", cards="K"),
    "too_few_cards.pack": ("/advise?cards=2,2&seen=" + ",".join([*"3456789"] * 4), None, "/seen"),
    "too_many_cards": ("/value?cards=A22334", None, "/cards"),
    "cards_needed": settle(
        "/banker", "pontoon", {"pontoon_grades": "picture_over_ten"}, cards="A K"
    ),
    "stake_outside_limits.min_stake": settle("/players/0/stake", 18, {"min_stake": 11}, total=24),
    "stake_outside_limits.max_stake": ("/actions?total=12&stake=6&max_stake=5", None, "/stake"),
    "buy_outside_limits.step": settle(
        "/players/0/buys/0", 18, {"stake_step": 5}, total=19, buys=[12]
    ),
    "buy_outside_limits": settle("/players/0/buys/1", 18, "traditional", total=19, buys=[12, 13]),
    "too_many_buys.max_buys": settle("/players/0/buys", 18, "casino", total=19, buys=[10, 10]),
    "too_many_buys.drawn": settle("/players/0/buys", kind="pontoon", buys=[10]),
    "illegal_split.none": settle("/players/0/hands", 18, {"split": "none"}, hands=[19, 20]),
    "illegal_split.too_many": settle("/players/0/hands", 18, "casino", hands=[19] * 4),
    "second_reading.count": ("/value?cards=2+10s", None, "/cards"),
    "second_reading.dame": ("/value?cards=5D4", None, "/cards"),
    "second_reading.split": jotted("Bank: K 8; Sam: A K and A 9, stake 2"),
    "second_reading.seat": jotted("Bank: 18; Anna: 19; Bet: 20"),
    "second_reading.double": jotted("Dealer: 18; Anna: 6 5 9 D, bet 5; rules: blackjack"),
    "second_reading.rules": tally(
        "rules: ties push; Bank Bo: 18; Anna: 18;; Bank Bo: 19; Anna: 19"
    ),
    "second_reading.result": tally("Deal,Anna,Bo\n1,5,-5\nBo owes Anna 5"),
    "second_reading.order": sheet("Deal,Anna,Bo\n2,60,40\n1,50,50", "figures=chips"),
    "second_reading.sheet_label": tally("Deal,Anna,Bo\n1,£5,-£5\n2,£2,-£2\nAverage,£3.50,-£3.50"),
    "second_reading.sheet_person": tally("Deal,Anna,Bo,Anna so far\n1,5,-5,5"),
    "second_reading.sheet_cost": tally("Deal,Anna,Bo,Taxi\n1,5,-5,3\n2,4,-4,3"),
    "second_reading.sheet_disagrees": tally("Name,Points,Net\nAnna,50,5\nBo,-50,-5"),
    "second_reading.sheet_start": tally("Anna,Bo\n50,50\n60,40"),
    "second_reading.sheet_total": tally("Anna,Bo\n5,-5\n2,-2\n7,-7"),
    "second_reading.sheet_title": tally(
        "Debts\nName,Net\n" + "".join(f"P{n},{n - 4}\n" for n in range(9))
    ),
    "second_reading.sheet_remark": tally("Deal,Anna,Bo,Notes\n1,5,-5,\n2,1,-1,void"),
    "invalid_value.label": tally("Name,Brought,Took home\nAnna,5,7\nBo,5,4"),
    "invalid_value.title": tally("All in pence\nName,Net\nAnna,5\nBo,-5"),
    "invalid_value.second_header": tally("Deal,Anna,Bo\n1,5,-5\nDeal,Bo,Anna\n2,1,-1"),
    "invalid_value.banker": tally("Deal,Banker,Anna,Bo\n1,B,5,"),
    "invalid_value.ignore": sheet("Name,Net\nAnna,5\nBo,-5", "ignore=Cy", "/ignore"),
    "invalid_value.figures": sheet("Name,Net\nAnna,5\nBo,-5", "figures=chips", "/figures"),
    "invalid_value.thing": tally("Bo owes Anna 20 for pizza split with Cy"),
    "invalid_value.even_money": jotted("Dealer: A 9; Anna: 19, even money; rules: blackjack"),
    "invalid_value.after_even_money": jotted("Dealer: A 9; Anna: A K, even money 5"),
    "missing_field.start": tally("Name,Chips\nAnna,150\nBo,50"),
    "unknown_field.no_sheet": sheet("Anna +5; Bo -5", "figures=owed", "/figures"),
    "unknown_field.settings": jotted("Bank: 18; Bo: 19; rules: h17", pointer="/rules/h17"),
    "second_reading.people": jotted("Bank: 18; Anna & Bo: bust"),
    "invalid_value.pronoun": tally("I owe Nina 8"),
    "invalid_value.transfers": tally("Name,To,Amount\nBo,Anna,5\nCy,Anna,2"),
    "too_large.cells": tally("Anna,Bo\n" + "5,-5,,,,,,,,\n" * 10_001),
    "too_many.lines": tally("Anna 0;" * 1001, "/balances"),
    "missing_field.lines": tally("# nothing yet"),
    "missing_field.cashed_out": tally("Anna in 50; Bo in 50 out 100", "/balances/0/cashed_out"),
    "missing_field.chip_value": tally("Anna +5 chips; Bo -5 chips"),
    "invalid_value.late_title": tally("Anna +5; Bo -5;; After supper; Anna +1; Bo -1"),
    "invalid_value.rule_as_title": jotted("Traditional; Bank: A K; Ben: K 9"),
    "invalid_value.no_name": jotted("Bank: 18; Anna: 19; Buy: 15"),
    "invalid_value.loose_name": tally("Anna owes Bo 5; Anna never paid Bo 5"),
    "invalid_value.stranger": tally("Anna owes Bo 5; Anna paid Cy 5"),
    "invalid_value.second": tally("Anna +5; Bo -5; chip 1; chip 2"),
    "invalid_value.nobody_out": tally("everyone in 50; Anna +5; Bo -5"),
    "invalid_value.total_of_deals": tally("Anna +5; Bo -5; Total; Bo owes Anna 5"),
    "invalid_value.cards_to_value": jotted("19", "/value"),
    "invalid_value.buys_in_stake": jotted("4 5 K, stake 10, buy 15 vs 18", "/compare"),
    "invalid_value.layout": tally("Deal,Anna\n1,60\n2,40"),
    "invalid_value.nobodys": tally("Name,Net\nAnna,5\n,-5"),
    "invalid_value.ragged": tally("Anna Bo Cy\n5 -5 0\n2 -2"),
    "invalid_value.through": tally("Anna +5; Bo -5; pay through Kari", "/through"),
    "invalid_value.no_chips": tally("Anna owes Bo 5; chip 2", "/chip_value"),
    "invalid_amount.chips": tally("Anna +£5; Bo -5; chip 10p", "/balances/0/net"),
    "invalid_amount.worth": tally("Anna +0.5; Bo -0.5; chip 1p", "/balances/0"),
    "unbalanced.total": tally("Anna +£5; Bo -£5; Total; Anna +£6; Bo -£6"),
    "unbalanced.deal_row": tally("Deal,Anna,Bo\n1,10,-10\n2,5,-4", "/balances"),
    "unbalanced.deal_column": tally("Name,Fri,Sat\nAnna,10,4\nBo,-10,-5", "/balances"),
    "second_reading.buys": jotted("Bank: K 8; Bo: 4 5 K, stake 10, buy 10,15"),
    "second_reading.card_or_stake": jotted("Bank: K 8; Anna: K 9, 5"),
    "second_reading.name_or_amount": jotted("Anna owes Bo 1 500", "/ledger"),
    "line_skipped": jotted("Anna K 9; Bank: K 8; Bo: K 9, stake 5"),
    "double_not_allowed": (
        "/settle",
        table(total=19) | {"banker_doubled": True},
        "/banker_doubled",
    ),
}


def evening(*names):
    seats = [{"name": name, "cards": "K 9", "stake": 10} for name in names]
    kari = {"name": "Kari", "cards": "K 8"}
    return "/ledger", {"deals": [{"banker": kari, "players": [each]} for each in seats]}


# key: path, body, pointer
DOUBTS = {
    "illegal_split.aces_again": settle(
        "/players/0/hands", 18, "blackjack", hands=["A 9", "A 8", "A 7"]
    ),
    "impossible_hand.insured": settle("/banker", "10 6 A", "blackjack", total=19, insurance=5),
    "impossible_hand.kind": settle(
        "/players/0/kind", 18, {"preset": "blackjack", "buy_on": "9_to_11"}, kind="bust", buys=[10]
    ),
    "shoot_outside_limits.too_soon": jotted(
        "Bank: 18, kitty 10; Anna: K Q 5, shoot 8; Bo: K 9, shoot 5; stake 1; rules: shoot",
        pointer="/players/1/shoot",
    ),
    "impossible_hand.surrendered": settle(
        "/players/0/cards", 18, GIVES_UP, cards="5 5 6", surrendered=True
    ),
    "deal_already_over.surrendered": settle(
        "/players/0", "A K", GIVES_UP, total=16, surrendered=True
    ),
    "impossible_hand": settle("/banker", "K Q J 10", name="Anna", cards="10 9"),
    "impossible_hand.buys": settle(
        "/players/0/cards", 18, {"buy_certain_trick": False}, cards="A A 2 2 3", buys=[10] * 3
    ),
    "impossible_hand.split": settle(
        "/players/0/hands/1", "K 8", name="Anna", hands=["K 9", "K 6 6 5"]
    ),
    "impossible_hand.total": settle(
        "/players/0/total", 18, {"stick_minimum": 0}, total=5, buys=[10]
    ),
    "impossible_cards": ("/compare?player=AS,9&banker=AS,8", None, "/banker"),
    "impossible_cards.untold": settle("/banker", "pontoon", name="Anna", cards="A A A A 2"),
    "illegal_split.no_pair": settle("/players/0/hands", "K 8", hands=["pontoon", "9 9"]),
    "below_stick_minimum": settle("/players/0/hands/1", "bust", hands=[19, 14]),
    "banker_must_twist": settle("/banker", "A 6", "casino", total=19),
    "banker_must_stick": settle("/banker", "K 9 8", "casino", total=19),
    "deal_already_over": settle("/players/0", "pontoon", "traditional", kind="bust"),
    "similar_names": (*evening("Anna", "Anna."), "/deals/1/players/0/name"),
    "unnamed_seat": (*evening("Anna", None), "/deals/1/players/0/name"),
    "unnamed_seat.invisible": (*evening("\u2800"), "/deals/0/players/0/name"),
    "unnamed_seat.banker": jotted(
        "Bank Kari: 18; Anna: 19;; Bank: 20; Anna: 19", "/ledger", "/deals/1/banker/name"
    ),
}
FAULTS |= DOUBTS

ASSUMED = {
    "hand_unseen.open_card": jotted("Dealer: 6 ?; Anna: A K; Bo: 25; bet 10; rules: blackjack"),
    "hand_assumed.split_card": f"{BLACKJACK}&cards=8,A&splits=1",
    "hand_unseen.surrendered": jotted("Bank: ?; Anna: surrendered, stake 10; rules: surrender"),
    "stake_assumed": jotted("Bank: K Q; Anna: A K; Bo: K 7"),
    "title_skipped": jotted("Friday at Gran's; Bank: K 8; Bo: K 9, stake 5"),
    "sheet_read.deals": tally("Deal,Anna,Bo\n1,10,-10\n2,5,-5"),
    "sheet_read.nets": tally("Anna\t5\nBo\t-5"),
    "sheet_read.buy_ins": tally("Name,In,Out\nAnna,50,60\nBo,50,40"),
    "sheet_read.wins": tally("Name,Won,Lost\nAnna,30,10\nBo,,20"),
    "sheet_read.chips": tally("Anna,Bo\n55,45\n60,40\neveryone in 50\nchip 10p"),
    "sheet_read.running": sheet("Deal,Anna,Bo\n1,10,-10\n2,15,-15", "figures=running"),
    "sheet_read.owed": sheet("Name,To pay\nAnna,-5\nBo,5", "figures=owed"),
    "sheet_read.remarks": tally(
        "Deal,Anna,Bo,Notes\n" + "".join(f"{n},1,-1,lucky\n" for n in range(9))
    ),
    "sheet_read.labels": tally("Cost,Anna,Bo\n20,10,-10\n8,5,-5"),
    "hand_assumed": "/advise?total=16&seen=K,6",
    "hand_assumed.against": AS_BANKER,
    "total_assumed_hard": ("/rank", {"hands": [19] * 32}),
    "twist_assumed": "/actions?cards=2,3,4",
    "hand_unseen.player": ("/settle", table("A K", "traditional", name="Anna")),
    "hand_unseen.banker": ("/settle", table({"name": "Kari"}, total=25)),
}

# What reading the body raises, or what the server passes on. tests/server meets them for real.
SERVER_FAULTS = {
    "malformed_json.cut_short": ConnectionResetError(),
    "timed_out": TimeoutError(),
    "internal_error": RuntimeError("secret"),
    "malformed_request": BadRequest(),
    "malformed_request.host": Refusal(Fault("malformed_request", "host")),
    "too_large.address": Refusal(Fault("too_large", "address")),
    "too_large.headers": Refusal(Fault("too_large", "headers")),
    "precondition_failed": PreconditionFailed(),
    "range_not_satisfiable": RequestedRangeNotSatisfiable(),
    "busy": Refusal(Fault("busy")),
}


def seat(name, cards, stake=10, **more):
    return {"name": name, "cards": cards, "stake": stake, **more}


def deal(banker, cards, *players):
    return {"banker": {"name": banker, "cards": cards}, "players": players}


def record(pack, *moves, **more):
    return "/play", {
        "banker": "Kari",
        "players": ["Anna", "Bo"],
        "pack": pack,
        "moves": moves,
    } | more


VERDICTS = [
    f"/compare?{query}"
    for query in """
    player=bust&banker=18
    player=K,Q,5&banker=pontoon&stake=10
    player=24&banker=bust&stake=2.5
    player=femkort&banker=23&stake=5
    player=A,K&banker=20
    player=A,K&banker=20&pontoon_pays=3
    player=7,7,7&banker=A,K&stake=10&royal_pontoon=true
    player=K,Q&banker=A,K&stake=10
    player=K,Q&banker=femkort&stake=10&banker_trick_collects=3
    player=K,9&banker=K,Q&stake=5&banker_doubled=true&banker_may_double=true
    player=K,9&banker=K,8&banker_doubled=true&banker_may_double=true
    player=K,9&banker=K,9&stake=5&banker_doubled=true&banker_may_double=true
    player=A,K&banker=K,9&stake=5&banker_doubled=true&banker_may_double=true&pontoon_pays=1
    player=19&banker=K,9&ties=push
    player=A,K&banker=A,Q&stake=10&preset=traditional
    player=A,K&banker=A,Q&pontoon_tie=push
    player=A,K&banker=A,Q&stake=10&pontoon_tie=single&preset=traditional
    player=A,J&banker=A,10&stake=10&pontoon_grades=picture_over_ten
    player=A,J&banker=A,Q&stake=10&pontoon_grades=king_queen_over_jack_ten
    player=A,10&banker=K,Q&ace_ten_is_pontoon=false
    player=A,10&banker=A,10&ace_ten_is_pontoon=false
    player=K,Q&banker=A,10&ace_ten_is_pontoon=false
    player=K,Q,5&banker=A,10&ace_ten_is_pontoon=false
    player=pontoon&banker=femkort&splits=1&split_pontoon=false
    player=A,K&banker=20&splits=1&split_pontoon=false
    player=A,K&banker=20&stake=5&banker_doubled=true&preset=vingt_un
    player=20&banker=21&banker_doubled=true&preset=vingt_un
    player=20&banker=21&stake=5&preset=vingt_un
    player=21&banker=20&stake=5&twenty_one_pays=2
    player=20&banker=21&stake=5
    player=2,3,4,5,5&banker=20&stake=5&five_card_trick=false
    player=20&banker=2,3,4,5,5&stake=5&banker_trick=false
    """.split()  # noqa: SIM905
]

SPLIT = {"name": "Cy", "stake": 2.5, "hands": ["8 K", {"cards": "8 3 9", "buys": [5]}]}
EVENING = [
    deal("Kari", "K 8", seat("Anna", "A K"), seat("Bo", "K 7", 5)),
    deal("Anna", "K 9", seat("Bo", "K Q", 5), seat("Kari", "A Q", 2.5)),
    deal("Bo", "K 8", seat("Kari", "K 9", 2.5), seat("Anna", "K 9", 2.5), seat("Cy", "K 5", 5)),
]
UNSHUFFLED = {"rules": {"shuffle": "after_pontoon"}}

TEXTS = {
    "settle, blackjack": jotted(
        "Dealer Kari: A 9; Anna: A K, bet 5, insurance 2; Bo: 6 5 10, bet 10, doubled;"
        " Cy: 10 6, bet 5, surrendered; Di: 2 3 2 4 9, bet 3;"
        " rules: blackjack, surrender, smallest chip 1"
    ),
    "settle, insured": jotted("Dealer: A K; Anna: 19, bet 10, insurance 5; rules: blackjack"),
    "settle, fractions in stakes": jotted(
        "Bank: 18; Anna: trick; Bo: 16, surrendered; rules: surrender, five card trick pays 3:2"
    ),
    "play, blackjack": record(
        "6 10 A 5 6 7 9",
        *(BET, BET, {"action": "insure", "amount": 5}, "decline", "double_down", "surrender"),
        since=0,
        view="Kari",
        rules=GIVES_UP,
    ),
    "advise, blackjack": jotted(
        "10 6 vs K; rules: blackjack, surrender, smallest chip 1", "/advise"
    ),
    "odds, open cards": "/odds?dealing=face_up",
    "rules, blackjack": "/rules?preset=blackjack&surrender=true",
    **{f"{route.name}, prose": (f"/{route.name}", b"who won, 8 or 9?") for route in ROUTES},
    "welcome": "/",
    "health": "/health",
    "settle": ("/settle", deal("Kari", "10 8", seat("Anna", "K 6 8"), SPLIT, seat("Bo", "A J"))),
    "settle, even": ("/settle", deal("Kari", "K 8", seat("Anna", "K 9"), seat("Bo", "K 7"))),
    "settle, no money": ("/settle", table(18, {"ties": "push"}, total=18)),
    "settle, shuffle": ("/settle", deal("Kari", "A K", seat("Anna", "K 9")) | UNSHUFFLED),
    "settle, no shuffle": ("/settle", deal("Kari", "K Q", seat("Anna", "K 9")) | UNSHUFFLED),
    "settle, shoots": jotted(
        "Bank Kari: 10 8, kitty 100; Anna: 25, shoot 60; Bo: 9 K / 9 9, shoot 5;"
        " Cy: femkort, shoot 150; stake £10; rules: shoot, ties push"
    ),
    "settle, the kitty is kept": jotted(
        "Bank Kari: 18, kitty 100; Bo: A K, stake 1, shoot 5; rules: shoot"
    ),
    "play, a shoot with the stake": play(kitty=50, preset="shoot"),
    "play, a shoot with a split": play(BET | {"shoot": 20}, pack="8 K 8 9", kitty=50, shoot=True),
    "play, a shoot with a card": play(BET, "twist", kitty=50, shoot=True, buy_after_twist=True),
    "actions, in chips": "/actions?cards=2,3&stake=10&stake_step=5",
    "advise, with shoots": "/advise?cards=K,9&preset=shoot",
    "odds, cheap cards": "/odds?buy_limit=up_to_stake&shoot=true&best_play=false",
    "rules, Shoot Pontoon": "/rules?preset=shoot&stake_step=1",
    "rules, Vingt-un": "/rules?preset=vingt_un",
    "ledger": ("/ledger", {"deals": EVENING}),
    "ledger, one deal": ("/ledger", {"deals": EVENING[:1]}),
    "settle, five kings": ("/settle", table("K K", cards="K K K")),
    "settle, a doubt beside a fault": ("/settle", table("K Q J 10", total=19, buys=[30])),
    "settle, every card": (
        "/settle",
        deal(
            "Kari", "AS 2H 3D 4C 5", seat("Anna", "6 7 8"), seat("Bo", "9 10 J"), seat("Cy", "Q K")
        ),
    ),
    **{
        f"compare, {stake}": f"/compare?player=K,9&banker=K,8&stake={stake}"
        for stake in ("£2.50", "$5", "5€", "10kr", "10NOK", "5USD")
    },
    "ledger, many": (
        "/ledger",
        {"balances": [{"name": f"P{n}", "net": n * n - 77.5} for n in range(16)]},
    ),
    "ledger, none": ("/ledger", {"deals": []}),
    "rank": "/rank?hands=19&hands=A,K&hands=K,Q,5&hands=A,8&hands=femkort&hands=pontoon",
    "rank, one Pontoon": "/rank?hands=K,9&hands=A,K&hands=K,8",
    "rank, demoted": "/rank?hands=A,10&hands=A,K&ace_ten_is_pontoon=false",
    "actions, two tens": "/actions?cards=10,J&stake=2.5&split=same_points",
    "actions, on 16": "/actions?cards=K,6&preset=casino",
    "actions, on 17": "/actions?cards=K,7",
    "actions, demoted": "/actions?cards=A,10&ace_ten_is_pontoon=false",
    "cut, jack": ("/cut", {"players": [{"card": "JH"}, {"card": "10"}]}),
    "cut, queens": ("/cut", {"players": [{"card": "Q"}] * 3}),
    "cut, king": ("/cut", {"players": [{"card": "A"}, {"card": "K"}], "rules": {"cut_ace": "low"}}),
    "cut, at random": ("/cut", {"players": ["Anna", "Bo", "Cy"]}),
    "pack": "/pack",
    "play, as an onlooker": record("2 K 9 3 8 7 4", BET, BET, "twist"),
    "play, no cards": record("2"),
    "play, doubled": record("2 K 9 3 8 7", BET, BET, "double", rules={"banker_may_double": True}),
    "play, split": record("8 K 9 8 7 7 K 2", BET, BET, "split", "stick", view="Anna"),
    "play, beside a split": record("8 K 9 8 7 7 K Q", BET, BET, "split", "stick", "stick"),
    "play, burnt": record("8 K 9 5 7 7 2 3", BET, BET, "burn", rules={"burn": "hard_13"}),
    "play, next pack": record(
        completed("K 9 8 Q 9 J"), BET, BET, "stick", "stick", "stick", reveal=True, **UNSHUFFLED
    ),
    "play, void": ("/play", VOID_DEAL),
    "play, with a commentary": record(
        "8 A 9 8 K 7 5 2 K 3 K 6",
        *(BET | {"shoot": 5}, BET, "decline", "split", "burn", {"action": "buy", "amount": 10}),
        "twist",
        kitty=20,
        since=0,
        view="Anna",
        rules={"burn": "hard_13", "shoot": True, "banker_may_double": True, "stick_minimum": 0},
    ),
    "play, as the banker saw it": record(
        "K 9 A 8 7 6",
        BET,
        BET,
        "double",
        "stick",
        "stick",
        view="Kari",
        since=0,
        hint=True,
        rules={"banker_may_double": True},
    ),
    "play, to the end": with_chips(50, 50, BET, "twist", pack="K 9 6 8 Q", since=5),
    "play, a bet out of order": record("2 K 9", view="Bo"),
    "play, hosted": record([], host=True, seed="abc"),
    "play, void, with a commentary": ("/play", VOID_DEAL | {"since": 97}),
    "advise, the banker": f"{AS_BANKER}&against=?,?,5&against=K,8&against=pontoon&stake=10",
    "advise, after a double": "/advise?cards=K,6&banker_may_double=true&banker_doubled=true",
    "advise": "/advise?cards=K,6&stake=10",
    "advise, a pair": "/advise?cards=7,7&stake=9.99&burn=hard_14&banker_sticks_on=15",
    "advise, with pushes": "/advise?cards=K,4,4&ties=push&preset=casino&banker_may_double=true",
    "advise, on 21": "/advise?cards=K,5,6&twisted=true&banker_play=stick_on_17",
    "advise, too late": "/advise?cards=K,Q,5",
    "odds, for the player": "/odds?best_play=false",
    "odds, for the banker": "/odds?preset=casino&best_play=false",
    "odds, solved": "/odds?preset=traditional&max_buys=0&stick_minimum=21",
    "odds, nothing to solve": "/odds?preset=casino",
    "odds, beyond the solver": "/odds?preset=vingt_un",
    "rules": "/rules",
    "rules, changed": "/rules?preset=casino&max_buys=0&split=none&burn=hard_14&royal_pontoon=true"
    "&min_stake=2.5&max_stake=100",
    "rules, accidents": "/rules?about=accidents&banker_minimum=15",
    "rules, accidents with open cards": "/rules?about=accidents&preset=blackjack",
    "rules, without effect": "/rules?about=royal_pontoon_pays",
    "strategy": "/strategy?burn=hard_14",
    "strategy, blackjack": "/strategy?preset=blackjack&surrender=true",
    "strategy, by cards and open card": "/strategy?dealing=face_up&max_buys=0&split=none",
    "strategy, always ahead": "/strategy?banker_sticks_on=21&split=none",
    "strategy, never ahead": "/strategy?preset=vingt_un&pontoon_pays=1"
    "&banker_twenty_one_collects=10&banker_pontoon_collects=10",
    "play, a hint on insurance": with_chips(
        50, 50, BET, pack="10 A 6 8", rules="blackjack", hint=True
    ),
    "play, reviewed": with_chips(
        *(99, 999, BET, {"action": "buy", "amount": 20}, "twist"), pack="5 10 6 8 9 K", review=True
    ),
    "play, reviewed for a penny": with_chips(
        *(9, 9, {"action": "bet", "amount": 0.01}, "twist"), pack="10 10 6 8 K", review=True
    ),
    "play, nothing to review": with_chips(50, 50, review=True),
    "play, reviewed without odds": (
        "/play",
        CARDS_COME_ROUND | {"view": "Player 12", "review": True},
    ),
    "several errors": ("/settle", {"banker": "K x", "players": [{"a/b~": 1}]}),
}
