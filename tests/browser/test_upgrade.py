"""A phone that has release 2.0.0 installed moves on to this one, at the same address.

The first test routes no request, since that would turn the browser's cache off.
"""

import pytest
from playwright.sync_api import expect

from service.version import VERSION
from tests.browser.steps import (
    agree,
    balances,
    go,
    is_installed,
    moves,
    play_alone,
    tally,
    tap,
    type_in,
)
from tests.support.release import has_release_2, release_2
from tests.support.servers import eventually, relay_to

VERSIONS_KEPT = """async () => {
  const found = new Set();
  for (const name of await caches.keys()) {
    for (const kept of await (await caches.open(name)).matchAll()) {
      found.add(kept.headers.get("X-Pontoon-Version"));
    }
  }
  return [...found];
}"""


@pytest.fixture
def earlier_release():
    if not has_release_2():
        pytest.skip("Release 2.0.0 is taken from git's history, which this copy lacks.")
    with release_2() as server:
        yield relay_to(server)


def test_the_new_page_installs_with_the_totals_intact(host, new_phone, earlier_release):
    this_release, host.replicas = host.replicas, [earlier_release]
    page = new_phone(base_url=f"http://127.0.0.1:{host.port}", service_workers="allow")
    eventually(lambda: is_installed(page))
    assert page.evaluate(VERSIONS_KEPT) == ["2.0.0"]
    agree(page, preset="blackjack", surrender=True)
    type_in(page, "#stake-0", "10")
    tap(page, "#split-0", "#split-0")
    for index, rank in enumerate("987"):
        tap(page, f"#hand-0-{index}", "#rank-A", f"#rank-{rank}", "#picked")
    tap(page, "#banker-hand", "#by-total", "#total-18", "#settle", "#add-to-evening")
    go(page, "evening")
    totals = ["Dealer-20", "Player 1+20"]
    expect(balances(page)).to_have_text(totals)

    host.replicas = this_release
    page.reload()
    expect(page.locator("#square-up .stands")).to_contain_text("split aces again")
    expect(balances(page)).to_have_text(totals[::-1])
    assert eventually(lambda: page.evaluate(VERSIONS_KEPT) == [VERSION])
    tap(page, "#to-settle", "#how-to-play")  # these rules' old answer is still fresh in the cache
    expect(page.locator("#how ol")).to_contain_text("surrenders loses half")


def test_a_stored_game_that_waits_on_a_blackjack_is_paid_once(host, new_phone, earlier_release):
    this_release, host.replicas = host.replicas, [earlier_release]
    page = new_phone(base_url=f"http://127.0.0.1:{host.port}")
    agree(page, preset="blackjack")
    play_alone(page, "AH 9S KH 8S")
    expect(page.locator("#stick")).to_be_visible()

    host.replicas = this_release
    page.reload()
    tap(page, "#play-on")
    expect(page.locator("#next h2")).to_have_text("Blackjack! You win 15")
    page.reload()
    expect(page.locator("#deal")).to_be_visible()
    assert moves(page) == ["bet", "stick"]
    expect(tally(page)).to_contain_text("+15")
