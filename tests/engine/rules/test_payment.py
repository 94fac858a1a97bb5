"""Every meeting of hands under every mix of the rules that rank and pay them.

The expected money is a second statement of the table in docs/rules.md#payment.
"""

from fractions import Fraction
from itertools import product

import pytest

from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import SETTINGS, house_rules
from service.engine.rules.kinds import Kind
from service.engine.rules.payment import pay
from tests.support.tables import cards

# All different, so that no setting can stand in for another.
PAYS = {
    "royal_pontoon_pays": 7,
    "pontoon_pays": Fraction(11, 2),
    "five_card_trick_pays": 4,
    "twenty_one_pays": 8,
}
COLLECTS = {
    "banker_pontoon_collects": 6,
    "banker_trick_collects": Fraction(5, 4),
    "banker_twenty_one_collects": 9,
}
HANDS = [
    "A K",
    "A Q",
    "A J",
    "A 10",
    "7 7 7",
    "2 3 4 5 7",
    "A A 2 2 3",
    "K 5 6",
    "K Q",
    "K 5",
    "K Q 2",
]
GRADES = {"equal": "", "picture_over_ten": "J Q K", "king_queen_over_jack_ten": "Q K"}
ROYAL, PONTOON, TRICK, BUST = 50, 40, 30, 0


def standing(hand, rules, split=False, player=True):
    ranks = hand.split()
    if hand == "7 7 7" and rules.royal_pontoon and player:
        return ROYAL
    if len(ranks) == 5:
        counts = rules.five_card_trick and (player or rules.banker_trick)
        return TRICK if counts else {"2 3 4 5 7": 21, "A A 2 2 3": 19}[hand]
    if ranks[0] == "A":
        demoted = (hand == "A 10" and not rules.ace_ten_is_pontoon) or (
            split and not rules.split_pontoon
        )
        return 21 if demoted else PONTOON + 0.5 * (ranks[1] in GRADES[rules.pontoon_grades].split())
    return {"7 7 7": 21, "K 5 6": 21, "K Q": 20, "K 5": 15, "K Q 2": BUST}[hand]


def multiplier(player, banker, rules):
    if player == BUST:
        return -1
    if player > banker:
        return {ROYAL: 7, PONTOON: 5.5, TRICK: 4, 21: 8}.get(int(player), 1)
    if player == banker and int(player) == PONTOON and rules.pontoon_tie != "as_other_ties":
        return {"single": -1, "push": 0}[rules.pontoon_tie]
    if player == banker and rules.ties == "push":
        return 0
    if player == banker == 21:
        return -1
    return {PONTOON: -6, TRICK: -1.25, 21: -9}.get(int(banker), -1)


def mixes(*names):
    for values in product(*(SETTINGS[name].values or (True, False) for name in names)):
        yield house_rules(**dict(zip(names, values, strict=True)), **PAYS, **COLLECTS)


@pytest.mark.parametrize(("split", "doubled"), [(False, False), (True, True)])
def test_every_meeting_under_every_mix_of_rules(split, doubled):
    ranking = ("royal_pontoon", "ace_ten_is_pontoon", "split_pontoon", "pontoon_grades")
    tricks = ("five_card_trick", "banker_trick")
    for rules in mixes(*ranking, *tricks, "ties", "pontoon_tie", "double_covers"):
        players = [
            (standing(each, rules, split), evaluate(cards(each), rules, int(split)))
            for each in HANDS
        ]
        bankers = [
            (standing(each, rules, player=False), evaluate(cards(each), rules, role="banker"))
            for each in HANDS
        ]
        for (player, held), (banker, met) in product(players, bankers):
            expected = multiplier(player, banker, rules)
            covered = abs(expected) == 1 or rules.double_covers == "everything"
            expected *= 2 if doubled and covered else 1
            assert pay(held, met, rules, doubled).multiplier == expected, (held, met, rules)
            given_up = -1 if doubled and rules.double_covers == "everything" else -0.5
            assert pay(held, met, rules, doubled, surrendered=True).multiplier == given_up


def test_each_kind_names_settings_that_exist_and_has_a_hand_here():
    for kind in Kind:
        assert {SETTINGS[name].type for name in (kind.pays, kind.collects) if name} <= {"number"}
        assert kind.needs is None or SETTINGS[kind.needs].type == "boolean"
    everything = house_rules(**{kind.needs: True for kind in Kind if kind.needs})
    assert {evaluate(cards(hand), everything).kind for hand in HANDS} == set(Kind) - {Kind.UNSEEN}
