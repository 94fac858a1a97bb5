from collections import Counter
from random import Random

import numpy as np
import pytest

from service.engine.basics.cards import CARDS, RANKS
from service.engine.basics.rulings import Refusal
from service.engine.odds.advice import advise
from service.engine.questions.opponents import Opponent
from service.engine.questions.position import ReportedPosition
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import house_rules
from service.engine.rules.kinds import Kind
from service.engine.showdown.holdings import ReportedHand
from tests.engine.odds.test_odds import FAVOURED
from tests.support import seeds
from tests.support.bankers_brute_force import BankersBruteForce
from tests.support.tables import cards, random_rules

GLIMPSES = ["? ?", "? ? ?", "? ? 5", "? ? ? 3", "? ? 2 A", "? ? ? ? ?", "? ? ? ?", "7 ?", "A ? ?"]


def advised(held, against, rules, seen=(), doubled=False):
    opponents = []
    for visible, staked, splits in against:
        hand = tuple(CARDS.get(card) for card in visible)
        opponents.append(Opponent(hand if None in hand else ReportedHand(hand), staked, splits))
    told = ReportedPosition(cards(" ".join(held)), role="banker", against=tuple(opponents))
    return advise(told._replace(seen=cards(" ".join(seen)), banker_doubled=doubled), rules)


def unseen(held, against, rules):
    shown = [card for visible, _, _ in against for card in visible]
    return Counter(RANKS * 4 * rules.packs) - Counter([*held, *shown])


def small_table(rng):
    while True:
        rules = random_rules(rng, packs=2, split="same_rank")
        held = tuple(rng.choices(FAVOURED, k=rng.choice((2, 2, 2, 3, 4))))
        against = [(rng.choice(GLIMPSES).split(), 300, rng.randint(0, 1))]
        if rng.random() < 0.4:
            against.append((rng.choice(("A K", "A 10", "10 8", "7 7 7")).split(), 700, 0))
        pack = rng.sample([*unseen(held, against, rules).elements()], rng.randint(16, 20))
        doubled = rules.banker_may_double and rng.random() < 0.5
        brute = BankersBruteForce(rules, pack, against[:1], doubled)
        if not evaluate(cards(" ".join(held)), rules, role="banker").kind.ends_hand:
            return rules, held, against, pack, doubled, brute.weights.sum() > 0


@pytest.mark.parametrize("seed", seeds(150, quick=25))
def test_advice_against_one_hidden_hand_agrees_with_brute_force_on_a_small_pack(seed):
    rules, held, against, pack, doubled, possible = small_table(Random(seed))
    seen = (unseen(held, against, rules) - Counter(pack)).elements()
    if not possible:
        with pytest.raises(Refusal, match="cannot_stand"):
            advised(held, against, rules, seen, doubled)
        return
    advice = advised(held, against, rules, seen, doubled)

    brute = BankersBruteForce(rules, pack, against, doubled)
    expected = {action: net / 100 for action, net in brute.options(held).items()}
    assert {each.action: each.expected_net for each in advice.options} == pytest.approx(
        expected, abs=1e-9
    )
    assert all(each.exact for each in advice.options)
    chances = brute.weights / brute.weights.sum()
    busts = [
        chances @ chance
        for rank, chance in brute.next_cards()
        if evaluate(cards(" ".join((*held, rank))), rules).kind is Kind.BUST
    ]
    assert advice.bust_chance == pytest.approx(sum(busts), abs=1e-9)
    if "stick" in expected:
        signs = np.sign(brute.multipliers(advice.position.hand))
        shares = [
            np.average((signs == sign) @ chances, weights=brute.stakes) for sign in (1, 0, -1)
        ]
        assert advice.stick == pytest.approx(shares, abs=1e-9)


def error_against_two(held, first, second, rules):
    """The largest over the options, as a share of all that is staked."""
    held, against = tuple(held.split()), [(first.split(), 100, 0), (second.split(), 200, 0)]
    options = advised(held, against, rules).options
    brute = BankersBruteForce(rules, [*unseen(held, against, rules).elements()], against)
    expected = brute.options(held)
    assert not any(each.exact for each in options)
    return max(abs(100 * each.expected_net - expected[each.action]) / 300 for each in options)


@pytest.mark.parametrize(
    ("held", "first", "second", "preset"),
    [
        ("10 6", "? ?", "? ?", "home"),
        ("10 8", "? ? ? ?", "? ? ? ?", "traditional"),
        ("9 3", "? ? 5", "? ? ?", "casino"),
        ("K 7", "? ? 10", "? ? 4 2", "vingt_un"),
    ],
)
def test_against_two_hidden_hands_from_one_pack_it_is_close(held, first, second, preset):
    assert error_against_two(held, first, second, house_rules(preset, packs=1)) < 0.005
