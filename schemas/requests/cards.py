"""Cards in requests. One may come as an object, so these fields need a schema of their own."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from marshmallow import ValidationError

from schemas import fields
from schemas.fields import invalid
from schemas.requests.base import InputSchema, Loaded
from service.engine.basics.cards import CARDS, Card, Cards
from service.engine.basics.rulings import Fault, Refusal
from service.engine.questions.opponents import VisibleCards
from service.engine.rules.kinds import DEALT, MOST_CARDS
from service.notation.cards import (
    FACE_DOWN,
    MORE_THAN_ANY_PACKS,
    MOST_IN_PLAY,
    read_card,
    read_cards,
    read_suit,
    read_visible_cards,
)
from service.notation.hands import bare_hand
from service.notation.text import LONGEST_TEXT, wrong_type

CARD_DOC: Final = "A card looks like `A` or `10H` (see the introduction)."
_CARD_SHAPE: Final[dict[str, Any]] = {"type": "string", "examples": ["10H"]}
_LONGEST_PACK: Final = 20_000  # eight packs, in words


class CardInput(InputSchema):
    rank = fields.Notation(read_card, required=True)
    suit = fields.Notation(read_suit)

    def build(self, data: Loaded) -> Card:
        card: Card = data["rank"]
        suit = data.get("suit", card.suit)
        if card.suit not in ("", suit):
            raise invalid(Fault("unknown_card", "", {"given": card.code + suit}))
        return CARDS[card.rank + suit]


_CARD_INPUT: Final = CardInput()


def _card(raw: object) -> Card:
    card: Card = _CARD_INPUT.load(raw) if isinstance(raw, dict) else read_card(raw)
    return card


def card_field(doc: str) -> fields.Notation[Card]:
    return fields.Notation(_card, doc, **_CARD_SHAPE)


def _cards(raw: object, read: Callable[[str, int], Cards], longest_text: int) -> Cards:
    if isinstance(raw, list):
        if len(raw) > MOST_IN_PLAY:
            raise Refusal(MORE_THAN_ANY_PACKS)
        try:
            return tuple([CARDS[code] for code in raw])  # as apps send them
        except (KeyError, TypeError):
            return tuple(fields.load_each(raw, _card))
    if isinstance(raw, str):
        return read(raw, longest_text)
    if isinstance(raw, bool):
        raise Refusal(wrong_type("cards"))
    return (_card(raw),)


class CardList(fields.Notation[Cards]):
    def __init__(self, doc: str, read: Callable[[str, int], Cards] = read_cards) -> None:
        cards = partial(_cards, read=read, longest_text=_LONGEST_PACK)
        super().__init__(cards, doc, type="array", items=_CARD_SHAPE)


class HandCards(fields.Notation[Cards]):
    """Unless it is required it may be empty, as some generated clients send a list left out."""

    def __init__(self, least: int = DEALT, *, required: bool = False) -> None:
        doc = (
            f"In any order, and at most five unless `five_card_trick` is off. {CARD_DOC}"
            ' One text will do for the list: `"A J"`, `"A,J"`, `"AJ"`.'
        )
        limits = {"minItems": least if required else None, "maxItems": MOST_CARDS}
        super().__init__(self.reading, doc, required, type="array", items=_CARD_SHAPE, **limits)
        self.least = least

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Cards:
        try:
            return super()._deserialize(value, attr, data, **kwargs)
        except ValidationError as error:
            fault = fields.faults_of(error)[0]
            if fault.code.endswith("_card") and self._would_be_a_total(value):
                raise invalid(fault._replace(case="as_total")) from None
            raise

    def _would_be_a_total(self, value: object) -> bool:
        total = (bare_hand(value) or {}).get("total")
        field = getattr(self.parent, "fields", {}).get("total")
        try:
            return bool(total and field and field.deserialize(total))
        except ValidationError:
            return False

    def reading(self, raw: object) -> Cards:
        if isinstance(raw, list) and len(raw) > MOST_CARDS:
            raise Refusal(miscount(len(raw), self.least))
        cards = _cards(raw, read_cards, LONGEST_TEXT)
        if (cards or self.required) and not self.least <= len(cards) <= MOST_CARDS:
            raise Refusal(miscount(len(cards), self.least))
        return cards


class HandOrOpenCard(HandCards):
    """For a hand that may be the banker's, which takes one card too: `K`, or `K ?`."""

    def __init__(self) -> None:
        super().__init__()
        self.metadata = dict(self.metadata)
        self.metadata["description"] += (
            " Where cards are dealt face up, the banker's open card alone will do if no hidden card"
            " could change a payment."
        )

    def reading(self, raw: object) -> Cards:
        has_hidden = isinstance(raw, str | list) and FACE_DOWN in raw
        visible = _VISIBLE.reading(raw) if has_hidden else _ONE_OR_MORE.reading(raw)
        if has_hidden and (len(visible) > DEALT or not any(visible)):
            return super().reading(raw)  # which refuses the question mark
        return tuple(card for card in visible if card)


_ONE_OR_MORE: Final = HandCards(least=1)
_ALL_FACE_UP: Final = HandCards()


class VisibleCardList(fields.Notation[VisibleCards]):
    def __init__(self) -> None:
        doc = (
            "In the order dealt, with `?` for each card that is face down. After the first two,"
            f" such a card was bought and any other was twisted. {CARD_DOC}"
        )
        super().__init__(self.reading, doc, type="array", items=_CARD_SHAPE, maxItems=MOST_CARDS)

    def reading(self, raw: object) -> VisibleCards:
        if not (isinstance(raw, str | list) and FACE_DOWN in raw):
            return _ALL_FACE_UP.reading(raw)
        if isinstance(raw, list) and len(raw) > MOST_CARDS:
            raise Refusal(miscount(len(raw)))
        visible = (
            read_visible_cards(raw)
            if isinstance(raw, str)
            else fields.load_each(raw, _visible_card)
        )
        if not DEALT <= len(visible) <= MOST_CARDS:
            raise Refusal(miscount(len(visible)))
        return tuple(visible)


_VISIBLE: Final = VisibleCardList()


def _visible_card(raw: object) -> Card | None:
    return None if raw == FACE_DOWN else _card(raw)


def miscount(count: int, least: int = DEALT) -> Fault:
    if count > MOST_CARDS:
        return Fault("too_many_cards", "any_rules", {"count": count})
    return Fault("too_few_cards", "", {"count": count, "least": least})
