import re
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser.steps import agree, go, hold, tap, type_in


def test_the_rules_change_the_edge_and_are_kept(page):
    go(page, "rules")
    expect(page.locator("#edge-fixed")).to_have_text("4.25% to the player")
    basic = page.locator("#basic .field > span")
    expect(basic).to_have_text(["Packs", "Minimum stake", "Maximum stake", "Stick from"])
    settings = page.request.get(urljoin(page.url, "rules")).json()["settings"]
    applying = [each for each in settings if each["applies"] and not each["foreign"]]
    expect(page.locator(".setting")).to_have_count(len(applying))
    tap(page, "#preset-casino")
    expect(page.locator("#edge-fixed")).to_have_text("0.43% to the banker")
    tap(page, "#section-payment")
    page.get_by_label("No money moves on a tie.").press("Space")
    expect(page.locator("#edge-fixed")).to_contain_text("to the player")
    page.reload()
    expect(page.locator("#setting-ties-push")).to_be_checked()
    expect(page.locator("#setting-packs")).to_have_value("8")


def test_a_preset_that_replaced_agreed_rules_can_be_undone(page):
    agree(page, max_stake="50", stick_minimum=16)
    go(page, "rules")
    tap(page, "#preset-casino")
    expect(page.locator("#setting-max_stake")).to_have_value("")
    tap(page, "#undo")
    expect(page.locator("#setting-max_stake")).to_have_value("50")
    expect(page.locator("#setting-stick_minimum")).to_have_value("16")


def test_rules_that_are_refused_are_shown_as_saved_and_can_be_mended(page):
    agree(page, min_stake="50", max_stake="5", stick_minimum=17)
    go(page, "rules")
    expect(page.locator("#setting-max_stake-error")).to_contain_text(
        "The lowest stake, 50, is above the highest, 5. Correct one of them."
    )
    expect(page.locator("#setting-stick_minimum")).to_have_value("17")
    tap(page, "#rule-sheet")
    expect(page.locator("#changes li")).to_have_text(
        ["Minimum stake: 50.", "Maximum stake: 5.", "Stick from: 17."]
    )
    expect(page.locator("#sheet .error")).to_be_visible()
    expect(page.locator("#sheet h3")).to_have_count(0)
    tap(page, "#close")
    type_in(page, "#setting-max_stake", "500\n")
    expect(page.locator("main .error")).to_have_count(0)
    tap(page, "#rule-sheet")
    expect(page.locator("#sheet")).to_contain_text("at least 17")


def test_offline_the_sheet_never_states_other_rules(page):
    go(page, "rules")
    expect(page.locator("#edge-fixed")).to_contain_text("4.25%")
    page.context.set_offline(True)
    page.select_option("#setting-stick_minimum", "17")
    expect(page.locator("#edge-fixed")).to_have_text("needs a connection")
    tap(page, "#rule-sheet")
    expect(page.locator("#changes")).to_have_text("Stick from: 17.")
    expect(page.locator("#sheet .offline")).to_be_visible()
    expect(page.locator("#sheet h3")).to_have_count(0)


def test_an_answer_that_arrives_disturbs_neither_an_open_list_nor_a_tap(page):
    go(page, "rules")
    expect(page.locator("#edge-fixed")).to_contain_text("4.25%")
    release = hold(page, "odds")
    page.select_option("#setting-stick_minimum", "16")
    tap(page, "#section-payment")
    packs = page.query_selector("#setting-packs")
    tie = page.locator("#setting-ties-push")
    tie.hover()
    page.wait_for_timeout(500)  # for the guard against stray taps
    page.mouse.down()
    release()
    expect(page.locator("#edge-fixed")).to_contain_text("%")
    page.mouse.up()
    expect(tie).to_be_checked()
    expect(tie).to_be_visible()
    assert packs.evaluate("list => list.isConnected")


def test_how_to_play_leads_to_the_sheet_of_the_rules_in_use(page, client):
    agree(page, preset="shoot")
    go(page, "play")
    tap(page, "#how-to-play")
    expect(page.locator("#how li")).to_have_text(client.get("/rules?preset=shoot").json["lesson"])
    tap(page, "#how-sheet")
    expect(page.locator("#sheet h3").first).to_be_in_viewport()
    expect(page.locator("#dialog-title")).to_have_text("Rules: Shoot")
    expect(page.locator("#sheet")).to_contain_text("kitty")


def test_how_to_play_is_on_the_first_screen_and_teaches_nothing_that_the_table_lacks(page):
    agree(page, preset="vingt_un", split="none")
    tap(page, "#how-to-play")
    expect(page.locator("#how")).to_contain_text("may double")
    assert not re.search("buy|trick|shoot|split a|be split|less than", page.inner_text("#how"))


def test_a_change_that_has_no_effect_is_neither_counted_nor_listed(page):
    agree(page, royal_pontoon_pays=5, stick_minimum=16)
    expect(page.locator("#rules-in-use")).to_have_text("Rules: Home, with one change")
    page.context.set_offline(True)
    tap(page, "#rules-in-use")
    expect(page.locator("#changes li")).to_have_text(["Stick from: 16."])
    expect(page.locator("#sheet")).to_contain_text("at least 16")


def test_the_lit_preset_leaves_the_changes_alone(page):
    agree(page, max_stake="50")
    go(page, "rules")
    tap(page, "#preset-home")
    expect(page.locator("#setting-max_stake")).to_have_value("50")
    tap(page, "#drop-changes")
    expect(page.locator("#setting-max_stake")).to_have_value("")


def test_the_first_end_comes_at_once_and_the_second_completes_the_range(page):
    agree(page, preset="traditional")
    held = []
    page.route(re.compile(r"/odds\?(?!.*best_play=false)"), lambda route: held.append(route))
    go(page, "rules")
    expect(page.locator("#edge-fixed")).to_have_text("2.44% to the player")
    expect(page.locator("#edge-best")).to_have_text("…")
    expect(page.locator("#scale circle")).to_have_count(1)
    height = page.locator(".edge").bounding_box()["height"]
    while not held:
        page.wait_for_timeout(20)
    held[0].fallback()
    expect(page.locator("#edge-best")).to_have_text(re.compile(r"3\.7\d% to the banker"))
    first, second = (page.locator(f"#scale .{end}").bounding_box() for end in ("fixed", "best"))
    assert first["x"] + first["width"] < page.viewport_size["width"] / 2 < second["x"]
    assert page.locator(".edge").bounding_box()["height"] == height

    tap(page, "#preset-home")
    expect(page.locator("#edge-fixed")).to_have_text("4.25% to the player")
    expect(page.locator("#edge-best")).to_have_text("…")  # and not that of the other rules


def test_it_says_what_the_edge_leaves_out_and_what_cannot_be_solved(page):
    agree(page, preset="vingt_un")
    go(page, "rules")
    expect(page.locator("#edge-best")).to_have_text("not known")
    expect(page.locator("main")).to_contain_text(
        "Unless both sides have the five-card trick, a hand can grow"
    )
    assert "best_play" not in page.inner_text("main")
    noted = page.locator(".setting", has_text="leaves this rule out").locator("input")
    expect(noted).to_have_id("setting-banker_may_double")
    tap(page, "#section-deal", "#setting-banker_may_double")
    expect(noted).to_have_count(0)
