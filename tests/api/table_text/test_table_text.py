"""A deal or an evening as one jots it down."""

import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.notation.text import UNSAFE
from tests.support.answers import nets, notes, payments
from tests.support.jottings import jotted_deal, jotted_evening
from tests.support.tables import random_deal

CLEAN = "Bank Kari: 10 8\nD'Arcy: K 6 8, stake 10\nBo: 4 5 K, stake 10, buy 15\n"
PAID = [("D'Arcy", "Kari", 10), ("Kari", "Bo", 25)]


@pytest.fixture
def settle(answer):
    return lambda text: answer("/settle?format=json", text)


@pytest.fixture
def ledger(answer):
    return lambda text: answer("/ledger?format=json", text)


def random_request(rng):
    deal = random_deal(rng, rng.randint(1, 7))
    rules = rng.choice(
        [{}, {"ties": "push", "pontoon_pays": 3}, {"banker_may_double": True}, {"shoot": True}]
    )
    deal |= {"rules": rules | {"preset": "home"}} if rules else {}
    deal |= {"banker_doubled": True} if "banker_may_double" in rules else {}
    if "shoot" in rules:
        deal["kitty"] = 200
        for player in deal["players"][::2]:
            rng.choice(player.get("hands", [player]))["shoot"] = rng.choice((0.5, 20))
    return deal | rng.choice([{}, {"deal_number": rng.randint(1, 9)}])


def test_any_deal_in_any_spelling_settles_as_its_json_does(client):
    rng = Random(13)
    for _ in range(400):
        deal = random_request(rng)
        text = jotted_deal(rng, deal)
        written = client.post("/settle?format=json&lang=en", data=text)
        assert written.status_code == 200, (text, written.text)
        assert written.json == client.post("/settle", json=deal).json, text


def test_any_evening_squares_up_as_its_json_does(client):
    rng = Random(14)
    for _ in range(60):
        evening = {
            "deals": [random_request(rng) for _ in range(rng.randint(0, 4))],
            "balances": [{"name": "Bo", "net": 2.5}, {"name": "Guest 2", "net": -2.5}],
            "debts": [{"payer": "Anna", "payee": "Guest 2", "amount": rng.randint(1, 99)}],
            "paid": [{"payer": "Bo", "payee": "Anna", "amount": rng.randint(1, 99) / 2}],
        }
        if any("rules" in deal for deal in evening["deals"]):  # then each must say its own
            evening["deals"] = [{"rules": {"preset": "home"}} | it for it in evening["deals"]]
        text = jotted_evening(rng, evening)
        written = client.post("/ledger?format=json&lang=en", data=text)
        assert written.status_code == 200, (text, written.text)
        assert written.json == client.post("/ledger", json=evening).json, text


SAVED = {
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "a typed \\n": CLEAN.replace("\n", "\\n"),
    "a BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "a title": "Christmas Eve at Gran's\n" + CLEAN,
    "a title in brackets": "[24th December]\n" + CLEAN,
    "a code fence": f"```text\n{CLEAN}```",
    "Windows-1252": CLEAN.replace("stake 10", "stake £10").encode("cp1252"),
    "a remark on the line": CLEAN.replace("10 8", "10 8 # stuck"),
    "a time": "Fredag 19:30\n" + CLEAN,
    "a date": "Pontoon 24.12.2026\nRound 4:\n" + CLEAN,
    "a heading on the line": "Deal 4: " + CLEAN,
    "comments": "# Eve: 20, stake 5; Di: 20, stake 5\n" + CLEAN + "  # stake 20",
    "blank lines": "\n\n" + CLEAN.replace("\n", "\n \n"),
    "tabs": CLEAN.replace(" ", "\t"),
    "hard spaces": CLEAN.replace(" ", "\u00a0"),
    "stray spaces": "  " + CLEAN.replace(" ", "  ").replace(":", " :").replace(",", " ,"),
    "no spaces": CLEAN.replace(": ", ":").replace(", ", ",").replace("stake ", "stake"),
    "bullets": "".join(
        f"{bullet} {line}\n" for bullet, line in zip("•-*", CLEAN.splitlines(), strict=True)
    ),
    "numbers": "".join(f"{n}. {line}\n" for n, line in enumerate(CLEAN.splitlines(), start=1)),
    "odd case": CLEAN.replace("Bank", "bANK").replace("stake", "STAKE").replace("K 6", "k 6"),
    "full stops": CLEAN.replace("\n", ".\n"),
    "a remark last": CLEAN.replace("15\n", "15; # lucky\n"),
    "an indented remark": " # Eve: 20, stake 5; Di: 20, stake 5\n" + CLEAN,
    "two times": "Fredag 19:30-22:00\n" + CLEAN,
    "semicolons too": CLEAN.replace("\n", ";\n"),
    "full width": CLEAN.replace(":", "：").replace(",", "，"),
    "quotes left on": "‘" + CLEAN.replace("\n", "; ") + "’",
    "totals beside": CLEAN.replace("10 8", "10 8 (18)")
    .replace("6 8", "6 8 bust")
    .replace("5 K", "5 K = 19"),
    "brackets": CLEAN.replace(", stake 10\n", " (stake: 10)\n").replace(", buy", " and bought for"),
}


