"""Cuts a line into amounts, words and marks, and leaves nothing out."""

import re
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from service.notation.amounts import CURRENCY
from service.notation.table_text.words import KIND_OF, NAMES_TOO

_SIGNS: Final = "-+±−–—"
_LETTER: Final = rf"[^{_SIGNS}\s\d:,./()\[\]=&?!£$€]"
_CURRENCY: Final = rf"(?:{CURRENCY})(?![^\W\d])"
_FIGURE: Final = r"\d++(?:[.,'’]\d++)*+(?: \d{3}(?!\d)(?:[.,]\d++)?)*+(?:,-(?!\d))?"
_SEVERAL_WORDS: Final = sorted((each for each in KIND_OF if " " in each), key=len, reverse=True)
_TOKEN: Final = re.compile(
    rf"(?P<gap> ?)(?:(?P<phrase>(?:{'|'.join(_SEVERAL_WORDS)})(?!-?{_LETTER}))"
    rf"|(?P<amount>(?:[{_SIGNS}] ?)?(?:(?!p(?!ou|un)|ø){_CURRENCY}\.? ?[{_SIGNS}]?)?{_FIGURE}"
    rf"(?: ?{_CURRENCY}(?!\.? ?\d))?)"
    rf"|(?P<word>{_LETTER}++(?:[-–]{_LETTER}++)*+)|.)",
    re.IGNORECASE | re.DOTALL,
)
_SIGNED: Final = re.compile(rf"\D*[{_SIGNS}]")
_PRICED: Final = re.compile(rf"{CURRENCY}|,-$", re.IGNORECASE)


class Token(NamedTuple):
    kind: str  # amount, word, one of the kinds in `words.py`, or the mark itself
    text: str
    gap: str = " "  # the space before it, if there is one

    @property
    def signed(self) -> bool:
        return self.kind == "amount" and _SIGNED.match(self.text) is not None

    @property
    def priced(self) -> bool:
        return self.kind == "amount" and _PRICED.search(self.text) is not None

    @property
    def may_be_a_name(self) -> bool:
        return self.kind in ("word", "bank") or self.text in NAMES_TOO


Tokens = Sequence[Token]


def tokens_of(text: str) -> list[Token]:
    tokens = []
    for found in _TOKEN.finditer(text):
        typed = found[0].removeprefix(gap := found["gap"])
        kind = KIND_OF.get(typed.lower(), "word" if found["word"] or found["phrase"] else typed)
        tokens.append(Token("amount" if found["amount"] else kind, typed, gap))
    return tokens


def spelt(tokens: Iterable[Token]) -> str:
    """The text that they were cut from."""
    return "".join([token.gap + token.text for token in tokens]).lstrip()


def shape_of(tokens: Iterable[Token]) -> str:
    return " ".join([token.kind for token in tokens])


def trimmed(tokens: Tokens, front: Iterable[str] = (), back: Iterable[str] = ()) -> Tokens:
    """Without those kinds at its ends."""
    start, end = 0, len(tokens)
    while start < end and tokens[start].kind in front:
        start += 1
    while start < end and tokens[end - 1].kind in back:
        end -= 1
    return tokens[start:end]


def cut_before(tokens: Tokens, kinds: Iterable[str]) -> list[Tokens]:
    """What stands before the first token of those kinds, and then each with what follows it."""
    starts = [place for place, token in enumerate(tokens) if token.kind in kinds]
    return [tokens[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True)]
