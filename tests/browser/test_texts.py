import re

import pytest
from playwright.sync_api import expect

from tests.api.wording.pontoons_words import pontoons_words_in
from tests.browser.steps import add_deal, balances, go, payments, tap, tap_in, type_in
from tests.support.bundle import sources

EVERY_TEXT_OF_BLACKJACK = """async (language) => {
  const { t, useTerms } = await import("/page/texts.js");
  const { texts, overrides } = await import(`/page/texts/${language}.js`);
  const unfilled = new Proxy({}, { get: (_, fact) => `{${fact}}` });
  useTerms("blackjack");
  const said = Object.keys(texts).map((key) => [key, t(key, unfilled)]);
  return [Object.fromEntries(said), overrides.blackjack];
}"""


UNWORDED = """async (keys) => {
  const { t } = await import("/page/texts.js");
  const own = (await import("/page/texts/en.js")).texts;
  return keys.filter((key) => !(key in own) && t(key) === key);
}"""


def test_both_languages_have_every_key_with_the_same_placeholders(page):
    english, norwegian = page.evaluate(
        """Promise.all(["en", "nb"].map(async (language) =>
            Object.entries((await import(`/page/texts/${language}.js`)).texts)
                .map(([key, text]) => [key, (text.match(/{\\w+}/g) ?? []).sort()])))"""
    )
    assert english == norwegian
    source = "".join(file.read_text() for file in sources())
    asked = set(re.findall(r'\bt\("([\w.]+)"', source))
    assert len(asked) > 100
    assert page.evaluate(UNWORDED, sorted(asked)) == []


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
    expect(payments(page)).to_have_text(["Bankier betaler til Spiller 12,50"])
    assert not re.search("Banker|Player", page.inner_text("main"))
    add_deal(page)
    go(page, "evening")
    expect(balances(page)).to_have_text(["Spiller 1+2,50", "Bankier−2,50"])
    tap(page, "#language")
    expect(balances(page)).to_have_text(["Player 1+2.50", "Banker-2.50"])


WORDED_BY_THE_PAGE = """async (errors) => {
  const { sentence } = await import("/page/ui/errors.js");
  return errors.map(({ code, reason, facts }) => sentence({ code, reason, facts }, "£"));
}"""


def settling(rules=None, kitty=None, **player):
    players = [{"total": 19, "stake": "£10"} | player]
    return {"banker": 18, "players": players, "rules": rules, "kitty": kitty}


STEPS = {"stake_step": 2, "shoot": True}
OWN_MESSAGES = [
    (settling(stake=""), "Type the amount."),
    (settling(stake=None), "Type the stake."),
    (settling(total=None), "Tap in the cards, or the total."),
    (settling(stake="ten-ish"), "That is not an amount."),
    (settling(stake="1,000"), "1000 or 1"),
    (settling(stake=0), "above 0"),
    (settling(stake=2e9), "The most is £1000000000."),
    (settling(stake="1.2345"), "at most two decimals"),
    (settling(buys=["10 kr"]), "£"),
    (settling({"min_stake": 20}), "The stake £10 is under this table's minimum, £20."),
    (settling({"max_stake": 5}), "The stake £10 is over this table's maximum, £5."),
    (settling({"stake_step": 4}), "£10 is not a multiple of £4"),
    (settling(buys=[25]), "bought for £25, but its price is £10 to £20."),
    (settling({"buy_limit": "stake"}, buys=[25]), "its price is £10."),
    (settling(STEPS, buys=[11]), "£11 is not a multiple of £2"),
    (settling(STEPS, kitty=4, shoot=6), "The shoot of £6 is more than the £4"),
    (settling(STEPS, kitty=4, shoot=3), "£3 is not a multiple of £2"),
    (settling(STEPS, shoot=6), "kitty"),
    (settling({"jokers": True}), "does not know, “jokers”."),
    ({"banker": 18, "players": [{}] * 31}, "more than the referee takes"),
]


def test_the_pages_own_messages_need_only_the_code_the_reason_and_the_facts(page, client):
    errors = [client.post("/settle", json=body).json["errors"][0] for body, _ in OWN_MESSAGES]
    worded = page.evaluate(WORDED_BY_THE_PAGE, errors)
    for sentence, (_, expected) in zip(worded, OWN_MESSAGES, strict=True):
        assert expected in sentence
        assert not re.search("undefined|NaN|[{}]", sentence)


def test_a_norwegian_error_writes_a_sum_with_a_comma(new_phone):
    page = new_phone(locale="nb")
    type_in(page, "#stake-0", "1.500")
    tap(page, "#tap-in", "#total-18", "#total-19")
    expect(page.locator("#stake-0-error")).to_contain_text("kan være 1500 eller 1,50.")
