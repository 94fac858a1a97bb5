"""A deal as one seat, or an onlooker, may see it. Nothing hidden is carried in a `View`."""

from typing import NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.basics.cards import Card, Cards
from service.engine.basics.people import Person
from service.engine.deal.legality import permissions_of
from service.engine.deal.outcome import gathered_pack, settlement_of
from service.engine.deal.state import Deal, HandIndex
from service.engine.money.settlement import Settlement
from service.engine.rules.actions import Permission
from service.engine.rules.hands import Hand
from service.engine.rules.kinds import Kind


class SeenHand(NamedTuple):
    cards: tuple[Card | None, ...]
    hand: Hand | None  # only when every card is seen
    face_up: tuple[bool, ...]
    buys: tuple[Amount, ...]
    twisted: bool
    burnt: Cards
    staked: Amount
    finished: bool
    shoot: Amount
    surrendered: bool


class SeenSeat(NamedTuple):
    who: Person
    stake: Amount | None
    hands: list[SeenHand]
    chips: Amount | None
    insurance: Amount | None


class Turn(NamedTuple):
    who: Person
    hand_index: int
    permissions: dict[str, Permission] | None  # None where they would give a hidden hand away


class View(NamedTuple):
    phase: str
    turn: Turn | None
    banker: SeenSeat
    players: list[SeenSeat]
    doubled: bool
    kitty: Amount | None
    settlement: Settlement | None
    next_pack: Cards | None

    @property
    def seats(self) -> list[SeenSeat]:
        return [*self.players, self.banker]


def view_of(deal: Deal, viewer: int | None, reveal: bool) -> View:
    """The table as a seat sees it, or an onlooker if `viewer` is None. `reveal` hides nothing."""
    settlement = settlement_of(deal) if deal.stage == "settled" else None
    seats = []
    for index, (seat, chips) in enumerate(zip(deal.seats, _chips(deal, settlement), strict=True)):
        looks = reveal or (index == viewer and deal.has_looked(index))
        hands = [_seen(deal, HandIndex(index, each), looks) for each in range(len(seat.hands))]
        seats.append(SeenSeat(seat.who, seat.stake, hands, chips, seat.insurance or None))
    pack_carries_on = settlement and deal.complete and not settlement.next_deal.shuffle_due
    return View(
        phase=deal.phase,
        turn=None if deal.over else _turn(deal, seats),
        banker=seats[-1],
        players=seats[:-1],
        doubled=deal.doubled,
        kitty=_kitty(deal, settlement) if deal.rules.shoot else None,
        settlement=settlement,
        next_pack=gathered_pack(deal) if reveal and pack_carries_on else None,
    )


def _kitty(deal: Deal, settlement: Settlement | None) -> Amount:
    if settlement and settlement.kitty:
        return settlement.kitty.after
    if deal.stage == "void":  # no money moves
        return deal.opening_kitty
    lost = [shoot.amount for shoot in deal.shoots() if shoot.hand.kind is Kind.BUST]
    return deal.opening_kitty + sum(lost)


def _chips(deal: Deal, settlement: Settlement | None) -> list[Amount | None]:
    if not settlement:
        return [seat.chips for seat in deal.seats]
    nets = [*[player.net for player in settlement.players], settlement.banker_net]
    return [
        None if seat.chips is None else seat.chips + net
        for seat, net in zip(deal.seats, nets, strict=True)
    ]


def _seen(deal: Deal, place: HandIndex, looks: bool) -> SeenHand:
    dealt = deal.dealt(place)
    position = deal.position(place)
    cards = tuple(
        card if looks or face_up else None
        for card, face_up in zip(dealt.cards, dealt.face_up, strict=True)
    )
    return SeenHand(
        cards=cards,
        hand=position.hand if cards and None not in cards else None,
        face_up=dealt.face_up,
        buys=dealt.buys,
        twisted=dealt.twisted,
        burnt=dealt.burnt,
        staked=position.staked,
        finished=dealt.finished,
        shoot=dealt.shoot,
        surrendered=dealt.surrendered,
    )


def _turn(deal: Deal, seats: list[SeenSeat]) -> Turn:
    place = deal.waiting_on
    seat = seats[place.seat]
    if None in seat.hands[place.hand].cards:
        return Turn(seat.who, place.hand, None)
    return Turn(seat.who, place.hand, permissions_of(deal, place.seat))
