"""Advice and odds in words."""

from typing import Final

from service.engine.basics.amounts import ONE
from service.engine.deal.moves import Move
from service.engine.host.review import Choice
from service.engine.odds.advice import Advice
from service.engine.odds.best_play import BestPlay
from service.engine.odds.edge import Odds
from service.engine.odds.options import Option
from service.engine.questions.opponents import Opponent
from service.engine.questions.position import default_stake
from service.engine.rules.banker import sticks_from
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.showdown.holdings import ReportedHand
from service.wording.locales import Locale
from service.wording.tell_hands import described

_EVEN_WITHIN: Final = 0.00005  # what rounds to 0.00%


def advice_assumes(advice: Advice, locale: Locale) -> str:
    told = advice.told
    rules = advice.rules
    if advice.is_on_insurance:
        return locale.say("odds.assumes.insurance")
    if told.role == "banker":
        key = "odds.assumes.banker.doubled" if told.banker_doubled else "odds.assumes.banker"
        return _with_left_out(locale.say(key), rules, locale)
    total = sticks_from(rules, told.banker_sticks_on)
    clauses = _of_banker(rules, total, locale, told.banker_doubled)
    if rules.banker_pontoon_ends_deal:
        clauses.insert(0, locale.say("odds.banker.no_pontoon"))
    return _with_left_out(locale.say("odds.assumes.advice", {"banker": clauses}), rules, locale)


def odds_assume(odds: Odds, locale: Locale) -> str:
    clauses = _of_banker(odds.rules, odds.banker_sticks_from, locale)
    sentence = locale.say("odds.assumes.edge", {"banker": clauses})
    for action in filter(odds.rules.offers, ("split", "burn")):
        sentence += " " + locale.say(f"odds.estimated.{action}")
    if odds.rules.offers("buy") and odds.rules.buy_limit == "up_to_stake":
        sentence += " " + locale.say("odds.assumes.stake", {"amount": default_stake(odds.rules)})
    sentences = [_with_left_out(sentence, odds.rules, locale)]
    if odds.banker_chooses:
        sentences.append(locale.say("odds.flatters"))
    return " ".join(sentences)


def tell_best_play(best: BestPlay, locale: Locale) -> str:
    edge = best.banker_edge
    favour = "" if edge is None else _favour(edge, locale)
    return locale.say(f"odds.best_play.{best.case}", {"favour": favour})


def _favour(edge: float, locale: Locale) -> str:
    side = "even" if abs(edge) < _EVEN_WITHIN else "banker" if edge > 0 else "player"
    return locale.say(f"odds.favour.{side}", {"edge": abs(edge)})


def _with_left_out(sentence: str, rules: HouseRules, locale: Locale) -> str:
    left_out = []
    if rules.shoot:
        left_out.append(locale.say("side_bets.shoot.not_in_odds"))
    if rules.rounds_to_chips:
        left_out.append(locale.say("odds.unrounded"))
    return " ".join([sentence, *left_out])


def _of_banker(rules: HouseRules, total: int, locale: Locale, doubled: bool = False) -> list[str]:
    plays = locale.say(f"odds.banker.{rules.banker_play}", {"total": total})
    doubles = locale.say("odds.banker.doubled" if doubled else "odds.banker.no_double")
    return [doubles, plays] if rules.banker_may_double else [plays]


def tell_advice(advice: Advice, rules: HouseRules, locale: Locale) -> list[str]:
    hand = advice.position.hand
    lines = [locale.ruling(hand.ruling)] if hand.cards else []
    lines += [_against(each, rules, locale) for each in advice.told.against]
    if advice.told.shown:
        lines.append(locale.say("odds.banker_shows", {"cards": advice.told.shown}))
    if advice.told.seen:
        lines.append(locale.say("odds.seen", {"cards": advice.told.seen}))
    if not advice.options:
        return [*lines, locale.say("odds.finished")]
    lines.append(locale.say("odds.best", {"move": _move(advice.options[0], locale)}))
    key = "odds.staked.against" if advice.told.against else "odds.staked"
    if advice.is_on_insurance:
        key = "odds.staked.insurance"
    lines.append(locale.say(key, {"amount": advice.staked}))
    places = 2 if advice.scale >= 10 * ONE else 3
    for option in advice.options:
        facts = {"move": _move(option, locale), "net": _signed(option.expected_net, places, locale)}
        lines.append("  " + locale.say("odds.option" if option.exact else "odds.estimate", facts))
    if any(option.action == "twist" for option in advice.options):
        lines.append(locale.say("odds.bust", {"chance": advice.bust_chance}))
    if advice.stick:
        key = "odds.stick.push" if advice.stick.push else "odds.stick"
        lines.append(locale.say(key, advice.stick._asdict()))
    return [*lines, advice_assumes(advice, locale)]


def tell_choice(choice: Choice, locale: Locale) -> str:
    """One sentence of a review."""
    facts: dict[str, object] = {
        "hand": described(choice.hand, locale),
        "move": _move(choice.move, locale),
    }
    if choice.best is None or choice.cost is None:
        return locale.say("odds.review.unknown", facts)
    if not choice.cost:
        return locale.say("odds.review.best", facts)
    cost = round(choice.cost * ONE)
    facts |= {"best": _move(choice.best, locale), "amount": cost}
    return locale.say("odds.review.worse" if cost else "odds.review.close", facts)


def tell_odds(odds: Odds, rules: HouseRules, locale: Locale) -> list[str]:
    lines = [*_edges(odds, locale), locale.say("odds.first_card")]
    lines += [f"  {rank:>2}  {_signed(net, 3, locale)}" for rank, net in odds.by_first_card.items()]
    return [*lines, odds_assume(odds, locale)]


def tell_simple_edge(odds: Odds, locale: Locale) -> str:
    facts = {"favour": _favour(odds.banker_edge, locale), "total": odds.banker_sticks_from}
    return locale.say("odds.edge.free" if odds.banker_chooses else "odds.edge", facts)


def _edges(odds: Odds, locale: Locale) -> list[str]:
    """The figure for both playing their best comes first, where there is one."""
    simple_banker = tell_simple_edge(odds, locale)
    if not odds.best_play:
        return [simple_banker]
    best_banker = tell_best_play(odds.best_play, locale)
    if not odds.banker_chooses:
        return [best_banker]
    if odds.best_play.banker_edge is None:
        return [simple_banker, best_banker]
    return [best_banker, simple_banker]


def _against(opponent: Opponent, rules: HouseRules, locale: Locale) -> str:
    hand, staked, splits = opponent
    if isinstance(hand, ReportedHand):
        held = described(evaluate(hand.claim, rules, splits), locale)
    else:
        held = locale.cards(hand)
    return locale.say("odds.against", {"hand": held, "amount": staked})


def _move(option: Option | Move, locale: Locale) -> str:
    return locale.say(f"odds.moves.{option.action}", {"amount": option.amount})


def _signed(net: float, places: int, locale: Locale) -> str:
    figure = locale.decimal(net, places)
    return figure if figure.startswith("-") else "+" + figure
