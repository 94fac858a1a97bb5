"""Each table of words, entry by entry. A word that is added to the service fails nothing here."""

import tomllib
from pathlib import Path

import pytest

from service.notation.synonyms import field_named, nearest
from service.notation.table_text.score_sheet.labels import meaning_of
from tests.support.answers import payments

WORDS = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))
AS_JSON = {"headers": {"Accept": "application/json"}}


def split(words):
    return [" ".join(word.split()) for word in words.split(",")]


def entries(table):
    return [(meaning, word) for meaning, words in WORDS[table].items() for word in split(words)]


def others(name):
    return split(WORDS["others"][name])


def misread(table, read):
    return [(meaning, word) for meaning, word in entries(table) if read(meaning, word) != meaning]


@pytest.mark.parametrize(
    ("signs", "currency", "worth"),
    [
        ("£ gbp pound pounds quid pund", "GBP", 50),
        ("p pence", "GBP", 0.5),
        ("€ eur euro euros", "EUR", 50),
        ("nok", "NOK", 50),
        ("usd", "USD", 50),
        ("kr krone kroner", "kr", 50),
        ("øre", "kr", 0.5),
        ("$ dollar dollars", "$", 50),
    ],
)
def test_currencies(answer, signs, currency, worth):
    for sign in signs.split():
        for paid in (
            answer("/compare", {"player": 19, "banker": 18, "stake": f"50 {sign}"}),
            answer("/compare", f"19 vs 18, stake 50 {sign.upper()}", **AS_JSON),
        ):
            assert (paid["net"], paid["currency"]) == (worth, currency), sign


@pytest.mark.parametrize(("iso", "sign"), [("NOK", "kr"), ("USD", "$")])
def test_a_sign_goes_with_its_own_code(answer, iso, sign):
    for first, second in ((iso, sign), (sign, iso)):
        tally = f"Anna +5 {first}; Bo -5 {second}"
        assert answer("/ledger", tally, **AS_JSON)["currency"] == iso


@pytest.mark.parametrize("tally", ["Cy 0; Anna +50p; Bo -50p", "Anna +50p; Bo -50p; Cy 0"])
def test_nothing_is_the_same_in_pounds_and_pence(answer, tally):
    assert payments(answer("/ledger", tally, **AS_JSON)) == [("Bo", "Anna", 0.5)]


def test_cards_and_hands(answer):
    def hand(bare):
        return answer("/rank", {"hands": [bare]})["ranking"][0]

    assert not misread("ranks", lambda _, word: hand([word, "9"])["cards"][0])
    assert not misread("suits", lambda _, word: hand([f"9 {word}", "9"])["cards"][0][1:])
    assert not misread("totals", lambda _, word: str(hand(word)["total"]))

    def bankers_kind(_, word):
        return answer("/compare", {"player": 25, "banker": word})["banker"]["kind"]

    assert not misread("kinds", bankers_kind)


def test_fields():
    assert not misread("synonyms", lambda field, word: field_named(word, [field]))
    assert not misread("suggestions", lambda field, word: nearest(word, [field], cutoff=1))


def test_headers():
    assert not misread("headers", lambda _, word: meaning_of(word.title()))


@pytest.mark.parametrize(("words", "truth"), [("yes ja on 1", True), ("no nei off 0", False)])
def test_truths(answer, words, truth):
    for word in words.split():
        assert answer(f"/rules?royal_pontoon={word}")["in_force"]["royal_pontoon"] is truth


def test_languages_and_formats(ask):
    for tag in ("nb", "no", "nn", "nob", "nor", "norsk"):
        assert ask(f"/value?cards=A&lang={tag}").headers["Content-Language"] == "nb"
    for word in ("text", "txt", "plain", "tekst"):
        assert ask(f"/value?cards=A&format={word}").mimetype == "text/plain"


