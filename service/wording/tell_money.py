"""Text answers about money: one hand, one deal, one evening."""

from collections.abc import Sequence

from service.engine.basics.amounts import Amount
from service.engine.basics.people import THE_PLAYER, Person
from service.engine.money.ledger import Ledger
from service.engine.money.settlement import Payment, Settlement
from service.engine.questions.comparison import Comparison
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.payment import Verdict
from service.engine.showdown.finished_deal import Showdown, show_down
from service.wording.disputes import disputed_in_verdict
from service.wording.locales import Locale
from service.wording.rule_sheet import elsewhere
from service.wording.tell_hands import bankers_line, described, players_lines
from service.wording.verdicts import verdict_sentence, verdicts_and_side_bets


def tell_comparison(comparison: Comparison, rules: HouseRules, locale: Locale) -> list[str]:
    lines = _cards_read(comparison.showdown, locale)
    lines.append(verdict_sentence(comparison.verdict, THE_PLAYER, comparison.net, locale))
    return lines + _footnotes([comparison.verdict], rules, locale)


def tell_settlement(settlement: Settlement, rules: HouseRules, locale: Locale) -> list[str]:
    lines = _cards_read(settlement.showdown, locale)
    return [*_paragraph(lines), *tell_result(settlement, rules, locale)]


def tell_result(settlement: Settlement, rules: HouseRules, locale: Locale) -> list[str]:
    lines = [
        line for player in settlement.players for line in verdicts_and_side_bets(player, locale)
    ]
    lines += ["", *_payments(settlement.payments, locale)]
    if len(settlement.payments) > 1:
        lines.append(_balance(settlement.banker, settlement.banker_net, locale))
    lines.append(locale.ruling(settlement.next_deal.ruling))
    if settlement.kitty and (settlement.kitty.before or settlement.kitty.after):
        stays = settlement.next_deal.seating.banker == settlement.banker
        facts = {"name": settlement.banker, "amount": settlement.kitty.after}
        lines.append(locale.say("text.kitty" if stays else "text.kitty.kept", facts))
    if rules.shuffle != "every_deal":
        due = settlement.next_deal.shuffle_due
        lines.append(locale.say("text.shuffle.due" if due else "text.shuffle.not_due"))
    verdicts = [hand.verdict for player in settlement.players for hand in player.hands]
    if footnotes := _footnotes(verdicts, rules, locale):
        lines += ["", *footnotes]
    return lines


def tell_ledger(ledger: Ledger, rules: HouseRules, locale: Locale) -> list[str]:
    lines = []
    for number, entry in enumerate(ledger.entries, start=1):
        showdown = show_down(entry.deal, entry.rules)
        read = _cards_read(showdown, locale.in_terms(entry.rules.terms))
        if read:
            heading = locale.say("text.ledger.deal", {"number": number})
            lines.append("\n".join([heading, *read, ""]))  # as one text, which takes less memory
    if count := len(ledger.entries):
        key = "text.ledger.one" if count == 1 else "text.ledger"
        lines.append(locale.say(key, {"count": count}))
    lines += [_balance(who, net, locale) for who, net in ledger.balances.items()]
    lines = _paragraph(lines) + _payments(ledger.payments, locale)
    if not (ledger.fewest or ledger.through):
        lines.append(locale.say("text.ledger.perhaps_fewer"))
    for index, entry in enumerate(ledger.entries):
        if entry.bank_out_of_turn:
            due = ledger.entries[index - 1].next_deal.banker
            facts = {"number": index + 1, "name": entry.deal.banker.who, "due": due}
            lines.append(locale.say("text.ledger.out_of_turn", facts))
    return lines


def _cards_read(showdown: Showdown, locale: Locale) -> list[str]:
    """A line for each hand, so that a misread card shows. There are none if no card was given."""
    if not any(each.known_cards for each in showdown.all_hands):
        return []
    banker = showdown.banker
    open_card = banker.reported.open_card
    bankers_hand = locale.cards([open_card, None]) if open_card else described(banker.hand, locale)
    lines = [bankers_line(banker.who, bankers_hand, locale)]
    for held in showdown.hands_by_seat:
        lines += players_lines(held[0].who, [described(each.hand, locale) for each in held], locale)
    return lines


def _balance(who: Person, net: Amount, locale: Locale) -> str:
    side = "up" if net > 0 else "down" if net < 0 else "even"
    return locale.say(f"text.balance.{side}", {"name": who, "amount": abs(net)})


def _paragraph(lines: list[str]) -> list[str]:
    return [*lines, ""] if lines else []


def _payments(payments: Sequence[Payment], locale: Locale) -> list[str]:
    lines = [locale.say("text.payment", payment._asdict()) for payment in payments]
    return lines or [locale.say("text.payment.none")]


def _footnotes(verdicts: Sequence[Verdict], rules: HouseRules, locale: Locale) -> list[str]:
    settings = [setting for verdict in verdicts for setting in disputed_in_verdict(verdict, rules)]
    return elsewhere(settings, rules, locale)
