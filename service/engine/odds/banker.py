"""The hands on which the banker can finish, and their chances for many packs at once.

A finished hand is a set of ranks with a count of the orders in which the banker would draw it.
Its chance is that count, times the ways to pick its cards, over the ways to pick any as many.
"""

from collections.abc import Sequence
from itertools import count
from math import perm
from typing import Final, NamedTuple

import numpy as np

from service.engine.banker import twists
from service.engine.cards import RANKS, SUITS
from service.engine.hands import Hand, evaluate
from service.engine.house_rules import HouseRules
from service.engine.kinds import DEALT, Kind
from service.engine.odds.catalogue import BUST, Floats, Ints, after_a_card, hands_of
from service.engine.ranking import strength

# Finished hands worked on at a time, in arrays that are reused: fresh memory costs more than sums.
_BLOCK: Final = 64


class Draw(NamedTuple):
    """One more card for the player: a row for each hand that it can make, and one way there."""

    parent: Ints  # a row of the draw before
    rank: Ints
    gone_before: Ints  # how many of that rank the parent had drawn


class BankersHands:
    def __init__(self, rules: HouseRules, sticks_on: int) -> None:
        by_strength: dict[int, Hand] = {}
        counts, orders, strengths = [], [], []
        reaching = np.ones(1)  # for each hand of this size, the orders that lead to it
        for size in count():
            hands = hands_of(size)
            reaching[(hands.counts > rules.packs * len(SUITS)).any(axis=1)] = 0
            draws = reaching > 0
            if size >= DEALT:
                examples = [evaluate(cards, rules, role="banker") for cards in hands.examples]
                twisting = np.array([twists(each, rules, sticks_on) for each in examples])
                finished = draws & ~twisting[hands.shape]
                draws &= ~finished
                strength_of = [strength(each, rules) for each in examples]
                by_strength |= zip(strength_of, examples, strict=True)
                counts.append(hands.counts[finished])
                orders.append(reaching[finished])
                strengths.append(np.array(strength_of)[hands.shape[finished]])
            if not draws.any():
                break
            after = after_a_card(size)
            hand, rank = np.nonzero(draws[:, None] & (after != BUST))
            following = len(hands_of(size + 1).counts)
            reaching = np.bincount(after[hand, rank], reaching[hand], following).astype(float)

        self._most_cards = size
        distinct, outcome = np.unique(np.concatenate(strengths), return_inverse=True)
        self.outcomes = [by_strength[each] for each in distinct] + [evaluate(Kind.BUST, rules)]
        # Hands that are never drawn fill up the last block.
        listed = np.arange(len(outcome))
        self._needs = np.zeros((len(RANKS), len(listed) + -len(listed) % _BLOCK), dtype=np.intp)
        self._needs[:, listed] = np.concatenate(counts).T  # rank × finished hand
        self._sizes = self._needs.sum(axis=0)
        self._orders = np.zeros((len(self._sizes), len(distinct)))  # finished hand × outcome
        self._orders[listed, outcome] = np.concatenate(orders)

    def chances(self, pack: Ints, draws: Sequence[Draw]) -> list[Floats]:
        """Row × outcome: for the pack as it is, and then after each of the player's draws."""
        cards = int(pack.sum())
        # Rank × how many of it have gone → how many are left.
        left = np.maximum(pack[:, None] - np.arange(max(self._most_cards, len(draws))), 0.0)
        picks = np.column_stack([np.ones(len(pack)), left.cumprod(axis=1)])
        all_ways = np.take_along_axis(picks, self._needs, axis=1).prod(axis=0)
        divisors = np.maximum(left[:, : len(draws), None], 1)
        # A hand of more cards than are left has no ways, whatever they are divided by.
        any_cards = np.array(
            [
                [perm(cards - gone, size) or 1 for size in range(self._most_cards + 1)]
                for gone in range(len(draws) + 1)
            ],
            dtype=float,
        )

        rows = [1, *(len(draw.rank) for draw in draws)]
        standing = [np.zeros((count, self._orders.shape[1])) for count in rows]
        ways = [np.empty((count, _BLOCK)) for count in rows]
        scratch = np.empty((max(rows), _BLOCK))
        share_rows = [draw.rank * len(draws) + draw.gone_before for draw in draws]
        for start in range(0, len(all_ways), _BLOCK):
            block = slice(start, start + _BLOCK)
            # One more card of a rank going leaves this share of each hand's ways.
            shares = np.maximum(1 - self._needs[:, None, block] / divisors, 0).reshape(-1, _BLOCK)
            ways[0][0] = all_ways[block]
            for gone, draw in enumerate(draws):
                after, share = ways[gone + 1], scratch[: rows[gone + 1]]
                ways[gone].take(draw.parent, axis=0, out=after, mode="clip")
                after *= shares.take(share_rows[gone], axis=0, out=share, mode="clip")
            weights = self._orders[block] / any_cards[:, self._sizes[block], None]
            for gone, each in enumerate(standing):
                each += ways[gone] @ weights[gone]
        # Whatever does not finish on a listed hand is bust.
        return [np.column_stack([each, np.maximum(1 - each.sum(axis=1), 0)]) for each in standing]
