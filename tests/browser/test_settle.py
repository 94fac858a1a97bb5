import base64
import json

from playwright.sync_api import expect

from tests.browser.steps import seat, simple_deal, tap_in

# As the first release wrote them. Every later release must open these unchanged.
LINK_OF_VERSION_1 = {
    "version": 1,
    "table": {
        "banker": {"name": "Åse", "told": {"total": 18}},
        "players": [
            {
                "name": "Bo",
                "stake": "2,50",
                "hands": [
                    {"told": {"cards": ["AS", "4", "3"]}, "buys": ["5"]},
                    {"told": {"kind": "pontoon"}, "buys": []},
                ],
            }
        ],
        "doubled": False,
    },
    "rules": {"preset": "home", "ties": "push"},
}
EVENING_OF_VERSION_1 = (
    '{"version":1,"value":{"deals":[{"banker":{"name":"Kari","total":18},"players":[{"name":"Bo",'
    '"stake":"2,50","hands":[{"kind":"pontoon","buys":[]}]}],"banker_doubled":false}],'
    '"rules":{"preset":"home","pontoon_pays":3}}}'
)


def link(payload):
    return "/#table=" + base64.urlsafe_b64encode(json.dumps(payload).encode()).decode().rstrip("=")


def payments(page):
    return page.locator("#verdict .sums.large li, #squareUp li")


def test_a_table_with_a_buy_and_a_split_is_settled_and_shared(page, new_phone):
    page.fill("#banker-name", "Kari")
    tap_in(page, "#banker-hand", "10H 8S")
    seat(page, 0, "Anna", "2,50", 24)
    seat(page, 1, "Bo", "10", "4 5 K")
    page.click("#hand-1-0-add-buy")
    page.fill("#hand-1-0-buy-0", "15")
    seat(page, 2, "<b>x</b>", "5", "A K")
    page.click("#split-2")
    tap_in(page, "#hand-2-1", "A 8")
    page.click("#settle")
    paid = ["Anna pays Kari2.50", "Kari pays Bo25", "Kari pays <b>x</b>15"]
    expect(payments(page)).to_have_text(paid)
    expect(page.locator("#verdict")).to_contain_text("Bo's 19 beats the banker's 18 and wins 25.")
    expect(page.locator("#verdict")).to_contain_text("Kari keeps the bank")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.click("#share")
    other = new_phone(page.input_value("#link"))
    expect(payments(other)).to_have_text(paid)
    expect(other.locator("#hand-1-0-buy-0")).to_have_value("15")


def test_a_link_brings_its_own_rules_and_leaves_my_table_alone(page):
    page.fill("#banker-name", "Mine")
    page.goto(link(LINK_OF_VERSION_1))
    expect(payments(page)).to_have_text(["Åse pays Bo5"])
    page.get_by_text("Back to my own table").click()
    expect(page.locator("#banker-name")).to_have_value("Mine")
    assert page.evaluate("localStorage.getItem('pontoon.rules')") is None


def test_a_link_that_cannot_be_read_says_so(new_phone):
    damaged = LINK_OF_VERSION_1 | {
        "table": {"banker": {"name": "x", "told": {"cards": ["Z"]}}, "players": []}
    }
    for address in (
        link(LINK_OF_VERSION_1)[:-9],
        link(LINK_OF_VERSION_1 | {"version": 99}),
        link(damaged),
    ):
        expect(new_phone(address).locator(".notice")).to_contain_text("This link is incomplete")


def test_an_error_stands_beside_its_field(page):
    simple_deal(page)
    page.fill("#stake-0", "1,000")
    page.click("#settle")
    expect(page.locator("#stake-0")).to_be_focused()
    expect(page.locator("#stake-0")).to_have_accessible_description(
        'Bo: "1,000" could be 1000 or 1.'
        " Leave out the thousands mark, or give at most two decimals."
    )
    page.fill("#stake-0", "1")
    tap_in(page, "#hand-0-0", 12)
    page.click("#settle")
    expect(page.locator('[data-pointer="/players/0/hands/0"] .error')).to_contain_text(
        "may not stick"
    )
    expect(page.locator(".error")).to_have_count(1)


def test_a_verdict_goes_when_the_table_changes(page):
    simple_deal(page)
    page.click("#settle")
    expect(page.locator("#verdict")).to_be_visible()
    page.fill("#stake-0", "20")
    expect(page.locator("#verdict")).to_have_count(0)


