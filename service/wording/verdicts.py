"""The sentence that says what a hand wins or loses, and why."""

from collections.abc import Iterator

from service.engine.basics.amounts import Amount
from service.engine.basics.people import Person
from service.engine.money.settlement import PlayerResult
from service.engine.rules.kinds import Kind
from service.engine.rules.payment import Verdict
from service.wording.locales import IN_STAKES, Locale


def verdict_sentences(player: PlayerResult, locale: Locale) -> list[str]:
    """A sentence for each of a player's hands, numbered after a split."""
    sentences = []
    for number, hand in enumerate(player.hands, start=1):
        sentence = verdict_sentence(hand.verdict, player.who, hand.net, locale)
        if len(player.hands) > 1:
            sentence = locale.say("verdicts.split", {"number": number, "sentence": sentence})
        sentences.append(sentence)
    return sentences


def verdicts_and_side_bets(player: PlayerResult, locale: Locale) -> Iterator[str]:
    for hand, sentence in zip(player.hands, verdict_sentences(player, locale), strict=True):
        yield sentence
        if hand.shoot:
            # A shoot is at even money, so what it wins or loses is its own amount.
            facts = {"name": player.who, "amount": hand.shoot.amount}
            yield locale.say(f"side_bets.shoot.{hand.verdict.outcome}", facts)
    if ruling := player.insurance_ruling:
        yield locale.ruling(ruling)


def verdict_sentence(verdict: Verdict, who: Person, net: Amount | None, locale: Locale) -> str:
    """Say what a hand wins or loses, with the house rules that decided it in brackets."""
    facts = {
        "name": who,
        "player": locale.hand(verdict.player),
        "banker": locale.hand(verdict.banker),
        "total": verdict.player.total,
        "money": _money(verdict, net, locale),
    }
    sentence = locale.say(f"verdicts.{verdict.code}{_case(verdict)}", facts) + "."
    asides = [*verdict.grounds, "smallest_chip"] if verdict.rounded_to else verdict.grounds
    return locale.with_asides(sentence, asides, {"chip": verdict.rounded_to})


def _case(verdict: Verdict) -> str:
    """The end of the key, where a verdict's code has several sentences."""
    if verdict.code == "player_bust":
        if verdict.banker.kind is Kind.BUST:
            return ".both"
        return ".total" if verdict.player.total else ""
    if Kind.UNSEEN in (verdict.player.kind, verdict.banker.kind) and verdict.code != "surrendered":
        return ".unseen"
    return ".pontoons" if verdict.setting == "pontoon_tie" else ""


def _money(verdict: Verdict, net: Amount | None, locale: Locale) -> str:
    """What is won or lost: an amount if there is one, and its multiple if that is not plain."""
    times = -verdict.multiplier if verdict.multiplier < 0 else verdict.multiplier
    if net is None or locale.unit == IN_STAKES:
        money = locale.say("verdicts.money.stake") if times in (0, 1) else locale.times(times)
    elif times in (0, 1) or (times == 2 and verdict.doubled):
        money = locale.money(abs(net))
    else:
        money = locale.say("verdicts.money.multiple", {"amount": abs(net), "times": times})
    return locale.say("verdicts.money.doubled", {"money": money}) if verdict.doubled else money
