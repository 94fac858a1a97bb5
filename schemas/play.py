"""/play's answer."""

from typing import get_args

from schemas.actions import ACTION_CODES, Action, HandActions, write_permissions
from schemas.amount_notation import write_amount
from schemas.answer import (
    Answer,
    HandValue,
    Json,
    flag,
    many,
    number,
    one,
    open_code,
    ruled,
    string,
    whole,
    write_ruling,
    write_value,
)
from schemas.rules import RuledAnswer, write_echo
from schemas.settle import SettleAnswer, write_settlement
from service.engine.deal.moves import ACTIONS
from service.engine.deal.record import Replay
from service.engine.deal.view import SeenHand, Turn
from service.engine.hands import Kind
from service.wording.voice import Voice


class PlayHand(HandValue):
    """Where a card is not seen, or none is dealt yet, the totals, `soft` and `kind` are null."""

    cards = many(string(), "A card that is not seen is `?`.")
    kind = open_code(get_args(Kind), null=True)
    face_up = many(flag(), "One for each card.")
    buys = many(number())
    twisted = flag()
    burnt = many(string(), "Cards that this hand has burnt.")
    staked = number("The opening stake and the buys; 0 before the bet, and for the banker.")
    finished = flag()


class PlayBanker(Answer):
    name = string()
    hand = one(PlayHand)
    doubled = flag()


class PlayPlayer(Answer):
    name = string()
    stake = number("The opening stake; null before the bet.", null=True)
    hands = many(one(PlayHand))


class TurnActions(HandActions):
    bet = one(Action)
    double = one(Action)
    decline = one(Action)


class TurnAnswer(Answer):
    """Whom the deal is waiting for: to move, or to be dealt a card."""

    name = string()
    hand_index = whole()
    legal = many(open_code(ACTIONS), "Empty where the hand is not seen.")
    actions = one(TurnActions, "Null where the hand is not seen.", null=True)


class FoulAnswer(Answer):
    """The first illegal move. The rest of the answer shows the table before it."""

    move = whole("Its index in `moves`.")
    ruling = ruled(
        *("deal_already_over", "out_of_turn", "wrong_phase"),
        *(code for code in ACTION_CODES if code != "allowed"),
        *("stake_outside_limits", "buy_outside_limits"),
    )


class PlayAnswer(RuledAnswer):
    phase = open_code(
        ("betting", "doubling", "playing", "banker", "needs_card", "settled", "void"),
        "At `needs_card`, add a card to `pack` and send the same moves. At `void` a complete pack"
        " ran out, and no money moves.",
    )
    turn = one(TurnAnswer, "Null once the deal is over.", null=True)
    banker = one(PlayBanker)
    players = many(one(PlayPlayer))
    foul = one(FoulAnswer, null=True)
    settlement = one(SettleAnswer, null=True)
    next_pack = many(
        string(),
        "The pack for the next deal. It is null unless the deal is settled, `reveal` is set, `pack`"
        " was complete and no shuffle is due.",
        null=True,
    )


def write_replay(replay: Replay, voice: Voice) -> Json:
    view, foul, rules = replay
    settlement = view.settlement
    return {
        "phase": view.phase,
        "turn": view.turn and _write_turn(view.turn, voice),
        "banker": {
            "name": view.banker.name,
            "hand": _write_hand(view.banker.hands[0]),
            "doubled": view.doubled,
        },
        "players": [
            {
                "name": player.name,
                "stake": player.stake and write_amount(player.stake),
                "hands": [_write_hand(hand) for hand in player.hands],
            }
            for player in view.players
        ],
        "foul": foul and {"move": foul.move, "ruling": write_ruling(foul.ruling, voice)},
        "settlement": settlement
        and write_settlement(settlement, voice) | {"rules": write_echo(rules)},
        "next_pack": view.next_pack and [card.code for card in view.next_pack],
    }


def _write_turn(turn: Turn, voice: Voice) -> Json:
    whose = {"name": turn.name, "hand_index": turn.hand_index}
    if turn.permissions is None:
        return whose | {"legal": [], "actions": None}
    return whose | write_permissions(turn.permissions, voice)


def _write_hand(hand: SeenHand) -> Json:
    unseen: Json = {"cards": [card.code if card else "?" for card in hand.cards]}
    unseen |= dict.fromkeys(("total", "low_total", "soft", "kind"))
    return (write_value(hand.value) if hand.value else unseen) | {
        "face_up": hand.face_up,
        "buys": [write_amount(buy) for buy in hand.buys],
        "twisted": hand.twisted,
        "burnt": [card.code for card in hand.burnt],
        "staked": write_amount(hand.staked),
        "finished": hand.finished,
    }
