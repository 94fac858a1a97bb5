"""The engine's answers on legality and payment, asked once for each shape and kept as arrays."""

from typing import Final, NamedTuple

import numpy as np

from service.engine.actions import Hand, Permission, check_buy, check_stick, check_twist, ends_deal
from service.engine.hands import Value, value_of
from service.engine.house_rules import Amount, HouseRules
from service.engine.odds.banker import Banker
from service.engine.odds.catalogue import HANDS, Flags, Floats
from service.engine.payment import pay
from service.engine.ranking import strength

DEFAULT_STICKS_ON: Final = 17

Moves = dict[tuple[str, Amount | None], Flags]


class Progress(NamedTuple):
    """How far a hand has come, whatever its cards."""

    size: int
    buys: tuple[Amount, ...] = ()
    twisted: bool = False
    splits: int = 0

    def after_card(self, price: Amount | None) -> "Progress":
        """Bought at a price, or twisted. Only two cards are worth less for being split."""
        if price is None:
            return Progress(self.size + 1, self.buys, twisted=True)
        return Progress(self.size + 1, (*self.buys, price), self.twisted)


class Game:
    """One question's rules, banker and opening stake."""

    def __init__(self, rules: HouseRules, sticks_on: int, stake: Amount) -> None:
        self.rules, self.stake = rules, stake
        self.banker = Banker(rules, sticks_on)
        # The banker's outcomes in which the player gets to play at all.
        self.played_on: Flags = np.array(
            [not ends_deal(outcome, rules) for outcome in self.banker.outcomes]
        )
        self.bust_pays = pay(value_of("bust", rules), self.banker.outcomes[0], rules).multiplier
        self._values: dict[tuple[int, int], list[Value]] = {}
        self._multipliers: dict[tuple[int, int], Floats] = {}
        self._paid: dict[int, list[int]] = {}  # by the strength of the hand
        self._free_moves: dict[tuple[int, int], Moves] = {}
        self._moves: dict[Progress, Moves] = {}

    def values(self, size: int, splits: int) -> list[Value]:
        if (size, splits) not in self._values:
            examples = HANDS[size].examples
            self._values[size, splits] = [value_of(cards, self.rules, splits) for cards in examples]
        return self._values[size, splits]

    def multipliers(self, size: int, splits: int) -> Floats:
        """Shape × the banker's outcome."""
        if (size, splits) not in self._multipliers:
            self._multipliers[size, splits] = np.array(
                [self._against_each_outcome(value) for value in self.values(size, splits)],
                dtype=float,
            )
        return self._multipliers[size, splits]

    def _against_each_outcome(self, value: Value) -> list[int]:
        rank = strength(value, self.rules)
        if rank not in self._paid:
            outcomes = self.banker.outcomes
            self._paid[rank] = [pay(value, banker, self.rules).multiplier for banker in outcomes]
        return self._paid[rank]

    def moves(self, progress: Progress) -> Moves:
        """Stick, twist and each buy worth weighing, with the shapes that may make it.

        A hand's value is convex in a price, so the best price is at an end of its range.
        """
        if progress not in self._moves:
            size, buys, twisted, splits = progress
            hands = [
                Hand(each, self.stake, buys, twisted, splits) for each in self.values(size, splits)
            ]
            if (size, splits) not in self._free_moves:  # these hang on the cards alone
                self._free_moves[size, splits] = {
                    ("stick", None): _allowed([check_stick(hand, self.rules) for hand in hands]),
                    ("twist", None): _allowed([check_twist(hand, self.rules) for hand in hands]),
                }
            buying = [check_buy(hand, self.rules) for hand in hands]
            prices = {price for each in buying for price in (each.least, each.most) if price}
            bought: Moves = dict.fromkeys(
                (("buy", price) for price in sorted(prices)), _allowed(buying)
            )
            self._moves[progress] = self._free_moves[size, splits] | bought
        return self._moves[progress]


def _allowed(permissions: list[Permission]) -> Flags:
    return np.array([permission.allowed for permission in permissions])
