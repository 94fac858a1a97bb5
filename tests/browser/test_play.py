import re

from playwright.sync_api import expect

from tests.browser.steps import (
    agree,
    double_tap,
    go,
    hold,
    moves,
    payments,
    play_alone,
    sit_down_together,
    stack_the_pack,
    stop_the_clock,
    tally,
    tap,
    type_in,
)

TWENTY_AGAINST_19 = "KH KS QD 9C"


def live(page):
    return page.locator('.action[aria-disabled="false"] b')


def result(page):
    return page.locator("#next h2")


def face_up(page):
    cards = page.locator("#hands .card").evaluate_all("all => all.map((each) => each.ariaLabel)")
    return [card for card in cards if card != "a card face down"]


def test_a_deal_with_a_hint_and_a_buy(page):
    play_alone(page, "5H KS 6D 9C JC")
    expect(live(page)).to_have_text(["Twist", "Buy for 10"])
    expect(page.locator("#stick")).to_contain_text("You may not stick on 11")
    assert face_up(page) == ["5 of hearts", "6 of diamonds"]
    type_in(page, "#amount", "21")
    tap(page, "#buy")
    expect(page.locator("#amount")).to_have_accessible_description(
        "You may not buy for 21: the price is 10 to 20."
    )
    tap(page, "#hint")
    expect(page.locator("#advice b")).to_have_text("Best: Buy for 20.")
    expect(page.locator("#amount")).to_have_value("21")
    type_in(page, "#amount", "20")
    expect(page.locator("main .error")).to_have_count(0)
    expect(page.locator("#hands")).to_be_in_viewport(ratio=1)
    expect(page.locator("#advice")).to_be_in_viewport(ratio=1)
    tap(page, "#buy")
    expect(live(page)).to_have_text(["Stick"])
    tap(page, "#stick")
    expect(result(page)).to_have_text("You win 30")
    page.reload()
    expect(result(page)).to_have_text("You win 30")
    expect(tally(page)).to_have_text("So far +30")


def test_a_slow_answer_shows_and_counts_once(page):
    play_alone(page, TWENTY_AGAINST_19)
    release = hold(page, "play")
    tap(page, "#stick")
    go(page, "rules")
    go(page, "play")
    expect(page.locator("#next .waiting")).to_have_text("Asking the referee…")
    page.press("#stick", "Enter")
    page.press("#twist", "Enter")
    assert release() == 1
    expect(result(page)).to_have_text("You win 10")
    expect(tally(page)).to_have_text("So far +10")


def test_a_stalled_call_is_given_up_and_draws_no_card(page):
    page.clock.install()
    play_alone(page, TWENTY_AGAINST_19)
    page.route("**/play?*", lambda route: None, times=1)
    with page.expect_request("**/play?*"):
        tap(page, "#twist")
    page.clock.run_for(15_000)
    expect(page.get_by_role("alert")).to_contain_text("Nothing is lost")
    assert moves(page) == ["bet"]
    tap(page, "#stick")
    expect(result(page)).to_have_text("You win 10")


def test_a_deal_waits_through_a_lost_connection_and_a_reload(page):
    stack_the_pack(page, TWENTY_AGAINST_19)
    go(page, "play")
    tap(page, "#play-alone")
    type_in(page, "#amount", "100")
    page.press("#amount", "Enter")
    expect(page.locator("#stick")).to_be_visible()
    page.route("**/play?*", lambda route: route.abort())
    go(page, "rules")
    go(page, "play")
    expect(live(page)).to_have_text(["Twist", "Stick", "Buy for 100"])
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("The deal is kept")
    expect(page.locator("#deal, #play-alone")).to_have_count(0)
    page.unroute("**/play?*")
    page.evaluate("dispatchEvent(new Event('online'))")
    tap(page, "#stick")
    expect(result(page)).to_have_text("You win 100")


def test_a_double_tap_is_one_move(page):
    play_alone(page, "2H KS 3D 9C 2S 2C")
    double_tap(page, "#twist")
    expect(page.locator('[aria-busy="true"]')).to_have_count(0)
    assert moves(page) == ["bet", "twist"]


def test_split_hands_are_played_in_turn(page):
    play_alone(page, "AH KS AD 9C KH 7S")
    tap(page, "#split")
    expect(page.locator(".held[aria-current] .badge")).to_have_text("Pontoon")
    tap(page, "#stick")
    expect(page.locator(".held[aria-current] .badge")).to_have_text("Soft 18")
    tap(page, "#stick")
    expect(result(page)).to_have_text("Pontoon! You win 10")


