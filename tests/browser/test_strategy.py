"""The chart on the page says what the API's printed card says."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import agree, go, tap

ROWS = """(rows) => rows.map((row) =>
  [...row.cells].map((cell) => cell.textContent || ".").join(" "))"""

TABLES = [
    ("en", {"preset": "home"}),
    ("nb", {"preset": "home", "burn": "hard_14"}),
    ("en", {"preset": "blackjack", "surrender": True}),
    ("nb", {"preset": "blackjack", "five_card_trick": True}),
    ("en", {"preset": "vingt_un"}),
]


@pytest.mark.parametrize(("language", "rules"), TABLES, ids=str)
def test_the_grid_its_key_and_the_stakes_are_those_of_the_card(new_phone, client, language, rules):
    card = client.post(f"/strategy?format=text&lang={language}", json={"rules": rules}).text
    lines = [" ".join(line.split()) for line in card.splitlines()]
    page = new_phone(locale=language)
    agree(page, **rules)
    go(page, "rules")
    tap(page, "#to-strategy")
    expect(page.locator("#strategy-key")).to_be_visible()
    grid = [line for line in lines if re.match(r"(hard|soft|myk|pair|par) [\dA]", line)]
    assert page.locator(".strategy tbody tr").evaluate_all(ROWS) == grid
    key = [line.replace(" ", "", 1) for line in lines if re.match(r"[A-Z]\+? [A-Z]", line)]
    expect(page.locator("#strategy-key li")).to_have_text(key)
    assert page.inner_text("#strategy-stakes") in " ".join(lines)


def test_it_prints_alone_and_dark_on_white_from_the_dark_theme(new_phone):
    page = new_phone("/#strategy", color_scheme="dark")
    page.evaluate("window.print = () => (window.printed = true), null")
    tap(page, "#print")
    assert page.evaluate("window.printed")
    page.emulate_media(media="print")
    expect(page.locator("header:visible, nav:visible, button:visible")).to_have_count(0)
    expect(page.locator(".strategy th").first).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
