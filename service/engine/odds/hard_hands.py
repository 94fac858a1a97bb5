"""The hands that someone may hold who tells only a total."""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

from service.engine.basics.cards import CARDS, RANKS, Cards
from service.engine.odds.catalogue import pack_without
from service.engine.rules.actions import Position
from service.engine.rules.hands import Hand, evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT


def hard_hands(position: Position, seen: Cards, rules: HouseRules) -> dict[Hand, int]:
    """Those of the fewest cards that fit the position, and the number of ways to be dealt each."""
    left = dict(zip(RANKS, pack_without(seen, rules.packs).tolist(), strict=True))
    size = max(position.size, DEALT + (position.total == 21))  # two cards make no hard 21
    hands = {}
    for cards in combinations_with_replacement([CARDS[rank] for rank in RANKS], size):
        if sum([card.points for card in cards]) == position.total:
            hand = evaluate(cards, rules, position.splits, position.role)
            ways = prod([comb(left[card.rank], count) for card, count in Counter(cards).items()])
            if ways and hand.kind.ordinary and not hand.soft:
                hands[hand] = ways
    return hands
