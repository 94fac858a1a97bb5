"""What a player's hand may be, for a banker who sees only part of it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Final, NamedTuple

import numpy as np

from service.engine.basics.amounts import ONE
from service.engine.basics.cards import RANKS
from service.engine.odds.all_hands import hands_of, orders_after_a_card
from service.engine.odds.hand_chances import HandChances
from service.engine.odds.hand_groups import Progress, groups_of
from service.engine.odds.ranks import Floats, Ints, counted, ranks_of
from service.engine.odds.reachable import Draw
from service.engine.questions.opponents import VisibleCards
from service.engine.rules.actions import is_split_ace
from service.engine.rules.hands import Hand
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, Kind

_LEAST_FREE: Final = 0.1


class LikelyHand(NamedTuple):
    """What a player's hand is likely to be, given each hand that the banker can come to hold.

    Each list has an array for each size of the banker's hand, with a row for each such hand.
    """

    outcomes: list[Hand]
    chances: Sequence[Floats]  # × outcome → its chance
    face_down: Sequence[Floats]  # × rank → how many of it lie face down, on average


class HiddenHand:
    """Every way to fill a hand's hidden cards, such that it was drawn and stands legally."""

    def __init__(self, visible: VisibleCards, splits: int, pack: Ints, rules: HouseRules) -> None:
        hands = hands_of(len(visible))
        orders = _legal_orders(visible, splits, rules)
        hidden = hands.counts - counted(ranks_of(card for card in visible if card))
        fits = (orders > 0) & (hidden <= pack).all(axis=1)
        self.possible = bool(fits.any())
        self._pack = pack
        self._hidden = hidden[fits]  # filling × rank
        self._orders = orders[fits]

        outcomes = groups_of(rules, "player").outcomes(len(visible), splits)
        possible, outcome = np.unique(outcomes.of_hand[hands.group[fits]], return_inverse=True)
        self._outcomes = [outcomes.examples[each] for each in possible]
        # A filling has a 1 in the column of its outcome, and then its count of each rank.
        self._figures = np.column_stack([np.eye(len(possible))[outcome], self._hidden])

    def likely(self, draws: Sequence[Draw], free: Floats | float = 1.0) -> LikelyHand:
        """Weigh the fillings, before the banker's draws and after each.

        `free` is, for each rank, the chance that a card of it is in no other hand.
        """
        weights = self._orders * np.prod(free**self._hidden, axis=1)
        fillings = HandChances(self._hidden, self._figures * weights[:, None])
        outcomes = len(self._outcomes)
        chances = []
        face_down = []
        for sums in fillings.expected(self._pack[None], draws):
            legal = sums[:, :outcomes].sum(axis=1, keepdims=True)
            means = sums / np.where(legal > 0, legal, 1)  # no draw leads to a row without any
            chances.append(means[:, :outcomes])
            face_down.append(means[:, outcomes:])
        return LikelyHand(self._outcomes, chances, face_down)

    @cached_property
    def leaves_free(self) -> Floats:
        """For each rank, the chance that a card of it is not in this hand. It is never quite 0."""
        held_on_average = self.likely(draws=()).face_down[0][0]
        share: Floats = held_on_average / np.maximum(self._pack, 1)
        return np.maximum(1 - share, _LEAST_FREE)


def _legal_orders(visible: VisibleCards, splits: int, rules: HouseRules) -> Floats:
    """For each hand of that size, the number of orders in which it can have come to look so."""
    groups = groups_of(rules, "player")
    first_card = (visible[0],) if visible[0] else ()
    split_ace = is_split_ace(first_card, splits, burnt=False, rules=rules)
    progress = Progress(DEALT, splits=splits, split_ace=split_ace)
    orders = np.ones(1)
    for size, card in enumerate(visible):
        if size >= DEALT:  # a twisted card lies face up, and a bought one face down
            legal = groups.legal(progress)
            may_draw = legal.twist if card else legal.buy
            orders *= may_draw[hands_of(size).group]
            progress = progress.after_card(None if card else ONE)
        if card:
            rank = RANKS.index(card.rank)
            orders = orders_after_a_card(size, orders, slice(rank, rank + 1))
        else:
            orders = orders_after_a_card(size, orders)

    # A Pontoon would have been declared.
    undeclared = [hand.kind is not Kind.PONTOON for hand in groups.hands(len(visible), splits)]
    stands = groups.legal(progress).stick & undeclared
    return np.where(stands[hands_of(len(visible)).group], orders, 0)
