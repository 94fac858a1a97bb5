"""/settle takes a finished deal."""

from collections.abc import Callable, Iterable

from schemas import fields
from schemas.requests.base import InputSchema, Loaded, only_given
from schemas.requests.hands import (
    DOUBLED,
    HAND_FIELDS,
    MOST_LISTED,
    SURRENDERED,
    HandFields,
    NamedHandInput,
    reported_hand,
)
from schemas.requests.question import MoneyRequest
from schemas.requests.seats import DEAL_NUMBER, ID, KITTY, invisible_names, seated
from service.engine.basics.people import MOST_PLAYERS
from service.engine.basics.rulings import Fault, field_fault
from service.engine.rules.house_rules import LARGEST_BUY, MOST_BUYS, MOST_HANDS
from service.engine.showdown.finished_deal import Banker, FinishedDeal, Player
from service.engine.showdown.holdings import ReportedHand
from service.notation.amounts import CurrencyCheck


def _never_more_than(most: int, code: str, case: str) -> Callable[[object], object]:
    """Refuses a list that no rules allow as the checker would, but before its items are read."""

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
    shoot = fields.Money("All that was shot on this hand. It needs the setting `shoot`.")
    surrendered = SURRENDERED


class PlayedHandInput(PlayedHandFields):
    """One hand of a player who split."""

    def build(self, data: Loaded) -> ReportedHand:
        return reported_hand(data)


class PlayerInput(PlayedHandFields):
    """The hand's `cards`, `total` or `kind` or, after a split, the `hands`."""

    name = fields.Name("`Player 1`, `Player 2` and so on by default.")
    id = ID
    stake = fields.Money("The opening stake. Each split hand carries it.", required=True)
    insurance = fields.Money("What the player insured for. It needs the setting `insurance`.")
    hands = fields.List(
        fields.Nested(PlayedHandInput),
        "A list of one is an unsplit hand, and an empty one counts as absent.",
        most=MOST_LISTED,
        pre_load=_never_more_than(MOST_HANDS, "illegal_split", "any_rules"),
    )

    def build(self, data: Loaded) -> Loaded:
        own = reported_hand(data)
        if not data.get("hands"):
            return data | {"hands": (own,)}
        tells_a_hand_too = not own.fault_if_needed or "kind" in data
        if tells_a_hand_too:
            given = [way for way in (*HAND_FIELDS, "hands") if way in data]
            raise fields.invalid(Fault("invalid_value", "one_of", {"fields": sorted(given)}))
        for name in ("buys", "shoot", "surrendered"):
            if data.get(name):
                raise fields.invalid(field_fault(f"{name}_beside_hands", name))
        return data


class DealFields(InputSchema):
    banker = fields.Nested(NamedHandInput, "The name is `Banker` by default.", required=True)
    players = fields.List(
        fields.Nested(PlayerInput),
        "In seat order, from the banker's left.",
        least=1,
        most=MOST_PLAYERS,
        required=True,
    )
    banker_doubled = DOUBLED
    deal_number = DEAL_NUMBER
    kitty = KITTY
    id = fields.Id(
        "Your own id for this deal, which is given back. A ledger refuses two deals with one id."
    )

    def normalise(self, raw: object, currency: CurrencyCheck) -> fields.RequestObject:
        """The banker may be left out beside the players, because nobody saw that hand."""
        data = super().normalise(raw, currency)
        if "players" in data:
            data.setdefault("banker", {})
        return data


def finished_deal(data: Loaded) -> FinishedDeal:
    banker, *others = seated(data["players"], "players", data["banker"])
    players = [
        Player(who, seat["stake"], tuple(seat["hands"]), seat.get("insurance", 0))
        for who, seat in zip(others, data["players"], strict=True)
    ]
    return FinishedDeal(
        Banker(banker, data["banker"]["hand"]),
        tuple(players),
        **only_given(data, "banker_doubled", "deal_number", "kitty", "id"),
    )


class SettleRequest(MoneyRequest[FinishedDeal], DealFields):
    def subject(self, data: Loaded) -> FinishedDeal:
        return finished_deal(data)

    def findings(self, subject: FinishedDeal) -> Iterable[Fault]:
        return invisible_names(subject.seats)
