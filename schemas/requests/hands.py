"""Hands in requests, and the fields that several routes ask beside one."""

from typing import Any, Final

from marshmallow import post_load

from schemas import fields
from schemas.fields import invalid
from schemas.notation.hands import bare_hand, read_kind
from schemas.requests.base import InputSchema, Loaded, those_sent
from schemas.requests.cards import HandCards, miscount
from schemas.requests.seats import ID
from service.engine.basics.rulings import Fault
from service.engine.rules.hands import count
from service.engine.rules.kinds import Kind
from service.engine.rules.side_bets import SIDE_BETS
from service.engine.rules.side_bets.base import NO_SIDE_BETS
from service.engine.showdown.holdings import ReportedHand

HAND_FIELDS: Final = ("cards", "total", "kind")
MOST_LISTED: Final = 30  # of hands or buys; the rules allow far fewer, with errors that say more

# A schema copies its fields, so several may share these.
TOTAL: Final = fields.Integer(
    4, 30, "Without `cards`, it is read as hard, and never as a Pontoon or a trick.", case="total"
)
SPLITS: Final = fields.Integer(0, 3, "The number of splits that the player has made; 0 by default.")
ROLE: Final = fields.Choice(("player", "banker"), "Whose hand it is; a player's by default.")
DOUBLED: Final = fields.Boolean(
    "Whether the banker doubled. It needs the setting `banker_may_double`."
)


def reported_hand(data: Loaded) -> ReportedHand:
    """What `cards`, `total` and `kind` say together. With none of them, the hand is unseen."""
    cards, total, kind = data.get("cards"), data.get("total"), data.get("kind")
    buys, side_bets = tuple(data.get("buys", ())), those_sent(data, *SIDE_BETS) or NO_SIDE_BETS
    if cards:
        if total and total != count(cards)[0]:
            facts = {"cards": cards, "total": count(cards)[0], "given": total}
            raise invalid(Fault("invalid_value", "other_total", facts))
        return ReportedHand(cards, buys, side_bets, kind)
    if total and kind:
        raise invalid(Fault("invalid_value", "one_of", {"fields": ["kind", "total"]}))
    if kind and not kind.claimed:
        # The nearest kind to a Royal Pontoon would be a Pontoon, which pays less.
        case = "ordinary" if kind.ordinary else "royal"
        raise invalid(Fault("invalid_value", case, path=("kind",)))
    if (claim := total or kind) and claim is not Kind.UNSEEN:
        return ReportedHand(claim, buys, side_bets)
    return ReportedHand(Kind.UNSEEN, buys, side_bets, if_needed=missing_hand(data))


def missing_hand(data: Loaded, ways: tuple[str, ...] = HAND_FIELDS) -> Fault:
    """How to refuse an object that tells no hand."""
    if "kind" in data:
        return Fault("invalid_value", "unseen", path=("kind",))
    if "cards" in data:
        return miscount(0).under("cards")
    if "hands" in data:
        return Fault("invalid_value", "too_few", {"list": "hands", "least": 1}, ("hands",))
    return Fault("missing_field", "hand", {"fields": ways}, ("cards",))


class HandFields(InputSchema):
    cards = HandCards()
    total = TOTAL
    kind = fields.Notation(
        read_kind,
        "Without `cards`, it is `pontoon`, `five_card_trick`, `bust` or `unseen`. A hand may be"
        " unseen, or left out, only if it is the banker's and every player is bust, or a player's"
        " and the banker's Pontoon ended the deal.",
        type="string",
        enum=[kind.code for kind in sorted(Kind, key=lambda kind: not kind.claimed)],
    )

    def expand(self, bare: object) -> Loaded:
        if bare in ("", []):
            raise invalid(miscount(0))
        if hand := bare_hand(bare):
            return hand
        raise invalid(Fault("invalid_value", "hand"))


class HandInput(HandFields):
    """Its `cards`, its `total` or its `kind`. A total or kind beside the cards must agree.

    The bare value will do in place of the object: `["A", "J"]`, `"A J"`, `19` or `"pontoon"`.
    """

    @post_load
    def make_hand(self, data: Loaded, **_: Any) -> ReportedHand:
        return reported_hand(data)


class NamedHandInput(HandFields):
    """A hand, with its holder's name and id if you like."""

    name = fields.Name()
    id = ID

    @post_load
    def add_hand(self, data: Loaded, **_: Any) -> Loaded:
        return data | {"hand": reported_hand(data)}