@pytest.mark.parametrize("how", SAVED)
def test_text_as_people_save_it_gives_the_clean_result(settle, how):
    settled = settle(SAVED[how])
    titled = how in ("a title", "a time", "a date", "two times", "a title in brackets")
    assert (payments(settled), notes(settled)) == (PAID, [("title_skipped", "")] * titled)


def test_curly_apostrophes_are_one_person_over_an_evening(ledger):
    evening = ledger(CLEAN + "\n" + CLEAN.replace("'", "’"))
    assert nets(evening) == [("Kari", -30), ("D'Arcy", -20), ("Bo", 50)]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", ""),
        "Friday" + CLEAN.replace("\n", ""),
        "stake 10Bank: 18Anna: 19",
        "stake 10Bank: 18",
        "rules: casinoBank: 18",
        CLEAN.replace("\n", "") * 20,
        "Anna +20Bo -20Cy 0",
        "Anna +20 Bo -20",
        "Anna owes Bo 5Bo owes Cy 5",
        "Round,Anna,Bo1,5,-52,1,-1",
        "Runde;Kari;Ola1;10,50;-10,50",
    ],
)
def test_lines_that_were_run_together_are_told_of_data_binary(ask, text):
    response = ask("/ledger", text)
    assert (response.status_code, "--data-binary" in response.text) == (422, True)


@pytest.mark.parametrize(
    "title",
    [
        *("Pontoon", "Jul 2026", "2026-12-24", "24/12", "Fredag 19:15 hos Kari", "Sat 7:30pm"),
        *("Pontoon night", "Friday, round 3", "Night in with Kitty", "Fredag 24. desember kl 19"),
    ],
)
def test_a_title_is_skipped_and_the_answer_says_so(settle, title):
    settled = settle(f"\n# a remark\n{title}\n{CLEAN}")
    (note,) = settled["notes"]
    assert (payments(settled), note["code"], note["line"]) == (PAID, "title_skipped", 3)


@pytest.mark.parametrize(
    "line",
    [
        *("Anna K 9", "Anna 19", "Anna ess knekt", "Anna - bust", "Anna AK", "Anna:", "Anna 19!"),
        *("Friday 7:30", "Anna ows Bo 50", "Anna 5 kr", "Anna lost everything", "A fiver each"),
        *("Traditional", "We play ties push", "Vingt-un", "stick minimum sixteen", "Doubled"),
        *("Kari banks", "Aces high", "No splitting", "All in pence", "Misdeal", "With insurance"),
    ],
)
def test_a_first_line_that_may_matter_is_refused(ask, line):
    (error,) = ask("/settle?format=json&strict=false", f"{line}\n{CLEAN}").json["errors"]
    assert error["line"] == 1


@pytest.mark.parametrize(
    "word", ["Buy", "Total", "everyone", "Pot", "Anna (doubled)", "Round", "Anna (£5)", "Al & Jo"]
)
def test_no_word_of_the_notation_takes_a_seat(ask, word):
    (error,) = ask("/settle?format=json", f"Bank: 18; Bo: 19; {word}: 20; stake 5").json["errors"]
    assert error["line"] == 3