def test_an_unshuffled_pack_carries_on_after_a_dropped_request(page):
    agree(page, preset="traditional")
    play_alone(page, f"{TWENTY_AGAINST_19} 2S")
    tap(page, "#stick")
    expect(page.locator("#next")).to_contain_text("The pack is not shuffled.")
    page.route("**/play?*", lambda route: route.abort(), times=1)
    tap(page, "#deal")
    expect(page.get_by_role("alert")).to_contain_text("Nothing is lost")
    tap(page, "#deal")
    expect(page.locator("#bet")).to_be_visible()
    assert face_up(page) == ["2 of spades"]


def test_a_price_with_no_choice_is_not_a_field(page):
    agree(page, preset="traditional")
    play_alone(page, "2H KS 3D 9C 2S 4C")
    tap(page, "#buy")
    expect(page.locator("#buy")).to_have_text("Buy for 10")
    expect(page.locator("#amount")).to_have_count(0)
    tap(page, "#buy")
    expect(page.locator(".own .chip")).to_have_text("30")


def test_new_rules_wait_for_the_next_deal(page):
    play_alone(page, "AH KS KD 9C", TWENTY_AGAINST_19)
    agree(page, pontoon_pays=3)
    expect(page.locator("#rules-in-use")).to_have_text("Rules: Home")
    tap(page, "#stick")
    expect(result(page)).to_have_text("Pontoon! You win 20")
    expect(page.locator("#next")).to_contain_text("The house rules have changed.")
    tap(page, "#deal")
    expect(page.locator("#rules-in-use")).to_have_text("Rules: Home, with one change")


def test_the_computer_doubles_and_a_hand_may_be_long(page):
    agree(page, preset="vingt_un")
    play_alone(page, "2H KS 2D 9C 3S 3H 4S 6S")
    expect(page.locator(".banker .chip")).to_have_text("Doubled")
    tap(page, "#twist", "#twist", "#twist", "#twist")
    expect(page.locator(".own .card")).to_have_count(6)
    tap(page, "#stick")
    expect(result(page)).to_have_text("You win 20")


def test_a_shoot_is_won_from_the_kitty_which_carries_on(page):
    agree(page, preset="shoot")
    stack_the_pack(page, TWENTY_AGAINST_19)
    go(page, "play")
    tap(page, "#play-alone")
    page.get_by_label("Shoot up to 50, if you like").press_sequentially("15")
    tap(page, "#bet")
    expect(page.locator(".own .chip")).to_have_text(["10", "Shoot 15"])
    tap(page, "#stick")
    expect(result(page)).to_have_text("You win 25")
    tap(page, "#deal")
    expect(page.locator(".banker .chip")).to_have_text("Kitty 35")


def test_a_shoot_typed_for_a_split_does_not_block_a_stick(page):
    agree(page, preset="shoot")
    play_alone(page, "8H KS 8D 9C")
    page.get_by_label("Shoot up to 50 on a split, if you like").press_sequentially("5")
    tap(page, "#stick")
    expect(result(page)).to_have_text("You lose 10")


def test_cards_appear_in_order_and_the_tally_waits_for_them(new_phone):
    page = new_phone(reduced_motion="no-preference")
    page.clock.install()
    play_alone(page, "KH 2S QD 3C 4H 10D")
    expect(page.locator("#stick")).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    tap(page, "#stick")
    seen = []
    for said in [
        "Player sticks.",
        "Computer shows two of spades and three of clubs (5).",
        "Computer twists.",
        "Computer gets a card face up: four of hearts.",
    ]:
        expect(page.locator("#commentary li").last).to_have_text(said)
        seen.append(len(face_up(page)))
        expect(tally(page)).to_have_text("So far 0")
        page.clock.run_for(650)
    assert seen == [2, 4, 4, 5]
    tap(page, "#skip")
    expect(tally(page)).to_have_text("So far +10")


