"""Hands in requests, and the fields that several routes ask beside one."""

from typing import Final

from schemas import fields
from schemas.fields import invalid
from schemas.requests.base import InputSchema, Loaded
from schemas.requests.cards import HandCards, HandOrOpenCard, miscount
from schemas.requests.seats import ID
from service.engine.basics.cards import Cards
from service.engine.basics.rulings import Fault
from service.engine.rules.hands import Claim, count
from service.engine.rules.kinds import Kind
from service.engine.showdown.holdings import ReportedHand
from service.notation.hands import bare_hand, read_kind
from service.notation.text import wrong_type

HAND_FIELDS: Final = ("cards", "total", "kind")
MOST_LISTED: Final = 30  # of hands or buys; the rules allow far fewer, with errors that say more

# A schema copies its fields, so several may share these.
TOTAL: Final = fields.Integer(
    4, 30, "Without `cards` it is hard, and no Pontoon or trick.", case="total"
)
SPLITS: Final = fields.Integer(0, 3, "How often the player has split; 0 by default.")
ROLE: Final = fields.Choice(("player", "banker"), "Whose hand it is; a player's by default.")
DOUBLED: Final = fields.Boolean(
    "Whether the banker doubled. It needs the setting `banker_may_double`."
)
SURRENDERED: Final = fields.Boolean(
    "Whether the player gave up half the stake. It needs the setting `surrender`, and the hand may"
    " then be left out."
)


def reported_hand(data: Loaded) -> ReportedHand:
    """The hand that an object's fields tell."""
    kind, called_blackjack = data.get("kind", (None, False))
    cards = data.get("cards")
    claim = _claim(cards, data.get("total"), kind)
    return ReportedHand(
        claim,
        buys=tuple(data.get("buys", ())),
        shoot=data.get("shoot", 0),
        kind=kind if cards else None,
        fault_if_needed=missing_hand(data) if claim is Kind.UNSEEN else None,
        surrendered=data.get("surrendered", False),
        called_blackjack=called_blackjack,
    )


def hand_or_open_card(data: Loaded) -> ReportedHand:
    """A hand in which a single card is taken as the banker's open one, with the rest unseen.

    The engine says whether that is enough to go by.
    """
    cards = data.get("cards", ())
    if len(cards) != 1:
        return reported_hand(data)
    too_few = miscount(1).under("cards")
    unseen = reported_hand(data | {"cards": ()})
    if unseen.claim is not Kind.UNSEEN:
        raise invalid(too_few)
    return unseen._replace(fault_if_needed=too_few, open_card=cards[0])


def _claim(cards: Cards | None, total: int | None, kind: Kind | None) -> Claim:
    """The most exact of the three ways to tell a hand that was given. They must agree."""
    if cards:
        if total and total != count(cards)[0]:
            facts = {"cards": cards, "total": count(cards)[0], "given": total}
            raise invalid(Fault("invalid_value", "other_total", facts))
        return cards
    if total and kind:
        raise invalid(Fault("invalid_value", "one_of", {"fields": ["kind", "total"]}))
    if kind and not kind.claimed:
        # The nearest kind to a Royal Pontoon would be a Pontoon, which pays less.
        case = "ordinary" if kind.ordinary else "royal"
        raise invalid(Fault("invalid_value", case, {"kind": kind.code}, ("kind",)))
    return total or kind or Kind.UNSEEN


def missing_hand(data: Loaded, ways: tuple[str, ...] = HAND_FIELDS) -> Fault:
    """How to refuse an object that tells no hand."""
    if "kind" in data:
        return Fault("invalid_value", "unseen", {"kind": Kind.UNSEEN.code}, ("kind",))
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
        " unseen, or left out, only if it is the banker's and no money hangs on it, or a player's"
        " that was surrendered or met a Pontoon that ended the deal. Where `terms` is `blackjack`,"
        " that word will do for `pontoon`.",
        type="string",
        enum=[kind.code for kind in sorted(Kind, key=lambda kind: not kind.claimed)],
    )

    def expand(self, bare: object) -> Loaded:
        if bare in ("", []):
            raise invalid(miscount(0))
        if hand := bare_hand(bare):
            return hand
        raise invalid(wrong_type("hand"))


class HandInput(HandFields):
    """Its `cards`, its `total` or its `kind`. A total or kind beside the cards must agree.

    The bare value will do in place of the object: `["A", "J"]`, `"A J"`, `19` or `"pontoon"`.
    """

    cards = HandOrOpenCard()
    surrendered = SURRENDERED

    def build(self, data: Loaded) -> ReportedHand:
        return hand_or_open_card(data)


class NamedHandInput(HandFields):
    """A hand, with its holder's name and id if you like."""

    cards = HandOrOpenCard()
    name = fields.Name()
    id = ID

    def build(self, data: Loaded) -> Loaded:
        return data | {"hand": hand_or_open_card(data)}
