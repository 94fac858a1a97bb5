"""Every hand that is not bust, by its ranks: about 1,500 of five cards at most, and 4,000 in all.

Hands are numbered within their size, so that facts about them are rows of arrays. Hands that no
rule tells apart form a group, and the engine is asked about one example of each group.
"""

from collections.abc import Hashable
from functools import cache
from typing import Final, NamedTuple

import numpy as np

from service.engine.basics.cards import EVERY_RANK, RANKS, Cards
from service.engine.odds.ranks import Floats, Ints, Ranks, cards_of
from service.engine.rules.hands import count
from service.engine.rules.kinds import KINDS, TRICK_CARDS

BUST: Final = -1  # in place of a hand's number

# A hand's code is the sum of these for its cards. It has a digit for each rank, in base 22.
_CODE_OF_RANK: Final = 22 ** np.arange(len(RANKS), dtype=np.int64)


class HandsOfOneSize(NamedTuple):
    number: dict[Ranks, int]
    counts: Ints  # hand × rank → how many cards of that rank it holds
    group: Ints  # hand → its group
    examples: list[Cards]  # a hand of each group


@cache
def hands_of(size: int) -> HandsOfOneSize:
    """The hands of that many cards. Each size is listed when it is first asked for."""
    hands = _not_bust(size)
    traits = [_what_rules_look_at(hand) for hand in hands]
    examples = dict(zip(traits, hands, strict=True))
    group_with = {each: group for group, each in enumerate(examples)}
    ranks = np.array(hands, dtype=np.intp).reshape(len(hands), size, 1)
    return HandsOfOneSize(
        number={hand: number for number, hand in enumerate(hands)},
        counts=(ranks == np.arange(len(RANKS))).sum(axis=1),
        group=np.array([group_with[each] for each in traits], dtype=np.intp),
        examples=[cards_of(hand) for hand in examples.values()],
    )


@cache
def after_a_card(size: int) -> Ints:
    """Hand × rank drawn → a hand of the next size, or BUST."""
    codes = hands_of(size).counts @ _CODE_OF_RANK
    longer_counts = hands_of(size + 1).counts
    longer, rank = np.nonzero(longer_counts)
    without_that_card = (longer_counts @ _CODE_OF_RANK)[longer] - _CODE_OF_RANK[rank]
    in_order = codes.argsort()
    shorter = in_order[np.searchsorted(codes, without_that_card, sorter=in_order)]
    after = np.full((len(codes), len(RANKS)), BUST)
    after[shorter, rank] = longer
    return after


def orders_after_a_card(size: int, orders: Floats, ranks: slice = slice(None)) -> Floats:
    """In how many orders each hand of the next size can be drawn, if its last card is of `ranks`.

    `orders` has the number of orders for each hand of this size.
    """
    after = after_a_card(size)[:, ranks]
    hand, rank = np.nonzero((orders > 0)[:, None] & (after != BUST))
    longer_hands = len(hands_of(size + 1).counts)
    return np.bincount(after[hand, rank], orders[hand], longer_hands).astype(float)


def _what_rules_look_at(ranks: Ranks) -> Hashable:
    """What the hands of one group have in common: their totals and the kinds that they match."""
    cards = cards_of(ranks)
    total, low_total, _ = count(cards)
    matched = [kind for kind in KINDS if kind.matches(cards, total)]
    if any(kind.demotion or kind.grade for kind in matched):  # these look at the very cards
        return ranks
    return total, low_total, *(kind.code for kind in matched)


@cache
def _not_bust(size: int) -> list[Ranks]:
    """The hands of that size, each with its ranks in rising order."""
    if not size:
        return [()]
    points = [card.points for card in EVERY_RANK]
    hands = []
    for shorter in _not_bust(size - 1):
        room = 21 - sum([points[rank] for rank in shorter])
        for rank in range(max(shorter, default=0), len(RANKS)):
            if points[rank] <= room:
                hands.append((*shorter, rank))
    return hands


# Nearly every table needs these, so no request waits for them.
for _size in range(TRICK_CARDS):
    after_a_card(_size)
hands_of(TRICK_CARDS)