@pytest.mark.parametrize(
    "banker",
    [
        "Bank Kari (doubled): 18",
        "Kari (bank, doubled): 18",
        "Kari er bank: 18 doblet",
        "Bank is Kari doubles: 18",
    ],
)
def test_the_bankers_double_may_stand_beside_the_name(settle, banker):
    assert payments(settle(f"{banker}; Bo: 20, stake 5; rules: vingt_un")) == [("Kari", "Bo", 10)]


def test_the_english_to_is_not_the_norwegian_two(ask):
    assert ask("/settle", "Bank: 18; Anna: K 9 to stake 5").status_code == 422


def test_the_kitty_may_have_a_line_of_its_own(settle):
    settled = settle("Bank: 18; Anna: 20, shoot 8; kitty: 20; rules: shoot; stake 5")
    assert (payments(settled), settled["kitty"]["after"]) == ([("Banker", "Anna", 13)], 12)


def test_rules_and_a_stake_above_the_first_heading_cover_the_evening(ledger):
    deals = "".join(f"\nDeal {number}\nBank Kari: A K\nAnna: 19" for number in (1, 2))
    assert payments(ledger(f"rules: traditional\nstake 10{deals}")) == [("Anna", "Kari", 40)]


def test_too_many_deals_are_refused_before_the_rest_is_read(ask):
    text = "Bank Kari: 18; Anna: 19\n\n" * 1001 + "and now for something else"
    (error,) = ask("/ledger?format=json", text).json["errors"]
    assert (error["code"], error["facts"]) == ("too_many", {"list": "deals", "most": 1000})


@pytest.mark.parametrize(
    ("line", "net"),
    [
        ("Anna: K 9, 5, stake 2", -2),
        ("Anna: K, 9, 5", -1),
        ("Anna: king of spades, 9", 1),
        ("Anna: K 9, £5", 5),
        ("Anna: 19 5 kr", 5),
        ("Anna: 4 5 K, stake 10, buy 10.15", 20.15),
        ("Anna: 4 5 K, stake 2, buy 2,50", 4.5),
        ("Bet: K 9, stake 3", 3),
        ("Anna: K + 5 + 4", 1),
        ("Anna: K-5-4", 1),
        ("Anna: K 5 and 4", 1),
        ("Player 1:20", 1),
        ("Anna Hand: 20", 1),
        ("Sam: A K / A 9, stake 2 each", 6),
        ("Anna: 10 9 100 kr", 100),
        ("Anna: K 9, 2 500 kr", 2500),
        ("Anna: K 9 - £5", 5),
        ("Anna: K 9 (£5)", 5),
        ("Anna: konge, sju og to", 1),
    ],
)
def test_a_number_with_one_reading_is_read(settle, line, net):
    assert settle(f"Bank: K 8; {line}")["players"][0]["net"] == net


@pytest.mark.parametrize(
    "line",
    [
        *("Anna: K 9, 5", "Anna: K 9 - 5", "Anna: K-9, 5", "Anna: 9 8 2 500 kr", "Kitty: 20"),
        *("Anna: 4 5 K, stake 10, buy 10,15", "Anna: A K and A 9", "Anna: 8 K, 8 9, stake 2"),
    ],
)
def test_a_number_with_two_readings_is_refused_with_both(ask, settle, line):
    (error,) = ask("/settle?format=json&strict=false", f"Bank: K 8; {line}").json["errors"]
    assert (error["code"], error["line"]) == ("second_reading", 2)
    assert len(error["facts"]["readings"]) == 2


def test_the_seats_run_on_from_the_banker(settle):
    settled = settle("Anna: 17; Bo: 20; Kari (giver): 19, giv 3; Cy: 21; Di: 17, bet 3; bet 1 each")
    seats = [(each["name"], each["net"]) for each in settled["players"]]
    assert seats == [("Cy", 1), ("Di", -3), ("Anna", -1), ("Bo", 1)]
    assert settled["next_deal_number"] == 4


@pytest.mark.parametrize("line", ["stake: 10p", "Bet 10p each", "10p each", "everyone stakes 10p."])
def test_one_line_gives_everyones_stake(settle, line):
    assert settle(f"Bank: 18; Anna: 19; {line}")["players"][0]["net"] == 0.1


