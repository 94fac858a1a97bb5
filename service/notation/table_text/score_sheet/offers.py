"""Refuses an unclear score sheet with the instructions that would make it clear."""

from collections.abc import Callable, Iterator
from typing import Final, NamedTuple
from urllib.parse import urlencode

from service.engine.basics.rulings import Fault, Refusal
from service.notation.table_text.score_sheet.instructions import FIGURES, Instructions, Unclear
from service.notation.table_text.score_sheet.series import Nets
from service.notation.table_text.words import OWING, RUNNING, SIGNS, words_in

_MOST_TRIED: Final = 16  # each reads the whole sheet again
_MOST_OFFERED: Final = 5
_LONGEST_OFFER: Final = 300


class Outcome(NamedTuple):
    """What a score sheet would come to with further instructions."""

    words: str  # to add to the address
    figures: str
    nets: Nets


def refusal_with_offers(
    unclear: Unclear, given: Instructions, try_reading: Callable[[Instructions], tuple[Nets, str]]
) -> Refusal:
    """Read the sheet again with further instructions, and show in a refusal what each would give.

    `try_reading` gives the nets and their unit. Nothing is ever paid on what it finds here.
    """
    first_tries = list(_remedies(unclear, given))
    if not given.figures:
        first_tries += [Instructions(figures, given.ignore) for figures in FIGURES]
    waiting = [(unclear, remedy) for remedy in dict.fromkeys(first_tries)]
    by_nets: dict[frozenset[tuple[str, int]], Outcome] = {}
    unit = ""
    for _ in range(_MOST_TRIED):
        if not waiting or len(by_nets) == _MOST_OFFERED:
            break
        cause, remedy = waiting.pop(0)
        try:
            nets, unit = try_reading(remedy)
        except Unclear as further:
            leaves_the_cause = further.cell == cause.cell
            sets_figures_at_odds = remedy.figures and further.case == "disagrees"
            if not leaves_the_cause and not sets_figures_at_odds:
                waiting = [(further, each) for each in _remedies(further, remedy)] + waiting
        except Refusal:
            continue
        else:
            words = _words_to_add(given, remedy)
            if len(words) <= _LONGEST_OFFER:
                by_nets.setdefault(frozenset(nets.items()), Outcome(words, remedy.figures, nets))
    if not by_nets:
        return unclear.otherwise

    outcomes = list(by_nets.values())
    readings = [outcome.words for outcome in outcomes]
    facts = {"given": unclear.cell.shown, "readings": readings, "outcomes": outcomes}
    fault = Fault("second_reading", f"sheet_{unclear.case}", facts, unit=unit)
    return Refusal(unclear.cell.line.quoted_in(fault))


def _remedies(unclear: Unclear, given: Instructions) -> Iterator[Instructions]:
    """Add to the instructions in each way that may help: labels to ignore, and then `figures`."""
    for labels in unclear.ignorable:
        yield Instructions(given.figures, (*given.ignore, *dict.fromkeys(labels)))
    if not given.figures:
        yield Instructions(_likeliest_figures(unclear), given.ignore)


def _likeliest_figures(unclear: Unclear) -> str:
    words = words_in(unclear.cell.text)
    if words & (OWING | SIGNS):
        return "owed"
    if words & RUNNING:
        return "running"
    return "chips" if unclear.case == "start" else "results"


def _words_to_add(given: Instructions, remedy: Instructions) -> str:
    """Write what a remedy adds to the given instructions, as it goes in the address."""
    figures = [] if remedy.figures == given.figures else [remedy.figures]
    ignore = remedy.ignore[len(given.ignore) :]
    return urlencode({"figures": figures, "ignore": ignore}, doseq=True)
