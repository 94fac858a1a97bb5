"""Plays random deals through the engine, checking at every move what must always hold."""

from collections import Counter

from schemas.answers.play import write_report
from service.engine.basics.cards import full_packs
from service.engine.basics.people import Person
from service.engine.deal.legality import foul_in
from service.engine.deal.moves import ACTIONS, Move, step
from service.engine.deal.outcome import finished_deal_of
from service.engine.deal.record import Participant, Record, opening
from service.engine.deal.view import view_of
from service.engine.host.computer import computers_move
from service.engine.host.report import PlayQuestion, report
from service.engine.money.settlement import settle
from service.web.responses import json_bytes
from service.wording.locales import LOCALES
from tests.support.by_the_book import moves_by_the_book, rounded
from tests.support.tables import random_rules


def random_evening(rng, deals=3, players=None, **settings):
    """Yield each deal's record and final state. An unshuffled pack carries over."""
    limits = {"min_stake": rng.choice((1, 100)), "stake_step": rng.choice((1, 1, 30, 100))}
    limits["smallest_chip"] = rng.choice((1, limits["stake_step"], 500))
    rules = random_rules(rng, max_stake=1000, **limits | settings)
    names = [
        Participant(Person(f"P{seat}"))
        for seat in range(players or rng.choice((1, 2, 3, 5, 7, 12)))
    ]
    pack, number, kitty = None, 1, 0
    for _ in range(deals):
        pack = pack or tuple(rng.sample(full_packs(rules.packs), 52 * rules.packs))
        assert Counter(pack) == Counter(full_packs(rules.packs))
        kitty += rules.stake_step * rng.choice((0, 1, 7, 50)) * rules.shoot
        sticks_on = rng.choice((None, None, 12, 17, 21))
        record = Record(Participant(Person("B")), names, pack, (), sticks_on, number, kitty)
        record, deal = play_out(rng, record, rules)
        view = view_of(deal, None, reveal=True)
        if view.settlement:
            # The deal's own settlement has no notes, so this one has no doubt.
            assert settle(finished_deal_of(deal), rules) == view.settlement
            assert (view.next_pack is None) == view.settlement.next_deal.shuffle_due
            check_money(record, view.settlement, rules)
            number, kitty = view.settlement.next_deal.seating.deal_number, view.kitty or 0
        check_secrecy(
            rng, record._replace(moves=record.moves[: rng.randrange(len(record.moves))]), rules
        )
        yield record, deal
        pack = view.next_pack


def check_money(record, settlement, rules):
    hands = [hand for player in settlement.players for hand in player.hands]
    shoots = [hand.shoot for hand in hands if hand.shoot]
    won = sum(shoot.net for shoot in shoots)
    insured = [player.insurance for player in settlement.players if player.insurance]
    assert settlement.banker_net + sum(each.net for each in (*hands, *insured)) + won == 0
    pays = 2 if settlement.showdown.banker.hand.kind.code == "pontoon" else -1
    assert insured == [
        (it.amount, pays * it.amount) for it in record.moves if it.action == "insure"
    ]
    surrendered = [hand for hand in hands if hand.verdict.code == "surrendered"]
    assert len(surrendered) == sum(move.action == "surrender" for move in record.moves)
    for hand in hands:
        assert hand.net == rounded(hand.staked, hand.verdict.multiplier, rules.smallest_chip)
    assert sum(shoot.amount for shoot in shoots) == sum(move.shoot for move in record.moves)
    assert settlement.kitty == ((record.kitty, record.kitty - won) if rules.shoot else None)
    assert record.kitty - won >= 0
    amounts = [hand.staked for hand in hands]
    amounts += [amount for bet in (*shoots, *insured) for amount in bet]
    if not rules.has_fractions:
        amounts += [hand.net for hand in hands]
        amounts += [payment.amount for payment in settlement.payments]
    assert not any(amount % rules.stake_step for amount in amounts)


def play_out(rng, record, rules):
    deal = opening(record, rules)
    moves = []
    greed = rng.random()
    while not deal.over:
        legal = checked_legal_moves(deal)
        assert legal, "a table is left without a legal move"
        if deal.phase == "playing":
            assert {move.action for move in legal} == moves_by_the_book(deal)
        rare = [move for move in legal if move.action in ("split", "burn", "insure")]
        draws = [move for move in legal if move.action in ("buy", "twist")]
        moves.append(rng.choice((rare or draws or legal) if rng.random() < greed else legal))
        deal = step(deal, moves[-1])
        check_no_card_is_lost(deal)
        if rules.face_up:
            assert all(all(hand.face_up) for seat in deal.players for hand in seat.hands)
    return record._replace(moves=moves), deal


