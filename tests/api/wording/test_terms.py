"""The catalogues in the words of Blackjack. The snapshot has each text that changes."""

import re
from string import Formatter

import pytest

from service.wording.catalogues import catalogue, glossary, written_texts
from service.wording.locales import LANGUAGES
from tests.api.wording.pontoons_words import pontoons_words_in
from tests.support import ROOT


def placeholders(text):
    return {(fact, way) for _, fact, way, _ in Formatter().parse(text) if fact}


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_changes(language, snapshot):
    usual, texts = catalogue(language, "pontoon"), catalogue(language, "blackjack")
    assert texts.keys() == usual.keys()
    assert [key for key in usual if not placeholders(texts[key]) <= placeholders(usual[key])] == []
    changed = [f"{key}: {text}" for key, text in texts.items() if text != usual[key]]
    assert "\n".join(changed) == snapshot


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_of_pontoon_is_left(language):
    texts = catalogue(language, "blackjack")
    left = {key for key, text in texts.items() if pontoons_words_in(text)}
    # The welcome is said before there are any rules, and the other lists Pontoon's words.
    assert left == {"text.welcome", "settings.terms.says.pontoon"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_glossary_has_just_the_words_that_stand_in_angle_brackets(language):
    of_the_page = (ROOT / f"service/page/texts/{language}.js").read_text(encoding="utf-8")
    everything = "\n".join([*written_texts(language).values(), of_the_page])
    used = set(re.findall(r"<([^<>]+)>", everything))
    known = glossary(language, "blackjack").keys()
    assert used - known == set()
    assert {word.lower() for word in known} == {word.lower() for word in used}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_angle_bracket_is_said(language):
    for terms in ("pontoon", "blackjack"):
        texts = catalogue(language, terms)
        assert [key for key, text in texts.items() if re.search("[<>]", text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_text_starts_with_a_capital_in_both_games_or_in_neither(language):
    """`<pontoon>` at the start of a sentence would look right in Pontoon alone."""
    usual, texts = catalogue(language, "pontoon"), catalogue(language, "blackjack")
    uneven = {key for key, text in texts.items() if usual[key][:1].isupper() and text[:1].islower()}
    assert uneven == {"words.kinds.pontoon"}  # a name in Pontoon, and a common noun in Blackjack
    assert [key for key, text in texts.items() if ". blackjack" in text] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("key", "path", "table"),
    [
        ("offers.example.actions", "/actions", "{}"),
        ("offers.example.advise", "/advise", "{} vs 9"),
        ("offers.example.compare", "/compare", "{}"),
        ("faults.invalid_value.no_name", "/settle", "Dealer: 18; {}"),
    ],
)
def test_an_example_can_be_typed_as_it_stands(answer, language, key, path, table):
    example = re.split("as in: |slik: ", catalogue(language, "blackjack")[key])[1]
    assert answer(path, table.format(example) + "; rules: blackjack")


def test_a_name_keeps_its_words(answer):
    text = "Dealer: 19; Oliver Twist: 20, bet 5; Pontoon Pete: 18, bet 5; rules: blackjack"
    assert "Oliver Twist's 20 beats the dealer's 19" in answer("/settle", text)
    assert "Pontoon Pete pays the dealer 5." in answer("/settle", text)


def test_each_deal_of_a_ledger_is_refused_in_its_own_words(ask):
    deal = {
        "banker": {"name": "Kari", "total": 12},
        "players": [{"name": "Bo", "total": 19, "stake": 1}],
    }
    deals = [deal | {"rules": rules} for rules in ("blackjack", "casino")]
    first, second = ask("/ledger", {"deals": deals}).json["errors"]
    assert "makes the dealer hit" in first["detail"]
    assert "makes the banker twist" in second["detail"]
