import re
from fractions import Fraction
from random import Random

import pytest

from service.engine.basics.cards import Card
from service.engine.odds.best_play import solved
from service.engine.odds.edge import odds
from service.engine.odds.equilibrium import solve
from service.engine.odds.free_banker import FreeBankerGame
from service.engine.odds.ranks import counted, pack_without, ranks_of
from service.engine.rules.house_rules import HOME, house_rules
from tests.support import ROOT, seeds
from tests.support.duels import SolvedSeats, edge_by_rule
from tests.support.linear_program import GameTree
from tests.support.tables import cards, random_rules

SOLVABLE = {
    "five_card_trick": True,
    "banker_trick": True,
    "banker_play": "free",
    "split": "none",
    "burn": "none",
    "dealing": "face_down",
    "surrender": False,
}
SMALL_GAMES = {
    "home": ("A A 5 5 5 5 K K K K", {}),
    "traditional": ("A A 6 6 6 6 9 9 9 9 K", {"preset": "traditional"}),
    "long hands": ("A A 2 2 3 3 3 K K K K", {"preset": "traditional", "max_buys": 0}),
    "buying after a twist": (
        "2 2 2 7 7 7 7 9 9 9",
        {"buy_after_twist": True, "max_buys": 1, "royal_pontoon": True, "ties": "push"},
    ),
    "doubling down, paid 3:2": (
        "A A 5 5 5 5 6 6 K K K",
        {"buy_ends_hand": True, "buy_on": "10_to_11", "pontoon_pays": Fraction(3, 2)},
    ),
    "tens that differ": (
        "A A A 6 6 10 10 J J K K",
        {
            "max_buys": 0,
            "stick_minimum": 12,
            "ace_ten_is_pontoon": False,
            "pontoon_grades": "king_queen_over_jack_ten",
            "twenty_one_pays": 3,
        },
    ),
    "tens that are alike": (
        "A A A 6 6 6 10 J Q K",
        {"max_buys": 0, "banker_minimum": 16, "banker_twenty_one_collects": 2},
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", SMALL_GAMES)
def test_a_linear_program_over_real_deals_finds_the_same_edge(name):
    pack, settings = SMALL_GAMES[name]
    rules = house_rules(split="none", **settings)
    tree = GameTree(rules, cards(pack))
    edge = tree.bankers_edge()
    game = FreeBankerGame(rules, counted(ranks_of(cards(pack))))
    rough, fine = solve(game, within=1), solve(game)
    assert rough.low - 1e-9 <= edge <= rough.high + 1e-9
    assert fine.low - 1e-9 <= edge <= fine.high + 1e-9
    assert fine.high - fine.low < 0.001
    played = tree.net_when(SolvedSeats(rules, game, fine).chances)
    assert fine.low - 1e-9 <= played <= fine.high + 1e-9
    assert edge > edge_by_rule(game, lambda *_: 17) + 1e-3  # so the choices do matter here


@pytest.mark.parametrize("seed", seeds(8, quick=2))
def test_under_any_rules_the_gap_closes_and_no_fixed_banker_does_better(seed):
    rules = random_rules(Random(seed), **SOLVABLE)
    game = FreeBankerGame(rules, pack_without((), rules.packs))
    low, high, _, player = solve(game)
    assert 0 <= high - low <= 0.001
    # `high` is never given as under `low`, so crossed bounds would show only here.
    assert game.banker.best_reply(game.bankers_gains(player)) >= low - 1e-9
    assert odds(rules, 16 + seed % 3).banker_edge <= high + 1e-9


@pytest.mark.parametrize("seed", seeds(8, quick=2))
def test_a_banker_who_twists_to_21_is_valued_as_the_odds_do_it(seed):
    """Only that line is also the solver's against a trick."""
    rules = random_rules(Random(seed), **SOLVABLE, draw_on_soft_21=False)
    edge = edge_by_rule(FreeBankerGame(rules, pack_without((), rules.packs)), lambda *_: 21)
    assert edge == pytest.approx(odds(rules, 21).banker_edge, abs=1e-9)


def test_the_bankers_table_in_the_docs_makes_what_they_say():
    page = (ROOT / "docs/odds.md").read_text("utf-8").replace("−", "-")
    rows = re.findall(r"^\| (\d cards[^|]*) \| (\d+) \| (\d+) \| (\d+) \| (\d+) \|$", page, re.M)
    table = {shown: [*map(int, totals)] for shown, *totals in rows}

    def sticks_from(drawn, size, soft):
        shown = f"{2 + len(drawn)} cards"
        if drawn and isinstance(drawn[-1], Card):
            shown += f", the last a twisted {'A to 5' if drawn[-1].points <= 5 else '6 to K'}"
        elif drawn:
            shown += ", the last bought"
        return table[shown][size - 1 if soft else 0]

    edge = edge_by_rule(FreeBankerGame(HOME, pack_without((), 1)), sticks_from)
    gained, lost = edge - odds(house_rules(split="none")).banker_edge, solved(HOME)[1] - edge
    assert f"gains {100 * gained:.1f} points" in page
    assert f"gives up {100 * lost:.1f} points" in page
