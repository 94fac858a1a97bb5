"""What a person does on the page, and what the network does to them."""

import base64
import json
import re

from playwright.sync_api import expect

from service.engine.basics.cards import full_packs

SMALL_PHONE = {"width": 375, "height": 667}

# In one step, since the page may move the focus between a test's focusing and its key.
_ACTIVATE = """(control) => {
  control.dispatchEvent(new KeyboardEvent("keydown", { key: "Shift", bubbles: true }));
  control.focus();
  if (document.activeElement !== control) throw new Error("It cannot be reached.");
  control.click();
}"""

_FILL_THE_STORAGE = """() => {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith("pontoon.answer.")) localStorage.removeItem(key);
  }
  for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(`other ${key++}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


def tap(page, *selectors):
    """As by the keyboard, since a finger must wait before it makes a move in a game."""
    for selector in selectors:
        page.locator(f'{selector}:visible:not([aria-busy="true"])').evaluate(_ACTIVATE)


def stop_the_clock(page):
    """The screen is then at rest, and time passes only by `page.clock.run_for`."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.clock.run_for(1000)


def spot_of(page, selector):
    control = page.locator(selector)
    control.evaluate("each => each.scrollIntoView({ block: 'nearest' })")  # clear of the bars
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, selector):
    """Two touches on one spot, 120 ms apart by the page's clock, however slow the test."""
    spot = spot_of(page, selector)
    stop_the_clock(page)
    page.touchscreen.tap(*spot)
    page.clock.run_for(120)
    expect(page.locator('[aria-busy="true"], dialog .waiting')).to_have_count(0)
    page.touchscreen.tap(*spot)
    page.clock.resume()


def go(page, section):
    tap(page, f"#to-{section}")
    expect(page.locator(f"#to-{section}[aria-current]")).to_be_visible()


def type_in(page, selector, text):
    """Key by key, over whatever the field held."""
    field = page.locator(selector)
    field.press("ControlOrMeta+a")
    field.press("Backspace")
    field.press_sequentially(text)


def thumb_in(page, selector, text, ms_a_key=0):
    """As a person does: a finger on the box, which is not cleared first, and then the keys."""
    spot = spot_of(page, selector)
    page.touchscreen.tap(*spot)
    expect(page.locator(selector)).to_be_focused()
    page.keyboard.type(text, delay=ms_a_key)


def close_the_picker(page):
    """It is still open if some hand is empty."""
    if page.locator("dialog[open]").count():
        tap(page, "#close")


def tap_in(page, hand_button, hand):
    """Cards as a text, or a total as a number."""
    tap(page, hand_button)
    if isinstance(hand, int):
        tap(page, "#by-total", f"#total-{hand}")
    else:
        tap(page, "#by-cards")
        for card in hand.split():
            rank = card.rstrip("SHDC")
            if rank != card:
                tap(page, f"#suit-{card[len(rank) :]}")
            tap(page, f"#rank-{rank}")
    close_the_picker(page)


def add_to(page, hand_button, *taps, **typed):
    """Opens a hand's picker for its extras. Each of `typed` is a field, by a part of its id."""
    tap(page, hand_button, *taps)
    for field, text in typed.items():
        type_in(page, f'dialog input[id*="{field.replace("_", "-")}"]', text)
    tap(page, "#close")


def seat(page, number, name, stake, hand):
    if number:
        tap(page, "#add-player")
    type_in(page, f"#name-{number}", name)
    type_in(page, f"#stake-{number}", stake)
    tap_in(page, f"#hand-{number}-0", hand)


def simple_deal(page):
    """Bo wins 10 from Kari."""
    type_in(page, "#banker-name", "Kari")
    tap_in(page, "#banker-hand", 18)
    seat(page, 0, "Bo", "10", 19)


def add_deal(page, *hands):
    """Taps in the hands, the banker's first, and adds the deal to the evening."""
    for place, hand in enumerate(hands):
        tap_in(page, f"#hand-{place - 1}-0" if place else "#banker-hand", hand)
    tap(page, "#add-to-evening")
    expect(page.locator("#verdict")).to_have_count(0)


def keep_for_later(page, banker, player):
    tap_in(page, "#banker-hand", banker)
    tap_in(page, "#hand-0-0", player)
    tap(page, "#keep-for-later")


def three_at_the_table(page):
    """One deal, in which Bo wins 10 from Kari and Cy loses 5."""
    simple_deal(page)
    seat(page, 1, "Cy", "5", 17)
    add_deal(page)


def two_deals(page):
    """Bo wins 10 from Kari, and then 20 with a Pontoon."""
    simple_deal(page)
    add_deal(page)
    add_deal(page, 18, "A K")
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bo+30", "Kari-30"])


def person(page, name, *buttons):
    page.goto("/#people")
    page.get_by_role("button", name=name, exact=True).press("Enter")
    tap(page, *buttons)


def payments(page):
    return page.locator("#verdict:not(.stale) .sums.large li, #square-up li")


def balances(page):
    return page.locator("#balances .sums li")


def winner_first(lines):
    """Lines such as "Bo+£2.50", which earlier releases listed in the order of the seats."""

    def net(line):
        sign, figure = re.search(r"([+-]?)£?([\d.]+)$", line).groups()
        return float(sign + figure)

    return sorted(lines, key=net, reverse=True)


