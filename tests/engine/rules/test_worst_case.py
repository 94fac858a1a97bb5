"""The chips that a seat needs, against every hand that can really be held."""

from itertools import combinations_with_replacement, product
from math import ceil
from random import Random

import pytest

from service.engine.basics.cards import RANKS
from service.engine.rules.hands import evaluate, strength
from service.engine.rules.house_rules import house_rules
from service.engine.rules.kinds import Kind
from service.engine.rules.payment import pay
from service.engine.rules.worst_case import worst_case
from tests.support.tables import cards, random_rules

EVERY_HAND = [
    cards(" ".join(ranks))
    for size in range(2, 6)
    for ranks in combinations_with_replacement(RANKS, size)
]


def one_of_each_strength(rules, role):
    hands = (evaluate(held, rules, role=role) for held in EVERY_HAND)
    return {strength(hand, rules): hand for hand in hands}.values()


def check(rules):
    meetings = product(*(one_of_each_strength(rules, role) for role in ("player", "banker")))
    paid = [pay(*hands, rules, rules.banker_may_double) for hands in meetings]
    won = [it.multiplier + (rules.insurance and it.banker.kind is Kind.PONTOON) for it in paid]
    assert worst_case(rules)[:2] == (ceil(-min(it.multiplier for it in paid)), max(won))


@pytest.mark.parametrize(
    "setting", [name for kind in Kind for name in (kind.pays, kind.collects) if name]
)
def test_each_payout_counts_when_it_is_the_largest(setting):
    check(house_rules(royal_pontoon=True, **{setting: 10}))


def test_insurance_counts_where_a_hand_can_beat_the_bankers_pontoon():
    rules = house_rules("blackjack", royal_pontoon=True)
    check(rules)
    assert (worst_case(rules).most_won, worst_case(house_rules("blackjack")).most_won) == (4, 1.5)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_under_random_rules(seed):
    check(random_rules(Random(seed)))
