"""Requests as people and their programs really send them."""

import copy
import gzip
import io
import json
import zlib

import pytest
from flask import Request
from hypothesis import given
from hypothesis import strategies as st

from service.web.body import decode
from tests.support.contract import EXAMPLE_BODIES, check_answer, places

DEAL = {
    "banker": {"name": "Bjørn", "cards": ["10", "8"]},
    "players": [{"name": "Åse", "cards": ["4", "5", "K"], "stake": 2.5, "buys": [5]}],
    "rules": {"stick_minimum": 16, "ties": "push", "royal_pontoon": True},
}
TEXT = json.dumps(DEAL, ensure_ascii=False, indent=1)


@pytest.mark.parametrize(
    ("body", "content_type"),
    [
        *((TEXT.encode(each), None) for each in ("utf-8-sig", "utf-16", "utf-32", "cp1252")),
        (TEXT.encode("utf-16-be"), "application/json; charset=UTF-16BE"),
        (TEXT.encode(), "application/x-www-form-urlencoded"),
        (TEXT.encode(), "multipart/form-data; boundary=x"),
        (TEXT.encode("mac-roman"), "text/plain; charset=macintosh"),
        (TEXT.encode("cp1252"), "application/json; charset=windows-1252"),
        (TEXT.replace("\n", "\r\n").encode(), None),
    ],
)
def test_any_encoding_and_content_type(answer, body, content_type):
    assert answer("/settle", body, content_type=content_type) == answer("/settle", DEAL)


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff"), min_size=1))
def test_whatever_is_valid_utf_8_is_read_as_that(text):
    assert decode(text.encode(), Request({})) == text


@pytest.mark.parametrize(
    ("body", "headers", "cause"),
    [
        (b"PK\x03\x04\x14\x00", {}, "Save a spreadsheet as CSV"),
        (TEXT.encode("utf-16-le"), {}, "charset=utf-16le"),
        (TEXT.encode("cp1252"), {"Content-Type": "text/csv; charset=utf-8"}, "that it names"),
        (TEXT.encode(), {"Content-Type": "text/plain; charset=punycode"}, "that it names"),
    ],
)
def test_a_body_that_is_no_text_is_told_why(ask, body, headers, cause):
    response = ask("/settle", body, headers=headers)
    assert (response.status_code, cause in response.json["detail"]) == (400, True)


@pytest.mark.parametrize(
    ("compress", "coding"),
    [(gzip.compress, "gzip"), (gzip.compress, ""), (zlib.compress, "identity, Deflate")],
)
def test_a_compressed_body_is_refused(ask, compress, coding):
    response = ask("/settle", compress(TEXT.encode()), headers={"Content-Encoding": coding})
    assert (response.status_code, response.headers["Accept-Encoding"]) == (415, "identity")


def test_a_plain_body_is_read_whatever_its_content_encoding_says(answer):
    assert answer("/settle", DEAL, headers={"Content-Encoding": "utf-8"}) == answer("/settle", DEAL)


def test_a_pointer_escapes_what_would_drive_a_terminal_or_reorder_text(errors):
    body = {"cards": "A", "\x1b[2J\x9b\u202e\u200f\u2066\ud800 ø\u00a0李": 1}
    pointer = r"/\x1b[2J\x9b\u202e\u200f\u2066\ud800" + " ø\u00a0李"
    assert errors("/value", body) == [("unknown_field", pointer)]


def test_case_spacing_nulls_and_numbers_as_text(answer):
    typed = {
        "Banker": {"NAME": " Bjørn\t", "cards ": "ten and eight", "total": None},
        "players": [{"name": "Åse", "cards": [4, 5.0, "k"], "stake": "2,50", "buys": ["5"]}],
        "banker_doubled": None,
        "rules": {"Stick minimum": "16", "ties": " Push", "royal-pontoon": "TRUE", "burn": None},
    }
    assert answer("/settle/", typed) == answer("/settle", DEAL)


def test_a_query_asks_what_a_body_does(answer):
    body = {"cards": ["2H", "3", "4", "2"], "stake": 2.5, "buys": [5, 3], "twisted": False}
    body["rules"] = {"preset": "traditional", "royal_pontoon": True}
    query = "cards=2♥+3;4,to&Stake=2,50&buys=5&buys=3&twisted=no&preset=traditional&royal_pontoon=1"
    unencoded = {"QUERY_STRING": query.encode().decode("latin-1")}
    assert answer("/actions", environ_overrides=unencoded) == answer("/actions", body)