def tally(page, name="Player"):
    """A seat's running total on the felt."""
    return page.locator(f'#hands .seat[aria-label="{name}"] .total')


def expect_the_sums(page, then):
    """`then` has the balances and the payments that an earlier release showed."""
    expect(balances(page)).to_have_text(winner_first(then["balances"]))
    expect(payments(page)).to_have_text(then["payments"])


def let_stand(page, within="#verdict:not(.stale)"):
    """What is shown as a misdeal that was let stand."""
    return page.locator(f"{within} .stands")


def seats(page):
    """Who sits at the table that is shown, the banker first."""
    page.wait_for_selector("#banker-name")
    return page.locator("#banker-name, [id^=name-]:not([id$=error])").evaluate_all(
        "all => all.map((each) => each.selectedOptions?.[0].text ?? each.value)"
    )


def link(payload):
    return "/#table=" + base64.urlsafe_b64encode(json.dumps(payload).encode()).decode().rstrip("=")


def shared(page, button="#share"):
    tap(page, button)
    text = page.input_value("#shared")
    tap(page, "#close")
    return text


def store(page, values):
    """Replaces all that the phone has stored, and opens the page on it."""
    page.goto("/health")
    page.evaluate("values => { localStorage.clear(); Object.assign(localStorage, values) }", values)
    page.goto("/")


def saved_deal(number, banker=18, hand=19, stake="10", rules=None, shoot=None, **table):
    """Bo against Kari, as the phone stores it."""
    held = {"told": {"total": hand}, "buys": [], "shoot": shoot}
    seats = {
        "banker": {"person": "k", "told": {"total": banker}},
        "players": [{"person": "b", "stake": stake, "hands": [held]}],
    }
    return {
        "table": {"id": f"deal{number}", "stands": "", **seats, **table},
        "rules": {"preset": "home"} | (rules or {}),
    }


def open_evening(page, deals, **parts):
    people = [{"id": "k", "number": 0, "name": "Kari"}, {"id": "b", "number": 1, "name": "Bo"}]
    table = saved_deal("live", None, None)["table"]
    evening = {"people": people, "table": table, "deals": deals, "debts": [], "paid": []} | parts
    store(page, {"pontoon.evening.2": json.dumps({"version": 2, "value": evening})})
    go(page, "evening")


def fill_the_storage(page):
    page.evaluate(_FILL_THE_STORAGE)


def downloaded(page, button):
    with page.expect_download() as download:
        tap(page, button)
    return download.value.path()


def agree(page, **rules):
    text = json.dumps({"version": 1, "value": {"preset": "home"} | rules})
    page.evaluate("text => localStorage.setItem('pontoon.rules', text)", text)
    page.reload()


def house_rules(page):
    """As the phone has stored them."""
    return json.loads(page.evaluate("localStorage.getItem('pontoon.rules')"))["value"]


def is_installed(page):
    return page.evaluate("navigator.serviceWorker.controller !== null")


def second_tab(page, path="/"):
    other = page.context.new_page()
    other.goto(path)
    return other


def stack_the_pack(page, *tops):
    """Each deal that the service would shuffle gets the next of these on top instead."""
    tops = list(tops)

    def stack(route):
        record = route.request.post_data_json
        if not record.get("pack") and not record.get("seed") and tops:
            cards = tops.pop(0).split()
            record["pack"] = cards + [card.code for card in full_packs(1) if card.code not in cards]
        route.fallback(post_data=json.dumps(record))

    page.context.route("**/play?*", stack)


def let_the_first_seat_win_the_cut(page):
    def cut(route):
        request = route.request.post_data_json
        for place, player in enumerate(request["players"]):
            player["card"] = f"{place + 1}H" if place else "KS"
        route.fallback(post_data=json.dumps(request))

    page.route("**/cut?*", cut)


def deal_alone(page, *tops):
    stack_the_pack(page, *tops)
    go(page, "play")
    tap(page, "#play-alone")


def play_alone(page, *tops):
    """Deals against the computer, and stakes 10."""
    deal_alone(page, *tops)
    tap(page, "#bet")
    expect(page.locator("#bet")).to_have_count(0)


def sit_down_together(page, *tops, second="Bo"):
    """Anna, Bo and a computer, with the cut fixed so that Anna banks."""
    let_the_first_seat_win_the_cut(page)
    stack_the_pack(page, *tops)
    go(page, "play")
    type_in(page, "#seat-0", "Anna")
    type_in(page, "#seat-1", second)
    tap(page, "#cut")
    expect(page.locator("#cuts")).to_contain_text("Anna wins the cut and takes the bank.")
    tap(page, "#deal")


def moves(page):
    """The moves of the deal as the phone has stored them."""
    game = json.loads(page.evaluate("localStorage.getItem('pontoon.game.2')"))["value"]
    return [move["action"] for move in game["record"]["moves"]]


def hold(page, path):
    """Holds back the calls to a route. Gives a function that lets them go, and counts them."""
    held, holding = [], [True]
    page.route(f"**/{path}?*", lambda route: held.append(route) if holding else route.fallback())

    def release():
        while not held:
            page.wait_for_timeout(20)
        holding.clear()
        for route in held:
            route.fallback()
        return len(held)

    return release
