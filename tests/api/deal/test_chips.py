import pytest

from tests.support.tables import bet, buy


@pytest.fixture
def table(answer):
    def table(kari, anna, *moves, bo=None, pack="8 K 8 9 2 3 4 5", view="Anna", **more):
        players = [{"name": "Anna", "chips": anna}, *([{"name": "Bo", "chips": bo}] if bo else [])]
        seats = {"banker": {"name": "Kari", "chips": kari}, "players": players}
        return answer("/play", seats | {"pack": pack, "moves": moves, "view": view} | more)

    return table


def offer(table, action):
    offered = table["you"]["actions"][action]
    return (offered["min"], offered["max"]) if offered["allowed"] else offered["ruling"]["code"]


def foul(table):
    return table["foul"] and table["foul"]["ruling"]["code"]


@pytest.mark.parametrize(
    ("rules", "most_lost", "most_won"),
    [
        ({}, 1, 2),
        ({"preset": "traditional"}, 2, 2),
        ({"preset": "vingt_un"}, 4, 4),
        ({"banker_may_double": True}, 2, 2),
        ({"royal_pontoon": True}, 1, 3),
        ({"royal_pontoon_pays": 10}, 1, 2),
        ({"five_card_trick_pays": 5, "banker_trick_collects": 3}, 3, 5),
        ({"five_card_trick_pays": 5, "banker_trick_collects": 3, "five_card_trick": False}, 1, 2),
        ({"twenty_one_pays": 6, "banker_twenty_one_collects": 4}, 4, 6),
        ({"pontoon_pays": 1, "five_card_trick_pays": 1}, 1, 1),
    ],
)
def test_a_stake_is_kept_to_what_each_side_can_surely_pay(table, rules, most_lost, most_won):
    assert offer(table(None, 60, rules=rules), "bet") == (0.01, 60 / most_lost)
    assert offer(table(60, None, rules=rules), "bet") == (0.01, 60 / most_won)


def test_the_bank_keeps_the_least_stake_for_each_who_has_yet_to_bet(table):
    rules = {"min_stake": 2, "stake_step": 1}
    assert offer(table(25, 100, bo=100, rules=rules), "bet") == (2, 10)
    assert offer(table(25, 100, bet(9), bo=100, rules=rules, view="Bo"), "bet") == (2, 3)
    assert table(25, 100, bo=100, rules=rules)["you"]["actions"]["bet"]["ruling"]["text"] == (
        "You may stake 2 to 10, in steps of 1."
    )


def test_a_buy_is_cut_to_fit_and_a_split_needs_a_whole_stake(table):
    assert [offer(table(100, 25, bet(10)), each) for each in ("buy", "split")] == [
        (10, 15),
        (10, 10),
    ]
    poor = table(100, 19.99, bet(10))
    assert [offer(poor, each) for each in ("buy", "split")] == ["cannot_cover"] * 2
    assert poor["you"]["legal"] == poor["turn"]["legal"] == ["twist", "stick"]


def test_what_was_paid_for_a_card_is_no_longer_free_to_stake(table):
    assert offer(table(200, 36, bet(10), buy(12), pack="2 K 3 9 4"), "buy") == (10, 14)
    assert offer(table(66, 200, bet(10), buy(12), pack="2 K 3 9 4"), "buy") == (10, 11)


def test_the_rules_are_named_before_the_chips(table):
    fouls = [foul(table(100, 25, bet(10), buy(amount))) for amount in (15, 15.01, 20.01)]
    assert fouls == [None, "cannot_cover", "buy_outside_limits"]
    assert foul(table(100, 19, bet(10), "split")) == "cannot_cover"


def test_a_bust_hand_frees_the_bank_but_not_its_player(table):
    moves = bet(10), bet(10), "twist"
    freed = table(40, 100, *moves, bo=100, pack="K 5 9 Q 6 9 J", view="Bo")
    assert offer(freed, "buy") == (10, 10)
    assert offer(table(40, 100, *moves[:2], bo=100, pack="K 5 9 2 6 9"), "buy") == "cannot_cover"
    split = table(100, 29, bet(10), "split", "twist", pack="8 K 8 9 K 3 K")
    assert offer(split, "buy") == "cannot_cover"


