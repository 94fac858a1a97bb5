"""The answer of /settle."""

from typing import Final

from schemas.answers import fields
from schemas.answers.base import (
    Answer,
    HandValue,
    Json,
    Named,
    ruling_field,
    write_hand,
    write_ids,
    write_person,
    write_ruling,
)
from schemas.answers.compare import VERDICT_CODES, write_verdict
from schemas.answers.money import (
    CURRENCY,
    write_amount,
    write_currency,
    write_multiplier,
)
from schemas.answers.notes import AnswerWithNotes
from service.engine.money.settlement import (
    HandResult,
    Kitty,
    Payment,
    PlayerResult,
    Settlement,
    SideBetResult,
)
from service.engine.rules.insurance import INSURANCE_CODES
from service.wording.locales import Locale
from service.wording.verdicts import verdict_sentences


class SettledBanker(HandValue):
    name = fields.string()
    id = fields.seat_id()
    net = fields.number("The banker's gain or loss, with the kitty's.")


class SettledShoot(Answer):
    amount = fields.number()
    net = fields.number("The amount won, the amount lost as a negative, or 0 on a push.")


class SettledInsurance(Answer):
    amount = fields.number()
    net = fields.number("Twice the amount if the banker has a Pontoon. Otherwise it is lost.")
    ruling = ruling_field(*INSURANCE_CODES)


class SettledHand(HandValue):
    """Its own amounts leave the shoot out."""

    staked = fields.number("The opening stake and the buys.")
    outcome = fields.code(("win", "lose", "push"))
    multiplier = fields.number("Signed, from the player's side.")
    net = fields.number("`staked` times `multiplier`. A fraction's is rounded by `smallest_chip`.")
    returned = fields.number(
        "The payout, for an app that collects stakes in advance: `staked` + `net`."
        " It is negative where more is owed."
    )
    shoot = fields.nested(SettledShoot, "Null where nothing was shot on it.", null=True)
    ruling = ruling_field(*VERDICT_CODES)


class SettledPlayer(Named):
    """The amounts are sums over the player's hands, shoots and insurance."""

    staked = fields.number()
    net = fields.number()
    returned = fields.number()
    hands = fields.array(fields.nested(SettledHand))
    insurance = fields.nested(SettledInsurance, "Null where none was taken.", null=True)


class PaymentAnswer(Answer):
    payer = fields.string()
    payer_id = fields.seat_id()
    payee = fields.string()
    payee_id = fields.seat_id()
    amount = fields.number()


class NextBanker(Named):
    ruling = ruling_field(
        "bank_won_by_pontoon", "bank_kept_by_pontoon", "bank_in_turn", "bank_stays",
        "bank_passed_left", "bank_term_not_over",
    )  # fmt: skip


class KittyAnswer(Answer):
    """It is the banker's money, and stays with that person if the bank passes."""

    before = fields.number()
    after = fields.number()


DEAL_ID: Final = fields.string("The id that the request gave this deal, or null.", null=True)
KITTY: Final = fields.nested(KittyAnswer, "Null without the setting `shoot`.", null=True)


class SettleAnswer(AnswerWithNotes):
    """All the nets sum to exactly 0."""

    id = DEAL_ID
    banker = fields.nested(SettledBanker)
    players = fields.array(fields.nested(SettledPlayer))
    payments = fields.array(
        fields.nested(PaymentAnswer), "Who pays whom, where no stake was taken beforehand."
    )
    kitty = KITTY
    next_banker = fields.nested(NextBanker)
    next_players = fields.array(
        fields.string(), "The others, in seat order from the next banker's left."
    )
    next_player_ids = fields.array(
        fields.string(), "The ids of `next_players`; null where the request gave none.", null=True
    )
    shuffle_due = fields.boolean("Whether to shuffle now.")
    next_deal_number = fields.integer("The next deal's `deal_number`: 1 where the bank passes.")
    currency = CURRENCY


def write_settlement(settlement: Settlement, locale: Locale) -> Json:
    seating = settlement.next_deal.seating
    next_banker = write_person(seating.banker)
    next_banker["ruling"] = write_ruling(settlement.next_deal.ruling, locale)
    return {
        "id": settlement.id,
        "banker": {
            **write_person(settlement.banker),
            **write_hand(settlement.showdown.banker.hand),
            "net": write_amount(settlement.banker_net),
        },
        "players": [_write_player(player, locale) for player in settlement.players],
        "payments": [write_payment(payment) for payment in settlement.payments],
        "kitty": write_kitty(settlement.kitty),
        "next_banker": next_banker,
        "next_players": [who.name for who in seating.players],
        "next_player_ids": write_ids(seating.players),
        "shuffle_due": settlement.next_deal.shuffle_due,
        "next_deal_number": seating.deal_number,
        "currency": write_currency(locale),
    }


def write_payment(payment: Payment) -> Json:
    payer, payee, amount = payment
    return {
        "payer": payer.name,
        "payer_id": payer.id,
        "payee": payee.name,
        "payee_id": payee.id,
        "amount": write_amount(amount),
    }


def write_kitty(kitty: Kitty | None) -> Json | None:
    if kitty is None:
        return None
    return {"before": write_amount(kitty.before), "after": write_amount(kitty.after)}


def _write_side_bet(bet: SideBetResult | None) -> Json | None:
    if bet is None:
        return None
    return {"amount": write_amount(bet.amount), "net": write_amount(bet.net)}


def _write_player(player: PlayerResult, locale: Locale) -> Json:
    insurance = _write_side_bet(player.insurance)
    if insurance and (ruling := player.insurance_ruling):
        insurance["ruling"] = write_ruling(ruling, locale)
    return {
        **write_person(player.who),
        "staked": write_amount(player.staked),
        "net": write_amount(player.net),
        "returned": write_amount(player.staked + player.net),
        "hands": list(map(_write_result, player.hands, verdict_sentences(player, locale))),
        "insurance": insurance,
    }


def _write_result(hand: HandResult, sentence: str) -> Json:
    verdict, staked, net, shoot = hand
    return write_hand(verdict.player) | {
        "staked": write_amount(staked),
        "outcome": verdict.outcome,
        "multiplier": write_multiplier(verdict.multiplier),
        "net": write_amount(net),
        "returned": write_amount(staked + net),
        "shoot": _write_side_bet(shoot),
        "ruling": write_verdict(verdict, sentence),
    }
