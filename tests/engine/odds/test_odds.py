import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement
from random import Random

import pytest

from service.engine.basics.cards import CARDS, RANKS
from service.engine.basics.rulings import Refusal
from service.engine.odds.advice import advise
from service.engine.odds.edge import odds
from service.engine.odds.hand_groups import groups_of
from service.engine.odds.options import cards_to_finish
from service.engine.odds.ranks import counted, ranks_of
from service.engine.questions.position import ReportedPosition
from service.engine.rules.actions import Position, buy_range, permissions
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HOME, PRESETS, house_rules
from service.engine.rules.kinds import Kind
from tests.support import seeds
from tests.support.advised_play import AdvisedPlayer, mean_and_error
from tests.support.brute_force import BruteForce
from tests.support.tables import cards, random_rules

# Rich in the ranks that the rules single out.
FAVOURED = [*RANKS, "A", "A", "A", "2", "2", "3", "7", "7", "10", "K"]


def small_position(rng, **fixed):
    while True:
        drawn = [rng.choice(FAVOURED) for _ in range(rng.randint(11, 13))]
        size = rng.choice((2, 2, 2, 3, 4))
        held, pack = tuple(sorted(drawn[:size])), tuple(sorted(drawn[size:]))
        rules = random_rules(rng, burn="none", packs=rng.choice((1, 2)), **fixed)
        value = evaluate(cards(" ".join(held)), rules)
        enough = sum(CARDS[rank].points for rank in drawn) > 60
        if rules.five_card_trick:  # the banker may still draw on
            left = counted(ranks_of(cards(" ".join(pack))))
            for_banker = cards_to_finish(left, 1, (), groups_of(rules, "banker").ends_at_five)
            enough = len(drawn) >= 5 + for_banker
        if max(Counter(drawn).values()) <= 4 and enough and not value.kind.ends_hand:
            if permissions(Position(value), rules)["split"].allowed:
                rules = replace(rules, split="none")
            return held, pack, rules


@pytest.mark.parametrize("seed", seeds(60, quick=8))
def test_advice_agrees_with_brute_force_on_a_small_pack(seed):
    rng = Random(seed)
    limits = {"min_stake": rng.choice((1, 120)), "stake_step": rng.choice((1, 50))}
    check_against_brute_force(rng, *small_position(rng, **limits))


@pytest.mark.parametrize("seed", seeds(20, quick=3))
def test_and_so_it_does_where_low_cards_make_long_hands(seed):
    rng = Random(seed)
    rules = random_rules(rng, five_card_trick=False, burn="none", split="none", packs=1)
    low = rng.sample(list("AAAA22223333"), 10)
    size = rng.choice((2, 3, 5, 6))
    held, pack = tuple(sorted(low[:size])), tuple(sorted([*low[size:], *"4499KK"]))
    check_against_brute_force(rng, held, pack, rules)


