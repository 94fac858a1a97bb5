"""What hands pay against each other, asked of the engine once for each two strengths."""

from collections.abc import Sequence

import numpy as np

from service.engine.odds.catalogue import Floats
from service.engine.rules.hands import Hand, strength
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.payment import pay


class Payouts:
    def __init__(self, rules: HouseRules, doubled: bool = False) -> None:
        self._rules, self._doubled = rules, doubled
        self._paid: dict[tuple[int, int], float] = {}

    def table(self, players: Sequence[Hand], bankers: Sequence[Hand]) -> Floats:
        """The player's multiplier, for each of those hands × each of these."""
        (rows, own), (columns, against) = self._distinct(players), self._distinct(bankers)
        for row, player in own.items():
            for column, banker in against.items():
                if (row, column) not in self._paid:
                    verdict = pay(player, banker, self._rules, self._doubled)
                    self._paid[row, column] = float(verdict.multiplier)
        paid = np.array([[self._paid[row, column] for column in against] for row in own])
        return paid[rows][:, columns]

    def _distinct(self, hands: Sequence[Hand]) -> tuple[list[int], dict[int, Hand]]:
        """One hand of each strength, and the place of every hand among those."""
        strengths = [strength(hand, self._rules) for hand in hands]
        by_strength = dict(zip(strengths, hands, strict=True))
        return [*map([*by_strength].index, strengths)], by_strength