def test_the_result_is_added_once_the_deal_is_settled(table):
    def chips(answer):
        return answer["banker"]["chips"], answer["players"][0]["chips"]

    assert chips(table(50, 12.5, bet(12.5), "stick")) == (50, 12.5)
    assert chips(table(50, 12.5, bet(12.5), "stick", "stick")) == (62.5, 0)
    assert chips(table(None, 20, bet(12.5), "stick", "stick")) == (None, 7.5)


def test_a_shoot_takes_the_players_chips_and_the_kitty_the_banks(table):
    shoot = {"rules": {"preset": "shoot", "min_stake": 1}, "kitty": 40}
    first = table(60, 30, **shoot)["you"]["actions"]["bet"]
    assert (first["max"], first["shoot_max"]) == (10, 28)
    assert foul(table(60, 30, bet(5, shoot=20), **shoot)) is None
    assert foul(table(60, 30, bet(5, shoot=20.01), **shoot)) == "cannot_cover"
    assert offer(table(60, 39, bet(5, shoot=20), **shoot), "buy") == "cannot_cover"
    assert table(60, 2, **shoot)["you"]["actions"]["bet"]["shoot_max"] is None


@pytest.mark.parametrize(
    ("banker", "more", "kitty"),
    [
        ({"kitty": 50}, {}, 50),
        ({"kitty": 50.5}, {}, 50),
        ({"kitty": 50, "chips": 30}, {}, 28),
        ({"kitty": 50, "chips": 2}, {}, 0),
        ({"kitty": 50}, {"kitty": 7}, 7),
        ({"kitty": 50}, {"rules": "home"}, None),
    ],
)
def test_a_banker_fills_an_empty_kitty_as_far_as_the_chips_allow(answer, banker, more, kitty):
    record = {"players": ["Anna"], "seed": "a", "rules": {"preset": "shoot", "stake_step": 1}}
    assert answer("/play", record | {"banker": banker} | more)["kitty"] == kitty


def test_a_table_that_cannot_begin_is_refused_and_each_cause_is_named(errors, answer):
    def table(kari, *players):
        seats = {"banker": {"chips": kari}, "players": [{"chips": each} for each in players]}
        return seats | {"seed": "a", "rules": {"min_stake": 5}}

    assert answer("/play", table(20, 5, 5))["phase"] == "betting"
    assert errors("/play", table(19.99, 5, 0)) == [
        ("cannot_cover", "/players/1/chips"),
        ("cannot_cover", "/banker/chips"),
    ]


def test_a_hint_weighs_only_what_can_be_afforded(table, answer):
    def options(chips):
        advice = table(1000, chips, bet(10), pack="5 K 6 9", hint=True)["you"]["advice"]
        return [(each["action"], each["amount"], each["exact"]) for each in advice["options"]]

    assert options(70) == [("buy", 20, True), ("buy", 10, True), ("twist", None, True)]
    assert options(69) == [("buy", 20, False), ("buy", 10, False), ("twist", None, False)]
    assert options(24) == [("buy", 14, False), ("buy", 10, False), ("twist", None, False)]
    assert options(19) == [("twist", None, False)]


@pytest.fixture
def exact(table):
    """Whether each action in Anna's hint is exact, once she has staked 10."""

    def exact(chips, pack, *moves, **rules):
        told = table(1000, chips, bet(10), *moves, pack=pack, rules=rules, hint=True)
        return {each["action"]: each["exact"] for each in told["you"]["advice"]["options"]}

    return exact


def test_a_hint_offers_a_split_only_to_one_who_can_pay_for_it(exact):
    assert exact(20, "8 K 8 9", max_buys=0) == {"split": False, "twist": True, "stick": True}
    assert exact(19.99, "8 K 8 9", max_buys=0) == {"twist": False, "stick": False}
    assert exact(10, "9 K 7 9", max_buys=0) == {"twist": True, "stick": True}


@pytest.mark.parametrize(
    ("buy_limit", "enough"),
    [
        ("twice_stake", 22 + 20 + 20),
        ("previous_buy", 22 + 12 + 12),
        ("twice_staked", 22 + 44 + 132),
    ],
)
def test_a_hint_is_exact_where_the_chips_cover_every_buy_that_is_left(exact, buy_limit, enough):
    hand = "2 K 3 9 4", buy(12)
    assert exact(enough, *hand, buy_limit=buy_limit) == {"buy": True, "twist": True}
    assert exact(enough - 0.01, *hand, buy_limit=buy_limit) == {"buy": False, "twist": False}
