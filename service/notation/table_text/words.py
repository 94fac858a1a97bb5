"""The words of typed lines and of score sheets, in English and in Norwegian."""

import re
from itertools import pairwise
from typing import Final

from service.notation.amounts import CURRENCIES


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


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
    "even_money": ("even money", ""),
    "twisted": ("twisted, has twisted", "twistet, har twistet"),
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
        "chip, a chip, one chip, 1 chip, per chip, each chip, chip value, a point, per point,"
        " 1 point",
        "sjetong, en sjetong, 1 sjetong, per sjetong, hver sjetong, sjetongverdi, per poeng,"
        " 1 poeng, poenget",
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

# What the head of a score sheet's row or column may mean, and the words that say it there.
_HEADERS: Final = {
    "nickname": "nickname, player nickname",
    "name": "name, names, first name, player name, navn, fornavn",
    "person": "player, players, person, who, participant, spiller, spillere, hvem, deltaker",
    "surname": "surname, last name, etternavn",
    "bank": "house, who banked, who had the bank, who has the bank, dealt by, banked by,"
    " huset, bankør, hvem har banken, hvem hadde banken",
    "deal": "no, nr, number, deal no, round no, hand no, game no, night, evening, session, week,"
    " season, table, sheet, sesong, omgang, parti, kveld, uke, bord, tabell, ark",
    "date": "date, day, time, when, month, year, dato, dag, tid, når, måned, år",
    "net": "net, result, results, profit, profit loss, p l, win loss, won lost, up down, w l,"
    " score, points, amount, netto, resultat, gevinst tap, vunnet tapt, pluss minus, poeng, beløp",
    "won": "winnings, credit, gets, to receive, gevinst, til gode, skal ha",
    "lost": "loss, losses, debit, owes, pays, to pay, tap, skylder, skal betale",
    "bought_in": "bought, money in, paid in, put in, starting chips, start chips, chips in, before,"
    " kjøpt, kjøpt inn, innskudd, før",
    "rebuy": "rebuy, rebuys, re buy, rebought, top up, top ups, påfyll",
    "total_in": "total in, total buy in, total buy ins, sum inn, totalt inn",
    "cashed_out": "money out, paid out, stack, chips, final, final chips, final stack,"
    " end chips, chips out, finish, after, payout, total out, sjetonger, etter, utbetalt, tatt ut",
    "total": "grand total, sub total, total balance, balance, so far, running, running total,"
    " overall, check, diff, difference, totalsum, delsum, saldo, sammenlagt, hittil, kontroll,"
    " differanse, totalen",
    "currency": "currency, valuta",
    "payment": "paid, settled, from, to, payer, payee, paid by, paid to, opponent, betalt,"
    " gjort opp, fra, til, betaler, mottaker",
    "remark": "note, notes, comment, comments, remark, remarks, status, description, category,"
    " notat, notater, kommentar, kommentarer, merknad, merknader, beskrivelse, kategori",
    # The figures under these are nobody's result.
    "label": "id, player id, session start at, session end at, rank, place, position, seat, cost,"
    " stake, stakes, wager, pot, hands played, plass, plassering, kostnad, innsats, pott",
    # Nothing is read under these, but they are no people either.
    "other": "average, avg, mean, tot, ante, limit, min, max, minimum, maximum, multiplier,"
    " jackpot, bonus, tip, tips, rake, fee, beer, pizza, rounding, discrepancy, winner, winners,"
    " losers, wins, hands, cards, pontoons, minutes, others, rest, same, ditto, again, second,"
    " 2nd, missing, shows, had, got, snitt, gjennomsnitt, maks, vinner, vinnere, tapere,"
    " kort, kasse, kassa, øl, avvik, avrunding, resten, andre, samme, igjen, viser, hadde, fikk",
}
_KINDS_IN_A_HEADER: Final = ("bank", "won", "lost", "bought_in", "cashed_out", "total")
MEANING_OF: Final = {
    **{phrase: "deal" for phrase, kind in KIND_OF.items() if kind == "deal_number"},
    **{
        phrase.replace("-", " "): kind
        for phrase, kind in KIND_OF.items()
        if kind in _KINDS_IN_A_HEADER
    },
    **{words: meaning for meaning, headers in _HEADERS.items() for words in headers.split(", ")},
}

