"""The most that a stake can win or lose, and so the chips that it takes to be sure of paying."""

from functools import lru_cache
from itertools import product
from typing import Final, NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.basics.cards import CARDS
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import KINDS
from service.engine.rules.payment import pay

_EXAMPLES: Final = [
    tuple(CARDS[rank] for rank in hand.split()) for kind in KINDS for hand in kind.examples
]


class WorstCase(NamedTuple):
    """As multiples of a hand's stake, with a possible double."""

    most_lost: int
    most_won: int
    least_stake: Amount

    @property
    def to_play(self) -> Amount:
        return self.most_lost * self.least_stake

    def to_bank(self, players: int) -> Amount:
        """Beside the kitty."""
        return self.most_won * self.least_stake * players


@lru_cache(maxsize=512)  # every offer at a table with chips asks
def worst_case(rules: HouseRules) -> WorstCase:
    players = [evaluate(cards, rules) for cards in _EXAMPLES]
    bankers = [evaluate(cards, rules, role="banker") for cards in _EXAMPLES]
    multipliers = [
        pay(player, banker, rules, rules.banker_may_double).multiplier
        for player, banker in product(players, bankers)
    ]
    return WorstCase(-min(multipliers), max(multipliers), rules.stakes.least)
