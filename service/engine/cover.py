"""The chips that it takes to be sure of paying, whatever the cards."""

from functools import lru_cache
from itertools import product
from typing import Final, NamedTuple

from service.engine.amounts import Amount
from service.engine.cards import CARDS
from service.engine.hands import evaluate
from service.engine.house_rules import HouseRules
from service.engine.payment import pay

# One of each kind and grade, so that between them they are paid in every way.
_EXAMPLES: Final = [
    tuple(CARDS[rank] for rank in hand.split())
    for hand in ("7 7 7", "A K", "A 10", "2 3 4 5 6", "K 6 5", "K 9", "K Q J")
]


class Cover(NamedTuple):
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
def cover(rules: HouseRules) -> Cover:
    players = [evaluate(cards, rules) for cards in _EXAMPLES]
    bankers = [evaluate(cards, rules, role="banker") for cards in _EXAMPLES]
    multipliers = [
        pay(player, banker, rules, rules.banker_may_double).multiplier
        for player, banker in product(players, bankers)
    ]
    return Cover(-min(multipliers), max(multipliers), rules.stakes.least)