def checked_legal_moves(deal):
    """What the answer offers is accepted, and nothing else is."""
    offered = view_of(deal, None, reveal=True).turn.permissions
    legal = []
    for action in ACTIONS:
        permission, moves = offered[action], [Move(action, 100)]
        if permission.allowed and action in ("bet", "buy", "insure", "split"):
            moves = [Move(action, amount) for amount in permission.price[:2]]
            for amount in _just_outside(permission.price):
                assert foul_in(deal, Move(action, amount)).code.endswith("_outside_limits")
        if shoot := permission.shoot:
            moves += [moves[0]._replace(shoot=amount) for amount in shoot[:2]]
            for amount in _just_outside(shoot):
                assert foul_in(deal, moves[0]._replace(shoot=amount)).code == "shoot_outside_limits"
        else:
            assert foul_in(deal, moves[0]._replace(shoot=deal.rules.stake_step))
        for move in moves:
            assert (foul_in(deal, move) is None) == permission.allowed
        legal += moves * permission.allowed
    return legal


def _just_outside(limits):
    least, most, step = limits
    assert least % step == most % step == 0
    return {least - step, most + step, least + step - 1, most + 1} - {0, least}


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


def check_secrecy(rng, record, rules, thinking=False):
    """Shuffle the cards that a seat has not seen. Unless that changes the play, it sees the same.

    With `thinking`, it is the seat to move, and its hint, review and best move are compared too.
    Returns whether there was a second table to compare with.
    """
    viewer = rng.choice([None, *range(len(record.players) + 1)])
    if thinking:
        viewer = _replayed(record, rules).turn.seat
    first = report(PlayQuestion(record, viewer, since=0), rules, None)
    secret = _unseen_positions(record, rules, viewer)
    for _ in range(5):
        pack = list(record.pack)
        for position, other in zip(secret, rng.sample(secret, len(secret)), strict=True):
            pack[position] = record.pack[other]
        twin = record._replace(pack=tuple(pack))
        second = report(PlayQuestion(twin, viewer, since=0), rules, None)
        if not second.foul and _public_events(twin, rules) == _public_events(record, rules):
            assert _as_sent(second) == _as_sent(first)
            if thinking:
                assert _thoughts(twin, rules, viewer) == _thoughts(record, rules, viewer)
            return True
        secret = rng.sample(secret, len(secret) * 2 // 3)
    return False


def _thoughts(record, rules, seat):
    """The hint and the review for the seat whose turn it is, and the computer's move for it."""
    hinted = report(PlayQuestion(record, seat, hint=True, review=True), rules, None)
    participant = record.participants[seat]._replace(computer="best")
    return _as_sent(hinted), computers_move(_replayed(record, rules), participant)


def _replayed(record, rules):
    deal = opening(record, rules)
    for move in record.moves:
        deal = step(deal, move)
    return deal


def _public_events(record, rules):
    deal = _replayed(record, rules)
    waits = rules.split_aces == "one_card_or_split"  # the turn then shows who has a second ace
    hands = [[(it.face_up, waits and it.finished) for it in seat.hands] for seat in deal.seats]
    return deal.stage, hands


def _unseen_positions(record, rules, viewer):
    """Worked out from the rules afresh, and not from the view under test."""
    deal = _replayed(record, rules)
    bets_in = all(seat.stake for seat in deal.players)
    seen, insuring = set(), deal.phase == "insuring"
    for index, seat in enumerate(deal.seats):
        for hand in seat.hands:
            may_look = seat is not deal.seats[-1] or (len(hand.cards) > 1 and not insuring)
            looks = index == viewer and (may_look or (rules.banker_may_double and bets_in))
            seen |= {card for card, up in zip(hand.cards, hand.face_up, strict=True) if up or looks}
            seen |= set(hand.burnt)
    return [position for position, card in enumerate(record.pack) if card not in seen]


def _as_sent(reported):
    return json_bytes(write_report(reported, LOCALES["en"]))
