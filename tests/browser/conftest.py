import itertools
import os
import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from tests.support.servers import referee

# The first opens a page with far less work, as it has no window round it.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]

# A worker would hide requests from a test, and motion would slow it. Tests of those turn them on.
PHONE = {
    "viewport": {"width": 360, "height": 740},
    "has_touch": True,
    "is_mobile": True,
    "locale": "en-GB",
    "service_workers": "block",
    "reduced_motion": "reduce",
}

expect.set_options(timeout=20_000)  # a busy machine is no fault of the page


def chromium():
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


@pytest.fixture(scope="package")
def browser():
    path = chromium()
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

    def watch(page, origin):
        def blocked(note):
            if "Content Security" in note.text:
                faults.append(note.text)

        own = (origin, "data:", "blob:")
        page.on("pageerror", faults.append)
        page.on("console", blocked)
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page.on("dialog", lambda dialog: dialog.accept())

    def new_phone(path="/", **options):
        options = PHONE | {"base_url": site} | options
        contexts.append(browser.new_context(**options))
        contexts[-1].on("page", lambda page: watch(page, options["base_url"]))
        page = contexts[-1].new_page()
        page.goto(path)
        return page

    yield new_phone
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_phone):
    return new_phone()


class Host:
    """A site that can go away. While it has two replicas, they take the requests in turn."""

    def __init__(self, replica):
        self.replicas, self.turn, self.port = [replica], itertools.count(), 0

    def __call__(self, environ, start_response):
        return self.replicas[next(self.turn) % len(self.replicas)](environ, start_response)

    def start(self):
        self.server = make_server("127.0.0.1", self.port, self, threaded=True)
        self.port = self.server.server_port
        self.thread = threading.Thread(target=self.server.serve_forever, daemon=True)
        self.thread.start()

    def stop(self):
        self.server.shutdown()
        self.thread.join()


@pytest.fixture
def host(app):
    host = Host(app)
    host.start()
    yield host
    host.stop()
