"""Answers an unclear sheet with the words that would make it clear, and what each would give."""

from collections.abc import Callable, Iterator
from typing import Final, NamedTuple
from urllib.parse import urlencode

from service.engine.basics.rulings import Refusal
from service.notation.table_text.score_sheet.asked import FIGURES, Asked, Unclear
from service.notation.table_text.score_sheet.series import Nets
from service.notation.table_text.words import OWING, RUNNING, SIGNS, words_in

_MOST_TRIED: Final = 16  # each reads the whole sheet again
_MOST_OFFERED: Final = 5
_LONGEST_OFFER: Final = 300


class Outcome(NamedTuple):
    words: str  # to add to the address
    figures: str
    nets: Nets


def with_offers(
    unclear: Unclear, asked: Asked, read: Callable[[Asked], tuple[Nets, str]]
) -> Refusal:
    """`read` gives the nets and their unit. Nothing is ever paid on what it finds here."""
    offers: dict[frozenset[tuple[str, int]], Outcome] = {}
    ways = [*_ways_on(unclear, asked)]
    ways += [Asked(figures, asked.ignore) for figures in FIGURES if not asked.figures]
    waiting = [(unclear, way) for way in dict.fromkeys(ways)]
    unit = ""
    for _ in range(_MOST_TRIED):
        if not waiting or len(offers) == _MOST_OFFERED:
            break
        cause, way = waiting.pop(0)
        try:
            nets, unit = read(way)
        except Unclear as further:
            # Words that leave the cause, or that set the figures at odds, lead nowhere.
            if further.cell != cause.cell and not (way.figures and further.case == "disagrees"):
                waiting[:0] = [(further, each) for each in _ways_on(further, way)]
        except Refusal:
            continue
        else:
            words = _words_to_add(asked, way)
            if len(words) <= _LONGEST_OFFER:
                offers.setdefault(frozenset(nets.items()), Outcome(words, way.figures, nets))
    if not offers:
        return unclear.otherwise
    readings = [outcome.words for outcome in offers.values()]
    facts = {"given": unclear.cell.shown, "readings": readings, "outcomes": [*offers.values()]}
    refusal = unclear.cell.line.refusal(f"sheet_{unclear.case}", "second_reading", **facts)
    return Refusal(refusal.faults[0]._replace(unit=unit))


def _ways_on(unclear: Unclear, asked: Asked) -> Iterator[Asked]:
    """Without each of the labels that may be left out, and with the likeliest `figures`."""
    for labels in unclear.ignorable:
        yield Asked(asked.figures, (*asked.ignore, *dict.fromkeys(labels)))
    if not asked.figures:
        yield Asked(_likeliest_figures(unclear), asked.ignore)


def _likeliest_figures(unclear: Unclear) -> str:
    words = words_in(unclear.cell.text)
    if words & (OWING | SIGNS):
        return "owed"
    if words & RUNNING:
        return "running"
    return "chips" if unclear.case == "start" else "results"


def _words_to_add(asked: Asked, way: Asked) -> str:
    figures = [] if way.figures == asked.figures else [way.figures]
    return urlencode({"figures": figures, "ignore": way.ignore[len(asked.ignore) :]}, doseq=True)
