"""A request for each ruling and each fault: it must reach that sentence in both languages."""

import io
from string import Formatter

import pytest

from schemas.answers.problem import STATUS_OF_CODE
from service.engine.house_rules import SETTINGS
from service.wording.locales import LOCALES, Locale
from service.wording.sheet import effect
from tests.api.sentences import FAULTS, RULINGS, SERVER_FAULTS

ENGLISH, NORWEGIAN = LOCALES["en"].catalogue, LOCALES["nb"].catalogue


@pytest.fixture
def said(monkeypatch):
    keys = []
    say = Locale.say
    monkeypatch.setattr(
        Locale, "say", lambda self, key, *facts: keys.append(key) or say(self, key, *facts)
    )
    return keys


def test_the_languages_have_the_same_keys_and_placeholders():
    def placeholders(catalogue):
        return {
            key: {(fact, way) for _, fact, way, _ in Formatter().parse(text) if fact}
            for key, text in catalogue.items()
        }

    assert placeholders(NORWEGIAN) == placeholders(ENGLISH)


def test_no_sentence_is_left_in_english():
    assert [
        key for key in ENGLISH if ENGLISH[key] == NORWEGIAN[key] and ENGLISH[key].count(" ") > 1
    ] == []


def test_every_ruling_and_fault_has_a_request_here():
    covered = {f"rulings.{key}" for key in RULINGS} | {
        f"faults.{key}" for key in (*FAULTS, *SERVER_FAULTS)
    }
    assert covered == {key for key in ENGLISH if key.startswith(("rulings.", "faults."))}
    assert {key.partition(".")[0] for key in (*FAULTS, *SERVER_FAULTS)} == set(STATUS_OF_CODE)


def test_every_value_of_every_setting_has_its_own_sentence():
    for name, setting in SETTINGS.items():
        values = setting.values or {"boolean": (True, False)}.get(setting.type, (1, 2, 3))
        for locale in LOCALES.values():
            assert len({effect(name, value, locale) for value in values}) == len(values)
            assert f"({name}=" in locale.say(f"settings.{name}.elsewhere")


@pytest.mark.parametrize("language", LOCALES)
@pytest.mark.parametrize("key", RULINGS)
def test_ruling(answer, said, key, language):
    path, body = RULINGS[key] if isinstance(RULINGS[key], tuple) else (RULINGS[key], None)
    answer(path, body, headers={"Accept-Language": language})
    assert f"rulings.{key}" in said
    assert answer(path, body, headers={"Accept-Language": language, "Accept": "text/plain"}).strip()


@pytest.mark.parametrize("language", LOCALES)
@pytest.mark.parametrize("key", FAULTS)
def test_fault(ask, said, key, language):
    path, body, pointer = FAULTS[key]
    response = ask(path, body, headers={"Accept-Language": language})
    code = key.partition(".")[0]
    assert f"faults.{key}" in said
    assert response.status_code == STATUS_OF_CODE[code]
    assert (code, pointer) in [(each["code"], each["pointer"]) for each in response.json["errors"]]
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    told = ask(path, body, headers={"Accept-Language": language, "Accept": "text/plain"})
    assert told.status_code == response.status_code
    assert response.json["errors"][0]["detail"] in told.text


class Failing(io.RawIOBase):
    def __init__(self, error):
        self.error = error

    def readinto(self, buffer):
        raise self.error


@pytest.mark.parametrize("language", LOCALES)
@pytest.mark.parametrize("key", SERVER_FAULTS)
def test_fault_that_only_a_server_meets(ask, said, key, language):
    cause = SERVER_FAULTS[key]
    environ = {"pontoon.fault": cause}
    if isinstance(cause, Exception):
        environ = {"wsgi.input": Failing(cause), "wsgi.input_terminated": True}
    response = ask(f"/settle?lang={language}", b"{}", environ_overrides=environ)
    assert f"faults.{key}" in said
    assert response.status_code == STATUS_OF_CODE[key.partition(".")[0]]
    assert "secret" not in response.text