# For each kind of keyword, an evening in which it decides what Bo pays Anna, and that amount.
EVENINGS = {
    "bank": ("{} Anna: 20; Bo: 19, stake 5", 5),
    "stake": ("Bank Anna: 20; Bo: 19, {} 5", 5),
    "buys": ("Bank Anna: 20; Bo: 4 5 K, stake 5, {} 7", 12),
    "shoot": ("rules: shoot; Bank Anna: 20, kitty 9; Bo: 19, stake 5, {} 3", 8),
    "kitty": ("rules: shoot; Bank Anna: 20, {} 9; Bo: 19, stake 5, shoot 3", 8),
    "insurance": ("rules: blackjack; Bank Anna: A 9; Bo: 19, stake 6, {} 3", 9),
    "surrendered": ("rules: surrender; Bank Anna: 20; Bo: 10 6, stake 6, {}", 3),
    "banker_doubled": ("rules: vingt_un; Bank Anna: 20, {}; Bo: 19, stake 5", 10),
    "deal_number": ("Bank Anna: 20; Bo: 19, stake 5; {} 2; Bank Anna: 20; Bo: 19, stake 1", 6),
    "rules": ("{}: traditional; Bank Anna: A K; Bo: 19, stake 5", 10),
    "won": ("Anna {} 5; Bo -5", 5),
    "lost": ("Anna +5; Bo {} 5", 5),
    "ahead": ("Anna 5 {}; Bo -5", 5),
    "behind": ("Anna +5; Bo 5 {}", 5),
    "even": ("Anna +5; Bo -5; Cy {}", 5),
    "total": ("Anna +5; Bo -5; Anna +1; Bo -1; {}; Anna +6; Bo -6", 6),
    "owes": ("Bo {} Anna 5", 5),
    "lent": ("Anna {} Bo 5", 5),
    "borrowed": ("Bo {} 5 from Anna", 5),
    "paid": ("Bo owes Anna 5; Bo {} Anna 2", 3),
    "received": ("Bo owes Anna 5; Anna {} 2 from Bo", 3),
    "bought_in": ("Anna {} 10, out 15; Bo -5", 5),
    "cashed_out": ("Anna in 10, {} 15; Bo -5", 5),
    "chip": ("{} £2; Anna +5; Bo -5", 10),
    "chips": ("chip £2; Anna won 5 {}; Bo -5", 10),
    "through": ("Anna +5; Bo -5; {} Anna", 5),
    "everyone": ("{} in 10; Anna out 15; Bo out 5", 5),
    "each": ("5 {}; Bank Anna: 20; Bo: 19", 5),
    "and": ("Anna +5 {} Bo -5", 5),
    "to": ("Bo owes 5 {} Anna", 5),
    "from": ("Bo borrowed 5 {} Anna", 5),
    "for": ("Bo owes Anna 5 {} pizza", 5),
    "filler": ("Bo {} owes Anna 5", 5),
}


@pytest.mark.parametrize("kind", EVENINGS)
def test_keywords(answer, kind):
    evening, amount = EVENINGS[kind]
    for word in split(WORDS["keywords"][kind]):
        squared = answer("/ledger", evening.format(word), **AS_JSON)
        assert payments(squared) == [("Bo", "Anna", amount)], word
        assert "title_skipped" not in [note["code"] for note in squared["notes"]], word


def test_every_kind_of_keyword_is_tried():
    assert set(WORDS["keywords"]) == {*EVENINGS, "pronoun"}


def test_words_that_bring_in_nobody(ask):
    texts = [f"Bo owes {word} 5" for word in split(WORDS["keywords"]["pronoun"])]
    texts += [f"{word.title()} Bo owes Anna 5" for word in others("openers")]
    texts += [f"Our {word} night; Anna +5; Bo -5" for word in others("not_in_a_title")]
    assert [text for text in texts if ask("/ledger", text).status_code != 422] == []


def test_words_that_are_names_too(answer):
    texts = {name: f"Bank Anna: 20; {name}: 19, stake 5" for name in others("names_too")}
    texts |= {
        f"{word} 2": f"{word} 2 owes Anna 5" for word in map(str.title, others("numbered_seats"))
    }
    for name, text in texts.items():
        assert payments(answer("/ledger", text, **AS_JSON)) == [(name, "Anna", 5)]


def test_words_between_two_hands(answer):
    for word in others("against"):
        assert answer("/compare", f"20 {word} 19", **AS_JSON)["winner"] == "player"
