"""All the hands that a hand can become by drawing from a pack."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from service.engine.odds.all_hands import BUST, after_a_card, hands_of
from service.engine.odds.hand_groups import HandGroups
from service.engine.odds.ranks import Flags, Floats, Ints, Ranks, counted

# Hands of a size that is reached less often than this draw no more. That is some 13 cards.
_NEGLIGIBLE: Final = 1e-10


class Start(NamedTuple):
    held: Ranks
    pack: Ints  # counts each rank that is neither held nor seen


class ReachableHands(NamedTuple):
    """The hands of one size that can be reached. Each array has a row for each of them."""

    group: Ints
    chance: Floats  # of drawing its cards, in any order
    left: Ints  # × rank → how many the pack still has
    can_draw: Flags  # × rank → whether it can be drawn without going bust
    after: Ints  # × rank → a row of the next size


class Draw(NamedTuple):
    """One more card. Each array has a row for each hand that it can make, with one way there."""

    parent: Ints  # the row of the hand that draws
    rank: Ints  # of the card that it draws
    left_before: Ints  # how many of that rank the pack had


def reachable_from(
    starts: Sequence[Start], groups: HandGroups, longest: int | None = None
) -> tuple[dict[int, ReachableHands], list[Draw]]:
    """The hands by their size, and the draws that lead from each size to the next.

    The starts must agree in how many cards are held and how many are in the pack. They are the
    first rows, and each has its own rows after that. Hands grow as long as the rules let them, or
    to `longest` cards if that is given.
    """
    size = len(starts[0].held)
    packs_and_hands = np.array([pack + counted(held) for held, pack in starts])
    start = np.arange(len(starts))  # of each row
    numbers = np.array([hands_of(size).number[held] for held, _ in starts])
    chance = np.ones(len(starts))
    by_size: dict[int, ReachableHands] = {}
    draws: list[Draw] = []
    while True:
        hands = hands_of(size)
        left = packs_and_hands.take(start, axis=0) - hands.counts.take(numbers, axis=0)
        if size == longest or groups.ends_at(size) or chance.sum() < _NEGLIGIBLE:
            numbers_after = np.full(left.shape, BUST)
        else:
            numbers_after = after_a_card(size).take(numbers, axis=0)
        can_draw = (numbers_after != BUST) & (left > 0)
        after = np.zeros(left.shape, dtype=np.intp)
        by_size[size] = ReachableHands(hands.group[numbers], chance, left, can_draw, after)

        row, rank = np.nonzero(can_draw)
        if not len(row):
            return by_size, draws
        # Several ways lead from one start to the same longer hand, which gets one row.
        size += 1
        all_longer = len(hands_of(size).group)
        reached, rows_after, way = _distinct(start[row] * all_longer + numbers_after[can_draw])
        start, numbers = np.divmod(reached, all_longer)
        after[can_draw] = rows_after
        cards = left[can_draw]
        chance = np.bincount(rows_after, chance[row] * cards) / left[0].sum()
        draws.append(Draw(row[way], rank[way], cards[way]))


def _distinct(numbers: Ints) -> tuple[Ints, Ints, Ints]:
    """The distinct numbers in order, the place of each number among them, and where each stands.

    It is `np.unique` for small numbers, which need no sorting.
    """
    is_there = np.bincount(numbers) > 0
    places = is_there.cumsum()[numbers] - 1
    distinct = np.flatnonzero(is_there)
    stands_at = np.empty_like(distinct)
    stands_at[places] = np.arange(len(numbers))
    return distinct, places, stands_at
