"""/play takes a deal's record. Apps store these, so its fields only ever grow."""

from typing import Any, get_args

from marshmallow import validates_schema

from schemas import fields
from schemas.fields import invalid
from schemas.requests.base import InputSchema, Loaded, only_given
from schemas.requests.cards import CARD_DOC, CardList
from schemas.requests.pack import SEED
from schemas.requests.question import RequestSchema
from schemas.requests.seats import (
    DEAL_NUMBER,
    KITTY,
    PersonFields,
    seated,
    sticks_on_field,
)
from service.engine.basics.amounts import LARGEST_AMOUNT, LARGEST_SUM
from service.engine.basics.people import MOST_PLAYERS, Person
from service.engine.basics.rulings import Fault, Path, field_fault
from service.engine.deal.moves import ACTIONS, PRICED, Move
from service.engine.deal.record import Participant, Record, Style
from service.engine.host.report import PlayQuestion
from service.engine.rules.house_rules import LARGEST_BUY
from service.notation.cards import read_pack
from service.notation.names import identity
from service.notation.synonyms import ACTION_WORDS, nearest
from service.wording.locales import digits


class SeatInput(PersonFields):
    """The bare name will do in place of the object."""

    chips = fields.Money(
        "What the seat has before the deal. Stakes are then kept to what it can surely pay.",
        least=0,
        most=LARGEST_SUM,
    )
    computer = fields.Choice(
        get_args(Style),
        "Has the computer play this seat, under `host`. `best` follows /advise, and as banker"
        " doubles on an ace or a ten-point card. `cautious` adds no money after its bet, and sticks"
        " as soon as it may on a soft total or a hard 12 or more, or as banker from 17. Neither"
        " shoots or insures.",
    )
    bets = fields.Money(
        "What the computer or a stand-in stakes, brought within the limits; 1 by default."
    )
    kitty = fields.Money(
        "What the seat puts up as banker when the kitty is empty, as far as its chips allow. It"
        " counts only with the setting `shoot`.",
        least=0,
        most=LARGEST_SUM,
    )
    leaving = fields.Boolean("Leaves the seat out of the host's `next`.")
    away = fields.Boolean(
        "Has a stand-in finish this deal for the seat, under `host`. It plays as `cautious`. The"
        " seat keeps its view, and is back in `next`."
    )


class BankerSeatInput(SeatInput):
    sticks_on = sticks_on_field("Has the service play the banker, also without `host`.")

    @validates_schema
    def played_one_way(self, data: Loaded, **_: Any) -> None:
        if "sticks_on" in data and "computer" in data:
            raise invalid(Fault("invalid_value", "one_of", {"fields": ["computer", "sticks_on"]}))


class MoveInput(InputSchema):
    """The bare action will do in place of the object."""

    action = fields.Choice(
        ACTIONS,
        "`hit`, `stand` and `double_down` will do for `twist`, `stick` and `buy`. Without an"
        " amount, `double_down` buys for the opening stake.",
        required=True,
        aliases=ACTION_WORDS,
    )
    amount = fields.Money(
        "For `bet`, `buy` and `insure`. A `split` may have its price, and no other move takes one."
        " A bet is at most 1000000000.",
        most=LARGEST_BUY,
    )
    shoot = fields.Money(
        "With a bet, a split, or the buy or twist of a fourth card. It needs the setting `shoot`."
    )
    by = fields.NameOrId(
        "A seat's name or, where seats have ids, its id. It is checked where given, and lets the"
        " bets come in any order, unless `shoot` is on."
    )
    id = fields.Id(
        "Your own id for this move. A later move with the same `by` and `id` is skipped, or is a"
        " foul if it differs."
    )

    def expand(self, bare: object) -> Loaded:
        return {"action": bare} if isinstance(bare, str) else super().expand(bare)

    @validates_schema
    def amount_fits_action(self, data: Loaded, **_: Any) -> None:
        action = data["action"]
        priced = action in PRICED
        if priced and "amount" not in data:
            raise invalid(field_fault("", "amount", code="missing_field"))
        if "amount" in data and not (priced or action in ("double_down", "split")):
            raise invalid(field_fault("amount_not_taken", "amount"))
        if action == "bet" and data["amount"] > LARGEST_AMOUNT:
            facts = {"given": digits(data["amount"]), "min": 1, "max": LARGEST_AMOUNT}
            raise invalid(Fault("invalid_amount", "too_large", facts, ("amount",)))


