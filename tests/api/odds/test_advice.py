from math import comb

import pytest


def test_there_is_an_option_for_each_legal_action_and_each_end_of_a_buy(answer):
    advice = answer("/advise?cards=7,7&stake=2.5&burn=hard_14&stick_minimum=14")
    assert {(each["action"], each["amount"], each["exact"]) for each in advice["options"]} == {
        *(("buy", 2.5, True), ("buy", 5, True), ("twist", None, True), ("stick", None, True)),
        *(("split", 2.5, False), ("burn", None, False)),
    }
    nets = [each["expected_net"] for each in advice["options"]]
    assert nets == sorted(nets, reverse=True)
    assert advice["best"] == advice["options"][0]


def test_a_finished_hand_has_no_advice(answer):
    advice = answer("/advise?cards=2,3,4,5,6")
    assert [advice[field] for field in ("best", "options", "bust_chance", "stick")] == [
        None,
        [],
        None,
        None,
    ]


def test_of_equal_moves_the_cheaper_comes_first(answer):
    """Only tens are left: the next card makes 20, which ties with the banker's and is pushed."""
    seen = [*"A23456789"] * 4
    seen.remove("4"), seen.remove("6")
    advice = answer("/advise", {"cards": "4 6", "seen": seen, "rules": {"ties": "push"}})
    moves = [(each["action"], each["amount"], each["expected_net"]) for each in advice["options"]]
    assert moves == [("twist", None, 0), ("buy", 1, 0), ("buy", 2, 0)]


def test_knowing_that_the_banker_has_no_pontoon_changes_the_next_card(answer):
    assert answer("/advise?cards=K,2")["bust_chance"] == pytest.approx(15 / 50)
    none_now, none_after_a_ten = 1 - 4 * 15 / comb(50, 2), 1 - 4 * 14 / comb(49, 2)
    given = answer("/advise?cards=K,2&banker_pontoon_ends_deal=true")["bust_chance"]
    assert given == pytest.approx(15 / 50 * none_after_a_ten / none_now, abs=1e-12)


def test_cards_held_and_seen_are_counted_together(errors):
    assert errors("/advise?cards=AS,5&seen=AS") == [("impossible_cards", "/seen")]


@pytest.mark.parametrize(
    ("query", "assumed"),
    [
        ("", "sticks from 17 whatever you show"),
        ("banker_sticks_on=15&banker_minimum=16", "sticks from 16"),
        ("banker_sticks_on=20&banker_play=stick_on_17", "sticks from 17"),
        ("preset=casino&banker_may_double=true", "does not double"),
    ],
)
@pytest.mark.parametrize("path", ["/advise?cards=K,6&", "/odds?"])
def test_each_answer_says_what_it_assumes(answer, path, query, assumed):
    assert assumed in answer(path + query)["assumes"]
    assert assumed in answer(f"{path}{query}&format=text")
    assert "forutsetter at bankieren" in answer(f"{path}{query}&format=text&lang=nb")


def test_a_hand_from_play_can_be_advised_on(answer):
    moves = [{"action": "bet", "amount": 5}, {"action": "buy", "amount": 7}]
    table = answer("/play", {"players": ["Me"], "pack": "2 K 3 9 4", "moves": moves, "view": "Me"})
    hand = table["players"][0]["hands"][0]
    asked = {field: hand[field] for field in ("cards", "buys", "twisted")} | {"stake": 5}
    assert {each["action"] for each in answer("/advise", asked)["options"]} == set(
        table["turn"]["legal"]
    )


def test_advice_says_how_a_drawn_card_was_taken(answer):
    (note,) = answer("/advise?cards=2,3,4&role=player")["notes"]
    assert note["text"] == "A card that this hand drew, with no buy listed, is taken as twisted."


@pytest.mark.parametrize(
    ("query", "ways"),
    [
        ("total=16", {"6,10": 16, "6,J": 16, "6,Q": 16, "6,K": 16, "7,9": 16, "8,8": 6}),
        ("total=7&seen=2,2,2&stake=10", {"2,5": 4, "3,4": 16}),
        ("total=7&buys=2&preset=traditional", {"2,2,3": 24}),
    ],
)
def test_advice_on_a_total_is_the_average_over_its_hands(answer, query, ways):
    def figures(advice):
        nets = {
            (each["action"], each["amount"]): each["expected_net"] for each in advice["options"]
        }
        nets.pop(("split", 1), None)
        return nets | {"bust": advice["bust_chance"]} | (advice["stick"] or {})

    each = {cards: figures(answer(f"/advise?cards={cards}&{query}")) for cards in ways}
    advice = answer(f"/advise?{query}")
    assert figures(advice) == {
        key: pytest.approx(
            sum(ways[cards] * each[cards][key] for cards in ways) / sum(ways.values())
        )
        for key in each[next(iter(ways))]
    }
    assert advice["best"]["expected_net"] == max(one["expected_net"] for one in advice["options"])
    assert not any(option["exact"] for option in advice["options"])
    assert [(note["code"], note["pointer"]) for note in advice["notes"]] == [
        ("hand_assumed", "/total")
    ]


def test_a_total_of_21_sticks_and_a_bust_one_is_over(answer):
    assert [
        each["action"] for each in answer("/advise?total=21&royal_pontoon=true")["options"]
    ] == ["stick"]
    assert answer("/advise?total=22")["best"] is None