def check_against_brute_force(rng, held, pack, rules):
    sticks_on, splits = rng.randint(12, 21), rng.randint(0, 1) * (rules.split != "none")
    buys = ()
    if rules.buy_after_split and not rules.buy_ends_hand:
        for _ in range(min(rng.randint(0, len(held) - 2), rules.max_buys)):
            buys += (buy_range(300, buys, rules).least,)
    rules = replace(rules, split_aces="play_on")  # or the hand may have no move to value
    seen = Counter(RANKS * 4 * rules.packs) - Counter(held + pack)
    shows = rng.choice(sorted(set(seen) & {"A", "2", "6", "10", "K"})) if rules.face_up else None
    seen -= Counter([shows])
    told = ReportedPosition(
        cards(" ".join(held)), 300, buys, splits=splits, banker_sticks_on=sticks_on
    )
    told = told._replace(seen=cards(" ".join(seen.elements())), banker_shows=CARDS.get(shows))
    advice = advise(told, rules)

    brute = BruteForce(rules, sticks_on, 300, splits, shows)
    expected = brute.options(held, pack, buys, len(buys) < len(held) - 2)
    for option in advice.options:
        assert option.exact
        assert option.expected_net == pytest.approx(expected[option[:2]] / 100, abs=1e-9)
    assert {option.action for option in advice.options} == {action for action, _ in expected}
    assert advice.options[0].expected_net == pytest.approx(max(expected.values()) / 100, abs=1e-9)
    busts = sum(
        chance
        for rank, chance in brute.next_cards(pack).items()
        if brute.value((*held, rank)).kind is Kind.BUST
    )
    assert advice.bust_chance == pytest.approx(busts, abs=1e-9)
    if advice.stick:
        wins = sum(chance for times, chance in brute.multipliers(held, pack) if times > 0)
        assert advice.stick.win == pytest.approx(wins, abs=1e-9)
        assert sum(advice.stick) == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize(
    ("held", "pack", "settings"),
    [
        (
            "A J",
            "A A 10 10 J Q K 5 6",
            {"pontoon_grades": "king_queen_over_jack_ten", "ties": "push"},
        ),
        ("10 A", "A A 10 10 J Q 4 5 6", {"ace_ten_is_pontoon": False, "preset": "traditional"}),
        ("7 7", "7 7 A A 2 3 K K 9", {"royal_pontoon": True, "split": "none"}),
        ("A K", "7 7 7 A 2 3 K K 9", {"royal_pontoon": True}),
    ],
)
def test_ranks_that_count_the_same_are_told_apart(held, pack, settings):
    rules = house_rules(**settings)
    seen = Counter(RANKS * 4) - Counter(f"{held} {pack}".split())
    advice = advise(ReportedPosition(cards(held), seen=cards(" ".join(seen.elements()))), rules)
    expected = BruteForce(rules, 17, 100, 0).options(
        tuple(held.split()), tuple(sorted(pack.split())), (), False
    )
    for option in advice.options:
        assert option.expected_net == pytest.approx(expected[option[:2]] / 100, abs=1e-9)


def published_move(value):
    """The Wizard of Odds strategy for the casino game, by cards held, softness and total."""
    size, total = len(value.cards), value.total
    if size == 2 and value.cards[0] is value.cards[1] and value.cards[0].rank in ("A", "8"):
        return "split"
    if size == 4:
        return "buy" if value.soft or total <= 16 else "twist" if total == 17 else "stick"
    if value.soft:
        return "twist" if total < 19 else "stick" if size == 2 else "buy"
    return "stick" if total >= 15 else "buy" if (10 if size == 2 else 9) <= total <= 11 else "twist"


@pytest.mark.slow
@pytest.mark.parametrize("size", [2, 3, 4])
def test_the_published_casino_strategy(size):
    rules, departures = PRESETS["casino"], []
    for ranks in combinations_with_replacement(RANKS[:10], size):
        value = evaluate(tuple(CARDS[rank] for rank in ranks), rules)
        if value.kind is not Kind.BUST:
            options = advise(ReportedPosition(value.cards), rules).options
            published = next(each for each in options if each.action == published_move(value))
            if options[0].expected_net - published.expected_net > 1e-9:
                departures.append(
                    (ranks, options[0].action, options[0].expected_net - published.expected_net)
                )
    assert departures == []


@pytest.mark.parametrize(
    ("told", "settings"),
    [
        (ReportedPosition(cards("A K"), splits=1), {"split_pontoon": False}),
        (
            ReportedPosition(cards("A K"), splits=1),
            {"split_pontoon": False, "draw_on_soft_21": True},
        ),
        (ReportedPosition(cards("2 3 4"), twisted=True), {}),
        (ReportedPosition(cards("2 3"), splits=1), {"pontoon_pays": 5, "five_card_trick_pays": 4}),
    ],
)
def test_advice_takes_in_an_earlier_split_or_twist(told, settings):
    rules, pack = house_rules(**settings), ("2", "3", "4", "5", "6", "9", "A", "J", "K")
    held = tuple(card.rank for card in told.claim)
    seen = Counter(RANKS * 4) - Counter(held + pack)
    advice = advise(told._replace(seen=cards(" ".join(seen.elements()))), rules)
    brute = BruteForce(rules, 17, 100, told.splits)
    expected = brute.options(held, pack, (), bool(told.twisted))
    assert {option[:2]: 100 * option.expected_net for option in advice.options} == pytest.approx(
        {move: value for move, value in expected.items() if move[1] != 150}
    )
    if advice.stick:
        wins = sum(chance for times, chance in brute.multipliers(held, pack) if times > 0)
        assert advice.stick.win == pytest.approx(wins)