def test_people_pass_the_phone_and_the_bank_changes_hands(page):
    sit_down_together(page, "AH KS 9D KH QS 2C 7C", "5H 5S 5D")
    expect(result(page)).to_have_text("Pass the phone to Bo")
    assert face_up(page) == []
    tap(page, "#uncover")
    assert face_up(page) == ["ace of hearts"]
    type_in(page, "#amount", "4")
    tap(page, "#bet")
    expect(page.locator("#stick")).to_be_visible()
    page.reload()
    expect(result(page)).to_have_text("Pass the phone to Bo")
    assert face_up(page) == []
    assert "hearts" not in page.inner_text("main")
    tap(page, "#uncover", "#stick")
    expect(result(page)).to_have_text("Pass the phone to Anna")
    assert "king of spades" not in face_up(page)
    tap(page, "#uncover", "#hint")
    expect(page.locator("#advice b")).to_have_text("Best: Twist.")
    tap(page, "#twist", "#stick")
    expect(page.locator("#next-bank")).to_contain_text("Bo takes the bank")
    tap(page, "#deal")
    expect(page.locator(".banker .name")).to_have_text("Bo")

    tap(page, "#standing")
    expect(page.locator("#standings li")).to_have_text(
        ["Computer+10Leave", "Bo+8Leave", "Anna-18Leave"]
    )
    expect(payments(page)).to_have_text(["Anna pays Bo8", "Anna pays Computer10"])
    tap(page, "#new-game", "#confirm")
    expect(page.locator("#seat-1")).to_have_value("Bo")
    tap(page, "#undo")
    expect(page.locator(".banker .name")).to_have_text("Bo")


def test_names_that_are_alike_can_be_squared_up(page):
    sit_down_together(page, "KH KS 9D QH QS 10C", second="Anna.")
    tap(page, "#uncover", "#bet", "#stick", "#uncover", "#stick")
    expect(page.locator("#deal")).to_be_visible()
    tap(page, "#standing")
    expect(page.locator("#square-up")).to_contain_text("Anna pays Anna.10")


def test_a_bought_fifth_card_is_seen_before_the_phone_moves_on(page):
    sit_down_together(page, "2H KS 9D 2S QS 7C 3C 3D 4H")
    tap(page, "#uncover", "#bet", "#buy", "#buy", "#buy")
    expect(page.locator("#next button")).to_have_text(["Cover my cards, and pass to Anna"])
    assert face_up(page)[-1] == "4 of hearts"
    tap(page, "#cover")
    expect(result(page)).to_have_text("Pass the phone to Anna")
    assert "4 of hearts" not in face_up(page)


def test_a_person_who_banks_may_double(page):
    agree(page, banker_may_double=True)
    sit_down_together(page, "KH KS 9D QH QS 10C")
    tap(page, "#uncover", "#bet")
    expect(result(page)).to_have_text("Pass the phone to Anna")
    tap(page, "#uncover")
    assert face_up(page) == ["9 of diamonds"]
    tap(page, "#double", "#uncover", "#stick", "#uncover", "#stick")
    expect(page.locator(".banker .loss")).to_have_text("-40")


def test_a_table_has_two_to_eight_seats_with_names_of_their_own(page):
    go(page, "play")
    tap(page, "#remove-seat-2")
    expect(page.locator("[id^=remove-seat]")).to_have_count(0)
    tap(page, *["#add-computer"] * 6)
    expect(page.locator("#add-computer")).to_have_count(0)
    type_in(page, "#seat-0", "computer 1")
    tap(page, "#cut")
    expect(page.locator("main .error")).to_have_text(
        "Two seats are called Computer 1. Give each a name of its own."
    )
    type_in(page, "#seat-0", "Anna")
    tap(page, "#cut", "#deal")
    expect(page.locator("#hands .seat")).to_have_count(8)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_hint_names_a_split_as_a_split(page):
    play_alone(page, "8H KS 8D 9C")
    tap(page, "#hint")
    expect(page.locator("#advice b")).to_have_text("Best: Split.")
    expect(page.locator("#split small")).to_have_text(re.compile(r"^\S+ on average$"))


def test_the_stake_box_has_the_limits_and_offers_only_a_stake_within_them(page):
    play_alone(page, TWENTY_AGAINST_19)
    tap(page, "#stick")
    expect(result(page)).to_have_text("You win 10")
    agree(page, min_stake="20", max_stake="60", stake_step="5")
    tap(page, "#deal")
    stake = page.get_by_label("Stake, 20 to 60, in steps of 5")
    expect(stake).to_have_value("20")
    type_in(page, "#amount", "0")
    tap(page, "#bet")
    expect(stake).to_have_accessible_description("Type an amount above 0.")
    tap(page, "#language")
    expect(page.locator("#amount-error")).to_have_text("Skriv et beløp over 0.")
    type_in(page, "#amount", "35")
    tap(page, "#bet")
    expect(page.locator(".own .chip")).to_have_text("35")


