"""Each choice that a seat has made in a deal, held against the hint that it could have had."""

from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from service.engine.basics.rulings import Fault, Refusal
from service.engine.deal.legality import legal_moves
from service.engine.deal.moves import PRICED, Move, mover, step
from service.engine.deal.record import Record, opening
from service.engine.deal.state import Deal
from service.engine.host.hints import PHASES_WITH_HINTS, hint_for
from service.engine.odds.advice import Advice
from service.engine.odds.options import Option, as_good
from service.engine.rules.hands import Hand
from service.engine.rules.house_rules import HouseRules

# In all the reviews of one request. Thirty people make some 70 choices in a deal.
MOST_REVIEWED: Final = 120


class Choice(NamedTuple):
    """One move that could have been another."""

    move_index: int  # among the record's moves
    hand: Hand
    move: Move
    best: Option | None  # None where the odds could not be known
    cost: float | None  # in money, and not in hundredths


def reviews(
    record: Record, indexes: Sequence[int], seats: Collection[int], rules: HouseRules
) -> dict[int, list[Choice]]:
    """The choices of each of those seats, in a record whose moves are all legal.

    `indexes` has each move's place in the record as it was sent.
    """
    turns = []
    deal = opening(record, rules)
    for index, move in zip(indexes, record.moves, strict=True):
        seat = mover(deal, move)
        if seat in seats and deal.phase in PHASES_WITH_HINTS and len(legal_moves(deal, seat)) > 1:
            turns.append((index, deal, move))
        deal = step(deal, move)
    if len(turns) > MOST_REVIEWED:
        facts = {"count": len(turns), "most": MOST_REVIEWED}
        raise Refusal(Fault("too_many", "choices", facts, ("review",)))

    by_seat: dict[int, list[Choice]] = {seat: [] for seat in seats}
    for index, deal, move in turns:
        by_seat[deal.turn.seat].append(_reviewed(index, deal, move))
    return by_seat


def _reviewed(index: int, deal: Deal, move: Move) -> Choice:
    hand = deal.position(deal.turn).hand
    advice = hint_for(deal, deal.turn.seat)
    if not advice:
        return Choice(index, hand, move, None, None)
    best = advice.options[0]
    played = _option_for(move, advice)
    if not played:  # a hint weighs only the two ends of a price
        played = _option_for(move, hint_for(deal, deal.turn.seat, most=move.amount))
    assert played, "A hint weighs every legal move."
    if as_good(played, best, advice.scale):
        return Choice(index, hand, move, best, 0.0)
    return Choice(index, hand, move, best, best.expected_net - played.expected_net)


def _option_for(move: Move, advice: Advice | None) -> Option | None:
    for option in advice.options if advice else ():
        at_its_price = move.action not in PRICED or option.amount == move.amount
        if option.action == move.action and at_its_price:
            return option
    return None
