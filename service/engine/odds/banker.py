"""The hands on which a banker who follows a fixed line can finish, and their chances.

They are kept apart by what the player can tell of them, which is the first card where that is face
up and yet to be dealt. Each such case is an opening, and any other banker has just one.
"""

from collections.abc import Sequence
from itertools import count

import numpy as np

from service.engine.basics.cards import Cards
from service.engine.odds.catalogue import (
    Floats,
    Ints,
    counted,
    hands_of,
    orders_after_a_card,
    ranks_of,
)
from service.engine.odds.reach import Draw
from service.engine.odds.shapes import shapes_of
from service.engine.odds.unseen import Unseen
from service.engine.rules.banker import twists
from service.engine.rules.hands import Hand, evaluate, strength
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, Kind


class BankersHands:
    def __init__(self, rules: HouseRules, sticks_on: int, pack: Ints, shown: Cards) -> None:
        """`pack` has all that the banker may draw, beside any card that is `shown`."""
        first, held = int(rules.face_up), counted(ranks_of(shown))
        starts = hands_of(first).counts
        possible = (starts >= held).all(axis=1) & (starts <= pack + held).all(axis=1)
        reaching = np.eye(len(starts))[possible]  # opening × hand of this size → orders to it
        self.openings = openings = len(reaching)

        by_strength: dict[int, Hand] = {}
        bust = evaluate(Kind.BUST, rules)
        # The first hands stand for all that follow from them, until the others are taken off.
        counts, orders = [starts[possible]], [np.eye(openings)]
        strengths = [np.full(openings, strength(bust, rules))]
        for size in count(first):
            hands = hands_of(size)
            reaching[:, (hands.counts > pack + held).any(axis=1)] = 0
            draws = reaching.any(axis=0)
            if size >= DEALT:
                examples = shapes_of(rules, "banker").hands(size)
                twisting = np.array([twists(each, rules, sticks_on) for each in examples])
                finished = draws & ~twisting[hands.shape]
                draws &= ~finished
                strength_of = [strength(each, rules) for each in examples]
                by_strength |= zip(strength_of, examples, strict=True)
                counts.append(hands.counts[finished])
                orders.append(reaching.T[finished])
                strengths.append(np.array(strength_of)[hands.shape[finished]])
            if not draws.any():
                break
            reaching = np.array([orders_after_a_card(size, each * draws) for each in reaching])

        distinct, outcome = np.unique(np.concatenate(strengths), return_inverse=True)
        self.outcomes = [bust, *[by_strength[each] for each in distinct[1:]]]
        figures = np.zeros((len(outcome), openings, len(distinct)))
        figures[np.arange(len(outcome)), :, outcome] = np.concatenate(orders)
        self._finished = Unseen(np.concatenate(counts) - held, figures.reshape(len(outcome), -1))

    def chances(self, pack: Ints, draws: Sequence[Draw]) -> list[Floats]:
        """Row × opening × outcome: for the pack as it is, and after each of the player's draws."""
        chances = [
            each.reshape(len(each), self.openings, -1)
            for each in self._finished.weighed(pack, draws)
        ]
        for each in chances:  # whatever does not finish on a listed hand is bust
            each[..., 0] = np.maximum(each[..., 0] - each[..., 1:].sum(axis=2), 0)
        return chances
