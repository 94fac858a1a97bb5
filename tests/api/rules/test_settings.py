"""Every value of every choice, and both ends of every number, with what it makes of a question."""

from functools import reduce
from operator import getitem

import pytest

from service.engine.rules.house_rules import SETTINGS


def settled(field, banker, hand, stake=10, **more):
    body = {"banker": banker, "players": [{"cards": hand, "stake": stake}], **more}
    return "/settle", body, field


def net(player, banker, **more):
    return "/compare", {"player": player, "banker": banker, "stake": 10, **more}, "net"


def paid(**hand):
    """What the player gets from a banker on 19."""
    return "/settle", {"banker": 19, "players": [{"stake": 10, **hand}]}, "players.0.net"


def may(action, hand, **more):
    return "/actions", {"cards": hand, **more}, f"actions.{action}.allowed"


def dearest(hand, *buys):
    return "/actions", {"cards": hand, "stake": 5, "buys": buys}, "actions.buy.max"


def cheapest(hand, *buys):
    return *dearest(hand, *buys)[:2], "actions.buy.min"


CUT = "/cut", {"players": [{"name": "Anna", "card": "A"}, {"name": "Bo", "card": "2"}]}, "banker"
TRADITIONAL = {"rules": {"preset": "traditional"}}
YES, NO = True, False

