"""Refuses texts that read as cards word by word, but that a speaker may have meant otherwise."""

import re
from itertools import pairwise
from typing import Final

from service.engine.basics.cards import CARDS, Cards
from service.engine.basics.rulings import Fault, Refusal
from service.notation.spellings import CARD_SPELLINGS, COUNTS, LONE_SUITS, RANK_WORDS

_NORWEGIAN_COUNTS: Final = COUNTS.keys() - {"two", "three", "four"}
_ACE: Final = CARDS["A"]
_QUEEN: Final = CARDS["Q"]
_COUNT_AND_PLURAL: Final = re.compile(rf"\b({'|'.join(COUNTS)}) ?(10|[0-9atjqk])s\b")
_WITH_A_D: Final = re.compile(r"[0-9atjqk]+d[0-9atjqkd]*")


def refuse_ambiguous_words(typed: str, phrases: list[list[str]]) -> None:
    """Refuse an `a` that may be an article, a number that may count aces, and a doubtful `D`.

    `phrases` are the words of `typed`, in lower case, as its commas and the like group them.
    """
    has_a_small_a = re.search(r"\ba\s", typed) is not None
    has_an_and = re.search(r"\band\b", typed) is not None
    for words in phrases:
        for place, (word, following) in enumerate(pairwise(words)):
            if word == "a" and following in CARD_SPELLINGS:
                opens_a_list = place == 0 and words is phrases[0] and len(phrases) > 1
                if following in RANK_WORDS:  # as in `a king`
                    may_be_an_article = has_a_small_a or opens_a_list
                else:  # as in `a 5 and a 6`
                    may_be_an_article = has_a_small_a and has_an_and
                if may_be_an_article:
                    card = CARD_SPELLINGS[following]
                    raise _either(f"a {following}", (_ACE, card), (card,))
            # Norwegian has one word for ace and aces.
            if following == "ess" and word in _NORWEGIAN_COUNTS:
                follows_a_suit = place > 0 and words[place - 1] in LONE_SUITS
                if not follows_a_suit:
                    aces = (_ACE,) * COUNTS[word]
                    raise _either(f"{word} ess", (CARD_SPELLINGS[word], _ACE), aces)
    if any("d" in words for words in phrases):
        _refuse_queens_or_diamonds(typed, phrases)


def _refuse_queens_or_diamonds(typed: str, phrases: list[list[str]]) -> None:
    """Refuse `K D 9 D`. A lone D is a queen, but one after every rank looks like a suit."""
    ranks = [CARD_SPELLINGS.get(word) for words in phrases for word in words[::2] if word != "d"]
    after_ranks = [word for words in phrases for word in words[1::2]]
    suitless = [card for card in ranks if card and not card.suit]
    if len(suitless) > 1 and suitless == ranks and after_ranks == ["d"] * len(ranks):
        with_queens = tuple(each for card in suitless[:3] for each in (card, _QUEEN))
        as_diamonds = tuple(CARDS[card.rank + "D"] for card in suitless[:3])
        raise _either(typed, with_queens, as_diamonds)


def refuse_second_readings(phrases: list[list[str]], cards: Cards) -> None:
    """Refuse phrases that were read as `cards`, if people also tell another hand in those words."""
    for words in phrases:
        given = " ".join(words)
        for plural in _COUNT_AND_PLURAL.finditer(given):
            _refuse_count(plural[0], count=plural[1], rank=plural[2], suit="S")
        # Norwegian often leaves a number without its plural: "tre sju".
        opens_with_a_count = len(words) == 2 and words[0] in _NORWEGIAN_COUNTS
        if opens_with_a_count and RANK_WORDS.get(words[1], "").isdigit():
            _refuse_count(given, count=words[0], rank=words[1], suit="")
        # It also writes D for the queen, and only a space shows that the D belongs to a rank.
        if len(cards) > 1 and len(phrases) == 1 and _WITH_A_D.fullmatch(given):
            raise _either(given.upper(), cards, _suits_as_queens(cards), "second_reading", "dame")


def _suits_as_queens(cards: Cards) -> Cards:
    with_queens = []
    for card in cards:
        with_queens.append(CARDS[card.rank])
        if card.suit:
            with_queens.append(_QUEEN)
    return tuple(with_queens)


def _refuse_count(given: str, count: str, rank: str, suit: str) -> None:
    """Refuse `2 10s`, which may be a two and the ten of spades, or two tens."""
    card = CARD_SPELLINGS[rank]
    as_two_cards = (CARD_SPELLINGS[count], CARDS[card.rank + suit])
    as_a_count = (card,) * COUNTS[count]
    if [each.rank for each in as_two_cards] != [each.rank for each in as_a_count]:
        raise _either(given, as_two_cards, as_a_count, "second_reading")


def _either(
    given: str, first: Cards, second: Cards, code: str = "ambiguous_card", case: str = "count"
) -> Refusal:
    return Refusal(Fault(code, case, {"given": given, "first": first, "second": second}))
