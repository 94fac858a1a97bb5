"""One currency, and an evening that adds up whatever the page has accepted."""

from itertools import product

import pytest
from playwright.sync_api import expect

from service.engine.basics.rulings import Refusal
from service.notation.amounts import CURRENCIES, read_amount
from tests.browser.steps import (
    add_deal,
    add_to,
    agree,
    balances,
    go,
    hold,
    link,
    open_evening,
    payments,
    saved_deal,
    seats,
    shared,
    simple_deal,
    tap,
    tap_in,
    three_at_the_table,
    type_in,
)

SHOOT = {"preset": "shoot"}

FIGURES = (
    "5|0|-5|+5|2.5|2,50|.5|5.|0.005|2.500|0.500|1,000|1 000|1\u00a0000,50|1.000,5|1,000.25|1'000"
    "|1,000,000|1.000.5|10,-|1 0|１２|٢٥|10²|1e3|1000000000|1000000000.01|0x10|ten|\u200e7|"
)


def test_the_page_reads_an_amount_as_the_api_does(page):
    def by_the_api(text):
        try:
            amount, unit, _ = read_amount(text, least=0)
        except Refusal:
            return None
        return [amount, {"GBP": "£", "EUR": "€", "NOK": "kr", "USD": "$"}.get(unit, unit)]

    signs = ["", "kr.", "KR", "yen", *" ".join(CURRENCIES.values()).split()]
    forms = ("{0}{1}", "{0} {1}", "{1}{0}", " {1} {0} ")
    texts = [form.format(*parts) for form in forms for parts in product(FIGURES.split("|"), signs)]
    by_the_page = page.evaluate(
        """async (texts) => {
          const { hundredths, readAmount } = await import("/page/amounts.js");
          return texts.map(readAmount).map(({ amount, currency }) =>
            amount === undefined ? null : [Math.abs(hundredths(amount)), currency]);
        }""",
        texts,
    )
    assert dict(zip(texts, by_the_page, strict=True)) == {text: by_the_api(text) for text in texts}


def test_a_sign_that_is_typed_once_is_the_evenings_and_is_on_every_sum(page, new_phone):
    simple_deal(page)
    type_in(page, "#stake-0", "50p")
    add_deal(page)
    expect(page.get_by_label("Stake (£)")).to_have_value("50p")
    type_in(page, "#stake-0", "1")
    tap_in(page, "#banker-hand", 18)
    tap_in(page, "#hand-0-0", 19)
    expect(page.locator("#verdict")).to_contain_text("and wins £1.+£1")
    expect(payments(new_phone(shared(page)))).to_have_text(["Kari pays Bo£1"])
    tap(page, "#add-to-evening")
    go(page, "evening")
    expect(page.locator("#deals .nets").first).to_have_text("Kari -£0.50Bo +£0.50")
    assert "Kari pays Bo £1.50" in shared(page, "#share-sums")
    tap(page, "#paid-0", "#record")
    expect(page.locator("#transfers li p")).to_have_text(["Kari has paid Bo £1.50."])
    expect(page.locator("#square-up")).to_contain_text("Nobody owes anything.")


def test_a_chosen_currency_needs_no_sign_and_refuses_another_also_offline(page):
    agree(page, max_stake="£50")
    simple_deal(page)
    page.select_option("#currency", "kr")
    add_deal(page)
    page.context.set_offline(True)
    tap_in(page, "#banker-hand", 18)
    tap_in(page, "#hand-0-0", 19)
    for stake, said in [("€5", "are in kr"), ("fem", "not an amount"), ("1,000", "1000 or 1")]:
        type_in(page, "#stake-0", stake)
        expect(page.locator("#stake-0-error")).to_contain_text(said)
        expect(page.locator("#keep-for-later")).to_have_count(0)
    type_in(page, "#stake-0", "5,-")
    tap(page, "#keep-for-later")
    page.context.set_offline(False)
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bo+15 kr", "Kari-15 kr"])


