"""Blackjack as one more preset, and a Pontoon table that sees nothing of it."""

import base64
import json
import re

from playwright.sync_api import expect

from tests.browser.steps import (
    add_deal,
    add_to,
    agree,
    balances,
    downloaded,
    go,
    let_the_first_seat_win_the_cut,
    moves,
    payments,
    play_alone,
    seat,
    shared,
    stack_the_pack,
    tap,
    tap_in,
    type_in,
)

PONTOONS_WORDS = re.compile(
    r"\b(twist|stick|buy\b|banker|bankier|kjøp|(?<!royal )(?<!shoot )pontoon)", re.I
)


def insured_and_surrendered(page):
    """Bo wins 10 less 4 of insurance, and Cy gives up 3."""
    agree(page, preset="blackjack", surrender=True)
    type_in(page, "#banker-name", "Kari")
    tap_in(page, "#banker-hand", "A 7")
    seat(page, 0, "Bo", "10", 19)
    add_to(page, "#hand-0-0", insurance="4")
    seat(page, 1, "Cy", "6", 16)
    add_to(page, "#hand-1-0", "#hand-1-0-surrendered")
    expect(payments(page)).to_have_text(["Kari pays Bo6", "Cy pays Kari3"])


def test_a_link_carries_both_and_its_own_words_to_a_pontoon_phone(page, new_phone):
    insured_and_surrendered(page)
    expect(page.locator("#verdict")).to_contain_text("Bo's insurance of 4-4")
    address = shared(page)
    assert json.loads(base64.urlsafe_b64decode(address.partition("=")[2] + "=="))["version"] == 3
    other = new_phone(address)
    expect(payments(other)).to_have_text(["Kari pays Bo6", "Cy pays Kari3"])
    expect(other.locator(".bank")).to_have_attribute("aria-label", "Dealer")
    go(other, "settle")
    other.goto("/#settle")
    expect(other.locator(".bank")).to_have_attribute("aria-label", "Banker")
    tap(other, "#hand-0-0")
    expect(other.locator("[id^=insurance], [id$=surrendered]")).to_have_count(0)


def test_an_evening_keeps_both_and_the_next_deal_has_neither(page, new_phone):
    insured_and_surrendered(page)
    add_deal(page)
    expect(page.locator(".hand")).to_have_text([re.compile("Tap in$")] * 3)
    go(page, "evening")
    other = new_phone("/#evening")
    other.set_input_files("#file", downloaded(page, "#export"))
    expect(balances(other)).to_have_text(["Bo+6", "Kari-3", "Cy-3"])


def test_too_much_insurance_is_shown_at_its_hand(page):
    insured_and_surrendered(page)
    add_to(page, "#hand-0-0", insurance="5,50")
    expect(page.locator("#hand-0-0-error")).to_contain_text("more than half the stake")
    add_to(page, "#hand-0-0", insurance="0")
    expect(payments(page)).to_have_text(["Kari pays Bo10", "Cy pays Kari3"])


def test_the_rules_screen_has_the_new_settings_only_for_a_table_that_uses_them(page):
    go(page, "rules")
    borrowed = page.locator("#setting-surrender, #setting-dealing-face_up")
    tap(page, "#section-payment")
    expect(borrowed).to_have_count(0)
    page.goto("/#rules=surrender")
    expect(borrowed).to_have_count(1)
    go(page, "rules")
    page.select_option("#setting-five_card_trick_pays", label="3:2")
    tap(page, "#preset-blackjack")
    expect(borrowed).to_have_count(2)
    expect(page.locator("h2.minor")).to_have_text("Start from")
    expect(page.locator("#favour")).to_contain_text("favour the dealer, by 0.40%")
    tap(page, "#section-deal", "#setting-dealing-face_down")
    expect(page.locator("#setting-insurance-error")).to_be_visible()
    tap(page, "#setting-insurance")
    expect(page.locator("main .error")).to_have_count(0)


def test_a_game_with_insurance_a_hint_and_a_double(page):
    agree(page, preset="blackjack", surrender=True)
    play_alone(page, "6H AS 5H 7S KH")
    expect(page.locator("#amount")).to_have_value("5")
    tap(page, "#hint")
    expect(page.locator("#advice summary")).to_have_text("Best: No insurance.")
    type_in(page, "#amount", "6")
    tap(page, "#insure")
    expect(page.locator("#amount-error")).to_contain_text("You may not insure for 6")
    type_in(page, "#amount", "2")
    tap(page, "#insure")
    expect(page.locator("#twist")).to_be_visible()
    tap(page, "#hint")
    expect(page.locator("#advice")).to_contain_text("Best: Hit.")
    expect(page.locator(".action b")).to_have_text(["Hit", "Stand", "Double for 10", "Surrender"])
    expect(page.locator(".seat.own")).to_contain_text("Insured 2")
    tap(page, "#buy")
    expect(page.locator("#next h2")).to_have_text("You win 18")
    assert moves(page) == ["bet", "insure", "buy"]


def test_open_cards_need_no_cover_as_the_phone_goes_round(page):
    agree(page, preset="blackjack", surrender=True)
    go(page, "play")
    tap(page, "#computer-2")
    let_the_first_seat_win_the_cut(page)
    stack_the_pack(page, "10H 10S 9H 6H KS 8H")
    tap(page, "#cut", "#deal")
    for turn, move in (("2", "#bet"), ("3", "#bet"), ("2", "#surrender"), ("3", "#stick")):
        expect(page.locator("#next h2")).to_have_text(f"Player {turn}, it is your turn")
        assert "8" not in page.inner_text(".seat.banker")
        tap(page, move)
    expect(page.locator(".seat b")).to_have_text(["-5", "-5", "+10"])


def test_no_screen_uses_the_words_of_pontoon_in_either_language(page):
    agree(page, preset="blackjack", surrender=True)
    play_alone(page, "6H 9S 5H 7S")
    for _ in ("en", "nb"):
        for section, ready in (
            ("play", "#twist"),
            ("settle", "#seats"),
            ("rules", "#edge-method"),
        ):
            go(page, section)
            expect(page.locator(ready)).to_be_visible()
            expect(page.locator("main")).not_to_contain_text(PONTOONS_WORDS, use_inner_text=True)
        tap(page, "#how-to-play")
        expect(page.locator("#how")).not_to_contain_text(PONTOONS_WORDS)
        tap(page, "#close", "#language")
