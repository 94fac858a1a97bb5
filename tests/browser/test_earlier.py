"""No evening, and nothing typed, goes unless someone deletes it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    add_deal,
    balances,
    downloaded,
    fill_the_storage,
    go,
    link,
    open_evening,
    payments,
    play_alone,
    saved_deal,
    seats,
    second_tab,
    shared,
    simple_deal,
    tally,
    tap,
    tap_in,
    type_in,
)

WHAT_IS_KEPT = """["evening.2", "earlier", "game.2"].map((key) => localStorage[`pontoon.${key}`])"""


def listed(page):
    return page.locator("#earlier .line > b")


def test_every_evening_is_kept_and_can_be_opened_exported_or_deleted(page):
    page.clock.set_fixed_time("2026-03-14T20:00")
    simple_deal(page)
    for deals in (1, 2, 3):
        go(page, "settle")
        for _ in range(deals):
            add_deal(page, 18, 19)
        go(page, "evening")
        tap(page, "#new-evening")
    page.reload()
    titles = [f"Mar 14, 2026: {deals}" for deals in ("3 deals", "2 deals", "One deal")]
    expect(listed(page)).to_have_text(titles)
    assert len(json.loads(downloaded(page, "#export-earlier-1").read_text())["value"]["deals"]) == 2
    tap(page, "#delete-earlier-0", "#confirm")
    expect(listed(page)).to_have_text(titles[1:])
    tap(page, "#undo", "#open-earlier-2")
    expect(balances(page)).to_have_text(["Bo+10", "Kari-10"])
    expect(listed(page)).to_have_text(["No deals", *titles[:2]])


def test_names_and_cards_that_were_typed_outlast_opening_another_evening(page):
    open_evening(page, [saved_deal(1)])
    tap(page, "#new-evening")
    go(page, "settle")
    assert seats(page) == ["Kari", "Bo"]
    type_in(page, "#name-0", "Di")
    tap_in(page, "#hand-0-0", 20)
    go(page, "evening")
    tap(page, "#open-earlier-0")
    expect(balances(page)).to_have_text(["Bo+10", "Kari-10"])
    page.reload()
    tap(page, "#open-earlier-0")
    go(page, "settle")
    expect(page.locator("#hand-0-0")).to_have_text("Di's hand: 20")


def test_an_import_puts_the_evening_by_once_and_can_be_undone(page, new_phone):
    other = new_phone()
    open_evening(other, [saved_deal(1), saved_deal(2)])
    file = downloaded(other, "#export")
    open_evening(page, [saved_deal(1, stake="3")])
    for _ in range(2):
        page.set_input_files("#file", file)
        expect(page.locator("#done p")).to_contain_text("2 deals is imported")
        expect(balances(page)).to_have_text(["Bo+20", "Kari-20"])
        expect(listed(page)).to_have_text(["One deal"])
        tap(page, "#undo")
        expect(balances(page)).to_have_text(["Bo+3", "Kari-3"])
        expect(listed(page)).to_have_count(0)


def test_a_full_phone_ends_no_evening_unasked(page):
    open_evening(page, [saved_deal(1)])
    expect(balances(page)).to_have_count(2)
    fill_the_storage(page)
    tap(page, "#new-evening")
    expect(page.locator("dialog .error")).to_contain_text("no room to keep the evening")
    page.reload()
    expect(balances(page)).to_have_text(["Bo+10", "Kari-10"])


def test_a_full_phone_keeps_what_it_cannot_read_until_that_is_deleted(page):
    page.goto("/health")
    page.evaluate("localStorage.clear(); localStorage['pontoon.evening.2'] = 'x'.repeat(5000)")
    fill_the_storage(page)
    page.goto("/")
    type_in(page, "#name-0", "Di")
    expect(page.locator("#notSaved")).to_be_visible()
    go(page, "evening")
    assert downloaded(page, "#export-unread-0").read_text() == "x" * 5000
    assert page.evaluate("localStorage['pontoon.evening.2']") == "x" * 5000
    tap(page, "#delete-unread-0", "#confirm")
    expect(page.locator("#notSaved")).to_have_count(0)
    page.goto("/?again")
    expect(page.locator("#name-0")).to_have_value("Di")


def test_what_had_no_room_is_saved_once_an_evening_is_deleted(page):
    open_evening(page, [saved_deal(number) for number in range(9)])
    tap(page, "#new-evening")
    go(page, "settle")
    fill_the_storage(page)
    type_in(page, "#name-0", "Bartholomew")
    expect(page.locator("#notSaved")).to_be_visible()
    go(page, "evening")
    tap(page, "#delete-earlier-0", "#confirm")
    page.goto("/?again")
    expect(page.locator("#name-0")).to_have_value("Bartholomew")


def test_an_evening_is_opened_without_room_for_two_copies_of_it(page):
    open_evening(page, [saved_deal(number) for number in range(40)])
    tap(page, "#new-evening")
    page.evaluate("localStorage.room = 'x'.repeat(1000)")
    fill_the_storage(page)
    page.evaluate("delete localStorage.room")
    tap(page, "#open-earlier-0")
    expect(page.locator("#deals > ol > li")).to_have_count(40)
    expect(page.locator("#notSaved")).to_have_count(0)
    expect(listed(page)).to_have_text(["No deals"])


def test_a_repayment_does_not_land_in_an_evening_that_another_tab_began(page):
    open_evening(page, [saved_deal(1)])
    tap(page, "#paid-0")
    expect(page.locator("#record")).to_be_visible()
    tap(second_tab(page, "/#evening"), "#new-evening")
    expect(page.locator("dialog")).to_be_hidden()


def test_a_link_leaves_a_table_with_only_a_stake_alone(page):
    type_in(page, "#stake-0", "7")
    bo = {"name": "Bo", "stake": "3", "hands": [{"told": {"total": 19}, "buys": []}]}
    table = {"banker": {"name": "Kari", "told": {"total": 18}}, "players": [bo]}
    page.goto(link({"version": 2, "table": table, "rules": {"preset": "home"}}))
    tap(page, "#add-to-evening")
    expect(page.locator("#title")).to_have_text("Settle a deal")
    expect(page.locator("#stake-0")).to_have_value("7")


@pytest.mark.parametrize(("hand", "won"), [(20, 30), (19, 20)], ids=["another", "the same"])
def test_two_phones_go_on_from_one_export_and_each_deal_counts_once(page, new_phone, hand, won):
    open_evening(page, [saved_deal(1)], table=saved_deal("live")["table"])
    other = new_phone("/#evening")
    other.set_input_files("#file", downloaded(page, "#export"))
    expect(balances(other)).to_have_count(2)
    go(page, "settle")
    add_deal(page)
    go(other, "settle")
    tap_in(other, "#hand-0-0", hand)
    page.goto(shared(other))
    expect(payments(page)).to_have_text(["Kari pays Bo10"])
    expect(page.locator("#replace-deal")).to_have_count(0)
    expect(page.locator("#action-bar .notice")).to_contain_text("eal 2")
    tap(page, ":is(#add-to-evening, #go-on)")
    go(page, "evening")
    expect(balances(page)).to_have_text([f"Bo+{won}", f"Kari-{won}"])


@pytest.mark.parametrize("granted", [True, False])
def test_lasting_storage_is_asked_for_once_there_is_money(page, granted):
    page.add_init_script(
        f"navigator.storage.persist = async () => (window.asked = true, {json.dumps(granted)})"
    )
    page.reload()
    simple_deal(page)
    assert not page.evaluate("window.asked")
    add_deal(page)
    go(page, "evening")
    assert page.evaluate("window.asked")
    expect(page.locator("#may-be-cleared")).to_have_count(0 if granted else 1)


def test_nothing_with_money_in_it_is_deleted_by_one_tap(page):
    paid = [{"id": "p", "payer": "k", "payee": "b", "amount": "4"}]
    open_evening(page, [saved_deal(1)], paid=paid)

    def declined(*taps):
        before = page.evaluate(WHAT_IS_KEPT)
        tap(page, *taps, "#keep")
        expect(page.locator("dialog")).to_be_hidden()
        return page.evaluate(WHAT_IS_KEPT) == before

    assert declined("#remove-deal-0")
    assert declined("#remove-paid-0")
    tap(page, "#new-evening")
    assert declined("#delete-earlier-0")
    play_alone(page, "KH KS QD 9C")
    tap(page, "#stick")
    expect(tally(page)).to_have_text("So far +10")
    assert declined("#standing", "#new-game")
