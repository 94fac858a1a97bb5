"""/value, /actions and /advise each take one hand's situation, in more or less detail."""

from schemas import fields
from schemas.requests.base import Loaded
from schemas.requests.cards import CardList, HandCards
from schemas.requests.hands import MOST_LISTED, ROLE, SPLITS, TOTAL, only_one
from schemas.requests.odds import ASSUMED_BANKER
from schemas.requests.question import RequestSchema
from service.engine.banker import DEFAULT_STICKS_ON
from service.engine.house_rules import LARGEST_BUY
from service.engine.situation import Situation


class SituationRequest(RequestSchema[Situation]):
    def subject(self, data: Loaded) -> Situation:
        return Situation(
            claim=only_one(data, ("cards", "total")),
            stake=data.get("stake"),
            buys=tuple(data.get("buys", ())),
            twisted=data.get("twisted"),
            splits=data.get("splits", 0),
            role=data.get("role", "player"),
            seen=data.get("seen", ()),
            banker_sticks_on=data.get("banker_sticks_on", DEFAULT_STICKS_ON),
        )


class ValueRequest(SituationRequest):
    cards = HandCards(least=1, required=True)
    splits = SPLITS
    role = ROLE


class InPlayRequest(SituationRequest):
    cards = HandCards()
    stake = fields.Money("The opening stake; by default 1, or the nearest limit.")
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


class ActionsRequest(InPlayRequest):
    """Exactly one of `cards` and `total`."""

    total = TOTAL
    role = ROLE


class AdviseRequest(InPlayRequest):
    cards = HandCards(required=True)
    role = fields.Choice(("player",), "Advice is only for players.")
    seen = CardList("Any other cards that cannot be drawn, such as the rest of a split.")
    banker_sticks_on = ASSUMED_BANKER
