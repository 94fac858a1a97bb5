"""/settle takes a finished deal."""

from collections.abc import Callable
from typing import Any

from marshmallow import post_load

from schemas import fields
from schemas.requests.base import InputSchema, Loaded
from schemas.requests.hands import (
    DOUBLED,
    MOST_LISTED,
    WAYS_TO_TELL,
    HandFields,
    NamedHandInput,
    only_one,
)
from schemas.requests.question import RequestSchema
from schemas.requests.seats import DEFAULT_BANKER, MOST_PLAYERS, seat_names
from service.engine.house_rules import LARGEST_BUY, MOST_BUYS, MOST_HANDS, Amount
from service.engine.rulings import Fault
from service.engine.table import Banker, PlayedHand, Player, Table


def _never_more_than(most: int, code: str, case: str) -> Callable[[object], object]:
    """Refuses a list that no rules allow as the audit would, but before its items are read."""

    def check(raw: object) -> object:
        if isinstance(raw, list) and most < len(raw) <= MOST_LISTED:
            raise fields.invalid(Fault(code, case, {"count": len(raw), "most": most}))
        return raw

    return check


class PlayedHandFields(HandFields):
    buys = fields.List(
        fields.Money(most=LARGEST_BUY),
        "The amounts paid for cards on this hand, in order.",
        most=MOST_LISTED,
        pre_load=_never_more_than(MOST_BUYS, "too_many_buys", "any_rules"),
    )


class PlayedHandInput(PlayedHandFields):
    """One hand of a player who split."""

    @post_load
    def make_hand(self, data: Loaded, **_: Any) -> PlayedHand:
        return PlayedHand(only_one(data), tuple(data.get("buys", ())))


class PlayerInput(PlayedHandFields):
    """Exactly one of `cards`, `total`, `kind` and, after a split, `hands`."""

    name = fields.Name("`Player 1`, `Player 2` and so on by default.")
    stake = fields.Money("The opening stake. Each split hand carries it.", required=True)
    hands = fields.List(
        fields.nested(PlayedHandInput),
        "A list of one is an unsplit hand.",
        least=1,
        most=MOST_LISTED,
        pre_load=_never_more_than(MOST_HANDS, "illegal_split", "any_rules"),
    )

    @post_load
    def make_seat(
        self, data: Loaded, **_: Any
    ) -> tuple[str | None, Amount, tuple[PlayedHand, ...]]:
        told, buys = only_one(data, (*WAYS_TO_TELL, "hands")), tuple(data.get("buys", ()))
        if "hands" in data and buys:
            raise fields.invalid(Fault("invalid_value", "buys_beside_hands", path=("buys",)))
        hands = tuple(told) if "hands" in data else (PlayedHand(told, buys),)
        return data.get("name"), data["stake"], hands


class TableFields(InputSchema):
    banker = fields.nested(NamedHandInput, "The name is `Banker` by default.", required=True)
    players = fields.List(
        fields.nested(PlayerInput),
        "In seat order, from the banker's left.",
        least=1,
        most=MOST_PLAYERS,
        required=True,
    )
    banker_doubled = DOUBLED


def make_table(data: Loaded) -> Table:
    name, claim = data["banker"]
    banker = Banker(name or DEFAULT_BANKER, claim)
    given, stakes, hands = zip(*data["players"], strict=True)
    players = map(Player, seat_names(given, "players", banker.name), stakes, hands)
    return Table(banker, tuple(players), data.get("banker_doubled", False))


class SettleRequest(RequestSchema[Table], TableFields):
    def subject(self, data: Loaded) -> Table:
        return make_table(data)
