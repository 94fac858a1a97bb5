"""Whether a move is legal, and what it does."""

from typing import Final, NamedTuple

from service.engine.actions import CHECKS, DRAWS, Permission
from service.engine.amounts import Amount, Limits
from service.engine.banker import ends_deal
from service.engine.deal import flow
from service.engine.deal.chips import purse_of
from service.engine.deal.state import Deal, DealtHand, Event, Owed, Place
from service.engine.limits import broken_price_limit, broken_stake_limit
from service.engine.rulings import Ruling
from service.engine.shoots import room_taken, shoot_range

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
    shoot: Amount = 0
    id: str | None = None  # the sender's own, by which a repeat is known


def permissions_of(deal: Deal, seat: int) -> dict[str, Permission]:
    """What that seat may do now, as far as the chips go."""
    if refusal := _may_not_move(deal, seat):
        return dict.fromkeys(ACTIONS, Permission(refusal))
    permitted = {action: _with_shoot(deal, action) for action in ACTIONS}
    purse = purse_of(deal, seat)
    return (
        {action: purse.cut_to_fit(each) for action, each in permitted.items()}
        if purse
        else permitted
    )


def _with_shoot(deal: Deal, action: str) -> Permission:
    permitted = _by_the_rules(deal, action)
    if not (deal.rules.shoot and permitted.allowed and _may_carry_a_shoot(deal, action)):
        return permitted
    room = deal.opening_kitty - sum([room_taken(*each) for each in deal.shoots()])
    earlier = 0 if action == "split" else deal.dealt(deal.turn).shoot
    return permitted._replace(shoot=shoot_range(room, earlier, deal.rules))


def _may_carry_a_shoot(deal: Deal, action: str) -> bool:
    fourth_card = deal.stage == "playing" and len(deal.dealt(deal.turn).cards) == 3
    return action in ("bet", "split") or (action in DRAWS and fourth_card)


def _by_the_rules(deal: Deal, action: str) -> Permission:
    if action in _ACTIONS_IN["doubling"] and not deal.rules.banker_may_double:
        return Permission(Ruling("wrong_phase", "deal", "banker_may_double", "no_double"))
    if action not in _ACTIONS_IN[deal.phase]:
        return Permission(Ruling("wrong_phase", "deal", None, deal.phase))
    if action in CHECKS:
        return CHECKS[action](deal.position(deal.turn), deal.rules)
    if action == "bet":
        stakes = deal.rules.stakes
        return Permission(Ruling("allowed", "deal", None, "bet", {"price": stakes}), stakes)
    everything = action == "double" and deal.rules.double_covers == "everything"
    case = "double_everything" if everything else action
    return Permission(Ruling("allowed", "deal", "banker_may_double", case))


def foul_in(deal: Deal, move: Move) -> Ruling | None:
    seat = mover(deal, move)
    if refusal := _may_not_move(deal, seat):
        return refusal
    permitted = _with_shoot(deal, move.action)
    if not permitted.allowed:
        return permitted.ruling
    if permitted.price and (foul := _price_foul(deal, move, permitted.price)):
        return foul
    if move.shoot and (foul := _shoot_foul(deal, move, permitted.shoot)):
        return foul
    added = _added(deal, move)
    purse = purse_of(deal, seat) if added or move.shoot else None
    return purse.shortfall(added, move.shoot) if purse else None


def mover(deal: Deal, move: Move) -> int:
    return deal.waiting_on.seat if move.by is None else move.by


def _added(deal: Deal, move: Move) -> Amount:
    return deal.position(deal.turn).stake if move.action == "split" else move.amount


def _price_foul(deal: Deal, move: Move, price: Limits) -> Ruling | None:
    facts = {"amount": move.amount, "price": price}
    if move.action == "bet" and (setting := broken_stake_limit(move.amount, deal.rules)):
        return Ruling("stake_outside_limits", "deal", setting, facts=facts)
    if move.action == "buy" and (setting := broken_price_limit(move.amount, price, "buy_limit")):
        return Ruling("buy_outside_limits", "buy", setting, facts=facts)
    return None


def _shoot_foul(deal: Deal, move: Move, limits: Limits | None) -> Ruling | None:
    if not deal.rules.shoot:
        return Ruling("shoot_not_allowed", "shoot", "shoot")
    if not _may_carry_a_shoot(deal, move.action):
        return Ruling("shoot_not_allowed", "shoot", None, "move")
    if not limits:
        return Ruling("shoot_outside_limits", "shoot", "shoot", "no_room")
    if setting := broken_price_limit(move.shoot, limits, "shoot"):
        facts = {"amount": move.shoot, "price": limits}
        return Ruling("shoot_outside_limits", "shoot", setting, facts=facts)
    return None


def _may_not_move(deal: Deal, seat: int) -> Ruling | None:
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


def step(deal: Deal, move: Move) -> Deal:
    """Make a move in which `foul_in` found nothing."""
    place = Place(mover(deal, move)) if move.action == "bet" else deal.turn
    turned_up = deal.dealt(place).cards if move.action in ("split", "burn") else ()
    event = Event(move.action, place, turned_up, amount=_added(deal, move), shoot=move.shoot)
    return flow.run_on(_made(deal.noting(event), move, place))


def _made(deal: Deal, move: Move, turn: Place) -> Deal:
    hand = deal.dealt(turn)
    match move.action:
        case "bet":
            staked = deal.with_seat(turn.seat, deal.seats[turn.seat]._replace(stake=move.amount))
            return _shot(staked, turn, move.shoot)
        case "double" | "decline":
            return flow.deal_second_cards(deal._replace(doubled=move.action == "double"))
        case "buy":
            bought = deal.with_hands(turn, hand._replace(buys=(*hand.buys, move.amount)))
            return _shot(bought, turn, move.shoot)._replace(owed=(Owed(turn),))
        case "split":
            first, second = (DealtHand((card,), (True,)) for card in hand.cards)
            split = deal.with_hands(
                turn,
                first._replace(burnt=hand.burnt, shoot=hand.shoot),
                second._replace(shoot=move.shoot),
            )
            return split._replace(owed=(Owed(turn), Owed(Place(turn.seat, turn.hand + 1))))
        case "burn":
            emptied = deal.with_hands(
                turn, DealtHand(burnt=hand.burnt + hand.cards, shoot=hand.shoot)
            )
            return emptied.with_cards_under(hand.cards)._replace(owed=(Owed(turn), Owed(turn)))
        case "twist":
            return flow.twist(_shot(deal, turn, move.shoot))
        case "stick":
            return flow.stick(deal)
    raise ValueError(move)


def _shot(deal: Deal, place: Place, shoot: Amount) -> Deal:
    hand = deal.dealt(place)
    return deal.with_hands(place, hand._replace(shoot=hand.shoot + shoot)) if shoot else deal
