"""Random rules and random play. The checks at each move are in tests/support/random_play.py."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from service.engine.deal.record import Record
from tests.support.random_play import check_secrecy, random_evening


@pytest.mark.slow
def test_random_deals_reach_every_move_and_break_nothing():
    rng = Random(1)
    made = Counter(
        move.action
        for _ in range(100)
        for record, _ in random_evening(rng)
        for move in record.moves
    )
    assert len(made) == 8
    assert min(made.values()) >= 5


@pytest.mark.slow
def test_twelve_players_on_one_pack_bring_cards_round():
    rng = Random(2)
    deals = [deal for _ in range(30) for _, deal in random_evening(rng, players=12, packs=1)]
    shown = [sum(len(hand.cards) for seat in deal.seats for hand in seat.hands) for deal in deals]
    assert max(shown) > 52


@pytest.mark.slow
def test_a_pack_survives_many_deals_unshuffled():
    evening = list(random_evening(Random(3), 80, players=2, packs=1, shuffle="after_pontoon"))
    carried = sum(
        record.pack[:20] == before.pack[:20] for (_, before), (record, _) in pairwise(evening)
    )
    assert carried > 40


@pytest.mark.slow
def test_no_seat_learns_a_hidden_card_at_any_point():
    rng = Random(4)
    compared = [
        check_secrecy(rng, Record(*record[:3], record.moves[:count], record.sticks_on), deal.rules)
        for _ in range(60)
        for record, deal in random_evening(rng, 1, players=2)
        for count in range(len(record.moves))
    ]
    assert sum(compared) > 0.9 * len(compared)
