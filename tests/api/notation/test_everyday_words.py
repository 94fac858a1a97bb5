"""Forms, synonyms, currencies, and hints that lead somewhere."""

import re
from urllib.parse import parse_qsl, urlencode

import pytest

from service.notation.synonyms import SYNONYMS
from tests.support.answers import payments
from tests.support.contract import SPEC


def staking(*stakes, **more):
    return {"banker": 18, "players": [{"total": 19, "stake": each} for each in stakes], **more}


@pytest.mark.parametrize(
    "asked",
    [
        "/compare?player=A,K&banker=19&stake=2,50&ties=push&lang=nb&format=text",
        "/rank?hands=19&hands=A+K",
        "/actions?cards=2,3,4&twisted=no",
        "/advise?total=16",
        "/rules?packs=2",
        "/compare?player=A,X&banker=19&lang=nb",
        "/value?cards=A&cards=K&format=text",
    ],
)
def test_a_form_is_read_as_the_same_query(ask, asked):
    path, _, query = asked.partition("?")
    by_form, by_query = ask(path, query + "\n"), ask(asked)
    assert (by_form.status_code, by_form.text) == (by_query.status_code, by_query.text)


def test_a_form_and_its_address_add_up(answer):
    assert answer("/compare?ties=push", "player=K 9&banker=19&stake=10 kr")["net"] == 0


def test_synonyms_are_taken_in_a_body_and_in_a_query(answer):
    deal = {
        "Bankier": {"navn": "Kari", "kort": "K 8"},
        "spillere": [
            {"navn": "Anna", "hand": "4 5 K", "bet": 10, "kjøp": [15]},
            {"navn": "Bo", "hender": [{"hånd": "pontoon"}, {"hand": 19}], "innsats": 1},
            {"navn": "Cy", "sum": 18, "innsats": 1},
        ],
        "regler": {"decks": 2, "ties": "push"},
    }
    assert payments(answer("/settle", deal)) == [("Kari", "Anna", 25), ("Kari", "Bo", 3)]
    assert answer("/compare?hand=A,K&dealer=19&bet=5&decks=2")["net"] == 10
    assert answer("/actions?hand=16&språk=nb&format=text") == answer(
        "/actions?total=16&lang=nb&format=text"
    )


def test_every_synonym_stands_for_a_field():
    requests = [
        each
        for name, each in SPEC["components"]["schemas"].items()
        if name.endswith(("Input", "Request"))
    ]
    assert set(SYNONYMS) - {field for each in requests for field in each["properties"]} == {"lang"}


def test_an_error_points_at_the_synonym_that_was_typed(errors):
    assert errors("/compare?hand=A,X&dealer=19") == [("unknown_card", "/hand")]
    assert errors("/value?kort=A&decks=9") == [("invalid_value", "/decks")]
    deal = {"dealer": 18, "spillere": [{"hand": 12, "bet": 1}]}
    assert errors("/settle", deal) == [("below_stick_minimum", "/spillere/0/hand")]
    assert errors("/compare?player=19&banker=18&dealer=20") == [("invalid_value", "/dealer")]


def test_trackers_in_a_link_are_ignored(answer):
    tracked = "fbclid=a&gclid=b&utm_source=c&UTM_medium=d"
    assert answer(f"/value?cards=A,K&{tracked}") == answer("/value?cards=A,K")
    assert answer(f"/settle?{tracked}", staking(1)) == answer("/settle", staking(1))


@pytest.mark.parametrize(
    ("typed", "net", "told"),
    [
        *[(each, 5, "£5") for each in ("£5", "£ 5", "5£", "5 pounds", "GBP 5")],
        *[(each, 10, "10 kr") for each in ("10 kr", "kr 10", "kr. 10,-", "10kr.", "10 Kroner")],
        ("$5", 5, "$5"),
        ("5 €", 5, "€5"),
        ("10 NOK", 10, "10 NOK"),
        ("1 000,50 kr", 1000.5, "1000.50 kr"),
        ("50p", 0.5, "£0.50"),
        ("150 øre", 1.5, "1.50 kr"),
    ],
)
def test_an_amount_may_carry_a_currency(answer, typed, net, told):
    settled = answer("/settle", staking(typed))
    assert settled["players"][0]["net"] == net
    assert settled["players"][0]["hands"][0]["ruling"]["text"].endswith(f" wins {told}.")


@pytest.mark.parametrize("stakes", [("50p", "£2"), ("£2", 3), ("5 kr", "5 NOK", "50 øre")])
def test_one_currency_may_be_written_in_several_ways(answer, stakes):
    assert len(answer("/settle", staking(*stakes, rules={"max_stake": 10}))["payments"]) == len(
        stakes
    )


