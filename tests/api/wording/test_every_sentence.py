"""Whole answers in both languages, held to the snapshots beside this file.

After rewording, `make snapshots` rewrites them. Read the difference.
"""

import io
import json
from random import Random
from string import Formatter

import pytest

from schemas.answers.problem import STATUS_OF_CODE, status_of
from service.engine.basics.notes import ASSUMPTIONS
from service.engine.basics.rulings import Fault
from service.engine.odds.edge import Odds
from service.engine.rules.house_rules import HOME, SETTINGS
from service.wording.locales import LOCALES, Locale, printable
from service.wording.rule_sheet import effect, elsewhere, purpose
from service.wording.tell_odds import tell_odds
from tests.api.wording.sentences import (
    ASSUMED,
    DOUBTS,
    FAULTS,
    RULINGS,
    SERVER_FAULTS,
    TEXTS,
    VERDICTS,
)

ENGLISH, NORWEGIAN = LOCALES["en"].catalogue, LOCALES["nb"].catalogue


@pytest.fixture
def said(monkeypatch):
    keys = set()
    say = Locale.say
    monkeypatch.setattr(
        Locale, "say", lambda self, key, *facts: keys.add(key) or say(self, key, *facts)
    )
    return keys


def sentences_in(node):
    if isinstance(node, list):
        for each in node:
            yield from sentences_in(each)
    elif isinstance(node, dict):
        for key, value in node.items():
            if key == "text" and "detail" in node:  # an error's detail has its text
                continue
            if key in ("text", "detail", "assumes"):
                yield value
            elif key == "lesson":
                yield from value
            elif key not in ("settings", "sections"):  # these have snapshots of their own
                yield from sentences_in(value)


@pytest.fixture
def transcript(client, monkeypatch):
    """The request, its text in each language, and any sentences that only its JSON has."""
    rng = Random()
    monkeypatch.setattr("service.web.routes.SystemRandom", lambda: rng)

    def transcript(asked, **options):
        path, body = asked[:2] if isinstance(asked, tuple) else (asked, None)
        method, _, path = path.rpartition(" ")
        data = json.dumps(body).encode() if isinstance(body, dict | list) else body
        options |= {"method": method or ("GET" if body is None else "POST"), "data": data}

        def send(language, accept):
            rng.seed(4)  # with which the first cut is a tie
            return client.open(
                path, headers={"Accept-Language": language, "Accept": accept}, **options
            )

        lines = [f"{path} {printable((data or b'').decode('latin-1'), 300)}".strip()]
        for language in LOCALES:
            text = send(language, "text/plain").text
            sentences = dict.fromkeys(sentences_in(send(language, "application/json").json))
            lines += [f"{language}   {line}".strip() for line in text.splitlines()]
            lines += [f"{language} + {each}" for each in sentences if each not in text]
        return "\n".join(lines)

    return transcript


def test_the_languages_have_the_same_keys_and_placeholders():
    def placeholders(catalogue):
        return {
            key: {(fact, way) for _, fact, way, _ in Formatter().parse(text) if fact}
            for key, text in catalogue.items()
        }

    assert placeholders(NORWEGIAN) == placeholders(ENGLISH)


def test_no_sentence_is_left_in_english():
    same = [key for key in ENGLISH if ENGLISH[key] == NORWEGIAN[key]]
    assert [key for key in same if ENGLISH[key].count(" ") > 1] == []


@pytest.mark.parametrize("key", RULINGS)
def test_ruling(transcript, said, snapshot, key):
    assert transcript(RULINGS[key]) == snapshot
    assert f"rulings.{key}" in said


@pytest.mark.parametrize("key", ASSUMED)
def test_assumption(transcript, said, snapshot, key):
    assert transcript(ASSUMED[key]) == snapshot
    assert f"assumptions.{key}" in said


def let_stand(path, body, _):
    if isinstance(body, dict):
        return path, body | {"strict": False}
    return f"{path}{'&' if '?' in path else '?'}strict=false", body


