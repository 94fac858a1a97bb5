"""Reads cards as people write them, and refuses whatever has two readings."""

import re
from typing import Final

from service.engine.basics.cards import CARDS, PACK_SIZE, Card, Cards
from service.engine.basics.rulings import Fault, Refusal
from service.engine.questions.opponents import VisibleCards
from service.engine.rules.house_rules import MOST_PACKS
from service.notation.scalars import read_choice
from service.notation.second_readings import refuse_ambiguous_words, refuse_second_readings
from service.notation.spellings import (
    ANY_SUIT,
    CARD_SPELLINGS,
    COUNTS,
    LONE_SUITS,
    PLURAL_RANKS,
    RANK_WORDS,
    SUIT_LETTERS,
    SUIT_SYMBOLS,
    SUIT_WORDS,
)
from service.notation.synonyms import nearest
from service.notation.text import LONGEST_TEXT, is_number, plain, refuse_long, shown

MOST_IN_PLAY: Final = MOST_PACKS * PACK_SIZE
FACE_DOWN: Final = "?"
MORE_THAN_ANY_PACKS: Final = Fault("impossible_cards", "count", {"most": MOST_IN_PLAY})

_WORDS_A_CARD: Final = 3  # at most, as in "ace of spades"
_OF: Final = ("of", "i")
# A suit word never reaches across these; across a space or a hyphen it may.
_BETWEEN_PHRASES: Final = re.compile(r"[,;+&\n、]|\b(?:and|og)\b")
_RUN_CARD: Final = re.compile(
    rf"(?:kn|e|d)[{SUIT_SYMBOLS}]|(?:10|[0-9atjqk])[{SUIT_LETTERS}{SUIT_SYMBOLS}]?+"
    "|[\U0001f0a1-\U0001f0de]"
)
_DIGITS_OF_CARDS: Final = re.compile(r"[01]|(?:10|[2-9])+")
_NUMBERED_PICTURE: Final = re.compile(
    rf"[{SUIT_LETTERS}{SUIT_SYMBOLS}]?(1[1-4])[{SUIT_LETTERS}{SUIT_SYMBOLS}]?"
)
_PICTURE_NUMBERED: Final = {"11": "J", "12": "Q", "13": "K", "14": "A"}


def read_cards(text: str, longest: int = LONGEST_TEXT) -> Cards:
    """Read the cards of a hand, in English or Norwegian, with or without their suits.

    A text that could mean two different hands raises a `Refusal`.

    >>> read_cards("ace of spades, 10h and kløver dame")
    (AS, 10H, QC)
    >>> read_cards("AK")
    (A, K)
    """
    phrases = _phrases(text, longest)
    cards = _read_phrases(text, phrases, may_run_together=True)
    refuse_second_readings(phrases, cards)
    return cards


def read_card(raw: object) -> Card:
    """Read exactly one card, as an item of a list is."""
    if is_number(raw):
        if raw not in range(1, 15):
            raise _unknown(raw, "total" if 14 < raw < 100_000 else "")
        raw = str(int(raw))
    if not isinstance(raw, str):
        raise _unknown(raw)
    cards = _read_phrases(raw, _phrases(raw), may_run_together=False)
    if len(cards) != 1:
        raise _unknown(raw, "several" if cards else "")
    return cards[0]


def read_suit(raw: object) -> str:
    """Read a field that can only hold a suit, as the suit's letter."""
    return ANY_SUIT[read_choice(raw, ("spades", "hearts", "diamonds", "clubs"), ANY_SUIT)]


def read_pack(text: str, longest: int) -> Cards:
    """Read the cards of a pack. Nobody counts cards there, so `2 10S` is a two and a ten."""
    return _read_phrases(text, _phrases(text, longest), may_run_together=True)


def read_visible_cards(text: str) -> VisibleCards:
    """Read cards among which a question mark stands for one that is face down, which gives None."""
    refuse_long(text, "unknown_card", LONGEST_TEXT)
    first, *after_each_mark = text.split(FACE_DOWN)
    cards: list[Card | None] = list(read_cards(first))
    for part in after_each_mark:
        cards.append(None)
        cards += read_cards(part)
    return tuple(cards)


def _phrases(text: str, longest: int = LONGEST_TEXT) -> list[list[str]]:
    """Cut a text into words in lower case, grouped as its commas and the like group them."""
    refuse_long(text, "unknown_card", longest)
    sentence = plain(text, longest).removesuffix(".")
    parts = [part.replace("-", " ").split() for part in _BETWEEN_PHRASES.split(sentence)]
    return [words for words in parts if words]


def _read_phrases(text: str, phrases: list[list[str]], may_run_together: bool) -> Cards:
    word_count = sum(map(len, phrases))
    if word_count > _WORDS_A_CARD * MOST_IN_PLAY:
        raise Refusal(MORE_THAN_ANY_PACKS)
    if may_run_together and word_count == 1:
        word = phrases[0][0]
        if word not in CARD_SPELLINGS and (run_together := _read_run_together(word)):
            return run_together
    refuse_ambiguous_words(text, phrases)
    cards: list[Card] = []
    for words in phrases:
        cards += _read_phrase(words)
    return tuple(cards)


