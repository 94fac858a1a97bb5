"""No word of a text is passed over, and no figure is."""

import re
from random import Random

import pytest

from tests.support.jottings import jotted_deal, jotted_evening
from tests.support.tables import random_deal

# None of them names a card, a rule's value or a currency, as `a`, `to` and `off` do.
_WORDS = """the and or not never has had is was will from for of with at by in out up down back
still just also then again now only all each everyone nobody he me you it about maybe please pizza
total hand round won lost paid gave og ikke har er til fra av med på inn ut også jeg alle hver"""
EVERYDAY = _WORDS.split()
SEEDS = [0, pytest.param(1, marks=pytest.mark.slow), pytest.param(2, marks=pytest.mark.slow)]

TEXTS = [
    "Tom owes Sue £5\nTom has paid Sue £2\nsue lent 4 to dan",
    "Anna won 20, Bo lost 15\nCy -5\nDi broke even\nBo owes Cy 3 for crisps\npay through Di",
    "everyone in 50\nchip 2\nAnn out 72\nBob in 10 out 38",
    "Round 1\nAnna +5\nBen -5\n\nRound 2\nAnna -2\nBen +2\n\nTotal\nAnna +3\nBen -3",
    "rules: traditional\nstake 2\nDeal 1\nBank Kari: A K\nAnna: 19\nDeal 2\nBank Anna: 18\nBo: 19",
    "Anna,Bo,Cy\n5,-7,2\n1,3,-4\nBo paid Anna 2",
    "Name\tIn\tOut\nAnna\t50\t65\nBo\t50\t35",
]


def samples(rng):
    yield from (("/ledger", text) for text in TEXTS)
    for _ in range(6):
        yield "/settle", jotted_deal(rng, random_deal(rng, 2))
    for _ in range(3):
        evening = {
            "deals": [random_deal(rng, 1)],
            "balances": [{"name": "Bo", "net": 2.5}, {"name": "Guest 2", "net": -2.5}],
            "debts": [{"payer": "Anna", "payee": "Guest 2", "amount": 7}],
            "paid": [{"payer": "Bo", "payee": "Anna", "amount": 3}],
        }
        yield "/ledger", jotted_evening(rng, evening)


@pytest.fixture
def outcome(client):
    """Who has what, or None for a refusal."""

    def outcome(path, text):
        response = client.post(f"{path}?format=json", data=text.encode())
        assert response.status_code in (200, 422), text
        got = response.json
        if response.status_code == 200:
            seats = got["balances"] if path == "/ledger" else (got["banker"], *got["players"])
            return [(each["name"], each["net"], each.get("staked")) for each in seats]
        return None

    return outcome


def places_for_a_word(text):
    """Between words, but not in a name that ends in a colon, or in a cell."""
    for line in re.finditer(r"[^\r\n;]+", text):
        if not re.search(r"\t|^[^ ]+,[^ ]+$", line[0]):
            start = line[0].find(":") + 1
            gaps = [gap.start() for gap in re.finditer(" |$", line[0]) if gap.start() >= start]
            yield from (line.start() + gap for gap in (*gaps, *[0] * (not start)))


@pytest.mark.parametrize("seed", SEEDS)
def test_one_more_word_gives_the_same_people_and_money_or_a_refusal(outcome, seed):
    rng = Random(seed)
    for path, text in samples(rng):
        clean = outcome(path, text)
        assert clean, text
        for at in rng.choices([*places_for_a_word(text)] or [len(text)], k=40):
            reworded = f"{text[:at]} {rng.choice(EVERYDAY)} {text[at:]}"
            assert outcome(path, reworded) in (clean, None), reworded


_COUNTED = re.compile(
    r"(?:stake|bet|innsats|buy|bought|kjøp|kjøpte|owes \w+|paid \w+|lent|won|lost|in|out|chip)"
    r" £?(\d+)|[-+,\t](\d+)\b(?=[,\t.]\d*$|[,\t]-?\d|$)",
    re.IGNORECASE | re.MULTILINE,
)


@pytest.mark.parametrize("seed", range(3))
def test_another_figure_gives_another_answer_or_a_refusal(client, seed):
    changed = 0
    for path, text in samples(Random(seed)):
        clean = client.post(f"{path}?format=json", data=text.encode())
        assert clean.status_code == 200
        for figure in _COUNTED.finditer(text):
            start, end = figure.span(figure.lastindex)
            other = f"{text[:start]}{int(text[start:end]) + 1}{text[end:]}"
            assert client.post(f"{path}?format=json", data=other.encode()).json != clean.json, other
            changed += 1
    assert changed > 40
