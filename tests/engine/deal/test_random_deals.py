"""Random rules and random play. The checks at each move are in tests/support/random_play.py."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from service.engine.deal.moves import ACTIONS
from service.engine.deal.view import view_of
from tests.support import seeds
from tests.support.random_play import check_secrecy, random_evening


@pytest.mark.slow
def test_random_deals_reach_every_move_and_break_nothing():
    rng = Random(1)
    made = Counter()
    evenings = 0
    while evenings < 100 or min(made[action] for action in ACTIONS) < 5:
        made.update(move.action for record, _ in random_evening(rng) for move in record.moves)
        evenings += 1
        assert evenings < 1000, made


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
        check_secrecy(rng, record._replace(moves=record.moves[:count]), deal.rules)
        for _ in range(60)
        for record, deal in random_evening(rng, 1, players=2)
        for count in range(len(record.moves))
    ]
    assert sum(compared) > 0.9 * len(compared)


@pytest.mark.parametrize("seed", seeds(30, quick=3))
def test_nor_does_its_hint_or_the_computer_that_plays_for_it(seed):
    rng = Random(seed)
    ((record, deal),) = random_evening(rng, 1, players=3)
    records = [record._replace(moves=record.moves[:count]) for count in range(len(record.moves))]
    compared = [check_secrecy(rng, each, deal.rules, thinking=True) for each in records]
    assert sum(compared) > len(compared) / 2


def test_shoots_go_with_every_move_that_may_carry_one_and_can_empty_the_kitty():
    rng = Random(5)
    evenings = [random_evening(rng, players=3, shoot=True, split="same_points") for _ in range(25)]
    played = [each for evening in evenings for each in evening]
    shot = {move.action for record, _ in played for move in record.moves if move.shoot}
    assert shot == {"bet", "buy", "twist", "split"}
    assert any(record.kitty and not view_of(deal, None, False).kitty for record, deal in played)


@pytest.mark.slow
@pytest.mark.parametrize("split_aces", ["play_on", "one_card", "one_card_or_split"])
def test_open_cards_with_aces_to_split_and_to_insure_against(split_aces):
    rng, made = Random(7), Counter()
    settings = {"dealing": "face_up", "insurance": True, "split": "aces", "packs": 8}
    while made["split"] < 6 or made["insure"] < 6:
        for record, _ in random_evening(rng, 5, players=7, split_aces=split_aces, **settings):
            made.update(move.action for move in record.moves)
        made["evenings"] += 1
        assert made["evenings"] < 200


def test_hands_grow_past_five_cards_without_the_trick():
    rng = Random(6)
    deals = (deal for _ in range(2000) for _, deal in random_evening(rng, five_card_trick=False))
    assert any(len(hand.cards) > 6 for deal in deals for seat in deal.seats for hand in seat.hands)