def test_a_hand_that_nobody_saw_is_left_out(settle):
    assert settle("Bank Kari:; Anna: bust, stake 5")["banker"]["kind"] == "unseen"
    assert settle("Bank: A K; Anna: ?, stake 5; rules: traditional")["players"][0]["net"] == -10


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("rules: traditional, stick_minimum 16", {"preset": "traditional", "stick_minimum": 16}),
        ("Regler: Stick minimum = 16 og ties=push", {"stick_minimum": 16, "ties": "push"}),
        ("rules: packs 1, home ties push", {"ties": "push"}),
        ("rules casino packs 2.", {"preset": "casino", "packs": 2}),
        (
            "rules: royal pontoon, split same points",
            {"royal_pontoon": True, "split": "same_points"},
        ),
        ("rules: split_pontoon no, min_stake 0,50", {"split_pontoon": False, "min_stake": 0.5}),
        ("rules: decks 2, preset traditional", {"preset": "traditional", "packs": 2}),
    ],
)
def test_a_line_of_rules(settle, line, rules):
    assert (
        settle(f"{line}\n{CLEAN}".replace("buy 15", "buy 10"))["rules"]
        == {"preset": "home"} | rules
    )


def test_a_stake_or_rules_cover_their_own_deal_or_all_later_ones(ledger):
    tie = "Bank Kari: K 8\nAnna: 9 9\n"
    blocks = [
        "stake 1\nrules: ties push",
        tie,
        tie + "stake 2\nrules: home",
        "rules: ties push",
        tie,
        "rules: home",
        tie,
        "stake 4",
        tie,
    ]
    evening = ledger("\n\n".join(blocks))
    assert [deal["nets"][1]["net"] for deal in evening["deals"]] == [0, -2, 0, -1, -4]
    assert evening["rules"] == {"preset": "home", "ties": "push"}


@pytest.mark.parametrize(
    "divider", ["\n\n", "\n \t\r\n", ";;", "\nRound 2\n", "\n\n# After supper\n"]
)
def test_deals_are_divided(ledger, divider):
    deal = "Bank Kari: 18; Anna: 19, stake 5"
    assert payments(ledger(deal.replace("; ", ";\n"))) == [("Kari", "Anna", 5)]
    assert payments(ledger(deal + divider + deal)) == [("Kari", "Anna", 10)]


@pytest.mark.parametrize(
    "text",
    [
        "Anna +20\nBo -20\nCy 0",
        "Anna: +20,-; Bo: −20,00; Cy ±0",
        "Anna +£20, Bo -£20, Cy 0",
        "- Anna +20 kr.\n- Bo kr -20\n- Cy: 0",
        "Anna +25; Bo -25; Cy 0; Bo paid Anna 5",
        "Oppgjør lørdag:\nAnna + 20\nBo - 20\nCy 0",
        "Anna: 20,-; Bo: -20,-; Cy: 0 kr",
        "Anna: 20; Bo: -20; Cy broke even",
        "Anna won 20, Bo is down 20, Cy 0",
        "Anna vant 20 kr. Bo tapte kr. 20. Cy 0.",
        "Anna +50 -30; Bo -25 +5; Cy +1 -1 0",
        "Anna 0; Bo 0; Bo owes Anna 30; Bo betalte 10 til Anna; Cy 0",
        "Anna +30; Bo -20; Cy 0; anna -10",
    ],
)
def test_a_tally(ledger, text):
    evening = ledger(text)
    assert nets(evening) == [("Anna", 20), ("Bo", -20), ("Cy", 0)]
    assert notes(evening) == [("title_skipped", "")] * text.startswith("Oppgjør")


def test_a_name_may_end_in_a_number(ledger, errors):
    assert payments(ledger("Guest 1 owes Guest 2 50")) == [("Guest 1", "Guest 2", 50)]
    assert errors("/ledger?format=json", "Anna owes Bo 1 500") == [("second_reading", "")]


def test_a_line_has_a_longest_length(ask, settle):
    assert payments(settle(f"{CLEAN}rules: home{',' * 589}")) == PAID
    refusal = ask("/settle", f"{CLEAN}rules: home{',' * 590}").text
    assert refusal.endswith(
        "This text has 601 characters, and the limit here is 600. Shorten it.\n"
    )


