"""Which moves a seat may make in a deal under way, and what is wrong with one that it tries."""

from typing import Final

from service.engine.basics.amounts import Limits
from service.engine.basics.rulings import Ruling
from service.engine.checks.limits import broken_price_limit, broken_stake_limit
from service.engine.deal.chips import budget_of
from service.engine.deal.moves import ACTIONS, Move, amount_added, mover
from service.engine.deal.state import Deal
from service.engine.rules.actions import CHECKS, Permission
from service.engine.rules.banker import ends_deal
from service.engine.rules.shoot import Shoot, shoot_offer

_PLAYS: Final = tuple(action for action in CHECKS if action != "insure")
_ACTIONS_IN: Final[dict[str, tuple[str, ...]]] = {
    "betting": ("bet",),
    "doubling": ("double", "decline"),
    "insuring": ("insure", "decline"),
    "playing": _PLAYS,
    "banker": _PLAYS,
    "needs_card": (),
}


def permissions_of(deal: Deal, seat: int) -> dict[str, Permission]:
    """Rule on every action for a seat, by the turn, the house rules and the chips."""
    if refusal := _may_not_move(deal, seat):
        return dict.fromkeys(ACTIONS, Permission(refusal))
    budget = budget_of(deal, seat)
    permitted = {}
    for action in ACTIONS:
        permission = _by_the_rules(deal, action)
        if permission.allowed and isinstance(offer := _shoot_offer(deal, action), Limits):
            permission = permission._replace(shoot=offer)
        permitted[action] = budget.cut_to_fit(action, permission) if budget else permission
    return permitted


def legal_moves(deal: Deal, seat: int) -> dict[str, Permission]:
    """The actions that a seat may take now."""
    permitted = permissions_of(deal, seat)
    return {action: permission for action, permission in permitted.items() if permission.allowed}


def foul_in(deal: Deal, move: Move) -> Ruling | None:
    """Why a move may not be made now, or None if it may."""
    seat = mover(deal, move)
    if refusal := _may_not_move(deal, seat):
        return refusal
    permission = _by_the_rules(deal, move.action)
    if not permission.allowed:
        return permission.ruling
    if permission.price and (foul := _price_foul(deal, move, permission.price)):
        return foul
    if move.shoot and (foul := _shoot_foul(deal, move)):
        return foul
    added = amount_added(deal, move)
    if (added or move.shoot) and (budget := budget_of(deal, seat)):
        return budget.shortfall(move.action, added, move.shoot)
    return None


def _may_not_move(deal: Deal, seat: int) -> Ruling | None:
    """Why a seat may make no move at all just now."""
    if deal.over:
        if ends_deal(deal.position(deal.bank).hand, deal.rules):
            return Ruling("deal_already_over", "deal", "banker_pontoon_ends_deal", "pontoon")
        return Ruling("deal_already_over", "deal")
    # Bets may come in any order, unless they compete for a kitty.
    yet_to_bet = seat != deal.bank.seat and deal.seats[seat].stake is None
    any_order = deal.stage == "betting" and not deal.rules.shoot
    if seat == deal.waiting_on.seat or (any_order and yet_to_bet):
        return None
    names = {"name": deal.seats[seat].who, "due": deal.seats[deal.waiting_on.seat].who}
    return Ruling("out_of_turn", "deal", facts=names)


def _by_the_rules(deal: Deal, action: str) -> Permission:
    """Whether the house rules allow an action on this turn, whatever the chips are."""
    if action not in _ACTIONS_IN[deal.phase]:
        return Permission(_wrong_phase(deal, action))
    if action in CHECKS:
        return CHECKS[action](deal.position(deal.turn), deal.rules)
    if action == "bet":
        stakes = deal.rules.stakes
        return Permission(Ruling("allowed", "deal", None, "bet", {"price": stakes}), stakes)
    if deal.phase == "insuring":
        return Permission(Ruling("allowed", "insure", "insurance", "decline_insurance"))
    everything = action == "double" and deal.rules.double_covers == "everything"
    case = "double_everything" if everything else action
    return Permission(Ruling("allowed", "deal", "banker_may_double", case))


def _wrong_phase(deal: Deal, action: str) -> Ruling:
    rules = deal.rules
    if action == "insure" and not rules.insurance:
        return Ruling("not_at_this_table", action, "insurance", action)
    too_late_to_insure = rules.insurance and deal.phase in ("playing", "banker")
    if action in _ACTIONS_IN["insuring"] and too_late_to_insure:
        return Ruling("wrong_phase", "insure", None, "no_insurance")
    answers_insurance = action == "decline" and rules.insurance
    if action in _ACTIONS_IN["doubling"] and not (rules.banker_may_double or answers_insurance):
        return Ruling("wrong_phase", "deal", "banker_may_double", "no_double")
    return Ruling("wrong_phase", "deal", None, deal.phase)


def _price_foul(deal: Deal, move: Move, price: Limits) -> Ruling | None:
    facts = {"amount": move.amount, "price": price}
    if move.action == "bet" and (setting := broken_stake_limit(move.amount, deal.rules)):
        return Ruling("stake_outside_limits", "deal", setting, facts=facts)
    if move.action == "buy" and (setting := broken_price_limit(move.amount, price, "buy_limit")):
        return Ruling("buy_outside_limits", "buy", setting, facts=facts)
    if move.action == "split" and move.amount not in (0, price.least):
        return Ruling("stake_outside_limits", "split", None, "split", facts)
    if move.action == "insure" and (setting := broken_price_limit(move.amount, price, "insurance")):
        return Ruling("insurance_outside_limits", "insure", setting, facts=facts)
    return None


def _shoot_offer(deal: Deal, action: str) -> Limits | Ruling:
    """What may be shot with an action on this turn, or why nothing may."""
    if not deal.rules.shoot:
        return Ruling("shoot_not_allowed", "shoot", "shoot")
    if deal.turn == deal.bank:
        return Ruling("shoot_not_allowed", "shoot", case="move")
    own = Shoot(deal.dealt(deal.turn).shoot, deal.position(deal.turn).hand)
    return shoot_offer(action, own, deal.shoots(), deal.opening_kitty, deal.rules)


def _shoot_foul(deal: Deal, move: Move) -> Ruling | None:
    offer = _shoot_offer(deal, move.action)
    if isinstance(offer, Ruling):
        return offer
    if setting := broken_price_limit(move.shoot, offer, "shoot"):
        facts = {"amount": move.shoot, "price": offer}
        return Ruling("shoot_outside_limits", "shoot", setting, facts=facts)
    return None
