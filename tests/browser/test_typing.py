"""Typing as people do: into boxes that they have not cleared, and at a thumb's pace."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    add_deal,
    agree,
    go,
    hold,
    house_rules,
    open_evening,
    play_alone,
    saved_deal,
    simple_deal,
    spot_of,
    stack_the_pack,
    tally,
    tap,
    three_at_the_table,
    thumb_in,
    type_in,
)

ELEVEN_AGAINST_19 = "5H KS 6D 9C 2C"


def test_a_stake_replaces_the_one_that_was_offered_and_the_button_names_it(page):
    agree(page, preset="shoot")
    stack_the_pack(page, "KH KS QD 9C")
    go(page, "play")
    tap(page, "#play-alone")
    expect(page.locator("#bet")).to_have_text("Stake 10")
    thumb_in(page, "#shoot", "5", ms_a_key=300)
    thumb_in(page, "#amount", "25", ms_a_key=150)
    expect(page.locator("#bet")).to_have_text("Stake 25, and shoot 5")
    page.touchscreen.tap(*spot_of(page, "#bet"))  # at once, although its text has just changed
    tap(page, "#stick")
    expect(tally(page)).to_have_text("So far +30")


def test_each_prefilled_figure_of_the_table_and_the_evening_is_replaced(page):
    simple_deal(page)
    add_deal(page)
    thumb_in(page, "#stake-0", "25")
    expect(page.locator("#stake-0")).to_have_value("25")
    tap(page, "#hand-0-0", "#add-buy")
    thumb_in(page, "#hand-0-0-buy-0", "30")
    expect(page.locator("#hand-0-0-buy-0")).to_have_value("30")
    tap(page, "#close")
    go(page, "evening")
    tap(page, "#paid-0")
    thumb_in(page, "#amount", "4")
    expect(page.locator("#record")).to_have_text("Record 4")


def test_a_second_tap_on_what_was_typed_does_not_select_it(page):
    thumb_in(page, "#stake-0", "2")
    thumb_in(page, "#stake-0", "5")
    expect(page.locator("#stake-0")).to_have_value("25")


def test_a_stake_that_is_recalled_as_its_box_is_entered_is_replaced_too(page):
    three_at_the_table(page)
    tap(page, "#remove-1", "#add-player")
    type_in(page, "#name-1", "Cy")
    page.keyboard.press("Tab")
    expect(page.locator("#stake-1")).to_have_value("5")
    page.keyboard.type("20")
    expect(page.locator("#stake-1")).to_have_value("20")


def test_a_hint_offers_its_price_only_in_a_box_that_is_untouched(page):
    play_alone(page, ELEVEN_AGAINST_19)
    tap(page, "#hint")
    expect(page.locator("#buy b")).to_have_text("Buy for 20")
    page.reload()
    expect(page.locator("#buy b")).to_have_text("Buy for 10")
    release = hold(page, "play")
    tap(page, "#hint")
    thumb_in(page, "#amount", "1")
    release()
    expect(page.locator("#advice b")).to_have_text("Best: Buy for 20.")
    page.keyboard.type("2")
    expect(page.locator("#buy b")).to_have_text("Buy for 12")


@pytest.mark.parametrize("name", ["stake_step", "smallest_chip"])
def test_a_rule_is_saved_only_whole_and_its_box_stays(page, name):
    agree(page, pontoon_pays=1.5, smallest_chip="2")
    go(page, "rules")
    expect(page.locator("#setting-smallest_chip")).to_be_visible()
    thumb_in(page, f"#setting-{name}", "")
    for key in "0.25":
        page.keyboard.type(key)
        page.wait_for_timeout(400)
        expect(page.locator(f"#setting-{name}")).to_be_focused()
        assert house_rules(page) == {"preset": "home", "pontoon_pays": 1.5, "smallest_chip": "2"}
    tap(page, "#rule-sheet")
    expect(page.locator("#sheet")).to_contain_text("a multiple of 0.25")
    assert house_rules(page)[name] == "0.25"


def test_a_rule_that_is_left_half_typed_is_not_saved_and_says_so(page):
    agree(page)
    go(page, "rules")
    thumb_in(page, "#setting-stake_step", "0.\n")
    expect(page.locator("#setting-stake_step-error")).to_contain_text("That is not an amount.")
    go(page, "settle")
    tap(page, "#to-typed-rule")
    assert house_rules(page) == {"preset": "home"}
    type_in(page, "#setting-stake_step", "0.5\n")
    expect(page.locator("main .error")).to_have_count(0)
    expect(page.locator("#setting-stake_step")).to_be_visible()
    assert house_rules(page)["stake_step"] == "0.5"


def test_offline_limits_that_cross_are_not_saved_until_they_are_mended(page):
    agree(page, max_stake="10")
    go(page, "rules")
    expect(page.locator("#favour")).to_contain_text("%")
    page.context.set_offline(True)
    thumb_in(page, "#setting-min_stake", "20\n")
    expect(page.locator("#setting-min_stake-error")).to_contain_text("20, is above the highest, 10")
    assert house_rules(page) == {"preset": "home", "max_stake": "10"}
    thumb_in(page, "#setting-max_stake", "100\n")
    assert house_rules(page) == {"preset": "home", "min_stake": "20", "max_stake": "100"}


def test_offline_a_saved_deal_gets_no_limits_that_cross(page):
    limits = {"min_stake": "2", "max_stake": "5"}
    open_evening(page, [saved_deal(1, rules=limits)])
    tap(page, "#deals-0-error button")
    page.context.set_offline(True)
    thumb_in(page, "#setting-max_stake", "1")
    expect(page.locator("#setting-max_stake-error")).to_contain_text("2, is above the highest, 1")
    tap(page, "#save-setting")
    expect(page.locator("dialog")).to_be_visible()


def test_going_back_saves_no_rule_that_was_being_typed(page):
    agree(page)
    go(page, "rules")
    thumb_in(page, "#setting-max_stake", "1")
    page.go_back()
    expect(page.locator("#ruleNotSaved")).to_be_visible()
    assert house_rules(page) == {"preset": "home"}
