"""Whether a move is legal, and what it does."""

from typing import Final, NamedTuple

from service.engine.actions import CHECKS, Permission
from service.engine.banker import ends_deal
from service.engine.deal import flow
from service.engine.deal.state import Deal, DealtHand, Owed, Place
from service.engine.house_rules import Amount
from service.engine.limits import broken_stake_limit
from service.engine.rulings import Ruling

_ACTIONS_IN: Final[dict[str, tuple[str, ...]]] = {
    "betting": ("bet",),
    "doubling": ("double", "decline"),
    "playing": tuple(CHECKS),
    "banker": tuple(CHECKS),
    "needs_card": (),
}
ACTIONS: Final = ("bet", *CHECKS, "double", "decline")


class Move(NamedTuple):
    action: str
    amount: Amount = 0  # of a bet or a buy
    by: int | None = None  # a seat; the one whose turn it is by default


def permission(deal: Deal, action: str) -> Permission:
    """For the hand that the deal waits on."""
    if action in _ACTIONS_IN["doubling"] and not deal.rules.banker_may_double:
        return Permission(Ruling("wrong_phase", "deal", "banker_may_double", "no_double"))
    if action not in _ACTIONS_IN[deal.phase]:
        return Permission(Ruling("wrong_phase", "deal", None, deal.phase))
    if action in CHECKS:
        return CHECKS[action](deal.position(deal.turn), deal.rules)
    if action == "bet":
        limits = deal.rules.min_stake, deal.rules.max_stake
        return Permission(Ruling("allowed", "deal", None, "bet", {"price": limits}), *limits)
    return Permission(Ruling("allowed", "deal", "banker_may_double", action))


def foul_in(deal: Deal, move: Move) -> Ruling | None:
    if deal.over:
        if ends_deal(deal.position(deal.bank).hand, deal.rules):
            return Ruling("deal_already_over", "deal", "banker_pontoon_ends_deal", "pontoon")
        return Ruling("deal_already_over", "deal")
    if move.by is not None and not _may_move(deal, move.by):
        names = {"name": deal.seats[move.by].who, "due": deal.seats[deal.waiting_on.seat].who}
        return Ruling("out_of_turn", "deal", facts=names)
    permitted = permission(deal, move.action)
    if not permitted.allowed:
        return permitted.ruling
    price = {"amount": move.amount, "price": (permitted.least, permitted.most)}
    if move.action == "bet" and (setting := broken_stake_limit(move.amount, deal.rules)):
        return Ruling("stake_outside_limits", "deal", setting, facts=price)
    if move.action == "buy" and not (permitted.least or 0) <= move.amount <= (permitted.most or 0):
        return Ruling("buy_outside_limits", "buy", "buy_limit", facts=price)
    return None


def _may_move(deal: Deal, seat: int) -> bool:
    yet_to_bet = seat != deal.bank.seat and deal.seats[seat].stake is None
    return seat == deal.waiting_on.seat or (deal.stage == "betting" and yet_to_bet)


def step(deal: Deal, move: Move) -> Deal:
    """Make a move in which `foul_in` found nothing."""
    return flow.run_on(_made(deal, move))


def _made(deal: Deal, move: Move) -> Deal:
    turn = deal.turn
    hand = deal.dealt(turn)
    match move.action:
        case "bet":
            seat = turn.seat if move.by is None else move.by
            return deal.with_seat(seat, deal.seats[seat]._replace(stake=move.amount))
        case "double" | "decline":
            return flow.deal_second_cards(deal._replace(doubled=move.action == "double"))
        case "buy":
            bought = deal.with_hands(turn, hand._replace(buys=(*hand.buys, move.amount)))
            return bought._replace(owed=(Owed(turn),))
        case "split":
            first, second = (DealtHand((card,), (True,)) for card in hand.cards)
            split = deal.with_hands(turn, first._replace(burnt=hand.burnt), second)
            return split._replace(owed=(Owed(turn), Owed(Place(turn.seat, turn.hand + 1))))
        case "burn":
            emptied = deal.with_hands(turn, DealtHand(burnt=hand.burnt + hand.cards))
            return emptied.with_cards_under(hand.cards)._replace(owed=(Owed(turn), Owed(turn)))
        case "twist":
            return flow.twist(deal)
        case "stick":
            return flow.stick(deal)
    raise ValueError(move)