def test_a_sum_in_a_query_is_not_read_as_thousands(errors):
    assert errors("/compare?player=19&banker=18&stake=100+200") == [("invalid_amount", "/stake")]


def test_errors_point_at_the_request_as_written(errors):
    body = {"Banker": "K x", "players": [{"Total": 3, "stake": 1, "a/b~": 1}, {"hands": ["A ?"]}]}
    assert sorted(errors("/settle", body)) == [
        ("invalid_value", "/players/0/Total"),
        ("missing_field", "/players/1/stake"),
        ("unknown_card", "/Banker"),
        ("unknown_card", "/players/1/hands/0"),
        ("unknown_field", "/players/0/a~1b~0"),
    ]


@pytest.mark.parametrize(
    ("path", "body", "meant"),
    [
        ("/settle", {"house": 18}, "banker"),
        ("/settle", {"players": [{"bets": 1}]}, "stake"),
        ("/settle", {"bankerDoubled": True}, "banker_doubled"),
        ("/value", {"rules": {"deck": 2}}, "packs"),
        ("/value?cards=A&preset=casnio", None, "casino"),
        ("/value?cards=A&ties=dealer", None, "banker"),
        ("/value?cards=A&stick_min=16", None, "stick_minimum"),
        ("/value?cards=A&split_s=1", None, "splits"),
        ("/value?cards=qeen", None, "queen"),
        ("/setle", None, "/settle"),
    ],
)
def test_did_you_mean(ask, path, body, meant):
    assert any(
        f"Did you mean {meant}?" in each["detail"] for each in ask(path, body).json["errors"]
    )


@pytest.mark.parametrize("value", [15.9, "15.9", True, "1e300000", 22, [15]])
def test_a_whole_number_is_never_rounded(errors, value):
    body = {"cards": "A", "rules": {"stick_minimum": value}}
    assert errors("/value", body) == [("invalid_value", "/rules/stick_minimum")]


@pytest.mark.parametrize("value", ["yes", 1, 0, ""])
def test_only_true_and_false_are_booleans_in_a_body(errors, value):
    body = {"cards": "A", "rules": {"royal_pontoon": value}}
    assert errors("/value", body) == [("invalid_value", "/rules/royal_pontoon")]


@pytest.mark.parametrize(("path", "limit"), [("/settle", 64 * 1024), ("/ledger", 2 * 1024 * 1024)])
@pytest.mark.parametrize("chunked", [False, True])
def test_the_size_limit_to_the_byte(client, path, limit, chunked):
    def status(size):
        body = json.dumps(DEAL if path == "/settle" else {"deals": []}).encode().ljust(size)
        stream = {
            "wsgi.input": io.BytesIO(body),
            "wsgi.input_terminated": True,
            "CONTENT_LENGTH": "",
        }
        return client.post(path, data=body, environ_overrides=stream if chunked else {}).status_code

    assert (status(limit), status(limit + 1)) == (200, 413)


@pytest.mark.parametrize(
    "body",
    [
        {"banker": 18, "players": [{}] * 15_000},
        {f"field{index}": 1 for index in range(3000)},
        {"x" * 60_000: 1},
        {"banker": "x" * 60_000, "players": [{"stake": "9" * 4000, "buys": [0] * 300}]},
    ],
)
def test_a_large_bad_request_gets_a_small_answer(ask, body):
    response = ask("/settle", body)
    assert response.status_code == 422
    assert len(response.data) < 12_000


ANY_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 32)
    | st.floats()
    | st.text(st.characters(), max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["cards", "rank", "hands", "name", "\ud800"]), inner)
    ),
    max_leaves=4,
)


@pytest.mark.slow
@pytest.mark.parametrize(("path", "example"), EXAMPLE_BODIES)
@given(data=st.data(), junk=ANY_JSON, manner=st.sampled_from(["", "?lang=nb&format=text"]))
def test_junk_anywhere_never_gives_a_500(app, path, example, data, junk, manner):
    body = copy.deepcopy(example)
    spots = list(places(body))
    node, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    node[key] = junk
    response = app.test_client().post(path + manner, data=json.dumps(body))
    assert check_answer(response).status_code in (200, 400, 422)