# For each setting: some questions, and their answers under each value. A refusal gives its code.
CHANGES = {
    "packs": ([net("AS 9", "AS 8")], {1: ["impossible_cards"], 2: [10], 8: [10]}),
    "min_stake": (
        [settled("banker.net", 18, "K 9")],
        {0.01: [-10], 10: [-10], 10.01: ["stake_outside_limits"], 10**9: ["stake_outside_limits"]},
    ),
    "max_stake": (
        [settled("banker.net", 18, "K 9")],
        {0.01: ["stake_outside_limits"], 9.99: ["stake_outside_limits"], 10: [-10], 10**9: [-10]},
    ),
    "stake_step": (
        [settled("banker.net", 18, "K 9", stake) for stake in (2.5, 3, 10**9)],
        {
            0.01: [-2.5, -3, -(10**9)],
            1: ["stake_outside_limits", -3, -(10**9)],
            10**9: ["stake_outside_limits", "stake_outside_limits", -(10**9)],
        },
    ),
    "terms": (
        [net("blackjack", 20), ("/value", {"cards": "A K"}, "kind")],
        {"pontoon": ["invalid_value", "pontoon"], "blackjack": [20, "pontoon"]},
    ),
    "dealing": (
        [
            ("/play", {"players": ["Anna"], "pack": "9 8"}, "banker.hand.cards"),
            may("stick", "K 9", banker_shows="9"),
        ],
        {"face_down": [["?"], "invalid_value"], "face_up": [[], YES]},
    ),
    "buy_ends_hand": (
        [
            may("twist", "2 3 4", buys=[1]),
            may("twist", "2 3 4"),
            paid(cards="2 3 4", buys=[10]),
            paid(cards="2 3 4 9", buys=[10, 10]),
        ],
        {False: [YES, YES, "below_stick_minimum", -30], True: [NO, YES, -20, "too_many_buys"]},
    ),
    "buy_on": (
        [may("buy", hand) for hand in ("5 3", "5 4", "6 4", "6 5", "6 6", "A 9")],
        {
            "any": [YES] * 6,
            "9_to_11": [NO, YES, YES, YES, NO, NO],
            "10_to_11": [NO, NO, YES, YES, NO, NO],
        },
    ),
    "buy_after_split": (
        [
            may("buy", "8 3", splits=1),
            may("buy", "8 3"),
            paid(hands=[{"total": 20, "buys": [10]}, 20]),
        ],
        {True: [YES, YES, 30], False: [NO, YES, "too_many_buys"]},
    ),
    "split_aces": (
        [
            *(may(action, "A A", splits=1) for action in ("twist", "stick", "split")),
            may("twist", "8 A", splits=1),
            paid(hands=["A 2", "A 9"]),
            paid(hands=["A 2 7", "A 9"]),
        ],
        {
            "play_on": [YES, NO, YES, YES, "below_stick_minimum", 20],
            "one_card": [NO, NO, NO, YES, 0, "impossible_hand"],
            "one_card_or_split": [NO, YES, YES, YES, 0, "impossible_hand"],
        },
    ),
    "surrender": (
        [
            may("surrender", "10 6"),
            may("surrender", "10 2 4"),
            paid(cards="10 2", surrendered=True),
        ],
        {False: [NO, NO, "surrender_not_allowed"], True: [YES, NO, -5]},
    ),
    "insurance": (
        [may("insure", "10 6", banker_shows=card, rules={"dealing": "face_up"}) for card in "AK"],
        {False: [NO, NO], True: [YES, NO]},
    ),
    "smallest_chip": (
        [net("A K", 20, rules={"pontoon_pays": times}) for times in (1.25, 2)],
        {0.01: [12.5, 20], 3: [12, 20], 10**9: [10, 20]},
    ),
    "cut_ace": ([CUT], {"high": ["Anna"], "low": ["Bo"]}),
    "stick_minimum": (
        [may("stick", "2 2"), may("stick", "K 5"), may("stick", "K Q"), may("stick", "K 5 6")],
        {0: [YES] * 4, 15: [NO, YES, YES, YES], 16: [NO, NO, YES, YES], 21: [NO, NO, NO, YES]},
    ),
    "draw_on_soft_21": (
        [may("twist", "A 5 5"), may("buy", "A 5 5", buys=[1]), may("twist", "A K")],
        {False: [NO, NO, NO], True: [YES, YES, NO]},
    ),
    "buy_limit": (
        [dearest("2 3"), dearest("2 3 4", 5), dearest("2 3 4 5", 5, 5), cheapest("2 3 4", 5)],
        {
            "twice_stake": [10, 10, 10, 5],
            "previous_buy": [10, 5, 5, 5],
            "stake": [5, 5, 5, 5],
            "twice_staked": [10, 20, "buy_outside_limits", 10],
            "up_to_stake": [5, 5, 5, 0.01],
        },
    ),
    "max_buys": (
        [may("buy", "2 3"), may("buy", "2 3 4", buys=[1]), may("buy", "2 3 4 5", buys=[1, 1])],
        {
            0: [NO, "too_many_buys", "too_many_buys"],
            1: [YES, NO, "too_many_buys"],
            2: [YES, YES, NO],
            3: [YES, YES, YES],
        },
    ),
    "buy_after_twist": ([may("buy", "2 3 4")], {False: [NO], True: [YES]}),
    "buy_certain_trick": (
        [may("buy", hand, twisted=False) for hand in ("2 2 3 4", "A 2 3 4", "2 3 3 4", "2 3 4")],
        {True: [YES] * 4, False: [NO, NO, YES, YES]},
    ),
    "banker_trick": (
        [
            net(20, "2 3 2 4 6"),
            net("2 3 4 5 6", "2 3 4 5 7"),
            net(20, "A 2 3 4 5 4"),
            net(20, "femkort"),
            net("A 2 3 4 5 4", 20),
            may("twist", "A 2 3 4 5", role="banker"),
            may("twist", "A 2 3 4 5"),
        ],
        {
            True: [-10, -10, "too_many_cards", -10, "too_many_cards", NO, NO],
            False: [10, 20, 10, "invalid_value", "too_many_cards", YES, NO],
        },
    ),
    "five_card_trick": (
        [
            net("2 3 4 5 6", 21),
            net(20, "A 2 3 4 5 4"),
            net("femkort", 20),
            may("twist", "A 2 3 4 5"),
            may("buy", "2 2 3 4", twisted=False, rules={"buy_certain_trick": False}),
        ],
        {True: [20, "too_many_cards", 20, NO, NO], False: [-10, 10, "invalid_value", YES, YES]},
    ),
    "split": (
        [may("split", hand) for hand in ("A A", "8 8", "10 J", "9 10")],
        {
            "none": [NO, NO, NO, NO],
            "aces": [YES, NO, NO, NO],
            "same_rank": [YES, YES, NO, NO],
            "same_points": [YES, YES, YES, NO],
        },
    ),
    "max_hands": (
        [may("split", "8 8", splits=splits) for splits in (1, 2, 3)],
        {
            2: [NO, "illegal_split", "illegal_split"],
            3: [YES, NO, "illegal_split"],
            4: [YES, YES, NO],
        },
    ),
    "split_pontoon": (
        [net("A K", 20, splits=1), net("A K", 20)],
        {True: [20, 20], False: [10, 20]},
    ),
    "burn": (
        [may("burn", hand) for hand in ("9 4", "9 5", "A 2", "A 3", "9 2 2")],
        {"none": [NO] * 5, "hard_13": [YES, NO, NO, NO, NO], "hard_14": [NO, YES, NO, NO, NO]},
    ),
    "ace_ten_is_pontoon": ([net("A 10", 21), net("A J", 21)], {True: [20, 20], False: [-10, 20]}),
    "pontoon_grades": (
        [net("A K", "A Q"), net("A Q", "A J"), net("A J", "A 10"), net("A K", "pontoon")],
        {
            "equal": [-10, -10, -10, -10],
            "picture_over_ten": [-10, -10, 20, "cards_needed"],
            "king_queen_over_jack_ten": [-10, 20, -10, "cards_needed"],
        },
    ),
    "royal_pontoon": (
        [net("7 7 7", "A K"), net("A K", "7 7 7")],
        {False: [-10, 20], True: [30, 20]},
    ),
    "royal_pontoon_pays": ([net("7 7 7", 20, rules={"royal_pontoon": True})], {1: [10], 10: [100]}),
    "pontoon_pays": ([net("A K", "bust")], {1: [10], 1.5: [15], 10: [100]}),
    "five_card_trick_pays": ([net("femkort", 21)], {1: [10], 10: [100]}),
    "twenty_one_pays": (
        [net(21, 20), net(21, 21), net(20, 19)],
        {1: [10, -10, 10], 10: [100, -10, 10]},
    ),
    "banker_twenty_one_collects": (
        [net(20, 21), net(21, 21), net(22, 21), net(21, 21, rules={"ties": "push"})],
        {1: [-10, -10, -10, 0], 10: [-100, -10, -10, 0]},
    ),
    "double_covers": (
        [
            net(hand, 19, banker_doubled=True, rules={"banker_may_double": True})
            for hand in ("A K", 20)
        ],
        {"single_stakes": [20, 20], "everything": [40, 20]},
    ),
    "shoot": (
        [settled("kitty.after", 18, "K 9", kitty=7)],
        {False: ["shoot_not_allowed"], True: [7]},
    ),
    "bank_term": (
        [settled("next_deal_number", 18, "A K", deal_number=number) for number in (1, 29, 30, 31)],
        {1: [1, 1, 1, 1], 30: [2, 30, 1, 1]},
    ),
    "ties": ([net(18, 18), net(24, 24)], {"banker": [-10, -10], "push": [0, -10]}),
    "pontoon_tie": (
        [net("A K", "A Q", **TRADITIONAL), net("A K", "A Q", rules={"ties": "push"}), net(18, 18)],
        {"as_other_ties": [-20, 0, -10], "single": [-10, -10, -10], "push": [0, 0, -10]},
    ),
    "banker_pontoon_collects": ([net(20, "A K")], {1: [-10], 10: [-100]}),
    "banker_trick_collects": ([net(21, "2 3 4 5 6")], {1: [-10], 10: [-100]}),
    "banker_pontoon_ends_deal": (
        [settled("banker.net", "A K", "9 4 5")],
        {False: [10], True: ["deal_already_over"]},
    ),
    "banker_may_double": (
        [net(24, 18, banker_doubled=True)],
        {False: ["double_not_allowed"], True: [-20]},
    ),
    "banker_play": (
        [
            may(action, hand, role="banker")
            for hand in ("K 6", "A 6", "K 7", "A 7")
            for action in ("twist", "stick")
        ],
        {
            "free": [YES] * 8,
            "stick_on_17": [YES, NO, NO, YES, NO, YES, NO, YES],
            "twist_soft_17": [YES, NO, YES, NO, NO, YES, NO, YES],
        },
    ),
    "banker_minimum": (
        [may("stick", hand, role="banker") for hand in ("2 2", "K 5", "K Q", "K 5 6")],
        {0: [YES] * 4, 15: [NO, YES, YES, YES], 21: [NO, NO, NO, YES]},
    ),
    "bank_passes": (
        [
            settled("next_banker.name", *hands)
            for hands in ((18, "K 9"), (18, "A K"), ("A K", "A Q"))
        ],
        {
            "on_pontoon": ["Banker", "Player 1", "Banker"],
            "in_turn": ["Player 1"] * 3,
            "never": ["Banker"] * 3,
            "left_on_pontoon": ["Banker", "Player 1", "Banker"],
        },
    ),
    "shuffle": (
        [settled("shuffle_due", *hands) for hands in ((18, "K 9"), (18, "A K"), ("A K", "K 9"))],
        {"every_deal": [YES, YES, YES], "after_pontoon": [NO, YES, YES]},
    ),
}


