"""Whether some play makes one reported hand.

The hand is played forwards from its first card, and the checks of `rules/actions.py` judge every
move. A hand that is told by its total or its kind is played with any cards that fit.
"""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from operator import attrgetter
from typing import Final, NamedTuple

from service.engine.basics.amounts import ONE
from service.engine.basics.cards import CARDS, EVERY_RANK, Card, Cards
from service.engine.basics.people import Role
from service.engine.checks.limits import most_buys
from service.engine.rules.actions import (
    Position,
    check_buy,
    check_stick,
    check_twist,
    hand_over,
    is_split_ace,
)
from service.engine.rules.hands import Claim, Hand, evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, Kind
from service.engine.showdown.holdings import Holding

_BY_POINTS: Final = attrgetter("points")


class Start(NamedTuple):
    """What is known of how a hand began."""

    first: Card | None = None  # without its suit: the card of a split pair, or the open card
    burnt: bool = False


ANY_TWO_CARDS: Final = Start()


class Explained(IntEnum):
    """How much of a reported hand some play accounts for. Each step includes those before it."""

    NOTHING = 0
    FIRST_CARD = 1  # the hand has the card that it must have begun with
    DRAWS = 2  # legal twists and buys bring its other cards
    ENDING = 3  # and it may stand as it is


def explained(
    holding: Holding, rules: HouseRules, start: Start = ANY_TWO_CARDS, buys_told: bool = True
) -> Explained:
    """How far the best of all plays gets. Unless `buys_told`, any card may have been bought."""
    claim = holding.reported.claim
    if cards := holding.hand.cards:
        claim = tuple(sorted([CARDS[card.rank] for card in cards], key=_BY_POINTS))
    buys = len(holding.reported.buys) if buys_told else None
    return _explained(claim, buys, holding.splits, holding.role, start, rules)


def may_be_two_cards(holding: Holding, rules: HouseRules) -> bool:
    """Whether the hand may have drawn nothing."""
    if holding.hand.cards or holding.hand.kind is Kind.UNSEEN:
        return holding.hand.most_drawn == 0
    search = _Search(holding.hand, holding.splits, holding.role, ANY_TWO_CARDS, rules)
    return search.last_position(buys=0, most_drawn=0) is not None


def position_of(cards: Cards, start: Start, splits: int, role: Role, rules: HouseRules) -> Position:
    """A hand with these cards, in the order in which they came, and with no buy or twist noted."""
    hand = evaluate(cards, rules, splits, role)
    split_ace = bool(start.first) and is_split_ace(cards, splits, start.burnt, rules)
    return Position(hand, ONE, splits=splits, role=role, split_ace=split_ace, burnt=start.burnt)


@lru_cache(maxsize=4096)  # most hands of an evening have come up before
def _explained(
    claim: Claim, buys: int | None, splits: int, role: Role, start: Start, rules: HouseRules
) -> Explained:
    told = evaluate(claim, rules, splits, role)
    if told.kind is Kind.UNSEEN or 0 < len(told.cards) < DEALT:  # there is no move to judge
        return Explained.ENDING
    if told.cards and start.first and start.first not in told.cards:
        return Explained.NOTHING

    search = _Search(told, splits, role, start, rules)
    most = min(told.most_drawn, most_buys(splits, rules).most)  # any more are refused as a limit
    drawn = False
    for count in range(most + 1) if buys is None else [min(buys, most)]:
        if position := search.last_position(count, told.most_drawn):
            drawn = True
            as_told = position._replace(hand=told)  # a total is paid as a hard one
            if hand_over(as_told, rules) or check_stick(as_told, rules).allowed:
                return Explained.ENDING
    if drawn:
        return Explained.DRAWS
    has_first_card = told.cards or search.last_position(0, told.most_drawn)
    return Explained.FIRST_CARD if has_first_card else Explained.NOTHING


class _Search(NamedTuple):
    """A search, depth first, for the cards and moves that end in the hand that was `told`."""

    told: Hand
    splits: int
    role: Role
    start: Start
    rules: HouseRules

    def last_position(self, buys: int, most_drawn: int) -> Position | None:
        """The position at the end of one such play with exactly so many buys, if there is one."""
        tried = set()

        def play_on(cards: Cards, left: Cards, bought: int, twisted: bool) -> Position | None:
            moves = [(bought, twisted)]  # the first two cards come without a move
            if len(cards) >= DEALT:
                position = position_of(cards, self.start, self.splits, self.role, self.rules)
                position = position._replace(buys=(ONE,) * bought, twisted=twisted)
                hand = position.hand
                if bought == buys and not left and self._is_the_hand(hand):
                    return position
                # Hands that agree in these have the same moves, whatever their cards are.
                state = (left, hand.kind, hand.low_total, hand.soft, len(cards), bought, twisted)
                if state in tried or len(cards) == DEALT + most_drawn:
                    return None
                tried.add(state)
                moves = []
                if bought < buys and check_buy(position, self.rules).allowed:
                    moves.append((bought + 1, twisted))
                if check_twist(position, self.rules).allowed:
                    moves.append((bought, True))
            for move in moves:
                for card, rest in self._next_cards(cards, left):
                    if found := play_on((*cards, card), rest, *move):
                        return found
            return None

        return play_on((), self.told.cards, 0, False)

    def _is_the_hand(self, hand: Hand) -> bool:
        told = self.told
        same_total = told.total in (None, hand.total)
        return hand.kind is told.kind and same_total and told.demoted_by in (None, hand.demoted_by)

    def _next_cards(self, held: Cards, left: Cards) -> Iterator[tuple[Card, Cards]]:
        """Each card that may come next, with the reported cards that are then left."""
        for card in self._choice_of_cards(held, left):
            if card in left:
                place = left.index(card)
                yield card, left[:place] + left[place + 1 :]
            else:
                yield card, left

    def _choice_of_cards(self, held: Cards, left: Cards) -> Cards:
        if self.start.first and not held:
            return (self.start.first,)
        if self.told.cards:
            return tuple(dict.fromkeys(left))
        if self.told.kind is Kind.FIVE_CARD_TRICK:  # low cards find one soonest
            return EVERY_RANK
        if self.told.total is None:
            return EVERY_RANK[::-1]
        room = self.told.total - sum([card.points for card in held])
        return tuple(card for card in reversed(EVERY_RANK) if card.points <= room)