def test_an_error_goes_when_the_rule_behind_it_is_mended(page):
    agree(page, min_stake="50", max_stake="5")
    go(page, "play")
    tap(page, "#play-alone")
    expect(page.locator("main .error")).to_be_visible()
    go(page, "rules")
    type_in(page, "#setting-max_stake", "500")
    go(page, "play")
    expect(page.locator("main .error")).to_have_count(0)


def test_cards_can_be_covered_in_turn_and_are_covered_at_once_on_a_slow_line(page):
    sit_down_together(page, "KH KS 9D QH QS 10C")
    tap(page, "#uncover", "#bet")
    expect(page.locator("#stick")).to_be_visible()
    tap(page, "#cover")
    assert face_up(page) == []
    tap(page, "#uncover")
    assert face_up(page) == ["king of hearts", "queen of hearts"]
    release = hold(page, "play")
    tap(page, "#stick")
    expect(result(page)).to_have_text("Your cards are covered")
    assert face_up(page) == []
    release()
    expect(result(page)).to_have_text("Pass the phone to Anna")


def test_a_carried_kitty_can_only_grow(page):
    agree(page, preset="shoot")
    sit_down_together(page, "KH KS 10D 8H QS 10C")
    tap(page, "#uncover")
    type_in(page, "#shoot", "30")
    tap(page, "#bet", "#stick", "#uncover", "#stick")
    expect(page.get_by_label("Kitty, at least 80")).to_have_value("80")
    type_in(page, "#kitty", "5")
    tap(page, "#deal")
    expect(page.locator("#kitty")).to_have_accessible_description(
        "The kitty holds 80, and the banker may only add to it."
    )
    type_in(page, "#kitty", "95")
    tap(page, "#deal")
    expect(page.locator(".banker .chip")).to_have_text("Kitty 95")


def test_a_shoot_of_nothing_is_no_shoot(page):
    agree(page, preset="shoot")
    stack_the_pack(page, TWENTY_AGAINST_19)
    go(page, "play")
    tap(page, "#play-alone")
    type_in(page, "#shoot", "0")
    tap(page, "#bet", "#stick")
    expect(result(page)).to_have_text("You win 10")


def test_a_bank_that_was_won_can_be_handed_back_and_the_tally_stays(page):
    play_alone(page, "AH KS KD 9C")
    tap(page, "#stick", "#pass-bank")
    page.reload()
    expect(page.locator("#next-bank")).to_have_text("Computer has the bank.")
    tap(page, "#deal")
    expect(page.locator("#bet")).to_be_visible()
    expect(page.locator(".banker .name")).to_have_text("Computer")
    expect(tally(page)).to_have_text("So far +20")
    expect(page.locator("#undo")).to_have_count(0)


def test_an_undo_from_before_the_game_does_not_stay(page):
    go(page, "play")
    tap(page, "#remove-seat-2")
    expect(page.locator("#undo")).to_be_visible()
    tap(page, "#cut")
    expect(page.locator("#cuts")).to_be_visible()
    expect(page.locator("#undo")).to_have_count(0)


def test_neither_the_kitty_nor_the_standings_give_the_result_away(new_phone):
    page = new_phone(reduced_motion="no-preference")
    agree(page, preset="shoot")
    stack_the_pack(page, "KH 2S QD 3C 4H 10D")
    go(page, "play")
    tap(page, "#play-alone")
    type_in(page, "#shoot", "15")
    tap(page, "#bet")
    expect(page.locator("#stick")).to_be_visible()
    stop_the_clock(page)
    tap(page, "#stick")
    expect(page.locator("#skip")).to_be_visible()
    expect(page.locator(".banker .chip")).to_have_text("Kitty 50")
    tap(page, "#standing")
    expect(page.locator("#standings li")).to_have_text(["Player0", "Computer0"])
    page.clock.run_for(10_000)
    expect(page.locator("#standings li")).to_have_text(["Player+25", "Computer-25"])
    expect(page.locator(".banker .chip")).to_have_text("Kitty 35")
