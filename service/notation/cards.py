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


def read_card(raw: object) -> Card:
    """Exactly one card, as in a list."""
    if is_number(raw):
        if raw not in range(1, 15):
            raise _unknown(raw, "total" if 14 < raw < 100_000 else "")
        raw = str(int(raw))
    if not isinstance(raw, str):
        raise _unknown(raw)
    cards = _read_text(raw, _phrases(raw), may_run_together=False)
    if len(cards) != 1:
        raise _unknown(raw, "several" if cards else "")
    return cards[0]


def read_suit(raw: object) -> str:
    """Where only a suit can be meant."""
    return ANY_SUIT[read_choice(raw, ("spades", "hearts", "diamonds", "clubs"), ANY_SUIT)]


def read_pack(text: str, longest: int) -> Cards:
    """Nobody counts in a pack, so there `2 10S` is a two and a ten."""
    return _read_text(text, _phrases(text, longest), may_run_together=True)


def read_cards(text: str, longest: int = LONGEST_TEXT) -> Cards:
    phrases = _phrases(text, longest)
    cards = _read_text(text, phrases, may_run_together=True)
    refuse_second_readings(phrases, cards)
    return cards


def read_visible_cards(text: str) -> VisibleCards:
    """Cards among which a question mark stands for each that is face down."""
    refuse_long(text, "unknown_card", LONGEST_TEXT)
    first, *rest = text.split(FACE_DOWN)
    return (*read_cards(first), *[card for part in rest for card in (None, *read_cards(part))])


def _phrases(text: str, longest: int = LONGEST_TEXT) -> list[list[str]]:
    refuse_long(text, "unknown_card", longest)
    sentence = plain(text, longest).removesuffix(".")
    parts = (part.replace("-", " ").split() for part in _BETWEEN_PHRASES.split(sentence))
    return [words for words in parts if words]


def _read_text(text: str, phrases: list[list[str]], may_run_together: bool) -> Cards:
    if sum(map(len, phrases)) > _WORDS_A_CARD * MOST_IN_PLAY:
        raise Refusal(MORE_THAN_ANY_PACKS)
    if may_run_together and len(phrases) == 1 and len(phrases[0]) == 1:
        word = phrases[0][0]
        if word not in CARD_SPELLINGS and (cards := _run_together(word)):
            return cards
    refuse_ambiguous_words(text, phrases)
    return tuple(card for words in phrases for card in _read_phrase(words))


def _run_together(word: str) -> Cards:
    spellings = _RUN_CARD.findall(word)
    if word.isdigit() or "".join(spellings) != word or _NUMBERED_PICTURE.fullmatch(word):
        return ()
    if not all(spelling in CARD_SPELLINGS for spelling in spellings):
        return ()
    if not all(map(_DIGITS_OF_CARDS.fullmatch, re.findall(r"[0-9]+", word))):
        raise _ambiguous(word.upper(), "digits")
    return tuple(CARD_SPELLINGS[spelling] for spelling in spellings)


def _read_phrase(words: list[str]) -> Cards:
    pieces: list[Card | str] = []  # cards, and suits that stand alone
    for index, word in enumerate(words):
        if index and words[index - 1] in ("of", "i"):
            pieces[-1] = CARDS[CARD_SPELLINGS[words[index - 2]].rank + LONE_SUITS[word]]
        elif word in CARD_SPELLINGS:
            pieces.append(CARD_SPELLINGS[word])
        elif word in LONE_SUITS:
            pieces.append(word)
        elif word in PLURAL_RANKS and index and words[index - 1] in COUNTS:
            pieces[-1:] = [CARDS[PLURAL_RANKS[word]]] * COUNTS[words[index - 1]]
        elif not (word in ("of", "i") and _joins_rank_to_suit(words, index)):
            raise _not_a_card(word)
    leftward = _attach_suits(pieces)
    rightward = _attach_suits(pieces[::-1])[::-1]
    if leftward != rightward:
        raise _ambiguous(" ".join(words), "suit", first=leftward[:6], second=rightward[:6])
    return leftward


def _joins_rank_to_suit(words: list[str], index: int) -> bool:
    if not 0 < index < len(words) - 1:
        return False
    card = CARD_SPELLINGS.get(words[index - 1])
    return card is not None and not card.suit and words[index + 1] in LONE_SUITS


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
    given = word.upper() if len(word) <= 3 else word
    if numbered := _NUMBERED_PICTURE.fullmatch(word):
        picture = _PICTURE_NUMBERED[numbered[1]]
        if picture == "J":
            return _ambiguous(given, "number", first=(CARDS["J"],), second=(CARDS["A"],))
        return _ambiguous(given, "picture", first=(CARDS[picture],))
    if word.isdigit():
        return _unknown(word, "total")
    if cards := _run_together(word):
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
