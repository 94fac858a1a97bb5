"""The strategy chart as a card to print and play from."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from service.engine.odds.chart import CHART_ACTIONS, OPEN_CARDS, Cell, Chart
from service.engine.rules.house_rules import HouseRules
from service.wording.locales import Locale
from service.wording.rule_sheet import heading, wrapped
from service.wording.tell_odds import odds_assume, tell_simple_edge

_LABEL_WIDTH: Final = 16
_OPEN_CARD_WIDTH: Final = 6
_HAND_SIZE_WIDTH: Final = 10
_NO_CELL: Final = "."


class _Hand(NamedTuple):
    group: str
    total: int
    rank: str | None


def tell_chart(chart: Chart, rules: HouseRules, locale: Locale) -> list[str]:
    lines = heading(rules, locale)
    if rules.face_up:
        lines += _by_open_card(chart.cells, rules, locale)
    else:
        lines += _by_hand_size(chart.cells, rules, locale)
    if chart.cells:
        lines += ["", *_key(chart.cells, rules, locale)]
    lines.append("")
    for sentence in _notes(chart, rules, locale):
        lines += wrapped(sentence)
    return lines


def _by_open_card(cells: Sequence[Cell], rules: HouseRules, locale: Locale) -> Iterator[str]:
    """A grid for each number of cards, with a column for each of the banker's open cards."""
    headers = [card.rank for card in OPEN_CARDS]
    for size in sorted({cell.cards for cell in cells}):
        placed = [
            (cell, OPEN_CARDS.index(cell.banker_shows)) for cell in cells if cell.cards == size
        ]
        key = "chart.shows.with_cards" if rules.five_card_trick else "chart.shows"
        yield from ("", " " * _LABEL_WIDTH + locale.say(key, {"count": size}))
        yield from _grid(placed, headers, _OPEN_CARD_WIDTH, locale)


def _by_hand_size(cells: Sequence[Cell], rules: HouseRules, locale: Locale) -> Iterator[str]:
    sizes = sorted({cell.cards for cell in cells})
    key = "chart.cards" if rules.five_card_trick else "chart.cards.any"
    headers = [locale.say(key, {"count": size}) for size in sizes]
    placed = [(cell, sizes.index(cell.cards)) for cell in cells]
    if placed:
        yield from ("", *_grid(placed, headers, _HAND_SIZE_WIDTH, locale))


def _grid(
    placed: Sequence[tuple[Cell, int]], headers: Sequence[str], width: int, locale: Locale
) -> Iterator[str]:
    """Lay out cells, each with its column. Neighbouring totals that play alike share a row."""

    def line(label: str, entries: Sequence[str]) -> str:
        return (label.ljust(_LABEL_WIDTH) + "".join(it.ljust(width) for it in entries)).rstrip()

    rows: dict[_Hand, list[str]] = defaultdict(lambda: [_NO_CELL] * len(headers))
    for cell, column in placed:
        rows[_Hand(cell.group, cell.total, cell.rank)][column] = _entry(cell, locale)

    runs: list[list[_Hand]] = []
    for hand in rows:
        one_less = hand._replace(total=hand.total - 1)
        if rows.get(one_less) == rows[hand]:
            runs[-1].append(hand)
        else:
            runs.append([hand])
    yield line("", headers)
    for run in runs:
        yield line(_label(run[0], run[-1], locale), rows[run[0]])


def _label(first: _Hand, last: _Hand, locale: Locale) -> str:
    totals = str(first.total) if first == last else f"{first.total}-{last.total}"
    return locale.say(f"chart.{first.group}", {"totals": totals, "rank": first.rank})


def _entry(cell: Cell, locale: Locale) -> str:
    """A move's letter, and what to do in its place where that is not to twist."""
    letter = _letter(cell.action, cell.price, locale)
    if cell.action != "stick" and cell.otherwise == "stick":
        return f"{letter}/{_letter('stick', None, locale)}"
    return letter


def _letter(action: str, price: str | None, locale: Locale) -> str:
    return locale.say(f"chart.letters.{action}") + ("+" if price == "max" else "")


def _key(cells: Sequence[Cell], rules: HouseRules, locale: Locale) -> Iterator[str]:
    used = {(cell.action, cell.price) for cell in cells}
    for action in CHART_ACTIONS:
        for price in (None, "min", "max"):
            if (action, price) in used:
                meaning = _meaning(action, None if rules.buy_limit == "stake" else price, locale)
                yield f"{_letter(action, price, locale):4}{meaning}"
    if any(action not in ("stick", "twist") for action, _ in used):
        yield from wrapped(locale.say("chart.otherwise", {"stick": _letter("stick", None, locale)}))


def _meaning(action: str, price: str | None, locale: Locale) -> str:
    label = locale.say(f"labels.{action}")
    return locale.say(f"chart.price.{price}", {"label": label}) if price else label


def _notes(chart: Chart, rules: HouseRules, locale: Locale) -> Iterator[str]:
    if chart.cells:
        yield locale.say("chart.reading")
    if rules.insurance:
        yield locale.say("chart.insurance")
    yield _on_stakes(chart, rules, locale)
    yield f"{tell_simple_edge(chart.odds, locale)} {odds_assume(chart.odds, locale)}"


def _on_stakes(chart: Chart, rules: HouseRules, locale: Locale) -> str:
    if rules.face_up:
        return locale.say("chart.stakes.face_up")
    good = [rank for rank, net in chart.odds.by_first_card.items() if net > 0]
    if len(good) == len(chart.odds.by_first_card):
        return locale.say("chart.stakes.high")
    return locale.say("chart.stakes" if good else "chart.stakes.low", {"ranks": good})
