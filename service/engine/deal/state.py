"""A deal under way. It is immutable: each move makes a new one."""

from collections import Counter
from typing import Literal, NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.basics.cards import Card, Cards
from service.engine.basics.people import Person, Role
from service.engine.rules.actions import Position, is_split_ace
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, Kind
from service.engine.rules.side_bets.base import NO_SIDE_BETS, Bet, SideBets

# `second_card` is never seen from outside: while it lasts, the deal needs a card.
Stage = Literal[
    "betting", "doubling", "second_card", "insuring", "playing", "banker", "settled", "void"
]
SeenBy = Literal["all", "holder", "nobody"]


class DealtHand(NamedTuple):
    cards: Cards = ()
    face_up: tuple[bool, ...] = ()
    buys: tuple[Amount, ...] = ()
    twisted: bool = False
    burnt: Cards = ()
    finished: bool = False
    side_bets: SideBets = NO_SIDE_BETS
    surrendered: bool = False

    def shown(self) -> "DealtHand":
        return self._replace(face_up=(True,) * len(self.cards))

    def adding(self, side_bets: SideBets) -> "DealtHand":
        return self._replace(side_bets=Counter(self.side_bets) + Counter(side_bets))


class Seat(NamedTuple):
    who: Person
    stake: Amount | None = None
    hands: tuple[DealtHand, ...] = (DealtHand(),)
    chips: Amount | None = None  # before the deal
    insurance: Amount | None = None  # 0 once it is declined


class HandIndex(NamedTuple):
    seat: int
    hand: int = 0


class Owed(NamedTuple):
    """A card that is due to a hand."""

    place: HandIndex
    face_up: bool = False


class Event(NamedTuple):
    """Something that happened. The step function notes each as it goes."""

    type: str
    place: HandIndex | None = None
    cards: Cards = ()
    seen_by: SeenBy = "all"
    amount: Amount = 0
    side_bets: SideBets = NO_SIDE_BETS


class Deal(NamedTuple):
    rules: HouseRules
    seats: tuple[Seat, ...]  # the players from the banker's left, and the banker last
    pack: Cards  # from the top; where it is complete, the cards that went under are at its end
    complete: bool
    sticks_on: int | None  # set where the service plays a free banker
    stage: Stage = "betting"
    turn: HandIndex = HandIndex(0)
    owed: tuple[Owed, ...] = ()
    doubled: bool = False
    number: int = 1
    opening_kitty: Amount = 0
    events: tuple[Event, ...] = ()

    @property
    def over(self) -> bool:
        return self.stage in ("settled", "void")

    @property
    def phase(self) -> str:
        return "needs_card" if self.owed and not self.over else self.stage

    @property
    def waiting_on(self) -> HandIndex:
        """The hand that must act, or that awaits a card."""
        return self.owed[0].place if self.owed else self.turn

    @property
    def bank(self) -> HandIndex:
        return HandIndex(len(self.seats) - 1)

    @property
    def players(self) -> tuple[Seat, ...]:
        return self.seats[:-1]

    @property
    def banker_shows(self) -> Card | None:
        return next(iter(self.dealt(self.bank).cards), None) if self.rules.face_up else None

    def has_looked(self, seat: int) -> bool:
        """The banker waits for the second card and any insurance, or until it is time to double."""
        if seat == self.bank.seat and self.rules.face_up:
            return self.stage not in ("second_card", "insuring")
        if seat != self.bank.seat or len(self.dealt(self.bank).cards) >= DEALT:
            return True
        return self.rules.banker_may_double and self.stage != "betting"

    def dealt(self, place: HandIndex) -> DealtHand:
        return self.seats[place.seat].hands[place.hand]

    def position(self, place: HandIndex) -> Position:
        seat = self.seats[place.seat]
        dealt, splits = seat.hands[place.hand], len(seat.hands) - 1
        role: Role = "banker" if place.seat == len(self.seats) - 1 else "player"
        hand = evaluate(dealt.cards, self.rules, splits, role)
        burnt = bool(dealt.burnt)
        split_ace = is_split_ace(dealt.cards, splits, burnt, self.rules)
        rest = splits, role, split_ace, burnt, self.banker_shows
        return Position(hand, seat.stake or 0, dealt.buys, dealt.twisted, *rest)

    def bets(self, name: str) -> list[Bet]:
        """The side bets of that name, in seat order."""
        return [
            Bet(amount, self.position(place).hand)
            for place in self.places()
            if (amount := self.dealt(place).side_bets.get(name))
        ]

    def places(self) -> list[HandIndex]:
        """Of every hand, in seat order and ending with the banker's."""
        seats = enumerate(self.seats)
        return [HandIndex(index, each) for index, seat in seats for each in range(len(seat.hands))]

    def standing(self) -> list[Position]:
        """The players' hands that are not bust, in seat order."""
        positions = map(self.position, self.places()[:-1])
        return [each for each in positions if each.hand.kind is not Kind.BUST]

    def noting(self, event: Event) -> "Deal":
        return self._replace(events=(*self.events, event))

    def with_seat(self, index: int, seat: Seat) -> "Deal":
        return self._replace(seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_hands(self, place: HandIndex, *hands: DealtHand) -> "Deal":
        """Put one hand, or the two of a split, where one was."""
        seat = self.seats[place.seat]
        held = (*seat.hands[: place.hand], *hands, *seat.hands[place.hand + 1 :])
        return self.with_seat(place.seat, seat._replace(hands=held))

    def with_cards_under(self, cards: Cards) -> "Deal":
        return self._replace(pack=self.pack + cards) if self.complete else self