def test_pence_beside_plain_numbers_are_refused_until_the_currency_is_chosen(page):
    open_evening(page, [saved_deal(1, stake="1")], table=saved_deal(2, stake="50p")["table"])
    go(page, "settle")
    expect(page.locator("#stake-0-error")).to_contain_text("a plain number could mean two things")
    page.select_option("#currency", "£")
    add_deal(page)
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bo+£1.50", "Kari-£1.50"])


def test_an_old_evening_that_mixes_them_adds_up_and_says_how(page):
    paid = [{"id": "p", "payer": "k", "payee": "b", "amount": "0.25"}]
    open_evening(page, [saved_deal(1, stake="50p"), saved_deal(2, stake="1")], paid=paid)
    expect(payments(page)).to_have_text(["Kari pays Bo£1.25Paid"])
    expect(page.locator("#mixed")).to_contain_text("so 1 is £1.")
    tap(page, "#currency-agreed")
    expect(page.locator("#mixed")).to_have_count(0)


def test_an_old_evening_in_two_currencies_adds_up_once_one_is_chosen(page):
    open_evening(page, [saved_deal(1, stake="£2"), saved_deal(2, stake="€3")])
    expect(page.locator("#deals-1-error")).to_contain_text("The other amounts are in £.")
    page.select_option("#currency", "€")
    expect(balances(page)).to_have_text(["Bo+€5", "Kari-€5"])


def test_a_link_in_another_currency_is_not_added(page, new_phone):
    simple_deal(page)
    page.select_option("#currency", "€")
    other = new_phone()
    open_evening(other, [saved_deal(1)], currency="kr")
    other.goto(shared(page))
    expect(other.locator("#action-bar")).to_contain_text("This deal is in € and your evening in kr")
    expect(other.locator("#add-to-evening")).to_have_count(0)


def test_empty_and_missing_amounts_are_told_in_the_pages_words(new_phone):
    page = new_phone(locale="nb")
    agree(page, preset="shoot")
    simple_deal(page)
    tap_in(page, "#hand-0-0", "4 5 K")
    add_to(page, "#hand-0-0", shoot="5")
    add_to(page, "#hand-0-0", "#add-buy", buy_0="")
    expect(page.locator("#hand-0-0-error")).to_have_text("Skriv inn beløpet.")
    add_to(page, "#hand-0-0", buy_0="10")
    expect(page.locator("#hand-0-0-error")).to_contain_text("Fyll ut «Pott» hos bankieren.")
    add_to(page, "#hand-0-0", shoot="0")
    expect(payments(page)).to_have_text(["Kari betaler til Bo20"])


def test_an_error_in_the_other_language_is_not_left_standing(page):
    simple_deal(page)
    tap_in(page, "#hand-0-0", 12)
    expect(page.locator("main .error")).to_contain_text("cannot have stuck")
    page.context.set_offline(True)
    tap(page, "#language")
    expect(page.locator("#retry")).to_be_visible()
    expect(page.locator("main .error")).to_have_count(0)


def correct(page, index, hand, paying=1):
    tap(page, f"#open-deal-{index}")
    tap_in(page, "#hand-0-0", hand)
    expect(payments(page)).to_have_count(paying)
    tap(page, "#save-correction")


def test_a_correction_reaches_the_later_kitties_also_those_that_were_saved_as_sums(page):
    first = saved_deal(1, rules=SHOOT, shoot="30", kitty="50")
    open_evening(page, [first, saved_deal(2, rules=SHOOT, kitty="20")])
    agree(page, **SHOOT)
    expect(balances(page)).to_have_count(2)
    correct(page, 0, 17)
    go(page, "settle")
    expect(page.locator("#kitty")).to_have_attribute("placeholder", "80")
    add_to(page, "#hand-0-0", shoot="70")
    add_deal(page, 18, 19)
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bo+50", "Kari-50"])

    correct(page, 0, 19)
    expect(page.locator("#deals-2-error")).to_contain_text("more than the 20 that the kitty had")
    expect(page.locator("#top-up")).to_have_text("The banker topped the kitty up to 70")
    tap(page, "#top-up")
    expect(balances(page)).to_have_text(["Bo+130", "Kari-130"])


