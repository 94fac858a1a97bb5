"""All the hands that one hand can become by drawing from a pack."""

from typing import NamedTuple

import numpy as np

from service.engine.odds.all_hands import BUST, after_a_card, hands_of
from service.engine.odds.hand_groups import HandGroups
from service.engine.odds.ranks import Flags, Ints, Ranks, counted


class ReachableHands(NamedTuple):
    """The hands of one size that can be reached. Each array has a row for each of them."""

    group: Ints
    left: Ints  # × rank → how many the pack still has
    can_draw: Flags  # × rank → whether it can be drawn without going bust
    after: Ints  # × rank → a row of the next size


class Draw(NamedTuple):
    """One more card. Each array has a row for each hand that it can make, with one way there."""

    parent: Ints  # the row of the hand that draws
    rank: Ints  # of the card that it draws
    gone_before: Ints  # how many of that rank it had drawn already


def reachable_from(
    held: Ranks, pack: Ints, groups: HandGroups, longest: int | None = None
) -> tuple[dict[int, ReachableHands], list[Draw]]:
    """The hands by their size, and the draws that lead from each size to the next.

    Hands grow as long as the rules let them, or to `longest` cards if that is given.
    """
    size = len(held)
    in_hand = counted(held)
    numbers = np.array([hands_of(size).number[held]])
    by_size: dict[int, ReachableHands] = {}
    draws: list[Draw] = []
    while True:
        drawn = hands_of(size).counts[numbers] - in_hand
        if size == longest or groups.ends_at(size):
            numbers_after = np.full(drawn.shape, BUST)
        else:
            numbers_after = after_a_card(size)[numbers]
        can_draw = (numbers_after != BUST) & (drawn < pack)
        after = np.zeros_like(drawn)
        by_size[size] = ReachableHands(hands_of(size).group[numbers], pack - drawn, can_draw, after)

        row, rank = np.nonzero(can_draw)
        if not len(row):
            return by_size, draws
        # Several ways lead to the same longer hand, which gets one row.
        numbers, first_way, rows_after = np.unique(
            numbers_after[row, rank], return_index=True, return_inverse=True
        )
        after[row, rank] = rows_after
        draws.append(Draw(row[first_way], rank[first_way], drawn[row, rank][first_way]))
        size += 1
