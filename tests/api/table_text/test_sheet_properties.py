"""Sheets that are made from a known evening are paid as that evening, or refused."""

from itertools import accumulate
from random import Random

import pytest

from tests.support.answers import nets
from tests.support.sheets import a_column_a_person, a_row_a_person, nets_of, random_evening, saved

LAYOUTS = [a_column_a_person, a_row_a_person]
UNKNOWN = [
    "Average",
    "Snitt",
    "Jan 2025",
    "2025",
    "Last time",
    "Xmas",
    "Deal 1-3",
    "Euros x 2",
    "?",
]
RUNNING = ["Running total", "CUMULATIVE", "Scores so far", "Stilling", "Løpende sum", "Saldo"]
OWED = ["To pay", "Who owes what", "Debts", "Skylder", "Å betale", "Plus means a loss", "Losses"]


@pytest.fixture(params=[20, pytest.param(150, marks=pytest.mark.slow)])
def rounds(request):
    return request.param


@pytest.fixture
def paid(ask):
    def paid(sheet, words=""):
        response = ask(f"/ledger?format=json&{words}", sheet)
        assert response.status_code == 200, (sheet, response.json["detail"])
        return dict(nets(response.json))

    return paid


@pytest.fixture
def offered(ask, paid):
    """The words that a refusal offers, and what each then pays."""

    def offered(sheet, naming):
        response = ask("/ledger?format=json", sheet)
        assert response.status_code == 422, sheet
        (error,) = response.json["errors"]
        assert (error["code"], error["facts"].get("given")) == ("second_reading", naming), sheet
        outcomes = {words: paid(sheet, words) for words in error["facts"]["readings"]}
        shown = {
            each["words"]: {it["name"]: it["net"] for it in each["nets"]}
            for each in error["facts"]["outcomes"]
        }
        assert shown == outcomes
        assert all(words in error["detail"] for words in outcomes)
        return outcomes

    return offered


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_ordinary_sheet_is_paid(rounds, paid, layout):
    rng = Random(1)
    for _ in range(rounds):
        people, deals = random_evening(rng)
        rows = layout(rng, people, deals)
        rows.insert(rng.randint(0, len(rows)), [""] * len(rows[0]))
        title = rng.choice([[], [["Pontoon at Gran's"]], [["Hyttetur", "2026"], []]])
        title = title if len(rows[0]) > 2 else []
        assert paid(saved(rng, [*title, *rows])) == nets_of(people, deals)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_further_figures_under_an_unknown_label_are_refused_and_can_be_left_out(
    rounds, offered, layout
):
    rng = Random(2)
    for _ in range(rounds):
        people, deals = random_evening(rng, least=2)
        rows, label = layout(rng, people, deals), rng.choice(UNKNOWN)
        further = [label, *rng.choice([*deals, [*nets_of(people, deals).values()]])]
        if "februar" in str(rows) and label == "Jan 2025":
            continue  # it is one more month
        if layout is a_column_a_person:
            rows.append(further)
        else:
            rows = [[*row, cell] for row, cell in zip(rows, further, strict=True)]
        outcomes = offered(saved(rng, rows), naming=label)
        words, outcome = next(iter(outcomes.items()))
        assert (words.partition("=")[0], outcome) == ("ignore", nets_of(people, deals))


def running(deals):
    return [*zip(*(accumulate(each) for each in zip(*deals, strict=True)), strict=True)]


def turned(deals):
    return [[-net for net in deal] for deal in deals]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("figures", "kept_as", "headings"), [("running", running, RUNNING), ("owed", turned, OWED)]
)
def test_a_sheet_that_says_it_is_no_results_is_not_paid_as_results(
    rounds, offered, layout, figures, kept_as, headings
):
    rng = Random(3)
    for _ in range(rounds // 2):
        people, deals = random_evening(rng, least=2)
        rows, heading = layout(rng, people, kept_as(deals)), rng.choice(headings)
        if rng.random() < 0.5:
            rows[0][0] = heading
        else:
            rows.insert(rng.choice([0, len(rows)]), [heading])
        first = next(iter(offered(saved(rng, rows), naming=heading).items()))
        assert first == (f"figures={figures}", nets_of(people, deals))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_counts_are_paid_from_their_start_and_refused_without_one(rounds, ask, paid, layout):
    rng = Random(4)
    for _ in range(rounds // 2):
        people, deals = random_evening(rng)
        start = rng.choice([0, 1000])
        counts = [[start + net for net in deal] for deal in running(deals)]
        rows = layout(rng, people, counts)
        assert paid(saved(rng, [[f"everyone in {start}"], *rows])) == nets_of(people, deals)
        if start:
            assert ask("/ledger", saved(rng, rows)).status_code == 422


def test_the_banker_takes_what_the_others_leave(rounds, paid):
    rng = Random(5)
    for _ in range(rounds):
        people, deals = random_evening(rng)
        header, *rows = a_column_a_person(rng, people, deals)
        has_own_column = rng.random() < 0.5
        for row in rows:
            seat = rng.randrange(len(people))
            own, row[seat + 1] = (
                row[seat + 1],
                "" if has_own_column else rng.choice(["", "bank", "-"]),
            )
            row += [rng.choice([str, str.upper])(people[seat]), *[own] * has_own_column]
        header += [rng.choice(["Banker", "dealer", "Giver"]), *["Bank"] * has_own_column]
        assert paid(saved(rng, [header, *rows])) == nets_of(people, deals)


def test_no_row_is_lost_whatever_quotes_the_cells_hold(rounds, paid):
    rng = Random(6)
    remarks = ['"', '"', '""', '"""', '"lucky', 'lucky"', '"lucky"', 'a "b" c', "”", "", "bust"]
    for _ in range(rounds):
        people, deals = random_evening(rng, least=2)
        header, *rows = a_column_a_person(rng, people, deals)
        at, delimiter = rng.randint(1, len(header)), rng.choice(",;\t")
        lines = [[*header[:at], "Notes", *header[at:]]]
        lines += [[*row[:at], rng.choice(remarks), *row[at:]] for row in rows]
        sheet = "\n".join(delimiter.join(map(str, line)) for line in lines)
        assert paid(sheet) == nets_of(people, deals), sheet