@pytest.mark.parametrize(
    ("held", "splits", "settings", "needed"),
    [
        ("K 9", 0, {}, 8),
        ("2 3 4", 0, {}, 7),
        ("K K", 0, {}, 13),
        ("2 2", 0, {}, 23),
        ("2 2", 1, {}, 18),
        ("K K", 0, {"burn": "hard_14", "max_hands": 3}, 20),
        ("K 4", 0, {"burn": "hard_14"}, 25),
        ("K 4", 0, {"burn": "hard_14", "split": "none"}, 10),
    ],
)
def test_advice_needs_five_cards_for_each_hand_that_may_come(held, splits, settings, needed):
    rest = list((Counter(cards(" ".join(sorted(RANKS * 4)))) - Counter(cards(held))).elements())
    rest.sort(key=lambda card: card.rank != "2")  # the twos are left, and no kings

    def leaving(count):
        told = ReportedPosition(cards(held), splits=splits, seen=tuple(rest[count:]))
        return advise(told, house_rules(**settings))

    assert leaving(needed).options
    with pytest.raises(Refusal) as refused:
        leaving(needed - 1)
    assert refused.value.faults[0].facts == {"count": needed - 1, "least": needed}


@pytest.mark.parametrize(
    ("held", "splits", "settings"),
    [
        ("A A", 0, {"preset": "traditional"}),
        ("A A", 1, {"preset": "casino", "split_pontoon": False}),
        ("10 K", 0, {"split": "same_points", "pontoon_grades": "picture_over_ten"}),
        (
            "7 7",
            0,
            {"preset": "traditional", "burn": "hard_14", "max_hands": 3, "split_pontoon": False},
        ),
        ("9 4", 1, {"burn": "hard_13", "split": "same_points", "split_pontoon": False}),
    ],
    ids=str,
)
def test_the_estimates_do_not_drift(snapshot, held, splits, settings):
    """tests/bench/simulation.py shows that the method is close. This holds it to its figures."""
    options = advise(ReportedPosition(cards(held), splits=splits), house_rules(**settings)).options
    assert {
        each.action: round(each.expected_net, 8) for each in options if not each.exact
    } == snapshot


@pytest.mark.parametrize(("held", "seen"), [("8 8", "8"), ("9 4", "5 5 5 8 8 8 7 7 7")])
def test_nor_do_they_where_one_card_of_a_rank_is_left(snapshot, held, seen):
    rules = house_rules(burn="hard_13", split="same_points", split_pontoon=False, max_hands=3)
    options = advise(ReportedPosition(cards(held), seen=cards(seen)), rules).options
    assert [round(each.expected_net, 8) for each in options if not each.exact] == snapshot


@pytest.mark.parametrize(
    ("held", "settings", "lowest", "needed"),
    [
        ("K 9", {}, "A A A A 2 2 2 2 3 3 3", 13),  # 21 points, and a last card for each
        ("K 9", {}, "5 5 5 5 6", 6),
        ("K K", {"max_hands": 2}, "8 8 8 8 9", 7),
        ("K 4", {"burn": "hard_14", "split": "none"}, "8 8 8 8 9", 6),
    ],
)
def test_without_the_trick_it_needs_enough_for_the_longest_hands(held, settings, lowest, needed):
    def leaving(count):
        left = [*lowest.split(), *"QQQQ"][:count]
        seen = Counter(RANKS * 4) - Counter([*held.split(), *left])
        told = ReportedPosition(cards(held), seen=cards(" ".join(seen.elements())))
        return advise(told, house_rules("vingt_un", **settings))

    assert leaving(needed).options
    with pytest.raises(Refusal) as refused:
        leaving(needed - 1)
    assert refused.value.faults[0].facts == {"count": needed - 1, "least": needed}


