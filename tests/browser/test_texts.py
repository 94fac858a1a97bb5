import re

import pytest
from playwright.sync_api import expect

from tests.api.wording.pontoons_words import pontoons_words_in
from tests.browser.steps import add_deal, balances, go, payments, tap, tap_in, type_in
from tests.support import ROOT

EVERY_TEXT_OF_BLACKJACK = """async (language) => {
  const { t, useTerms } = await import("/page/texts.js");
  const { texts, overrides } = await import(`/page/texts/${language}.js`);
  const unfilled = new Proxy({}, { get: (_, fact) => `{${fact}}` });
  useTerms("blackjack");
  const said = Object.keys(texts).map((key) => [key, t(key, unfilled)]);
  return [Object.fromEntries(said), overrides.blackjack];
}"""


def test_both_languages_have_every_key_with_the_same_placeholders(page):
    english, norwegian = page.evaluate(
        """Promise.all(["en", "nb"].map(async (language) =>
            Object.entries((await import(`/page/texts/${language}.js`)).texts)
                .map(([key, text]) => [key, (text.match(/{\\w+}/g) ?? []).sort()])))"""
    )
    assert english == norwegian
    source = "".join(file.read_text() for file in (ROOT / "service/page").rglob("*.js"))
    asked = set(re.findall(r'\bt\("([\w.]+)"', source))
    assert len(asked) > 100
    assert asked - {key for key, _ in english} == set()


@pytest.mark.parametrize("language", ["en", "nb"])
def test_every_text_of_blackjack_is_in_its_words(new_phone, language):
    page = new_phone(f"/?lang={language}")
    said, overrides = page.evaluate(EVERY_TEXT_OF_BLACKJACK, language)
    assert said["banker"] == "Dealer"
    assert {key: said.get(key) for key in overrides} == overrides
    assert [key for key, text in said.items() if pontoons_words_in(text)] == []


def test_norwegian_follows_the_phone_and_names_unnamed_seats(new_phone):
    page = new_phone(locale="nn-NO")
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    type_in(page, "#stake-0", "2,50")
    tap_in(page, "#banker-hand", 18)
    tap_in(page, "#hand-0-0", 19)
    tap(page, "#settle")
    expect(payments(page)).to_have_text(["Bankier betaler til Spiller 12,50"])
    assert not re.search("Banker|Player", page.inner_text("main"))
    add_deal(page)
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bankier−2,50", "Spiller 1+2,50"])
    tap(page, "#language")
    expect(balances(page)).to_have_text(["Banker-2.50", "Player 1+2.50"])