def _read_run_together(word: str) -> Cards:
    """Read cards that have nothing between them, as in `ak` or `10h9s`. Other words give ()."""
    spellings = _RUN_CARD.findall(word)
    if word.isdigit() or "".join(spellings) != word or _NUMBERED_PICTURE.fullmatch(word):
        return ()
    if not all(spelling in CARD_SPELLINGS for spelling in spellings):
        return ()
    if not all(map(_DIGITS_OF_CARDS.fullmatch, re.findall(r"[0-9]+", word))):
        raise _ambiguous(word.upper(), "digits")
    return tuple(CARD_SPELLINGS[spelling] for spelling in spellings)


def _read_phrase(words: list[str]) -> Cards:
    """Read the cards of one phrase. A suit that stands alone must fit one rank only."""
    pieces: list[Card | str] = []  # cards, and suits that stand alone
    has_a_lone_suit = False
    previous = ""
    for place, word in enumerate(words):
        if previous in _OF:
            rank = CARD_SPELLINGS[words[place - 2]].rank
            pieces[-1] = CARDS[rank + LONE_SUITS[word]]
        elif word in CARD_SPELLINGS:
            pieces.append(CARD_SPELLINGS[word])
        elif word in LONE_SUITS:
            pieces.append(word)
            has_a_lone_suit = True
        elif word in PLURAL_RANKS and previous in COUNTS:
            pieces.pop()  # the count of `two kings`, which was taken for a card
            pieces += [CARDS[PLURAL_RANKS[word]]] * COUNTS[previous]
        elif not (word in _OF and _joins_rank_to_suit(words, place)):
            raise _not_a_card(word)
        previous = word

    suits_after_ranks = _attach_suits(pieces)
    if has_a_lone_suit:
        suits_before_ranks = _attach_suits(pieces[::-1])[::-1]
        if suits_after_ranks != suits_before_ranks:
            readings = {"first": suits_after_ranks[:6], "second": suits_before_ranks[:6]}
            raise _ambiguous(" ".join(words), "suit", **readings)
    return suits_after_ranks


def _joins_rank_to_suit(words: list[str], place: int) -> bool:
    if not 0 < place < len(words) - 1:
        return False
    card = CARD_SPELLINGS.get(words[place - 1])
    return card is not None and not card.suit and words[place + 1] in LONE_SUITS


def _attach_suits(pieces: list[Card | str]) -> Cards:
    """Give each suit to the rank before it, or else to the one after."""
    cards: list[Card] = []
    waiting = ""
    for piece in pieces:
        if waiting and (isinstance(piece, str) or piece.suit):
            break
        if isinstance(piece, Card):
            cards.append(CARDS[piece.rank + LONE_SUITS[waiting]] if waiting else piece)
            waiting = ""
        elif cards and not cards[-1].suit:
            cards[-1] = CARDS[cards[-1].rank + LONE_SUITS[piece]]
        else:
            waiting = piece
    if waiting:
        raise _unknown(waiting, "suit")
    return tuple(cards)


def _not_a_card(word: str) -> Refusal:
    """Refuse a word that is no card, and say what may have been meant by it."""
    given = word.upper() if len(word) <= 3 else word
    if numbered := _NUMBERED_PICTURE.fullmatch(word):
        picture = _PICTURE_NUMBERED[numbered[1]]
        if picture == "J":
            return _ambiguous(given, "number", first=(CARDS["J"],), second=(CARDS["A"],))
        return _ambiguous(given, "picture", first=(CARDS[picture],))
    if word.isdigit():
        return _unknown(word, "total")
    if cards := _read_run_together(word):
        if len(cards) == 2 and CARDS["K"] in cards and not any(card.suit for card in cards):
            other = cards[1] if cards[0].rank == "K" else cards[0]
            return _ambiguous(given, "clubs", first=cards, second=(CARDS[other.rank + "C"],))
        return _unknown(given, "several")
    # Only a slip of one letter: the nearest card to "kings" or "nineteen" would be bad advice.
    alike = [each for each in (*RANK_WORDS, *SUIT_WORDS) if abs(len(each) - len(word)) <= 1]
    near = nearest(word, alike) if len(word) > 3 else None
    if near and near[0] == word[0] and not word.startswith(near):
        return Refusal(Fault("unknown_card", "nearest", {"given": word, "nearest": near}))
    return _unknown(given)


def _unknown(raw: object, case: str = "") -> Refusal:
    return Refusal(Fault("unknown_card", case, {"given": shown(raw)}))


def _ambiguous(given: str, case: str, **readings: object) -> Refusal:
    return Refusal(Fault("ambiguous_card", case, {"given": given, **readings}))
