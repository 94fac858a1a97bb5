"""A finished deal in a request to /settle or /ledger."""

from typing import Any, Final

from schemas.compare import doubled_field
from schemas.fields import Money, Name, Part, Several
from schemas.hands import HandInput, only_one
from schemas.names import DEFAULT_BANKER, seat_names
from schemas.rank import NamedHandInput
from schemas.request import Loaded, Request
from service.engine.house_rules import Amount
from service.engine.rulings import Fault, Refusal
from service.engine.table import Banker, Held, Player, Table

MOST_PLAYERS: Final = 30

# The rules limit hands and buys far lower, with errors that say more.
_MOST_LISTED: Final = 30
_USUAL_PLAYERS: Final = ({"name", "stake", "cards"}, {"name", "stake", "cards", "buys"})


class PlayedHandInput(HandInput):
    """One hand of a player who split."""

    buys = Several(Money(), "The amounts paid for cards on this hand, in order.", most=_MOST_LISTED)

    def build(self, loaded: Loaded) -> object:
        return Held(self.claim(loaded), loaded.get("buys", ()))


class PlayerInput(PlayedHandInput):
    """Exactly one of `cards`, `total`, `kind` and, after a split, `hands`."""

    name = Name("`Player 1`, `Player 2` and so on by default.")
    stake = Money("The opening stake. Each split hand carries it.", required=True)
    hands = Several(
        Part(PlayedHandInput), "A list of one is an unsplit hand.", least=1, most=_MOST_LISTED
    )

    def read(self, raw: object) -> Any:
        """Players are most of a request, so their usual shape goes straight to its fields."""
        if isinstance(raw, dict) and raw.keys() in _USUAL_PLAYERS:
            read = self.readers
            try:
                buys = read["buys"](raw["buys"]) if "buys" in raw else ()
                held = Held(read["cards"](raw["cards"]), buys)
                return read["name"](raw["name"]), read["stake"](raw["stake"]), (held,)
            except Refusal:
                pass
        return super().read(raw)

    def build(self, loaded: Loaded) -> tuple[str | None, Amount, tuple[Held, ...]]:
        told_by = only_one(loaded, ("cards", "total", "kind", "hands"))
        if told_by != "hands":
            hands = (Held(loaded[told_by], loaded.get("buys", ())),)
        elif loaded.get("buys"):
            raise Refusal(Fault("invalid_value", "buys_beside_hands", path=("buys",)))
        else:
            hands = loaded["hands"]
        return loaded.get("name"), loaded["stake"], hands


class TableFields(Request):
    banker = Part(NamedHandInput, "The name is `Banker` by default.", required=True)
    players = Several(
        Part(PlayerInput),
        "In seat order, from the banker's left.",
        least=1,
        most=MOST_PLAYERS,
        required=True,
    )
    banker_doubled = doubled_field()

    @staticmethod
    def table(loaded: Loaded) -> Table:
        name, claim = loaded["banker"]
        banker = Banker(name or DEFAULT_BANKER, claim)
        given, stakes, hands = zip(*loaded["players"], strict=True)
        players = map(Player, seat_names(given, "players", banker.name), stakes, hands)
        return Table(banker, tuple(players), loaded.get("banker_doubled", False))