@pytest.mark.parametrize("key", DOUBTS)
def test_doubt_that_is_let_stand(answer, ask, transcript, snapshot, key):
    assert transcript(let_stand(*DOUBTS[key])) == snapshot
    as_json = {"headers": {"Accept": "application/json"}}
    errors = ask(*DOUBTS[key][:2], **as_json).json["errors"]
    notes = answer(*let_stand(*DOUBTS[key]), **as_json)["notes"]
    doubts = [note for note in notes if note["doubt"]]
    for field in ("code", "reason", "pointer", "facts", "setting", "line", "doubt"):
        assert [each[field] for each in doubts] == [each[field] for each in errors]


@pytest.mark.parametrize("path", VERDICTS, ids=lambda path: path.partition("?")[2])
def test_verdict(transcript, snapshot, path):
    assert transcript(path) == snapshot


@pytest.mark.parametrize("name", TEXTS)
def test_text(transcript, snapshot, name):
    assert transcript(TEXTS[name]) == snapshot


@pytest.mark.parametrize("key", FAULTS)
def test_fault(ask, transcript, said, snapshot, key):
    path, body, pointer = FAULTS[key]
    assert transcript(FAULTS[key]) == snapshot
    assert f"faults.{key}" in said
    response, code = ask(path, body, headers={"Accept": "application/json"}), key.partition(".")[0]
    assert response.status_code == status_of(Fault(*key.split(".", 1)))
    errors = {(each["code"], each["pointer"]): each for each in response.json["errors"]}
    error = errors[code, pointer]
    assert error["doubt"] == (key in DOUBTS)
    spoken = {fact for _, fact, _, _ in Formatter().parse(ENGLISH[f"faults.{key}"]) if fact}
    assert spoken - {"setting", "price"} <= set(error["facts"])
    assert error["setting"] in (SETTINGS if "setting" in spoken else (*SETTINGS, None))


class Failing(io.RawIOBase):
    def __init__(self, error):
        self.error = error

    def read(self, size):
        raise self.error


def failing_server(cause):
    return {"environ_overrides": {"wsgi.input": Failing(cause), "wsgi.input_terminated": True}}


@pytest.mark.parametrize("key", SERVER_FAULTS)
def test_fault_that_only_a_server_meets(ask, transcript, snapshot, key):
    server = failing_server(SERVER_FAULTS[key])
    assert transcript(("/settle", {}), **server) == snapshot
    assert ask("/settle", {}, **server).status_code == status_of(Fault(*key.split(".")))


def setting_in_words(name):
    setting = SETTINGS[name]
    values = setting.values or (True, False)
    if setting.type in ("integer", "number", "amount"):
        values = [setting.minimum, setting.minimum + 1, setting.maximum]
    lines = []
    for language, locale in LOCALES.items():
        lines.append(
            f"{language} {locale.say(f'settings.{name}.title')}: {purpose(setting, locale)}"
        )
        lines += [f"{language} {value}: {effect(name, value, locale)}" for value in values]
        lines += [f"{language} {line}" for line in elsewhere([name], HOME, locale)]
    return "\n".join(lines)


@pytest.mark.parametrize("name", SETTINGS)
def test_setting(snapshot, name):
    assert setting_in_words(name) == snapshot


def side_favoured(edge):
    odds = Odds(HOME, 17, edge, {}, estimated=0, banker_chooses=False)
    return [tell_odds(odds, HOME, locale)[0] for locale in LOCALES.values()]


def test_the_rules_are_even_only_where_the_edge_rounds_to_nothing(snapshot):
    edges = (-0.1, -0.00005, -0.00004, 0, 0.00004, 0.00005, 0.0999)
    assert {edge: side_favoured(edge) for edge in edges} == snapshot


@pytest.mark.slow
def test_the_snapshots_hold_every_sentence_and_every_code(transcript, said):
    for table in (RULINGS, FAULTS, ASSUMED, TEXTS):
        for asked in table.values():
            transcript(asked)
    for asked in (*VERDICTS, let_stand(*DOUBTS["impossible_hand"])):
        transcript(asked)
    for cause in SERVER_FAULTS.values():
        transcript(("/settle", {}), **failing_server(cause))
    for name in SETTINGS:
        setting_in_words(name)
    side_favoured(0)
    assert set(ENGLISH) - said == set()
    codes = {key.partition(".")[0] for key in (*FAULTS, *SERVER_FAULTS, *ASSUMED)}
    assert codes == {*STATUS_OF_CODE, *ASSUMPTIONS}
