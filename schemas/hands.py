"""Cards and hands in requests."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any, Final, get_args

from schemas.card_notation import read_card, read_cards
from schemas.card_spellings import ANY_SUIT, TOTAL_WORDS
from schemas.fields import Choice, Field, Whole, read_each
from schemas.request import Loaded, Request
from schemas.typed_text import LONGEST_TEXT, plain, plain_word
from service.engine.cards import CARDS, Card, Cards
from service.engine.hands import DEALT, MOST_CARDS, Claim, ClaimedKind
from service.engine.rulings import Fault, Refusal

CARD_DOC: Final = (
    "A card is a rank (`A`, `2` to `10`, `J`, `Q`, `K`) with an optional suit letter (`10H`)."
    " Also read: any letter case, suit symbols, the suit first, English and Norwegian words"
    ' (`ace of spades`, `spar ess`), the numbers 1 to 10, and `{"rank": "A", "suit": "spades"}`.'
)
_SUIT_NAMES: Final = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_KIND_ALIASES: Final = {
    **dict.fromkeys(("five_card", "five_cards", "5_card_trick", "trick"), "five_card_trick"),
    **dict.fromkeys(("femkort", "femkortshånd", "fem_kort"), "five_card_trick"),
    **dict.fromkeys(("busted", "sprakk", "sprukket", "sprekk"), "bust"),
}
_ROYAL: Final = "royal_pontoon"


class _Kind(Choice):
    def read(self, raw: object) -> str:
        # The nearest kind would be a Pontoon, which pays less.
        if isinstance(raw, str) and plain_word(raw) == _ROYAL:
            raise Refusal(Fault("invalid_value", "royal"))
        return super().read(raw)


_KIND: Final = _Kind(
    get_args(ClaimedKind), "For those who remember only the kind.", aliases=_KIND_ALIASES
)


class _Rank(Field[Card]):
    def read(self, raw: object) -> Card:
        return read_card(raw)


class _CardObject(Request):
    rank = _Rank(required=True)
    suit = Choice(
        _SUIT_NAMES.values(),
        aliases={spelling: _SUIT_NAMES[suit] for spelling, suit in ANY_SUIT.items()},
    )

    def build(self, loaded: Loaded) -> Card:
        card: Card = loaded["rank"]
        suit = ANY_SUIT[loaded["suit"]] if "suit" in loaded else card.suit
        if card.suit not in ("", suit):
            raise Refusal(Fault("unknown_card", "", {"given": card.code + suit}))
        return CARDS[card.rank + suit]


_CARD_OBJECT: Final = _CardObject()


def _read_any_card(raw: object) -> Card:
    card: Card = _CARD_OBJECT.read(raw) if isinstance(raw, dict) else read_card(raw)
    return card


class OneCard(Field[Card]):
    def read(self, raw: object) -> Card:
        return _read_any_card(raw)

    def shape(self) -> dict[str, Any]:
        return {"type": "string", "examples": ["10H"]}


class AnyCards(Field[Cards]):
    longest_text = 20_000  # eight packs, in words

    def read(self, raw: object) -> Cards:
        if isinstance(raw, str):
            return read_cards(raw, self.longest_text)
        if isinstance(raw, list):
            return read_each(raw, _read_any_card)
        if isinstance(raw, bool):
            raise Refusal(Fault("invalid_value", "cards"))
        return (_read_any_card(raw),)

    def shape(self) -> dict[str, Any]:
        return {"type": "array", "items": OneCard().shape()}


class HandCards(AnyCards):
    longest_text = LONGEST_TEXT

    def __init__(self, least: int = DEALT, *, required: bool = False) -> None:
        doc = f'In any order. {CARD_DOC} One text will do for the list: `"A J"`, `"A,J"`, `"AJ"`.'
        super().__init__(doc, required=required)
        self.least = least

    def read(self, raw: object) -> Cards:
        if isinstance(raw, list) and len(raw) >= self.least:
            if len(raw) > MOST_CARDS:
                raise self._miscount(len(raw))
            try:
                return tuple(map(CARDS.__getitem__, raw))  # plain codes, as programs send them
            except (KeyError, TypeError):
                pass
        cards = super().read(raw)
        if not self.least <= len(cards) <= MOST_CARDS:
            raise self._miscount(len(cards))
        return cards

    def _miscount(self, count: int) -> Refusal:
        code = "too_many_cards" if count > MOST_CARDS else "too_few_cards"
        return Refusal(Fault(code, "", {"count": count, "least": self.least, "most": MOST_CARDS}))

    def shape(self) -> dict[str, Any]:
        return super().shape() | {"minItems": self.least, "maxItems": MOST_CARDS}


LEAST_TOTAL: Final = 4
MOST_TOTAL: Final = 30


def total_field() -> Whole:
    doc = "In place of `cards`. Read as hard, and never as a Pontoon or a trick."
    return Whole(LEAST_TOTAL, MOST_TOTAL, doc, case="total")


def splits_field() -> Whole:
    return Whole(0, 3, "The number of splits that the player has made; 0 by default.")


def role_field() -> Choice:
    return Choice(("player", "banker"), "Whose hand it is; a player's by default.")


def only_one(loaded: Loaded, fields: Sequence[str]) -> str:
    """The one of `fields` that was given."""
    given = loaded.keys() & fields
    if len(given) == 1:
        return given.pop()
    if given:
        raise Refusal(Fault("invalid_value", "one_of", {"fields": sorted(given)}))
    raise Refusal(Fault("missing_field", "hand", {"fields": fields}, ("cards",)))


class HandInput(Request):
    """Exactly one of `cards`, `total` and `kind`.

    The bare value will do in place of the object: `["A", "J"]`, `"A J"`, `19` or `"pontoon"`.
    """

    cards = HandCards()
    total = total_field()
    kind = _KIND

    def expand(self, raw: object) -> object:
        if isinstance(raw, dict):
            return raw
        if raw is None or isinstance(raw, bool):
            raise Refusal(Fault("invalid_value", "hand"))
        if isinstance(raw, int | Decimal) or (isinstance(raw, str) and plain(raw).isdecimal()):
            return {"total": raw}
        if not isinstance(raw, str):
            return {"cards": raw}
        word = plain_word(raw)
        if word in TOTAL_WORDS:
            return {"total": TOTAL_WORDS[word]}
        return {"kind" if word in _KIND.spellings or word == _ROYAL else "cards": raw}

    def build(self, loaded: Loaded) -> Any:
        return self.claim(loaded)

    @staticmethod
    def claim(loaded: Loaded) -> Claim:
        claim: Claim = loaded[only_one(loaded, ("cards", "total", "kind"))]
        return claim
