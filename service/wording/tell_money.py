"""Text answers about money: one hand, one deal, one evening."""

from collections.abc import Sequence

from service.engine.comparison import Comparison
from service.engine.disputes import disputed_in_verdict
from service.engine.house_rules import Amount, HouseRules
from service.engine.ledger import Ledger
from service.engine.payment import Verdict
from service.engine.people import THE_PLAYER, Person
from service.engine.settlement import Payment, Settlement
from service.wording.locales import Locale
from service.wording.sheet import elsewhere
from service.wording.tell_hands import bankers_line, described
from service.wording.verdicts import verdict_sentence


def tell_comparison(comparison: Comparison, rules: HouseRules, locale: Locale) -> list[str]:
    verdict, net, _ = comparison
    sentence = verdict_sentence(verdict, THE_PLAYER, net, locale)
    return [sentence, *_footnotes([verdict], rules, locale)]


def tell_settlement(settlement: Settlement, rules: HouseRules, locale: Locale) -> list[str]:
    lines = [bankers_line(settlement.banker, described(settlement.bankers_hand, locale), locale)]
    lines += [
        verdict_sentence(hand.verdict, player.who, hand.net, locale)
        for player in settlement.players
        for hand in player.hands
    ]
    lines += ["", *_payments(settlement.payments, locale)]
    if len(settlement.payments) > 1:
        lines.append(_balance(settlement.banker, settlement.banker_net, locale))
    lines.append(locale.ruling(settlement.next_deal.ruling))
    if rules.shuffle != "every_deal":
        due = settlement.next_deal.shuffle_due
        lines.append(locale.say("text.shuffle.due" if due else "text.shuffle.not_due"))
    verdicts = [hand.verdict for player in settlement.players for hand in player.hands]
    if footnotes := _footnotes(verdicts, rules, locale):
        lines += ["", *footnotes]
    return lines


def tell_ledger(ledger: Ledger, rules: HouseRules, locale: Locale) -> list[str]:
    count = len(ledger.entries)
    lines = [locale.say("text.ledger.one" if count == 1 else "text.ledger", {"count": count})]
    lines += [_balance(who, net, locale) for who, net in ledger.balances.items()]
    lines += ["", *_payments(ledger.payments, locale)]
    for before, entry in enumerate(ledger.entries):
        if entry.bank_out_of_turn:
            due = ledger.entries[before - 1].next_banker
            facts = {"number": before + 1, "name": entry.nets[0][0], "due": due}
            lines.append(locale.say("text.ledger.out_of_turn", facts))
    return lines


def _balance(who: Person, net: Amount, locale: Locale) -> str:
    side = "up" if net > 0 else "down" if net < 0 else "even"
    return locale.say(f"text.balance.{side}", {"name": who, "amount": abs(net)})


def _payments(payments: Sequence[Payment], locale: Locale) -> list[str]:
    lines = [locale.say("text.payment", payment._asdict()) for payment in payments]
    return lines or [locale.say("text.payment.none")]


def _footnotes(verdicts: Sequence[Verdict], rules: HouseRules, locale: Locale) -> list[str]:
    settings = [setting for verdict in verdicts for setting in disputed_in_verdict(verdict)]
    return elsewhere(settings, rules, locale)
