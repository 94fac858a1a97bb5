"""Text answers about money: one hand, one deal, one evening."""

from collections.abc import Sequence
from dataclasses import asdict

from service.engine.house_rules import Amount, HouseRules
from service.engine.ledger import Ledger
from service.engine.payment import COLLECTS, Comparison, Verdict
from service.engine.settlement import Payment, Settlement
from service.wording.sheet import elsewhere
from service.wording.tell_hands import described
from service.wording.verdicts import rests_on_total, verdict_sentence
from service.wording.voice import Voice


def tell_comparison(comparison: Comparison, rules: HouseRules, voice: Voice) -> list[str]:
    verdict, net = comparison
    name = voice.say("words.the_player")
    sentence = verdict_sentence(verdict, name, net, voice, mention_totals=False)
    return [sentence, *_footnotes([verdict], rules, voice)]


def tell_settlement(settlement: Settlement, rules: HouseRules, voice: Voice) -> list[str]:
    facts = {"name": settlement.banker_name, "hand": described(settlement.banker, voice)}
    lines = [voice.say("text.banker_holds", facts)]
    lines += [
        verdict_sentence(hand.verdict, player.name, hand.net, voice, mention_totals=False)
        for player in settlement.players
        for hand in player.hands
    ]
    lines += ["", *_payments(settlement.payments, voice)]
    if len(settlement.payments) > 1:
        lines.append(_balance(settlement.banker_name, settlement.banker_net, voice))
    lines.append(voice.ruling(settlement.next_deal.ruling))
    if rules.shuffle != "every_deal":
        lines.append(voice.say(f"text.shuffle.{voice.setting(settlement.next_deal.shuffle_due)}"))
    verdicts = [hand.verdict for player in settlement.players for hand in player.hands]
    if footnotes := _footnotes(verdicts, rules, voice):
        lines += ["", *footnotes]
    return lines


def tell_ledger(ledger: Ledger, rules: HouseRules, voice: Voice) -> list[str]:
    count = len(ledger.entries)
    lines = [voice.say("text.ledger.one" if count == 1 else "text.ledger", {"count": count})]
    lines += [_balance(name, net, voice) for name, net in ledger.balances.items()]
    lines += ["", *_payments(ledger.payments, voice)]
    for before, entry in enumerate(ledger.entries):
        if entry.bank_out_of_turn:
            due = ledger.entries[before - 1].next_banker
            facts = {"number": before + 1, "name": entry.nets[0][0], "due": due}
            lines.append(voice.say("text.ledger.out_of_turn", facts))
    return lines


def _balance(name: str, net: Amount, voice: Voice) -> str:
    side = "up" if net > 0 else "down" if net < 0 else "even"
    return voice.say(f"text.balance.{side}", {"name": name, "amount": abs(net)})


def _payments(payments: Sequence[Payment], voice: Voice) -> list[str]:
    lines = [voice.say("text.payment", asdict(payment)) for payment in payments]
    return lines or [voice.say("text.payment.none")]


def _footnotes(verdicts: Sequence[Verdict], rules: HouseRules, voice: Voice) -> list[str]:
    settings = []
    for verdict in verdicts:
        settings += [verdict.setting, "banker_may_double" if verdict.doubled else None]
        lost_to_rank = verdict.multiplier < 0 and verdict.code != "player_bust"
        if lost_to_rank and verdict.setting != "pontoon_tie":
            settings.append(COLLECTS.get(verdict.banker.kind))
    totals = [voice.say("text.totals")] if any(map(rests_on_total, verdicts)) else []
    return totals + elsewhere(settings, rules, voice)
