"""A deal's record, as /play takes it. Apps store these, so its fields only ever grow."""

from collections.abc import Sequence

from schemas.fields import Boolean, Choice, Money, Name, Part, Several, Whole
from schemas.hands import CARD_DOC, AnyCards
from schemas.names import DEFAULT_BANKER, identity, seat_names
from schemas.request import Loaded, Request
from schemas.rules import Question
from schemas.seats import SeatInput
from schemas.table import MOST_PLAYERS
from schemas.typed_text import nearest
from service.engine.deal.moves import ACTIONS, Move
from service.engine.deal.record import Record
from service.engine.house_rules import HOME
from service.engine.rulings import Fault, Path, Refusal


def sticks_on_field(doc: str) -> Whole:
    return Whole(
        12,
        21,
        f"{doc} That banker sticks from this total, soft or hard, or from `banker_minimum` if it"
        " is higher, and never doubles. A fixed `banker_play` outranks the total.",
    )


class BankerSeatInput(SeatInput):
    sticks_on = sticks_on_field("Has the service play the banker.")


class MoveInput(Request):
    """The bare action will do in place of the object."""

    action = Choice(ACTIONS, required=True)
    amount = Money("For a bet or a buy, and nothing else.")
    by = Name("Checked where given. It lets the bets come in any order.")

    def expand(self, raw: object) -> object:
        return {"action": raw} if isinstance(raw, str) else raw

    def build(self, loaded: Loaded) -> Loaded:
        priced = loaded["action"] in ("bet", "buy")
        if priced and "amount" not in loaded:
            raise Refusal(Fault("missing_field", "", {"field": "amount"}, ("amount",)))
        if "amount" in loaded and not priced:
            raise Refusal(Fault("invalid_value", "amount_not_taken", path=("amount",)))
        return loaded


class PlayRequest(Question):
    banker = Part(BankerSeatInput)
    players = Several(
        Part(SeatInput),
        "In seat order, from the banker's left. At most 12 for each pack.",
        least=1,
        most=MOST_PLAYERS,
        required=True,
    )
    pack = AnyCards(
        "From the top. It may stop short; bust and burnt cards are dealt again only if it is"
        f" complete. {CARD_DOC}",
        required=True,
    )
    moves = Several(Part(MoveInput), "Every move so far, in order.", most=1000)
    view = Name("Adds what this seat knows to what an onlooker sees.")
    reveal = Boolean("Shows every card.")

    def build(self, loaded: Loaded) -> Loaded:
        banker = loaded.get("banker", {})
        bankers_name = banker.get("name", DEFAULT_BANKER)
        given = [player.get("name") for player in loaded["players"]]
        players = seat_names(given, "players", bankers_name)
        seating = _Seating([*players, bankers_name])
        moves = [
            Move(
                move["action"],
                move.get("amount", 0),
                seating.find(move.get("by"), ("moves", index, "by")),
            )
            for index, move in enumerate(loaded.get("moves", ()))
        ]
        return {
            "record": Record(bankers_name, players, loaded["pack"], moves, banker.get("sticks_on")),
            "rules": loaded.get("rules", HOME),
            "viewer": seating.find(loaded.get("view"), ("view",)),
            "reveal": loaded.get("reveal", False),
        }


class _Seating:
    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._seats = {identity(name): seat for seat, name in enumerate(names)}

    def find(self, name: str | None, path: Path) -> int | None:
        if name is None:
            return None
        if identity(name) not in self._seats:
            near = nearest(name, self._seats)
            meant = [self._names[self._seats[near]]] if near else self._names
            raise Refusal(
                Fault("invalid_value", "not_seated", {"given": name, "known": meant}, path)
            )
        return self._seats[identity(name)]
