"""What an answer takes for granted about hands that were not told in full."""

from collections.abc import Iterator, Sequence

from service.engine.basics.notes import Note
from service.engine.rules.kinds import Kind
from service.engine.showdown.finished_deal import Showdown
from service.engine.showdown.holdings import Holding


def assumed_in(showdown: Showdown) -> Iterator[Note]:
    standing = [each for each in showdown.against if each.stands]
    yield from totals_assumed([showdown.banker, *standing] if showdown.banker_counts else [])
    if unseen := [it for it in showdown.everyone if it.hand.kind is Kind.UNSEEN and it.stands]:
        yield assumption("hand_unseen", unseen, _why_unseen(unseen[0], showdown))


def _why_unseen(holding: Holding, showdown: Showdown) -> str:
    if holding.reported.open_card:
        return "open_card"
    if holding.role == "banker" and any(each.reported.surrendered for each in showdown.against):
        return "surrendered"
    return holding.role


def totals_assumed(holdings: Sequence[Holding]) -> Iterator[Note]:
    if by_total := [each for each in holdings if each.hand.total_only]:
        yield assumption("total_assumed_hard", by_total)


def assumption(code: str, about: Sequence[Holding], case: str = "") -> Note:
    people = list(dict.fromkeys([each.who for each in about]))
    return Note(code, case, {"people": people}, about[0].cards_path)
