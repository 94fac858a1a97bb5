"""Every single word that names one card, one suit or a total."""

from itertools import product
from typing import Final

from service.engine.basics.cards import CARDS, RANKS, Card


def _spellings(table: dict[str, str]) -> dict[str, str]:
    return {spelling: meaning for meaning, words in table.items() for spelling in words.split()}


# "One" and "en" are left out: they count cards far more often than they name the ace.
RANK_WORDS: Final = _spellings(
    {
        "A": "ace ess ener",
        "2": "two deuce to toer",
        "3": "three tre treer",
        "4": "four fire firer",
        "5": "five fem femmer",
        "6": "six seks sekser",
        "7": "seven syv sju syver sjuer",
        "8": "eight åtte åtter",
        "9": "nine ni nier",
        "10": "ten ti tier",
        "J": "jack knave knekt",
        "Q": "queen dame dronning",
        "K": "king konge",
    }
)
PLURAL_RANKS: Final = _spellings(
    {
        "A": "aces enere",
        "2": "twos deuces toere",
        "3": "threes treere",
        "4": "fours firere",
        "5": "fives femmere",
        "6": "sixes seksere",
        "7": "sevens syvere sjuere",
        "8": "eights åttere",
        "9": "nines niere",
        "10": "tens tiere",
        "J": "jacks knaves knekter",
        "Q": "queens damer dronninger",
        "K": "kings konger",
    }
)
COUNTS: Final = {
    **{"to": 2, "tre": 3, "fire": 4},
    **{"two": 2, "three": 3, "four": 4},
    **{"2": 2, "3": 3, "4": 4},
}
SUIT_WORDS: Final = _spellings(
    {
        "S": "spades spade spar",
        "H": "hearts heart hjerter",
        "D": "diamonds diamond ruter",
        "C": "clubs club kløver klover kloever",
    }
)
_SHORT_RANKS: Final = {rank.lower(): rank for rank in RANKS} | {"1": "A", "t": "10", "0": "10"}
_NORWEGIAN_RANKS: Final = {"e": "A", "kn": "J", "d": "Q"}
_SUIT_SYMBOLS: Final = _spellings({"S": "♠ ♤", "H": "♥ ♡ ❤", "D": "♦ ♢", "C": "♣ ♧"})
_SUIT_LETTERS: Final = {"s": "S", "h": "H", "d": "D", "r": "D", "c": "C"}

SUIT_SYMBOLS: Final = "".join(_SUIT_SYMBOLS)
SUIT_LETTERS: Final = "".join(_SUIT_LETTERS)
LONE_SUITS: Final = SUIT_WORDS | _SUIT_SYMBOLS
# Where only a suit can be meant, K is kløver and no king.
ANY_SUIT: Final = LONE_SUITS | _SUIT_LETTERS | {"k": "C"}


def _card_spellings() -> dict[str, Card]:
    ranks = _SHORT_RANKS | _NORWEGIAN_RANKS | RANK_WORDS
    cards = {spelling: CARDS[rank] for spelling, rank in ranks.items()}
    # Suit letters go only with short ranks, or "aces" would be the ace of spades.
    pairs = (
        *product(ranks.items(), LONE_SUITS.items()),
        *product(_SHORT_RANKS.items(), _SUIT_LETTERS.items()),
    )
    for (rank_spelling, rank), (suit_spelling, suit) in pairs:
        if rank_spelling.isalpha() and len(rank_spelling) < 3 and suit_spelling in SUIT_WORDS:
            continue  # "spare" and "hearta" are not cards
        cards[rank_spelling + suit_spelling] = CARDS[rank + suit]
        cards[suit_spelling + rank_spelling] = CARDS[rank + suit]
    # Unicode's playing cards have a row of 16 for each suit, and a knight (C) after the jack.
    for row, suit in enumerate("SHDC"):
        for place, rank in enumerate([*RANKS[:11], "C", *RANKS[11:]], start=1):
            if rank != "C":
                cards[chr(0x1F0A0 + 16 * row + place)] = CARDS[rank + suit]
    return cards


CARD_SPELLINGS: Final = _card_spellings()

_ENGLISH_TOTALS: Final = """eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
    nineteen twenty twenty_one twenty_two twenty_three twenty_four twenty_five twenty_six
    twenty_seven twenty_eight twenty_nine thirty"""
_NORWEGIAN_TOTALS: Final = """elleve tolv tretten fjorten femten seksten sytten atten nitten tjue
    tjueen tjueto tjuetre tjuefire tjuefem tjueseks tjuesju tjueåtte tjueni tretti"""
# From eleven, as the smaller numbers name cards.
TOTAL_WORDS: Final = {
    word: total
    for words in (_ENGLISH_TOTALS, _NORWEGIAN_TOTALS)
    for total, word in enumerate(words.split(), start=11)
}
