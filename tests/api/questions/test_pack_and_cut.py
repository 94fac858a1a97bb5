from collections import Counter


def test_packs_are_whole_shuffled_and_never_cached(ask):
    first, second = ask("/pack?packs=2"), ask("/pack?packs=2")
    assert list(Counter(first.json["cards"]).values()) == [2] * 52
    assert first.json["cards"] != second.json["cards"]
    assert first.headers["Cache-Control"] == "no-store"


def test_ranks_count_in_the_cut_and_not_points(answer):
    assert answer("/cut", {"players": [{"card": "10"}, {"card": "J"}]})["banker"] == "Player 2"


def test_a_random_cut_goes_on_among_those_who_tie(answer):
    order = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    for _ in range(10):
        cut = answer("/cut", {"players": [{}] * 30})
        highest = [f"Player {seat}" for seat in range(1, 31)]
        for cuts in cut["cuts"]:
            assert [each["name"] for each in cuts] == highest
            top = max((each["card"][:-1] for each in cuts), key=order.index)
            highest = [each["name"] for each in cuts if each["card"][:-1] == top]
        assert ([cut["banker"]], cut["recut"]) == (highest, [])


def test_two_cannot_cut_the_same_card(errors):
    cut = {"players": [{"card": "AS"}, {"Card": "AS"}]}
    assert errors("/cut", cut) == [("impossible_cards", "/players/1/Card")]


def test_rules_and_packs_may_be_asked_for_with_a_body(ask, answer):
    rules = {"preset": "traditional", "packs": 2}
    assert answer("/rules", {"rules": rules}) == answer("/rules", query_string=rules)
    packed = ask("/pack", {"rules": rules})
    assert list(Counter(packed.json["cards"]).values()) == [2] * 52
    assert packed.headers["Cache-Control"] == "no-store"
    assert len(answer("POST /pack")["cards"]) == 52
