import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.support.servers import referee

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


@pytest.fixture(scope="package")
def browser():
    path = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The page's tests need Chromium.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="package")
def site(browser):
    with referee() as server:
        yield server.url


@pytest.fixture
def new_phone(browser, site):
    """Opens a page on a phone of its own. A script error or a blocked request fails the test."""
    contexts, faults = [], []

    def new_phone(path="/", **options):
        phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
        contexts.append(browser.new_context(base_url=site, **{"locale": "en-GB"} | phone | options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on(
            "console", lambda note: "Content Security" in note.text and faults.append(note.text)
        )
        page.on(
            "request",
            lambda sent: sent.url.startswith((site, "data:", "blob:")) or faults.append(sent.url),
        )
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(path)
        return page

    yield new_phone
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_phone):
    return new_phone()
