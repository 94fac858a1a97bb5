"""The installed page, against a server that can go away and come back with a new release."""

import shutil
import threading

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from service.web import pages
from tests.browser.steps import (
    add_deal,
    agree,
    balances,
    go,
    keep_for_later,
    payments,
    simple_deal,
    tap,
    tap_in,
    three_at_the_table,
    type_in,
)
from tests.support.servers import eventually


class Host:
    def __init__(self, app, folder):
        self.app, self.folder, self.port = app, folder, 0

    def start(self):
        pages._digest.cache_clear()
        self.server = make_server("127.0.0.1", self.port, self.app, threaded=True)
        self.port = self.server.server_port
        self.thread = threading.Thread(target=self.server.serve_forever, daemon=True)
        self.thread.start()

    def stop(self):
        self.server.shutdown()
        self.thread.join()


@pytest.fixture
def host(app, tmp_path, monkeypatch):
    folder = shutil.copytree(pages._PAGE, tmp_path / "page")
    monkeypatch.setattr(pages, "_PAGE", folder)
    host = Host(app, folder)
    host.start()
    yield host
    host.stop()
    pages._digest.cache_clear()


@pytest.fixture
def installed(host, new_phone):
    page = new_phone(base_url=f"http://127.0.0.1:{host.port}", service_workers="allow")
    eventually(lambda: page.evaluate("navigator.serviceWorker.controller !== null"))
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
    expect(balances(page)).to_have_text(["Kari-10", "Bo+10"])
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
    expect(balances(page)).to_have_text(["Kari-10", "Bo+10"])

    host.start()
    page.reload()
    expect(page.locator("#deals-2-error")).to_contain_text("Bo cannot have stuck on 12")
    expect(balances(page)).to_have_count(0)
    tap(page, "#open-deal-2")
    tap_in(page, "#hand-0-0", 21)
    expect(page.locator("#verdict")).to_be_visible()
    tap(page, "#save-correction")
    expect(balances(page)).to_have_text(["Kari-30", "Bo+30"])


def test_a_new_release_replaces_the_cached_one(installed, host):
    page = installed
    simple_deal(page)
    host.stop()
    texts = host.folder / "texts/en.js"
    texts.write_text(texts.read_text().replace("Settle a deal", "Settle up"))
    host.start()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#newRelease")).to_be_visible()
    tap(page, "#reload")
    expect(page.locator("#title")).to_have_text("Settle up")
    expect(page.locator("#name-0")).to_have_value("Bo")
    assert len(page.evaluate("caches.keys()")) == 1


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
        type_in(page, "#hand-0-0-shoot", shoot)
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
