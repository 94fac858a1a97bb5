"""The engine's answers on what a hand is and may do, asked once for each shape."""

from typing import NamedTuple

import numpy as np

from service.engine.basics.amounts import ONE, Amount
from service.engine.basics.people import Role
from service.engine.odds.catalogue import Flags, hands_of
from service.engine.rules.actions import (
    Check,
    Position,
    buy_range,
    check_buy,
    check_stick,
    check_twist,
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

    def after_card(self, price: Amount | None) -> "Progress":
        """Bought at a price, or twisted. Only two cards are worth less for being split."""
        if price is None:
            return Progress(self.size + 1, self.buys, twisted=True)
        return Progress(self.size + 1, (*self.buys, price), self.twisted)


class Shapes:
    def __init__(self, rules: HouseRules, role: Role) -> None:
        self._rules, self._role = rules, role
        self._hands: dict[tuple[int, int], list[Hand]] = {}
        self._allowed: dict[tuple[Check, int, int, int, bool], Flags] = {}

    def hands(self, size: int, splits: int = 0) -> list[Hand]:
        if (size, splits) not in self._hands:
            self._hands[size, splits] = [
                evaluate(cards, self._rules, splits, self._role)
                for cards in hands_of(size).examples
            ]
        return self._hands[size, splits]

    def may(
        self, check: Check, size: int, splits: int = 0, buys: int = 0, twisted: bool = False
    ) -> Flags:
        """It hangs on the number of buys, and not on any amount."""
        key = check, size, splits, buys, twisted
        if key not in self._allowed:
            rest = ONE, (ONE,) * buys, twisted, splits, self._role
            # A hand that is over stands, as if it had stuck.
            self._allowed[key] = np.array(
                [
                    check is check_stick
                    if hand.kind.ends_hand
                    else check(Position(hand, *rest), self._rules).allowed
                    for hand in self.hands(size, splits)
                ]
            )
        return self._allowed[key]

    def moves(self, progress: Progress, stake: Amount) -> Moves:
        """Stick, twist and each buy worth weighing, with the shapes that may make it.

        A hand's value is convex in a price, so the best price is at an end of its range.
        """
        size, buys, twisted, splits = progress
        moves: Moves = {
            ("stick", None): self.may(check_stick, size, splits),
            ("twist", None): self.may(check_twist, size, splits),
        }
        if (may_buy := self.may(check_buy, size, splits, len(buys), twisted)).any():
            price = buy_range(stake, buys, self._rules)
            moves |= {("buy", price.least): may_buy, ("buy", price.most): may_buy}
        return moves
