"""A new deal that is refused by doubts alone, and the choice to let it stand."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    add_deal,
    agree,
    balances,
    go,
    keep_for_later,
    let_stand,
    link,
    payments,
    person,
    shared,
    tap,
    tap_in,
    type_in,
)

OVERDRAWN = "K Q J 10"
DOUBT = "Kari cannot have drawn"


def deal(page, banker=OVERDRAWN, player=19):
    """Bo stakes 10 against Kari."""
    for field, text in [("#banker-name", "Kari"), ("#name-0", "Bo"), ("#stake-0", "10")]:
        type_in(page, field, text)
    tap_in(page, "#banker-hand", banker)
    tap_in(page, "#hand-0-0", player)


def standing_misdeal(page):
    deal(page)
    tap(page, "#let-stand")
    expect_it_to_stand(page)


def expect_it_to_stand(page, paid="Kari pays Bo10"):
    expect(payments(page)).to_have_text([paid])
    expect(let_stand(page)).to_contain_text(DOUBT)
    expect(page.locator("#let-stand, [aria-invalid]")).to_have_count(0)


def expect_the_offer(page, hand="#banker-hand", doubt=DOUBT):
    expect(page.locator(f"{hand}-error")).to_contain_text(doubt)
    expect(page.locator("#let-stand")).to_be_visible()
    expect(payments(page)).to_have_count(0)


def test_a_misdeal_is_paid_only_once_it_is_let_stand_and_that_can_be_undone(page):
    deal(page)
    expect_the_offer(page)
    assert "strict" not in page.inner_text("main")
    tap(page, "#let-stand")
    expect_it_to_stand(page)
    expect(page.locator("#verdict h2")).to_be_focused()
    expect(page.locator("#verdict")).to_contain_text("Only a total is given for Bo.")
    expect(let_stand(page)).not_to_contain_text("Only a total")
    tap(page, "#undo")
    expect_the_offer(page)


def test_nothing_is_offered_while_more_than_a_doubt_is_wrong(page):
    agree(page, max_stake="5")
    deal(page)
    expect(page.locator("#stake-0-error")).to_be_visible()
    expect(page.locator("#let-stand")).to_have_count(0)
    type_in(page, "#stake-0", "5")
    expect_the_offer(page)


def test_the_choice_goes_with_the_deal_and_is_shown_wherever_it_goes(page, new_phone):
    deal(page, 18)
    add_deal(page)
    tap_in(page, "#banker-hand", OVERDRAWN)
    tap_in(page, "#hand-0-0", 19)
    tap(page, "#let-stand")
    expect_it_to_stand(page)
    page.reload()
    expect_it_to_stand(page)
    linked = new_phone(shared(page))
    expect_it_to_stand(linked)
    for phone in (page, linked):
        tap(phone, "#add-to-evening")
        expect(phone.locator("#verdict")).to_have_count(0)
        go(phone, "evening")
    expect(balances(linked)).to_have_text(["Bo+10", "Kari-10"])

    with page.expect_download() as download:
        tap(page, "#export")
    other = new_phone("/#evening")
    other.set_input_files("#file", download.value.path())
    for phone in (page, other):
        expect(balances(phone)).to_have_text(["Bo+20", "Kari-20"])
        expect(let_stand(phone, "#square-up")).to_contain_text(DOUBT)
        expect(let_stand(phone, "#deals")).to_have_count(1)
        expect(let_stand(phone, "#deals li:has(#open-deal-1)")).to_contain_text(DOUBT)
        message = shared(phone, "#share-sums")
        assert "let stand" in message
        assert f"Deal 2: {DOUBT}" in message


@pytest.mark.parametrize("onward", ["#add-to-evening", "#clear"])
def test_the_choice_does_not_reach_the_next_deal_even_with_the_same_cards(page, onward):
    standing_misdeal(page)
    tap(page, onward)
    tap_in(page, "#banker-hand", OVERDRAWN)
    tap_in(page, "#hand-0-0", 19)
    expect_the_offer(page)


def test_the_choice_outlasts_a_new_name_or_stake_but_covers_no_new_doubt(page):
    standing_misdeal(page)
    type_in(page, "#stake-0", "25")
    type_in(page, "#name-0", "Bosse")
    expect_it_to_stand(page, "Kari pays Bosse25")
    tap_in(page, "#hand-0-0", 12)
    expect_the_offer(page, "#hand-0-0", "12")
    tap(page, "#let-stand")
    expect(let_stand(page).locator("p")).to_have_count(2)


def test_the_choice_covers_no_doubt_that_new_rules_bring_in(page):
    deal(page, player=15)
    tap(page, "#let-stand")
    expect_it_to_stand(page)
    go(page, "rules")
    page.select_option("#setting-stick_minimum", "16")
    go(page, "settle")
    expect_the_offer(page, "#hand-0-0", "15")


def test_a_misdeal_that_is_mended_is_no_longer_marked(page):
    standing_misdeal(page)
    tap_in(page, "#banker-hand", 18)
    expect(payments(page)).to_have_text(["Kari pays Bo10"])
    expect(let_stand(page)).to_have_count(0)


def test_a_misdeal_typed_into_a_link_can_be_let_stand_there(page, new_phone):
    deal(page, 18)
    other = new_phone(shared(page))
    expect(other.locator("#verdict h2")).to_be_focused()
    tap_in(other, "#banker-hand", OVERDRAWN)
    expect_the_offer(other)
    tap(other, "#let-stand")
    expect_it_to_stand(other)
    other.reload()
    expect_it_to_stand(other)


def test_a_digest_that_was_once_stored_still_fits(new_phone):
    bo = {"told": {"cards": ["4", "5", "KH"]}, "buys": ["10"]}
    table = {
        "banker": {"name": "Kari", "told": {"cards": OVERDRAWN.split()}},
        "players": [{"name": "Bo", "stake": "10", "hands": [bo]}],
        "stands": "3ulxjh17uq1l1",
    }
    rules = {"preset": "home", "max_stake": "50"}
    page = new_phone(link({"version": 2, "table": table, "rules": rules}))
    expect_it_to_stand(page, "Kari pays Bo20")


def test_a_correction_into_a_misdeal_is_saved_only_once_it_is_let_stand(page):
    deal(page, 20)
    add_deal(page)
    go(page, "evening")
    tap(page, "#open-deal-0")
    tap_in(page, "#banker-hand", OVERDRAWN)
    expect_the_offer(page)
    expect(page.locator("#save-correction")).to_be_disabled()
    tap(page, "#let-stand")
    expect_it_to_stand(page)
    tap(page, "#save-correction")
    expect(balances(page)).to_have_text(["Bo+10", "Kari-10"])
    expect(let_stand(page, "#deals")).to_contain_text(DOUBT)


def test_deals_that_waited_are_let_stand_one_by_one(page):
    agree(page, max_stake="10")
    expect(page.locator("#rules-in-use")).to_be_visible()
    page.context.set_offline(True)
    deal(page, 18)
    tap(page, "#keep-for-later")
    keep_for_later(page, OVERDRAWN, 19)
    keep_for_later(page, 18, 12)
    type_in(page, "#stake-0", "11")
    keep_for_later(page, OVERDRAWN, 19)
    page.context.set_offline(False)
    go(page, "evening")
    expect(page.locator("#deals-1-error")).to_contain_text(DOUBT)
    expect(page.locator("#deals-1-error")).not_to_contain_text("Kari: Kari")
    expect(page.locator("#deals-3-error")).to_contain_text("Bo: The stake 11")
    expect(page.locator("#let-stand-0, #let-stand-3")).to_have_count(0)
    tap(page, "#remove-deal-3", "#confirm", "#let-stand-1")
    expect(page.locator("#deals-2-error")).to_be_visible()
    expect(page.locator("#deals-1-error")).to_have_count(0)
    expect(payments(page)).to_have_count(0)
    tap(page, "#let-stand-2")
    expect(balances(page)).to_have_text(["Bo+10", "Kari-10"])
    expect(let_stand(page, "#deals")).to_have_count(2)


def test_a_misdeal_can_be_let_stand_and_kept_after_the_connection_goes(page):
    deal(page)
    expect_the_offer(page)
    page.context.set_offline(True)
    type_in(page, "#stake-0", "5")
    expect(page.locator("#retry")).to_be_visible()
    tap(page, "#let-stand", "#keep-for-later")
    page.context.set_offline(False)
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bo+5", "Kari-5"])


def test_a_deal_that_was_let_stand_on_another_phone_stands_here_too(page, new_phone):
    deal(page, 18)
    other = new_phone(shared(page))
    expect(other.locator("#verdict h2")).to_be_focused()
    page.context.set_offline(True)
    keep_for_later(page, OVERDRAWN, 19)
    page.context.set_offline(False)
    tap_in(other, "#banker-hand", OVERDRAWN)
    tap(other, "#let-stand")
    page.goto(shared(other))
    tap(page, "#go-on")
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bo+10", "Kari-10"])


def test_names_that_are_alike_are_no_misdeal(page):
    deal(page, 18)
    type_in(page, "#banker-name", "Anna")
    type_in(page, "#name-0", "Anna.")
    add_deal(page)
    person(page, "Anna.")
    type_in(page, "#new-name", "Ana")
    tap(page, "#rename")
    go(page, "evening")
    expect(balances(page)).to_have_text(["Ana+10", "Anna-10"])
    expect(let_stand(page, "main")).to_have_count(0)


def test_it_is_offered_and_told_in_norwegian(new_phone):
    page = new_phone(locale="nb")
    deal(page)
    page.get_by_role("button", name="La given gjelde").press("Enter")
    expect(let_stand(page)).to_contain_text("får gjelde")
    tap(page, "#add-to-evening")
    go(page, "evening")
    assert "får gjelde:\nGiv 1: Kari" in shared(page, "#share-sums")
