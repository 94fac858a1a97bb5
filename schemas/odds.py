"""/advise and /odds"""

from typing import Final

from schemas.actions import PositionQuestion
from schemas.amount_notation import write_amount
from schemas.answer import Answer, Json, flag, many, number, one, open_code, string
from schemas.fields import Choice
from schemas.hands import AnyCards, HandCards
from schemas.record import sticks_on_field
from schemas.rules import Question, RuledAnswer
from service.engine.actions import CHECKS
from service.engine.odds.advice import Advice, Option
from service.engine.odds.edge import Odds
from service.wording.tell_odds import advice_assumes, odds_assume
from service.wording.voice import Voice

_ASSUMED_BANKER: Final = "How a free banker is assumed to play; 17 by default."


class AdviseRequest(PositionQuestion):
    cards = HandCards(required=True)
    role = Choice(("player",), "Advice is only for players.")
    seen = AnyCards("Any other cards that cannot be drawn, such as the rest of a split.")
    banker_sticks_on = sticks_on_field(_ASSUMED_BANKER)


class OddsRequest(Question):
    banker_sticks_on = sticks_on_field(_ASSUMED_BANKER)


class OptionAnswer(Answer):
    action = open_code(CHECKS)
    amount = number("What it adds to the stake.", null=True)
    expected_net = number(
        "In money, on all that is staked on the hand, or on all the hands of a split. It assumes"
        " best play afterwards, and no double."
    )
    exact = flag("False for a split and a burn, which are estimates.")


class StickAnswer(Answer):
    win = number()
    push = number()
    lose = number()


class AdviseAnswer(RuledAnswer):
    best = one(OptionAnswer, "The first option; null on a finished hand.", null=True)
    options = many(
        one(OptionAnswer),
        "One for each legal action, and a buy at each end of its range. Sorted by value; if two"
        " are within 1e-9, the cheaper leads.",
    )
    bust_chance = number("That one more card busts the hand; null if it is finished.", null=True)
    stick = one(StickAnswer, "The chances on sticking; null where that is illegal.", null=True)
    assumes = string()


class FirstCard(Answer):
    rank = string()
    expected_net = number("The player's, on an opening stake of 1.")


class OddsAnswer(RuledAnswer):
    banker_edge = number(
        "The banker's expected gain on a flat opening stake of 1, as a share: 0.01 means 1%. One"
        " player plays best, and the packs are full."
    )
    by_first_card = many(one(FirstCard), "Shows when to stake high.")
    assumes = string()


def write_advice(advice: Advice, voice: Voice) -> Json:
    options = [_write_option(option) for option in advice.options]
    stick = advice.stick
    return {
        "best": options[0] if options else None,
        "options": options,
        "bust_chance": advice.bust_chance and _tidy(advice.bust_chance),
        "stick": stick and {outcome: _tidy(chance) for outcome, chance in stick._asdict().items()},
        "assumes": advice_assumes(advice, voice),
    }


def write_odds(odds: Odds, voice: Voice) -> Json:
    return {
        "banker_edge": _tidy(odds.banker_edge),
        "by_first_card": [
            {"rank": rank, "expected_net": _tidy(net)} for rank, net in odds.by_first_card.items()
        ],
        "assumes": odds_assume(odds, voice),
    }


def _write_option(option: Option) -> Json:
    return {
        "action": option.action,
        "amount": option.amount and write_amount(option.amount),
        "expected_net": _tidy(option.expected_net),
        "exact": option.exact,
    }


def _tidy(figure: float) -> float:
    """Drops the last digits, in which CPUs differ, and the sign of a zero."""
    return round(figure, 12) + 0.0
