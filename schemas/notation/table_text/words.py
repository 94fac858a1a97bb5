"""The words of table text, in English and in Norwegian."""

import re
from typing import Final

from schemas.notation.amounts import CURRENCIES

# A kind of token, and its phrases. A kind that stands for a field has that field's name.
_PHRASES: Final = {
    "bank": (
        "bank, banker, dealer, the bank, the banker, the dealer",
        "bank, banken, bankier, bankieren, giver, giveren",
    ),
    "stake": ("stake, stakes, staked, bet, bets", "innsats, satser, satset"),
    "buys": ("buy, buys, bought", "kjøp, kjøper, kjøpte"),
    "shoot": ("shoot, shoots, shot", "skudd, skyter, skjøt"),
    "insurance": ("insurance, insured, insures", "forsikring, forsikret, forsikrer"),
    "surrendered": ("surrendered, surrenders, surrender", "ga opp, gir opp, gav opp, gitt opp"),
    "kitty": ("kitty, pot", "pott, potten"),
    "banker_doubled": (
        "doubled, doubles, double, doubled down, doubles down, double down",
        "doblet, dobler, dobbel",
    ),
    "deal_number": ("deal, round, hand, game", "giv, runde, hånd, spill"),
    "rules": ("rules, house rules", "regler, husregler"),
    "won": ("won, up", "vant, vunnet, pluss"),
    "lost": ("lost, down, minus", "tapte, tapt, minus"),
    "ahead": ("", "i pluss"),
    "behind": ("", "i minus"),
    "even": ("breaks even, broke even, is even", "går i null, gikk i null"),
    "total": ("total, totals, subtotal, sum", "total, totalt, sum, sluttsum, til sammen"),
    "owes": ("owes, owe", "skylder"),
    "lent": ("lent, loaned", "lånte, lånt"),
    "borrowed": ("borrowed", ""),
    "paid": (
        "paid, repaid, sent, gave, given, transferred",
        "betalte, betalt, tilbakebetalte, vippset, vippsa, overførte, overført, sendte, ga, gitt",
    ),
    "received": ("received", "mottok, mottatt"),
    "bought_in": (
        "in, in for, bought in, bought in for, buy in, buy-in, buy-ins, buyin, rebuy, rebuys,"
        " rebought, start, started with",
        "inn, innkjøp, kjøpte inn, kjøpte inn for, påfyll, start, startet med, begynte med",
    ),
    "cashed_out": (
        "out, cashed out, cashed out for, cashed out with, cash out, cash-out, cashout, buy out,"
        " end, ended with, finished with, left with",
        "ut, tok ut, uttak, slutt, endte med, sluttet med",
    ),
    "chip": (
        "chip, a chip, one chip, 1 chip, per chip, each chip, chip value",
        "sjetong, en sjetong, 1 sjetong, per sjetong, hver sjetong, sjetongverdi",
    ),
    "chips": ("chips", "sjetonger, sjetongene"),
    "through": (
        "pay through, pay via, settle through, settle via",
        "betal via, betal gjennom, oppgjør via",
    ),
    "everyone": ("everyone, everybody, all", "alle"),
    "each": ("each", "hver"),
    "and": ("and, &", "og, &"),
    "to": ("to", "til"),
    "from": ("from", "fra, av"),
    "for": ("for", "for"),
    # Beside a verb, these change nothing.
    "filler": (
        "is, are, has, have, still, already, also, just, now, back, worth",
        "er, har, går, gikk, fortsatt, fremdeles, allerede, også, nå, tilbake, verdt",
    ),
    # These would be taken for someone new. A table may well call its scribe Me.
    "pronoun": (
        "i, you, he, him, she, her, we, us, they, them, it, someone, nobody, nothing",
        "i, meg, du, deg, han, ham, hun, henne, vi, oss, dem, noen, ingen, ingenting",
    ),
}

KIND_OF: Final = {
    phrase: kind
    for kind, languages in _PHRASES.items()
    for phrases in languages
    for phrase in filter(None, phrases.split(", "))
}

# With a capital letter, each of these is also somebody's name.
NAMES_TOO: Final = frozenset(("Kitty", "Bet", "Chip", "Han", "Vi", "Just", "Back"))
# A number after one of these is part of the name.
NUMBERED_SEATS: Final = frozenset(("player", "guest", "seat", "spiller", "gjest", "plass"))
# A longer name that begins with one of these has a stray word in it.
_OPENERS: Final = """then so but later today tonight yesterday finally monday tuesday wednesday
    thursday friday saturday sunday så men senere mandag tirsdag onsdag torsdag fredag lørdag
    søndag"""
OPENERS: Final = frozenset(_OPENERS.split())
AGAINST: Final = frozenset(("v", "vs", "versus", "against", "mot"))
SHOWS: Final = frozenset(("shows", "showing", "an", "viser", "en", "ei", "et"))

# No grammar reads these, but a line that has one is about the game, and so is no title.
NOT_IN_A_TITLE: Final = frozenset(
    f"""{" ".join(CURRENCIES.values())} pay pays paying owed owing unpaid lend lends fiver tenner
    wins loses even push tie betal betale betaler skyldte gjeld vinner taper null
    hundrelapp dobbelt uavgjort tradisjonell tradisjonelle kasino""".split()
)

_ENGLISH, _NORWEGIAN = (
    {phrase for phrases in language for phrase in phrases.split(", ")} | {*everyday.split()}
    for language, everyday in zip(
        zip(*_PHRASES.values(), strict=True),
        (
            "ace jack queen king bust trick vs against name player date the had may what who",
            "ess knekt dame konge åtte sju sprakk femkort mot navn spiller dato netto jeg hadde"
            " fikk kan får bør hva hvem ikke med på",
        ),
        strict=True,
    )
)


def in_norwegian(text: str) -> bool:
    """Whether more of its first keywords are Norwegian than English."""
    words = re.findall(r"[^\W\d_]+", text[:2000].lower())
    return sum([(word in _NORWEGIAN) - (word in _ENGLISH) for word in words]) > 0
