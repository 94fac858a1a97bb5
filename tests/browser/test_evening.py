import re

from playwright.sync_api import expect

from tests.browser.steps import (
    add_deal,
    agree,
    balances,
    double_tap,
    go,
    open_evening,
    payments,
    saved_deal,
    seats,
    shared,
    simple_deal,
    spot_of,
    stop_the_clock,
    tap,
    tap_in,
    three_at_the_table,
    two_deals,
    type_in,
)


def test_an_evening_is_kept_charted_and_shared_as_text(page):
    three_at_the_table(page)
    add_deal(page, 20, 19, "A K")
    assert seats(page) == ["Cy", "Kari", "Bo"]
    page.reload()
    go(page, "evening")
    expect(payments(page)).to_have_text(["Kari pays Cy5Paid"])
    assert shared(page, "#share-sums") == (
        "Pontoon, after 2 deals\nCy: +5\nBo: 0\nKari: -5\n\nStill to pay:\nKari pays Cy 5"
    )
    expect(page.locator("#chart li")).to_have_text(["Kari", "Bo", "Cy"])
    heights = page.locator("#chart polyline").evaluate_all(
        "lines => lines.map((line) => [...line.points].map(({ y }) => (90 - y) / 8))"
    )
    assert heights == [[0, -5, -5], [0, 10, 0], [0, -5, 5]]


def test_a_saved_deal_is_corrected_in_place_and_the_live_table_is_untouched(page, new_phone):
    two_deals(page)
    go(page, "settle")
    tap_in(page, "#banker-hand", 21)
    go(page, "evening")
    tap(page, "#open-deal-0")
    expect(page.locator("#verdict")).to_contain_text("Bo's 19 beats the banker's 18 and wins 10.")
    expect(payments(new_phone(shared(page)))).to_have_text(["Kari pays Bo10"])
    tap_in(page, "#hand-0-0", 17)
    tap(page, "#back")
    expect(page.locator("#deals")).to_contain_text("A correction is begun")
    expect(balances(page)).to_have_text(["Bo+30", "Kari-30"])
    page.reload()
    tap(page, "#open-deal-0")
    expect(payments(page)).to_have_text(["Bo pays Kari10"])
    tap(page, "#save-correction")
    expect(page.locator("#deals .nets")).to_have_text(["Kari +10Bo -10", "Kari -20Bo +20"])
    go(page, "settle")
    assert seats(page) == ["Bo", "Kari"]
    expect(page.locator("#banker-hand")).to_have_text("Bo's hand: 21")


def test_a_correction_that_is_refused_cannot_be_saved(page):
    two_deals(page)
    tap(page, "#open-deal-0")
    type_in(page, "#stake-0", "ten")
    expect(page.locator("#stake-0-error")).to_be_visible()
    tap(page, "#save-correction")
    expect(page.locator("#stake-0")).to_be_focused()
    tap(page, "#drop-correction")
    expect(balances(page)).to_have_text(["Bo+30", "Kari-30"])


def test_a_deal_that_was_put_on_the_wrong_people_is_put_right(page):
    two_deals(page)
    tap(page, "#open-deal-0")
    page.select_option("#banker-name", label="Bo")
    expect(payments(page)).to_have_text(["Bo pays Kari10"])
    tap(page, "#save-correction")
    expect(balances(page)).to_have_text(["Bo+10", "Kari-10"])


def test_a_removed_deal_comes_back_in_its_place(page):
    two_deals(page)
    tap(page, "#remove-deal-0")
    double_tap(page, "#confirm")
    go(page, "evening")  # the second tap fell on the bar of screens
    expect(balances(page)).to_have_text(["Bo+20", "Kari-20"])
    tap(page, "#undo")
    expect(page.locator("#deals .nets")).to_have_text(["Kari -10Bo +10", "Kari -20Bo +20"])


def test_rules_may_change_between_deals(page):
    agree(page, max_stake="10")
    simple_deal(page)
    add_deal(page, 18, "A K")
    agree(page, max_stake="50", pontoon_pays=3)
    type_in(page, "#stake-0", "50")
    add_deal(page, 18, "A K")
    go(page, "evening")
    expect(balances(page)).to_have_text(["Kari+130", "Bo-130"])
    tap(page, "#open-deal-0", "#use-house-rules")
    expect(payments(page)).to_have_text(["Kari pays Bo30"])
    tap(page, "#save-correction")
    expect(balances(page)).to_have_text(["Kari+120", "Bo-120"])


def test_a_repayment_is_checked_and_taken_off(page):
    two_deals(page)
    tap(page, "#paid-0")
    expect(page.locator("#amount")).to_have_value("30")
    type_in(page, "#amount", "12,555")
    tap(page, "#record")
    expect(page.locator("#amount-error")).to_have_text(re.compile("^“12,555” could be"))
    type_in(page, "#amount", "12,50")
    double_tap(page, "#record")
    go(page, "evening")  # the second tap fell on the bar of screens
    expect(payments(page)).to_have_text(["Kari pays Bo17.50Paid"])
    expect(page.locator("#transfers li p")).to_have_text(["Kari has paid Bo 12.50."])
    tap(page, "#remove-paid-0", "#confirm")
    expect(payments(page)).to_have_text(["Kari pays Bo30Paid"])


