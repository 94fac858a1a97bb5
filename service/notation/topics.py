"""Reads what someone wants to look up in the rules, from its name or from everyday words."""

import re
from collections import defaultdict
from typing import Final

from service.engine.basics.rulings import Fault, Refusal
from service.engine.questions.look_up import ACCIDENTS
from service.engine.rules.house_rules import SECTIONS, SETTINGS
from service.notation.synonyms import nearest
from service.notation.text import plain, refuse_long, shown

_ALL_ACCIDENTS: Final = " ".join(ACCIDENTS)
_MISDEALS: Final = "exposed_card wrong_count unasked_card faulty_pack"
_STAKES: Final = "min_stake max_stake stake_step"
_PONTOONS: Final = "ranking pontoon_pays banker_pontoon_collects"
_TRICKS: Final = "five_card_trick five_card_trick_pays banker_trick banker_trick_collects"
_ROYAL: Final = "royal_pontoon royal_pontoon_pays"

# Topics, and the phrases that ask for them. The order of a phrase's words does not matter.
_ENGLISH: Final = {
    "cards": "card values, ace, picture cards, soft, soft hand",
    "ranking": "what beats what, rank, 21, twenty one",
    "payment hidden_bust": "bust, busted, both bust, going bust",
    "cut": "cutting, first bank, first banker",
    "deal": "dealing cards",
    "insure": "insurance, even money",
    "twist": "twisting, hit, hitting",
    "buy": "buying, double down, doubling down",
    "buy banker_may_double double_covers": "double, doubling",
    "stick": "sticking, stand, standing",
    "split": "splitting, pair, split pair, splitting aces",
    "burn": "burning",
    "surrender": "give up",
    "banker": "dealer, banker's turn, dealer's turn, soft 17",
    "payment": "pay, payout, winnings",
    "shoot": "shooting, kitty",
    "bank": "next deal, next banker, new banker, who banks",
    "packs": "deck",
    "shuffle": "shuffling",
    "ties pontoon_tie": "tie, draw, push",
    _STAKES: "stake, bet, betting, limits, minimum bet, maximum bet, minimum stake, maximum stake",
    _PONTOONS: "pontoon, blackjack, natural",
    _TRICKS: "five card trick, five cards, 5 card trick, 5 cards, trick, 5ct, charlie",
    _ROYAL: "royal, royal pontoon, three sevens, 777",
    _ALL_ACCIDENTS: "accidents, mistakes",
    _MISDEALS: "misdeal, mis-deal, misdealt",
    "exposed_card": "exposed, card face up, card dealt face up, dealt face up, card turned up,"
    " card turned over, card seen, flipped card",
    "wrong_count": "wrong number of cards, extra card, too many cards, too few cards, missing card,"
    " three cards dealt",
    "stake_mistake": "forgotten stake, forgotten bet, forgot to stake, forgot to bet, no stake,"
    " changed stake, changed bet, late bet, wrong stake, wrong bet",
    "out_of_turn": "playing out of turn, played out of turn, wrong turn, skipped, skipped player,"
    " passed over",
    "pack_runs_out": "deck runs out, pack ran out, deck ran out, out of cards, run out of cards,"
    " ran out of cards, no cards left, no more cards, empty pack, empty deck",
    "hidden_bust": "late bust, undeclared bust, stuck too low, bust found late",
    "miscount": "miscounted, wrong total, counted wrong, undeclared pontoon",
    "bankers_draw": "dealer's draw, banker's mistake, dealer's mistake, banker drew too many,"
    " dealer drew too many, banker took two cards",
    "unasked_card": "two cards at once, unwanted card, card not asked for",
    "faulty_pack": "faulty deck, incomplete pack, incomplete deck, duplicate card, joker,"
    " card missing from pack",
    "wrong_payment": "paid wrong, overpaid, underpaid, wrong payout",
    "short_bank": "banker cannot pay, banker can't pay, bank cannot pay, bank can't pay,"
    " dealer cannot pay, dealer can't pay, banker broke, bank broke, refuse bank",
}
_NORWEGIAN: Final = {
    "cards": "kort, kortverdier, ess, bildekort",
    "ranking": "hva som slår hva, hva slår hva, rangering",
    "payment hidden_bust": "sprekk, sprekke, sprakk, begge sprakk",
    "cut": "kutt, kutte, første bankier, første dealer",
    "deal": "giv, utdeling",
    "insure": "forsikring, forsikre",
    "twist": "twiste, trekke, trekk",
    "buy": "kjøp, kjøpe, kjøpe kort",
    "buy banker_may_double double_covers": "doble, dobling",
    "stick": "stå",
    "split": "del, dele, deling, splitt, splitte, par",
    "burn": "brenn, brenne, brenning",
    "surrender": "gi opp",
    "banker": "bankier, bankierens tur, dealerens tur",
    "payment": "oppgjør, betaling, utbetaling, gevinst",
    "shoot": "skyte, skudd, pott",
    "bank": "neste giv, banken, neste bankier",
    "packs": "kortstokk, kortstokker",
    "shuffle": "stokke, stokking",
    "ties pontoon_tie": "uavgjort, likt, lik verdi, lik sum",
    _STAKES: "innsats, innsatser, sats, satse, grenser, minsteinnsats",
    _TRICKS: "femkort, fem kort, 5 kort",
    _ROYAL: "tre sjuere, tre syvere",
    _ALL_ACCIDENTS: "uhell, feil",
    _MISDEALS: "feilgiv, feil giv",
    "exposed_card": "vist kort, synlig kort, snudd kort, åpent kort, blottet kort",
    "wrong_count": "feil antall kort, for mange kort, for få kort, ekstra kort",
    "stake_mistake": "feil med innsatsen, glemt innsats, glemte å satse, endret innsats,"
    " feil innsats, glemt å satse, glemte innsatsen",
    "out_of_turn": "utenfor tur, ute av tur, utenom tur, feil tur, hoppet over",
    "pack_runs_out": "kortstokken går tom, tom kortstokk, kortstokken er tom, tomt for kort",
    "hidden_bust": "skjult sprekk, sto for lavt",
    "miscount": "feiltelling, telte feil, feil sum",
    "bankers_draw": "bankieren trekker feil, dealeren trekker feil, bankierens feil",
    "unasked_card": "kort ingen ba om, uønsket kort, to kort på en gang",
    "faulty_pack": "feil i kortstokken, ufullstendig kortstokk",
    "wrong_payment": "feil utbetaling, feil betaling, feil oppgjør",
    "short_bank": "banken kan ikke betale, bankieren kan ikke betale, tom bank, blakk bankier",
}
_FILLERS: Final = {
    "a", "an", "the", "of", "to", "is", "was", "are", "what", "if", "about", "on", "with", "for",
    "rule", "happen", "do", "does", "how", "work", "when", "who", "win", "can", "may", "my", "we",
    "after", "and",
    "en", "et", "i", "å", "er", "hva", "hvis", "om", "med", "regel", "regler", "reglene",
    "hvem", "vinner", "ved", "kan", "jeg", "vi", "etter", "og", "skjer",
}  # fmt: skip