def test_kitties_run_on_while_a_later_deal_is_refused_and_past_a_removed_deal(page):
    first = saved_deal(1, rules=SHOOT, shoot="30", kitty="50")
    second = saved_deal(2, rules=SHOOT, kitty="20")
    open_evening(page, [first, second, saved_deal(3, hand=12, rules=SHOOT)])
    agree(page, **SHOOT)
    correct(page, 0, 17)
    tap(page, "#remove-deal-2", "#confirm")
    go(page, "settle")
    expect(page.locator("#kitty")).to_have_attribute("placeholder", "80")
    go(page, "evening")
    tap(page, "#remove-deal-1", "#confirm", "#remove-deal-0", "#confirm")
    go(page, "settle")
    expect(page.locator("#kitty")).to_have_value("50")


def test_a_link_that_corrects_only_the_kitty_is_another_telling(page):
    open_evening(page, [saved_deal(1, rules=SHOOT, kitty="50"), saved_deal(2, rules=SHOOT)])
    tap(page, "#open-deal-1")
    expect(page.locator("#kitty")).to_have_attribute("placeholder", "50")
    page.goto(shared(page))
    expect(page.locator("#go-on")).to_be_visible()
    type_in(page, "#kitty", "90")
    expect(page.locator("#replace-deal")).to_be_visible()


def test_keeping_the_bank_from_one_person_does_not_keep_it_from_the_next(page):
    three_at_the_table(page)
    go(page, "evening")
    correct(page, 0, "A K", paying=2)
    tap(page, "#keep-bank", "#open-deal-0")
    tap_in(page, "#hand-0-0", 19)
    tap_in(page, "#hand-1-0", "A Q")
    expect(payments(page)).to_have_count(2)
    tap(page, "#save-correction")
    expect(page.locator("#bank-due p")).to_contain_text("Cy is to bank")


def test_a_correction_that_moves_the_bank_says_so(page):
    open_evening(page, [saved_deal(1)])
    correct(page, 0, "A K")
    said = "After deal 1, Bo is to bank, but Kari has the bank."
    expect(page.locator("#bank-due p")).to_have_text(said)
    go(page, "settle")
    tap(page, "#keep-bank")
    expect(page.locator("#bank-due")).to_have_count(0)
    tap(page, "#undo", "#give-bank")
    expect(page.locator("#bank-due")).to_have_count(0)
    assert seats(page) == ["Bo", "Kari"]


def test_a_rule_is_changed_for_all_the_deals_that_it_holds_up_and_no_others(page):
    limit = {"max_stake": "5"}
    held_up = [saved_deal(number, rules=limit) for number in range(25)]  # more than an answer lists
    open_evening(page, [*held_up, saved_deal(25, stake="5", rules=limit)])
    page.get_by_role("button", name="Change “Maximum stake”.").first.press("Enter")
    type_in(page, "#setting-max_stake", "20")
    tap(page, "#also-house", "#save-setting")
    expect(page.locator("#done p")).to_have_text("The rule is changed for 25 deals.")
    expect(balances(page)).to_have_text(["Bo+255", "Kari-255"])
    tap(page, "#open-deal-25", "#rules-in-use")
    expect(page.locator("#changes")).to_have_text("Maximum stake: 5.")
    page.goto("/#rules")
    expect(page.locator("#setting-max_stake")).to_have_value("20")


def test_a_rule_is_saved_by_an_early_enter_undone_in_full_and_checked_offline(page):
    open_evening(page, [saved_deal(1, rules={"max_stake": "5"})])
    tap(page, "#deals .error button", "#also-house")
    release = hold(page, "rules")
    type_in(page, "#setting-max_stake", "20")
    page.keyboard.press("Enter")
    release()
    expect(balances(page)).to_have_count(2)
    tap(page, "#undo", "#undo")
    assert "max_stake" not in page.evaluate("localStorage['pontoon.rules']")
    tap(page, "#deals .error button")
    page.context.set_offline(True)
    type_in(page, "#setting-max_stake", "2,0,0")
    expect(page.locator("#setting-max_stake-error")).to_contain_text("not an amount")


