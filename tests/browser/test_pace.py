"""Keeping up with a real table, on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    SMALL_PHONE,
    agree,
    balances,
    go,
    hold,
    open_evening,
    payments,
    stop_the_clock,
    tap,
    tap_in,
)

NAMES = ["Kari", "Anna", "Bo", "Cy", "Di", "Ed"]

# The middle of a control, if a finger would reach it there without any scrolling.
IN_REACH = """(control) => {
  const { left, top, width, height } = control.getBoundingClientRect();
  const x = left + width / 2;
  const whole = [top + 2, top + height - 2].every((y) =>
    control.contains(document.elementFromPoint(x, y)));
  return whole && scrollY === 0 ? [x, top + height / 2] : null;
}"""


def table_of_six(name, totals=(None,) * 6):
    """Each player stakes as much as the number of their seat."""
    banker, *hands = ({"total": total} for total in totals)
    players = [
        {"person": NAMES[place], "stake": str(place), "hands": [{"told": told, "buys": []}]}
        for place, told in enumerate(hands, 1)
    ]
    return {
        "id": name,
        "stands": "",
        "banker": {"person": "Kari", "told": banker},
        "players": players,
    }


@pytest.fixture
def page(new_phone):
    """After one deal, which every player won."""
    page = new_phone(viewport=SMALL_PHONE)
    people = [{"id": name, "number": number, "name": name} for number, name in enumerate(NAMES)]
    first = {"table": table_of_six("first", [17, *[18] * 5]), "rules": {"preset": "home"}}
    open_evening(page, [first], people=people, table=table_of_six("live"))
    go(page, "settle")
    return page


class Thumb:
    """Counts real touches, each on a control that is wholly in view."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, *selectors):
        for selector in selectors:
            spot = self.page.locator(selector).evaluate(IN_REACH)
            assert spot, f"{selector} is out of reach"
            self.page.touchscreen.tap(*spot)
            self.taps += 1


def all_in_reach(locator):
    return all(each.evaluate(IN_REACH) for each in locator.all())


def figures(page, kind):
    return page.locator(f".place .{kind} b")


def test_each_deal_for_five_takes_eight_taps_and_no_scrolling(page):
    for so_far in (["-15", "+1", "+2", "+3", "+4", "+5"], ["-14", "+2", "0", "0", "+12", "0"]):
        expect(figures(page, "balance")).to_have_text(so_far)
        assert all_in_reach(page.locator(".place:not(.headings)"))
        thumb = Thumb(page)
        thumb.tap("#tap-in", "#total-18", "#total-19", "#total-17", "#kind-bust")
        thumb.tap("#kind-five_card_trick", "#total-18")
        expect(figures(page, "net")).to_have_text(["+1", "+1", "-2", "-3", "+8", "-5"])
        expect(page.locator("#up-next")).to_have_text("Kari banks next. Shuffle first.")
        assert all_in_reach(page.locator(".place .net, #up-next"))
        thumb.tap("#add-to-evening")
        assert thumb.taps == 8
    go(page, "evening")
    expect(balances(page)).to_have_text(["Di+20", "Anna+3", "Bo-2", "Cy-3", "Ed-5", "Kari-13"])


@pytest.mark.parametrize("preset", ["shoot", "blackjack", "vingt_un"])
def test_six_seats_fit_whatever_else_the_rules_ask_for(page, preset):
    agree(page, preset=preset, max_stake="50")
    expect(figures(page, "balance")).to_have_count(6)
    assert all_in_reach(page.locator(".place:not(.headings)"))


def test_a_tap_works_however_soon_it_follows_the_last(page):
    stop_the_clock(page)
    Thumb(page).tap("#hand-1-0", "#total-19", "#total-19", "#total-20")
    tap(page, "#close")
    expect(page.locator(".hand .badge")).to_have_text(["19", "19", "20"])


@pytest.mark.parametrize("last", ["#kind-bust", "#kind-unseen", "#total-28"])
def test_a_double_tap_on_the_last_key_does_not_add_the_deal(page, last):
    tap(page, "#tap-in", *["#total-18"] * 5)
    key = page.locator(last).bounding_box()
    tap(page, "#total-18")
    expect(payments(page)).to_have_count(5)
    assert key["y"] + key["height"] <= page.locator("#add-to-evening").bounding_box()["y"]


def test_a_former_banker_is_asked_for_a_stake_before_the_hands(page):
    tap(page, "#tap-in", "#total-18", "#kind-pontoon", *["#total-19"] * 4, "#add-to-evening")
    expect(page.locator("#action-bar button")).to_have_text("Type Kari's stake")
    Thumb(page).tap("#to-stake")
    page.keyboard.type("6")
    expect(page.locator("#stake-4")).to_have_value("6")
    expect(page.locator("#tap-in")).to_be_visible()


def test_a_buy_a_split_and_cards_are_each_one_tap_further(page):
    thumb = Thumb(page)
    thumb.tap("#tap-in", "#total-18", "#add-buy", "#total-19")
    thumb.tap("#add-hand", "#total-19", "#total-20", "#total-17", "#total-17")
    thumb.tap("#by-cards", "#rank-A", "#rank-K", "#picked")
    expect(figures(page, "net")).to_have_text(["-9", "+2", "+4", "-3", "-4", "+10"])


def test_the_picker_goes_round_the_table_past_hands_that_are_told(page):
    tap_in(page, "#hand-4-0", 20)
    tap(page, "#hand-3-0", "#total-19")
    expect(page.locator("#dialog-title")).to_have_text("Kari's hand")


def test_a_slip_is_shown_and_put_right_without_leaving_the_picker(page):
    tap(page, "#tap-in", "#total-11")
    expect(page.locator("#hand-before")).to_have_text("← Kari's hand: 11")
    tap(page, "#hand-before", "#total-18")
    expect(page.locator("#hand-before")).to_have_text("← Kari's hand: 18")
    expect(page.locator("#dialog-title")).to_have_text("Anna's hand")


def test_the_offer_to_let_a_misdeal_stand_is_in_view_with_its_error(page):
    tap(page, "#tap-in", "#total-18", *["#total-19"] * 4, "#total-12")
    for shown in ("#hand-4-0-error", "#let-stand"):
        expect(page.locator(shown)).to_be_in_viewport(ratio=1)
    offer, bar = (page.locator(each).bounding_box() for each in ("#let-stand", "footer"))
    assert offer["y"] + offer["height"] <= bar["y"]


def test_on_a_slow_line_no_deal_is_added_unseen_and_no_balance_is_out_of_date(page):
    expect(figures(page, "balance")).to_have_count(6)
    settled, added_up = hold(page, "settle"), hold(page, "ledger")
    tap(page, "#tap-in", "#total-18", *["#total-19"] * 5)
    expect(page.locator("#action-bar button")).to_have_attribute("aria-busy", "true")
    settled()
    expect(payments(page)).to_have_count(5)
    tap(page, "#add-to-evening")
    expect(page.locator(".place .balance")).to_have_text(["So far …"] * 6)
    added_up()
    expect(figures(page, "balance").first).to_have_text("-30")
