"""/value, /actions and /advise all take one hand in play, in more or less detail."""

from schemas import fields
from schemas.requests.base import Loaded, only_given
from schemas.requests.cards import HandCards, card_field
from schemas.requests.hands import MOST_LISTED, ROLE, SPLITS, TOTAL, missing_hand, reported_hand
from schemas.requests.question import NotedRequest
from service.engine.basics.amounts import ONE
from service.engine.questions.position import ReportedPosition, default_stake
from service.engine.rules.house_rules import HOME, LARGEST_BUY
from service.wording.locales import IN_STAKES


class PositionRequest(NotedRequest[ReportedPosition]):
    def subject(self, data: Loaded) -> ReportedPosition:
        reported = reported_hand(data)
        if reported.fault_if_needed:
            raise fields.invalid(missing_hand(data, ("cards", "total")))
        rest = only_given(data, "stake", "twisted", "splits", "role", "banker_shows", "burnt")
        return ReportedPosition(reported.claim, buys=reported.buys, **rest)


class ValueRequest(PositionRequest):
    cards = HandCards(least=1, required=True)
    splits = SPLITS
    role = ROLE


class InPlayRequest(PositionRequest):
    cards = HandCards()
    stake = fields.Money("The opening stake; by default 1, or the nearest that is allowed.")
    buys = fields.List(
        fields.Money(most=LARGEST_BUY),
        "The amounts paid for cards so far, in order.",
        most=MOST_LISTED,
    )
    twisted = fields.Boolean(
        "By default, a card that was drawn but is not in `buys` was twisted. False says that every"
        " drawn card was bought, the unlisted ones at the highest price allowed."
    )
    splits = SPLITS
    burnt = fields.Boolean(
        "Whether the hand's first two cards replaced two that were burnt. It needs the setting"
        " `burn`."
    )
    banker_shows = card_field(
        "The banker's open card, where `dealing` is `face_up`. /advise needs it for a player, and"
        " /actions to rule on insurance."
    )

    def unit(self, data: Loaded) -> str:
        rules = data.get("rules", HOME)
        in_money = rules.stake_step > 1 or rules.buy_limit == "up_to_stake"  # so go their prices
        return "" if "stake" in data or in_money or default_stake(rules) != ONE else IN_STAKES


class ActionsRequest(InPlayRequest):
    """The hand's `cards` or its `total`. A total beside the cards must agree."""

    total = TOTAL
    role = ROLE
