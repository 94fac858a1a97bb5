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
from service.engine.rules.payment import pay


class WorstCase(NamedTuple):
    """As multiples of a hand's stake, with a possible double."""

    most_lost: int  # whole, since a loss may be rounded up as far as that
    most_won: Multiplier
    least_stake: Amount

    @property
    def to_play(self) -> Amount:
        return self.most_lost * self.least_stake

    def to_bank(self, players: int) -> Amount:
        """Beside the kitty."""
        return ceil(self.most_won * self.least_stake * players)


@lru_cache(maxsize=512)  # every offer at a table with chips asks
def worst_case(rules: HouseRules) -> WorstCase:
    players = [evaluate(cards, rules) for cards in EXAMPLE_HANDS]
    bankers = [evaluate(cards, rules, role="banker") for cards in EXAMPLE_HANDS]
    verdicts = [
        pay(player, banker, rules, rules.banker_may_double)
        for player, banker in product(players, bankers)
    ]
    insured = Fraction(INSURANCE_PAYS, 2) if rules.insurance else 0  # on half the stake
    won = [it.multiplier + (insured if it.banker.kind is Kind.PONTOON else 0) for it in verdicts]
    return WorstCase(ceil(-min([it.multiplier for it in verdicts])), max(won), rules.stakes.least)
