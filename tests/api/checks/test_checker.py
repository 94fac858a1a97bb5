"""The line between a deal that is paid and one that is refused, from both sides."""

import pytest

ENDS_AT_ONCE = {"banker_pontoon_ends_deal": True}
FIXED = {"banker_play": "stick_on_17"}


@pytest.fixture
def judged(ask):
    """The banker's net, or the code and pointer of each error."""

    def judged(banker, *players, **rules):
        seats = [{"stake": 10} | player for player in players]
        settled = ask("/settle", {"banker": banker, "players": seats, "rules": rules}).json
        if "errors" in settled:
            return [f"{each['code']} {each['pointer']}" for each in settled["errors"]]
        return settled["banker"]["net"]

    return judged


@pytest.mark.parametrize(
    "player",
    [
        {"cards": "9 4 5"},
        {"total": 21},
        {"total": 18, "buys": [10]},
        {"kind": "five_card_trick"},
        {"hands": ["8 K", "8 9"]},
    ],
)
def test_nobody_plays_after_a_pontoon_that_ends_the_deal(judged, player):
    assert judged("A K", {"total": 20}, player, **ENDS_AT_ONCE) == ["deal_already_over /players/1"]


def test_two_cards_make_21_before_anyone_plays_only_where_that_need_not_be_a_pontoon(judged):
    assert judged("A K", {"total": 21}, **ENDS_AT_ONCE, ace_ten_is_pontoon=False) == 10


@pytest.mark.parametrize(
    ("hand", "most"), [({"total": 19}, 2), ({"kind": "bust"}, 3), ({"kind": "five_card_trick"}, 3)]
)
def test_a_hand_without_its_cards_has_bought_at_most_what_it_can_have_drawn(judged, hand, most):
    assert abs(judged(18, hand | {"buys": [10] * most})) >= 10 + 10 * most
    assert judged(18, hand | {"buys": [10] * (most + 1)}) == ["too_many_buys /players/0/buys"]


@pytest.mark.parametrize(
    ("banker", "expected"),
    [
        (26, -10),
        (27, ["banker_must_stick /banker"]),
        ("bust", -10),
        ("5 A K 4", 10),
        ("K 9 8", ["banker_must_stick /banker"]),
        (16, ["banker_must_twist /banker"]),
    ],
)
def test_a_banker_with_no_choice_draws_to_17_and_no_further(judged, banker, expected):
    assert judged(banker, {"total": 19}, **FIXED) == expected


def test_a_banker_need_play_on_only_against_a_hand_that_a_draw_could_beat(judged):
    unbeaten = [{"kind": "bust"}, {"cards": "A K"}, {"cards": "7 7 7"}]
    assert judged(12, *unbeaten, **FIXED, royal_pontoon=True) == -40
    for beatable in ({"total": 15}, {"kind": "five_card_trick"}):
        assert judged(12, beatable, **FIXED) == ["banker_must_twist /banker"]


def test_bust_cards_come_round_only_once_the_packs_are_used_up(judged):
    def after(*hands, packs=1):
        return judged("9 9", *({"cards": hand} for hand in hands), packs=packs)

    busts = ["2 3 4 K Q"] * 10  # with the banker's two, all 52
    assert after(*busts) == ["impossible_cards /players/4/cards"]
    assert after(*busts[1:], "K Q J", "K Q J") == 110
    assert after(*busts[1:], "K Q J", "K Q J", packs=2) == ["impossible_cards /players/8/cards"]
    assert after(*busts, "9 9", "9 8") == ["impossible_cards /players/11/cards"]
    assert after(*busts, "5 5 5 5 5") == ["impossible_cards /players/10/cards"]


def test_a_pontoon_needs_its_cards_only_where_it_meets_the_bankers(judged):
    graded = {"pontoon_grades": "picture_over_ten"}
    assert judged(20, {"kind": "pontoon"}, {"kind": "pontoon"}, **graded) == -40
    assert judged("pontoon", {"total": 20}, **graded) == 10
    assert judged("pontoon", {"kind": "pontoon"}, **graded, ace_ten_is_pontoon=False) == 10
    assert judged("A K", {"total": 20}, {"kind": "pontoon"}, **graded) == [
        "cards_needed /players/1/kind"
    ]


FOUR, ONE_MORE = {"cards": "4 4 4 4"}, {"cards": "4 K"}


