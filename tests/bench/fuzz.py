"""Fuzzes the readers of cards, amounts, text and sheets. The lock file lacks the fuzzer, so run:

.venv/bin/pip install atheris && .venv/bin/python -m tests.bench.fuzz -max_total_time=120
"""

import sys

import atheris

with atheris.instrument_imports(include=["service.notation"]):
    from service.notation.amounts import read_amount
    from service.notation.cards import read_card, read_cards
    from service.notation.table_text.questions import (
        read_hand_in_play,
        read_hand_to_value,
        read_matchup,
    )
    from service.notation.table_text.request import read_deal, read_evening

from service.engine.basics.amounts import LARGEST_AMOUNT
from service.engine.basics.rulings import Refusal
from service.notation.spellings import CARD_SPELLINGS, LONE_SUITS
from service.notation.table_text.words import KIND_OF
from service.web.app import create_app
from service.wording.locales import LOCALES, digits
from service.wording.tell_faults import detail_of

# Bytes above 127 stand for whole words, which the fuzzer would hardly spell by chance.
WORDS = [*LONE_SUITS, "of", "i", "og", "and", "ess", "to", "a", *list(CARD_SPELLINGS)[::13]]
TABLE_WORDS = [
    *("Bank: 18\n", "Anna: K 9", "Bo", "(bank)", ": ", "\n", "; ", ", ", " / ", "10", " +5", " -5"),
    *("rules: ", "ties push", "casino", "kr", " vs ", "\t", ",", '"', "Name,", "Net", "5,-5\n"),
    *(f" {phrase} " for phrase in {kind: phrase for phrase, kind in KIND_OF.items()}.values()),
]
READERS = {
    "/settle": read_deal,
    "/ledger": read_evening,
    "/actions": read_hand_in_play,
    "/value": read_hand_to_value,
    "/compare": read_matchup,
}
CLIENT = create_app().test_client()


def check_wording(fault):
    assert all(detail_of(fault, locale).isprintable() for locale in LOCALES.values())


def read_hundredths(text):
    return read_amount(text).amount


def check(text):
    for read, written in (
        (read_cards, lambda cards: ",".join(card.code for card in cards)),
        (read_card, lambda card: card.code),
        (read_hundredths, digits),
    ):
        try:
            meaning = read(text)
        except Refusal as refusal:
            check_wording(refusal.faults[0])
        else:
            assert read is not read_hundredths or 0 < meaning <= LARGEST_AMOUNT
            assert len(text) > 60 or read(written(meaning)) == meaning


def check_table(text):
    for path, read in READERS.items():
        try:
            read(text)
        except Refusal as refusal:
            check_wording(refusal.faults[0])
        else:
            assert CLIENT.post(path, data=text.encode()).status_code in (200, 400, 422)


def one_input(data):
    check_table(data.decode(errors="replace"))
    words = (chr(byte) if byte < 128 else TABLE_WORDS[byte % len(TABLE_WORDS)] for byte in data)
    check_table("".join(words))
    check(data.decode(errors="replace"))
    check(
        "".join(chr(byte) if byte < 128 else f" {WORDS[byte % len(WORDS)]} " for byte in data[:20])
    )


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
