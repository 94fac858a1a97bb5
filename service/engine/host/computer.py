"""The computer's moves: for its own seats, for those who are away, and where there is no choice."""

from typing import Final

from service.engine.deal.legality import legal_moves
from service.engine.deal.moves import Move, cautious_move, step
from service.engine.deal.record import Participant, Record
from service.engine.deal.state import Deal
from service.engine.host.hints import hint_for
from service.engine.rules.banker import DEFAULT_STICKS_ON

# The most moves that one request works out with advice. A table of eight needs far fewer.
MOST_DECISIONS: Final = 80

_DOUBLES_ON: Final = (1, 10)  # the points of the banker's first card


def play_computers(deal: Deal, record: Record) -> tuple[Deal, Record]:
    """Make the computer's moves, and add them to the record.

    It stops when a person must choose, or when it has made as many decisions as one request may.
    """
    participants = record.participants
    moves = list(record.moves)
    decisions = 0
    while computer_is_due(deal, record):
        seat = deal.turn.seat
        if participants[seat].computer == "best" and deal.stage not in ("betting", "insuring"):
            decisions += 1
        if decisions > MOST_DECISIONS:
            break
        move = computers_move(deal, participants[seat])._replace(by=seat)
        deal = step(deal, move)
        moves.append(move)
    return deal, record._replace(moves=moves)


def computer_is_due(deal: Deal, record: Record) -> bool:
    if deal.over or deal.cards_due:
        return False
    participant = record.participants[deal.turn.seat]
    return bool(participant.computer or participant.away or _has_no_choice(deal))


def _has_no_choice(deal: Deal) -> bool:
    """Whether the turn has one legal move, which puts up no money, such as sticking on a Pontoon.

    With hidden cards the person must still make it, or its speed would give the hand away.
    """
    if not deal.rules.face_up:
        return False
    legal = list(legal_moves(deal, deal.turn.seat).values())
    return len(legal) == 1 and not (legal[0].price or legal[0].shoot)


def computers_move(deal: Deal, participant: Participant) -> Move:
    """Choose a move for the seat whose turn it is, in its style. For a person it is cautious."""
    legal = legal_moves(deal, deal.turn.seat)
    plays_best = participant.computer == "best"
    if "bet" in legal and (stakes := legal["bet"].price):
        return Move("bet", stakes.nearest(participant.bets))
    if "double" in legal and plays_best and deal.dealt(deal.turn).cards[0].points in _DOUBLES_ON:
        return Move("double")
    if "decline" in legal:
        return Move("decline")
    if plays_best and len(legal) > 1 and (advice := hint_for(deal, deal.turn.seat)):
        best = advice.options[0]
        if best.action == "buy":
            return Move("buy", best.amount or 0)
        return Move(best.action)
    return cautious_move(deal, DEFAULT_STICKS_ON)
