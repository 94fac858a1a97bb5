"""The answer of /play."""

from schemas.answers import fields
from schemas.answers.actions import REFUSAL_CODES, Action, HandActions, write_permissions
from schemas.answers.base import (
    Answer,
    Json,
    Named,
    ruling_field,
    write_cards,
    write_person,
    write_ruling,
)
from schemas.answers.events import DealEvent, write_event
from schemas.answers.money import CURRENCY, write_currency, write_optional_amount
from schemas.answers.notes import with_notes_and_rules
from schemas.answers.odds import AdviseAnswer, tidy, write_advice
from schemas.answers.record import write_record
from schemas.answers.settings import AnswerWithRules
from schemas.answers.settle import SettleAnswer, write_settlement
from schemas.answers.table import PlayBanker, PlayPlayer, write_banker, write_player
from schemas.requests.play import PlayRequest
from service.engine.deal.moves import ACTIONS
from service.engine.deal.record import Foul
from service.engine.deal.view import Turn
from service.engine.host.report import Hosting, Report, You
from service.engine.host.review import Choice
from service.engine.money.settlement import Settlement
from service.engine.rules.house_rules import HouseRules
from service.wording.locales import Locale
from service.wording.tell_odds import tell_choice


class TurnActions(HandActions):
    bet = fields.nested(Action)
    double = fields.nested(Action)
    decline = fields.nested(Action)


class TurnAnswer(Named):
    """Whom the deal is waiting for: to move, or to be dealt a card."""

    hand_index = fields.integer()
    legal = fields.array(fields.code(ACTIONS), "Empty where the hand is not seen.")
    actions = fields.nested(TurnActions, "Null where the hand is not seen.", null=True)


class FoulAnswer(Answer):
    """The first illegal move. The rest of the answer shows the table before it.

    Its reason goes only to the `view` of the seat that moved, to `reveal` and to `host`. Anyone
    else gets `not_allowed`.
    """

    move = fields.integer("Its index in `moves`.")
    ruling = ruling_field(
        "deal_already_over", "out_of_turn", "wrong_phase", *REFUSAL_CODES,
        "stake_outside_limits", "buy_outside_limits", "shoot_not_allowed", "shoot_outside_limits",
        "cannot_cover", "duplicate_id", "not_allowed",
    )  # fmt: skip


class ReviewedMove(Answer):
    """A move at which the seat had a choice, judged by what it knew then. Bets are left out."""

    move = fields.integer("Its index in `moves` or, for a host, in those of `host.record`.")
    action = fields.code(ACTIONS)
    best = fields.code(ACTIONS, "What a hint would have said; null if there was none.", null=True)
    cost = fields.number(
        "What the move lost on average, in money and at the price paid. It is 0 for the best move,"
        " and null where `best` is.",
        null=True,
    )
    text = fields.string()


class YouAnswer(Named):
    """What the viewer may do now, which may be a bet out of order."""

    legal = fields.array(fields.code(ACTIONS))
    actions = fields.nested(TurnActions)
    advice = fields.nested(
        AdviseAnswer,
        "With `hint`, on the viewer's turn to insure or to play a hand: the moves that it can"
        " afford. Null where the pack is nearly out, or cards that were seen have come round"
        " again.",
        null=True,
    )
    review = fields.array(fields.nested(ReviewedMove), "Null without `review`.", null=True)


class SeatView(Named):
    view = fields.nested(
        lambda: PlayAnswer(),
        "What /play answers this seat for the record. It is safe to relay as it is.",
    )


class SeatLeftOut(Named):
    chips = fields.number(null=True)


class HostAnswer(Answer):
    """For the caller who keeps the record. `record` and `next` give away every card."""

    record = fields.nested(
        PlayRequest,
        "The request to keep, and to add the next move to. It has the seed and the moves that"
        " the host made, and neither repeats nor a foul and what followed it.",
    )
    views = fields.array(
        fields.nested(SeatView),
        "One for each person: the players, the banker, and then those who are joining.",
    )
    more = fields.boolean("Whether the computer has moves left. If so, send `record` again.")
    next = fields.nested(
        PlayRequest,
        "The next deal's record. It has a `pack` only where no shuffle is due. Null until the deal"
        " is over, and where no deal is possible.",
        null=True,
    )
    left_out = fields.array(
        fields.nested(SeatLeftOut),
        "Those who are leaving or cannot cover the least stake, and those in `joining` for whom"
        " there is no seat or no banker.",
    )
    bank_passed = ruling_field(
        "bank_not_covered",
        "banker_left",
        null_unless="the next banker is another than the settlement names",
    )


