"""Every hand there is, against a second and naive statement of the rules."""

from collections import Counter
from itertools import combinations_with_replacement, product

import pytest

from service.engine.basics.cards import CARDS, RANKS
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HOME, house_rules
from service.engine.rules.payment import pay
from tests.support.tables import cards

HANDS = [
    ranks
    for size in range(2, 6)
    for ranks in combinations_with_replacement(RANKS, size)
    if max(Counter(ranks).values()) <= 4
]
WORTH = {"A": (1, 11), "J": (10,), "Q": (10,), "K": (10,)} | {str(n): (n,) for n in range(2, 11)}


def naive(ranks, ace_ten=True, royal=False, pontoons=True):
    totals = {sum(choice) for choice in product(*(WORTH[rank] for rank in ranks))}
    standing = [total for total in totals if total <= 21]
    if not standing:
        return "bust", min(totals), min(totals), False
    best = max(standing)
    partners = ("J", "Q", "K", "10") if ace_ten else ("J", "Q", "K")
    if royal and ranks == ("7", "7", "7"):
        kind = "royal_pontoon"
    elif pontoons and len(ranks) == 2 and ranks[0] == "A" and ranks[1] in partners:
        kind = "pontoon"
    elif len(ranks) == 5:
        kind = "five_card_trick"
    else:
        kind = "twenty_one" if best == 21 else "points"
    return kind, best, min(totals), best != min(totals)


def valued(ranks, rules, *context):
    return evaluate(tuple(CARDS[rank] for rank in ranks), rules, *context)


def test_the_counts_under_home():
    assert len(HANDS) == 8541
    assert Counter(valued(ranks, HOME).kind.code for ranks in HANDS) == {
        "pontoon": 4,
        "five_card_trick": 548,
        "twenty_one": 117,
        "points": 704,
        "bust": 7168,
    }


@pytest.mark.parametrize(
    ("settings", "context", "reading"),
    [
        ({}, (), {}),
        ({}, (1,), {}),
        ({"ace_ten_is_pontoon": False}, (), {"ace_ten": False}),
        ({"split_pontoon": False}, (), {}),
        ({"split_pontoon": False}, (1,), {"pontoons": False}),
        ({"royal_pontoon": True}, (1,), {"royal": True}),
        ({"royal_pontoon": True}, (0, "banker"), {}),
    ],
)
def test_every_hand_agrees_with_the_naive_rules(settings, context, reading):
    rules = house_rules(**settings)
    for ranks in HANDS:
        value = valued(ranks, rules, *context)
        assert (value.kind.code, value.total, value.low_total, value.soft) == naive(
            ranks, **reading
        )


def test_every_meeting_of_hands_pays_as_the_guide_says():
    order = ["bust", "points", "twenty_one", "five_card_trick", "pontoon"]

    def standing(kind, total, *_):
        return order.index(kind), total if kind == "points" else 0

    one_of_each = {naive(ranks): ranks for ranks in HANDS}
    for player, banker in product(one_of_each, repeat=2):
        wins = player[0] != "bust" and standing(*player) > standing(*banker)
        expected = -1 if not wins else 2 if player[0] in order[-2:] else 1
        hands = valued(one_of_each[player], HOME), valued(one_of_each[banker], HOME)
        assert pay(*hands, HOME).multiplier == expected, hands


@pytest.mark.parametrize(
    ("hand", "total", "soft"),
    [("A A", 12, True), ("A A 9", 21, True), ("A A A A", 14, True), ("A A K", 12, False)],
)
def test_only_one_of_several_aces_counts_eleven(hand, total, soft):
    value = evaluate(cards(hand), HOME)
    assert (value.total, value.soft) == (total, soft)