@pytest.mark.parametrize(
    ("path", "body", "pointer"),
    [
        ("/value", {"cards": "2 2 2 2 2"}, "/cards"),
        ("/rank", {"hands": [19, {"cards": "2 2 2 2 2"}]}, "/hands/1/cards"),
        ("/compare", {"player": {"cards": "2 2 2 2 2"}, "banker": 18}, "/player/cards"),
        ("/compare", {"player": FOUR, "banker": ONE_MORE}, "/banker/cards"),
    ],
)
def test_a_fifth_card_of_a_rank_is_pointed_at(errors, path, body, pointer):
    assert errors(path, body) == [("impossible_cards", pointer)]


@pytest.mark.parametrize(("stake", "status"), [(4.99, 422), (5, 200), (20, 200), (20.01, 422)])
def test_a_stake_may_be_at_either_limit(ask, stake, status):
    deal = {"banker": 18, "players": [{"total": 19, "stake": stake}]}
    assert ask("/settle", deal | {"rules": {"min_stake": 5, "max_stake": 20}}).status_code == status


def test_a_bust_hand_that_counts_alone_is_still_counted(errors):
    players = [{"cards": "KS KS 5S", "stake": 1}]
    deal = {"banker": 18, "players": players, "rules": {"burn": "hard_13"}}
    assert errors("/settle", deal) == [("impossible_cards", "/players/0/cards")]


def test_split_aces_are_checked_even_where_hands_may_be_burnt(errors):
    players = [{"hands": ["A 9", "K 9"], "stake": 1}]
    deal = {"banker": 18, "players": players, "rules": {"burn": "hard_13", "split": "aces"}}
    assert errors("/settle", deal) == [("illegal_split", "/players/0/hands")]


@pytest.mark.parametrize(("ace_ten", "status"), [(True, 200), (False, 422)])
def test_a_pontoon_without_its_cards_needs_one_that_makes_a_pontoon(ask, ace_ten, status):
    pictures = [{"cards": pair, "stake": 1} for pair in ("J J", "Q Q", "K K") * 2]
    deal = {"banker": "pontoon", "players": pictures, "rules": {"ace_ten_is_pontoon": ace_ten}}
    assert ask("/settle", deal).status_code == status


@pytest.mark.parametrize(("players", "status"), [(25, 200), (26, 422)])
def test_each_hand_without_its_cards_needs_two(ask, players, status):
    deal = {"banker": 18, "players": [{"total": 19, "stake": 1}] * players}
    assert ask("/settle", deal).status_code == status


@pytest.mark.parametrize("split_aces", ["one_card", "one_card_or_split"])
@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        (["A 8", "A 4"], 10),
        (["A 8", "8 4"], ["below_stick_minimum /players/0/hands/1"]),
        (["8 4", "8 A"], ["below_stick_minimum /players/0/hands/0"]),
        (["A 2", "2 2"], [f"below_stick_minimum /players/0/hands/{at}" for at in (0, 1)]),
        (["A 2", "A 3"], 20),
    ],
)
def test_only_a_pair_of_aces_lets_split_hands_stop_low(judged, split_aces, hands, expected):
    assert judged(19, {"hands": hands}, split_aces=split_aces, ties="push") == expected


@pytest.mark.parametrize(
    ("hands", "split_aces", "expected"),
    [
        (["A 9", "A 8", "A 7"], "one_card", ["illegal_split /players/0/hands"]),
        (["A 9", "A 8", "A 7"], "one_card_or_split", -20),
        (["A 9", "A 9", "A 9"], "one_card", -30),  # it may have been the nines that were split
        (["A A", "bust"], "one_card", ["illegal_split /players/0/hands"]),
    ],
)
def test_aces_are_split_again_only_where_that_is_allowed(judged, hands, split_aces, expected):
    assert judged(18, {"hands": hands}, preset="blackjack", split_aces=split_aces) == expected


@pytest.mark.parametrize(
    ("banker", "expected"),
    [
        ("A 5 10 3", 15),
        ("10 5 A 3", 15),
        (19, 15),
        ("10 6 A", ["impossible_hand /banker"]),
        ("10 9", ["insurance_not_allowed /players/0/insurance"]),
    ],
)
def test_insurance_needs_a_hand_that_began_with_an_ace(judged, banker, expected):
    assert judged(banker, {"total": 16, "insurance": 5}, preset="blackjack") == expected