class PlayRequest(RequestSchema[PlayQuestion]):
    banker = fields.Nested(BankerSeatInput)
    players = fields.List(
        fields.Nested(SeatInput),
        "In seat order, from the banker's left. At most 12 for each pack.",
        least=1,
        most=MOST_PLAYERS,
        required=True,
    )
    joining = fields.List(
        fields.Nested(SeatInput),
        "Those who wait for the next deal, and look on meanwhile. The host's `next` seats them"
        " last, or else they are in `left_out`.",
        most=MOST_PLAYERS,
    )
    pack = CardList(
        "From the top. It may stop short; bust and burnt cards are dealt again only if it is"
        f" complete. It is needed unless there is a `seed` or `host`. {CARD_DOC}",
        read_pack,
    )
    seed = SEED
    moves = fields.List(fields.Nested(MoveInput), "Every move so far, in order.", most=1000)
    view = fields.NameOrId(
        "A seat's name or, where seats have ids, its id. The answer adds what that seat knows."
    )
    reveal = fields.Boolean("Shows every card.")
    deal_number = DEAL_NUMBER
    kitty = KITTY
    host = fields.Boolean(
        "For the caller who keeps the record. The computer makes its moves, the answer's `host` is"
        " filled in, and a seed is drawn if there is no pack and no seed."
    )
    since = fields.Integer(0, 1_000_000, "Asks for the `events` from this index on.")
    hint = fields.Boolean("Fills in `you.advice`.")
    review = fields.Boolean("Fills in `you.review`, for the `view` and for each of a host's views.")

    @validates_schema
    def has_one_pack(self, data: Loaded, **_: Any) -> None:
        if not ("pack" in data or "seed" in data or data.get("host")):
            ways = {"fields": ["pack", "seed", "host"]}
            raise invalid(Fault("missing_field", "pack", ways, ("pack",)))
        if data.get("pack") and "seed" in data:
            raise invalid(Fault("invalid_value", "one_of", {"fields": ["pack", "seed"]}))

    def subject(self, data: Loaded) -> PlayQuestion:
        bank = data.get("banker", {})
        joining = data.get("joining", ())
        banker, *others = seated(data["players"], "players", bank, joining)
        players = others[: len(data["players"])]
        newcomers = others[len(players) :]
        seats = [*players, banker]
        moves = [
            _move(move, _seat_that_moves(move, index, seats, newcomers))
            for index, move in enumerate(data.get("moves", ()))
        ]
        record = Record(
            _participant(banker, bank),
            list(map(_participant, players, data["players"])),
            moves=moves,
            joining=list(map(_participant, newcomers, joining)),
            sticks_on=bank.get("sticks_on"),
            **only_given(data, "pack", "seed", "deal_number", "kitty"),
        )
        viewer = _index_of(data.get("view"), [*seats, *newcomers], ("view",))
        if viewer is not None and viewer >= len(seats):
            viewer = None  # a newcomer is an onlooker
        wanted = only_given(data, "reveal", "since", "hint", "host", "review")
        return PlayQuestion(record, viewer, **wanted)


def _seat_that_moves(
    move: Loaded, index: int, seats: list[Person], newcomers: list[Person]
) -> int | None:
    path = ("moves", index, "by")
    everyone = [*seats, *newcomers]
    seat = _index_of(move.get("by"), everyone, path)
    if seat is not None and seat >= len(seats):
        raise invalid(Fault("invalid_value", "joining", {"name": everyone[seat]}, path))
    return seat


def _move(move: Loaded, seat: int | None) -> Move:
    action: str = move["action"]
    return Move(
        ACTION_WORDS.get(action, action),
        amount=move.get("amount", 0),
        by=seat,
        shoot=move.get("shoot", 0),
        id=move.get("id"),
    )


def _participant(who: Person, seat: Loaded) -> Participant:
    given = only_given(seat, "chips", "computer", "bets", "kitty", "leaving", "away")
    return Participant(who, **given)


def _index_of(given: str | None, seats: list[Person], path: Path) -> int | None:
    """The place in `seats` of whoever has this id or, at a table without ids, this name."""
    if given is None:
        return None
    if seats[0].id:
        ids = [who.id for who in seats]
        if given not in ids:
            raise invalid(Fault("invalid_value", "id_not_seated", {"given": given}, path))
        return ids.index(given)
    names = [who.name for who in seats]
    people = [identity(each) for each in names]
    if identity(given) in people:
        return people.index(identity(given))
    near = nearest(given, people)
    meant = [names[people.index(near)]] if near else names
    raise invalid(Fault("invalid_value", "not_seated", {"given": given, "choices": meant}, path))
