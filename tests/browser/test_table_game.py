"""A game as a table plays it: chips, the next deal, people who come and go, and the coach."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    SMALL_PHONE,
    agree,
    deal_alone,
    double_tap,
    go,
    moves,
    play_alone,
    sit_down_together,
    tally,
    tap,
    type_in,
)

TWENTY_AGAINST_19 = "KH KS QD 9C"
ALL_HAVE_TWENTY = "KH KS KD QH QS QD"


def chips(page):
    return page.locator(".chips .stake-chip")


def in_the_standings(page, *buttons):
    tap(page, "#standing")
    for name in buttons:
        tap(page, f'[aria-label="{name}"]')
    expect(page.locator('[aria-busy="true"]')).to_have_count(0)
    tap(page, "#close")


def test_the_first_chip_replaces_the_stake_and_the_next_add_to_it(page):
    deal_alone(page, TWENTY_AGAINST_19)
    expect(chips(page)).to_have_text(["1", "2", "5", "10", "25"])
    double_tap(page, "#chip-2")
    tap(page, "#chip-1")
    expect(page.locator("#bet")).to_have_text("Stake 12")
    tap(page, "#no-chips", "#chip-4", "#bet", "#price-1")
    expect(page.locator("#buy")).to_have_text("Buy for 50")
    tap(page, "#stick")
    expect(tally(page)).to_have_text("So far +25")
    expect(tally(page, "Computer")).to_have_text("So far -25")


@pytest.mark.parametrize(
    ("limits", "worth"),
    [
        ({"max_stake": "2"}, ["0.10", "0.20", "0.50", "1"]),
        ({"stake_step": "0.25", "max_stake": "5"}, ["0.25", "0.50", "1.25", "2.50"]),
        ({"min_stake": "100"}, ["100", "200", "500", "1000", "2500"]),
    ],
    ids=str,
)
def test_the_chips_suit_the_limits(page, limits, worth):
    agree(page, **limits)
    deal_alone(page, TWENTY_AGAINST_19)
    expect(chips(page)).to_have_text(worth)


def test_no_pile_grows_past_the_maximum(page):
    agree(page, max_stake="12")
    deal_alone(page, TWENTY_AGAINST_19)
    tap(page, "#chip-3")
    expect(page.locator(".stake-chip:enabled")).to_have_text(["1", "2"])


@pytest.mark.parametrize("preset", ["home", "blackjack", "shoot"])
def test_one_tap_deals_again_at_the_same_stake(page, preset):
    agree(page, preset=preset)
    deal_alone(page, TWENTY_AGAINST_19, TWENTY_AGAINST_19)
    tap(page, "#chip-4", "#bet", "#stick")
    expect(page.locator("#deal-again")).to_have_text("Deal again for 25")
    tap(page, "#deal-again")
    expect(page.locator(".own .chip")).to_have_text("25")
    assert moves(page) == ["bet"]


@pytest.mark.parametrize("preset", ["home", "shoot"])
def test_a_group_deals_again_with_each_ones_own_stake(page, preset):
    agree(page, preset=preset)
    go(page, "play")
    tap(page, "#add-person")
    sit_down_together(page, *["KH KS KD KC QH QS QD QC"] * 2)
    tap(page, "#uncover", "#chip-1", "#bet", "#uncover", "#chip-2", "#bet")
    tap(page, *["#uncover", "#stick"] * 3, "#deal-again")
    expect(page.locator("#deal-again")).to_have_count(0)
    stakes = page.locator(".other .held .chip")
    expect(stakes).to_have_text(["2", "10", "5"])


def test_a_stake_that_the_rules_no_longer_allow_is_asked_for_anew(page):
    play_alone(page, "AH KS KD 9C", "9H KS 9D QC", TWENTY_AGAINST_19)
    tap(page, "#stick")
    expect(page.locator("#deal")).to_be_visible()
    agree(page, max_stake="5")
    tap(page, "#deal", "#stick", "#pass-bank", "#deal-again")
    expect(page.locator("#bet")).to_have_text("Stake 5")


def test_someone_joins_for_the_next_deal_and_the_standings_stay(page):
    play_alone(page, TWENTY_AGAINST_19, ALL_HAVE_TWENTY)
    tap(page, "#stick")
    expect(tally(page)).to_have_text("So far +10")
    tap(page, "#standing")
    type_in(page, "#arriving", "computer\n")
    expect(page.locator("#arriving-error")).to_contain_text("Two seats are called")
    type_in(page, "#arriving", "Di\n")
    expect(page.locator("#arriving")).to_have_value("")
    tap(page, "#close")
    page.reload()
    tap(page, "#deal")
    expect(page.locator("#hands .name")).to_have_text(["Computer", "Player 1", "Di"])
    expect(page.locator("#hands .total")).to_have_text(["So far -10", "So far +10", "So far 0"])


def test_one_who_leaves_in_a_deal_is_played_out_once_and_may_come_back(page):
    sit_down_together(page, "KH KS 9D QH QS 10C", ALL_HAVE_TWENTY)
    tap(page, "#uncover", "#bet")
    expect(page.locator("#stick")).to_be_visible()
    tap(page, "#standing", '[aria-label="Leave: Bo"]')
    expect(page.locator("#standings button")).to_have_text(["Join"])  # two must stay
    tap(page, "#close", "#uncover", "#stick")
    expect(tally(page, "Bo")).to_have_text("So far +10")
    tap(page, "#deal")
    expect(page.locator("#hands .name")).to_have_text(["Anna", "Computer"])
    tap(page, "#standing")
    type_in(page, "#arriving", "bo\n")
    expect(page.locator("#standings li")).to_contain_text(["Bo+10", "Computer+10", "Anna-20"])
    expect(page.locator("#standings li")).to_have_count(3)


def test_the_bank_moves_on_when_the_banker_leaves(page):
    sit_down_together(page, ALL_HAVE_TWENTY)
    tap(page, "#uncover", "#bet", "#stick", "#uncover", "#stick")
    expect(page.locator("#deal")).to_be_visible()
    in_the_standings(page, "Leave: Anna")
    expect(page.locator("#next-bank")).to_contain_text("Anna is leaving the table, so Bo takes")
    expect(tally(page, "Anna")).to_have_text("So far +20")


def test_a_bank_that_was_passed_stays_passed_when_its_giver_leaves(page):
    sit_down_together(page, ALL_HAVE_TWENTY, TWENTY_AGAINST_19)
    tap(page, "#uncover", "#bet", "#stick", "#uncover", "#stick", "#pass-bank")
    in_the_standings(page, "Leave: Anna")
    tap(page, "#deal")
    expect(page.locator(".banker .name")).to_have_text("Bo")
    expect(tally(page, "Bo")).to_have_text("So far -10")


def test_what_a_stand_in_has_played_cannot_be_taken_back(page):
    sit_down_together(page, "9H KS 9D 2H QS 10C 5S")
    tap(page, "#uncover", "#bet")
    expect(page.locator("#twist")).to_be_visible()
    in_the_standings(page, "Leave: Bo", "Join: Bo")
    expect(page.locator("#next h2")).to_have_text("Pass the phone to Anna")
    assert "twist" in moves(page)


def test_the_cards_stay_covered_when_the_only_other_person_leaves(page):
    sit_down_together(page, ALL_HAVE_TWENTY)
    expect(page.locator("#uncover")).to_be_visible()
    in_the_standings(page, "Leave: Anna")
    expect(page.locator("#next h2")).to_have_text("Pass the phone to Bo")
    expect(page.locator("#hands .card:not([aria-label$='face down'])")).to_have_count(0)


def test_eight_seats_fit_on_a_small_phone_with_the_banker_and_the_moves(new_phone):
    page = new_phone(viewport=SMALL_PHONE)
    go(page, "play")
    tap(page, *["#add-computer"] * 5)
    sit_down_together(page, "2H 5S 6D KC AH 3S 9D 8C 3H 4H 8D QC KH 2S 9H 8S 4C 2C 3D")
    steps = [("#uncover", "#bet"), ("#bet", "#buy"), ("#buy", "#buy"), ("#buy", "#buy")]
    steps += [("#buy", "#cover"), ("#cover", "#uncover"), ("#uncover", "#stick")]
    for move, then in [*steps, ("#stick", "#deal")]:
        tap(page, move)
        expect(page.locator('[aria-busy="true"]')).to_have_count(0)
        expect(page.locator(then)).to_be_visible()
        parts = ("#hands", "#next", "footer")
        felt, buttons, bar = (page.locator(each).bounding_box() for each in parts)
        assert felt["y"] >= 0
        assert buttons["y"] + buttons["height"] <= bar["y"]
    expect(page.locator("#hands .seat")).to_have_count(8)


@pytest.mark.parametrize(
    ("top", "shining", "said"),
    [("AH KS KD 9C", 1, "Pontoon! You win 20"), ("KH KS QD 9C", 0, "You win 10")],
)
def test_a_pontoon_looks_like_a_win(page, top, shining, said):
    play_alone(page, top)
    tap(page, "#stick")
    expect(page.locator("#next h2")).to_have_text(said)
    expect(page.locator(".own .winning")).to_have_count(shining)


def test_a_pontoon_that_loses_does_not(page):
    play_alone(page, "AH AS KD KC")
    tap(page, "#stick")
    expect(page.locator("#next h2")).to_have_text("You lose 10")
    expect(page.locator(".seat:has(.winning) .name")).to_have_text(["Computer"])


def test_blackjacks_felt_is_marked_before_any_card(page):
    agree(page, preset="blackjack", pontoon_pays=1.2)
    deal_alone(page, TWENTY_AGAINST_19)
    expect(page.locator(".legend")).to_have_text("Blackjack pays 6:5")
    expect(page.locator(".outlines")).to_have_count(2)


def test_the_coach_says_what_each_choice_cost(page, client):
    pack = "5H KS 6D 9C 9S"
    play_alone(page, pack, TWENTY_AGAINST_19)
    tap(page, "#twist", "#stick")
    record = {"players": ["Bo"], "pack": pack, "view": "Bo", "review": True}
    played = [{"action": "bet", "amount": 10}, "twist", "stick"]
    slip, sound = client.post("/play", json=record | {"moves": played}).json["you"]["review"]
    expect(page.locator("#coach")).to_have_text(f"Coach: -{slip['cost']:.2f}")
    tap(page, "#coach")
    rows = [f"{slip['text']}-{slip['cost']:.2f}", f"{sound['text']}✓"]
    expect(page.locator("#review li")).to_have_text(rows)
    tap(page, "#close", "#deal-again", "#stick")
    expect(page.locator("#coach")).to_have_text("Coach: well played")


def test_a_shoot_that_is_refused_leaves_the_cards_in_view(page):
    agree(page, preset="shoot")
    go(page, "play")
    tap(page, "#computer-2")
    sit_down_together(page, ALL_HAVE_TWENTY)
    tap(page, "#uncover")
    type_in(page, "#shoot", "51")
    tap(page, "#bet")
    expect(page.locator("#shoot")).to_have_accessible_description(re.compile("51"))
    expect(page.get_by_role("img", name="king of hearts")).to_be_visible()


def test_the_commentary_is_in_whole_sentences(new_phone):
    page = new_phone(viewport={"width": 320, "height": 640})
    play_alone(page, "2H KS 3D 9C 2S 4C 5D")
    tap(page, "#twist", "#twist", "#twist")
    expect(page.locator("#deal")).to_be_visible()
    box, lines = (page.locator(it).bounding_box() for it in ("#commentary", "#commentary ol"))
    assert box["y"] <= lines["y"]
    assert lines["height"] <= box["height"]
    tap(page, "#all-commentary")
    expect(page.locator("#whole-commentary li").first).to_contain_text("two of hearts")


def test_a_bank_that_can_be_passed_is_not_said_never_to_pass(page):
    agree(page, bank_passes="never")
    sit_down_together(page, ALL_HAVE_TWENTY)
    tap(page, "#uncover", "#bet", "#stick", "#uncover", "#stick")
    expect(page.locator("#pass-bank")).to_be_visible()
    expect(page.locator("#next-bank")).to_have_text("Anna has the bank.")


@pytest.mark.parametrize("lost", ["the phone's line", "the server"])
def test_the_notice_of_a_lost_connection_goes_when_it_is_back(page, lost):
    page.clock.install()
    play_alone(page, TWENTY_AGAINST_19)
    if lost == "the server":
        page.route("**/*", lambda route: route.abort())
    else:
        page.context.set_offline(True)
    tap(page, "#twist")
    expect(page.locator(".offline")).to_be_visible()
    page.unroute("**/*")
    page.context.set_offline(False)
    if lost == "the server":
        page.clock.run_for(10_000)
    expect(page.locator(".offline")).to_have_count(0)
    assert moves(page) == ["bet"]


def test_a_double_tap_on_cover_uncovers_nothing(page):
    sit_down_together(page, "2H KS 9D 2S QS 7C 3C 3D 4H")
    tap(page, "#uncover", "#bet", "#buy", "#buy", "#buy")
    expect(page.locator("#next h2")).to_have_text("Anna is next")
    double_tap(page, "#cover")
    expect(page.locator("#uncover")).to_be_visible()
    expect(page.locator(".own")).to_have_count(0)