class PlayAnswer(AnswerWithRules):
    phase = fields.code(
        ("betting", "doubling", "insuring", "playing", "banker", "needs_card", "settled", "void"),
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
    you = fields.nested(YouAnswer, "Null without `view`.", null=True)
    events = fields.array(fields.nested(DealEvent), "From the index `since`; empty without it.")
    event_count = fields.integer("The index of the next event, to send as `since`.")
    host = fields.nested(HostAnswer, "Null without `host`.", null=True)
    currency = CURRENCY


def write_report(report: Report, locale: Locale) -> Json:
    view = report.view
    rules = report.rules
    return {
        "phase": view.phase,
        "turn": view.turn and _write_turn(view.turn, rules, locale),
        "banker": write_banker(view.banker, view.doubled),
        "players": [write_player(player) for player in view.players],
        "kitty": write_optional_amount(view.kitty),
        "foul": report.foul and _write_foul(report.foul, locale),
        "settlement": view.settlement and _write_settlement(view.settlement, rules, locale),
        "next_pack": view.next_pack and write_cards(view.next_pack),
        "you": report.you and _write_you(report.you, rules, locale),
        "events": [write_event(event, locale) for event in report.events],
        "event_count": report.event_count,
        "currency": write_currency(locale),
        # The record keeps no currency, so neither do the views that answer it.
        "host": report.host and _write_hosting(report.host, rules, locale.in_unit("")),
    }


def _write_turn(turn: Turn, rules: HouseRules, locale: Locale) -> Json:
    whose = {**write_person(turn.who), "hand_index": turn.hand_index}
    if turn.permissions is None:
        return whose | {"legal": [], "actions": None}
    return whose | write_permissions(turn.permissions, locale, rules.insurance)


def _write_foul(foul: Foul, locale: Locale) -> Json:
    return {"move": foul.move, "ruling": write_ruling(foul.ruling, locale)}


def _write_settlement(settlement: Settlement, rules: HouseRules, locale: Locale) -> Json:
    answer = write_settlement(settlement, locale)
    return with_notes_and_rules(answer, settlement.notes, rules, locale)


def _write_you(you: You, rules: HouseRules, locale: Locale) -> Json:
    advice = None
    if you.advice:
        advice = write_advice(you.advice, locale)
        advice = with_notes_and_rules(advice, you.advice.notes, rules, locale)
    offered = write_permissions(you.permissions, locale, rules.insurance)
    review = None
    if you.review is not None:
        review = [_write_choice(choice, locale) for choice in you.review]
    return {**write_person(you.who), **offered, "advice": advice, "review": review}


def _write_choice(choice: Choice, locale: Locale) -> Json:
    return {
        "move": choice.move_index,
        "action": choice.move.action,
        "best": choice.best and choice.best.action,
        "cost": choice.cost and tidy(choice.cost),
        "text": tell_choice(choice, locale),
    }


def _write_hosting(host: Hosting, rules: HouseRules, locale: Locale) -> Json:
    next_deal = host.next_deal
    return {
        "record": write_record(host.record, rules),
        "views": [
            {**write_person(who), "view": _write_view(report, locale)}
            for who, report in host.views.items()
        ],
        "more": host.computer_has_more,
        "next": next_deal.record and write_record(next_deal.record, rules),
        "left_out": [
            {**write_person(each.who), "chips": write_optional_amount(each.chips)}
            for each in next_deal.left_out
        ],
        "bank_passed": next_deal.bank_passed and write_ruling(next_deal.bank_passed, locale),
    }


def _write_view(report: Report, locale: Locale) -> Json:
    return with_notes_and_rules(write_report(report, locale), None, report.rules, locale)
