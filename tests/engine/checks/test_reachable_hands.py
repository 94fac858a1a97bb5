"""The checker doubts the draws of exactly those hands that no play of a deal arrives at.

One side plays every card and every move forwards, through the steps that /play takes. The other
asks the checker about every set of cards, with every number of buys.
"""

from itertools import combinations_with_replacement, product

import pytest

from service.engine.basics.cards import RANKS
from service.engine.basics.people import THE_BANKER, THE_PLAYER
from service.engine.checks.checker import check_showdown
from service.engine.deal.flow import advance
from service.engine.deal.legality import foul_in
from service.engine.deal.moves import Move, step
from service.engine.deal.record import opening
from service.engine.deal.state import HandIndex
from service.engine.rules.actions import split_match
from service.engine.rules.house_rules import PRESETS, house_rules
from service.engine.showdown.finished_deal import Banker, FinishedDeal, Player, show_down
from service.engine.showdown.holdings import ReportedHand
from tests.support import mostly_slow
from tests.support.tables import cards, one_against_the_bank

EVERY_RANK = cards(" ".join(RANKS))
SOME_RANKS = cards("A 2 5 7 10 K")  # enough for every setting to matter
LONGEST = 7  # without the trick
BET, BUY, TWIST = Move("bet", 100), Move("buy", 100), Move("twist")


def every_choice_of(**values):
    return [dict(zip(values, each, strict=True)) for each in product(*values.values())]


def named(settings):
    return " ".join(f"{name}={value}" for name, value in settings.items())


def played(pack, rules, *moves):
    deal = opening(one_against_the_bank(pack), rules)
    for move in moves:
        deal = step(deal, move)
    return deal


def reached(deals, place, ranks):
    """Every hand at this place, with its number of buys, that the deals can go on to."""
    seen = set()
    while deals:
        deal = deals.pop()
        hand = deal.dealt(place)
        state = tuple(sorted(hand.cards, key=ranks.index)), len(hand.buys), hand.twisted
        if state not in seen:
            seen.add(state)
            free = deal.phase != "needs_card" and deal.turn == place
            moves = [move for move in (BUY, TWIST) if free and not foul_in(deal, move)]
            for waiting in (
                [step(deal, move) for move in moves] if free else [deal] * bool(deal.cards_due)
            ):
                deals += [advance(waiting._replace(pack=(card,))) for card in ranks]
    return {(held, buys) for held, buys, _ in seen if len(held) <= LONGEST}


def not_doubted(table_with, rules, ranks, most_buys):
    sound = set()
    for size in range(2, 6 if rules.five_card_trick and rules.banker_trick else LONGEST + 1):
        for held in combinations_with_replacement(ranks, size):
            for buys in range(min(size - 2, most_buys) + 1):
                table = table_with(ReportedHand(held, (100,) * buys))
                found = check_showdown(show_down(table, rules), rules, buys_told=True)
                codes = {each.code for each in found}
                if not codes & {"impossible_hand", "illegal_split", "banker_must_stick"}:
                    sound.add((held, buys))
    return sound


def table(banker, *hands):
    return FinishedDeal(Banker(THE_BANKER, banker), (Player(THE_PLAYER, 100, hands),), False)


def check_player(rules, ranks):
    ten, eight = cards("10 8")
    deals = [played((a, ten, b, eight), rules, BET) for a, b in product(ranks, ranks)]
    most = min(rules.max_buys, 1) if rules.buy_ends_hand else rules.max_buys
    sound = not_doubted(lambda hand: table(ReportedHand(18), hand), rules, ranks, most)
    assert sound == reached(deals, HandIndex(0), ranks)


def check_banker(rules, ranks):
    ten, nine = cards("10 9")
    deals = [played((ten, a, nine, b), rules, BET) for a, b in product(ranks, ranks)]
    deals = [deal if deal.over else step(deal, Move("stick")) for deal in deals]
    sound = not_doubted(lambda hand: table(hand, ReportedHand(19)), rules, ranks, 0)
    assert sound == reached(deals, HandIndex(1), ranks)


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["home", "traditional", "casino"])
def test_every_hand_under_each_preset(preset):
    check_player(PRESETS[preset], EVERY_RANK)
    check_banker(PRESETS[preset], EVERY_RANK)


BOTH = (False, True)
OF_PLAYERS = every_choice_of(
    draw_on_soft_21=BOTH, ace_ten_is_pontoon=BOTH, buy_after_twist=BOTH, buy_certain_trick=BOTH
)
OF_BANKERS = every_choice_of(
    draw_on_soft_21=BOTH,
    ace_ten_is_pontoon=BOTH,
    banker_play=("free", "stick_on_17", "twist_soft_17"),
)
WITHOUT_TRICKS = [
    {"preset": "vingt_un", "banker_may_double": False},
    {"preset": "casino", "five_card_trick": False, "buy_certain_trick": False, "max_buys": 3},
]
OF_DOUBLING_DOWN = every_choice_of(
    buy_ends_hand=BOTH, buy_on=("any", "9_to_11", "10_to_11"), buy_after_twist=BOTH
)
OF_SPLITS = [
    {"split": "same_rank"},
    {"split": "same_points"},
    {"split": "aces"},
    {"draw_on_soft_21": True},
    {"split_pontoon": False},
    {"draw_on_soft_21": True, "split_pontoon": False, "split": "same_points"},
]
OF_SPLIT_ACES = every_choice_of(
    split_aces=("one_card", "one_card_or_split"), split=("same_rank", "aces")
)
SPLITS = [
    *[{"pair": "A"} | settings for settings in (*OF_SPLIT_ACES, *OF_SPLITS)],
    *[{"pair": pair} | settings for pair in "2K" for settings in (*OF_SPLITS, OF_SPLIT_ACES[0])],
]


@pytest.mark.parametrize(
    "settings",
    mostly_slow(
        [*OF_PLAYERS, {"royal_pontoon": True}, {"max_buys": 1}, *WITHOUT_TRICKS, *OF_DOUBLING_DOWN],
        quick=2,
    ),
    ids=named,
)
def test_a_players_hands_under_each_setting(settings):
    check_player(house_rules(**settings), SOME_RANKS)


@pytest.mark.parametrize(
    "settings", [*OF_BANKERS, *WITHOUT_TRICKS, {"banker_trick": False}], ids=named
)
def test_a_bankers_hands_under_each_setting(settings):
    check_banker(house_rules(**settings), SOME_RANKS)


@pytest.mark.parametrize("case", mostly_slow(SPLITS, quick=1), ids=named)
def test_a_split_hand_begins_with_a_card_of_the_pair(case):
    settings = dict(case)
    pair = settings.pop("pair")
    rules = house_rules(**settings)
    other, ten, eight = cards(f"{pair} 10 8")
    match = split_match(other, rules)
    firsts = [card for card in SOME_RANKS if match and split_match(card, rules) == match]
    deals = [
        played((first, ten, other, eight, second, other), rules, BET, Move("split"))
        for first, second in product(firsts, SOME_RANKS)
    ]
    second_hand = ReportedHand((other, other))
    sound = not_doubted(
        lambda hand: table(ReportedHand(18), hand, second_hand), rules, SOME_RANKS, 3
    )
    assert sound == reached(deals, HandIndex(0), SOME_RANKS)
