"""What the words at the head of a row or a column mean."""

import re
from typing import Final

from schemas.notation.amounts import CURRENCY
from schemas.notation.table_text.tokens import shape_of, tokens_of
from schemas.notation.table_text.words import KIND_OF

_MEANING_OF: Final = {
    words: meaning
    for meaning, headers in {
        "name": "name, names, nickname, first name, player name, player nickname, navn, fornavn",
        "person": "player, players, person, who, participant, spiller, spillere, hvem, deltaker",
        "surname": "surname, last name, etternavn",
        "party": "from, to, payer, payee, paid by, paid to, opponent, fra, til, betaler, mottaker",
        "paid": "paid, settled, betalt, gjort opp",
        "net": "net, result, profit, profit loss, p l, win loss, won lost, balance, score, netto,"
        " resultat, saldo",
        "won": "won, up, credit, gets, vunnet, vant, pluss, til gode",
        "lost": "lost, loss, losses, down, debit, owes, pays, tap, tapt, tapte, minus, skylder",
        "bought_in": "bought, starting chips, chips in, before, kjøpt, før",
        "total_in": "total in, total buy in, total buy ins, sum inn, totalt inn",
        "cashed_out": "stack, chips, final, final chips, final stack, chips out, finish, after,"
        " payout, total out, sjetonger, etter, utbetalt",
        "total": "totalsum, so far, running, overall, check, diff, difference, hittil, kontroll,"
        " differanse",
        "currency": "currency, valuta",
        "label": "no, nr, number, id, player id, rank, place, seat, date, time, day, night, week,"
        " cost, stake, pot, description, category, note, notes, comment, dato, tid, dag, kveld,"
        " uke, plass, omgang, kostnad, innsats, pott, beskrivelse, kategori, notat, kommentar",
    }.items()
    for words in headers.split(", ")
} | {
    phrase.replace("-", " "): "label" if kind == "deal_number" else kind
    for phrase, kind in KIND_OF.items()
    if kind in ("deal_number", "total", "bought_in", "cashed_out")
}
_UNIT: Final = re.compile(rf"(?:[ _]|[ _]?[(\[])(?:in |i )?({CURRENCY})[)\]]?$", re.IGNORECASE)
_LONGEST: Final = 60


def meaning_of(header: str) -> str:
    """Empty where it has none, as for a person or for `Round 2`."""
    if header in ("#", "+/-"):
        return "label" if header == "#" else "net"
    words = " ".join(re.findall(r"[^\W_]+", without_unit(header[:_LONGEST])[0].lower()))
    numbered = _MEANING_OF.get(words.rstrip("0123456789 "))
    if words in _MEANING_OF or numbered == "bought_in":
        return _MEANING_OF.get(words, "bought_in")
    return "total" if re.search(r"^sum |\b(?:sub)?total[st]?\b", words) else ""


def without_unit(header: str) -> tuple[str, str]:
    """`Net (£)` as its words and its currency. The P of `Anna P` is none."""
    unit = _UNIT.search(header[:_LONGEST])
    if not unit or unit[0] == " P":
        return header, ""
    return header[: unit.start()], unit[1]


def is_a_subject(header: str) -> bool:
    """Whether it says what its column lists, as the corner of a sheet does."""
    return meaning_of(header) in ("name", "person", "label")


def is_a_name(text: str) -> bool:
    """It begins with a word, and has none of the notation but the bank's."""
    tokens = tokens_of(text[:_LONGEST])
    if len(text) > 1 and re.fullmatch(CURRENCY, text.lower()):
        return False
    if not tokens or meaning_of(text) or shape_of(tokens) == "deal_number amount":
        return False
    lone_keyword = len(tokens) == 1 and tokens[0].kind not in ("pronoun", "filler")
    opens_well = tokens[0].may_be_a_name or not (lone_keyword or tokens[0].kind == "amount")
    return opens_well and not any(each.kind == ":" or each.priced for each in tokens)
