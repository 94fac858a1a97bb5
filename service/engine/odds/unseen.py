"""The chances of the other side's cards, for many packs at once.

The cards are one of a list of sets of ranks. The chance of a set in one order is the ways to pick
its cards, over the ways to pick any as many.
"""

from collections.abc import Sequence
from math import perm
from typing import Final

import numpy as np

from service.engine.odds.catalogue import Floats, Ints
from service.engine.odds.reach import Draw

# Sets worked on at a time, in arrays that are reused: fresh memory costs more than sums.
_BLOCK: Final = 128


class Unseen:
    def __init__(self, counts: Ints, figures: Floats) -> None:
        """Each has a row for each set. A figure is summed over the orders that the set may have."""
        filled = len(counts) + -len(counts) % _BLOCK  # by sets that count for nothing
        self._needs = np.zeros((counts.shape[1], filled), dtype=np.intp)  # rank × set
        self._needs[:, : len(counts)] = counts.T
        self._figures = np.zeros((filled, figures.shape[1]))
        self._figures[: len(counts)] = figures
        self._sizes = self._needs.sum(axis=0)
        self._most_cards = int(self._sizes.max())

    def weighed(self, pack: Ints, draws: Sequence[Draw]) -> list[Floats]:
        """Row × column: the figures summed by chance, for the pack as it is and after each draw."""
        cards = int(pack.sum())
        # Rank × how many of it have gone → how many are left.
        left = np.maximum(pack[:, None] - np.arange(max(self._most_cards, len(draws))), 0.0)
        picks = np.column_stack([np.ones(len(pack)), left.cumprod(axis=1)])
        all_ways = np.take_along_axis(picks, self._needs, axis=1).prod(axis=0)
        divisors = np.maximum(left[:, : len(draws), None], 1)
        # A set of more cards than are left has no ways, whatever they are divided by.
        any_cards = np.array(
            [
                [perm(cards - gone, size) or 1 for size in range(self._most_cards + 1)]
                for gone in range(len(draws) + 1)
            ],
            dtype=float,
        )

        rows = [1, *(len(draw.rank) for draw in draws)]
        sums = [np.zeros((count, self._figures.shape[1])) for count in rows]
        ways = [np.empty((count, _BLOCK)) for count in rows]
        scratch = np.empty((max(rows), _BLOCK))
        share_rows = [draw.rank * len(draws) + draw.gone_before for draw in draws]
        for start in range(0, len(all_ways), _BLOCK):
            block = slice(start, start + _BLOCK)
            # One more card of a rank going leaves this share of each set's ways.
            shares = np.maximum(1 - self._needs[:, None, block] / divisors, 0).reshape(-1, _BLOCK)
            ways[0][0] = all_ways[block]
            for gone, draw in enumerate(draws):
                after, share = ways[gone + 1], scratch[: rows[gone + 1]]
                ways[gone].take(draw.parent, axis=0, out=after, mode="clip")
                after *= shares.take(share_rows[gone], axis=0, out=share, mode="clip")
            weights = self._figures[block] / any_cards[:, self._sizes[block], None]
            for gone, each in enumerate(sums):
                each += ways[gone] @ weights[gone]
        return sums
