"""The answer of /play."""

from schemas.answers import fields
from schemas.answers.actions import REFUSAL_CODES, Action, HandActions, write_permissions
from schemas.answers.base import (
    KIND_CODES,
    Answer,
    HandValue,
    Json,
    ruling_field,
    write_amount,
    write_hand,
    write_person,
    write_ruling,
)
from schemas.answers.settings import AnswerWithRules, write_echo
from schemas.answers.settle import SettleAnswer, write_settlement
from service.engine.deal.moves import ACTIONS
from service.engine.deal.record import Replay
from service.engine.deal.view import SeenHand, Turn
from service.wording.locales import Locale


class PlayHand(HandValue):
    """Where a card is not seen, or none is dealt yet, the totals, `soft` and `kind` are null."""

    cards = fields.array(fields.string(), "A card that is not seen is `?`.")
    kind = fields.code(KIND_CODES, null=True)
    face_up = fields.array(fields.boolean(), "One for each card.")
    buys = fields.array(fields.number())
    twisted = fields.boolean()
    burnt = fields.array(fields.string(), "Cards that this hand has burnt.")
    staked = fields.number("The opening stake and the buys; 0 before the bet, and for the banker.")
    shoot = fields.number("All that is shot on it, which `staked` leaves out.", null=True)
    finished = fields.boolean()


class PlayBanker(Answer):
    name = fields.string()
    id = fields.seat_id()
    hand = fields.nested(PlayHand)
    doubled = fields.boolean()


class PlayPlayer(Answer):
    name = fields.string()
    id = fields.seat_id()
    stake = fields.number("The opening stake; null before the bet.", null=True)
    hands = fields.array(fields.nested(PlayHand))


class TurnActions(HandActions):
    bet = fields.nested(Action)
    double = fields.nested(Action)
    decline = fields.nested(Action)


class TurnAnswer(Answer):
    """Whom the deal is waiting for: to move, or to be dealt a card."""

    name = fields.string()
    id = fields.seat_id()
    hand_index = fields.integer()
    legal = fields.array(fields.code(ACTIONS), "Empty where the hand is not seen.")
    actions = fields.nested(TurnActions, "Null where the hand is not seen.", null=True)


class FoulAnswer(Answer):
    """The first illegal move. The rest of the answer shows the table before it."""

    move = fields.integer("Its index in `moves`.")
    ruling = ruling_field(
        "deal_already_over", "out_of_turn", "wrong_phase", *REFUSAL_CODES,
        "stake_outside_limits", "buy_outside_limits", "shoot_not_allowed", "shoot_outside_limits",
    )  # fmt: skip


class PlayAnswer(AnswerWithRules):
    phase = fields.code(
        ("betting", "doubling", "playing", "banker", "needs_card", "settled", "void"),
        "At `needs_card`, add a card to `pack` and send the same moves. At `void` a complete pack"
        " ran out, and no money moves.",
    )
    turn = fields.nested(TurnAnswer, "Null once the deal is over.", null=True)
    banker = fields.nested(PlayBanker)
    players = fields.array(fields.nested(PlayPlayer))
    kitty = fields.number(
        "What it holds now: a bust hand's shoot joins it at once, and the others when the deal is"
        " settled. Null without the setting `shoot`.",
        null=True,
    )
    foul = fields.nested(FoulAnswer, null=True)
    settlement = fields.nested(SettleAnswer, null=True)
    next_pack = fields.array(
        fields.string(),
        "The pack for the next deal. It is null unless the deal is settled, `reveal` is set, `pack`"
        " was complete and no shuffle is due.",
        null=True,
    )


def write_replay(replay: Replay, locale: Locale) -> Json:
    view, foul, rules = replay
    settlement = view.settlement
    return {
        "phase": view.phase,
        "turn": view.turn and _write_turn(view.turn, locale),
        "banker": {
            **write_person(view.banker.who),
            "hand": _write_seen(view.banker.hands[0]),
            "doubled": view.doubled,
        },
        "players": [
            {
                **write_person(player.who),
                "stake": player.stake and write_amount(player.stake),
                "hands": [_write_seen(hand) for hand in player.hands],
            }
            for player in view.players
        ],
        "kitty": view.kitty and write_amount(view.kitty),
        "foul": foul and {"move": foul.move, "ruling": write_ruling(foul.ruling, locale)},
        "settlement": settlement
        and write_settlement(settlement, locale) | {"notes": [], "rules": write_echo(rules)},
        "next_pack": view.next_pack and [card.code for card in view.next_pack],
    }


def _write_turn(turn: Turn, locale: Locale) -> Json:
    whose = {**write_person(turn.who), "hand_index": turn.hand_index}
    if turn.permissions is None:
        return whose | {"legal": [], "actions": None}
    return whose | write_permissions(turn.permissions, locale)


def _write_seen(seen: SeenHand) -> Json:
    unseen: Json = {"cards": [card.code if card else "?" for card in seen.cards]}
    unseen |= dict.fromkeys(("total", "low_total", "soft", "kind"))
    return (write_hand(seen.hand) if seen.hand else unseen) | {
        "face_up": seen.face_up,
        "buys": [write_amount(buy) for buy in seen.buys],
        "twisted": seen.twisted,
        "burnt": [card.code for card in seen.burnt],
        "staked": write_amount(seen.staked),
        "shoot": write_amount(seen.shoot) if seen.shoot else None,
        "finished": seen.finished,
    }
