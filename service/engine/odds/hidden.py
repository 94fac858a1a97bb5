"""What a player's hand may be, for a banker who sees only part of it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Final, NamedTuple

import numpy as np

from service.engine.basics.cards import RANKS
from service.engine.odds.catalogue import (
    Floats,
    Ints,
    counted,
    hands_of,
    orders_after_a_card,
    ranks_of,
)
from service.engine.odds.reach import Draw
from service.engine.odds.shapes import Shapes
from service.engine.odds.unseen import Unseen
from service.engine.questions.opponents import VisibleCards
from service.engine.rules.actions import check_buy, check_stick, check_twist, is_split_ace
from service.engine.rules.hands import Hand, strength
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, Kind

_LEAST_SPARED: Final = 0.1


class Reading(NamedTuple):
    """Each list has an array for each size of the banker's hand, with a row for each such hand."""

    outcomes: list[Hand]
    chances: Sequence[Floats]  # × outcome
    holds: Sequence[Floats]  # × rank → how many of it lie face down, on average


class HiddenHand:
    def __init__(
        self, visible: VisibleCards, splits: int, players: Shapes, pack: Ints, rules: HouseRules
    ) -> None:
        orders = _legal_orders(visible, splits, players, rules)
        hands, examples = hands_of(len(visible)), players.hands(len(visible), splits)
        hidden = hands.counts - counted(ranks_of(card for card in visible if card))
        fits = (orders > 0) & (hidden <= pack).all(axis=1)
        self.possible = bool(fits.any())
        self._pack, self._hidden, self._orders = pack, hidden[fits], orders[fits]

        strengths = [strength(each, rules) for each in examples]
        by_strength = dict(zip(strengths, examples, strict=True))
        distinct, outcome = np.unique(np.array(strengths)[hands.shape[fits]], return_inverse=True)
        self._outcomes = [by_strength[each] for each in distinct]
        self._figures = np.column_stack([np.eye(len(distinct))[outcome], self._hidden])

    def read(self, draws: Sequence[Draw], free: Floats | float = 1.0) -> Reading:
        """`free` is, for each rank, the chance that a card of it is in no other hand."""
        weights = self._orders * np.prod(free**self._hidden, axis=1)
        unseen, count = Unseen(self._hidden, self._figures * weights[:, None]), len(self._outcomes)
        chances, holds = [], []
        for sums in unseen.weighed(self._pack, draws):
            legal = sums[:, :count].sum(axis=1, keepdims=True)
            means = sums / np.where(legal > 0, legal, 1)  # no draw leads to a row without any
            chances.append(means[:, :count])
            holds.append(means[:, count:])
        return Reading(self._outcomes, chances, holds)

    @cached_property
    def spares(self) -> Floats:
        """For each rank, the chance that a card of it is not in this hand. It is never quite 0."""
        share: Floats = self.read(()).holds[0][0] / np.maximum(self._pack, 1)
        return np.maximum(1 - share, _LEAST_SPARED)


def _legal_orders(visible: VisibleCards, splits: int, players: Shapes, rules: HouseRules) -> Floats:
    """For each hand of that size, the orders in which it can have come to look so."""
    orders = np.ones(1)
    buys, twisted = 0, False
    split_ace = is_split_ace(tuple(filter(None, visible[:1])), splits, False, rules)
    for size, card in enumerate(visible):
        if size >= DEALT:  # a bought card lies face down, and a twisted one face up
            check = check_twist if card else check_buy
            orders *= players.may(check, size, splits, buys, twisted, split_ace)[
                hands_of(size).shape
            ]
            buys, twisted = buys + (not card), twisted or bool(card)
        ranks = slice(rank := RANKS.index(card.rank), rank + 1) if card else slice(None)
        orders = orders_after_a_card(size, orders, ranks)
    size = len(visible)
    undeclared = [hand.kind is not Kind.PONTOON for hand in players.hands(size, splits)]
    stands = players.may(check_stick, size, splits, buys, twisted, split_ace) & undeclared
    return np.where(stands[hands_of(size).shape], orders, 0)