# With a capital letter, each of these is also somebody's name.
NAMES_TOO: Final = _words("Kitty Bet Chip Han Vi Just Back Dag Even Meg Max Min Andre")
# A number after one of these is part of the name.
NUMBERED_SEATS: Final = _words("player guest seat spiller gjest plass")
# A longer name that begins with one of these has a stray word in it.
OPENERS: Final = _words(
    """then so but later today tonight yesterday finally monday tuesday wednesday thursday friday
    saturday sunday så men senere mandag tirsdag onsdag torsdag fredag lørdag søndag"""
)
AGAINST: Final = _words("v vs versus against mot")
SHOWS: Final = _words("shows showing an viser en ei et")
# A debt for a thing that has one of these is not one person's alone.
SHARING: Final = _words("with between split shared half behalf med mellom delt halv halve")

# A title or a remark is passed over, unless a word of these four kinds gives it a say in the money.
PAID_WORTH_OR_VOID: Final = _words(
    """paid unpaid repaid settled lent lend lends loan loaned borrowed transferred squared betalt
    betalte ubetalt lånte lånt vipps vippset vippsa overført overførte kontant gjort_opp oppgjort
    worth point a_chip per_chip a_penny penny_a penny_per penny_each pennies pence pound quid fiver
    tenner tens hundreds thousands unit units verdt verdi per_poeng poenget per_sjetong øre krone
    tikroner hundrelapp tusen enhet void voided misdeal cancel cancelled canceled scrapped scratched
    ignore ignored disregard practice redeal redealt replayed duplicate mistake excluded disputed
    count counted not_included annullert ugyldig feilgiv feil strøket stryk strykes teller telles
    prøverunde in_p cent cents dollar warm_up for_fun replaces took_over newest_first
    nyeste_først"""
)
OWING: Final = _words(
    """owe owes owed owing debt debts due pay pays paying payable payment payments iou skylde
    skylder skyldte skyldig gjeld utestående betal betale betaler betales betaling outstanding"""
)
RUNNING: Final = _words(
    """running rolling cumulative cumulated accumulated so_far to_date after_each after_every
    scores_after score_after standing standings balance balances total totals subtotal sum carried
    brought_forward average averages summary overall løpende akkumulert akkumulerte kumulativ
    kumulativt hittil så_langt etter_hver etter_hvert saldo saldoer stilling stillingen sammenlagt
    totalt totaler totalsum delsum snitt gjennomsnitt oppsummering leaderboard"""
)
# No name holds one of these, in any letter case. The exceptions are surnames.
OF_SUMS: Final = (OWING | RUNNING | {"net", "netto"}) - {"due", "pay", "standing"}
# These tell of one deal in a remark, but in a title they may turn or scale every figure.
SIGNS: Final = _words(
    """lost loses loss losses loser losers losing down plus minus positive negative sign signs
    reversed debit double doubled twice halve halved share shared kitty pot tap tapt taper tapere
    pluss positiv positivt negativ negativt fortegn dobbelt doble halv halvere halvert halveres
    deles pott potten"""
)
# Where the banker takes the rest, no sum shows that figures under such a title are no results.
OF_THE_BANK: Final = _words(
    "stake stakes bet bets value values bank banker dealer innsats innsatser banken bankens"
)

# A typed line that has one of these is about the game, and so is no title. Nor are they names.
OF_THE_GAME: Final = _words(
    """twist twists twisting stick sticks stuck split splits splitting bust busts hit hits stand
    stands aces trick tricks burnt soft push tie even wins banks sprakk femkort deler splitt står
    uavgjort vinner null tradisjonell tradisjonelle kasino draws vegas"""
)
NOT_IN_A_TITLE: Final = (
    _words(" ".join(CURRENCIES.values())) | PAID_WORTH_OR_VOID | OWING | SIGNS | OF_THE_GAME
)

# These show which language a text is in.
_ENGLISH: Final = _words(
    "ace jack queen king bust trick vs against name player date the had may what who"
).union(*(english.split(", ") for english, _ in _PHRASES.values()))
_NORWEGIAN: Final = _words(
    """ess knekt dame konge åtte sju sprakk femkort mot navn spiller dato netto jeg hadde fikk kan
    får bør hva hvem ikke med på"""
).union(*(norwegian.split(", ") for _, norwegian in _PHRASES.values()))


def in_norwegian(text: str) -> bool:
    """Whether more of the keywords that open a text are Norwegian than English."""
    words = re.findall(r"[^\W\d_]+", text[:2000].lower())
    norwegian = [word for word in words if word in _NORWEGIAN]
    english = [word for word in words if word in _ENGLISH]
    return len(norwegian) > len(english)


def words_in(text: str) -> set[str]:
    """Give a text's words in lower case, and each pair of neighbours, joined as in `so_far`."""
    words = re.findall(r"[^\W_]+", text.lower())
    return {*words, *map("_".join, pairwise(words))}
