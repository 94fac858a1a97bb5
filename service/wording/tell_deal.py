"""A deal under way, as text."""

from service.engine.deal.record import Replay
from service.engine.deal.view import SeenHand, View
from service.engine.house_rules import HouseRules
from service.wording.tell_hands import described, tell_permissions
from service.wording.tell_money import tell_settlement
from service.wording.voice import Voice


def tell_replay(replay: Replay, rules: HouseRules, voice: Voice) -> list[str]:
    view, foul, _ = replay
    lines = []
    if foul:
        facts = {"number": foul.move + 1, "why": voice.ruling(foul.ruling)}
        lines += [voice.say("text.play.foul", facts), ""]
    for player in view.players:
        for hand in player.hands:
            facts = {"name": player.name, "hand": _hand(hand, voice), "amount": hand.staked}
            lines.append(
                voice.say("text.play.hand" if hand.staked else "text.play.unstaked", facts)
            )
            if hand.burnt:
                lines.append(voice.say("text.play.burnt", {"cards": hand.burnt}))
    if view.settlement:
        lines += tell_settlement(view.settlement, rules, voice)
    else:
        facts = {"name": view.banker.name, "hand": _hand(view.banker.hands[0], voice)}
        lines += [voice.say("text.banker_holds", facts), *_what_next(view, voice)]
    if view.next_pack:
        lines.append(voice.say("text.play.next_pack", {"cards": view.next_pack}))
    return lines


def _hand(hand: SeenHand, voice: Voice) -> str:
    if hand.value:
        return described(hand.value, voice)
    seen = " ".join(card.code if card else "?" for card in hand.cards)
    return seen or voice.say("text.play.no_cards")


def _what_next(view: View, voice: Voice) -> list[str]:
    if view.turn is None:
        return [voice.say("text.play.void")]
    lines = [voice.say("text.play.doubled")] if view.doubled else []
    key = "text.play.needs_card" if view.phase == "needs_card" else "text.play.turn"
    lines += ["", voice.say(key, {"name": view.turn.name})]
    if any(player.name == view.turn.name and len(player.hands) > 1 for player in view.players):
        lines.append(voice.say("text.play.which_hand", {"number": view.turn.hand_index + 1}))
    return lines + tell_permissions(view.turn.permissions or {}, voice)