def test_a_lost_connection_loses_nothing(page):
    page.context.set_offline(True)
    simple_deal(page)
    page.click("#settle")
    expect(page.get_by_role("alert")).to_contain_text("Nothing is lost")
    page.context.set_offline(False)
    page.reload()
    page.click("#settle")
    expect(payments(page)).to_have_text(["Kari pays Bo10"])


def test_an_evening_is_kept_and_squared_up(page):
    simple_deal(page)
    tap_in(page, "#hand-0-0", "A K")
    page.click("#settle")
    page.click("#add-to-evening")
    expect(page.locator("#banker-name")).to_have_value("Bo")  # the Pontoon took the bank
    tap_in(page, "#banker-hand", 17)
    seat(page, 0, "Kari", "5", 20)
    page.click("#settle")
    page.click("#add-to-evening")
    page.reload()
    page.click("#to-evening")
    expect(payments(page)).to_have_text(["Kari pays Bo15"])
    page.click("#remove-deal-0")
    expect(payments(page)).to_have_text(["Bo pays Kari5"])
    page.click("#new-evening")
    expect(page.locator("main")).to_contain_text("No deals yet")


def test_a_stored_evening_opens_and_keeps_its_rules(page):
    page.evaluate("text => localStorage.setItem('pontoon.evening', text)", EVENING_OF_VERSION_1)
    simple_deal(page)
    page.click("#settle")
    page.click("#add-to-evening")
    expect(page.get_by_role("alert")).to_contain_text("under other house rules")
    page.click("#adopt")
    expect(page.locator("#adopt")).to_have_count(0)
    page.click("#add-to-evening")
    page.click("#to-evening")
    expect(payments(page)).to_have_text(["Kari pays Bo17.50"])


def test_an_evening_from_a_later_release_is_not_destroyed(page):
    later = '{"version":99,"value":{"deals":"new"}}'
    page.evaluate("text => localStorage.setItem('pontoon.evening', text)", later)
    page.click("#to-evening")
    expect(page.locator(".notice")).to_contain_text("set aside")
    assert later in page.evaluate("Object.values(localStorage)")


def test_a_deal_can_be_settled_by_keyboard_and_by_spoken_names(page):
    def press(role, name):
        page.get_by_role(role, name=name, exact=True).focus()
        page.keyboard.press("Enter")

    press("button", "Banker's hand: Tap in cards or a total")
    press("button", "king")
    press("button", "8")
    expect(page.get_by_role("dialog").get_by_role("status")).to_have_text("18")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Banker's hand: king, 8")).to_be_focused()
    for keys in ("Bo", "10"):
        page.keyboard.press("Tab")
        page.keyboard.type(keys)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    press("button", "Total only")
    press("button", "Pontoon")
    expect(page.locator("#hand-0-0")).to_be_focused()
    press("button", "Settle the deal")
    expect(page.get_by_role("heading", name="Who pays whom")).to_be_focused()
    expect(payments(page)).to_have_text(["Banker pays Bo20"])


def test_norwegian_follows_the_phone_and_can_be_switched(new_phone):
    page = new_phone(locale="nn-NO")
    simple_deal(page)
    page.click("#settle")
    expect(page.locator("#verdict")).to_contain_text("Bo har 19 mot bankierens 18 og vinner 10")
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    page.click("#language")
    expect(page.locator("#settle")).to_have_text("Settle the deal")
    expect(page.locator("#name-0")).to_have_value("Bo")


def test_both_languages_have_the_same_keys_and_placeholders(page):
    english, norwegian = page.evaluate(
        """Promise.all(["en", "nb"].map(async (language) =>
            Object.entries((await import(`/page/texts/${language}.js`)).default)
                .map(([key, text]) => [key, (text.match(/{\\w+}/g) ?? []).sort()])))"""
    )
    assert english
    assert english == norwegian


def test_a_doubt_stands_beside_the_money(page):
    tap_in(page, "#banker-hand", "K Q J 10")
    seat(page, 0, "Anna", "10", 19)
    page.click("#settle")
    expect(payments(page)).to_have_text(["Banker pays Anna10"])
    expect(page.locator("#verdict .error")).to_contain_text("The bank cannot have drawn")
    expect(page.locator("#verdict .aside")).to_contain_text("Only a total is given for Anna.")
    page.click("#add-to-evening")
    page.goto("/#evening")
    expect(page.locator("#squareUp .error").last).to_contain_text("Deal 1: The bank cannot have")
