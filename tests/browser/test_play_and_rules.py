from playwright.sync_api import expect

from tests.browser.steps import stack_the_pack


def start(page, top):
    stack_the_pack(page, top)
    page.click("#to-play")
    page.click("#deal")
    page.click("#bet")


def live(page):
    return page.locator('.action[aria-disabled="false"] b')


def test_a_deal_with_a_hint_and_a_buy(page):
    start(page, "5H KS 6D 7C JC")
    expect(live(page)).to_have_text(["Twist", "Buy"])
    expect(page.locator("#stick")).to_contain_text("You may not stick on 11")
    expect(page.get_by_role("img", name="a card face down")).to_have_count(2)
    page.click("#stick", force=True)
    page.fill("#amount", "21")
    page.click("#buy")
    expect(page.locator("#amount")).to_have_accessible_description(
        "You may not buy for 21: the price is 10 to 20."
    )
    page.click("#hint")
    expect(page.locator("#hint h2")).to_have_text("Best: Buy for 20")
    page.click("#buy")
    expect(live(page)).to_have_text(["Stick"])
    page.click("#stick")
    expect(page.locator("#verdict h2")).to_have_text("You win 30")
    expect(page.locator("#spoken")).to_contain_text("king of spades, 7 of clubs, 17")
    page.reload()
    expect(page.locator("#verdict h2")).to_have_text("You win 30")
    expect(page.locator("#tally")).to_have_text("So far +30")


def test_split_hands_are_played_in_turn_across_a_lost_connection(page):
    start(page, "AH KS AD 9C KH 7S")
    page.click("#split")
    expect(page.locator(".seat[aria-current]")).to_contain_text("Pontoon")
    page.context.set_offline(True)
    page.click("#stick")
    expect(page.get_by_role("alert")).to_contain_text("Nothing is lost")
    page.context.set_offline(False)
    page.click("#stick")
    expect(page.locator(".seat[aria-current]")).to_contain_text("Soft 18")
    page.click("#hint")
    expect(page.locator("#hint h2")).to_contain_text("Best:")
    page.click("#stick")
    expect(page.locator("#verdict h2")).to_have_text("You win 10")


def test_an_unshuffled_pack_carries_on(page):
    page.click("#to-rules")
    page.click("#preset-traditional")
    start(page, "KH KS QD 9C 2S")
    page.click("#stick")
    expect(page.locator("#verdict")).to_be_visible()
    page.click("#deal")
    expect(page.get_by_role("img", name="2 of spades")).to_be_visible()


def test_the_rules_change_the_edge_and_are_kept(page):
    page.click("#to-rules")
    expect(page.locator("#edge")).to_have_text("4.25% in the player's favour")
    basic = page.locator(".setting .field > span")
    assert basic.all_text_contents()[:4] == [
        "Packs",
        "Minimum stake",
        "Maximum stake",
        "Stick from",
    ]
    assert page.locator(".setting").count() == 35  # all that apply under home
    page.click("#preset-casino")
    expect(page.locator("#edge")).to_have_text("0.43% in the banker's favour")
    page.click("#section-payment")
    page.get_by_label("No money moves on a tie.").check()
    expect(page.locator("#edge")).to_contain_text("in the player's favour")
    page.reload()
    expect(page.locator("#setting-ties-push")).to_be_checked()
    expect(page.locator("#setting-packs")).to_have_value("8")


def test_rules_that_are_refused_can_be_mended_after_a_reload(page):
    page.click("#to-rules")
    page.fill("#setting-min_stake", "ten")
    page.reload()
    expect(page.locator('[data-pointer="/min_stake"] .error')).to_contain_text("is not an amount")
    page.fill("#setting-min_stake", "10")
    page.keyboard.press("Tab")
    expect(page.locator("#edge")).to_contain_text("4.25%")
    expect(page.locator(".error")).to_have_count(0)


def test_no_preset_is_broken_over_two_lines(page):
    page.click("#to-rules")
    expect(page.locator("#edge")).to_contain_text("%")
    lines = """(button) => {
      const text = new Range();
      text.selectNodeContents(button);
      return text.getClientRects().length;
    }"""
    assert [each.evaluate(lines) for each in page.locator("[id^=preset-]").all()] == [1] * 5
