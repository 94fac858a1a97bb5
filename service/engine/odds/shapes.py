"""The engine's answers on what a hand is and may do, asked once for each shape."""

from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np

from service.engine.basics.amounts import ONE, Amount
from service.engine.basics.people import Role
from service.engine.odds.catalogue import MOST_TABLES, Flags, hands_of
from service.engine.rules.actions import (
    Check,
    Position,
    buy_range,
    check_buy,
    check_stick,
    check_twist,
    hand_over,
)
from service.engine.rules.hands import Hand, evaluate
from service.engine.rules.house_rules import HouseRules

Moves = dict[tuple[str, Amount | None], Flags]


class Progress(NamedTuple):
    """How far a hand has come, whatever its cards."""

    size: int
    buys: tuple[Amount, ...] = ()
    twisted: bool = False
    splits: int = 0
    split_ace: bool = False

    def after_card(self, price: Amount | None) -> "Progress":
        """Bought at a price, or twisted."""
        if price is None:
            return Progress(self.size + 1, self.buys, True, self.splits)
        return Progress(self.size + 1, (*self.buys, price), self.twisted, self.splits)


class Shapes:
    def __init__(self, rules: HouseRules, role: Role) -> None:
        self._rules, self._role = rules, role
        self._hands: dict[tuple[int, int], list[Hand]] = {}
        self._allowed: dict[tuple[Check, int, int, int, bool, bool], Flags] = {}

    def hands(self, size: int, splits: int = 0) -> list[Hand]:
        if (size, splits) not in self._hands:
            self._hands[size, splits] = [
                evaluate(cards, self._rules, splits, self._role)
                for cards in hands_of(size).examples
            ]
        return self._hands[size, splits]

    def may(
        self,
        check: Check,
        size: int,
        splits: int = 0,
        buys: int = 0,
        twisted: bool = False,
        split_ace: bool = False,
    ) -> Flags:
        """It hangs on the number of buys, and not on any amount."""
        rules = self._rules
        if check is not check_buy:  # so that more questions are the same one
            buys, twisted = min(buys, rules.buy_ends_hand), False
        key = check, size, splits, buys, twisted, split_ace
        if key not in self._allowed:
            rest = ONE, (ONE,) * buys, twisted, splits, self._role, split_ace
            positions = [Position(hand, *rest) for hand in self.hands(size, splits)]
            # A hand that is over stands, as if it had stuck.
            self._allowed[key] = np.array(
                [
                    check(each, rules).allowed
                    or (check is check_stick and bool(hand_over(each, rules)))
                    for each in positions
                ]
            )
        return self._allowed[key]

    def moves(self, progress: Progress, stake: Amount) -> Moves:
        """Stick, twist and each buy worth weighing, with the shapes that may make it.

        A hand's value is convex in a price, so the best price is at an end of its range.
        """
        size, buys, twisted, splits, split_ace = progress
        state = size, splits, len(buys), twisted, split_ace
        moves: Moves = {
            ("stick", None): self.may(check_stick, *state),
            ("twist", None): self.may(check_twist, *state),
        }
        if (may_buy := self.may(check_buy, *state)).any():
            price = buy_range(stake, buys, self._rules)
            moves |= {("buy", price.least): may_buy, ("buy", price.most): may_buy}
        return moves


shapes_of: Final = lru_cache(maxsize=2 * MOST_TABLES)(Shapes)
