"""A walk through every screen and dialog, for checks that hold on all of them."""

from playwright.sync_api import expect

from tests.browser.steps import (
    agree,
    let_the_first_seat_win_the_cut,
    open_evening,
    saved_deal,
    shared,
    stack_the_pack,
    tap,
    tap_in,
    type_in,
)

PEOPLE = [
    {"id": "k", "number": 0, "name": "Kristoffer"},
    {"id": "b", "number": 1, "name": "Anne-Margrethe Andreassen"},
]


def every_screen(page):
    """Yields the name of each screen once it is shown."""

    def show(shown, *taps):
        tap(page, *taps)
        expect(page.locator(shown).first).to_be_visible()
        expect(page.locator('.waiting, [aria-busy="true"]')).to_have_count(0)
        return shown

    deals = [saved_deal(1, stake="1250,50"), saved_deal(2, hand=17), saved_deal(3)]
    open_evening(page, deals, people=PEOPLE, currency="kr")
    agree(page, preset="shoot", max_stake="2000")
    yield show("#chart")
    yield show("#payer", "#paid-0")
    yield show("#atTable", "#close", "#to-people")
    yield show("#new-name", "#person-b")
    yield show("#verdict", "#close", "#to-evening", "#open-deal-0")
    address = shared(page)
    tap_in(page, "#hand-0-0", 12)
    yield show("#let-stand")
    yield show("#also-house", ".error button")
    tap(page, "#close")
    page.goto(address)
    yield show("#go-on")
    yield show("#shared", "#share")
    yield show("#earlier", "#close", "#to-evening", "#new-evening")
    yield show("#currency", "#to-settle")
    yield show("#rank-A", "#banker-hand", "#by-cards", "#rank-K", "#rank-8")
    yield show("#hand-before", "#picked", "#by-total", "#add-buy")
    yield show("main .error", "#close", "#settle")
    yield show("#accident-miscount", "#accidents")
    tap(page, "#close")
    yield show("#how li", "#how-to-play")
    yield show("#sheet h3", "#how-sheet")
    yield show("#setting-split-aces", "#close", "#to-rules", "#section-split")
    yield show("#strategy-key", "#to-strategy")
    yield show("#cut", "#to-play")

    tap(page, *["#add-computer"] * 5)
    for seat, person in enumerate(PEOPLE):
        type_in(page, f"#seat-{seat}", person["name"])
    let_the_first_seat_win_the_cut(page)
    yield show("#cuts", "#cut")
    stack_the_pack(page, "KH KS KD KC QH QS QD QC JH JS JD JC 10H 10S 10D 10C")
    yield show("#uncover", "#deal")
    yield show(".action", "#uncover")
    while not page.locator("#deal").count():
        move = "#next :is(#uncover, #bet, #stick)"
        show(":is(#uncover, #bet, #stick, #deal)", move)
    yield show("#rulings")
    yield show("#review li", "#coach")
    yield show("#whole-commentary", "#close", "#all-commentary")
    yield show("#square-up", "#close", "#standing")
    yield show("#arriving", "#standings li:last-child button")

    yield show("#confirm", "#new-game")
    tap(page, "#confirm")
    agree(page, preset="blackjack", surrender=True)
    stack_the_pack(page, "8H AS 8S 7S")
    yield show(".legend", "#play-alone")
    yield show("#insure", "#bet")
    yield show("#surrender", "#insure")
    yield show("#deal-again", "#surrender")
    yield show("#insurance-0", "#to-settle", "#hand-0-0")
    yield show("#setting-buy_on-any", "#close", "#to-rules", "#section-buy")
    yield show(".strategy.wide", "#to-strategy")

    open_evening(page, [saved_deal(1)], table=saved_deal(2, stake="£1")["table"])
    yield show("#reprice", "#to-settle")
    yield show("#up-next", "#reprice")