@pytest.mark.parametrize(
    "stakes",
    [
        *[("£5", "$5"), ("50p", "5 kr"), ("50p", 5), (5, "50 øre"), ("£1", 5, "50p")],
        *[(1, each) for each in ("£5 kr", "££5", "£", "p50", "0.5p", "£1,000", "5 yen", "-£5")],
    ],
)
def test_money_that_may_not_add_up_is_refused(errors, stakes):
    assert errors("/settle", staking(*stakes)) == [
        ("invalid_amount", f"/players/{len(stakes) - 1}/stake")
    ]


def test_the_currency_holds_across_a_request_and_no_further(answer, ask, errors):
    assert errors("/settle", staking("£5", rules={"max_stake": "9 kr"}))[0][0] == "invalid_amount"
    evening = {"deals": [staking("£5")], "paid": [{"payer": "A", "payee": "B", "amount": "$1"}]}
    assert errors("/ledger", evening) == [("invalid_amount", "/paid/0/amount")]
    assert (
        "The stake £5 is over this table's maximum, £4."
        in ask("/settle", staking("£5", rules={"max_stake": 4})).json["detail"]
    )
    assert "pays Player 1 5." in answer("/settle?format=text", staking(5))


def test_prices_are_told_in_stakes_where_none_is_given(answer):
    def buy(query):
        return answer(f"/actions?cards=2,3{query}")["actions"]["buy"]["ruling"]["text"]

    assert buy("") == "You may buy a card face down for one to two stakes."
    assert buy("&preset=casino") == "You may buy a card face down for one stake."
    assert buy("&stake=1") == "You may buy a card face down for 1 to 2."
    assert buy("&min_stake=5") == "You may buy a card face down for 5 to 10."


NEAR_MISSES = {
    "/advise?card=10,6": "cards",
    "/advise?cards=10,6&stak=5": "stake",
    "/advise?cards=10,3,3&twist=yes": "twisted",
    "/compare?player=19&bankr=18": "banker",
    "/compare?player=19&banker=18&wager=5": "stake",
    "/compare?player=19&banker=18&tie=push": "ties",
    "/actions?cards=2,3,4&buy=1": "buys",
    "/actions?score=15": "total",
    "/rank?hand=19&hands=20": "hands",
    "/rules?stick_min=16": "stick_minimum",
    "/rules?language=nb": "lang",
    "/advise?cards=10,6&banker=K": None,
    "/advise?cards=10,6&dealer=18": None,
    "/compare?player=19&banker=18&buys=2": None,
    "/compare?player=19&banker=18&stake=5&stakes=5": None,
    "/value?cards=A&total=11": None,
    "/rules?tie=yes": None,
}


@pytest.mark.parametrize("asked", NEAR_MISSES)
def test_a_field_is_suggested_only_where_it_works(ask, answer, asked):
    error = ask(asked).json["errors"][0]
    hint = re.search(r"Did you mean (\w+)\?", error["detail"])
    assert (error["code"], hint and hint[1]) == ("unknown_field", NEAR_MISSES[asked])
    if hint:
        path, _, query = asked.partition("?")
        pairs = [
            (hint[1] if f"/{key}" == error["pointer"] else key, value)
            for key, value in parse_qsl(query)
        ]
        answer(f"{path}?{urlencode(pairs)}")


def test_a_body_gets_no_hint_that_its_value_would_not_follow(ask):
    one_player = {"banker": 18, "player": {"total": 19, "stake": 1}}
    assert "Did you mean" not in ask("/settle", one_player).json["errors"][0]["detail"]
    listed = one_player | {"player": [one_player["player"]]}
    assert ask("/settle", listed).json["errors"][0]["detail"].endswith("Did you mean players?")


@pytest.mark.parametrize("path", ["/advise", "/actions", "/value"])
@pytest.mark.parametrize("number", [11, 13, 16, 21, 25, 45])
def test_a_total_is_suggested_only_where_it_is_taken(ask, path, number):
    suggested = "give it as total" in ask(f"{path}?cards={number}").json["detail"]
    assert suggested == (ask(f"{path}?total={number}").status_code == 200)


def test_a_field_in_a_posts_address_is_sent_where_it_works(ask, answer):
    assert 'body\'s "rules" object' in ask("/settle?ties=push", staking(1)).json["detail"]
    assert 'Put "strict" in the body' in ask("/settle?strict=true", staking(1)).json["detail"]
    assert ask("/settle?x=1", staking(1)).json["detail"].endswith("Remove it.")
    text = "Bank: 18; Anna: 18"
    line = ask("/settle?ties=push", text).text.rpartition("as in: ")[2]
    assert "Nobody owes anything." in answer("/settle", f"{text}; {line}")
