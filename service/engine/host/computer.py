"""The moves of the seats that the computer plays."""

from typing import Final, NamedTuple

from service.engine.banker import DEFAULT_STICKS_ON, twists
from service.engine.deal.moves import Move, permissions_of, step
from service.engine.deal.record import Record, Sitter
from service.engine.deal.state import Deal
from service.engine.host.hints import hint_for

# In one request, of those that may need advice. A table of eight needs far fewer.
MOST_DECISIONS: Final = 80

_DOUBLES_ON: Final = (1, 10)  # the points of the banker's first card


class PlayedOn(NamedTuple):
    deal: Deal
    record: Record
    more: bool  # whether the computer is still to move


def play_on(deal: Deal, record: Record) -> PlayedOn:
    sitters, moves, decisions = record.sitters, [*record.moves], 0
    while due := not (deal.over or deal.owed) and bool(sitters[deal.turn.seat].computer):
        sitter = sitters[deal.turn.seat]
        decisions += sitter.computer == "best" and deal.stage != "betting"
        if decisions > MOST_DECISIONS:
            break
        moves.append(computers_move(deal, sitter)._replace(by=deal.turn.seat))
        deal = step(deal, moves[-1])
    return PlayedOn(deal, record._replace(moves=moves), due)


def computers_move(deal: Deal, sitter: Sitter) -> Move:
    permitted = permissions_of(deal, deal.turn.seat)
    legal = [action for action, each in permitted.items() if each.allowed]
    best, hand = sitter.computer == "best", deal.position(deal.turn).hand
    if stakes := permitted["bet"].price:
        return Move("bet", stakes.nearest(sitter.bets))
    if "double" in legal:
        return Move("double" if best and hand.cards[0].points in _DOUBLES_ON else "decline")
    if best and len(legal) > 1 and (advice := hint_for(deal, deal.turn.seat)):
        action, amount, *_ = advice.options[0]
        return Move(action, amount if amount and action == "buy" else 0)
    banker_draws = deal.turn == deal.bank and twists(hand, deal.rules, DEFAULT_STICKS_ON)
    return Move("stick" if "stick" in legal and not banker_draws else "twist")
