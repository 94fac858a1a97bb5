"""All that one hand can become by drawing from a pack."""

from typing import NamedTuple

import numpy as np

from service.engine.odds.catalogue import BUST, Flags, Ints, Ranks, after_a_card, counted, hands_of
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import MOST_CARDS, most_cards


class Step(NamedTuple):
    """The hands of one size that can be reached. Each array has a row for each of them."""

    shape: Ints
    left: Ints  # × rank → how many the pack still has
    stands: Flags  # × rank → whether it can be drawn without going bust
    after: Ints  # × rank → a row of the next size


class Draw(NamedTuple):
    """One more card: a row for each hand that it can make, and one way there."""

    parent: Ints  # a row of the draw before
    rank: Ints
    gone_before: Ints  # how many of that rank the parent had drawn


def reach(
    held: Ranks, pack: Ints, rules: HouseRules, longest: int = MOST_CARDS
) -> tuple[dict[int, Step], list[Draw]]:
    """The steps by their size, and the draws that lead from each to the next."""
    size, in_hand = len(held), counted(held)
    numbers = np.array([hands_of(size).number[held]])
    steps: dict[int, Step] = {}
    draws: list[Draw] = []
    while True:
        drawn = hands_of(size).counts[numbers] - in_hand
        full = size == min(longest, most_cards(rules.five_card_trick))
        hands_after = np.full(drawn.shape, BUST) if full else after_a_card(size)[numbers]
        stands, after = (hands_after != BUST) & (drawn < pack), np.zeros_like(drawn)
        steps[size] = Step(hands_of(size).shape[numbers], pack - drawn, stands, after)
        hand, rank = np.nonzero(stands)
        if not len(hand):
            return steps, draws
        numbers, first, after[hand, rank] = np.unique(
            hands_after[hand, rank], return_index=True, return_inverse=True
        )
        draws.append(Draw(hand[first], rank[first], drawn[hand, rank][first]))
        size += 1
