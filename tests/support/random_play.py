"""Plays random deals through the engine, checking at every move what must always hold."""

from collections import Counter

from schemas.answers.play import write_replay
from service.engine.cards import full_packs
from service.engine.deal.flow import begin
from service.engine.deal.moves import ACTIONS, Move, foul_in, step
from service.engine.deal.outcome import table_of
from service.engine.deal.record import Record, Replay, replay
from service.engine.deal.view import view_of
from service.engine.people import Person
from service.engine.settlement import settle
from service.web.responses import json_bytes
from service.wording.locales import LOCALES
from tests.support.tables import random_rules


def random_evening(rng, deals=3, players=None, **settings):
    """Yield each deal's record and final state. An unshuffled pack carries over."""
    rules = random_rules(rng, min_stake=rng.choice((1, 100)), max_stake=1000, **settings)
    names = [Person(f"P{seat}") for seat in range(players or rng.choice((1, 2, 3, 5, 7, 12)))]
    pack = None
    for _ in range(deals):
        pack = pack or tuple(rng.sample(full_packs(rules.packs), 52 * rules.packs))
        assert Counter(pack) == Counter(full_packs(rules.packs))
        record = Record(Person("B"), names, pack, (), rng.choice((None, None, 12, 17, 21)))
        record, deal = play_out(rng, record, rules)
        view = view_of(deal, None, reveal=True)
        if view.settlement:
            # The deal's own settlement has no notes, so this one passes `strict`.
            assert settle(table_of(deal), rules) == view.settlement
            assert (view.next_pack is None) == view.settlement.next_deal.shuffle_due
        check_secrecy(
            rng, record._replace(moves=record.moves[: rng.randrange(len(record.moves))]), rules
        )
        yield record, deal
        pack = view.next_pack


def play_out(rng, record, rules):
    deal = begin(record.banker, record.players, record.pack, rules, record.sticks_on)
    moves = []
    greed = rng.random()
    while not deal.over:
        legal = checked_legal_moves(deal)
        assert legal, "a table is left without a legal move"
        rare = [move for move in legal if move.action in ("split", "burn")]
        draws = [move for move in legal if move.action in ("buy", "twist")]
        moves.append(rng.choice((rare or draws or legal) if rng.random() < greed else legal))
        deal = step(deal, moves[-1])
        check_no_card_is_lost(deal)
    return record._replace(moves=moves), deal


def checked_legal_moves(deal):
    """What the answer offers is accepted, and nothing else is."""
    offered = view_of(deal, None, reveal=True).turn.permissions
    legal = []
    for action in ACTIONS:
        permission = offered[action]
        priced = permission.allowed and action in ("bet", "buy")
        for amount in (permission.least, permission.most) if priced else (100,):
            move = Move(action, amount)
            assert (foul_in(deal, move) is None) == permission.allowed
            legal += [move] * permission.allowed
        if priced:
            for amount in (permission.least - 1, permission.most + 1):
                assert foul_in(deal, Move(action, amount)).code.endswith("_outside_limits")
    return legal


def check_no_card_is_lost(deal):
    held = [
        card
        for seat in deal.seats
        for hand in seat.hands
        if seat is deal.seats[-1] or sum(each.points for each in hand.cards) <= 21
        for card in hand.cards
    ]
    assert set(Counter([*held, *deal.pack]).values()) == {deal.rules.packs}
    assert len(held) + len(deal.pack) == 52 * deal.rules.packs


def check_secrecy(rng, record, rules):
    """Shuffle the cards that a seat has not seen. Unless that changes the play, it sees the same.

    Returns whether there was a second table to compare with.
    """
    viewer = rng.choice([None, *range(len(record.players) + 1)])
    first = replay(record, rules, viewer, reveal=False)
    secret = _unseen_positions(record, rules, viewer)
    for _ in range(5):
        pack = list(record.pack)
        for position, other in zip(secret, rng.sample(secret, len(secret)), strict=True):
            pack[position] = record.pack[other]
        twin = record._replace(pack=tuple(pack))
        second = replay(twin, rules, viewer, reveal=False)
        if not second.foul and _public_events(twin, rules) == _public_events(record, rules):
            assert _as_sent(second) == _as_sent(first)
            return True
        secret = rng.sample(secret, len(secret) * 2 // 3)
    return False


def _replayed(record, rules):
    deal = begin(record.banker, record.players, record.pack, rules, record.sticks_on)
    for move in record.moves:
        deal = step(deal, move)
    return deal


def _public_events(record, rules):
    deal = _replayed(record, rules)
    return deal.stage, [[hand.face_up for hand in seat.hands] for seat in deal.seats]


def _unseen_positions(record, rules, viewer):
    """Worked out from the rules afresh, and not from the view under test."""
    deal = _replayed(record, rules)
    bets_in = all(seat.stake for seat in deal.players)
    seen = set()
    for index, seat in enumerate(deal.seats):
        for hand in seat.hands:
            may_look = seat is not deal.seats[-1] or len(hand.cards) > 1
            looks = index == viewer and (may_look or (rules.banker_may_double and bets_in))
            seen |= {card for card, up in zip(hand.cards, hand.face_up, strict=True) if up or looks}
            seen |= set(hand.burnt)
    return [position for position, card in enumerate(record.pack) if card not in seen]


def _as_sent(replayed: Replay):
    return json_bytes(write_replay(replayed, LOCALES["en"]))
