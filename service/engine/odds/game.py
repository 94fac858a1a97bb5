"""What a player's hands win and lose against a fixed banker, as arrays by shape."""

import numpy as np

from service.engine.basics.amounts import Amount
from service.engine.odds.banker import BankersHands
from service.engine.odds.catalogue import Flags, Floats
from service.engine.odds.shapes import Shapes
from service.engine.rules.banker import ends_deal
from service.engine.rules.hands import Hand, evaluate, strength
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import Kind
from service.engine.rules.payment import pay


class Game:
    """One question's rules, banker and opening stake."""

    def __init__(
        self, rules: HouseRules, sticks_on: int, stake: Amount, doubled: bool = False
    ) -> None:
        self.rules, self.stake, self._doubled = rules, stake, doubled
        self.banker = BankersHands(rules, sticks_on)
        # The banker's outcomes in which the player gets to play at all.
        self.played_on: Flags = np.array(
            [not ends_deal(outcome, rules) for outcome in self.banker.outcomes]
        )
        self.bust_pays = self._pay(evaluate(Kind.BUST, rules), self.banker.outcomes[0])
        self.shapes = Shapes(rules, "player")
        self._multipliers: dict[tuple[int, int], Floats] = {}
        self._paid: dict[int, list[int]] = {}  # by the strength of the hand

    def multipliers(self, size: int, splits: int) -> Floats:
        """Shape × the banker's outcome."""
        if (size, splits) not in self._multipliers:
            self._multipliers[size, splits] = np.array(
                [self._against_each_outcome(hand) for hand in self.shapes.hands(size, splits)],
                dtype=float,
            )
        return self._multipliers[size, splits]

    def _against_each_outcome(self, hand: Hand) -> list[int]:
        rank = strength(hand, self.rules)
        if rank not in self._paid:
            self._paid[rank] = [self._pay(hand, banker) for banker in self.banker.outcomes]
        return self._paid[rank]

    def _pay(self, hand: Hand, banker: Hand) -> int:
        return pay(hand, banker, self.rules, self._doubled).multiplier
