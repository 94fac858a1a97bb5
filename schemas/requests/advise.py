"""/advise takes a hand in play, and what its holder knows of the other side."""

from typing import Any

from marshmallow import validates_schema

from schemas import fields
from schemas.fields import invalid
from schemas.requests.base import Loaded, only_given
from schemas.requests.cards import CardList, VisibleCardList
from schemas.requests.hands import DOUBLED, ROLE, SPLITS, TOTAL, HandFields, reported_hand
from schemas.requests.odds import ASSUMED_BANKER
from schemas.requests.position import InPlayRequest
from service.engine.basics.amounts import LARGEST_SUM, ONE
from service.engine.basics.people import MOST_PLAYERS
from service.engine.basics.rulings import Fault, field_fault
from service.engine.questions.opponents import Opponent
from service.engine.questions.position import ReportedPosition
from service.engine.rules.house_rules import MOST_HANDS


class OpponentInput(HandFields):
    """A hand that stands against the banker. The bare value will do, as in `"? ? 5"`."""

    cards = VisibleCardList()  # type: ignore[assignment]
    staked = fields.Money(
        "The opening stake and the buys; by default the request's `stake`, or else 1.",
        most=LARGEST_SUM,
    )
    splits = SPLITS

    def build(self, data: Loaded) -> Loaded:
        cards = data.get("cards", ())
        if None not in cards:
            return data | {"hand": reported_hand(data)}
        if given := [way for way in ("total", "kind") if way in data]:
            raise invalid(Fault("invalid_value", "one_of", {"fields": ["cards", *given]}))
        return data | {"hand": cards}


class AdviseRequest(InPlayRequest):
    """The hand's `cards` or its `total`, for which the advice is an average."""

    total = TOTAL
    role = ROLE
    seen = CardList("Any other cards that cannot be drawn, such as the rest of a split.")
    banker_sticks_on = ASSUMED_BANKER
    banker_doubled = DOUBLED
    against = fields.List(
        fields.Nested(OpponentInput),
        "For the banker: the hands that still stand. By default, one of two cards face down.",
        most=MOST_PLAYERS * MOST_HANDS,
    )

    @validates_schema
    def fields_fit_role(self, data: Loaded, **_: Any) -> None:
        field = "banker_sticks_on" if data.get("role") == "banker" else "against"
        if data.get(field):
            raise invalid(field_fault(f"role_lacks_{field}", field))

    def subject(self, data: Loaded) -> ReportedPosition:
        stake = data.get("stake", ONE)
        against = [
            Opponent(each["hand"], each.get("staked", stake), each.get("splits", 0))
            for each in data.get("against", ())
        ]
        given = only_given(data, "seen", "banker_sticks_on", "banker_doubled")
        return super().subject(data)._replace(against=tuple(against), **given)

    def unit(self, data: Loaded) -> str:
        in_money = any("staked" in each for each in data.get("against", ()))
        return "" if in_money else super().unit(data)
