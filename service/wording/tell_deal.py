"""A deal under way, as text."""

from service.engine.actions import DRAWS
from service.engine.deal.record import Replay
from service.engine.deal.view import SeenHand, View
from service.engine.house_rules import HouseRules
from service.wording.locales import Locale
from service.wording.tell_hands import bankers_line, described, players_lines, tell_permissions
from service.wording.tell_money import tell_result


def tell_replay(replay: Replay, rules: HouseRules, locale: Locale) -> list[str]:
    view, foul, _ = replay
    lines = []
    if foul:
        facts = {"number": foul.move + 1, "why": locale.ruling(foul.ruling)}
        lines += [locale.say("text.play.foul", facts), ""]
    lines.append(bankers_line(view.banker.who, _hand(view.banker.hands[0], locale), locale))
    for player in view.players:
        lines += players_lines(player.who, [_hand(hand, locale) for hand in player.hands], locale)
        if burnt := [card for hand in player.hands for card in hand.burnt]:
            lines.append(locale.say("text.play.burnt", {"cards": burnt}))
    if view.settlement:
        lines += ["", *tell_result(view.settlement, rules, locale)]
    else:
        lines += _what_next(view, locale)
    if view.next_pack:
        lines.append(locale.say("text.play.next_pack", {"cards": view.next_pack}))
    return lines


def _hand(seen: SeenHand, locale: Locale) -> str:
    if not seen.cards:
        held = locale.say("text.play.no_cards")
    else:
        held = described(seen.hand, locale) if seen.hand else locale.cards(seen.cards)
    facts = {"hand": held, "amount": seen.staked}
    if seen.shoot:
        return locale.say("text.play.shot", facts | {"shoot": seen.shoot})
    return locale.say("text.play.staked", facts) if seen.staked else held


def _what_next(view: View, locale: Locale) -> list[str]:
    if view.turn is None:
        return [locale.say("text.play.void")]
    lines = [locale.say("text.play.doubled")] if view.doubled else []
    if view.kitty is not None:
        lines.append(locale.say("text.kitty", {"amount": view.kitty}))
    key = "text.play.turn.banker" if view.turn.who.unnamed == "banker" else "text.play.turn"
    key = "text.play.needs_card" if view.phase == "needs_card" else key
    lines += ["", locale.say(key, {"name": view.turn.who})]
    if any(player.who == view.turn.who and len(player.hands) > 1 for player in view.players):
        lines.append(locale.say("text.play.which_hand", {"number": view.turn.hand_index + 1}))
    permissions = view.turn.permissions or {}
    shoots = [
        locale.say(
            f"text.play.may_shoot.{'card' if action in DRAWS else action}",
            {"price": permission.shoot},
        )
        for action, permission in permissions.items()
        if permission.shoot
    ]
    return [*lines, *tell_permissions(permissions, locale), *dict.fromkeys(shoots)]
