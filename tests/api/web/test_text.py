"""Language, format, and names as mere text."""

import pytest

from service.engine.rules.house_rules import SETTINGS
from service.wording.locales import LOCALES
from tests.support.transcripts import run_curl


@pytest.mark.parametrize(
    ("query", "header", "language"),
    [
        ("", "", "en"),
        ("", "no", "nb"),
        ("", "nn-NO", "nb"),
        ("", "nb-NO,en;q=0.5", "nb"),
        ("", "en-GB,nb;q=0.9", "en"),
        ("", "sv,nb;q=0.8,en;q=0.7", "nb"),
        ("", "nb;q=0,de", "en"),
        ("&lang=NB", "en", "nb"),
        ("&lang=de", "nb", "en"),
    ],
)
def test_the_language(ask, query, header, language):
    response = ask(f"/value?cards=9{query}", headers={"Accept-Language": header})
    assert response.headers["Content-Language"] == language
    assert response.json["ruling"]["text"] == {"en": "Nine is 9.", "nb": "Ni er 9."}[language]


@pytest.mark.parametrize(
    ("query", "accept", "text"),
    [
        ("", "*/*", False),
        ("", "application/json, text/plain, */*", False),
        ("", "text/html,*/*;q=0.8", False),
        ("", "text/plain; charset=utf-8", True),
        ("", "application/json;q=0.5, text/*", True),
        ("&format=TEXT", "application/json", True),
        ("&format=json", "text/plain", False),
    ],
)
def test_the_format(ask, query, accept, text):
    response = ask(f"/value?cards=9{query}", headers={"Accept": accept})
    assert response.mimetype == ("text/plain" if text else "application/json")


def test_a_problem_goes_by_its_own_type(ask):
    headers = {"Accept": "application/problem+json, text/plain;q=0.5"}
    assert ask("/value?cards=X", headers=headers).mimetype == "application/problem+json"
    assert ask("/nowhere", headers=headers).mimetype == "application/problem+json"
    assert ask("/value?cards=9", headers=headers).mimetype == "text/plain"


def seated(*names):
    return {"banker": 18, "players": [{"name": name, "total": 24, "stake": 1} for name in names]}


@pytest.mark.parametrize(
    "name",
    [
        "{name}",
        "{0.__class__}",
        "%s",
        "<b>x</b>",
        'a"\\',
        "李雷",
        "می\u200cنا",
        "👨\u200d👧",
        "é" * 40,
        "e\u0301" * 40,
    ],
)
def test_a_name_is_only_text(answer, name):
    player = answer("/settle", seated(name))["players"][0]
    assert player["hands"][0]["ruling"]["text"] == f"{name} is bust with 24 and loses 1."
    assert f"{name} pays the bank 1." in answer("/settle?format=text", seated(name))


def test_a_name_loses_the_invisible_marks_at_its_ends(answer):
    assert answer("/settle", seated("\u200e Bo\ufeff"))["players"][0]["name"] == "Bo"


@pytest.mark.parametrize(
    "name",
    [
        "",
        " ",
        "x" * 41,
        "a\r\nb",
        "\x1b[2J",
        "a\x9bb",
        "a\u202eb",
        "a\u2028b",
        "\ud800",
        "\u200d",
        7,
    ],
)
def test_what_cannot_be_a_name(errors, name):
    assert errors("/settle", seated(name)) == [("invalid_value", "/players/0/name")]


@pytest.mark.parametrize(
    "names",
    [
        ("Bo", " bo"),
        ("Åse", "A\u030aSE"),
        ("Weiß", "WEISS"),
        ("Bo", "B\u200bo"),
        (None, "player 1"),
    ],
)
def test_names_that_look_alike_are_one_name(errors, names):
    assert errors("/settle", seated(*names)) == [("duplicate_name", "/players/1/name")]


def test_an_error_cannot_drive_the_terminal(ask):
    told = ask("/value?format=text", {"\x1b[2J\n": 1, "cards": "\x07\u202e\ud800"}).text
    assert len(told.splitlines()) == 3
    assert told.replace("\n", "").isprintable()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "nb"])
def test_the_welcome_lines_can_be_pasted(client, language):
    welcome = client.get(f"/?lang={language}").text
    lines = [line.strip() for line in welcome.splitlines() if line.startswith("  curl")]
    assert len(lines) >= 4
    for line in lines:
        response = run_curl(client, line)
        assert (response.status_code, response.mimetype) == (200, "text/plain"), line
        assert response.headers["Content-Language"] == language


def test_the_host_header_cannot_reach_into_a_pasted_line(client):
    assert "evil" not in client.get("/", environ_overrides={"HTTP_HOST": "x';evil;'"}).text


def test_a_settings_purpose_is_in_the_language_asked_for(answer):
    purposes = {each["name"]: each["text"] for each in answer("/rules?lang=nb")["settings"]}
    assert purposes == {name: LOCALES["nb"].catalogue[f"settings.{name}.text"] for name in SETTINGS}


@pytest.mark.parametrize(
    ("hundredths", "said"), [(0, "0"), (1, "0,01"), (-1, "-0,01"), (-250, "-2,50"), (100, "1")]
)
def test_an_amount_in_a_sentence(hundredths, said):
    assert LOCALES["nb"].money(hundredths) == said


@pytest.mark.parametrize(("length", "ending"), [(40, ""), (41, "…")])
def test_a_quotation_says_whether_it_was_cut_short(ask, length, ending):
    detail = ask("/value", {"cards": "x" * length}).json["detail"]
    assert detail.startswith(f'"{"x" * 40}{ending}" is not a card.')
