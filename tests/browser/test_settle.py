from playwright.sync_api import expect

from tests.browser.steps import (
    add_deal,
    add_to,
    agree,
    double_tap,
    go,
    hold,
    payments,
    seat,
    seats,
    shared,
    simple_deal,
    tap,
    tap_in,
    type_in,
)


def test_a_table_with_a_buy_and_a_split_is_settled_and_shared(page, new_phone):
    type_in(page, "#banker-name", "Kari")
    tap_in(page, "#banker-hand", "10H 8S")
    seat(page, 0, "Anna", "2,50", 24)
    seat(page, 1, "Bo", "10", "4 5 K")
    add_to(page, "#hand-1-0", "#add-buy", buy_0="15")
    seat(page, 2, "<b>x</b>", "5", "A K")
    add_to(page, "#hand-2-0", "#add-hand")
    tap_in(page, "#hand-2-1", "A 8")
    paid = ["Anna pays Kari2.50", "Kari pays Bo25", "Kari pays <b>x</b>15"]
    expect(payments(page)).to_have_text(paid)
    expect(page.locator("#verdict")).to_contain_text("Bo's 19 beats the banker's 18 and wins 25.")
    expect(page.locator("#verdict")).to_contain_text("Kari keeps the bank")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    other = new_phone(shared(page))
    expect(payments(other)).to_have_text(paid)
    expect(other.locator("#hand-1-0")).to_contain_text("Buy 15")


def test_a_shoot_is_paid_and_the_kitty_carries_while_the_bank_stays(page):
    agree(page, preset="shoot")
    simple_deal(page)
    type_in(page, "#kitty", "20")
    add_to(page, "#hand-0-0", shoot="21")
    expect(page.locator("#hand-0-0-error")).to_contain_text("more than the 20")
    add_to(page, "#hand-0-0", shoot="4,50")
    expect(payments(page)).to_have_text(["Kari pays Bo14.50"])
    expect(page.locator("#verdict")).to_contain_text("Bo's shoot of 4.50+4.50")
    tap(page, "#add-to-evening")
    expect(page.locator("#kitty")).to_have_attribute("placeholder", "15.50")
    add_to(page, "#hand-0-0", shoot="15")
    add_deal(page, 18, "A K")
    assert seats(page) == ["Bo", "Kari"]
    go(page, "evening")
    tap(page, "#remove-deal-0", "#confirm")
    expect(payments(page)).to_have_text(["Kari pays Bo35Paid"])
    go(page, "settle")
    assert page.get_attribute("#kitty", "placeholder") is None


def test_the_carried_kitty_follows_a_correction_and_goes_with_the_setting(page):
    agree(page, preset="shoot")
    simple_deal(page)
    type_in(page, "#kitty", "50")
    add_to(page, "#hand-0-0", shoot="30")
    add_deal(page)
    go(page, "evening")
    tap(page, "#open-deal-0")
    tap_in(page, "#hand-0-0", 17)
    expect(payments(page)).to_have_text(["Bo pays Kari40"])
    tap(page, "#save-correction")
    go(page, "settle")
    expect(page.locator("#kitty")).to_have_attribute("placeholder", "80")
    agree(page)
    add_deal(page, 18, 19)
    go(page, "evening")
    expect(payments(page)).to_have_text(["Bo pays Kari30Paid"])


def test_the_bank_passes_when_its_term_is_up(page):
    agree(page, bank_passes="in_turn", bank_term=2)
    simple_deal(page)
    add_deal(page)
    assert seats(page) == ["Kari", "Bo"]
    add_deal(page, 18, 19)
    assert seats(page) == ["Bo", "Kari"]


def test_a_double_and_a_long_hand(page):
    agree(page, preset="vingt_un")
    add_to(page, "#banker-hand", "#doubled")
    tap_in(page, "#banker-hand", 18)
    seat(page, 0, "Bo", "10", "2 2 3 3 4 5")
    expect(payments(page)).to_have_text(["Banker pays Bo20"])
    expect(page.locator("#rules-in-use")).to_have_text("Rules: Vingt-un")


def test_a_second_buy_that_is_too_high_is_the_one_marked(page):
    simple_deal(page)
    tap_in(page, "#hand-0-0", "2 3 4 K")
    add_to(page, "#hand-0-0", "#add-buy", "#add-buy", buy_1="50")
    said = "This card was bought for 50, but its price is 10 to 20."
    expect(page.locator("#hand-0-0")).to_have_accessible_description(
        f"{said} Change “The price of a card”."
    )
    tap(page, "#hand-0-0")
    expect(page.locator("dialog [aria-invalid]")).to_have_id("hand-0-0-buy-1")
    expect(page.locator("#hand-0-0-buy-1")).to_have_accessible_description(said)


def test_an_error_stays_until_its_own_field_is_mended(page):
    simple_deal(page)
    type_in(page, "#stake-0", "1,000")
    seat(page, 1, "Cy", "", 19)
    expect(page.locator("#stake-0")).to_have_accessible_description(
        "“1,000” could be 1000 or 1. Leave out the thousands mark, or type at most two decimals."
    )
    release = hold(page, "settle")
    type_in(page, "#stake-0", "1")
    expect(page.locator("main .error")).to_have_text(["Type the stake."])
    expect(page.locator("[aria-invalid]")).to_have_id("stake-1")
    release()
    type_in(page, "#stake-1", "2")
    expect(payments(page)).to_have_text(["Kari pays Bo1", "Kari pays Cy2"])
    expect(page.locator("main .error")).to_have_count(0)


