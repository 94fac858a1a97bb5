"""Hands in requests, and the fields that several routes ask beside one."""

from typing import Any, Final

from marshmallow import post_load

from schemas import fields
from schemas.fields import invalid
from schemas.notation.hands import CLAIMED_KINDS, bare_hand, read_kind
from schemas.requests.base import InputSchema, Loaded
from schemas.requests.cards import HandCards
from service.engine.hands import Claim
from service.engine.rulings import Fault

WAYS_TO_TELL: Final = ("cards", "total", "kind")
MOST_LISTED: Final = 30  # of hands or buys; the rules allow far fewer, with errors that say more

# A schema copies its fields, so several may share these.
TOTAL: Final = fields.Integer(
    4, 30, "In place of `cards`. Read as hard, and never as a Pontoon or a trick.", case="total"
)
SPLITS: Final = fields.Integer(0, 3, "The number of splits that the player has made; 0 by default.")
ROLE: Final = fields.Choice(("player", "banker"), "Whose hand it is; a player's by default.")
DOUBLED: Final = fields.Boolean(
    "Whether the banker doubled. It needs the setting `banker_may_double`."
)


def only_one(data: Loaded, ways: tuple[str, ...] = WAYS_TO_TELL) -> Any:
    """The value of the one field that tells the hand."""
    given = data.keys() & ways
    if len(given) > 1:
        raise invalid(Fault("invalid_value", "one_of", {"fields": sorted(given)}))
    if not given:
        raise invalid(Fault("missing_field", "hand", {"fields": ways}, ("cards",)))
    return data[given.pop()]


class HandFields(InputSchema):
    cards = HandCards()
    total = TOTAL
    kind = fields.Notation(
        read_kind, "For those who remember only the kind.", type="string", enum=list(CLAIMED_KINDS)
    )

    def expand(self, bare: object) -> Loaded:
        if hand := bare_hand(bare):
            return hand
        raise invalid(Fault("invalid_value", "hand"))


class HandInput(HandFields):
    """Exactly one of `cards`, `total` and `kind`.

    The bare value will do in place of the object: `["A", "J"]`, `"A J"`, `19` or `"pontoon"`.
    """

    @post_load
    def make_claim(self, data: Loaded, **_: Any) -> Claim:
        claim: Claim = only_one(data)
        return claim


class NamedHandInput(HandFields):
    """A hand, with its holder's name if you like."""

    name = fields.Name()

    @post_load
    def make_named_claim(self, data: Loaded, **_: Any) -> tuple[str | None, Claim]:
        return data.get("name"), only_one(data)