_ENDING: Final = re.compile(r"s*(?:(?<=...)(?:ene|en|et))?$")

Key = frozenset[str]


def _key(phrase: str) -> Key:
    """The words that say what a phrase is about, without the endings that either language adds."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", phrase))
    stems = (_ENDING.sub("", word) for word in words if word not in _FILLERS)
    return frozenset(stem for stem in stems if stem not in _FILLERS)


def _by_key(phrases_of: dict[str, str]) -> dict[Key, list[str]]:
    topics: dict[Key, list[str]] = defaultdict(list)
    for names, phrases in phrases_of.items():
        for phrase in phrases.split(","):
            topics[_key(phrase)] += names.split()
    return dict(topics)


_NAMES: Final = (*SECTIONS, *ACCIDENTS, *SETTINGS)
_IN_ENGLISH: Final = _by_key({name: name for name in _NAMES}) | _by_key(_ENGLISH)
_TOPICS: Final = _by_key(_NORWEGIAN) | _IN_ENGLISH
_LONGEST_FIRST: Final = sorted(_TOPICS, key=len, reverse=True)


def read_topics(raw: object) -> tuple[str, ...]:
    """Give the sections, settings and accidents that a word or a short phrase asks about.

    >>> read_topics("What if a card is dealt face up?"), read_topics("uavgjort")
    (('exposed_card',), ('ties', 'pontoon_tie'))
    """
    refuse_long(raw, "invalid_value")
    given = shown(raw)
    if phrases := _phrases_in(given):
        return tuple(dict.fromkeys(topic for phrase in phrases for topic in _TOPICS[phrase]))
    near = nearest(given, _NAMES)
    facts = {"given": given, "nearest": near, "choices": [*SECTIONS, *ACCIDENTS]}
    raise Refusal(Fault("invalid_value", "nearest" if near else "topic", facts))


def is_norwegian_topic(text: str) -> bool:
    return any(phrase not in _IN_ENGLISH for phrase in _phrases_in(text))


def _phrases_in(text: str) -> list[Key]:
    """The known phrases that a text is made of, taking the longest first.

    If a word is left over there are none, since that word may be the point of the question.
    """
    words = _key(plain(text))
    phrases = []
    for phrase in _LONGEST_FIRST:
        if phrase <= words:
            phrases.append(phrase)
            words -= phrase
    return [] if words else phrases
