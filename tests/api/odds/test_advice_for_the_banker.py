import pytest


@pytest.fixture
def advice(answer):
    def advice(cards, *against, **more):
        return answer("/advise", {"role": "banker", "cards": cards, "against": against} | more)

    return advice


def nets(advice):
    return {option["action"]: option["expected_net"] for option in advice["options"]}


def test_against_open_hands_each_counts_by_its_stake(advice):
    told = advice("K 8", {"cards": "9 8", "staked": 30}, {"cards": "A Q", "staked": 10})
    assert told["best"] == {"action": "stick", "amount": None, "expected_net": 10, "exact": True}
    assert told["stick"] == {"win": 0.75, "push": 0, "lose": 0.25}
    # Three aces and all the twos and threes stand. The other 35 cards bust, and lose 30 + 20.
    assert told["bust_chance"] == pytest.approx(35 / 46)
    assert nets(told)["twist"] == pytest.approx((11 * 10 - 35 * 50) / 46)


def test_a_hidden_hand_is_one_that_may_stick_and_is_no_pontoon(advice):
    # Two cards beat 20 only as a Pontoon, and from 20 up they can only tie.
    assert advice("K K", "? ?")["stick"] == {"win": 1, "push": 0, "lose": 0}
    pushed = advice("K K", "? ?", rules={"ties": "push", "stick_minimum": 20})
    assert pushed["stick"] == {"win": 0, "push": 1, "lose": 0}


def test_five_cards_that_stand_are_a_trick(advice):
    assert nets(advice("K 9", {"cards": "? ? ? 2 2", "staked": 10})) == {"stick": -20, "twist": -20}


@pytest.mark.parametrize("written", ["? ? 5", "??5", "?,?,5", " ? ? five", ["?", "?", 5]])
def test_a_hand_may_be_written_in_any_way(advice, written):
    assert advice("10 6", written) == advice("10 6", {"cards": ["?", "?", "5"], "staked": 1})


def test_a_query_repeats_the_field(answer, advice):
    asked = answer("/advise?role=banker&cards=10,6&against=?,?,5&against=K,9")
    assert asked == advice("10 6", "? ? 5", "K 9")


def test_without_hands_it_is_against_one_player_who_stuck(advice):
    assumed, told = advice("10 6", stake=10), advice("10 6", {"cards": "? ?", "staked": 10})
    assert [note["code"] for note in assumed["notes"]] == ["hand_assumed"]
    assert assumed | {"notes": []} == told
    assert advice("10 6", "? ?", stake=10) == told


@pytest.mark.parametrize(
    ("against", "exact"),
    [(["? ?", "K 9"], True), (["? ?", "? ? 4"], False), (["? ?", 19], False), (["pontoon"], False)],
)
def test_it_says_when_it_is_an_estimate(advice, against, exact):
    assert [each["exact"] for each in advice("10 6", *against)["options"]] == [exact, exact]


def test_a_total_is_the_average_over_its_hands(answer, advice):
    asked = answer("/advise", {"role": "banker", "total": 5, "against": ["? ?"]})
    assert nets(asked) == pytest.approx(nets(advice("2 3", "? ?")))
    assert not asked["best"]["exact"]
    bare = answer("/advise?role=banker&total=21")
    assert [note["pointer"] for note in bare["notes"]] == ["/total", "/against"]
    assert (
        answer(
            "/advise?role=banker&total=21&royal_pontoon=true&stick_minimum=21&max_buys=0&against=K,5,6"
        )["stick"]["win"]
        == 1
    )


def test_only_the_bankers_legal_moves_are_weighed(advice):
    assert list(nets(advice("10 6", "9 6", rules="casino"))) == ["twist"]
    assert list(nets(advice("10 7", "K K", rules="casino"))) == ["stick"]
    assert advice("K Q 5", "K K")["options"] == []


def test_a_double_counts_for_either_role(answer, advice, errors):
    rules = {"banker_may_double": True, "double_covers": "everything"}
    doubled = {"rules": rules, "banker_doubled": True}
    for asked in ({"role": "banker", "cards": "10 6"}, {"cards": "9 9"}):
        plain = nets(answer("/advise", asked | {"rules": rules}))
        assert nets(answer("/advise", asked | doubled)) == pytest.approx(
            {action: 2 * net for action, net in plain.items()}
        )
    assert errors("/advise?cards=9,9&banker_doubled=true") == [
        ("double_not_allowed", "/banker_doubled")
    ]


