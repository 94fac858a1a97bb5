"""The banker's best play over every way to fill the hidden cards, which it deals first."""

from collections import Counter
from functools import cache

import numpy as np

from service.engine.basics.cards import CARDS, RANKS
from service.engine.rules.actions import Position, permissions
from service.engine.rules.hands import evaluate
from service.engine.rules.kinds import Kind
from service.engine.rules.payment import pay


class BankersBruteForce:
    """A world is one filling of all the hands. Cards are rank names, and values are hundredths."""

    def __init__(self, rules, pack, against, doubled=False):
        """`against` has the cards, the stake and the splits of each hand."""
        self.rules, self.doubled = rules, doubled
        self.weights, self.left = np.ones(1), np.array([[pack.count(rank) for rank in RANKS]])
        self.hands, self.stakes = [], [staked for _, staked, _ in against]
        self.worlds = np.zeros((1, 0), dtype=int)  # world × hand → its filling
        for visible, _, splits in against:
            self._deal(visible, splits)
        self.stuck, self.best = cache(self.stuck), {}

    def _value(self, ranks, splits=0, role="player"):
        return evaluate(tuple(CARDS[rank] for rank in ranks), self.rules, splits, role)

    def _fillings(self, visible, splits):
        """Each set of hidden ranks, with the number of its legal orders."""
        orders, buys, twisted = Counter({(): 1}), (), False
        if "?" not in visible:
            return orders
        for place, card in enumerate([*visible, "stick"]):
            action = {"?": "buy", "stick": "stick"}.get(card, "twist")
            following = Counter()
            for hidden, count in orders.items():
                held = [*hidden, *(each for each in visible[:place] if each != "?")]
                if place >= 2:
                    hand = self._value(held, splits)
                    aces = bool(splits) and (visible[0] == "A" or self.rules.split == "aces")
                    position = Position(hand, 100, buys, twisted, splits, split_ace=aces)
                    last = (buys and self.rules.buy_ends_hand) or (
                        aces and self.rules.split_aces != "play_on"
                    )
                    legal = permissions(position, self.rules)[action].allowed
                    if action == "stick" and (hand.kind is Kind.FIVE_CARD_TRICK or last):
                        legal = hand.kind is not Kind.BUST
                    if not legal or hand.kind is Kind.PONTOON:
                        continue
                for more in [(rank,) for rank in RANKS] if card == "?" else [()]:
                    following[tuple(sorted(hidden + more))] += count
            orders = following
            if place >= 2:
                buys, twisted = buys + (100,) * (card == "?"), twisted or card != "?"
        return orders

    def _deal(self, visible, splits):
        weights, lefts, worlds, hands = [np.zeros(0)], [self.left[:0]], [], []
        for hidden, orders in self._fillings(visible, splits).items():
            weight, left = self.weights * orders, self.left.copy()
            for rank in map(RANKS.index, hidden):
                weight = weight * np.maximum(left[:, rank], 0)
                left[:, rank] -= 1
            kept = weight > 0
            weights.append(weight[kept])
            lefts.append(left[kept])
            worlds.append(np.column_stack([self.worlds[kept], np.full(kept.sum(), len(hands))]))
            hands.append(self._value([*hidden, *(c for c in visible if c != "?")], splits))
        self.weights, self.left = np.concatenate(weights), np.concatenate(lefts)
        self.worlds = np.concatenate(worlds or [self.worlds[:0]])
        self.hands.append(hands)

    def multipliers(self, banker):
        """Hand × world, the banker's."""
        return [
            -np.array(
                [pay(each, banker, self.rules, self.doubled).multiplier for each in hands], float
            )[self.worlds[:, place]]
            for place, hands in enumerate(self.hands)
        ]

    def stuck(self, banker):
        return np.dot(self.stakes, self.multipliers(banker))

    def options(self, held, drawn=(), weights=None):
        """Each value is weighed by the chance of drawing those cards in one order."""
        weights = self.weights / self.weights.sum() if weights is None else weights
        hand = self._value(held + drawn, role="banker")
        permitted = permissions(
            Position(hand, twisted=len(hand.cards) > 2, role="banker"), self.rules
        )
        options = {}
        if hand.kind.ends_hand or permitted["stick"].allowed:
            graded = hand if hand.kind is Kind.PONTOON else hand._replace(cards=())
            options["stick"] = weights @ self.stuck(graded)
        if permitted["twist"].allowed:
            options["twist"] = sum(
                self._best(held, tuple(sorted((*drawn, rank))), weights * chance)
                for rank, chance in self.next_cards(drawn)
                if weights @ chance
            )
        return options

    def next_cards(self, drawn=()):
        """Each rank, with its chance in each world."""
        cards = self.left[0].sum() - len(drawn)
        for place, rank in enumerate(RANKS):
            yield rank, np.maximum(self.left[:, place] - drawn.count(rank), 0) / cards

    def _best(self, held, drawn, weights):
        if drawn not in self.best:
            self.best[drawn] = max(self.options(held, drawn, weights).values())
        return self.best[drawn]
