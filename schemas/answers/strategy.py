"""The answer of /strategy."""

from typing import get_args

from schemas.answers import fields
from schemas.answers.base import Answer, Json
from schemas.answers.odds import FirstCard, tidy, write_first_cards
from schemas.answers.settings import AnswerWithRules
from service.engine.odds.chart import CHART_ACTIONS, GROUPS, Cell, Chart, Price
from service.wording.locales import Locale
from service.wording.tell_odds import odds_assume


class StrategyCell(Answer):
    """The best move on average over the hands of one total, each by its chance."""

    group = fields.code(GROUPS, "The first two take in pairs that are played unsplit.")
    total = fields.integer()
    rank = fields.string(
        "A pair's. One stands for the ranks that no rule tells apart, as `10` does for `J`.",
        null=True,
    )
    cards = fields.integer(
        "2, 3 or 4 with the five-card trick. Without it only 2, and a longer hand goes by"
        " `otherwise`."
    )
    banker_shows = fields.string("`2` to `10` or `A`; null where cards are face down.", null=True)
    action = fields.code(CHART_ACTIONS, "For a hand that may still buy.")
    price = fields.code(get_args(Price), "Of a buy; a fixed price is `min`.", null=True)
    otherwise = fields.code(("stick", "twist"), "For when `action` is not to be had.")
    expected_net = fields.number(
        "Of `action`, on an opening stake of 1. Where a hand that has twisted may not buy, its"
        " earlier cards were bought at the highest price."
    )


class StrategyAnswer(AnswerWithRules):
    cells = fields.array(fields.nested(StrategyCell), "One for each position with a choice.")
    banker_edge = fields.number("As in /odds, for a player who goes by the very cards.")
    by_first_card = fields.array(fields.nested(FirstCard), "Shows when to stake high.")
    assumes = fields.string()


def write_chart(chart: Chart, locale: Locale) -> Json:
    return {
        "cells": [_write_cell(cell) for cell in chart.cells],
        "banker_edge": tidy(chart.odds.banker_edge),
        "by_first_card": write_first_cards(chart.odds),
        "assumes": odds_assume(chart.odds, locale),
    }


def _write_cell(cell: Cell) -> Json:
    return cell._asdict() | {
        "banker_shows": cell.banker_shows and cell.banker_shows.rank,
        "expected_net": tidy(cell.expected_net),
    }
