"""Advice for a seat in a deal under way. Its cards come from the seat's own view, and no other."""

from service.engine.basics.cards import Cards
from service.engine.basics.rulings import Refusal
from service.engine.deal.chips import budget_of
from service.engine.deal.state import Deal
from service.engine.deal.view import SeenHand, View, view_of
from service.engine.odds.advice import Advice, advise
from service.engine.questions.opponents import Opponent
from service.engine.questions.situation import Situation
from service.engine.rules.banker import DEFAULT_STICKS_ON
from service.engine.rules.kinds import Kind
from service.engine.showdown.holdings import ReportedHand


def hint_for(deal: Deal, seat: int) -> Advice | None:
    """None unless the seat has a hand to play, and what it has seen leaves the odds known."""
    if deal.phase not in ("playing", "banker") or deal.turn.seat != seat:
        return None
    view = view_of(deal, seat, reveal=False)
    situation = _as_banker(view) if deal.phase == "banker" else _as_player(deal, view)
    try:
        return advise(situation._replace(banker_doubled=view.doubled), deal.rules)
    except Refusal:  # the pack is nearly out, or cards that were seen have come round again
        return None


def _as_player(deal: Deal, view: View) -> Situation:
    seat, budget = view.players[deal.turn.seat], budget_of(deal, deal.turn.seat)
    own = seat.hands[deal.turn.hand]
    return Situation(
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


def _as_banker(view: View) -> Situation:
    own = view.banker.hands[0]
    standing = [
        (each, len(seat.hands) - 1)
        for seat in view.players
        for each in seat.hands
        if not (each.surrendered or (each.hand and each.hand.kind is Kind.BUST))
    ]
    against = tuple(
        Opponent(ReportedHand(each.hand.cards) if each.hand else each.cards, each.staked, splits)
        for each, splits in standing
    )
    seen = _seen_beside([own, *[each for each, _ in standing]], view)
    return Situation(_known(own), role="banker", seen=seen, against=against)


def _seen_beside(counted: list[SeenHand], view: View) -> Cards:
    hands = [each for seat in view.seats for each in seat.hands]
    others = [each for each in hands if not any(each is one for one in counted)]
    burnt = [card for each in hands for card in each.burnt]
    return (*[card for each in others for card in _known(each)], *burnt)


def _known(hand: SeenHand) -> Cards:
    return tuple(card for card in hand.cards if card)
