"""Whether the packs hold the cards for hands that are reported without them.

Each hand is taken to need the least that it can, so a deal that was really dealt is never short.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from typing import Final

from service.engine.basics.cards import CARDS, PACK_SIZE, RANKS, SUITS, full_packs
from service.engine.rules.hands import Hand
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, TRICK_CARDS, Kind
from service.engine.showdown.holdings import Holding

_POINTS_A_PACK: Final = sum(card.points for card in full_packs(1))


def on_the_table(
    holdings: Sequence[Holding], rules: HouseRules
) -> tuple[Sequence[Holding], list[Holding]]:
    """The hands that lay on the table together, and the bust ones that may have been redealt."""
    if not rules.offers("burn") and not _may_have_used_the_packs(holdings, rules.packs):
        return holdings, []
    together: list[Holding] = []
    bust: list[Holding] = []
    for each in holdings:
        if each.role == "player" and each.hand.kind is Kind.BUST:
            bust.append(each)
        else:
            together.append(each)
    return together, bust


def _may_have_used_the_packs(holdings: Sequence[Holding], packs: int) -> bool:
    hands = [each.hand for each in holdings]
    if sum([DEALT + hand.most_drawn for hand in hands]) <= PACK_SIZE * packs:
        return False
    points = [hand.low_total or (30 if hand.kind is Kind.BUST else 21) for hand in hands]
    listed = sum([len(hand.cards) for hand in hands])
    return listed > PACK_SIZE * packs or sum(points) > _POINTS_A_PACK * packs


def ranks_left(holdings: Sequence[Holding], rules: HouseRules) -> Counter[str]:
    left = Counter(dict.fromkeys(RANKS, len(SUITS) * rules.packs))
    left.subtract([card.rank for each in holdings for card in each.hand.cards])
    return left


def _beside_an_ace(rules: HouseRules) -> tuple[str, ...]:
    """The ranks that make a Pontoon."""
    return ("10", "J", "Q", "K") if rules.ace_ten_is_pontoon else ("J", "Q", "K")


def first_short(together: Sequence[Holding], rules: HouseRules) -> Holding | None:
    """The first hand for which the hands before it, and all that are shown, leave no cards."""
    without_cards = [each for each in together if not each.hand.cards]
    if not without_cards:
        return None
    hands = [each.hand for each in without_cards]
    left = ranks_left(together, rules)
    if not _short(hands, left, rules):
        return None
    counts = range(1, len(hands) + 1)
    first = bisect_left(counts, True, key=lambda count: _short(hands[:count], left, rules))
    return without_cards[first]


def _short(hands: Sequence[Hand], left: Counter[str], rules: HouseRules) -> bool:
    """Whether the cards that are left are too few, or too high, to make these hands."""
    pontoons = sum([hand.ace_and_ten for hand in hands])
    tricks = sum([hand.kind is Kind.FIVE_CARD_TRICK for hand in hands])
    if DEALT * (len(hands) - tricks) + TRICK_CARDS * tricks > left.total():
        return True
    if pontoons > min(left["A"], sum([left[rank] for rank in _beside_an_ace(rules)])):
        return True
    if not tricks:
        return False
    lowest_first = [CARDS[rank].points for rank in left.elements()]
    free = lowest_first[pontoons:]  # each Pontoon has taken an ace
    return sum(free[: TRICK_CARDS * tricks]) > 21 * tricks
