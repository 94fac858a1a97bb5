"""The hands on which a banker who follows a fixed line can finish, and their chances."""

from collections.abc import Sequence
from itertools import count

import numpy as np

from service.engine.basics.cards import SUITS
from service.engine.odds.catalogue import Floats, Ints, hands_of, orders_after_a_card
from service.engine.odds.reach import Draw
from service.engine.odds.unseen import Unseen
from service.engine.rules.banker import twists
from service.engine.rules.hands import Hand, evaluate, strength
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, Kind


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
            reaching = orders_after_a_card(size, reaching * draws)

        distinct, outcome = np.unique(np.concatenate(strengths), return_inverse=True)
        self.outcomes = [by_strength[each] for each in distinct] + [evaluate(Kind.BUST, rules)]
        by_outcome = np.zeros((len(outcome), len(distinct)))
        by_outcome[np.arange(len(outcome)), outcome] = np.concatenate(orders)
        self._finished = Unseen(np.concatenate(counts), by_outcome)

    def chances(self, pack: Ints, draws: Sequence[Draw]) -> list[Floats]:
        """Row × outcome: for the pack as it is, and then after each of the player's draws."""
        # Whatever does not finish on a listed hand is bust.
        return [
            np.column_stack([each, np.maximum(1 - each.sum(axis=1), 0)])
            for each in self._finished.weighed(pack, draws)
        ]
