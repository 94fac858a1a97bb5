"""Advice and odds in words."""

from typing import Final

from service.engine.hands import rule_on
from service.engine.house_rules import ONE, HouseRules
from service.engine.odds.advice import Advice, Option
from service.engine.odds.edge import Odds
from service.wording.voice import Voice

_EVEN_WITHIN: Final = 0.00005  # what rounds to 0.00%


def advice_assumes(advice: Advice, voice: Voice) -> str:
    clauses = _of_banker(advice.rules, advice.banker_sticks_on, voice)
    if advice.rules.banker_pontoon_ends_deal:
        clauses.insert(0, voice.say("odds.banker.no_pontoon"))
    sentence = voice.say("odds.assumes.advice", {"banker": clauses})
    return voice.with_aside(sentence, "twist_assumed") if advice.hand.twist_assumed else sentence


def odds_assume(odds: Odds, voice: Voice) -> str:
    clauses = _of_banker(odds.rules, odds.banker_sticks_on, voice)
    return voice.say("odds.assumes.edge", {"banker": clauses})


def _of_banker(rules: HouseRules, sticks_on: int, voice: Voice) -> list[str]:
    total = max(sticks_on, rules.banker_minimum)
    clauses = [voice.say(f"odds.banker.{rules.banker_play}", {"total": total})]
    return [voice.say("odds.banker.no_double")] * rules.banker_may_double + clauses


def tell_advice(advice: Advice, rules: HouseRules, voice: Voice) -> list[str]:
    lines = [voice.ruling(rule_on(advice.hand.value))]
    if not advice.options:
        return [*lines, voice.say("odds.finished")]
    lines.append(voice.say("odds.best", {"move": _move(advice.options[0], voice)}))
    lines.append(voice.say("odds.staked", {"amount": advice.hand.staked}))
    places = 2 if advice.hand.stake >= 10 * ONE else 3
    for option in advice.options:
        facts = {"move": _move(option, voice), "net": _signed(option.expected_net, places, voice)}
        lines.append("  " + voice.say("odds.option" if option.exact else "odds.estimate", facts))
    if any(option.action == "twist" for option in advice.options):
        lines.append(voice.say("odds.bust", {"chance": advice.bust_chance}))
    if advice.stick:
        key = "odds.stick.push" if advice.stick.push else "odds.stick"
        lines.append(voice.say(key, advice.stick._asdict()))
    return [*lines, advice_assumes(advice, voice)]


def tell_odds(odds: Odds, rules: HouseRules, voice: Voice) -> list[str]:
    edge = odds.banker_edge
    side = "even" if abs(edge) < _EVEN_WITHIN else "banker" if edge > 0 else "player"
    lines = [voice.say(f"odds.edge.{side}", {"edge": abs(edge)}), voice.say("odds.first_card")]
    lines += [f"  {rank:>2}  {_signed(net, 3, voice)}" for rank, net in odds.by_first_card.items()]
    return [*lines, odds_assume(odds, voice)]


def _move(option: Option, voice: Voice) -> str:
    return voice.say(f"odds.moves.{option.action}", {"amount": option.amount})


def _signed(net: float, places: int, voice: Voice) -> str:
    figure = voice.decimal(net, places)
    return figure if figure.startswith("-") else "+" + figure
