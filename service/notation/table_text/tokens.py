"""Cuts a line into amounts, words and marks, and leaves nothing out."""

import re
from collections.abc import Container, Iterable, Sequence
from typing import Final, NamedTuple

from service.notation.amounts import CURRENCY
from service.notation.table_text.words import KIND_OF, NAMES_TOO

_SIGNS: Final = "-+±−–—"
_LETTER: Final = rf"[^{_SIGNS}\s\d:,./()\[\]=&?!£$€]"
_WORD: Final = rf"{_LETTER}++(?:[-–]{_LETTER}++)*+"
_LONGEST_FIRST: Final = sorted(KIND_OF, key=len, reverse=True)
_PHRASE: Final = "|".join(phrase for phrase in _LONGEST_FIRST if " " in phrase)

_CURRENCY: Final = rf"(?:{CURRENCY})(?![^\W\d])"
_CURRENCY_BEFORE: Final = rf"(?!p(?!ou|un)|ø){_CURRENCY}\.? ?[{_SIGNS}]?"  # never pence or øre
_CURRENCY_AFTER: Final = rf" ?{_CURRENCY}(?!\.? ?\d)"
_FIGURE: Final = r"\d++(?:[.,'’]\d++)*+(?: \d{3}(?!\d)(?:[.,]\d++)?)*+(?:,-(?!\d))?"
_AMOUNT: Final = rf"(?:[{_SIGNS}] ?)?(?:{_CURRENCY_BEFORE})?{_FIGURE}(?:{_CURRENCY_AFTER})?"

# Its groups are the gap, and then a phrase, an amount, a word or a mark.
_TOKEN: Final = re.compile(
    rf"( ?)(?:((?:{_PHRASE})(?!-?{_LETTER}))|({_AMOUNT})|({_WORD})|(.))", re.IGNORECASE | re.DOTALL
)
_SIGNED: Final = re.compile(rf"\D*[{_SIGNS}]")
_WITH_CURRENCY: Final = re.compile(rf"{CURRENCY}|,-$", re.IGNORECASE)


class Token(NamedTuple):
    kind: str  # amount, word, one of the kinds in `words.py`, or the mark itself
    text: str
    gap: str = " "  # the space before it, if there is one

    @property
    def has_sign(self) -> bool:
        return self.kind == "amount" and _SIGNED.match(self.text) is not None

    @property
    def has_currency(self) -> bool:
        return self.kind == "amount" and _WITH_CURRENCY.search(self.text) is not None

    @property
    def may_be_a_name(self) -> bool:
        return self.kind in ("word", "bank") or self.text in NAMES_TOO


Tokens = Sequence[Token]


def tokens_of(text: str) -> list[Token]:
    """Cut a text into tokens.

    >>> kinds_of(tokens_of("Anna: K 9, bet £5"))
    'word : word amount , stake amount'
    """
    tokens = []
    for gap, phrase, amount, word, mark in _TOKEN.findall(text):
        if amount:
            tokens.append(Token("amount", amount, gap))
        else:
            typed = phrase or word or mark
            kind = KIND_OF.get(typed.lower(), mark or "word")
            tokens.append(Token(kind, typed, gap))
    return tokens


def text_of(tokens: Iterable[Token]) -> str:
    """Put tokens together again, as they were typed."""
    return "".join([token.gap + token.text for token in tokens]).lstrip()


def kinds_of(tokens: Iterable[Token]) -> str:
    """List the kinds of the tokens, to be compared with a pattern such as `stake amount`."""
    return " ".join([token.kind for token in tokens])


def has_any(tokens: Tokens, kinds: Container[str]) -> bool:
    return place_of(tokens, kinds) < len(tokens)


def place_of(tokens: Tokens, kinds: Container[str]) -> int:
    """Find the first token of one of those kinds, or else the end."""
    for place, token in enumerate(tokens):
        if token.kind in kinds:
            return place
    return len(tokens)


def up_to(tokens: Tokens, kinds: Container[str]) -> Tokens:
    """Keep what stands before the first token of one of those kinds."""
    return tokens[: place_of(tokens, kinds)]


def around_colon(tokens: Tokens) -> tuple[Tokens, Tokens]:
    """Give what stands before the first colon and what follows it, as `str.partition` would."""
    colon = place_of(tokens, (":",))
    return tokens[:colon], tokens[colon + 1 :]


def cut_before(tokens: Tokens, kinds: Container[str]) -> list[Tokens]:
    """Cut tokens into parts. Each part but the first opens with a token of one of those kinds."""
    parts = []
    start = 0
    for place, token in enumerate(tokens):
        if token.kind in kinds:
            parts.append(tokens[start:place])
            start = place
    parts.append(tokens[start:])
    return parts


def trimmed(tokens: Tokens, front: Container[str] = (), back: Container[str] = ()) -> Tokens:
    """Strip tokens of some kinds from the front and from the back."""
    start = 0
    end = len(tokens)
    while start < end and tokens[start].kind in front:
        start += 1
    while start < end and tokens[end - 1].kind in back:
        end -= 1
    return tokens[start:end]
