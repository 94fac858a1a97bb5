"""Best play by plain recursion. Unlike the service, it deals the banker's two cards first."""

from functools import cache
from itertools import combinations

from service.engine.basics.cards import CARDS
from service.engine.rules.actions import Position, permissions
from service.engine.rules.hands import evaluate
from service.engine.rules.kinds import Kind
from service.engine.rules.payment import pay


def without(pack, *positions):
    return tuple(rank for position, rank in enumerate(pack) if position not in positions)


class BruteForce:
    """Hands and packs are sorted tuples of rank names. Values are in hundredths."""

    def __init__(self, rules, sticks_on, stake, splits, shows=None):
        self.shows = shows
        self.rules, self.sticks_on, self.stake, self.splits = rules, sticks_on, stake, splits
        for name in ("value", "banker_ends", "holes", "finals", "next_cards", "options"):
            setattr(self, name, cache(getattr(self, name)))

    def value(self, ranks, role="player"):
        splits = self.splits if role == "player" else 0
        return evaluate(tuple(CARDS[rank] for rank in ranks), self.rules, splits, role)

    def banker_ends(self, held, pack):
        value, rules = self.value(held, "banker"), self.rules
        from_total = (
            max(self.sticks_on, rules.banker_minimum) if rules.banker_play == "free" else 17
        )
        soft_17 = rules.banker_play == "twist_soft_17" and value.total == 17 and value.soft
        if value.kind.ends_hand or (value.total >= from_total and not soft_17):
            return {held: 1.0}
        return mixed(
            self.banker_ends(tuple(sorted((*held, rank))), without(pack, position))
            for position, rank in enumerate(pack)
        )

    def holes(self, pack):
        """The banker's possible two cards, all equally likely, each with the pack behind them."""
        dealt = [
            ((pack[a], pack[b]), without(pack, a, b)) for a, b in combinations(range(len(pack)), 2)
        ]
        if self.shows:
            dealt = [((self.shows, pack[a]), without(pack, a)) for a in range(len(pack))]
        ends = self.rules.banker_pontoon_ends_deal
        return [
            each
            for each in dealt
            if not ends or self.value(each[0], "banker").kind is not Kind.PONTOON
        ]

    def finals(self, pack):
        return mixed(self.banker_ends(held, rest) for held, rest in self.holes(pack))

    def next_cards(self, pack):
        return mixed(
            {rank: rest.count(rank) / len(rest) for rank in rest} for _, rest in self.holes(pack)
        )

    def multipliers(self, held, pack):
        player = self.value(held)
        return [
            (pay(player, self.value(banker, "banker"), self.rules).multiplier, chance)
            for banker, chance in self.finals(pack).items()
        ]

    def stuck(self, held, pack, buys):
        return (self.stake + sum(buys)) * sum(
            times * chance for times, chance in self.multipliers(held, pack)
        )

    def options(self, held, pack, buys, twisted):
        position = Position(self.value(held), self.stake, buys, twisted, self.splits)
        permitted = permissions(position, self.rules)
        options = {}
        if permitted["surrender"].allowed:
            options["surrender", None] = -self.stake / 2
        if permitted["stick"].allowed:
            options["stick", None] = self.stuck(held, pack, buys)
        if permitted["twist"].allowed:
            options["twist", None] = self.drawn(held, pack, buys, True)
        if (buy := permitted["buy"]).allowed:
            # The middle price is here to show that it never beats both ends.
            for price in {*buy.price[:2], sum(buy.price[:2]) // 2}:
                options["buy", price] = self.drawn(held, pack, (*buys, price), twisted)
        return options

    def drawn(self, held, pack, buys, twisted):
        total = 0
        for rank, chance in self.next_cards(pack).items():
            hand, rest = tuple(sorted((*held, rank))), without(pack, pack.index(rank))
            if self.value(hand).kind is Kind.BUST:
                total -= chance * (self.stake + sum(buys))
            elif self.value(hand).kind.ends_hand or (buys and self.rules.buy_ends_hand):
                total += chance * self.stuck(hand, rest, buys)
            else:
                total += chance * max(self.options(hand, rest, buys, twisted).values())
        return total


def mixed(distributions):
    """The mean of equally likely distributions."""
    distributions = list(distributions)
    mean = {}
    for distribution in distributions:
        for outcome, chance in distribution.items():
            mean[outcome] = mean.get(outcome, 0) + chance / len(distributions)
    return mean
