"""The chips that a seat needs, against every hand that can really be held."""

from itertools import combinations_with_replacement, product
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
    paid = [pay(*hands, rules, rules.banker_may_double).multiplier for hands in meetings]
    assert worst_case(rules)[:2] == (-min(paid), max(paid))


@pytest.mark.parametrize(
    "setting", [name for kind in Kind for name in (kind.pays, kind.collects) if name]
)
def test_each_payout_counts_when_it_is_the_largest(setting):
    check(house_rules(royal_pontoon=True, **{setting: 10}))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_under_random_rules(seed):
    check(random_rules(Random(seed)))
