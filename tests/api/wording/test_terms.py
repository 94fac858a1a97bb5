"""The catalogues in the words of Blackjack. The snapshot has each text that changes."""

import re
from string import Formatter

import pytest

from service.wording.catalogues import catalogue, read_toml
from service.wording.locales import LANGUAGES

PONTOONS_WORDS = (
    r"(?i)(?<![\w{=])(?:twist\w*|stick\w*|stuck|banker\w*|bankier\w*|pontoons?)(?![\w=])"
)
CODES_AND_NAMES = (
    r"Royal Pontoon|Shoot Pontoon|out twisted|løyf twisted|role (to|til) banker|\w+=\w+|\w+_\w+"
)


def placeholders(text):
    return {(fact, way) for _, fact, way, _ in Formatter().parse(text) if fact}


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_changes(language, snapshot):
    usual, texts = catalogue(language, "pontoon"), catalogue(language, "blackjack")
    assert texts.keys() == usual.keys()
    assert [key for key in usual if not placeholders(texts[key]) <= placeholders(usual[key])] == []
    changed = [f"{key}: {text}" for key, text in texts.items() if text != usual[key]]
    assert "\n".join(it for it in changed if not it.startswith("text.welcome")) == snapshot


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_of_pontoon_is_left(language):
    texts = catalogue(language, "blackjack")
    left = {
        key for key in texts if re.search(PONTOONS_WORDS, re.sub(CODES_AND_NAMES, "", texts[key]))
    }
    assert left - {"text.welcome"} == {"settings.terms.says.pontoon"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_of_the_glossary_is_in_some_text(language):
    everything = " ".join(catalogue(language, "pontoon").values()).lower()
    words = read_toml(language)["terms"]["blackjack"]["words"]
    assert [each for each in words if not re.search(rf"\b{each}\b", everything)] == []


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
