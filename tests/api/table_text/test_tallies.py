"""The end of an evening: debts and repayments in words, totals, buy-ins and chips."""

import pytest

from tests.support.answers import nets, payments


@pytest.fixture
def ledger(answer):
    return lambda body: answer("/ledger?format=json", body)


@pytest.fixture
def refused_line(ask):
    def refused_line(text):
        response = ask("/ledger?format=json&strict=false", text)
        assert response.status_code == 422, response.text
        return response.json["errors"][0]["line"]

    return refused_line


@pytest.mark.parametrize(
    "line",
    [
        *("Tom owes Sue 3", "Tom still owes Sue £3.", "tom owes 3 to sue", "Tom owes Sue: 3"),
        *("Tom owes Sue 3 for pizza and beer", "Tom owes Sue 1 and Tom also owes Sue 2"),
        *("Sue lent Tom 3", "Sue has lent 3 to Tom", "Tom borrowed 3 from Sue"),
        *("Tom skylder fortsatt Sue 3 kr", "Sue lånte Tom 3,-", "Tom har lånt 3 av Sue"),
    ],
)
def test_a_debt(ledger, line):
    assert payments(ledger(f"Tom 0; Sue 0; {line}")) == [("Tom", "Sue", 3)]


@pytest.mark.parametrize(
    "line",
    [
        *("Tom has paid Sue £2", "Tom paid Sue back 2", "Tom has already paid back 2 to Sue"),
        *("Tom repaid Sue 2", "Tom gave Sue 2 back", "Sue received 2 from Tom", "TOM SENT SUE 2"),
        *("Tom har betalt tilbake 2 til Sue", "Tom vippset Sue 2", "Sue har mottatt 2 fra Tom"),
    ],
)
def test_a_repayment(ledger, line):
    assert payments(ledger(f"Tom owes Sue 5; {line}")) == [("Tom", "Sue", 3)]


@pytest.mark.parametrize(
    "line",
    [
        *("Tom hasn't paid Sue 5", "Tom har ikke betalt Sue 5", "Tom will pay Sue 5"),
        *("Tom paid for pizza 90", "Tom paid Sue 5 for Bo", "Tom paid Bo 5", "Tom paid Sue -5"),
        *("Everyone owes Sue 3", "I owe Sue 3", "He owes Sue 3", "Then Tom owes Sue 3"),
        *("Tom owes Sue 3, Bo 4", "Tom owes Sue 3 each", "Tom owes Sue 3 for 2 beers"),
        *("Tom owes Sue 3 for pizza but has paid", "Tom and Bo owe Sue 3", "Tom is out 5"),
        *("kitty +5", "Total 5", "Tom lost +5", "mary jane 0", "Tom in", "chips 500"),
        *("Tom 0 -5 +5", "Then Tom 0", "Tom pays: 5"),
    ],
)
def test_what_would_be_a_guess_is_refused_at_its_line(refused_line, line):
    assert refused_line(f"Tom owes Sue 5\n\n{line}") == 3


def test_a_colon_or_capitals_show_where_a_name_ends(ledger):
    text = "mary jane: +5; Per Arne -3; Bo (dad) -1; P2 -1; Per Arne paid mary jane 3"
    assert nets(ledger(text)) == [("mary jane", 2), ("Per Arne", 0), ("Bo (dad)", -1), ("P2", -1)]


ROUNDS = "Round 1\nAnna +5\nBen -5\n\nRound 2\nAnna -2\nBen +2\n\n"


@pytest.mark.parametrize(
    "text",
    [
        ROUNDS + "Total\nAnna +3\nBen -3",
        ROUNDS + "Totals:\n\nAnna: 3\n\nBen: -3",
        ROUNDS + "Sum: Anna +3, Ben -3",
        ROUNDS + "Total 0",
        "Total\nAnna +3\nBen -3\n\n" + ROUNDS,
        "Anna +5; Ben -5; Total so far; Anna +5; Ben -5; Round 2: Anna -2, Ben +2",
        "Anna +5 -2 = 3; Ben -5 +2 total -3",
        "Saturday totals\nAnna +3\nBen -3",
    ],
)
def test_a_total_is_checked_and_never_added(ledger, text):
    assert nets(ledger(text)) == [("Anna", 3), ("Ben", -3)]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (ROUNDS + "Total\nAnna +4\nBen -4", 10),
        (ROUNDS + "Total\nBen owes Anna 3", 9),
        (ROUNDS + "Final scores\nAnna +3\nBen -3", 9),
        ("Anna +5 -2 = 4\nBen -5 +2 = -4", 1),
        ("Fri Sat Total\nAnna Berg +5 -2 +3\nBen Berg -5 +2 -3", 2),
        ("Bank Anna: 20\nBen: 19, stake 3\n\nTotal\nAnna +3\nBen -3", 5),
    ],
)
def test_a_total_that_is_wrong_or_cannot_be_checked_is_refused(refused_line, text, line):
    assert refused_line(text) == line


