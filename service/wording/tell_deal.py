"""A deal under way, as text."""

from collections.abc import Mapping

from service.engine.deal.events import SeenEvent
from service.engine.deal.view import SeenHand, View
from service.engine.host.report import Report
from service.engine.rules.actions import DRAWS, Permission
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.insurance import INSURANCE_CODES
from service.wording.locales import Locale
from service.wording.tell_hands import bankers_line, described, players_lines, tell_permissions
from service.wording.tell_money import tell_result
from service.wording.tell_odds import tell_advice, tell_choice


def tell_report(report: Report, rules: HouseRules, locale: Locale) -> list[str]:
    view = report.view
    you = report.you
    host = report.host
    lines = []
    if report.foul:
        facts = {"number": report.foul.move + 1, "why": locale.ruling(report.foul.ruling)}
        lines += [locale.say("text.play.foul", facts), ""]
    if report.events:
        lines += [tell_event(event, locale) for event in report.events]
        lines.append("")
    lines += _table(view, rules, locale)
    if host and host.next_deal.bank_passed:
        lines.append(locale.ruling(host.next_deal.bank_passed))
    if you and view.turn and you.who != view.turn.who and you.permissions["bet"].allowed:
        lines += [locale.say("text.play.need_not_wait", {"name": you.who})]
        lines += _offers(you.permissions, locale)
    if you and you.advice:
        lines += ["", *tell_advice(you.advice, rules, locale)]
    if you and you.review is not None:
        choices = [tell_choice(choice, locale) for choice in you.review]
        lines += ["", *(choices or [locale.say("odds.review.no_choice")])]
    if host and host.record.seed:
        lines += ["", locale.say("text.play.seed", {"seed": host.record.seed})]
    return lines


def tell_event(event: SeenEvent, locale: Locale) -> str:
    if event.type in INSURANCE_CODES:
        return locale.say(f"rulings.{event.type}", {"name": event.who, "amount": event.amount})
    key = f"events.{event.type}"
    if None in event.cards:
        key += ".unseen"
    elif event.type == "card" and event.face_up:
        key += ".face_up"
    elif event.type == "decline" and not event.by_banker:
        key += ".insurance"
    facts = {"name": event.who, "cards": event.cards, "amount": event.amount}
    sentence = locale.say(key, facts | {"hand": event.hand and described(event.hand, locale)})
    if event.shoot:
        sentence = locale.say("side_bets.shoot.event", {"move": sentence, "amount": event.shoot})
    if event.has_split:
        number = (event.hand_index or 0) + 1
        sentence = locale.say("events.of_hand", {"move": sentence, "number": number})
    return sentence + "."


def _table(view: View, rules: HouseRules, locale: Locale) -> list[str]:
    lines = [bankers_line(view.banker.who, _hand(view.banker.hands[0], locale), locale)]
    for player in view.players:
        lines += players_lines(player.who, [_hand(hand, locale) for hand in player.hands], locale)
        if player.insurance:
            lines.append(locale.say("side_bets.insurance.held", {"amount": player.insurance}))
        if burnt := [card for hand in player.hands for card in hand.burnt]:
            lines.append(locale.say("text.play.burnt", {"cards": burnt}))
    if view.settlement:
        lines += ["", *tell_result(view.settlement, rules, locale), *_chips(view, locale)]
    else:
        lines += [*_chips(view, locale), *_what_next(view, locale)]
    if view.next_pack:
        lines.append(locale.say("text.play.next_pack", {"cards": view.next_pack}))
    return lines


def _chips(view: View, locale: Locale) -> list[str]:
    held = [
        locale.say("text.play.chips.of", {"names": [seat.who], "amount": seat.chips})
        for seat in (view.banker, *view.players)
        if seat.chips is not None
    ]
    return [locale.say("text.play.chips", {"held": held})] if held else []


def _hand(seen: SeenHand, locale: Locale) -> str:
    if not seen.cards:
        held = locale.say("text.play.no_cards")
    else:
        held = described(seen.hand, locale) if seen.hand else locale.cards(seen.cards)
    if seen.staked:
        held = locale.say("text.play.staked", {"hand": held, "amount": seen.staked})
    if seen.shoot:
        held = locale.say("side_bets.shoot.held", {"hand": held, "amount": seen.shoot})
    return locale.say("text.play.surrendered", {"hand": held}) if seen.surrendered else held


def _what_next(view: View, locale: Locale) -> list[str]:
    if view.turn is None:
        return [locale.say("text.play.void")]
    lines = [locale.say("text.play.doubled")] if view.doubled else []
    if view.kitty is not None:
        lines.append(locale.say("text.kitty", {"amount": view.kitty}))
    if view.phase == "needs_card":
        key = "text.play.needs_card"
    elif view.turn.who.unnamed == "banker":
        key = "text.play.turn.banker"
    else:
        key = "text.play.turn"
    lines += ["", locale.say(key, {"name": view.turn.who})]
    if any(player.who == view.turn.who and len(player.hands) > 1 for player in view.players):
        lines.append(locale.say("text.play.which_hand", {"number": view.turn.hand_index + 1}))
    return [*lines, *_offers(view.turn.permissions or {}, locale)]


def _offers(permissions: Mapping[str, Permission], locale: Locale) -> list[str]:
    lines = tell_permissions(permissions, locale)
    for action, permission in permissions.items():
        if permission.shoot:
            move = "card" if action in DRAWS else action
            lines.append(locale.say(f"side_bets.shoot.with_{move}", {"price": permission.shoot}))
    return list(dict.fromkeys(lines))
