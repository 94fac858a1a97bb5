"""The main jobs in Firefox and WebKit, with real clicks and keys. `make browsers` runs this."""

import json
import shutil
import time
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.steps import winner_first
from tests.support import ROOT

SETTLING = 0.45  # seconds, for which the page takes no tap on a move that has just appeared

# A download would open the browser's own dialog.
CATCH_THE_FILE = """
  HTMLAnchorElement.prototype.click = () => {};
  URL.createObjectURL = (file) => (file.text().then((text) => (window.exported = text)), "");
"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class Phone:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def until(self, condition, what=""):
        wait = WebDriverWait(self.driver, 30, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), what)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def open(self, path=""):
        """By way of another page, since Firefox's own reload goes round the service worker."""
        self.driver.get("about:blank")
        self.driver.get(f"{self.url}?lang=en{path}")

    def find(self, selector):
        live = f'{selector}:not([aria-busy="true"], .stale *)'
        return self.until(lambda: self.driver.find_elements(By.CSS_SELECTOR, live), selector)[0]

    def tap(self, *selectors):
        for selector in selectors:
            self.until(lambda: not self.run("return document.querySelector('.waiting')"))
            self.run("arguments[0].scrollIntoView({ block: 'center' })", self.find(selector))
            time.sleep(SETTLING)
            self.find(selector).click()

    def type_in(self, selector, text):
        """Without clearing the field, as the page selects a figure that it has filled in."""
        self.tap(selector)
        # The field's own `send_keys` would first move the caret to the end.
        webdriver.ActionChains(self.driver).send_keys(text).perform()

    def texts(self, selector):
        found = "[...document.querySelectorAll(arguments[0])]"
        return self.run(f"return {found}.map((each) => each.textContent)", selector)

    def sees(self, selector, *texts):
        self.until(lambda: self.texts(selector) == list(texts), f"{selector}: {texts}")

    def hands(self, banker, player):
        self.tap("#tap-in", f"#total-{banker}", f"#total-{player}")

    def store(self, values):
        self.driver.get(f"{self.url}page/icon.svg")
        self.run("Object.assign(localStorage, arguments[0])", values)


@pytest.fixture(params=[firefox, webkit])
def phone(request, host):
    with request.param() as driver:
        driver.set_window_size(500, 900)
        yield Phone(driver, f"http://127.0.0.1:{host.port}/")


def test_a_deal_is_settled_saved_corrected_and_kept_offline(phone, host):
    phone.open()
    for field, text in [("#banker-name", "Kari"), ("#name-0", "Bo"), ("#stake-0", "2,50")]:
        phone.type_in(field, text)
    phone.tap("#banker-hand", "#by-cards", "#rank-K", "#rank-8", "#picked")
    phone.tap("#by-total", "#total-19")
    phone.sees("#verdict .sums.large li", "Kari pays Bo2.50")
    phone.tap("#add-to-evening", "#to-evening", "#open-deal-0")
    # WebKit paints a list of its own light, under the felt's white letters.
    assert phone.find("#name-0").value_of_css_property("appearance") == "none"
    phone.type_in("#stake-0", "4")
    phone.sees("#verdict .sums.large li", "Kari pays Bo4")
    phone.tap("#save-correction")
    phone.open("#evening")
    phone.sees("#balances .sums li", "Bo+4", "Kari-4")

    phone.until(lambda: phone.run("return navigator.serviceWorker.controller !== null"))
    host.stop()
    phone.open()
    phone.hands(18, 20)
    phone.tap("#keep-for-later", "#to-evening")
    phone.sees("#square-up .error", "The last entry is not counted yet.")
    host.start()
    phone.sees("#balances .sums li", "Bo+6.50", "Kari-6.50")


def test_a_deal_is_played_through_a_reload(phone):
    seats = [{"id": name, "name": name, "computer": name == "Cy"} for name in ("Bo", "Cy")]
    record = {
        "banker": {"id": "Cy", "computer": "best"},
        "players": [{"id": "Bo"}],
        "pack": ["5H", "KS", "6D", "9C", "JC"],
        "moves": [],
    }
    game = {"lineup": seats, "seats": seats, "record": record, "results": []}
    value = {"version": 2, "value": game | {"rules": {"preset": "home"}}}
    phone.store({"pontoon.game.2": json.dumps(value)})
    phone.open("#play")
    phone.tap("#chip-2", "#chip-1", "#bet")
    phone.find("#buy")
    phone.open("#play")
    phone.type_in("#amount", "12")
    phone.tap("#buy", "#stick")
    phone.sees("#next h2", "You win 19")
    phone.tap("#coach")
    phone.find("#review .loss")  # the card was worth buying for more
    phone.tap("#to-strategy")
    phone.find(".strategy .move-stick")
    phone.tap("#to-play", "#deal")
    phone.find("#bet")


def test_an_old_evening_is_imported_exported_and_opened_again(phone, tmp_path):
    old = json.loads((ROOT / "tests/released/page-1.1.0.json").read_bytes())["export"]

    def bring_in(text):
        (tmp_path / "evening.json").write_text(text, encoding="utf-8")
        phone.find("#file").send_keys(str(tmp_path / "evening.json"))
        phone.sees("#balances .sums li", *winner_first(old["balances"]))

    phone.open("#evening")
    bring_in(old["file"])
    phone.run(CATCH_THE_FILE)
    phone.tap("#export", "#new-evening", "#delete-earlier-0", "#confirm")
    phone.sees("#balances, #earlier")
    bring_in(phone.until(lambda: phone.run("return window.exported")))
