"""What is kept on the phone: from release 1.0, across tabs, and when the storage fails."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    add_deal,
    balances,
    downloaded,
    fill_the_storage,
    go,
    hold,
    moves,
    payments,
    play_alone,
    seats,
    second_tab,
    simple_deal,
    store,
    tally,
    tap,
    type_in,
    winner_first,
)
from tests.support import ROOT

# Made by tapping through the page of release 1.0.0, with what that page then showed.
RELEASED = json.loads((ROOT / "tests/released/page-1.0.0.json").read_text(encoding="utf-8"))


def stored(page):
    return page.evaluate("({ ...localStorage })")


def test_a_link_of_version_1_pays_what_it_paid_and_counts_once(new_phone):
    address = "/" + RELEASED["link"]["fragment"]
    page = new_phone(address)
    expect(payments(page)).to_have_text(RELEASED["link"]["payments"])
    tap(page, "#add-to-evening")
    page.goto(address)
    expect(page.locator("#action-bar .notice")).to_contain_text("already deal 1")


@pytest.mark.parametrize("name", ["evening", "unnamed"])
def test_an_evening_of_version_1_pays_what_it_paid(page, name):
    then = RELEASED[name]
    store(page, then["storage"])
    page.goto("/?again#evening")

    # An unnamed banker who has since been a player is no longer called just that.
    def renamed(lines):
        return [line.replace("Banker", "First banker") for line in lines]

    expect(balances(page)).to_have_text(winner_first(renamed(then["balances"])))
    paid = sorted(payments(page).all_text_contents())
    assert paid == sorted(f"{each}Paid" for each in renamed(then["payments"]))
    assert not {"pontoon.evening", "pontoon.table", "pontoon.game"} & set(stored(page))


def test_the_table_rules_and_game_of_version_1_go_on(page):
    then = RELEASED["evening"]
    store(page, then["storage"])
    assert seats(page) == then["seats"]
    expect(page.locator("#hand-0-0")).to_contain_text("hand: 20")
    expect(page.locator("#rules-in-use")).to_have_text("Rules: Home, with 3 changes")
    go(page, "play")
    expect(tally(page)).to_have_text(then["tally"])
    tap(page, "#stick")
    expect(page.locator("#next h2")).to_have_text("You win 25")
    expect(tally(page)).to_have_text("So far +45")


def test_a_finished_game_of_version_1_is_not_counted_again(page):
    then = RELEASED["finished_game"]
    store(page, then["storage"])
    go(page, "play")
    expect(page.locator("#next h2")).to_have_text("You win 20")
    tap(page, "#deal")
    expect(page.locator("#amount")).to_have_value("20")
    expect(tally(page)).to_have_text(then["tally"])


def test_version_1_is_kept_until_it_is_saved_anew_and_is_taken_up_once(page):
    then = RELEASED["evening"]
    page.goto("/health")
    page.evaluate("values => Object.assign(localStorage, values)", then["storage"])
    fill_the_storage(page)
    page.goto("/?full#evening")
    expect(balances(page)).to_have_text(winner_first(then["balances"]))
    assert stored(page).items() >= then["storage"].items()
    page.evaluate("localStorage.removeItem('other 0')")
    page.reload()
    page.evaluate("values => Object.assign(localStorage, values)", then["storage"])
    page.reload()
    expect(balances(page)).to_have_text(winner_first(then["balances"]))


def test_a_full_storage_is_told_and_the_deal_is_saved_once_there_is_room(page):
    simple_deal(page)
    expect(payments(page)).to_have_text(["Kari pays Bo10"])
    fill_the_storage(page)
    tap(page, "#add-to-evening")
    expect(page.locator("#done p")).to_have_text(
        "Deal 1 is not saved. Export the evening to keep it."
    )
    with page.expect_download() as download:
        tap(page, "#notSaved button")
    assert len(json.loads(download.value.path().read_text())["value"]["deals"]) == 1
    page.evaluate("localStorage.removeItem('other 0')")
    add_deal(page, 18, 20)
    expect(page.locator("#notSaved")).to_have_count(0)
    page.goto("/?again#evening")
    expect(balances(page)).to_have_text(["Bo+20", "Kari-20"])


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("game", '{"version":1,"value":{"record":null,"tally":"x","stake":""}}'),
        ("game.2", '{"version":2,"value":{"results":[{"a":null}]}}'),
        ("evening", '{"version":1,"value":{"deals":[7]}}'),
        ("evening.2", '{"version":99,"value":{"deals":"new"}}'),
        ("rules", '{"version":1,"val'),
    ],
)
def test_what_cannot_be_read_is_set_aside_and_the_page_goes_on(page, key, text):
    store(page, {f"pontoon.{key}": text})
    expect(page.locator("#setAside")).to_contain_text("It has been set aside, untouched.")
    assert downloaded(page, "#export-set-aside").read_text() == text
    page.goto("/?again#evening")
    tap(page, "#delete-unread-0", "#confirm", "#undo")
    assert downloaded(page, "#export-unread-0").read_text() == text
    play_alone(page, "KH KS QD 9C")
    expect(tally(page)).to_have_text("So far 0")


def test_two_tabs_keep_one_table_one_evening_and_one_set_of_rules(page):
    other = second_tab(page)
    simple_deal(page)
    expect(other.locator("#name-0")).to_have_value("Bo")
    add_deal(other)
    expect(page.locator("#banker-hand")).to_contain_text("Tap in")
    go(page, "rules")
    go(other, "rules")
    type_in(page, "#setting-max_stake", "50\n")
    expect(other.locator("#setting-max_stake")).to_have_value("50")
    type_in(other, "#setting-min_stake", "2\n")
    expect(page.locator("#setting-min_stake")).to_have_value("2")
    expect(page.locator("#setting-max_stake")).to_have_value("50")


@pytest.mark.parametrize("cross", ["#remove-deal-0", "#remove-deal-1"])
def test_a_tab_that_slept_neither_removes_the_wrong_deal_nor_brings_one_back(page, cross):
    simple_deal(page)
    add_deal(page)
    add_deal(page, 18, "A K")
    go(page, "evening")
    asleep = page.context.new_page()
    asleep.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    asleep.goto("/#evening")
    expect(balances(asleep)).to_have_text(["Bo+30", "Kari-30"])
    tap(page, "#remove-deal-0", "#confirm")
    expect(balances(page)).to_have_text(["Bo+20", "Kari-20"])
    tap(asleep, cross)
    expect(balances(asleep)).to_have_text(["Bo+20", "Kari-20"])
    expect(asleep.locator("dialog")).to_be_hidden()


def test_a_late_answer_does_not_overwrite_the_move_of_another_tab(page):
    play_alone(page, "KH KS QD 9C 5S")
    release = hold(page, "play")
    tap(page, "#twist")
    other = second_tab(page, "/#play")
    tap(other, "#stick")
    expect(tally(other)).to_have_text("So far +10")
    release()
    expect(page.locator("#deal")).to_have_attribute("aria-busy", "false")
    expect(tally(page)).to_have_text("So far +10")
    assert moves(page)[:2] == ["bet", "stick"]
