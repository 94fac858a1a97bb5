"""Whether a move is legal, and what it does."""

from typing import Final, NamedTuple

from service.engine.basics.amounts import Amount, Limits
from service.engine.basics.rulings import Ruling
from service.engine.checks.limits import broken_price_limit, broken_stake_limit
from service.engine.deal import flow
from service.engine.deal.chips import budget_of
from service.engine.deal.state import Deal, DealtHand, Event, HandIndex, Owed
from service.engine.rules.actions import CHECKS, Permission, check_stick
from service.engine.rules.banker import ends_deal, twists
from service.engine.rules.side_bets import SIDE_BETS
from service.engine.rules.side_bets.base import NO_SIDE_BETS, Bet, SideBets

_PLAYS: Final = tuple(action for action in CHECKS if action != "insure")
_ACTIONS_IN: Final[dict[str, tuple[str, ...]]] = {
    "betting": ("bet",),
    "doubling": ("double", "decline"),
    "insuring": ("insure", "decline"),
    "playing": _PLAYS,
    "banker": _PLAYS,
    "needs_card": (),
}
ACTIONS: Final = ("bet", *CHECKS, "double", "decline")
PRICED: Final = ("bet", "buy", "insure")  # the moves that say their amount


class Move(NamedTuple):
    action: str
    amount: Amount = 0  # of a priced move; a buy without one doubles the stake
    by: int | None = None  # a seat; the one whose turn it is by default
    side_bets: SideBets = NO_SIDE_BETS
    id: str | None = None  # the sender's own, by which a repeat is known


def permissions_of(deal: Deal, seat: int) -> dict[str, Permission]:
    """What that seat may do now, as far as the chips go."""
    if refusal := _may_not_move(deal, seat):
        return dict.fromkeys(ACTIONS, Permission(refusal))
    permitted = {action: _with_side_bets(deal, action) for action in ACTIONS}
    budget = budget_of(deal, seat)
    return {
        action: budget.cut_to_fit(action, it) if budget else it for action, it in permitted.items()
    }


def _with_side_bets(deal: Deal, action: str) -> Permission:
    permitted = _by_the_rules(deal, action)
    if not permitted.allowed:
        return permitted
    offers = {name: _side_bet_offer(deal, name, action) for name in SIDE_BETS}
    open_ = {name: offer for name, offer in offers.items() if isinstance(offer, Limits)}
    return permitted._replace(side_bets=open_)


def _side_bet_offer(deal: Deal, name: str, action: str) -> Limits | Ruling:
    if not deal.rules[name]:
        return Ruling(f"{name}_not_allowed", name, name)
    if deal.turn == deal.bank:
        return Ruling(f"{name}_not_allowed", name, None, "move")
    own = Bet(deal.dealt(deal.turn).side_bets.get(name, 0), deal.position(deal.turn).hand)
    return SIDE_BETS[name].offer(action, own, deal.bets(name), deal.opening_kitty, deal.rules)


def _by_the_rules(deal: Deal, action: str) -> Permission:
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
    if (
        action in _ACTIONS_IN["insuring"]
        and rules.insurance
        and deal.phase in ("playing", "banker")
    ):
        return Ruling("wrong_phase", "insure", None, "no_insurance")
    answers_insurance = action == "decline" and rules.insurance
    if action in _ACTIONS_IN["doubling"] and not (rules.banker_may_double or answers_insurance):
        return Ruling("wrong_phase", "deal", "banker_may_double", "no_double")
    return Ruling("wrong_phase", "deal", None, deal.phase)


def foul_in(deal: Deal, move: Move) -> Ruling | None:
    seat = mover(deal, move)
    if refusal := _may_not_move(deal, seat):
        return refusal
    permitted = _by_the_rules(deal, move.action)
    if not permitted.allowed:
        return permitted.ruling
    if permitted.price and (foul := _price_foul(deal, move, permitted.price)):
        return foul
    for name, amount in move.side_bets.items():
        if foul := _side_bet_foul(name, amount, _side_bet_offer(deal, name, move.action)):
            return foul
    added = _added(deal, move)
    budget = budget_of(deal, seat) if added or move.side_bets else None
    return budget.shortfall(move.action, added, move.side_bets) if budget else None


def mover(deal: Deal, move: Move) -> int:
    return deal.waiting_on.seat if move.by is None else move.by


def priced(deal: Deal, move: Move) -> Move:
    """With the amount that a double down leaves unsaid."""
    if move.action != "buy" or move.amount:
        return move
    return move._replace(amount=deal.seats[mover(deal, move)].stake or 0)


def _added(deal: Deal, move: Move) -> Amount:
    return deal.position(deal.turn).stake if move.action == "split" else move.amount


