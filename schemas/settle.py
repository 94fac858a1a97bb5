"""/settle"""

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
from schemas.compare import VERDICT_CODES, write_verdict
from schemas.request import Loaded
from schemas.rules import Question, RuledAnswer
from schemas.table import TableFields
from service.engine.house_rules import HOME
from service.engine.settlement import HandResult, Payment, PlayerResult, Settlement
from service.wording.voice import Voice


class SettleRequest(Question, TableFields):
    def build(self, loaded: Loaded) -> Loaded:
        return {"table": self.table(loaded), "rules": loaded.get("rules", HOME)}


class SettledBanker(HandValue):
    name = string()
    net = number("The banker's gain or loss.")


class SettledHand(HandValue):
    staked = number("The opening stake and the buys.")
    outcome = open_code(("win", "lose", "push"))
    multiplier = whole("Signed, from the player's side.")
    net = number("`staked` times `multiplier`.")
    returned = number(
        "The payout, for an app that collects stakes in advance: `staked` + `net`."
        " It is negative where more is owed."
    )
    ruling = ruled(*VERDICT_CODES)


class SettledPlayer(Answer):
    """The amounts are sums over the player's hands."""

    name = string()
    staked = number()
    net = number()
    returned = number()
    hands = many(one(SettledHand))


class PaymentAnswer(Answer):
    payer = string()
    payee = string()
    amount = number()


class NextBanker(Answer):
    name = string()
    ruling = ruled("bank_won_by_pontoon", "bank_kept_by_pontoon", "bank_in_turn", "bank_stays")


class SettleAnswer(RuledAnswer):
    """All the nets sum to exactly 0."""

    banker = one(SettledBanker)
    players = many(one(SettledPlayer))
    payments = many(one(PaymentAnswer), "Who pays whom, where no stake was taken beforehand.")
    next_banker = one(NextBanker)
    next_players = many(string(), "The others, in seat order from the next banker's left.")
    shuffle_due = flag("Whether to shuffle now.")


def write_settlement(settlement: Settlement, voice: Voice) -> Json:
    following = settlement.next_deal
    return {
        "banker": {
            "name": settlement.banker_name,
            **write_value(settlement.banker),
            "net": write_amount(settlement.banker_net),
        },
        "players": [_write_player(player, voice) for player in settlement.players],
        "payments": [write_payment(payment) for payment in settlement.payments],
        "next_banker": {"name": following.banker, "ruling": write_ruling(following.ruling, voice)},
        "next_players": following.players,
        "shuffle_due": following.shuffle_due,
    }


def write_payment(payment: Payment) -> Json:
    return {"payer": payment.payer, "payee": payment.payee, "amount": write_amount(payment.amount)}


def _write_player(player: PlayerResult, voice: Voice) -> Json:
    return {
        "name": player.name,
        "staked": write_amount(player.staked),
        "net": write_amount(player.net),
        "returned": write_amount(player.staked + player.net),
        "hands": [_write_hand(hand, player.name, voice) for hand in player.hands],
    }


def _write_hand(hand: HandResult, name: str, voice: Voice) -> Json:
    verdict, staked, net = hand.verdict, hand.staked, hand.net
    written = write_value(verdict.player)
    written["staked"] = write_amount(staked)
    written["outcome"] = "win" if net > 0 else "lose" if net else "push"
    written["multiplier"] = verdict.multiplier
    written["net"] = write_amount(net)
    written["returned"] = write_amount(staked + net)
    written["ruling"] = write_verdict(verdict, name, net, voice)
    return written
