"""Keys, fingers and the phone's own buttons."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    agree,
    go,
    hold,
    moves,
    payments,
    simple_deal,
    spot_of,
    stack_the_pack,
    stop_the_clock,
    tap,
    tap_in,
    two_deals,
    type_in,
)


def test_a_handler_cannot_cancel_a_key_by_what_it_returns(page):
    page.evaluate(
        """async () => {
          const { h, render } = await import("/page/dom.js");
          const box = document.body.appendChild(document.createElement("div"));
          render(box, h("input", { id: "probe", onkeydown: () => false }));
        }"""
    )
    page.locator("#probe").press_sequentially("12")
    expect(page.locator("#probe")).to_have_value("12")


def test_every_field_takes_every_key(page):
    typed = set()

    def type_in_each_field():
        within = "dialog" if page.locator("dialog[open]").count() else "main"
        fields = page.locator(f"{within} input:not([type]):visible")
        expect(fields.first).to_be_visible()
        for name in fields.evaluate_all("all => all.map((each) => each.id)"):
            field = page.locator(f"#{name}")
            before = field.input_value()
            type_in(page, f"#{name}", "129")
            for key in ("Backspace", "ArrowLeft", ",", "End", "5"):
                field.press(key)
            expect(field).to_have_value("1,25")
            type_in(page, f"#{name}", before)
            typed.add(name)

    agree(page, preset="shoot")
    simple_deal(page)
    for steps, shown in [
        ([], "#kitty"),
        (["#hand-0-0", "#add-buy"], "#hand-0-0-shoot"),
        (["#close", "#to-rules"], "#setting-stake_step"),
        (["#to-evening", "#add-paid"], "#amount"),
        (["#close", "#to-people"], "#arriving"),
        (["li:first-child > .person"], "#new-name"),
        (["#close", "#to-play"], "#seat-0"),
        (["#play-alone"], "#shoot"),
    ]:
        tap(page, *steps)
        expect(page.locator(shown)).to_be_visible()
        type_in_each_field()
    assert {"banker-name", "stake-0", "hand-0-0-buy-0", "hand-0-0-shoot", "amount"} <= typed


def test_a_tap_meant_for_skip_does_not_land_on_what_replaced_it(new_phone):
    page = new_phone(reduced_motion="no-preference")
    stop_the_clock(page)
    play_alone_until_playback(page)
    x, y = spot_of(page, "#skip")
    while page.locator("#skip").count():
        page.clock.run_for(50)
    spot = x / 2, y
    assert page.evaluate("([x, y]) => !!document.elementFromPoint(x, y).closest('#twist')", spot)
    page.clock.run_for(150)
    with page.expect_event("console", lambda note: note.text == "touched"):
        page.evaluate("addEventListener('click', () => console.log('touched'), true)")
        page.touchscreen.tap(*spot)
    expect(page.locator('[aria-busy="true"]')).to_have_count(0)
    assert moves(page) == ["bet"]
    page.clock.run_for(500)
    with page.expect_request("**/play?*"):
        page.touchscreen.tap(*spot)


def play_alone_until_playback(page):
    stack_the_pack(page, "KH KS QD 9C 5S")
    go(page, "play")
    tap(page, "#play-alone", "#skip", "#bet")
    expect(page.locator("#skip")).to_be_visible()


@pytest.mark.parametrize("closed_first", [False, True])
def test_back_closes_a_dialog_and_then_leaves_the_screen(page, closed_first):
    go(page, "rules")
    tap(page, "#rule-sheet")
    expect(page.locator("#sheet")).to_be_visible()
    if closed_first:
        tap(page, "#close")
    else:
        page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator("#title")).to_have_text("House rules")
    page.go_back()
    expect(page.locator("#title")).to_have_text("Settle a deal")


def test_forward_past_a_closed_dialog_leaves_the_later_screen_in_the_history(page):
    tap(page, "#rules-in-use", "#close")
    go(page, "rules")
    tap(page, "#rule-sheet")
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    page.go_back()
    expect(page.locator("#title")).to_have_text("Settle a deal")
    page.go_forward()
    expect(page.locator("#title")).to_have_text("House rules")


def test_on_a_hanging_line_a_deal_can_soon_be_kept_and_the_next_at_once(page):
    stop_the_clock(page)
    hold(page, "settle")
    hold(page, "ledger")
    simple_deal(page)
    page.clock.run_for(1000)
    expect(page.locator("#keep-for-later")).to_have_count(0)
    page.clock.run_for(1500)
    tap(page, "#keep-for-later")
    tap_in(page, "#banker-hand", 18)
    tap_in(page, "#hand-0-0", 20)
    tap(page, "#keep-for-later")
    expect(page.locator("#done p")).to_contain_text("Deal 2 waits")


def test_the_phones_share_sheet_gets_the_link_and_the_sums(page, new_phone):
    page.add_init_script(
        """window.handed = [];
        navigator.share = async (shared) => {
          if (handed.push(shared) > 1) throw new DOMException("Closed", "AbortError");
        };"""
    )
    page.reload()
    two_deals(page)
    tap(page, "#share-sums", "#open-deal-0", "#share")
    sums, link = page.evaluate("handed")
    assert sums == {
        "text": "Pontoon, after 2 deals\nBo: +30\nKari: -30\n\nStill to pay:\nKari pays Bo 30"
    }
    expect(payments(new_phone(link["url"]))).to_have_text(["Kari pays Bo10"])
    expect(page.locator("dialog")).to_be_hidden()
