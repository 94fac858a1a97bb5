"""A deal that was paid keeps its money, whatever a later release doubts."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    add_deal,
    add_to,
    agree,
    balances,
    downloaded,
    expect_the_sums,
    go,
    keep_for_later,
    let_stand,
    payments,
    shared,
    simple_deal,
    store,
    tally,
    tap,
    tap_in,
    type_in,
)
from tests.support import ROOT

# Made by tapping through the page of release 2.0.0, with what that page then showed. The link, the
# earlier evening and deals 2 and 4 have aces that were split again. Deal 3 was let stand. In
# `held_up`, deal 2 was kept offline and then refused.
RELEASED = json.loads((ROOT / "tests/released/page-2.0.0.json").read_text(encoding="utf-8"))
# Its balances of £55 were what was left to pay, after a repayment of £15.
WON = {"balances": ["Kari-£70", "Bo+£70"]}
EVENING = RELEASED["evening"] | WON
DOUBT = "Bo cannot have split aces again"


def test_what_release_2_stored_opens_with_its_totals(page):
    store(page, EVENING["storage"])
    go(page, "play")
    expect(tally(page)).to_have_text(EVENING["tally"])
    go(page, "evening")
    expect(let_stand(page, "#deals")).to_contain_text([DOUBT, "Kari had to stand", DOUBT])
    expect_the_sums(page, EVENING)
    tap(page, "#open-earlier-0")
    expect_the_sums(page, EVENING["previous"])


def test_its_totals_are_there_if_the_new_page_is_first_opened_offline(page):
    page.route("**/ledger?*", lambda route: route.abort())
    store(page, EVENING["storage"])
    go(page, "evening")
    expect_the_sums(page, EVENING)


def test_its_export_and_its_link_pay_what_they_paid(page, new_phone, tmp_path):
    (tmp_path / "old.json").write_text(RELEASED["export"]["file"], encoding="utf-8")
    go(page, "evening")
    page.set_input_files("#file", tmp_path / "old.json")
    expect_the_sums(page, RELEASED["export"] | WON)

    linked = new_phone("/" + RELEASED["link"]["fragment"])
    expect(payments(linked)).to_have_text(RELEASED["link"]["payments"])
    tap(linked, "#add-to-evening")
    go(linked, "evening")
    expect(balances(linked)).to_have_text(["Bo+£20", "Kari-£20"])


@pytest.mark.parametrize("where", ["link", "correction"])
def test_a_paid_deal_outlasts_a_new_stake_but_not_a_new_hand(page, where):
    store(page, EVENING["storage"])
    if where == "correction":
        tap(page, "#to-evening", "#open-deal-1")
    else:
        page.goto("/" + RELEASED["link"]["fragment"])
    expect(let_stand(page)).to_contain_text(DOUBT)
    type_in(page, "#stake-0", "7")
    expect(payments(page)).to_have_text(["Kari pays Bo£14"])
    tap_in(page, "#banker-hand", 17)
    page.reload()
    expect(page.locator("#let-stand")).to_be_visible()
    expect(payments(page)).to_have_count(0)


def test_a_misdeal_that_release_2_held_up_is_not_paid_unasked(page):
    store(page, RELEASED["held_up"]["storage"])
    page.reload()
    go(page, "evening")
    expect(page.locator("#let-stand-1")).to_be_visible()
    expect(page.locator("#balances .error")).to_have_text("One deal is not counted yet.")
    expect(payments(page)).to_have_count(0)


def test_nor_is_a_correction_that_release_2_had_not_counted(page):
    storage = dict(EVENING["storage"])
    stored = json.loads(storage["pontoon.evening.2"])
    stored["value"]["deals"][0]["table"]["players"][0]["hands"][0]["told"]["cards"] = [*"KQJK"]
    store(page, storage | {"pontoon.evening.2": json.dumps(stored)})
    go(page, "evening")
    expect(page.locator("#deals .offer button")).to_have_id("let-stand-0")


def doubting_every_19(page):
    """From here on the referee is a later one, with a doubt that this release lacks."""

    def stricter(route):
        request = route.request.post_data_json
        for deal in request.get("deals", [request]):
            deal["rules"]["stick_minimum"] = 20
        route.fallback(post_data=json.dumps(request))

    for path in ("settle", "ledger"):
        page.context.route(f"**/{path}?*", stricter)


def test_what_this_release_paid_outlasts_a_later_doubt(page, new_phone):
    simple_deal(page)
    address = shared(page)
    add_deal(page)
    page.context.set_offline(True)
    keep_for_later(page, 18, 19)
    page.context.set_offline(False)
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bo+20", "Kari-20"])
    exported = downloaded(page, "#export")

    doubting_every_19(page)
    page.reload()
    expect(let_stand(page, "#deals")).to_have_count(2)
    expect(balances(page)).to_have_text(["Bo+20", "Kari-20"])

    other = new_phone("/#evening")
    doubting_every_19(other)
    other.set_input_files("#file", exported)
    expect(let_stand(other, "#deals")).to_have_count(2)
    other.goto(address)
    expect(let_stand(other)).to_be_visible()
    expect(payments(other)).to_have_text(["Kari pays Bo10"])


def test_a_side_bet_that_is_added_to_a_paid_deal_is_checked(page):
    agree(page, preset="blackjack")
    type_in(page, "#stake-0", "10")
    add_deal(page, "8 8 A", "10 9")
    tap(page, "#to-evening", "#open-deal-0")
    add_to(page, "#hand-0-0", insurance="5")
    expect(page.locator("#let-stand")).to_be_visible()
    expect(payments(page)).to_have_count(0)
