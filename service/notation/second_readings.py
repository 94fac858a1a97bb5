"""Refuses texts that read as cards word by word, but that a speaker may have meant otherwise."""

import re
from itertools import pairwise
from typing import Final

from service.engine.basics.cards import CARDS, Cards
from service.engine.basics.rulings import Fault, Refusal
from service.notation.spellings import CARD_SPELLINGS, COUNTS, LONE_SUITS, RANK_WORDS

_NORWEGIAN_COUNTS: Final = COUNTS.keys() - {"two", "three", "four"}
_ACE: Final = CARDS["A"]
_PLURAL: Final = re.compile(rf"\b({'|'.join(COUNTS)}) ?(10|[0-9atjqk])s\b")
_WITH_A_D: Final = re.compile(r"[0-9atjqk]+d[0-9atjqkd]*")


def refuse_ambiguous_words(typed: str, phrases: list[list[str]]) -> None:
    """`phrases` are the words of `typed`, in lower case, as its commas and the like group them."""
    lower_case_a = re.search(r"\ba\s", typed) is not None
    a_with_and = lower_case_a and re.search(r"\band\b", typed) is not None
    for words in phrases:
        for index, (word, following) in enumerate(pairwise(words)):
            card = CARD_SPELLINGS.get(following)
            opens_a_list = index == 0 and words is phrases[0] and len(phrases) > 1
            article = (lower_case_a or opens_a_list) if following in RANK_WORDS else a_with_and
            if card and word == "a" and article:
                raise _either(f"a {following}", (_ACE, card), (card,))
            # Norwegian has one word for ace and aces.
            if (
                following == "ess"
                and word in _NORWEGIAN_COUNTS
                and not (index and words[index - 1] in LONE_SUITS)
            ):
                raise _either(f"{word} ess", (CARD_SPELLINGS[word], _ACE), (_ACE,) * COUNTS[word])
    _refuse_dames_or_diamonds(typed, phrases)


def _refuse_dames_or_diamonds(typed: str, phrases: list[list[str]]) -> None:
    """A lone D is a queen, but one after every rank looks like a suit."""
    ranks = [CARD_SPELLINGS.get(rank) for words in phrases for rank in words[::2] if rank != "d"]
    after = [word for words in phrases for word in words[1::2]]
    bare = [card for card in ranks if card and not card.suit]
    if len(bare) > 1 and after == ["d"] * len(bare) and len(bare) == len(ranks):
        with_queens = tuple(each for card in bare[:3] for each in (card, CARDS["Q"]))
        raise _either(typed, with_queens, tuple(CARDS[card.rank + "D"] for card in bare[:3]))


def refuse_second_readings(phrases: list[list[str]], cards: Cards) -> None:
    """What people also mean when they tell a hand. `cards` are what the phrases were taken for."""
    for words in phrases:
        given = " ".join(words)
        for plural in _PLURAL.finditer(given):
            _refuse_count(plural[0], plural[1], plural[2], "S")
        # Norwegian often leaves a number without its plural: "tre sju".
        if (
            len(words) == 2
            and words[0] in _NORWEGIAN_COUNTS
            and RANK_WORDS.get(words[1], "").isdigit()
        ):
            _refuse_count(given, words[0], words[1], "")
        # It also writes D for the queen, and only a space shows that the D belongs to a rank.
        if len(cards) > 1 and len(phrases) == 1 and _WITH_A_D.fullmatch(given):
            queens = [CARDS[rank] for card in cards for rank in (card.rank, *"Q" * len(card.suit))]
            raise _either(given.upper(), cards, tuple(queens), "second_reading", "dame")


def _refuse_count(given: str, count: str, rank: str, suit: str) -> None:
    card = CARD_SPELLINGS[rank]
    first, second = (CARD_SPELLINGS[count], CARDS[card.rank + suit]), (card,) * COUNTS[count]
    if [each.rank for each in first] != [each.rank for each in second]:
        raise _either(given, first, second, "second_reading")


def _either(
    given: str, first: Cards, second: Cards, code: str = "ambiguous_card", case: str = "count"
) -> Refusal:
    return Refusal(Fault(code, case, {"given": given, "first": first, "second": second}))
