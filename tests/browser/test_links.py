import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    add_deal,
    balances,
    go,
    link,
    payments,
    person,
    seats,
    shared,
    simple_deal,
    tap,
    tap_in,
    three_at_the_table,
    type_in,
)

# Åse pays Bo 9, as a Pontoon pays three times here.
LINK = {
    "version": 2,
    "table": {
        "id": "first",
        "banker": {"name": "Åse", "told": {"total": 18}},
        "players": [
            {"name": "bo", "stake": "3", "hands": [{"told": {"kind": "pontoon"}, "buys": []}]}
        ],
    },
    "rules": {"preset": "home", "pontoon_pays": 3},
}


def test_a_link_says_its_rules_and_leaves_my_table_and_rules_alone(page):
    type_in(page, "#banker-name", "Mine")
    page.goto(link(LINK))
    expect(payments(page)).to_have_text(["Åse pays bo9"])
    expect(page.locator("#verdict")).to_contain_text("Rules: Home, with one change")
    type_in(page, "#stake-0", "4")
    page.reload()
    expect(payments(page)).to_have_text(["Åse pays bo12"])
    page.get_by_text("Back to my own table").press("Enter")
    expect(page.locator("#banker-name")).to_have_value("Mine")
    expect(page.locator("#rules-in-use")).to_have_text("Rules: Home")


@pytest.mark.parametrize(
    "address",
    [
        link(LINK)[:-9],
        link(LINK | {"version": 99}),
        link(LINK | {"table": {"banker": {"name": "x", "told": {"cards": ["Z"]}}, "players": []}}),
    ],
    ids=["cut short", "later", "damaged"],
)
def test_a_link_that_cannot_be_read_says_so(new_phone, address):
    expect(new_phone(address).locator(".notice")).to_contain_text("This link is incomplete")


def test_a_shared_deal_counts_once_and_keeps_its_rules_to_itself(page):
    simple_deal(page)
    page.goto(link(LINK))
    tap(page, "#add-to-evening")
    expect(page.locator("#done p")).to_have_text("Added as deal 1. This is your own table.")
    page.goto(link(LINK))
    expect(page.locator("#action-bar .notice")).to_have_text(
        "This is already deal 1 of the evening, and counts once."
    )
    tap(page, "#go-on")
    expect(page.locator("#title")).to_have_text("Settle a deal")
    assert seats(page) == ["Kari", "Bo"]
    add_deal(page, 18, "A K")
    page.reload()
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bo+29", "Åse-9", "Kari-20"])


def test_a_phone_with_no_table_of_its_own_takes_the_seats_of_the_link(new_phone):
    page = new_phone(link(LINK))
    tap(page, "#add-to-evening")
    expect(page.locator("#title")).to_have_text("Settle a deal")
    assert seats(page) == ["bo", "Åse"]


@pytest.mark.parametrize(("choice", "won"), [("#replace-deal", 12), ("#add-as-new", 21)])
def test_another_telling_of_a_deal_replaces_it_or_is_added_once(new_phone, choice, won):
    page = new_phone(link(LINK))
    tap(page, "#add-to-evening")
    expect(page.locator("#title")).to_have_text("Settle a deal")
    page.goto(link(LINK))
    expect(page.locator("#verdict h2")).to_be_focused()
    type_in(page, "#stake-0", "4")
    expect(payments(page)).to_have_text(["Åse pays bo12"])
    changed = page.evaluate("location.href")
    tap(page, choice)
    expect(page.locator("#title")).to_have_text("Settle a deal")
    page.goto(changed)
    tap(page, "#go-on")
    go(page, "evening")
    expect(balances(page)).to_have_text([f"bo+{won}", f"Åse-{won}"])


def test_my_own_link_and_my_table_are_one_deal(page):
    simple_deal(page)
    page.goto(shared(page))
    expect(page.locator("#title")).to_have_text("A shared deal")
    tap(page, "#add-to-evening")
    expect(page.locator("#title")).to_have_text("Settle a deal")
    tap(page, "#go-on")
    tap_in(page, "#banker-hand", 20)
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bo+10", "Kari-10"])


def test_a_shared_correction_of_who_held_what_finds_the_same_people(page, new_phone):
    three_at_the_table(page)
    go(page, "evening")
    tap(page, "#open-deal-0")
    other = new_phone(shared(page))
    tap(other, "#add-to-evening")
    person(other, "Bo")
    type_in(other, "#new-name", "Bosse")
    tap(other, "#rename")

    page.select_option("#name-0", label="Cy")
    expect(payments(page)).to_have_text(["Kari pays Cy10", "Bo pays Kari5"])
    other.goto(shared(page))
    tap(other, "#replace-deal")
    go(other, "evening")
    expect(balances(other)).to_have_text(["Cy+10", "Kari-5", "Bosse-5"])


def renamed_link(name):
    (player,) = LINK["table"]["players"]
    return link(
        LINK | {"table": LINK["table"] | {"players": [player | {"name": name, "stake": "4"}]}}
    )


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("#same-person", ["Bob+21", "Åse-21"]), ("#other-person", ["Bob+12", "bo+9", "Åse-21"])],
)
def test_a_new_name_in_a_deal_that_is_replaced_is_asked_about(new_phone, answer, expected):
    page = new_phone()
    for deal in ("first", "second"):
        page.goto(link(LINK | {"table": LINK["table"] | {"id": deal}}))
        tap(page, "#add-to-evening")
        expect(page.locator("#title")).to_have_text("Settle a deal")
    page.goto(renamed_link("Bob"))
    expect(page.locator("#renamed")).to_contain_text("has bo, where this one has Bob")
    expect(page.locator("#replace-deal, #add-as-new")).to_have_count(0)
    tap(page, answer, "#replace-deal")
    go(page, "evening")
    expect(balances(page)).to_have_text(expected)


def test_a_link_says_whom_it_would_bring_into_the_evening(page):
    three_at_the_table(page)
    page.goto(link(LINK))
    expect(page.locator("#newcomers")).to_have_text("New to the evening: Åse.")