@pytest.mark.parametrize("name", SETTINGS)
def test_what_each_value_of_a_setting_does(client, name):
    questions, expected = CHANGES[name]

    def outcome(value, path, body, field):
        asked = body | {"rules": body.get("rules", {}) | {name: value}}
        answer = client.post(path, json=asked).json
        if "errors" in answer:
            return answer["errors"][0]["code"]
        return reduce(getitem, [int(it) if it.isdigit() else it for it in field.split(".")], answer)

    assert {value: [outcome(value, *each) for each in questions] for value in expected} == expected


def test_no_value_of_a_setting_is_left_untried(answer):
    for setting in answer("/rules")["settings"]:
        ends = (
            [True, False]
            if setting["type"] == "boolean"
            else [setting["minimum"], setting["maximum"]]
        )
        assert set(setting["values"] or ends) <= set(CHANGES[setting["name"]][1])


def test_released_presets_never_change(answer):
    presets = answer("/rules")["presets"]
    assert presets["home"] == {
        **{"packs": 1, "min_stake": 0.01, "max_stake": 1_000_000_000, "cut_ace": "high"},
        **{"stick_minimum": 15, "draw_on_soft_21": False, "buy_limit": "twice_stake"},
        **{"max_buys": 3, "buy_after_twist": False, "buy_certain_trick": True},
        **{"split": "same_rank", "max_hands": 4, "split_pontoon": True, "burn": "none"},
        **{"ace_ten_is_pontoon": True, "pontoon_grades": "equal", "royal_pontoon": False},
        **{"royal_pontoon_pays": 3, "pontoon_pays": 2, "five_card_trick_pays": 2},
        **{"ties": "banker", "pontoon_tie": "as_other_ties", "banker_pontoon_collects": 1},
        **{"banker_trick_collects": 1, "banker_pontoon_ends_deal": False},
        **{"banker_may_double": False, "banker_play": "free", "banker_minimum": 0},
        **{"bank_passes": "on_pontoon", "shuffle": "every_deal"},
        **{"stake_step": 0.01, "five_card_trick": True, "twenty_one_pays": 1, "shoot": False},
        **{"banker_trick": True},
        **{"banker_twenty_one_collects": 1, "double_covers": "single_stakes", "bank_term": 1},
        **{"terms": "pontoon", "dealing": "face_down", "buy_ends_hand": False, "buy_on": "any"},
        **{"buy_after_split": True, "split_aces": "play_on", "smallest_chip": 0.01},
        **{"surrender": False, "insurance": False},
    }
    both = presets["home"] | {"draw_on_soft_21": True, "banker_pontoon_ends_deal": True}
    assert presets["traditional"] == both | {
        **{"buy_limit": "previous_buy", "shuffle": "after_pontoon"},
        **{"banker_pontoon_collects": 2, "banker_trick_collects": 2},
    }
    assert presets["casino"] == both | {
        **{"packs": 8, "buy_limit": "stake", "max_buys": 1, "buy_after_twist": True},
        **{"max_hands": 3, "banker_play": "twist_soft_17", "bank_passes": "never"},
    }
    assert presets["shoot"] == presets["traditional"] | {"shoot": True}
    assert presets["vingt_un"] == presets["home"] | {
        **{"five_card_trick": False, "stick_minimum": 0, "max_buys": 0, "twenty_one_pays": 2},
        **{"banker_twenty_one_collects": 2, "banker_pontoon_collects": 2, "pontoon_tie": "push"},
        **{"banker_pontoon_ends_deal": True, "banker_may_double": True},
        **{"double_covers": "everything", "bank_passes": "left_on_pontoon", "bank_term": 2},
    }
    assert presets["blackjack"] == presets["home"] | {
        **{"packs": 6, "dealing": "face_up", "stick_minimum": 0, "five_card_trick": False},
        **{"buy_limit": "stake", "max_buys": 1, "buy_ends_hand": True, "split": "same_points"},
        **{"split_pontoon": False, "split_aces": "one_card", "pontoon_pays": 1.5, "ties": "push"},
        **{"banker_pontoon_ends_deal": True, "banker_play": "stick_on_17", "bank_passes": "never"},
        **{"insurance": True, "terms": "blackjack"},
    }


