"""The chances of the other side's hands, for every pack that one's own draws can leave.

The chance of a hand in one order is the number of ways to pick its cards, divided by the number of
ways to pick any as many cards. One more card gone from the pack changes a single factor of each,
so the chances after a draw follow from those before it.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import perm
from typing import Final, NamedTuple

import numpy as np

from service.engine.odds.ranks import Floats, Ints
from service.engine.odds.reachable import Draw

# Hands are worked on in blocks, whose arrays fit in the processor's cache.
_FEWEST_IN_A_BLOCK: Final = 64
_MOST_IN_A_BLOCK: Final = 100


class _Block(NamedTuple):
    hands: slice
    columns: slice  # that these hands fill
    figures: Floats  # hand × each of those columns


class HandChances:
    """Adds up figures about a list of hands, each weighted by the chance of its hand."""

    def __init__(self, counts: Ints, figures: Floats, runs: Sequence[int] = ()) -> None:
        """`counts` is hand × rank, and `figures` is hand × column.

        A figure must already be summed over the orders in which its hand may be drawn. The work is
        least if hands that fill the same columns are listed in runs, and `runs` says where each
        begins.
        """
        self._needs = np.ascontiguousarray(counts.T)  # rank × hand
        self._sizes = self._needs.sum(axis=0)
        self._most_cards = int(self._sizes.max())
        self._columns = figures.shape[1]
        self._blocks = []
        for hands in _in_blocks(len(counts), runs):
            filled = np.flatnonzero(figures[hands].any(axis=0))
            if len(filled):
                columns = slice(filled[0], filled[-1] + 1)
                self._blocks.append(_Block(hands, columns, figures[hands, columns].copy()))

    def expected(self, packs: Ints, draws: Sequence[Draw]) -> list[Floats]:
        """The weighted sums, as an array for the packs as they are and one more for each draw.

        `packs` is start × rank. Each array is row × column, and has the rows of its draw.
        """
        ways_at_first = np.array([self._ways_to_pick(pack) for pack in packs])
        any_cards = self._ways_to_pick_any(int(packs[0].sum()), len(draws))
        per_way = 1 / any_cards[:, self._sizes, None]
        shares, share_rows = self._shares_left(packs, draws)

        row_counts = [len(packs), *(len(draw.rank) for draw in draws)]
        sums = [np.zeros((rows, self._columns)) for rows in row_counts]
        for hands, columns, figures in self._blocks:
            weights = figures * per_way[:, hands]
            block_shares = shares[:, hands].copy()
            ways = ways_at_first[:, hands]
            sums[0][:, columns] += ways @ weights[0]
            for gone, draw in enumerate(draws, start=1):
                ways = ways.take(draw.parent, axis=0)
                ways *= block_shares.take(share_rows[gone - 1], axis=0)
                sums[gone][:, columns] += ways @ weights[gone]
        return sums

    def _ways_to_pick(self, pack: Ints) -> Floats:
        """For each hand, the ways to pick its cards in one order."""
        # Rank × how many of it have gone → how many are left.
        left = np.maximum(pack[:, None] - np.arange(self._most_cards), 0.0)
        # Rank × how many of it are needed → the ways to pick them.
        picks = np.column_stack([np.ones(len(pack)), left.cumprod(axis=1)])
        ways: Floats = np.take_along_axis(picks, self._needs, axis=1).prod(axis=0)
        return ways

    def _ways_to_pick_any(self, cards: int, most_gone: int) -> Floats:
        """Cards gone × cards picked → the ways to pick them in order from that many."""
        # A hand of more cards than are left has no ways, whatever they are divided by.
        ways = [
            [perm(cards - gone, size) or 1 for size in range(self._most_cards + 1)]
            for gone in range(most_gone + 1)
        ]
        return np.array(ways, dtype=float)

    def _shares_left(self, packs: Ints, draws: Sequence[Draw]) -> tuple[Floats, list[Ints]]:
        """Card × hand → the share of the hand's ways that is left when that card goes.

        A card is known by its rank, and by how many of that rank there were. With the table come
        the rows in it for the cards of each draw.
        """
        is_drawn = np.zeros((packs.shape[1], packs.max() + 1), dtype=bool)
        for draw in draws:
            is_drawn[draw.rank, draw.left_before] = True
        rank, left = np.nonzero(is_drawn)
        shares = np.maximum(1 - self._needs[rank] / left[:, None], 0)
        row = is_drawn.cumsum().reshape(is_drawn.shape) - 1
        return shares, [row[draw.rank, draw.left_before] for draw in draws]


def _in_blocks(count: int, runs: Sequence[int]) -> Iterator[slice]:
    """Cut the hands where their runs begin, but join short runs and divide long ones."""
    cuts = [0]
    for start in runs:
        if start - cuts[-1] >= _FEWEST_IN_A_BLOCK and count - start >= _FEWEST_IN_A_BLOCK:
            cuts.append(start)
    for start, end in pairwise([*cuts, count]):
        pieces = -(-(end - start) // _MOST_IN_A_BLOCK)
        ends = [start + (end - start) * piece // pieces for piece in range(pieces + 1)]
        yield from (slice(*each) for each in pairwise(ends))
