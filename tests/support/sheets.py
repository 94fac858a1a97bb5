"""Score sheets: an evening whose results are known, and the ways in which a sheet is saved."""

import csv
import io
from datetime import date, timedelta

NAMES = ["Anna", "Bo", "Kari", "Åse", "Per", "Jan", "Tor", "Mary Jane", "D'Arcy", "Dag", "Even"]
MONTHS = ["januar", "februar", "mars", "april", "mai", "juni", "juli", "august", "september"]


def _dated(pattern):
    return lambda n: (date(2025, 11, 20) + timedelta(weeks=n)).strftime(pattern)


# The corner of a sheet, and the label of its deal number n.
LABELS = [
    *((corner, str) for corner in ("Deal", "RUNDE", "#", "", "No.")),
    *(
        (corner, f"{word}{{}}".format)
        for corner, word in (("", "Deal "), ("Hand", "R"), ("Uke", "uke "))
    ),
    *(("Date", _dated(it)) for it in ("%Y-%m-%d", "%d/%m/%Y", "%d.%m.%y", "%a %d %b", "%d-%b-%y")),
    ("Dato", lambda n: f"{n}. mars"),
    ("Day", lambda n: ["Mon", "Tuesday", "wed", "THU", "Fri", "Sat", "Sun"][n - 1]),
    ("Måned", lambda n: MONTHS[n]),
]


def random_evening(rng, least=1):
    """The people, and for each deal what each won. No deal or person comes to nothing."""
    while True:
        people = rng.sample(NAMES, rng.randint(2, 5))
        deals = [[rng.randint(-40, 40) for _ in people[1:]] for _ in range(rng.randint(least, 6))]
        deals = [[-sum(deal), *deal] for deal in deals]
        if all(map(any, deals)) and all(map(sum, zip(*deals, strict=True))):
            return people, deals


def nets_of(people, deals):
    return dict(zip(people, map(sum, zip(*deals, strict=True)), strict=True))


def a_column_a_person(rng, people, deals):
    corner, label = rng.choice(LABELS)
    rows = [[label(number), *deal] for number, deal in enumerate(deals, start=1)]
    return [[corner, *people], *rows]


def a_row_a_person(rng, people, deals):
    rows = [list(row) for row in zip(*a_column_a_person(rng, people, deals), strict=True)]
    rows[0][0] = rng.choice(["Name", "PLAYER", "navn"])
    return rows


def written(rows, delimiter=",", figure=str, **options):
    def cell(text):
        return figure(text) if str(text).endswith(".5") else text

    sheet = io.StringIO()
    csv.writer(sheet, delimiter=delimiter, **options).writerows([*map(cell, row)] for row in rows)
    return sheet.getvalue()


def saved(rng, rows):
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    text = written(rows, rng.choice(",;\t|"), quoting=quoting)
    return text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
