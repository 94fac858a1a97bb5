"""What each hand of a player brings against a banker who may choose, with the five-card trick.

The baseline is a banker who twists whenever that is allowed. Nothing does better against a trick,
and any other play differs from it only by sticking sooner.

Each figure is the player's net on a stake of 1, times the chance of the cards in one order. A deal
that a banker's Pontoon ends counts in `unplayed` alone.
"""

from typing import Final

import numpy as np

from service.engine.odds.catalogue import Flags, Floats, Ints, alike_ranks, merged
from service.engine.odds.payouts import Payouts
from service.engine.odds.reach import reach
from service.engine.odds.shapes import shapes_of
from service.engine.rules.actions import Check, check_twist
from service.engine.rules.banker import ends_deal
from service.engine.rules.hands import Hand, evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, TRICK_CARDS, Kind
from service.engine.rules.payment import pay

CHOOSING: Final = range(DEALT, TRICK_CARDS)  # the sizes of hand that may have a move to make


class Meetings:
    """Its arrays are kept by the size of the player's hand, and have the rows of `steps`."""

    def __init__(self, rules: HouseRules, pack: Ints) -> None:
        self.steps, self._draws = reach((), merged(pack, alike_ranks(rules)), rules)
        self.players, self._bankers = shapes_of(rules, "player"), shapes_of(rules, "banker")
        self._rules, self._cards = rules, int(pack.sum())
        self._payouts = Payouts(rules)
        self._onward = [self._hands_after(size) for size in range(TRICK_CARDS)]
        self.orders: Floats = (self._onward[0] @ self._onward[1])[0]  # of each two cards

        self.stuck: dict[int, Floats] = {}  # against the baseline
        self.sooner: dict[int, Floats] = {}  # what the banker's sticking adds: their hand × this
        self._played: dict[int, Floats] = {}
        chance = np.ones(1)
        for size, (parent, rank, _) in enumerate(self._draws, start=1):
            left = self.steps[size - 1].left[parent, rank]
            chance = chance[parent] * left / (self._cards - size + 1)
            if size >= DEALT:
                self._meet(size, chance)

    def banker_may(self, check: Check, size: int) -> Flags:
        return self._bankers.may(check, size)[self.steps[size].shape]

    def drawn(self, size: int) -> Floats:
        """What a card settles at once: a bust, or a trick."""
        bust = self._played[size] - self._onward[size] @ self._played[size + 1]
        lost = pay(evaluate(Kind.BUST, self._rules), evaluate(21, self._rules), self._rules)
        tricks = self._onward[size] @ self.stuck[size + 1] if size + 1 == TRICK_CARDS else 0
        return float(lost.multiplier) * bust + tricks

    def _hands_after(self, size: int) -> Floats:
        """Hand × hand of the next size → 1 where a card leads there."""
        _, _, stands, after = self.steps[size]
        onward = np.zeros((len(after), len(self.steps[size + 1].shape)))
        onward[np.nonzero(stands)[0], after[stands]] = 1
        return onward

    def _meet(self, size: int, chance: Floats) -> None:
        both, left = [chance[None]], self.steps[size].left.T  # the banker's hand × the player's
        for drawn, (parent, rank, gone) in enumerate(self._draws):
            ways = np.maximum(left[rank] - gone[:, None], 0)
            both.append(both[-1][parent] * ways / (self._cards - size - drawn))

        # Counted from what a bust banker pays, so that a bust needs no row.
        if_bust = self._multipliers([evaluate(Kind.BUST, self._rules)], size)[0]
        sooner: list[Floats] = []
        baseline = np.zeros(0)
        for held in reversed(range(DEALT, TRICK_CARDS + 1)):
            paid = self._multipliers(self._bankers.hands(held), size)[self.steps[held].shape]
            stuck = both[held] * (paid - if_bust)
            if held in CHOOSING:
                twists = self.banker_may(check_twist, held)[:, None]
                baseline = np.where(twists, self._onward[held] @ baseline, stuck)
                sooner.insert(0, stuck - baseline)
            else:
                baseline = stuck

        ending = np.array([ends_deal(hand, self._rules) for hand in self._bankers.hands(DEALT)])
        ends = self.orders * ending[self.steps[DEALT].shape]
        self._played[size] = chance - ends @ both[DEALT]
        self.stuck[size] = if_bust * self._played[size] + (self.orders - ends) @ baseline
        if size in CHOOSING:
            self.sooner[size] = np.vstack(sooner)
        if size == DEALT:
            self.unplayed: Floats = ends @ (both[DEALT] * paid)

    def _multipliers(self, bankers: list[Hand], size: int) -> Floats:
        """Each of those hands × the player's of that size."""
        return self._payouts.table(self.players.hands(size), bankers)[self.steps[size].shape].T
