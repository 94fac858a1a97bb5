import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.steps import agree, go, hold, house_rules, payments, simple_deal, tap, type_in


def favour(page):
    return page.locator("#favour")


def test_the_rules_change_the_edge_and_are_kept(page):
    go(page, "rules")
    expect(favour(page)).to_contain_text("favour the players, by 0.60% to 4.25%")
    expect(page.locator("#basic :is(.field > span, legend)")).to_have_text(
        [
            "Minimum stake",
            "Maximum stake",
            "Whole chips",
            "A Pontoon pays",
            "A five-card trick pays",
            "Ties",
            "Stick from",
        ]
    )
    settings = page.request.get(urljoin(page.url, "rules")).json()["settings"]
    applying = [each for each in settings if each["applies"] and not each["foreign"]]
    expect(page.locator(".setting")).to_have_count(len(applying))
    tap(page, "#preset-casino")
    expect(favour(page)).to_contain_text("favour the banker, by 0.43%")
    page.get_by_label("No money moves on a tie.").press("Space")
    expect(favour(page)).to_contain_text("favour the players")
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
    expect(favour(page)).to_contain_text("4.25%")
    page.context.set_offline(True)
    page.select_option("#setting-stick_minimum", "17")
    expect(favour(page)).to_contain_text("needs a connection")
    tap(page, "#rule-sheet")
    expect(page.locator("#changes")).to_have_text("Stick from: 17.")
    expect(page.locator("#sheet .offline")).to_be_visible()
    expect(page.locator("#sheet h3")).to_have_count(0)


def test_an_answer_that_arrives_disturbs_neither_an_open_list_nor_a_tap(page):
    go(page, "rules")
    expect(favour(page)).to_contain_text("4.25%")
    release = hold(page, "odds")
    page.select_option("#setting-stick_minimum", "16")
    payout = page.query_selector("#setting-pontoon_pays")
    tie = page.locator("#setting-ties-push")
    tie.hover()
    page.mouse.down()
    release()
    expect(favour(page)).to_contain_text("%")
    page.mouse.up()
    expect(tie).to_be_checked()
    expect(tie).to_be_visible()
    assert payout.evaluate("list => list.isConnected")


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
    one_end = "If the banker follows a fixed rule, these rules favour the players, by"
    expect(favour(page)).to_contain_text(f"{one_end} 2.44%")
    height = favour(page).bounding_box()["height"]
    while not held:
        page.wait_for_timeout(20)
    held[0].fallback()
    both_ends = r"favour the players by 2\.44% .* a banker who plays best is 3\.7\d% ahead"
    expect(favour(page)).to_contain_text(re.compile(both_ends))
    assert favour(page).bounding_box()["height"] == height

    tap(page, "#preset-home")
    expect(favour(page)).to_contain_text(f"{one_end} 4.25%")  # and not with the other rules' end


def test_it_says_what_the_edge_leaves_out_and_what_cannot_be_solved(page):
    agree(page, preset="vingt_un")
    go(page, "rules")
    expect(page.locator("#edge-method")).to_be_visible()
    expect(favour(page)).to_have_text(
        "If the banker follows a fixed rule, these rules favour the banker, by 13.60% of each"
        " opening stake."
    )
    expect(page.locator("main")).to_contain_text(
        "Unless both sides have the five-card trick, a hand can grow"
    )
    assert "best_play" not in page.inner_text("main")
    noted = page.locator(".setting", has_text="leaves this rule out").locator("input")
    expect(noted).to_have_id("setting-banker_may_double")
    tap(page, "#section-deal", "#setting-banker_may_double")
    expect(noted).to_have_count(0)


def test_whole_chips_is_one_control_for_the_stakes_and_the_wins(page):
    agree(page, preset="blackjack")
    go(page, "rules")
    page.get_by_label("Whole chips").press_sequentially("1\n")
    expect(page.locator("#setting-smallest_chip")).to_have_count(0)
    go(page, "settle")
    expect(page.locator("#rules-in-use")).to_have_text("Rules: Blackjack, with one change")
    type_in(page, "#stake-0", "2.50")
    tap(page, "#tap-in", "#total-18", "#kind-pontoon")
    expect(page.locator("#stake-0-error")).to_contain_text("Change “Whole chips”.")
    type_in(page, "#stake-0", "5")
    expect(payments(page)).to_have_text(["Dealer pays Player 17"])
    go(page, "rules")
    type_in(page, "#setting-stake_step", "\n")
    assert house_rules(page) == {"preset": "blackjack"}


def test_rules_that_were_saved_with_another_rounding_show_it(page):
    agree(page, preset="blackjack", stake_step="1", smallest_chip="5")
    go(page, "rules")
    expect(page.locator("#basic #setting-smallest_chip")).to_have_value("5")


@pytest.mark.parametrize("preset", ["home", "blackjack"])
def test_the_link_to_each_rule_leads_to_its_own_control(page, client, preset):
    agree(page, preset=preset)
    for name in (setting["name"] for setting in client.get("/rules").json["settings"]):
        page.goto(f"/#rules={name}")
        expect(page.locator(":focus")).to_have_id(re.compile(rf"^setting-{name}(-\w+)?$"))
        expect(page.locator(":focus")).to_be_in_viewport()


def test_an_error_in_a_rule_itself_names_the_rule(page):
    agree(page, max_stake="0")
    simple_deal(page)
    expect(page.locator("main .error")).to_contain_text("Maximum stake: Type an amount above 0.")
    tap(page, "main .error a")
    expect(page.locator("#setting-max_stake")).to_be_focused()


def test_an_accident_is_looked_up_from_the_table(page, client):
    agree(page, preset="blackjack")
    tap(page, "#accidents", "#accident-miscount")
    accidents = client.get("/rules?preset=blackjack").json["accidents"]
    expect(page.locator("dialog summary")).to_have_text([each["title"] for each in accidents])
    (ruling,) = (each["text"] for each in accidents if each["id"] == "miscount")
    expect(page.locator("dialog details[open] p")).to_have_text(ruling)
