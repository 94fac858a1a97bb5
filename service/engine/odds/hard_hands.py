"""The hands that someone may hold who tells only a total."""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

from service.engine.basics.cards import EVERY_RANK, Cards
from service.engine.odds.ranks import pack_without
from service.engine.rules.actions import Position
from service.engine.rules.hands import Hand, evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT


def hard_hands(position: Position, seen: Cards, rules: HouseRules) -> dict[Hand, int]:
    """The shortest hard hands that fit the position, each with its number of ways to be dealt."""
    left = dict(zip(EVERY_RANK, pack_without(seen, rules.packs).tolist(), strict=True))
    fewest = DEALT + 1 if position.total == 21 else DEALT  # two cards make no hard 21
    hands = {}
    for cards in combinations_with_replacement(EVERY_RANK, max(position.size, fewest)):
        if sum([card.points for card in cards]) == position.total:
            hand = evaluate(cards, rules, position.splits, position.role)
            ways = prod([comb(left[card], count) for card, count in Counter(cards).items()])
            if ways and hand.kind.ordinary and not hand.soft:
                hands[hand] = ways
    return hands
