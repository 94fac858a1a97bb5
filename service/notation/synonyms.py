"""Words from blackjack, from Norwegian and from everyday speech, and what they stand for here."""

from collections.abc import Collection
from difflib import get_close_matches
from typing import Final

from service.notation.text import plain_word

# These mean exactly the field, and are taken for it.
SYNONYMS: Final = {
    "banker": ("dealer", "bank", "banken", "bankier", "giver"),
    "player": ("hand", "spiller", "hånd"),
    "players": ("spillere",),
    "name": ("navn",),
    "cards": ("hand", "kort", "hånd"),
    "card": ("kort",),
    "hands": ("hender",),
    "total": ("sum",),
    "stake": ("bet", "innsats"),
    "buys": ("kjøp",),
    "shoot": ("skudd",),
    "kitty": ("pott",),
    "insurance": ("forsikring",),
    "banker_shows": ("dealer_shows", "upcard"),
    "amount": ("beløp",),
    "chips": ("sjetonger",),
    "against": ("mot",),
    "rules": ("regler", "husregler"),
    "preset": ("regelsett",),
    "pack": ("deck", "kortstokk"),
    "packs": ("decks", "kortstokker"),
    "moves": ("trekk",),
    "role": ("rolle",),
    "seen": ("sett",),
    "deals": ("giv", "giver"),
    "balances": ("saldoer",),
    "net": ("netto", "saldo"),
    "bought_in": ("buy_in", "innkjøp"),
    "cashed_out": ("cash_out",),
    "chip_value": ("sjetongverdi",),
    "through": ("via",),
    "debts": ("gjeld",),
    "paid": ("betalt",),
    "payer": ("betaler",),
    "payee": ("mottaker",),
    "lang": ("språk",),
}

# What a move may be called, beside its code.
ACTION_WORDS: Final = {"hit": "twist", "stand": "stick", "double_down": "buy"}

# These may mean it, so an error only suggests it.
_PERHAPS: Final = {
    "banker": ("house",),
    "stake": ("wager", "amount", "ante"),
    "amount": ("stake", "bet", "price"),
    "total": ("score", "points", "value", "poeng"),
    "players": ("seats",),
    "name": ("player",),
    "rules": ("settings", "options", "house_rules"),
    "buys": ("bought",),
    "deals": ("rounds", "games"),
    "pack": ("shoe",),
    "packs": ("deck",),
    "by": ("player", "name", "who", "id"),
    "rank": ("value",),
    "kitty": ("pot", "pool"),
    "net": ("amount", "balance"),
    "payer": ("from", "fra"),
    "payee": ("to", "til"),
    "twist": ("draw", "twiste"),
    "stick": ("stay", "stå"),
    "insure": ("insurance", "forsikre"),
    "bet": ("stake", "satse"),
    "buy": ("kjøpe", "kjøp"),
    "split": ("dele",),
    "push": ("draw", "tie", "uavgjort"),
    "pontoon": ("natural",),
    "home": ("default", "standard", "hjemme"),
    "lang": ("language",),
}

_FIELDS_OF: Final = {
    word: [field for field, its_words in SYNONYMS.items() if word in its_words]
    for words in SYNONYMS.values()
    for word in words
}


def field_named(key: str, fields: Collection[str]) -> str:
    """Find the field that a key stands for, or else give the key as a plain word."""
    word = plain_word(key)
    if word in fields:
        return word
    return next((field for field in _FIELDS_OF.get(word, ()) if field in fields), word)


def nearest(given: str, known: Collection[str], cutoff: float = 0.65) -> str | None:
    """Find the known word to suggest for an unknown one, by its meaning or else its spelling."""
    word = plain_word(given[:60])
    for name in known:
        if word in SYNONYMS.get(name, ()) or word in _PERHAPS.get(name, ()):
            return name
    if word in SYNONYMS or word in _FIELDS_OF:  # a whole word, and no slip for one like bank_term
        known = [name for name in known if "_" not in name]
    translated = word.replace("dealer", "banker").replace("bet", "stake")
    matches = get_close_matches(translated, known, n=1, cutoff=cutoff)
    return matches[0] if matches else None
