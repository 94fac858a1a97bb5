"""What an answer takes for granted about hands that were not told in full."""

from collections.abc import Iterator, Sequence

from service.engine.basics.notes import Note
from service.engine.rules.kinds import Kind
from service.engine.showdown.finished_deal import Showdown
from service.engine.showdown.holdings import Holding


def assumed_in(showdown: Showdown) -> Iterator[Note]:
    """Notes on the hands that were told only by their total, and on those that were not told."""
    if all(holding.hand.cards for holding in showdown.all_hands):
        return
    if showdown.banker_counts:
        standing = [holding for holding in showdown.players_hands if holding.stands]
        yield from totals_assumed([showdown.banker, *standing])
    unseen = [
        holding
        for holding in showdown.all_hands
        if holding.hand.kind is Kind.UNSEEN and holding.stands
    ]
    if unseen:
        yield assumption("hand_unseen", unseen, _why_unseen(unseen[0], showdown))


def _why_unseen(holding: Holding, showdown: Showdown) -> str:
    if holding.reported.open_card:
        return "open_card"
    anyone_surrendered = any(each.reported.surrendered for each in showdown.players_hands)
    if holding.role == "banker" and anyone_surrendered:
        return "surrendered"
    return holding.role


def totals_assumed(holdings: Sequence[Holding]) -> Iterator[Note]:
    """One note for all the hands that were told by their total, and so were taken to be hard."""
    if by_total := [holding for holding in holdings if holding.hand.total_only]:
        yield assumption("total_assumed_hard", by_total)


def assumption(code: str, about: Sequence[Holding], case: str = "") -> Note:
    people = list(dict.fromkeys([each.who for each in about]))
    return Note(code, case, {"people": people}, about[0].cards_path)