def test_an_error_comes_into_view_and_links_to_its_setting(page):
    simple_deal(page)
    tap_in(page, "#hand-0-0", 12)
    for number in range(1, 9):
        seat(page, number, f"P{number}", "1", 19)
    tap(page, "#settle")
    error = page.locator("main .error")
    expect(error).to_have_text(
        "Bo cannot have stuck on 12, as this table needs at least 15. Add the missing card, or"
        " change the house rule. Change “Stick from”."
    )
    expect(error).to_be_in_viewport(ratio=1)
    error.get_by_role("link").press("Enter")
    expect(page.locator("#setting-stick_minimum")).to_be_focused()
    page.select_option("#setting-stick_minimum", "12")
    go(page, "settle")
    expect(payments(page).first).to_have_text("Bo pays Kari10")


def test_a_card_is_named_in_words(page):
    tap_in(page, "#banker-hand", "9H 9H")
    seat(page, 0, "Bo", "1", 19)
    expect(page.locator("#banker-hand-error")).to_have_text(
        "The nine of hearts is there more often than the packs allow (1)."
        " Correct the cards, or change the house rule. Change “Packs”."
    )


def test_a_verdict_never_stands_beside_another_table(page):
    simple_deal(page)
    expect(payments(page)).to_have_text(["Kari pays Bo10"])
    release = hold(page, "settle")
    type_in(page, "#stake-0", "20")
    expect(page.locator("#verdict")).to_be_hidden()
    expect(page.locator("#add-to-evening")).to_be_hidden()
    release()
    expect(payments(page)).to_have_text(["Kari pays Bo20"])


def test_a_verdict_outlasts_a_change_of_screen_or_language(page):
    simple_deal(page)
    expect(payments(page)).to_have_text(["Kari pays Bo10"])
    page.context.set_offline(True)
    go(page, "evening")
    go(page, "settle")
    tap(page, "#language")
    expect(payments(page)).to_have_text(["Kari betaler til Bo10"])
    page.context.set_offline(False)
    expect(page.locator("#verdict")).to_contain_text("Bo har 19 mot bankierens 18 og vinner 10")


def test_two_quick_taps_on_a_rank_are_two_cards(page):
    tap(page, "#banker-hand", "#by-cards")
    double_tap(page, "#rank-9")
    expect(page.locator("#worth")).to_have_text("18")


def test_cleared_cards_and_a_removed_player_come_back(page):
    simple_deal(page)
    seat(page, 1, "Cy", "5", 17)
    add_to(page, "#hand-0-0", "#hand-0-0-remove")
    tap(page, "#remove-0")
    assert seats(page) == ["Kari", "Cy"]
    tap(page, "#clear")
    expect(page.locator("#banker-hand")).to_contain_text("Tap in")
    tap(page, "#undo", "#undo", "#undo")
    expect(payments(page)).to_have_text(["Kari pays Bo10", "Cy pays Kari5"])


def test_undo_never_takes_later_work_with_it(page):
    simple_deal(page)
    tap(page, "#clear")
    expect(page.locator("#undo")).to_be_visible()
    tap_in(page, "#banker-hand", 20)
    expect(page.locator("#undo")).to_have_count(0)


def test_the_bankers_hand_is_not_asked_for_when_all_are_bust(page):
    seat(page, 0, "Bo", "10", 24)
    tap(page, "#settle")
    expect(payments(page)).to_have_text(["Bo pays Banker10"])


def test_enter_in_a_stake_goes_on_to_the_hand(page):
    tap_in(page, "#banker-hand", 18)
    type_in(page, "#stake-0", "10")
    page.press("#stake-0", "Enter")
    expect(page.locator("#dialog-title")).to_have_text("Player 1's hand")
    tap(page, "#total-20")
    expect(payments(page)).to_have_text(["Banker pays Player 110"])


def test_a_deal_can_be_settled_by_keyboard_and_by_spoken_names(page):
    def press(role, name):
        page.get_by_role(role, name=name, exact=True).press("Enter")

    press("button", "Banker's hand: Tap in")
    press("button", "Cards")
    press("button", "king")
    press("button", "8")
    expect(page.get_by_role("dialog").get_by_role("status")).to_have_text("18")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Banker's hand: king 8")).to_be_focused()
    for keys in ("Bo", "10"):
        page.keyboard.press("Tab")
        page.keyboard.type(keys)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    press("button", "Total")
    press("button", "Pontoon")
    expect(page.get_by_role("heading", name="Who pays whom")).to_be_focused()
    expect(payments(page)).to_have_text(["Banker pays Bo20"])


def test_a_picker_that_is_closed_stays_closed_if_the_screen_is_drawn_at_once(page):
    tap(page, "#banker-hand")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.evaluate("""() => {
        document.querySelector("dialog").requestClose();  // as Escape does
        const name = document.querySelector("#banker-name");
        name.value = "K";
        name.dispatchEvent(new Event("input", { bubbles: true }));
    }""")
    expect(page.get_by_role("button", name="K's hand")).to_be_attached()
    expect(page.get_by_role("dialog")).to_be_hidden(timeout=3000)


def test_only_a_player_is_offered_a_trick_that_the_banker_lacks(page):
    go(page, "rules")
    tap(page, "#section-ranking")
    tap(page, "#setting-banker_trick")
    go(page, "settle")
    for hand, offers in (("#hand-0-0", 1), ("#banker-hand", 0)):
        tap(page, hand)
        tap(page, "#by-total")
        expect(page.locator("#kind-bust")).to_be_visible()
        expect(page.locator("#kind-five_card_trick")).to_have_count(offers)
        tap(page, "#close")


def test_it_works_without_what_ios_15_lacks(page):
    page.add_init_script("delete AbortSignal.timeout; delete Array.prototype.toSorted")
    page.reload()
    simple_deal(page)
    expect(payments(page)).to_have_text(["Kari pays Bo10"])
