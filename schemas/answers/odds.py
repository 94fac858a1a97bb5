"""The answers of /advise and /odds."""

from schemas.answers import fields
from schemas.answers.base import Answer, Json
from schemas.answers.money import CURRENCY, write_currency, write_optional_amount
from schemas.answers.notes import AnswerWithNotes
from schemas.answers.settings import AnswerWithRules
from service.engine.odds.advice import Advice
from service.engine.odds.best_play import BestPlay
from service.engine.odds.edge import Odds, ignored_settings
from service.engine.odds.options import Option
from service.engine.rules.actions import CHECKS
from service.wording.locales import Locale
from service.wording.tell_odds import advice_assumes, odds_assume, tell_best_play


class OptionAnswer(Answer):
    action = fields.code((*CHECKS, "decline"))
    amount = fields.number("What it adds to the stake.", null=True)
    expected_net = fields.number(
        "In money, on all that is staked on the hand, or on all the hands of a split. A banker's"
        " is over all the hands `against`. It assumes best play afterwards. In a hint on"
        " insurance it is of that bet alone."
    )
    exact = fields.boolean(
        "False for an estimate: a split, a burn, a hand told without its cards, a banker against"
        " several hands with cards face down, or a hint that chips may cut short."
    )


class StickAnswer(Answer):
    win = fields.number()
    push = fields.number()
    lose = fields.number()


class AdviseAnswer(AnswerWithNotes):
    best = fields.nested(OptionAnswer, "The first option; null on a finished hand.", null=True)
    options = fields.array(
        fields.nested(OptionAnswer),
        "One for each legal action, and a buy at each end of its range. Sorted by value; if two"
        " are within 1e-9, the cheaper leads.",
    )
    bust_chance = fields.number(
        "That one more card busts the hand; null if it is finished, and on insurance.", null=True
    )
    stick = fields.nested(
        StickAnswer,
        "The chances on sticking; null where that is illegal. A banker's are averaged over the"
        " hands, by their stakes.",
        null=True,
    )
    assumes = fields.string()
    currency = CURRENCY


class FirstCard(Answer):
    rank = fields.string()
    expected_net = fields.number("The player's, on an opening stake of 1.")


class BestPlayAnswer(Answer):
    banker_edge = fields.number(
        "Midway between `low` and `high`. All three are null where the solver cannot tell.",
        null=True,
    )
    low = fields.number("The banker's strategy makes this much against a best reply.", null=True)
    high = fields.number("The player's strategy holds any banker to this.", null=True)
    exact = fields.boolean(
        "False where the worth of splits, burns or surrenders was added to all three as an"
        " estimate, and where there is no figure."
    )
    text = fields.string("What it means for a table, or why there is no figure.")


class OddsAnswer(AnswerWithRules):
    banker_edge = fields.number(
        "The banker's expected gain on a flat opening stake of 1, as a share: 0.01 means 1%. One"
        " player plays best, the packs are full, and the banker ignores what the player shows."
    )
    best_play = fields.nested(
        BestPlayAnswer,
        "The edge when the banker plays best too; null where the request's `best_play` is false.",
        null=True,
    )
    by_first_card = fields.array(fields.nested(FirstCard), "Shows when to stake high.")
    assumes = fields.string()
    ignores = fields.array(
        fields.string(), "The settings that bear on the money here, but on none of these figures."
    )


def write_advice(advice: Advice, locale: Locale) -> Json:
    options = [_write_option(option) for option in advice.options]
    stick = advice.stick
    return {
        "best": options[0] if options else None,
        "options": options,
        "bust_chance": advice.bust_chance and tidy(advice.bust_chance),
        "stick": stick and {outcome: tidy(chance) for outcome, chance in stick._asdict().items()},
        "assumes": advice_assumes(advice, locale),
        "currency": write_currency(locale),
    }


def write_odds(odds: Odds, locale: Locale) -> Json:
    return {
        "banker_edge": tidy(odds.banker_edge),
        "best_play": odds.best_play and _write_best_play(odds.best_play, locale),
        "by_first_card": write_first_cards(odds),
        "assumes": odds_assume(odds, locale),
        "ignores": ignored_settings(odds.rules),
    }


def write_first_cards(odds: Odds) -> list[Json]:
    return [{"rank": rank, "expected_net": tidy(net)} for rank, net in odds.by_first_card.items()]


def _write_best_play(best: BestPlay, locale: Locale) -> Json:
    low, high = best.bounds or (None, None)
    figures = {"banker_edge": best.banker_edge, "low": low, "high": high}
    return {
        **{name: None if figure is None else tidy(figure) for name, figure in figures.items()},
        "exact": best.exact,
        "text": tell_best_play(best, locale),
    }


def _write_option(option: Option) -> Json:
    return {
        "action": option.action,
        "amount": write_optional_amount(option.amount),
        "expected_net": tidy(option.expected_net),
        "exact": option.exact,
    }


def tidy(figure: float) -> float:
    """Drops the last digits, in which CPUs differ, and the sign of a zero."""
    return round(figure, 12) + 0.0
