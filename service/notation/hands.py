"""Reads a hand that is given as one value, or by its kind alone."""

from typing import Final

from service.engine.rules.kinds import Kind
from service.notation.scalars import read_choice
from service.notation.spellings import TOTAL_WORDS
from service.notation.text import is_number, plain, plain_word

CLAIMED_KINDS: Final = {kind.code: kind for kind in Kind if kind.claimed}

_BLACKJACK: Final = ("blackjack", "bj")
_KIND_WORDS: Final = {
    **{kind.code: kind for kind in Kind},
    **dict.fromkeys(
        ("five_card", "five_cards", "5_card_trick", "5ct", "trick"), Kind.FIVE_CARD_TRICK
    ),
    **dict.fromkeys(("femkort", "femkortshånd", "fem_kort"), Kind.FIVE_CARD_TRICK),
    **dict.fromkeys(("busted", "sprakk", "sprukket", "sprekk"), Kind.BUST),
    **dict.fromkeys(("usett", "ikke_vist"), Kind.UNSEEN),
    **dict.fromkeys(_BLACKJACK, Kind.PONTOON),
}


def read_kind(raw: object) -> tuple[Kind, bool]:
    """Read a kind of hand, and say whether it was called a blackjack, as only some tables may."""
    word = read_choice(raw, CLAIMED_KINDS, _KIND_WORDS)
    return _KIND_WORDS[word], word in _BLACKJACK


def bare_hand(raw: object) -> dict[str, object] | None:
    """Say whether a bare value gives a hand's cards, its total or its kind, as that object.

    >>> bare_hand("K 9"), bare_hand("nineteen"), bare_hand("bust")
    ({'cards': 'K 9'}, {'total': 19}, {'kind': 'bust'})
    """
    if not isinstance(raw, str):
        if is_number(raw):
            return {"total": raw}
        return {"cards": raw} if isinstance(raw, list) else None
    if plain(raw).isdecimal():
        return {"total": raw}
    word = plain_word(raw)
    if word in TOTAL_WORDS:
        return {"total": TOTAL_WORDS[word]}
    if word in _KIND_WORDS and not _KIND_WORDS[word].ordinary:
        return {"kind": raw}
    return {"cards": raw}
