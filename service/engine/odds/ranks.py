"""Cards as the odds count them: a hand is its ranks, and a pack is a count of each rank."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from service.engine.basics.cards import CARDS, EVERY_RANK, RANKS, SUITS, Card, Cards
from service.engine.rules.actions import split_match
from service.engine.rules.hands import evaluate, strength
from service.engine.rules.house_rules import HouseRules

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]
Ranks = tuple[int, ...]  # positions in RANKS

MOST_TABLES: Final = 16  # whose rules are kept worked out, as a table asks many times
POINTS: Final = np.array([card.points for card in EVERY_RANK])


def ranks_of(cards: Iterable[Card]) -> Ranks:
    return tuple(sorted(RANKS.index(card.rank) for card in cards))


def cards_of(ranks: Ranks) -> Cards:
    return tuple(EVERY_RANK[rank] for rank in ranks)


def counted(ranks: Sequence[int]) -> Ints:
    """How many there are of each rank."""
    return np.bincount(np.array(ranks, dtype=np.intp), minlength=len(RANKS))


def pack_without(cards: Iterable[Card], packs: int) -> Ints:
    return packs * len(SUITS) - counted(ranks_of(cards))


@lru_cache(maxsize=MOST_TABLES)
def alike_ranks(rules: HouseRules) -> Ranks:
    """For each rank, the first rank that draws and pays as it does.

    Counting such ranks as one leaves far fewer hands to value. Ranks of equal points are taken to
    be alike if they make equally strong hands with an ace.
    """
    traits = []
    for card in EVERY_RANK:
        with_an_ace = evaluate((CARDS["A"], card), rules)
        traits.append((card.points, strength(with_an_ace, rules)))
    return tuple(traits.index(each) for each in traits)


@lru_cache(maxsize=MOST_TABLES)
def alike_ranks_in_pairs(rules: HouseRules) -> Ranks:
    """For each rank, the first rank that draws, pays and makes pairs as it does."""
    matches = [split_match(card, rules) for card in EVERY_RANK]
    traits = list(zip(alike_ranks(rules), matches, strict=True))
    return tuple(traits.index(each) for each in traits)


def merged_pack(pack: Ints, alike: Ranks) -> Ints:
    """The pack with each card counted under the first rank that is like its own."""
    return np.bincount(alike, pack, len(RANKS)).astype(np.intp)


def merged_hand(ranks: Ranks, alike: Ranks) -> Ranks:
    """The hand with each card changed for the first rank that is like its own."""
    return tuple(sorted(alike[rank] for rank in ranks))
