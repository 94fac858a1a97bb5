"""A hand as the whole body, and what anyone is told who sends something else."""

import pytest

from service.web.routes import ROUTES

PATHS = [f"/{route.name}" for route in ROUTES]


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("8 8", "/actions?cards=8,8"),
        ("'8, 8?'", "/actions?cards=8,8"),
        ("16", "/actions?total=16"),
        ("Bank: 10 6", "/actions?cards=10,6&role=banker"),
        ("4 5 2, stake £5, buy £10", "/actions?cards=4,5,2&stake=5GBP&buys=10"),
        ("stake 5\n9 5\nrules: stick_minimum 14", "/actions?cards=9,5&stake=5&stick_minimum=14"),
        ("10 6, stake 5; rules: traditional", "/advise?cards=10,6&stake=5&preset=traditional"),
        ("ace of spades and king, stake 5", "/value?cards=AS,K"),
        ("A K vs 19", "/compare?player=A,K&banker=19"),
        ("A K v. 10 9, stake 2", "/compare?player=A,K&banker=10,9&stake=2"),
        ("19, stake 2 against bust", "/compare?player=19&banker=bust&stake=2"),
        ("19 VS 19; rules: ties push; 2 each", "/compare?player=19&banker=19&stake=2&ties=push"),
        ("banker 20 vs player 21", "/compare?player=21&banker=20"),
        ("Bank: 19, stake 2 vs A K", "/compare?player=A,K&banker=19&stake=2"),
        ("20 vs player has 21", "/compare?player=21&banker=20"),
        ("player 20 vs the dealer 21", "/compare?player=20&banker=21"),
        ("5CT vs two kings", "/compare?player=femkort&banker=K,K"),
        (
            "BJ vs 20; rules: blackjack 6:5",
            "/compare?player=pontoon&banker=20&preset=blackjack&pontoon_pays=1.2",
        ),
        ("4 5 3, twisted", "/actions?cards=4,5,3&twisted=true"),
        ("12, twisted, stake 5", "/actions?total=12&twisted=true&stake=5"),
        (
            "4 5 3 vs 9, twisted; rules: casino, dealing face up",
            "/actions?cards=4,5,3&twisted=true&banker_shows=9&preset=casino&dealing=face_up",
        ),
        ("three sevens, twisted", "/value?cards=7,7,7"),
        ("ess konge mot femkort", "/compare?player=A,K&banker=femkort&lang=nb"),
    ],
)
def test_a_short_question_is_answered_as_its_query_is(answer, text, query):
    path = query.partition("?")[0]
    assert answer(path, text) == answer(f"{query}&format=text")


@pytest.mark.parametrize(
    ("path", "text"),
    [
        *[("/actions", each) for each in ("8 8, 5", "8 K / 8 9", "8 8; 9 9", "pontoon", "stake 5")],
        *[
            ("/compare", each)
            for each in ("A K", "19 vs 18 vs 17", "14 vs 19", "bank 19 vs dealer 18")
        ],
        ("/value", "A K, stake lots"),
        ("/actions", "4 5, twisted 3"),
        ("/actions", "6 5 D; rules: blackjack"),
    ],
)
def test_a_short_question_that_is_not_clear_is_refused(ask, path, text):
    assert ask(path, text).status_code == 422


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize(
    ("prose", "language"),
    [("may I split 8 8", "en"), ("hvem vant, jeg hadde 19 og Kari 18", "nb"), ("[19:02] hi", "en")],
)
def test_prose_is_refused_in_its_language_with_a_line_that_works(
    ask, answer, path, prose, language
):
    refusal = ask(path, prose)
    assert (refusal.mimetype, refusal.content_language.to_header()) == ("text/plain", language)
    assert refusal.status_code in (400, 422)
    assert "valid JSON" not in refusal.text
    assert "--data-binary" not in refusal.text
    answer(path, refusal.text.rpartition({"en": "as in: ", "nb": "slik: "}[language])[2])


@pytest.mark.parametrize(
    "body", ["{banker: 18}", "'{banker:18}'", '# a deal\n{"banker": 18}', "{“banker”: 18}", ""]
)
def test_broken_json_is_told_so_and_shown_a_line_that_works(ask, answer, body):
    (error,) = ask("/settle", body).json["errors"]
    assert error["code"] == "malformed_json"
    assert "Kari pays Anna 10." in answer("/settle", error["detail"].rpartition("as in: ")[2])


@pytest.mark.parametrize(
    ("text", "query", "accepted", "language"),
    [
        ("Anna skylder Bo 5", "", "", "nb"),
        ("Navn;Inn;Ut\nAnna;5;6\nBo;5;4", "", "de", "nb"),
        ("Anna skylder Bo 5", "?lang=en", "", "en"),
        ("Anna skylder Bo 5", "", "en-GB", "en"),
        ("Åse owes Bjørn 5 kr", "", "", "en"),
        ("Åse +5; Bjørn -5", "", "", "en"),
    ],
)
def test_a_text_chooses_the_language_unless_one_is_asked_for(ask, text, query, accepted, language):
    response = ask(f"/ledger{query}", text, headers={"Accept-Language": accepted})
    assert (response.status_code, response.headers["Content-Language"]) == (200, language)