def test_the_echo_holds_only_what_differs_from_the_preset(answer):
    asked = answer("/rules?preset=casino&packs=8&ties=push&min_stake=2,50")
    assert asked["rules"] == {"preset": "casino", "min_stake": 2.5, "ties": "push"}
    assert asked["in_force"] == asked["presets"]["casino"] | {"min_stake": 2.5, "ties": "push"}


def test_the_sheet_leaves_out_what_the_table_does_not_play(answer):
    sections = {each["id"]: each["text"] for each in answer("/rules?max_buys=0")["sections"]}
    assert sections["buy"] == "Cards are not bought."
    assert "Royal" not in sections["payment"]


@pytest.mark.parametrize(
    ("query", "idle"),
    [
        ("preset=home", {"royal_pontoon_pays", "double_covers", "insurance", "smallest_chip"}),
        (
            "five_card_trick=false&banker_may_double=true&bank_passes=never&royal_pontoon=true&pontoon_pays=1.5",
            {
                "insurance",
                "buy_certain_trick",
                "banker_trick",
                "five_card_trick_pays",
                "banker_trick_collects",
                "bank_term",
            },
        ),
    ],
)
def test_a_setting_without_effect_says_so(answer, query, idle):
    settings = answer(f"/rules?{query}")["settings"]
    assert {each["name"] for each in settings if not each["applies"]} == idle
