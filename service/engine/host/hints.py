"""Advice for a seat in a deal under way. Its cards come from the seat's own view, and no other."""

from typing import Final

from service.engine.basics.amounts import Amount
from service.engine.basics.cards import Cards
from service.engine.basics.rulings import Refusal
from service.engine.deal.chips import budget_of
from service.engine.deal.legality import permissions_of
from service.engine.deal.state import Deal
from service.engine.deal.view import SeenHand, View, view_of
from service.engine.odds.advice import Advice, advise
from service.engine.odds.insurance import insurance_options
from service.engine.questions.opponents import Opponent
from service.engine.questions.position import ReportedPosition
from service.engine.rules.banker import DEFAULT_STICKS_ON
from service.engine.rules.kinds import Kind
from service.engine.showdown.holdings import ReportedHand

PHASES_WITH_HINTS: Final = ("insuring", "playing", "banker")


def hint_for(deal: Deal, seat: int, most: Amount | None = None) -> Advice | None:
    """Advice for a seat, or None if it has no hand to play or its odds cannot be known.

    With `most`, the highest price that is weighed for a buy or for insurance is that amount.
    """
    if deal.phase not in PHASES_WITH_HINTS or deal.turn.seat != seat:
        return None
    view = view_of(deal, seat, reveal=False)
    told = _as_banker(view) if deal.phase == "banker" else _as_player(deal, view)
    if deal.phase == "insuring":
        return _on_insurance(deal, told, most)
    if most:
        told = told._replace(budget=most)
    try:
        return advise(told._replace(banker_doubled=view.doubled), deal.rules)
    except Refusal:  # the pack is nearly out, or cards that were seen have come round again
        return None


def _on_insurance(deal: Deal, told: ReportedPosition, most: Amount | None) -> Advice:
    price = permissions_of(deal, deal.turn.seat)["insure"].price
    amount = (most or price.most) if price else None
    position = deal.position(deal.turn)
    options = insurance_options(amount, told.shown, (*position.hand.cards, *told.seen), deal.rules)
    return Advice(told, position, deal.rules, [], options)


def _as_player(deal: Deal, view: View) -> ReportedPosition:
    seat = view.players[deal.turn.seat]
    budget = budget_of(deal, deal.turn.seat)
    own = seat.hands[deal.turn.hand]
    return ReportedPosition(
        _known(own),
        seat.stake,
        own.buys,
        own.twisted,
        splits=len(seat.hands) - 1,
        seen=_seen_beside([own, *view.banker.hands], view),
        banker_sticks_on=deal.sticks_on or DEFAULT_STICKS_ON,
        budget=budget.for_stakes if budget else None,
        banker_shows=deal.banker_shows,
        burnt=bool(own.burnt),
    )


def _as_banker(view: View) -> ReportedPosition:
    own = view.banker.hands[0]
    counted = [own]
    against = []
    for player in view.players:
        splits = len(player.hands) - 1
        for seen in player.hands:
            if seen.surrendered or (seen.hand and seen.hand.kind is Kind.BUST):
                continue
            hand = ReportedHand(seen.hand.cards) if seen.hand else seen.cards
            against.append(Opponent(hand, seen.staked, splits))
            counted.append(seen)
    other_cards = _seen_beside(counted, view)
    return ReportedPosition(_known(own), role="banker", seen=other_cards, against=tuple(against))


def _seen_beside(counted: list[SeenHand], view: View) -> Cards:
    """The cards that the viewer has seen, apart from those in the hands that are `counted`."""
    hands = [hand for seat in view.seats for hand in seat.hands]
    # Two hands may look alike, so they are told apart by identity.
    others = [hand for hand in hands if not any(hand is each for each in counted)]
    held = [card for hand in others for card in _known(hand)]
    burnt = [card for hand in hands for card in hand.burnt]
    return (*held, *burnt)


def _known(hand: SeenHand) -> Cards:
    return tuple(card for card in hand.cards if card)
