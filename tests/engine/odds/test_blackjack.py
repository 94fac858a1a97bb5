"""The odds against figures that the Wizard of Odds publishes (Blackjack, appendices 2b and 9)."""

from itertools import combinations_with_replacement

import pytest

from service.engine.basics.cards import CARDS, RANKS
from service.engine.odds.advice import advise
from service.engine.odds.edge import odds
from service.engine.questions.position import ReportedPosition
from service.engine.rules.house_rules import house_rules
from tests.support.tables import cards

H17 = {"banker_play": "twist_soft_17"}


@pytest.mark.parametrize(
    ("changes", "percents"),
    [
        ({"packs": 1}, (-0.1839, -0.0423)),
        pytest.param({"packs": 1, **H17}, (0.0072, 0.1513), marks=pytest.mark.slow),
        pytest.param({"packs": 2, **H17}, (0.3797, 0.5252), marks=pytest.mark.slow),
        pytest.param({"packs": 5, **H17}, (0.5918, 0.7366), marks=pytest.mark.slow),
        pytest.param(
            {"banker_pontoon_ends_deal": False, **H17}, (0.72705, 0.86975), marks=pytest.mark.slow
        ),
    ],
    ids=str,
)
def test_the_published_edges_with_and_without_doubling_after_a_split(changes, percents):
    tables = [house_rules("blackjack", **changes, buy_after_split=it) for it in (True, False)]
    assert [100 * odds(rules).banker_edge for rules in tables] == pytest.approx(percents, abs=0.002)


def test_a_five_card_charlie_has_its_published_worth():
    charlie = house_rules(
        "blackjack", five_card_trick=True, five_card_trick_pays=1, banker_trick=False
    )
    worth = odds(house_rules("blackjack")).banker_edge - odds(charlie).banker_edge
    assert 100 * worth == pytest.approx(1.46, abs=0.05)


@pytest.mark.parametrize(
    ("changes", "hand", "stick", "twist", "buy"),
    [
        ({"packs": 1}, "A 2", -0.661732, -0.067808, -0.593281),
        ({"packs": 1}, "6 5", -0.634013, 0.172946, 0.240259),
        ({"packs": 1, **H17}, "A 7", -0.223909, -0.173175, -0.414678),
        ({"packs": 5, **H17}, "6 5", -0.594346, 0.109880, 0.128187),
    ],
    ids=str,
)
def test_the_published_values_against_an_ace(changes, hand, stick, twist, buy):
    told = ReportedPosition(cards(hand), banker_shows=CARDS["A"])
    options = advise(told, house_rules("blackjack", **changes)).options
    assert {each.action: each.expected_net for each in options} == pytest.approx(
        {"stick": stick, "twist": twist, "buy": buy}, abs=1e-6
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "within"),
    [
        ({"split": "none"}, 1e-9),
        ({"split_aces": "one_card_or_split", "buy_on": "9_to_11"}, 2e-5),
        ({"split": "same_rank", "five_card_trick": True, "buy_after_split": False}, 2e-5),
    ],
    ids=str,
)
def test_the_edge_is_the_mean_of_the_advice_against_each_open_card(settings, within):
    """The one deals that card last, and the other first. Only the estimates may differ."""
    rules = house_rules(
        "blackjack", packs=1, surrender=True, banker_pontoon_ends_deal=False, **settings
    )
    mean = 0
    for hand in combinations_with_replacement(RANKS, 2):
        for shows in RANKS:
            ways = (12 if hand[0] == hand[1] else 32) * (4 - hand.count(shows))
            told = ReportedPosition(cards(" ".join(hand)), banker_shows=CARDS[shows])
            mean += ways / (52 * 51 * 50) * advise(told, rules).options[0].expected_net
    assert odds(rules).banker_edge == pytest.approx(-mean, abs=within)
