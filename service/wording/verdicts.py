"""The sentence that says what a hand wins or loses, and why."""

from collections.abc import Iterator

from service.engine.basics.amounts import Amount
from service.engine.basics.people import Person
from service.engine.money.settlement import PlayerResult
from service.engine.rules.kinds import Kind
from service.engine.rules.payment import Verdict
from service.wording.locales import IN_STAKES, Locale


def verdict_sentences(player: PlayerResult, locale: Locale) -> list[str]:
    """One for each hand, numbered after a split."""
    sentences = [
        verdict_sentence(hand.verdict, player.who, hand.net, locale) for hand in player.hands
    ]
    if len(sentences) == 1:
        return sentences
    numbered = enumerate(sentences, start=1)
    return [locale.say("verdicts.split", {"number": n, "sentence": each}) for n, each in numbered]


def verdicts_and_side_bets(player: PlayerResult, locale: Locale) -> Iterator[str]:
    for hand, sentence in zip(player.hands, verdict_sentences(player, locale), strict=True):
        yield sentence
        for name, (amount, net) in hand.side_bets.items():
            outcome = "win" if net > 0 else "lose" if net else "push"
            facts = {"name": player.who, "amount": abs(net) or amount}
            yield locale.say(f"side_bets.{name}.{outcome}", facts)
    if insurance := player.insurance:
        facts = {"name": player.who, "amount": abs(insurance.net)}
        yield locale.say(f"side_bets.insurance.{'win' if insurance.net > 0 else 'lose'}", facts)


def verdict_sentence(verdict: Verdict, who: Person, net: Amount | None, locale: Locale) -> str:
    player, banker, key = verdict.player, verdict.banker, "verdicts." + verdict.code
    if verdict.code == "player_bust":
        key += ".both" if banker.kind is Kind.BUST else ".total" if player.total else ""
    elif Kind.UNSEEN in (player.kind, banker.kind) and verdict.code != "surrendered":
        key += ".unseen"
    elif verdict.setting == "pontoon_tie":
        key += ".pontoons"
    facts = {
        "name": who,
        "player": locale.hand(player),
        "banker": locale.hand(banker),
        "total": player.total,
        "money": _money(verdict, net, locale),
    }
    asides = [*verdict.grounds, "smallest_chip"] if verdict.rounded_to else verdict.grounds
    return locale.with_asides(locale.say(key, facts) + ".", asides, {"chip": verdict.rounded_to})


def _money(verdict: Verdict, net: Amount | None, locale: Locale) -> str:
    times = max(verdict.multiplier, -verdict.multiplier)
    if net is None or locale.unit == IN_STAKES:
        money = locale.times(times) if times not in (0, 1) else locale.say("verdicts.money.stake")
    elif times not in (0, 1, 2 if verdict.doubled else 1):
        money = locale.say("verdicts.money.multiple", {"amount": abs(net), "times": times})
    else:
        money = locale.money(abs(net))
    return locale.say("verdicts.money.doubled", {"money": money}) if verdict.doubled else money
