"""The most that a stake can win or lose, and so the chips that it takes to be sure of paying."""

from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from service.engine.basics.amounts import Amount, Multiplier
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.insurance import INSURANCE_PAYS
from service.engine.rules.kinds import EXAMPLE_HANDS, Kind
from service.engine.rules.payment import Verdict, pay


class WorstCase(NamedTuple):
    """The most that a hand can lose and win, as multiples of its stake, with any double."""

    most_lost: int  # whole, since a loss may be rounded up as far as that
    most_won: Multiplier
    least_stake: Amount

    @property
    def to_play(self) -> Amount:
        """The chips that a player needs to sit down."""
        return self.most_lost * self.least_stake

    def to_bank(self, players: int) -> Amount:
        """The chips that a banker needs for so many players, not counting the kitty."""
        return ceil(self.most_won * self.least_stake * players)


@lru_cache(maxsize=512)  # every offer at a table with chips asks
def worst_case(rules: HouseRules) -> WorstCase:
    players = [evaluate(cards, rules) for cards in EXAMPLE_HANDS]
    bankers = [evaluate(cards, rules, role="banker") for cards in EXAMPLE_HANDS]
    verdicts = [
        pay(player, banker, rules, rules.banker_may_double)
        for player, banker in product(players, bankers)
    ]
    most_lost = ceil(-min(verdict.multiplier for verdict in verdicts))
    most_won = max(verdict.multiplier + _insurance_won(verdict, rules) for verdict in verdicts)
    return WorstCase(most_lost, most_won, rules.stakes.least)


def _insurance_won(verdict: Verdict, rules: HouseRules) -> Multiplier:
    """What the most insurance, which is half the stake, would win beside the hand."""
    if rules.insurance and verdict.banker.kind is Kind.PONTOON:
        return Fraction(INSURANCE_PAYS, 2)
    return 0