def test_a_sold_bank_is_owed_and_changes_hands(page):
    three_at_the_table(page)
    go(page, "evening")
    tap(page, "#add-debts")
    page.select_option("#payer", label="Cy")
    type_in(page, "#amount", "7")
    tap(page, "#record")
    expect(balances(page)).to_have_text(["Bo+10", "Kari+2", "Cy-12"])
    go(page, "settle")
    assert seats(page) == ["Cy", "Kari", "Bo"]


def test_a_bank_can_be_sold_before_the_first_deal_is_added_and_leaves_its_cards(page):
    simple_deal(page)
    go(page, "evening")
    tap(page, "#add-debts")
    type_in(page, "#amount", "7")
    tap(page, "#record")
    expect(payments(page)).to_have_text(["Bo pays Kari7Paid"])
    go(page, "settle")
    expect(payments(page)).to_have_text(["Kari pays Bo10"])


def test_an_evening_moves_to_another_phone_as_a_file(page, new_phone, tmp_path):
    two_deals(page)
    agree(page, preset="vingt_un")
    with page.expect_download() as download:
        tap(page, "#export")
    other = new_phone()
    three_at_the_table(other)
    go(other, "evening")
    (tmp_path / "list.json").write_text('{"version": 2, "value": {"deals": []}}')
    other.set_input_files("#file", tmp_path / "list.json")
    expect(other.locator("dialog .error")).to_have_text(
        "list.json is not an exported evening, or was made by a later version. Nothing was changed."
    )
    tap(other, "#close")
    other.set_input_files("#file", download.value.path())
    expect(balances(other)).to_have_text(["Bo+30", "Kari-30"])
    other.goto("/?again")
    expect(other.locator("#rules-in-use")).to_have_text("Rules: Vingt-un")
    go(other, "evening")
    tap(other, "#open-earlier-0")
    expect(balances(other)).to_have_text(["Bo+10", "Kari-5", "Cy-5"])
    go(other, "settle")
    expect(other.locator("#rules-in-use")).to_have_text("Rules: Home")


def test_what_each_won_is_still_told_once_it_is_paid_and_put_by(page):
    two_deals(page)
    tap(page, "#paid-0", "#record")
    expect(page.locator("#square-up")).to_contain_text("Nobody owes anything.")
    expect(balances(page)).to_have_text(["Bo+30", "Kari-30"])
    assert shared(page, "#share-sums") == (
        "Pontoon, after 2 deals\nBo: +30\nKari: -30\n\nNobody owes anything."
    )
    tap(page, "#new-evening")
    page.reload()
    expect(page.locator("#earlier .nets li")).to_have_text(["Bo +30", "Kari -30"])


def test_repayments_export_and_a_new_evening_come_before_the_deals(page):
    two_deals(page)
    deals = page.locator("#deals").bounding_box()["y"]
    for control in ("#add-paid", "#export", "#new-evening"):
        assert page.locator(control).bounding_box()["y"] < deals


def test_a_correction_made_offline_leaves_the_sums_of_the_other_deals(page):
    open_evening(page, [saved_deal(1), saved_deal(2, stake="3"), saved_deal(3, stake="4")])
    expect(balances(page)).to_have_text(["Bo+17", "Kari-17"])
    page.context.set_offline(True)
    tap(page, "#open-deal-0")
    tap_in(page, "#hand-0-0", 17)
    tap(page, '#save-correction[aria-disabled="false"]')
    expect(page.locator("#deals .nets")).to_have_text(["Kari -3Bo +3", "Kari -4Bo +4"])
    expect(balances(page)).to_have_text(["Bo+7", "Kari-7"])
    expect(page.locator("#balances .error")).to_contain_text("One deal is not counted")
    expect(payments(page)).to_have_count(0)  # the last ones rest on the deal as it was
    page.context.set_offline(False)
    expect(balances(page)).to_have_text(["Kari+3", "Bo-3"])


def test_sums_are_written_alike_in_the_chart_the_lists_and_the_reasons(page):
    open_evening(page, [saved_deal(1, stake="1200"), saved_deal(2, stake="11.25")], currency="£")
    expect(balances(page)).to_have_text(["Bo+£1211.25", "Kari-£1211.25"])
    expect(page.locator("#chart text")).to_contain_text(["+£1211.25", "£0", "-£1211.25"])
    tap(page, "#open-deal-0")
    expect(page.locator("#verdict")).to_contain_text("and wins £1200.+£1200")


def test_a_correction_that_is_then_refused_leaves_them_too(page):
    open_evening(page, [saved_deal(1), saved_deal(2, stake="3")])
    expect(balances(page)).to_have_count(2)
    page.context.set_offline(True)
    tap(page, "#open-deal-0")
    tap_in(page, "#hand-0-0", 12)
    tap(page, '#save-correction[aria-disabled="false"]')
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#let-stand-0")).to_be_visible()
    expect(balances(page)).to_have_text(["Bo+3", "Kari-3"])
    expect(page.locator("#balances .error")).to_have_text("One deal is not counted yet.")


def test_a_second_tap_on_save_does_not_undo_the_correction(page):
    open_evening(page, [saved_deal(1)])
    tap(page, "#open-deal-0")
    tap_in(page, "#hand-0-0", 17)
    expect(payments(page)).to_have_text(["Bo pays Kari10"])
    stop_the_clock(page)
    tap(page, "#save-correction")
    page.touchscreen.tap(*spot_of(page, "#undo"))
    page.clock.resume()
    expect(balances(page)).to_have_text(["Kari+10", "Bo-10"])