def test_a_rule_is_changed_for_a_correction_or_a_link_alone(page, new_phone):
    open_evening(page, [saved_deal(1)])
    tap(page, "#open-deal-0")
    for phone in (new_phone(shared(page)), page):
        expect(payments(phone)).to_have_count(1)
        tap_in(phone, "#hand-0-0", 12)
        tap(phone, ".error button")
        phone.select_option("#setting-stick_minimum", "12")
        tap(phone, "#save-setting")
        expect(payments(phone)).to_have_text(["Bo pays Kari10"])
        go(phone, "settle")
        expect(phone.locator("#rules-in-use")).to_have_text("Rules: Home")


def link_of(stake, rules, kitty="", **more):
    held = {"told": {"total": 19}, "buys": []}
    table = {
        "id": "linked",
        "kitty": kitty,
        "banker": {"name": "Kari", "told": {"total": 18}},
        "players": [{"name": "Bo", "stake": stake, "hands": [held]}],
    }
    return link({"version": 2, "table": table, "rules": {"preset": "home"} | rules, **more})


@pytest.mark.parametrize("offline", [False, True])
def test_a_sign_reprices_earlier_deals_only_once_that_is_agreed(page, offline):
    open_evening(page, [saved_deal(1, stake="50")], table=saved_deal(2, stake="£1")["table"])
    expect(balances(page)).to_have_text(["Bo+50", "Kari-50"])
    page.context.set_offline(offline)
    go(page, "settle")
    expect(page.locator("#stake-0-error")).to_contain_text("“£1” would put them all in £")
    expect(page.locator("#add-to-evening, #keep-for-later")).to_have_count(0)
    page.context.set_offline(False)
    tap(page, "#reprice", "#add-to-evening")
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bo+£51", "Kari-£51"])


def test_a_repayment_or_a_link_with_a_sign_asks_too(page):
    open_evening(page, [saved_deal(1, stake="50")])
    tap(page, "#paid-0")
    type_in(page, "#amount", "£5")
    tap(page, "#record")
    expect(page.locator("#amount-error #reprice")).to_be_visible()
    tap(page, "#close")
    expect(balances(page)).to_have_text(["Bo+50", "Kari-50"])
    page.goto(link_of("1", {}, currency="kr"))
    expect(page.locator("#action-bar #reprice")).to_be_visible()
    expect(page.locator("#add-to-evening")).to_have_count(0)
    tap(page, "#reprice", "#add-to-evening")
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bo+51 kr", "Kari-51 kr"])


def test_a_link_is_not_added_beside_a_table_in_another_currency(page):
    type_in(page, "#stake-0", "£2")
    page.goto(link_of("20", {}, currency="kr"))
    expect(page.locator("#action-bar .notice")).to_contain_text("is in kr and your evening in £")
    expect(page.locator("#add-to-evening")).to_have_count(0)


def test_a_link_with_a_sign_asks_before_it_reprices_the_table_in_play(page):
    type_in(page, "#stake-0", "50")
    page.goto(link_of("20", {}, currency="kr"))
    expect(page.locator("#action-bar #reprice")).to_be_visible()


@pytest.mark.parametrize(
    ("rules", "kitty", "typed"),
    [({}, "", "20"), (SHOOT | {"ties": "push"}, "5", "20"), (SHOOT, "20", "")],
)
def test_the_carried_kitty_outlasts_a_link(page, rules, kitty, typed):
    open_evening(page, [saved_deal(1, rules=SHOOT, shoot="30", kitty="50")])
    agree(page, preset="shoot")
    page.goto(link_of("1", rules, kitty))
    tap(page, "#add-to-evening")
    expect(page.locator("#title")).to_have_text("Settle a deal")
    expect(page.locator("#kitty")).to_have_value(typed)
    if not typed:
        expect(page.locator("#kitty")).to_have_attribute("placeholder", "20")
