"""The installed page, against a server that can go away and come back with a new release."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    add_deal,
    add_to,
    agree,
    balances,
    go,
    is_installed,
    keep_for_later,
    payments,
    seat,
    simple_deal,
    tap,
    tap_in,
    three_at_the_table,
    type_in,
)
from tests.support.servers import copy_of_the_source, eventually, referee, relay_to

# Gives what became of the worker that the check found, if it found one.
CHECK_FOR_A_RELEASE = """async () => {
  const { installing: worker } = await (await navigator.serviceWorker.ready).update();
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed));
  }
  return worker?.state;
}"""

SCRIPTS_OF_THE_NEXT_RELEASE = """async () => {
  const found = new Set();
  for (const name of await caches.keys()) {
    for (const kept of await (await caches.open(name)).matchAll()) {
      if (kept.url.endsWith(".js")) found.add((await kept.text()).endsWith("// next"));
    }
  }
  return [...found];
}"""


@pytest.fixture
def next_release(tmp_path):
    """A server of its own, in which every script and the first title are changed."""
    copy_of_the_source(tmp_path)
    for script in (tmp_path / "service/page").rglob("*.js"):
        script.write_text(script.read_text().replace("Settle a deal", "Settle up") + "// next")
    with referee(PYTHONPATH=str(tmp_path)) as server:
        yield relay_to(server)


@pytest.fixture
def installed(host, new_phone):
    page = new_phone(base_url=f"http://127.0.0.1:{host.port}", service_workers="allow")
    eventually(lambda: is_installed(page))
    return page


def test_the_browser_finds_the_manifest_and_its_icons_sound(installed):
    session = installed.context.new_cdp_session(installed)
    found = session.send("Page.getAppManifest")
    assert found["errors"] == []
    assert (found["manifest"]["startUrl"], found["manifest"]["display"]) == (
        installed.url,
        "kStandalone",
    )
    for size in (192, 512):
        width = installed.evaluate(
            "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width",
            f"page/icon-{size}.png",
        )
        assert width == size


def test_it_opens_offline_and_deals_wait_to_be_settled(installed, host):
    page = installed
    simple_deal(page)
    add_deal(page)
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bo+10", "Kari-10"])
    host.stop()
    page.goto("/")
    keep_for_later(page, 18, 20)
    expect(page.locator("#done p")).to_have_text(
        "Deal 2 waits to be settled. Check who banks next."
    )
    keep_for_later(page, 18, 12)
    go(page, "rules")
    expect(page.locator("#setting-packs")).to_have_value("1")
    go(page, "evening")
    expect(page.locator("#square-up .error")).to_have_text(
        "The last 2 entries are not counted yet."
    )
    expect(balances(page)).to_have_text(["Bo+10", "Kari-10"])

    host.start()
    page.reload()
    expect(page.locator("#deals-2-error")).to_contain_text("Bo cannot have stuck on 12")
    expect(payments(page)).to_have_count(0)
    tap(page, "#open-deal-2")
    tap_in(page, "#hand-0-0", 21)
    expect(page.locator("#verdict")).to_be_visible()
    tap(page, "#save-correction")
    expect(balances(page)).to_have_text(["Bo+30", "Kari-30"])


def test_an_update_is_whole_or_does_not_happen(installed, host, next_release):
    page, (released,) = installed, host.replicas

    def all_but(ending):
        def replica(environ, start_response):
            is_behind = environ["PATH_INFO"].endswith(ending)
            return (released if is_behind else next_release)(environ, start_response)

        return replica

    simple_deal(page)
    for ending in ("/", "main.js", "main.css"):
        host.replicas = [all_but(ending)]
        assert eventually(lambda: page.evaluate(CHECK_FOR_A_RELEASE)) == "redundant"
        assert page.evaluate(SCRIPTS_OF_THE_NEXT_RELEASE) == [False]
        page.reload()
        expect(page.locator("#title")).to_have_text("Settle a deal")

    page.keyboard.press("Shift")
    host.replicas = [next_release]
    eventually(lambda: page.evaluate(CHECK_FOR_A_RELEASE) != "redundant")
    expect(page.locator("#newRelease")).to_be_visible()
    tap(page, "#reload")
    expect(page.locator("#title")).to_have_text("Settle up")
    expect(page.locator("#name-0")).to_have_value("Bo")
    assert page.evaluate(SCRIPTS_OF_THE_NEXT_RELEASE) == [True]


def test_a_page_that_comes_to_the_front_looks_for_a_release(installed, host, next_release):
    host.replicas = [next_release]
    installed.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(installed.locator("#title")).to_have_text("Settle up")


def test_a_presets_sheet_is_there_offline(installed, host):
    host.stop()
    go(installed, "rules")
    tap(installed, "#preset-shoot", "#rule-sheet")
    expect(installed.locator("#sheet")).to_contain_text("The banker puts up a kitty.")


def test_a_deal_with_a_gap_is_not_kept_for_later(page):
    page.context.set_offline(True)
    tap_in(page, "#hand-0-0", 24)
    tap(page, "#settle")
    expect(page.locator("main .error")).to_have_text(
        ["Tap in the cards or the total, or choose “Not seen”.", "Type the stake."]
    )
    expect(page.locator("#keep-for-later")).to_have_count(0)
    type_in(page, "#stake-0", "3")
    tap(page, "#banker-hand", "#kind-unseen", "#keep-for-later")
    page.context.set_offline(False)
    go(page, "evening")
    expect(balances(page)).to_have_text(["Banker+3", "Player 1-3"])


def test_the_kitty_runs_on_through_deals_that_wait(page):
    agree(page, preset="shoot")
    simple_deal(page)
    type_in(page, "#kitty", "50")
    page.context.set_offline(True)
    for shoot in ("30", "70"):
        add_to(page, "#hand-0-0", shoot=shoot)
        keep_for_later(page, 18, 17)
    page.context.set_offline(False)
    expect(page.locator("#kitty")).to_have_attribute("placeholder", "150")


def test_squaring_up_goes_on_without_a_connection(page):
    three_at_the_table(page)
    go(page, "evening")
    expect(payments(page)).to_have_text(["Kari pays Bo5Paid", "Cy pays Bo5Paid"])
    page.context.set_offline(True)
    tap(page, "#paid-0", "#record")
    expect(payments(page)).to_have_text(["Kari pays Bo5Recorded", "Cy pays Bo5Paid"])
    expect(page.locator("#square-up .error")).to_have_text("The last entry is not counted yet.")


def test_two_seats_of_one_name_are_not_kept_for_later(page):
    simple_deal(page)
    page.context.set_offline(True)
    seat(page, 1, "bo ", "5", 17)
    expect(page.locator("#name-1-error")).to_contain_text("Two seats are called bo.")
    expect(page.locator("#keep-for-later")).to_have_count(0)
    type_in(page, "#name-1", "Bo B")
    expect(page.locator("#keep-for-later")).to_be_visible()
