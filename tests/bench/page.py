"""What a first visit costs: `python -m tests.bench.page`. It needs Chromium and nginx."""

import time
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.load import verdict
from tests.bench.nginx import behind_nginx
from tests.browser.conftest import PHONE, QUIET, chromium
from tests.browser.steps import is_installed
from tests.support.release import release_2
from tests.support.servers import eventually, referee

ROUNDS = 7
PHONES = 8
SLOW_LINE = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}

NOTE_THE_FIRST_SCREEN = """new MutationObserver(() => {
  if (document.querySelector("#banker-hand")) window.drawnAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""


def first_screen(browser, url):
    """The seconds until a phone with an empty cache has drawn the table."""
    with browser.new_context(**PHONE | {"service_workers": "allow"}) as context:
        page = context.new_page()
        page.add_init_script(NOTE_THE_FIRST_SCREEN)
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW_LINE)
        page.goto(url)
        return page.wait_for_function("window.drawnAt").json_value() / 1000


def against_release_2(browser):
    with referee() as now, release_2() as then:
        runs = [[first_screen(browser, each.url) for each in (now, then)] for _ in range(ROUNDS)]
    share = median(new / old for new, old in runs)
    seconds = " and ".join(f"{median(column):.2f} s" for column in zip(*runs, strict=True))
    verdict(f"first screen ÷ 2.0.0 ({seconds})", f"{share:.2f}×", "≤ 0.5×", share <= 0.5)


def a_table_arrives(browser):
    """Every phone opens the page at one moment. Gives the status of each request that they made."""
    with behind_nginx(limited=True) as (url, _, _, folder), ExitStack() as stack:
        options = PHONE | {"service_workers": "allow"}
        contexts = [stack.enter_context(browser.new_context(**options)) for _ in range(PHONES)]
        pages = [context.new_page() for context in contexts]
        moment = 1000 * (time.time() + 1)
        for page in pages:
            opening = "([url, at]) => void setTimeout(() => location.assign(url), at - Date.now())"
            page.evaluate(opening, [url, moment])
        for page in pages:
            page.wait_for_selector("#banker-hand")
        eventually(lambda: all(map(is_installed, pages)))
        return [line.split()[4] for line in (folder / "pontoon.log").read_text().splitlines()]


def eight_phones(browser):
    statuses = [status for _ in range(ROUNDS) for status in a_table_arrives(browser)]
    refused = statuses.count("429")
    each = len(statuses) / ROUNDS / PHONES
    what = f"{PHONES} phones behind nginx ({each:.0f} requests each), refused"
    verdict(what, str(refused), "0", refused == 0)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        # A service worker needs a certificate that is trusted, and nginx's is made on the spot.
        flags = [*QUIET, "--ignore-certificate-errors"]
        launched = playwright.chromium.launch(executable_path=chromium(), args=flags)
        against_release_2(launched)
        eight_phones(launched)
