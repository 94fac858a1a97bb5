"""A deal under way. It is immutable: each move makes a new one."""

from typing import Literal, NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.basics.cards import Card, Cards
from service.engine.basics.people import Person, Role
from service.engine.rules.actions import Position, is_split_ace
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, Kind
from service.engine.rules.shoot import Shoot

# `second_card` is never seen from outside: while it lasts, the deal needs a card.
Stage = Literal[
    "betting", "doubling", "second_card", "insuring", "playing", "banker", "settled", "void"
]
SeenBy = Literal["all", "holder", "nobody"]


class DealtHand(NamedTuple):
    """A hand as it lies on the table."""

    cards: Cards = ()
    face_up: tuple[bool, ...] = ()
    buys: tuple[Amount, ...] = ()
    twisted: bool = False
    burnt: Cards = ()
    finished: bool = False
    shoot: Amount = 0
    surrendered: bool = False

    def shown(self) -> "DealtHand":
        return self._replace(face_up=(True,) * len(self.cards))


class Seat(NamedTuple):
    who: Person
    stake: Amount | None = None
    hands: tuple[DealtHand, ...] = (DealtHand(),)
    chips: Amount | None = None  # before the deal
    insurance: Amount | None = None  # 0 once it is declined


class HandIndex(NamedTuple):
    """The place of a hand at the table. A seat has several hands only after a split."""

    seat: int
    hand: int = 0


class CardDue(NamedTuple):
    """A card that is yet to be dealt to a hand."""

    place: HandIndex
    face_up: bool = False


class Event(NamedTuple):
    """Something that happened in the deal, with all its cards."""

    type: str
    place: HandIndex | None = None
    cards: Cards = ()
    seen_by: SeenBy = "all"
    amount: Amount = 0
    shoot: Amount = 0


class Deal(NamedTuple):
    """The whole table at one moment, hidden cards included."""

    rules: HouseRules
    seats: tuple[Seat, ...]  # the players from the banker's left, and the banker last
    pack: Cards  # from the top; where it is complete, the cards that went under are at its end
    complete: bool  # whether the record gave every card of the packs
    sticks_on: int | None  # set where the service plays a free banker
    stage: Stage = "betting"
    turn: HandIndex = HandIndex(0)
    cards_due: tuple[CardDue, ...] = ()
    doubled: bool = False
    number: int = 1
    opening_kitty: Amount = 0
    events: tuple[Event, ...] = ()

    @property
    def over(self) -> bool:
        return self.stage in ("settled", "void")

    @property
    def phase(self) -> str:
        return "needs_card" if self.cards_due and not self.over else self.stage

    @property
    def waiting_on(self) -> HandIndex:
        """The hand that must act, or that awaits a card."""
        return self.cards_due[0].place if self.cards_due else self.turn

    @property
    def bank(self) -> HandIndex:
        return HandIndex(len(self.seats) - 1)

    @property
    def players(self) -> tuple[Seat, ...]:
        return self.seats[:-1]

    @property
    def banker_shows(self) -> Card | None:
        """The banker's open card, where cards are dealt face up."""
        if not self.rules.face_up:
            return None
        cards = self.dealt(self.bank).cards
        return cards[0] if cards else None

    def has_looked(self, seat: int) -> bool:
        """Whether a seat may have seen its own cards. Only the banker ever has to wait."""
        if seat != self.bank.seat:
            return True
        if self.rules.face_up:
            return self.stage not in ("second_card", "insuring")
        if len(self.dealt(self.bank).cards) >= DEALT:
            return True
        return self.rules.banker_may_double and self.stage != "betting"

    def dealt(self, place: HandIndex) -> DealtHand:
        return self.seats[place.seat].hands[place.hand]

    def position(self, place: HandIndex) -> Position:
        """A hand with all that the rules need to judge its moves."""
        seat = self.seats[place.seat]
        dealt = seat.hands[place.hand]
        splits = len(seat.hands) - 1
        role: Role = "banker" if place.seat == len(self.seats) - 1 else "player"
        burnt = bool(dealt.burnt)
        return Position(
            evaluate(dealt.cards, self.rules, splits, role),
            seat.stake or 0,
            dealt.buys,
            dealt.twisted,
            splits,
            role,
            is_split_ace(dealt.cards, splits, burnt, self.rules),
            burnt,
            self.banker_shows,
        )

    def shoots(self) -> list[Shoot]:
        """The shoots that lie on the table, in seat order."""
        return [
            Shoot(self.dealt(place).shoot, self.position(place).hand)
            for place in self.players_places()
            if self.dealt(place).shoot
        ]

    def players_places(self) -> list[HandIndex]:
        """The place of every hand but the banker's, in seat order."""
        return [
            HandIndex(seat, hand)
            for seat, player in enumerate(self.players)
            for hand in range(len(player.hands))
        ]

    def standing(self) -> list[Position]:
        """The players' hands that are not bust, in seat order."""
        positions = map(self.position, self.players_places())
        return [each for each in positions if each.hand.kind is not Kind.BUST]

    def with_event(self, event: Event) -> "Deal":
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
