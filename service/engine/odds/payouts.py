"""What hands pay against each other. Hands of equal strength pay alike, and are one outcome."""

from collections.abc import Sequence

import numpy as np

from service.engine.odds.ranks import Floats, Ints
from service.engine.rules.hands import Hand, strength
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.payment import pay


class Outcomes:
    """The outcomes among some hands, numbered from the weakest."""

    def __init__(self, hands: Sequence[Hand], rules: HouseRules) -> None:
        strengths = [strength(hand, rules) for hand in hands]
        by_strength = dict(zip(strengths, hands, strict=True))
        self.strengths = sorted(by_strength)
        self.examples = [by_strength[each] for each in self.strengths]
        self.of_hand: Ints = np.searchsorted(self.strengths, strengths)

    def __len__(self) -> int:
        return len(self.strengths)


class Payouts:
    """Asks the engine what one outcome pays against another, once for each two."""

    def __init__(self, rules: HouseRules, doubled: bool = False) -> None:
        self._rules = rules
        self._doubled = doubled
        self._paid: dict[tuple[int, int], float] = {}

    def table(self, players: Outcomes, bankers: Outcomes) -> Floats:
        """The player's outcome × the banker's → the player's multiplier."""
        multipliers = []
        for players_strength, player in zip(players.strengths, players.examples, strict=True):
            for bankers_strength, banker in zip(bankers.strengths, bankers.examples, strict=True):
                key = players_strength, bankers_strength
                if key not in self._paid:
                    verdict = pay(player, banker, self._rules, self._doubled)
                    self._paid[key] = float(verdict.multiplier)
                multipliers.append(self._paid[key])
        return np.array(multipliers).reshape(len(players), len(bankers))