def test_an_open_hand_gets_the_usual_notes(advice):
    notes = advice("10 6", "? ?", "9 4", 19, "K Q J 10")["notes"]
    assert [(note["code"], note["pointer"]) for note in notes] == [
        ("below_stick_minimum", "/against/1"),
        ("impossible_hand", "/against/3"),
        ("total_assumed_hard", "/against/2"),
    ]
    assert notes[2]["text"].startswith("Only a total is given for Player 3.")


def test_an_open_split_hand_is_valued_as_one(advice):
    hand = {"cards": "A K", "splits": 1, "staked": 10}
    assert nets(advice("K Q", hand, rules={"split_pontoon": False}))["stick"] == -10
    assert nets(advice("K Q", hand))["stick"] == -20


@pytest.mark.parametrize(("split_pontoon", "lose"), [(True, 0), (False, 14 / 38)])
def test_a_split_ace_hides_a_ten_only_where_that_is_no_pontoon(advice, split_pontoon, lose):
    # It stands with one of 24 cards from four to nine, and perhaps with one of 14 tens.
    told = advice("K Q", {"cards": "A ?", "splits": 1}, rules={"split_pontoon": split_pontoon})
    assert told["stick"]["lose"] == pytest.approx(lose)


def test_a_banker_who_may_not_stick_is_told_nothing_of_sticking(advice):
    told = advice("10 6", "? ?", rules={"banker_minimum": 17})
    assert (list(nets(told)), told["stick"]) == (["twist"], None)


@pytest.mark.parametrize("against", [["9 ?", "8 ?"], ["? ?"] * 23], ids=["two", "all that fit"])
def test_several_hands_with_a_card_face_down_give_an_estimate(advice, against):
    assert [each["exact"] for each in advice("10 6", *against)["options"]] == [False, False]


@pytest.mark.parametrize(
    ("asked", "code", "pointer"),
    [
        ({"against": ["? ?", "? ? K Q"]}, "invalid_value", "/against/1"),
        ({"against": [{"cards": "? ? K Q"}]}, "invalid_value", "/against/0/cards"),
        ({"against": ["? ? 5 ?"]}, "invalid_value", "/against/0"),
        ({"against": ["? ? ?"], "rules": "vingt_un"}, "invalid_value", "/against/0"),
        ({"against": ["?"]}, "too_few_cards", "/against/0"),
        ({"against": [{"cards": "??????"}]}, "too_many_cards", "/against/0/cards"),
        ({"against": ["??????"]}, "too_many_cards", "/against/0"),
        ({"against": [["?"] * 23], "rules": "vingt_un"}, "too_many_cards", "/against/0"),
        ({"against": [["?", "x"]]}, "unknown_card", "/against/0/1"),
        ({"against": [{"cards": "? ?", "total": 19}]}, "invalid_value", "/against/0"),
        ({"against": [{"staked": 5}]}, "missing_field", "/against/0/cards"),
        ({"against": ["? ? 6 6", "6 6"]}, "impossible_cards", "/against/1"),
        ({"against": ["? ? 6 6", {"cards": "6 6"}]}, "impossible_cards", "/against/1/cards"),
        (
            {"against": [{"cards": "8 ?", "splits": 3}], "rules": "casino"},
            "illegal_split",
            "/against/0/splits",
        ),
        ({"against": ["? ?"] * 24}, "too_few_cards", "/seen"),
        (
            {
                "cards": "A K",
                "against": ["pontoon"],
                "rules": {"pontoon_grades": "picture_over_ten"},
            },
            "cards_needed",
            "/against/0",
        ),
    ],
)
def test_what_cannot_be_is_refused(errors, asked, code, pointer):
    assert errors("/advise", {"role": "banker", "cards": "10 6"} | asked) == [(code, pointer)]


def test_an_opponent_has_not_split_unless_told(advice):
    told = advice("K Q", {"cards": "A K", "staked": 10}, rules={"split_pontoon": False})
    assert nets(told)["stick"] == -20


def test_what_is_staked_against_the_banker_is_told_as_money(ask):
    against = [{"cards": "A K", "splits": 1, "staked": 30}]
    body = {"role": "banker", "cards": "K Q", "against": against, "rules": {"split_pontoon": False}}
    assert ask("/advise?format=text", body).text.splitlines()[1:6] == [
        "Against you: ace and king (21), with 30 on it.",
        "Best: twist.",
        "With 30 against you, each move brings on average:",
        "  twist: -26.25",
        "  stick: -30.00",
    ]


def test_a_text_of_hidden_cards_is_refused_by_its_length(errors):
    body = {"role": "banker", "cards": "10 6", "against": ["? " * 200]}
    assert errors("/advise", body) == [("unknown_card", "/against/0")]
