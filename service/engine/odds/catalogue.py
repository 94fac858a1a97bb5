"""Every hand that is not bust, by its ranks: about 1,500 of five cards at most, and 4,000 in all.

Hands are numbered within their size, so that facts about them are rows of arrays.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.engine.basics.cards import CARDS, RANKS, SUITS, Card, Cards
from service.engine.rules.hands import count, evaluate, strength
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import KINDS, TRICK_CARDS

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]
Ranks = tuple[int, ...]  # positions in RANKS, in rising order

BUST: Final = -1
MOST_TABLES: Final = 16  # whose rules are kept worked out, as a table asks many times
RANK_CARDS: Final = tuple(CARDS[rank] for rank in RANKS)
POINTS: Final = np.array([card.points for card in RANK_CARDS])


class OfOneSize(NamedTuple):
    number: dict[Ranks, int]
    counts: Ints  # hand × rank
    shape: Ints  # hand → its entry in `examples`
    examples: list[Cards]


def ranks_of(cards: Iterable[Card]) -> Ranks:
    return tuple(sorted(RANKS.index(card.rank) for card in cards))


def cards_of(ranks: Ranks) -> Cards:
    return tuple(RANK_CARDS[rank] for rank in ranks)


def counted(ranks: Sequence[int]) -> Ints:
    return np.bincount(np.array(ranks, dtype=np.intp), minlength=len(RANKS))


def pack_without(cards: Iterable[Card], packs: int) -> Ints:
    return packs * len(SUITS) - counted(ranks_of(cards))


@lru_cache(maxsize=MOST_TABLES)
def alike_ranks(rules: HouseRules) -> Ranks:
    """For each rank, the first that draws and pays as it does. Only a Pontoon may part the tens."""
    traits = [
        (card.points, strength(evaluate((CARDS["A"], card), rules), rules)) for card in RANK_CARDS
    ]
    return tuple(traits.index(each) for each in traits)


def counted_as(rules: HouseRules) -> Ranks:
    """Ranks that are alike may be counted as one, unless they make different pairs."""
    return tuple(range(len(RANKS))) if rules.split == "same_rank" else alike_ranks(rules)


def merged(pack: Ints, alike: Sequence[int]) -> Ints:
    """With the cards of ranks that are alike counted under the first."""
    return np.bincount(alike, pack, len(RANKS)).astype(np.intp)


def _shape(ranks: Ranks) -> object:
    """Equal for hands of one size that count alike and match the same kinds.

    No rule on sticking, drawing or payment tells them apart, so the engine is asked about one.
    """
    cards = cards_of(ranks)
    total, low_total, _ = count(cards)
    matched = [kind for kind in KINDS if kind.matches(cards, total)]
    if any(kind.demotion or kind.grade for kind in matched):  # these look at the very cards
        return ranks
    return total, low_total, *(kind.code for kind in matched)


@cache
def _standing(size: int) -> list[Ranks]:
    """In rising order, which drawing no rank below the last one keeps."""
    if not size:
        return [()]
    return [
        (*hand, rank)
        for hand in _standing(size - 1)
        for room in [21 - sum([card.points for card in cards_of(hand)])]
        for rank in range(max(hand, default=0), len(RANKS))
        if RANK_CARDS[rank].points <= room
    ]


@cache
def hands_of(size: int) -> OfOneSize:
    """Each size is listed when it is first asked for."""
    hands = _standing(size)
    number = {hand: number for number, hand in enumerate(hands)}
    shape_of = [_shape(hand) for hand in hands]
    examples = dict(zip(shape_of, hands, strict=True))
    shapes = {shape: number for number, shape in enumerate(examples)}
    ranks = np.array(hands, dtype=np.intp).reshape(len(hands), size, 1)
    return OfOneSize(
        number=number,
        counts=(ranks == np.arange(len(RANKS))).sum(axis=1),
        shape=np.array([shapes[shape] for shape in shape_of], dtype=np.intp),
        examples=[cards_of(hand) for hand in examples.values()],
    )


@cache
def after_a_card(size: int) -> Ints:
    """Hand × rank drawn → a hand of the next size, or BUST."""
    number = hands_of(size).number
    after = np.full((len(number), len(RANKS)), BUST)
    for following, hand in enumerate(_standing(size + 1)):
        for place, rank in enumerate(hand):
            after[number[hand[:place] + hand[place + 1 :]], rank] = following
    return after


def orders_after_a_card(size: int, orders: Floats, ranks: slice = slice(None)) -> Floats:
    """From the number of orders that lead to each hand, the same for the next size."""
    after = after_a_card(size)[:, ranks]
    hand, rank = np.nonzero((orders > 0)[:, None] & (after != BUST))
    following = len(hands_of(size + 1).counts)
    return np.bincount(after[hand, rank], orders[hand], following).astype(float)


# Nearly every table needs these, so no request waits for them.
for _size in range(TRICK_CARDS):
    after_a_card(_size)
hands_of(TRICK_CARDS)