def test_names_in_a_tally(ledger):
    assert nets(ledger("1. Mr. Smith +5\n2. Bank Kari -5")) == [("Mr. Smith", 5), ("Kari", -5)]


@pytest.mark.parametrize(
    "line", ["Anna owes Bo a fiver", "Anna pays Bo 5", "stake 5 for Anna", "Anna stake 5: K 9"]
)
def test_a_first_line_about_money_is_never_a_title(ask, line):
    assert "This line cannot be read" in ask("/ledger", f"{line}\n{CLEAN}").text


def test_the_bank_in_a_debt_is_the_unnamed_banker(answer):
    text = "Bank: 18; Anna: 19, stake 5; Anna owes the bank 5"
    assert payments(answer("/ledger?format=json&strict=false", text)) == []


def test_without_any_amount_the_sums_are_told_in_stakes(answer, settle):
    text = "Bank: K Q; Anna: A K; Bo: K 7"
    assert notes(settle(text)) == [("stake_assumed", "")]
    assert answer("/settle?strict=true", text).splitlines()[4:10] == [
        "Anna's Pontoon beats the banker's 20 and wins twice the stake.",
        "Bo's 17 is beaten by the banker's 20 and loses the stake.",
        "",
        "The bank pays Anna 2 stakes.",
        "Bo pays the bank one stake.",
        "The bank is down one stake.",
    ]


@pytest.mark.parametrize(
    ("query", "accept", "mimetype"),
    [
        ("", "*/*", "text/plain"),
        ("", "text/html,*/*;q=0.8", "text/plain"),
        ("", "application/json, text/plain, */*", "application/json"),
        ("", "application/json;q=0", "text/plain"),
        ("", "application/json;q=0, */*", "text/plain"),
        ("", "text/plain;q=0, */*", "application/json"),
        ("", "application/problem+json", "application/json"),
        ("?format=json", "text/plain", "application/json"),
        ("?format=text", "application/json", "text/plain"),
    ],
)
def test_the_answer_is_text_unless_json_is_asked_for_by_name(ask, query, accept, mimetype):
    headers = {"Accept": accept}
    assert ask("/settle" + query, CLEAN, headers=headers).mimetype == mimetype
    refusal = ask("/settle" + query, CLEAN + "Cy: X", headers=headers)
    assert refusal.mimetype == mimetype.replace("/json", "/problem+json")


@pytest.mark.parametrize(
    ("path", "text", "code", "pointer", "quoted"),
    [
        (
            "/settle",
            "Anna: K X, bet 1\n\nBank: 18\nBo: 19, bet 1",
            "unknown_card",
            "/players/1/cards",
            'Line 1, "Anna: K X, bet 1"',
        ),
        (
            "/settle",
            "Bank: 18; Anna: 19; stake 1.005",
            "invalid_amount",
            "/players/0/stake",
            'Line 3, "stake 1.005"',
        ),
        (
            "/settle",
            "Anna: 19; Bank: 18, doubled",
            "double_not_allowed",
            "/banker_doubled",
            'Line 2, "Bank: 18, doubled"',
        ),
        (
            "/settle",
            "Bank: 18\nAnna: 19\nrules: tie push",
            "unknown_field",
            "/rules/tie",
            'Line 3, "rules: tie push"',
        ),
        (
            "/settle",
            "Bank: 18\nAnna: 19 / 12",
            "below_stick_minimum",
            "/players/0/hands/1/total",
            'Line 2, "Anna: 19 / 12"',
        ),
        (
            "/settle",
            "Anna K 9, stake 5\nBank: 18\nBo: 19",
            "invalid_value",
            "",
            'Line 1, "Anna K 9, stake 5"',
        ),
        ("/settle", "Bank: 18\nAnna K 9\nBo: 19", "invalid_value", "", 'Line 2, "Anna K 9"'),
        ("/settle", "Bank: 18\nAnna: 19, stake 5\nBo: 19", "missing_field", "", 'Line 3, "Bo: 19"'),
        (
            "/ledger",
            "Bank Bo: 18\nAnna: 19\n\nBank Bo: 18\nAnna: 12",
            "below_stick_minimum",
            "/deals/1/players/0/total",
            'Line 5, "Anna: 12"',
        ),
        ("/ledger", "Bank: 18\nAnna: 19\n\nBo: 19", "missing_field", "", 'Line 4, "Bo: 19"'),
        (
            "/ledger",
            "Bank: 18\nAnna: 19\n\nBo owes Cy 5",
            "missing_field",
            "",
            'Line 2, "Anna: 19"',
        ),
        (
            "/ledger",
            "Anna +5\nAnna owes Bo and Cy 5",
            "invalid_value",
            "",
            'Line 2, "Anna owes Bo and Cy 5"',
        ),
    ],
)
def test_an_error_quotes_its_line(ask, path, text, code, pointer, quoted):
    (error,) = ask(path + "?format=json", text).json["errors"]
    assert (error["code"], error["pointer"]) == (code, pointer)
    assert error["detail"].startswith(quoted + ": ")
    assert quoted.startswith(f"Line {error['line']},")


