"""What hands are and what they may do, asked of the engine once for each group of hands.

The engine is told a hand's `Progress` and nothing else. `tests/engine/odds/test_short_cuts.py`
fails if a rule comes to depend on anything that this leaves out.
"""

from functools import cached_property, lru_cache
from typing import Final, NamedTuple

import numpy as np

from service.engine.basics.amounts import ONE, Amount
from service.engine.basics.people import Role
from service.engine.odds.all_hands import hands_of
from service.engine.odds.payouts import Outcomes
from service.engine.odds.ranks import MOST_TABLES, Flags
from service.engine.rules.actions import (
    Position,
    buy_range,
    check_buy,
    check_stick,
    check_twist,
    hand_over,
)
from service.engine.rules.hands import Hand, evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, TRICK_CARDS


class Progress(NamedTuple):
    """How far a hand has come, whatever its cards."""

    size: int
    buys: tuple[Amount, ...] = ()
    twisted: bool = False
    splits: int = 0
    split_ace: bool = False

    def after_card(self, price: Amount | None) -> "Progress":
        """The progress after a card that is bought at `price`, or twisted if that is None."""
        buys = self.buys if price is None else (*self.buys, price)
        twisted = self.twisted or price is None
        return Progress(self.size + 1, buys, twisted, self.splits, self.split_ace)


def bankers_progress(size: int) -> Progress:
    """A banker gets every card after the first two by twisting."""
    return Progress(size, twisted=size > DEALT)


class Legal:
    """Whether each of some positions may make each move. A check is asked when first needed."""

    def __init__(self, positions: list[Position], rules: HouseRules) -> None:
        self._positions = positions
        self._rules = rules

    @cached_property
    def stick(self) -> Flags:
        """A hand that is over stands as if it had stuck, so it counts too."""
        rules = self._rules
        return np.array(
            [
                check_stick(position, rules).allowed or hand_over(position, rules) is not None
                for position in self._positions
            ]
        )

    @cached_property
    def twist(self) -> Flags:
        return np.array([check_twist(each, self._rules).allowed for each in self._positions])

    @cached_property
    def buy(self) -> Flags:
        return np.array([check_buy(each, self._rules).allowed for each in self._positions])


class LegalMove(NamedTuple):
    action: str
    price: Amount | None
    groups: Flags  # whether each group may make it


class HandGroups:
    """The engine's answers for one role at one table. Each is worked out once and then kept."""

    def __init__(self, rules: HouseRules, role: Role) -> None:
        self._rules = rules
        self._role = role
        self._hands: dict[tuple[int, int], list[Hand]] = {}
        self._ends_at: dict[int, bool] = {}
        self._outcomes: dict[tuple[int, int], Outcomes] = {}
        self._legal: dict[tuple[int, int, bool, int, bool], Legal] = {}

    def hands(self, size: int, splits: int = 0) -> list[Hand]:
        """The example of each group of that size, valued."""
        if (size, splits) not in self._hands:
            self._hands[size, splits] = [
                evaluate(cards, self._rules, splits, self._role)
                for cards in hands_of(size).examples
            ]
        return self._hands[size, splits]

    def outcomes(self, size: int, splits: int = 0) -> Outcomes:
        """The outcome of each group of that size."""
        if (size, splits) not in self._outcomes:
            self._outcomes[size, splits] = Outcomes(self.hands(size, splits), self._rules)
        return self._outcomes[size, splits]

    def ends_at(self, size: int) -> bool:
        """Whether every hand of that many cards is finished, so that none grows longer."""
        if size not in self._ends_at:
            self._ends_at[size] = all(hand.kind.ends_hand for hand in self.hands(size))
        return self._ends_at[size]

    @property
    def ends_at_five(self) -> bool:
        """Whether the fifth card always ends a hand, as it does with the five-card trick."""
        return self.ends_at(TRICK_CARDS)

    def legal(self, progress: Progress) -> Legal:
        """The moves that each group may make. The number of buys matters, but not their prices."""
        key = (
            progress.size,
            len(progress.buys),
            progress.twisted,
            progress.splits,
            progress.split_ace,
        )
        if key not in self._legal:
            self._legal[key] = Legal(self._positions(progress), self._rules)
        return self._legal[key]

    def forgetting_splits(self, progress: Progress) -> Progress:
        """The progress of a hand that has drawn, without what no longer matters of a split.

        Split hands then share what is worked out for the others.
        """
        splits = 0 if self._rules.buy_after_split else progress.splits
        return Progress(progress.size, progress.buys, progress.twisted, splits)

    def moves(self, progress: Progress, stake: Amount) -> list[LegalMove]:
        """Stick, twist and each buy that is worth weighing, in that order.

        A hand's value is convex in a price, so the best price is at an end of its range.
        """
        legal = self.legal(progress)
        moves = [LegalMove("stick", None, legal.stick), LegalMove("twist", None, legal.twist)]
        if legal.buy.any():
            prices = buy_range(stake, progress.buys, self._rules)
            for price in sorted({prices.least, prices.most}):
                moves.append(LegalMove("buy", price, legal.buy))
        return moves

    def _positions(self, progress: Progress) -> list[Position]:
        """A position for each group, in which the stake and every buy are 1."""
        buys = (ONE,) * len(progress.buys)
        return [
            Position(
                hand, ONE, buys, progress.twisted, progress.splits, self._role, progress.split_ace
            )
            for hand in self.hands(progress.size, progress.splits)
        ]


groups_of: Final = lru_cache(maxsize=2 * MOST_TABLES)(HandGroups)