def sitting(name, **figures):
    return {"name": name, **figures}


@pytest.mark.parametrize(
    "body",
    [
        "Anna in 100 out 190; Bo in 100+50 out 60",
        "Anna bought in 100, cashed out 190. Bo: in 100, rebuy 50, out 60",
        "Anna inn 100; Bo inn 150; Anna ut 190; Bo ut 60",
        "everyone in 100; Bo in 50; Anna out 100; Anna out 90; Bo out 60",
        "alle inn 10; sjetong 10; Anna ut 19; Bo inn 5 ut 6",
        "Everyone started with 50 chips; Anna out 95; Bo out 5 chips; chips are 2 each",
        "Anna +45; Bo -45; 1 chip = 2",
        "Buy-in 100 each; Anna has 190, Bo has 10",
        "Anna 90 i pluss, Bo går 90 i minus",
        "Final scores: Anna up 90, Bo down 90",
        {
            "balances": [
                sitting("Anna", bought_in=100, cashed_out=190),
                sitting("Bo", bought_in=100),
                sitting("bo", bought_in=50, cashed_out=60),
            ]
        },
        {
            "balances": [sitting("Anna", net=9), sitting("Bo", bought_in=9, cashed_out=0)],
            "chip_value": 10,
        },
    ],
)
def test_buy_ins_and_chips(ledger, body):
    assert dict(nets(ledger(body))) == {"Anna": 90, "Bo": -90}


def test_a_chips_value_is_for_the_tally_alone(ledger):
    evening = ledger("everyone in 50; chip 10p; Ann out 72; Bob out 28; Bob paid Ann 20p")
    assert (payments(evening), evening["currency"]) == ([("Bob", "Ann", 2)], "GBP")


@pytest.mark.parametrize(
    ("entry", "error"),
    [
        (sitting("Anna"), "missing_field /balances/0/net"),
        (sitting("Anna", bought_in=0), "missing_field /balances/0/cashed_out"),
        (sitting("Anna", net=0, cashed_out=0), "invalid_value /balances/0"),
        (sitting("Anna", bought_in=-5, cashed_out=0), "invalid_amount /balances/0/bought_in"),
        (sitting("Anna", bought_in=5, cashed_out=6), "unbalanced /balances"),
    ],
)
def test_a_balance_is_a_net_or_a_whole_sitting(errors, entry, error):
    assert errors("/ledger", {"balances": [entry]}) == [tuple(error.split())]


def test_everyone_may_settle_through_one_person(answer, ledger):
    text = "Anna +40; Bo -30; Kari 0; Cy -15; Di +5; pay through kari"
    plan = [("Bo", "Kari", 30), ("Cy", "Kari", 15), ("Kari", "Anna", 40), ("Kari", "Di", 5)]
    assert (payments(ledger(text)), ledger(text)["fewest"]) == (plan, False)
    assert payments(ledger(f"{text}; Kari paid Anna 40")) == [*plan[:2], plan[3]]
    assert "fewer" not in answer("/ledger", text)
    assert ledger("Anna +5; Bo -5; betal via Bo")["fewest"]


def test_with_ids_the_holder_of_the_cash_is_an_id(ledger, errors):
    balances = [sitting("Anna", id=each, net=net) for each, net in (("a", 5), ("b", -5), ("c", 0))]
    paid = ledger({"balances": balances, "through": "c"})["payments"]
    assert [(each["payer_id"], each["payee_id"]) for each in paid] == [("b", "c"), ("c", "a")]
    by_name = {"balances": balances, "through": "Anna"}
    assert errors("/ledger", by_name) == [("invalid_value", "/through")]