PIECES = st.sampled_from(
    [
        *(
            "Bank",
            "Anna",
            "(bank)",
            ":",
            ";",
            "\n",
            "\n\n",
            " ",
            ",",
            "/",
            "#",
            "=",
            "(",
            ")",
            "-",
            "+",
            ".",
        ),
        *(
            "A",
            "K",
            "9",
            "19",
            "0",
            "2,50",
            "£",
            "kr",
            "p",
            "pontoon",
            "stake",
            "buy",
            "doubled",
            "deal",
        ),
        *(
            "rules",
            "ties",
            "push",
            "hands",
            "owes",
            "paid",
            "to",
            "and",
            "\x00",
            "²",
            "٣",
            "İ",
            "ſ",
            "{0}",
        ),
        *("Bank: 18\n", "Anna: 19\n", "Bo +5\n", "rules: "),
    ]
)


@given(st.lists(PIECES | st.text(max_size=3), max_size=30), st.sampled_from(["", " "]))
def test_any_text_gets_an_answer_or_a_clean_error(app, pieces, between):
    for path in ("/settle", "/ledger"):
        response = app.test_client().post(path, data=between.join(pieces).encode())
        assert response.status_code in (200, 400, 422)
        # A name may hold what only Python calls unprintable, such as a hard space or a new letter.
        assert not re.search(f"[{UNSAFE}]", response.text.replace("\n", ""))
        if response.status_code != 200:
            assert response.text.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("shoot", {"preset": "shoot"}),
        ("Shoot Pontoon", {"preset": "shoot"}),
        ("shoot ties push", {"preset": "shoot", "ties": "push"}),
        ("royal pontoon, shoot", {"preset": "shoot", "royal_pontoon": True}),
        ("shoot, casino", {"preset": "casino", "shoot": True}),
        ("home shoot", {"preset": "home", "shoot": True}),
        ("shoot true", {"preset": "home", "shoot": True}),
        ("shoot = ja", {"preset": "home", "shoot": True}),
        ("shoot, shoot off", {"preset": "shoot", "shoot": False}),
        ("Vingt-un", {"preset": "vingt_un"}),
        ("vingt un, bank term 3", {"preset": "vingt_un", "bank_term": 3}),
    ],
)
def test_a_preset_is_told_from_a_setting_of_the_same_name(settle, typed, rules):
    assert settle(f"Bank: 18; Anna: 19; rules: {typed}")["rules"] == rules


def test_kitty_is_still_a_name(settle):
    text = "Bank Kitty: 10 8, kitty 50; Bet: 10 9, stake 5, shoot 20; rules: shoot"
    assert payments(settle(text)) == [("Kitty", "Bet", 25)]
    assert payments(settle("Bank Bo: 18; Kitty: 10 9, stake 5")) == [("Bo", "Kitty", 5)]


@pytest.mark.parametrize(
    "money", ["Anna: 19, shoot 5; rules: shoot", "Anna: 19; rules: stake_step 5"]
)
def test_no_stake_is_assumed_beside_a_shoot_or_a_step(errors, money):
    assert errors("/settle?format=json", f"Bank: 18; {money}") == [("missing_field", "")]
