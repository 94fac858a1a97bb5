"""A seat passes a strict /settle exactly when some play reaches it, under any settings.

Each seat is played under generous rules and then judged under random ones, so that it lies near the
line between what can and what cannot have happened.
"""

from collections import Counter
from random import Random

import pytest

from service.engine.deal.legality import permissions_of
from service.engine.deal.moves import Move
from service.engine.deal.record import opening
from tests.support.reachable import some_play_reaches, taking
from tests.support.tables import cards, one_against_the_bank, random_settings, rules_of

RANKS = cards("A A 2 5 8 9 10 K")
BANKERS = ["A 9", "A 9", "K 9", "K 9", "K 9", "A K"]
SEATS_A_SEED = 100

# The packs never run short, and every one of those bankers may stand.
FIXED = {"packs": 8, "banker_minimum": 0}

# Left to chance alone, the settings that bear on splits would seldom meet.
OF_SPLITS = {
    "split": ["same_rank", "same_rank", "same_points", "aces"],
    "split_aces": ["play_on", "one_card", "one_card_or_split"],
    "burn": ["none", "none", "none", "hard_13", "hard_14"],
    "stick_minimum": [0, 0, 15, 17],
}

# A seat is played with some of these in place of the settings that it is judged by.
GENEROUS = {
    "split": "same_points",
    "split_aces": "one_card_or_split",
    "max_hands": 4,
    "stick_minimum": 0,
    "draw_on_soft_21": True,
    "max_buys": 3,
    "buy_limit": "twice_stake",
    "buy_after_twist": True,
    "buy_after_split": True,
    "buy_certain_trick": True,
    "buy_ends_hand": False,
    "buy_on": "any",
    "surrender": True,
    "banker_pontoon_ends_deal": False,
}


def random_move(rng, deal):
    allowed = {action: it.price for action, it in permissions_of(deal, 0).items() if it.allowed}
    weights = [{"split": 30, "stick": 3, "buy": 2}.get(action, 1) for action in allowed]
    (action,) = rng.choices(list(allowed), weights)
    if action == "bet":
        return Move(action, 1000)
    return Move(action, rng.choice(allowed[action][:2]) if action in ("buy", "insure") else 0)


def played_seat(rng, banker, rules):
    """One rank comes up often, so that there are pairs to split. Most often it is the ace."""
    deal, often = opening(one_against_the_bank(()), rules), rng.choice(RANKS[:1] * 4 + RANKS)
    while deal.stage not in ("banker", "settled"):
        if deal.cards_due and deal.waiting_on == deal.bank:
            choice = cards(banker)[len(deal.dealt(deal.bank).cards)]
        elif deal.cards_due:
            choice = often if rng.random() < 0.55 else rng.choice(RANKS)
        else:
            choice = random_move(rng, deal)
        deal = taking(deal, choice)
    seat = {"stake": 10, "hands": [reported(rng, deal, place) for place in deal.players_places()]}
    if insurance := deal.seats[0].insurance:
        seat["insurance"] = insurance / 100
    return seat


def reported(rng, deal, place):
    hand, valued = deal.dealt(place), deal.position(place).hand
    told = {"buys": [price / 100 for price in hand.buys], "surrendered": hand.surrendered}
    if len(deal.seats[0].hands) > 2 or rng.random() < 0.8:
        shuffled = rng.sample(hand.cards, len(hand.cards))
        return told | {"cards": " ".join(card.code for card in shuffled)}
    if valued.kind.ends_hand:
        return told | {"kind": valued.kind.code}
    return told | {"total": valued.total}


def misreport(rng, seat):
    hand = rng.choice(seat["hands"])
    match rng.choice(["card", "buy", "surrender", "insurance"]):
        case "card" if "cards" in hand:
            hand["cards"] = " ".join([*hand["cards"].split()[1:], rng.choice(RANKS).code])
        case "card":
            hand.pop("kind", None)
            hand["total"] = rng.randint(4, 30)
        case "buy":
            hand["buys"].append(10)
        case "surrender":
            hand["surrendered"] = True
        case "insurance":
            seat["insurance"] = rng.choice([5, 5.01])


def random_case(rng):
    of_splits = {name: rng.choice(values) for name, values in OF_SPLITS.items()}
    settings = random_settings(rng, 0.3, **FIXED, **of_splits)
    generous = {name: value for name, value in GENEROUS.items() if rng.random() < 0.5}
    played_by = rules_of(settings | generous | {"banker_may_double": False})
    banker = rng.choice(BANKERS)
    seat = played_seat(rng, banker, played_by)
    if rng.random() < 0.25:
        misreport(rng, seat)
    return seat, banker, settings


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_seat_is_paid_exactly_when_some_play_reaches_it(client, seed):
    rng, outcomes = Random(seed), Counter()
    for _ in range(SEATS_A_SEED):
        seat, banker, settings = random_case(rng)
        deal = {"banker": banker, "players": [seat], "rules": settings}
        settled = client.post("/settle", json=deal)
        reached = some_play_reaches(seat, banker, rules_of(settings))
        assert settled.status_code == (200 if reached else 422), (deal, settled.json.get("errors"))
        outcomes[reached] += 1
    assert min(outcomes[True], outcomes[False]) >= SEATS_A_SEED // 5