def _price_foul(deal: Deal, move: Move, price: Limits) -> Ruling | None:
    facts = {"amount": move.amount, "price": price}
    if move.action == "bet" and (setting := broken_stake_limit(move.amount, deal.rules)):
        return Ruling("stake_outside_limits", "deal", setting, facts=facts)
    if move.action == "buy" and (setting := broken_price_limit(move.amount, price, "buy_limit")):
        return Ruling("buy_outside_limits", "buy", setting, facts=facts)
    if move.action == "insure" and (setting := broken_price_limit(move.amount, price, "insurance")):
        return Ruling("insurance_outside_limits", "insure", setting, facts=facts)
    return None


def _side_bet_foul(name: str, amount: Amount, offer: Limits | Ruling) -> Ruling | None:
    if isinstance(offer, Ruling):
        return offer
    if setting := broken_price_limit(amount, offer, name):
        facts = {"amount": amount, "price": offer}
        return Ruling(f"{name}_outside_limits", name, setting, facts=facts)
    return None


def _may_not_move(deal: Deal, seat: int) -> Ruling | None:
    if deal.over:
        if ends_deal(deal.position(deal.bank).hand, deal.rules):
            return Ruling("deal_already_over", "deal", "banker_pontoon_ends_deal", "pontoon")
        return Ruling("deal_already_over", "deal")
    # Bets may come in any order, unless they compete for a kitty.
    yet_to_bet = seat != deal.bank.seat and deal.seats[seat].stake is None
    any_order = deal.stage == "betting" and not deal.rules.has_kitty
    if seat == deal.waiting_on.seat or (any_order and yet_to_bet):
        return None
    names = {"name": deal.seats[seat].who, "due": deal.seats[deal.waiting_on.seat].who}
    return Ruling("out_of_turn", "deal", facts=names)


def step(deal: Deal, move: Move) -> Deal:
    """Make a move in which `foul_in` found nothing. A banker without a choice then plays on."""
    deal = _make(deal, move)
    while deal.phase == "banker" and (deal.sticks_on or deal.rules.banker_play != "free"):
        deal = _make(deal, cautious_move(deal, deal.sticks_on or 0))
    return deal


def cautious_move(deal: Deal, sticks_on: int) -> Move:
    """A player sticks as soon as the rules allow, and a banker from that total."""
    position = deal.position(deal.turn)
    if position.role == "banker":
        return Move("twist" if twists(position.hand, deal.rules, sticks_on) else "stick")
    return Move("stick" if check_stick(position, deal.rules).allowed else "twist")


def _make(deal: Deal, move: Move) -> Deal:
    place = HandIndex(mover(deal, move)) if move.action == "bet" else deal.turn
    turned_up = deal.dealt(place).cards if move.action in ("split", "burn") else ()
    event = Event(move.action, place, turned_up, "all", _added(deal, move), move.side_bets)
    return flow.run_on(_effect(deal.noting(event), move, place))


def _effect(deal: Deal, move: Move, turn: HandIndex) -> Deal:
    hand, face_up = deal.dealt(turn), deal.rules.face_up
    if move.side_bets and move.action != "split":
        deal = deal.with_hands(turn, hand := hand.adding(move.side_bets))
    match move.action:
        case "bet":
            return deal.with_seat(turn.seat, deal.seats[turn.seat]._replace(stake=move.amount))
        case "insure" | "decline" if deal.stage == "insuring":
            taken = move.amount if move.action == "insure" else 0
            return deal.with_seat(turn.seat, deal.seats[turn.seat]._replace(insurance=taken))
        case "double" | "decline":
            return flow.deal_second_cards(deal._replace(doubled=move.action == "double"))
        case "buy":
            bought = deal.with_hands(turn, hand._replace(buys=(*hand.buys, move.amount)))
            return bought._replace(owed=(Owed(turn, face_up),))
        case "twist":
            twisted = deal.with_hands(turn, hand._replace(twisted=True))
            return twisted._replace(owed=(Owed(turn, face_up=True),))
        case "stick":
            return flow.stand(deal, turn)
        case "surrender":
            return deal.with_hands(turn, hand._replace(finished=True, surrendered=True))
        case "split":
            first = hand._replace(cards=hand.cards[:1], face_up=(True,))
            second = DealtHand(hand.cards[1:], (True,), side_bets=move.side_bets)
            owed = Owed(turn, face_up), Owed(HandIndex(turn.seat, turn.hand + 1), face_up)
            return deal.with_hands(turn, first, second)._replace(owed=owed)
        case "burn":
            emptied = hand._replace(cards=(), face_up=(), burnt=hand.burnt + hand.cards)
            burnt = deal.with_hands(turn, emptied).with_cards_under(hand.cards)
            return burnt._replace(owed=(Owed(turn, face_up),) * 2)
    raise ValueError(move)
