"""The moves of the seats that the computer plays."""

from typing import Final

from service.engine.deal.moves import Move, cautious_move, permissions_of, step
from service.engine.deal.record import Participant, Record
from service.engine.deal.state import Deal
from service.engine.host.hints import hint_for
from service.engine.rules.banker import DEFAULT_STICKS_ON

# In one request, of those that may need advice. A table of eight needs far fewer.
MOST_DECISIONS: Final = 80

_DOUBLES_ON: Final = (1, 10)  # the points of the banker's first card


def play_on(deal: Deal, record: Record) -> tuple[Deal, Record, bool]:
    """The last says whether the computer is still to move."""
    participants, moves, decisions = record.participants, [*record.moves], 0
    while due := not (deal.over or deal.owed) and bool(participants[deal.turn.seat].computer):
        participant = participants[deal.turn.seat]
        decisions += participant.computer == "best" and deal.stage not in ("betting", "insuring")
        if decisions > MOST_DECISIONS:
            break
        moves.append(computers_move(deal, participant)._replace(by=deal.turn.seat))
        deal = step(deal, moves[-1])
    return deal, record._replace(moves=moves), due


def computers_move(deal: Deal, participant: Participant) -> Move:
    permitted = permissions_of(deal, deal.turn.seat)
    legal = [action for action, each in permitted.items() if each.allowed]
    best, hand = participant.computer == "best", deal.position(deal.turn).hand
    if stakes := permitted["bet"].price:
        return Move("bet", stakes.nearest(participant.bets))
    if "decline" in legal:
        doubles = "double" in legal and best and hand.cards[0].points in _DOUBLES_ON
        return Move("double" if doubles else "decline")
    if best and len(legal) > 1 and (advice := hint_for(deal, deal.turn.seat)):
        action, amount, *_ = advice.options[0]
        return Move(action, amount if amount and action == "buy" else 0)
    return cautious_move(deal, DEFAULT_STICKS_ON)
