"""The chances of the other side's hands, for every pack that one's own draws can leave.

The chance of a hand in one order is the number of ways to pick its cards, divided by the number of
ways to pick any as many cards. One more card gone from the pack changes a single factor of each,
so the chances after a draw follow from those before it.
"""

from collections.abc import Sequence
from math import perm
from typing import Final

import numpy as np

from service.engine.odds.ranks import Floats, Ints
from service.engine.odds.reachable import Draw

# Hands worked on at a time, in arrays that are reused: fresh memory costs more than sums.
_BLOCK: Final = 128


class HandChances:
    """Adds up figures about a list of hands, each weighted by the chance of its hand."""

    def __init__(self, counts: Ints, figures: Floats) -> None:
        """`counts` is hand × rank, and `figures` is hand × column.

        A figure must already be summed over the orders in which its hand may be drawn. The work
        is least where hands that fill the same columns are listed together.
        """
        padded = len(counts) + -len(counts) % _BLOCK  # with hands that count for nothing
        self._needs = np.zeros((counts.shape[1], padded), dtype=np.intp)  # rank × hand
        self._needs[:, : len(counts)] = counts.T
        self._figures = np.zeros((padded, figures.shape[1]))
        self._figures[: len(counts)] = figures
        self._sizes = self._needs.sum(axis=0)
        self._most_cards = int(self._sizes.max())

        self._blocks: list[tuple[slice, slice]] = []  # the hands, and the columns that they fill
        for start in range(0, padded, _BLOCK):
            hands = slice(start, start + _BLOCK)
            filled = np.flatnonzero(self._figures[hands].any(axis=0))
            if len(filled):
                self._blocks.append((hands, slice(filled[0], filled[-1] + 1)))

    def expected(self, pack: Ints, draws: Sequence[Draw]) -> list[Floats]:
        """The weighted sums, as an array for the pack as it is and one more for each draw.

        Each array is row × column, and has the rows of its draw.
        """
        # Rank × how many of it have gone → how many are left.
        left = np.maximum(pack[:, None] - np.arange(max(self._most_cards, len(draws))), 0.0)
        # Rank × how many of it are needed → the ways to pick them.
        picks = np.column_stack([np.ones(len(pack)), left.cumprod(axis=1)])
        ways_at_first = np.take_along_axis(picks, self._needs, axis=1).prod(axis=0)
        any_cards = self._ways_to_pick_any(int(pack.sum()), len(draws))
        divisors = np.maximum(left[:, : len(draws), None], 1)
        share_rows = [draw.rank * len(draws) + draw.gone_before for draw in draws]

        row_counts = [1, *(len(draw.rank) for draw in draws)]
        sums = [np.zeros((self._figures.shape[1], rows)) for rows in row_counts]
        ways = [np.empty((rows, _BLOCK)) for rows in row_counts]
        scratch = np.empty((max(row_counts), _BLOCK))
        for hands, columns in self._blocks:
            # One more card of a rank going leaves this share of each hand's ways.
            shares = np.maximum(1 - self._needs[:, None, hands] / divisors, 0).reshape(-1, _BLOCK)
            ways[0][0] = ways_at_first[hands]
            for gone, draw in enumerate(draws):
                ways_after = ways[gone + 1]
                share = scratch[: len(ways_after)]
                ways[gone].take(draw.parent, axis=0, out=ways_after, mode="clip")
                shares.take(share_rows[gone], axis=0, out=share, mode="clip")
                ways_after *= share
            weights = self._figures[hands, columns] / any_cards[:, self._sizes[hands], None]
            for gone, total in enumerate(sums):
                total[columns] += (ways[gone] @ weights[gone]).T
        return [total.T for total in sums]

    def _ways_to_pick_any(self, cards: int, most_gone: int) -> Floats:
        """Cards gone × cards picked → the ways to pick them in order from that many."""
        # A hand of more cards than are left has no ways, whatever they are divided by.
        ways = [
            [perm(cards - gone, size) or 1 for size in range(self._most_cards + 1)]
            for gone in range(most_gone + 1)
        ]
        return np.array(ways, dtype=float)
