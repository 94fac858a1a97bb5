from playwright.sync_api import expect

from tests.browser.steps import (
    add_deal,
    balances,
    go,
    person,
    seat,
    seats,
    tap,
    three_at_the_table,
    type_in,
)


def stakes(page):
    return [each.input_value() for each in page.locator("[id^=stake-]").all()]


def test_an_unnamed_newcomer_does_not_inherit_from_an_unnamed_leaver(page):
    type_in(page, "#stake-0", "1")
    seat(page, 1, "", "10", 20)
    add_deal(page, 18, 17)
    tap(page, "#remove-1")
    seat(page, 1, "", "3", 16)
    add_deal(page, 18, 17)
    go(page, "evening")
    expect(balances(page)).to_have_text(["Player 2+10", "Player 1-2", "Player 3-3", "Banker-5"])


def test_a_name_is_one_person_whichever_keyboard_typed_it(page):
    type_in(page, "#stake-0", "1")
    seat(page, 1, "Mary-Jo O'Neil", "10", 20)
    add_deal(page, 18, 17)
    person(page, "Mary-Jo O'Neil", "#leave")
    go(page, "settle")
    seat(page, 1, "mary–jo O’Neil", "3", 20)
    add_deal(page, 18, 17)
    go(page, "evening")
    expect(balances(page)).to_have_text(["Mary-Jo O'Neil+13", "Player 1-2", "Banker-11"])


def test_a_former_banker_is_given_no_stake_but_her_own(page):
    three_at_the_table(page)
    add_deal(page, 18, "A K", 17)
    assert (seats(page), stakes(page)) == (["Bo", "Cy", "Kari"], ["5", ""])


def test_a_new_name_reaches_back_through_the_evening(page):
    three_at_the_table(page)
    person(page, "Bo")
    type_in(page, "#new-name", " cy")
    tap(page, "#rename")
    expect(page.locator("#new-name")).to_have_accessible_description(
        "Cy is already in the evening. Choose another name, or merge them if they are one person."
    )
    type_in(page, "#new-name", "Bodil")
    page.press("#new-name", "Enter")
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bodil+10", "Kari-5", "Cy-5"])


def test_two_spellings_are_merged_but_not_two_who_shared_a_deal(page):
    three_at_the_table(page)
    page.select_option("#name-0", label="Someone new")
    type_in(page, "#name-0", "Bodil")
    type_in(page, "#stake-0", "10")
    add_deal(page, 18, 20, 17)
    person(page, "Bodil")
    expect(page.locator("#twin option")).to_have_text(["Bo"])
    tap(page, "#merge")
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bo+20", "Kari-10", "Cy-10"])
    go(page, "settle")
    assert seats(page) == ["Kari", "Bo", "Cy"]


def test_someone_who_sat_out_gets_their_place_and_stake_back(page):
    three_at_the_table(page)
    person(page, "Bo", "#sitOut")
    go(page, "settle")
    add_deal(page, 18, 17)
    page.get_by_role("button", name="+ Bo").press("Enter")
    assert (seats(page), stakes(page)) == (["Kari", "Bo", "Cy"], ["10", "5"])


def test_someone_who_has_left_is_still_owed_and_is_known_by_name_on_return(page):
    three_at_the_table(page)
    person(page, "Bo", "#leave")
    expect(page.locator("#goneHome .person")).to_have_text(["Bo"])
    go(page, "settle")
    expect(page.get_by_role("button", name="+ Bo")).to_have_count(0)
    tap(page, "#add-player")
    type_in(page, "#name-1", "BO ")
    page.press("#name-1", "Tab")
    add_deal(page, 18, 17, 20)
    go(page, "evening")
    expect(balances(page)).to_have_text(["Bo+20", "Kari-10", "Cy-10"])


def test_people_join_change_places_and_take_over_the_bank(page):
    three_at_the_table(page)
    page.goto("/#people")
    type_in(page, "#arriving", "Di")
    tap(page, "#arrive")
    page.get_by_role("button", name="Move Di up").press("Enter")
    expect(page.locator(".person")).to_have_text(["Kari", "Bo", "Di", "Cy"])
    person(page, "Di", "#handOver")
    go(page, "settle")
    assert (seats(page), stakes(page)) == (["Di", "Cy", "Kari", "Bo"], ["5", "", "10"])
    type_in(page, "#stake-1", "5")
    add_deal(page, 18, 17, 17, 17)
    go(page, "evening")
    expect(balances(page)).to_have_text(["Di+20", "Bo0", "Kari-10", "Cy-10"])
    expect(page.locator("#deals")).not_to_contain_text("someone else's turn")