def test_the_edge_is_for_a_stake_that_the_table_allows():
    cheap = odds(house_rules(buy_limit="up_to_stake"))
    fixed = odds(house_rules(buy_limit="up_to_stake", min_stake=500))
    assert fixed.banker_edge == pytest.approx(odds(house_rules(buy_limit="stake")).banker_edge)
    assert cheap.banker_edge < fixed.banker_edge - 0.01


@pytest.mark.slow
def test_no_long_hand_is_listed_until_a_table_plays_without_the_trick():
    program = """
import service.wsgi
from service.engine.odds.all_hands import hands_of
for preset in ("home", "vingt_un"):
    service.wsgi.app.test_client().get(f"/advise?cards=A,2&preset={preset}")
    print(hands_of.cache_info().currsize)
"""
    lines = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    with_the_trick, without = (int(line) for line in lines if line.isdigit())
    assert with_the_trick == 6 < without  # sizes, from no cards up


def test_the_edge_does_not_drift(snapshot):
    """With a single split, and burns of two ranks, which come in either order."""
    rules = house_rules(
        "traditional", burn="hard_14", max_hands=2, split_pontoon=False, ties="push"
    )
    result = odds(rules)
    assert {rank: round(net, 8) for rank, net in result.by_first_card.items()} == snapshot


def test_the_first_cards_average_to_the_edge():
    result = odds(PRESETS["traditional"])
    assert -sum(result.by_first_card.values()) / 13 == pytest.approx(result.banker_edge)


@pytest.mark.slow
def test_the_edge_is_the_mean_of_the_advice():
    rules = house_rules(burn="hard_14")
    mean = 0
    for first, second in combinations_with_replacement(RANKS, 2):
        chance = (12 if first == second else 32) / (52 * 51)
        mean += (
            chance
            * advise(ReportedPosition(cards(f"{first} {second}")), rules).options[0].expected_net
        )
    assert odds(rules).banker_edge == pytest.approx(-mean, abs=1e-9)


@pytest.mark.slow
def test_a_split_is_near_a_short_simulation():
    """Wide enough to catch only a gross error; tests/bench/simulation.py is the close check."""
    player = AdvisedPlayer(HOME, Random(1))
    mean, error = mean_and_error(player.net(cards("8 8"), "split") for _ in range(3000))
    options = advise(ReportedPosition(cards("8 8")), HOME).options
    split = next(each for each in options if each.action == "split")
    assert abs(split.expected_net - mean) < 3 * error


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
def test_the_smallest_packs_that_are_taken_give_finite_values():
    rng, answered = Random(7), 0
    for _ in range(150):
        rules = random_rules(rng, packs=1, burn=rng.choice(("none", "hard_14")), max_hands=2)
        held = cards(rng.choice(("7 7", "A A", "K 4", "4 4", "K Q")))
        rest = list((Counter(cards(" ".join(RANKS * 4))) - Counter(held)).elements())
        rest.sort(key=lambda card: rng.random() + (card.rank in ("A", "7", "K")) * rng.random())
        shows, seen = (
            rest[0] if rules.face_up else None,
            rest[rules.face_up : -rng.choice((8, 13, 15))],
        )
        try:
            options = advise(
                ReportedPosition(held, seen=tuple(seen), banker_shows=shows), rules
            ).options
        except Refusal:
            continue
        answered += 1
        assert all(abs(option.expected_net) < 200 for option in options)
    assert answered > 50


def test_ten_point_cards_that_no_rule_tells_apart_are_worth_the_same():
    """Under these rules they are worth splitting against some open cards."""
    rules = house_rules(dealing="face_up", split_pontoon=False, twenty_one_pays=3)
    ten, *pictures = (odds(rules).by_first_card[rank] for rank in ("10", "J", "Q", "K"))
    assert pictures == pytest.approx([ten] * 3, abs=1e-12)
