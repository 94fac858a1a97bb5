"""Earlier releases paid misdeals unasked, and what they kept must still add up the same."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    balances,
    expect_the_sums,
    go,
    let_stand,
    link,
    payments,
    shared,
    store,
    tap,
    tap_in,
    type_in,
)
from tests.support import ROOT

# Made by tapping through the page of release 1.1.0, with what that page then showed. Each evening
# and the link have a banker's K Q J 10. In the stored evening deal 1 is sound, deal 4 was kept
# offline, and one more misdeal lies settled on the table.
RELEASED = json.loads((ROOT / "tests/released/page-1.1.0.json").read_text(encoding="utf-8"))
EVENING = RELEASED["evening"]
KEY = "pontoon.evening.2"
DOUBT = "Kari cannot have drawn"


def open_the_evening(page):
    """Without the answer that was kept, which would show the old totals whatever was sent."""
    store(page, {KEY: EVENING["storage"][KEY]})
    go(page, "evening")
    expect_the_sums(page, EVENING)


def test_a_stored_evening_and_the_one_before_keep_their_totals(page):
    open_the_evening(page)
    expect(let_stand(page, "#deals")).to_contain_text(["Deal 2", "Deal 3", "Deal 4"])
    expect(let_stand(page, "#deals li:has(#open-deal-0)")).to_have_count(0)
    assert f"Deal 2: {DOUBT}" in shared(page, "#share-sums")
    go(page, "settle")
    expect(payments(page)).to_have_text(EVENING["table"])
    go(page, "evening")
    tap(page, "#open-earlier-0")
    expect_the_sums(page, EVENING["previous"])


def test_the_totals_are_there_if_the_new_page_is_first_opened_offline(page):
    page.route("**/ledger?*", lambda route: route.abort())
    store(page, EVENING["storage"])
    go(page, "evening")
    expect_the_sums(page, EVENING)


def test_an_export_keeps_its_totals_also_when_it_is_exported_again(page, new_phone, tmp_path):
    then = RELEASED["export"]
    (tmp_path / "old.json").write_text(then["file"], encoding="utf-8")
    go(page, "evening")
    page.set_input_files("#file", tmp_path / "old.json")
    expect_the_sums(page, then)
    with page.expect_download() as download:
        tap(page, "#export")
    other = new_phone("/#evening")
    other.set_input_files("#file", download.value.path())
    expect_the_sums(other, then)


def test_a_link_pays_what_it_paid_also_when_it_is_passed_on_and_added(new_phone):
    then = RELEASED["link"]
    page = new_phone("/" + then["fragment"])
    expect(payments(page)).to_have_text(then["payments"])
    expect(let_stand(page)).to_contain_text(DOUBT)
    other = new_phone(shared(page))
    tap(other, "#add-to-evening")
    expect(other.locator("#verdict")).to_have_count(0)
    go(other, "evening")
    expect(balances(other)).to_have_text(["Ana+10", "Anna+2.50", "Kari-12.50"])


def test_a_misdeal_of_version_1_is_paid_from_the_storage_and_from_a_link(page):
    cards = {"cards": ["K", "Q", "J", "10"]}
    bo = {"name": "Bo", "stake": "10"}
    deal = {
        "banker": {"name": "Kari"} | cards,
        "players": [bo | {"hands": [{"total": 19, "buys": []}]}],
    }
    store(page, {"pontoon.evening": json.dumps({"version": 1, "value": {"deals": [deal]}})})
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bo+10", "Kari-10"])
    table = {
        "banker": {"name": "Kari", "told": cards},
        "players": [bo | {"hands": [{"told": {"total": 19}, "buys": []}]}],
    }
    page.goto(link({"version": 1, "table": table, "rules": {"preset": "home"}}))
    expect(payments(page)).to_have_text(["Kari pays Bo10"])


def test_a_sound_old_deal_is_not_marked(page):
    open_the_evening(page)
    tap(page, "#open-deal-0")
    expect(payments(page)).to_have_count(2)
    expect(let_stand(page)).to_have_count(0)


@pytest.mark.parametrize("where", ["table", "link", "correction"])
def test_an_old_misdeal_outlasts_a_new_stake_but_covers_no_new_doubt(page, where):
    open_the_evening(page)
    if where == "correction":
        tap(page, "#open-deal-1")
    else:
        page.goto("/" + (RELEASED["link"]["fragment"] if where == "link" else "#settle"))
    expect(let_stand(page)).to_contain_text(DOUBT)
    type_in(page, "#stake-0", "7")
    expect(payments(page).first).to_have_text("Kari pays Ana7")
    tap_in(page, "#hand-0-0", 12)
    expect(page.locator("#hand-0-0-error")).to_be_visible()
    expect(page.locator("#let-stand")).to_be_visible()
    expect(payments(page)).to_have_count(0)


def test_an_old_table_that_was_never_settled_is_a_new_deal(page):
    stored = json.loads(EVENING["storage"][KEY])
    del stored["value"]["table"]["asked"]
    store(page, {KEY: json.dumps(stored)})
    expect(page.locator("#let-stand")).to_be_visible()
