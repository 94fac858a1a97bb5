"""The engine's answers on what a hand is and may do, asked once for each shape."""

import numpy as np

from service.engine.basics.amounts import ONE
from service.engine.basics.people import Role
from service.engine.odds.catalogue import Flags, hands_of
from service.engine.rules.actions import Check, Position, check_stick
from service.engine.rules.hands import Hand, evaluate
from service.engine.rules.house_rules import HouseRules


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
