"""The solver's strategies as moves in a deal, and a banker's rule of thumb as a strategy."""

import numpy as np

from service.engine.basics.amounts import ONE
from service.engine.basics.cards import EVERY_RANK, RANKS
from service.engine.deal.legality import foul_in
from service.engine.deal.moves import Move, step
from service.engine.deal.outcome import settlement_of
from service.engine.deal.record import opening
from service.engine.deal.view import view_of
from service.engine.odds.equilibrium import solve
from service.engine.odds.free_banker import STICK, TWIST, FreeBankerGame
from service.engine.odds.ranks import alike_ranks, counted, ranks_of
from service.engine.odds.showdown_values import SIZES_WITH_A_MOVE
from tests.support.advised_play import mean_and_error
from tests.support.tables import one_against_the_bank


def edge_by_rule(game, sticks_from):
    """What the banker makes sure of. `sticks_from(drawn, size, soft)` gives the lowest total."""
    strategy = []
    for size, level in zip(SIZES_WITH_A_MOVE, game.banker.levels, strict=True):
        hands = game.values.bankers.hands(size)
        lowest = {
            soft: np.array([sticks_from(each.drawn, size, soft) for each in game.visible])
            for soft in (False, True)
        }
        sticks = np.array([hand.total >= lowest[hand.soft] for hand in hands])
        sticks = sticks[game.values.hands[size].group].ravel()
        sticks = level.legal[STICK] & (sticks | ~level.legal[TWIST])
        strategy.append(np.array([sticks, ~sticks], dtype=float))
    return -game.player.best_reply(game.players_gains(game.banker.plan(strategy)))


def played_out(rules, pack, deals, rng):
    """The solution, and the banker's mean net with its error when both sides play by it."""
    game = FreeBankerGame(rules, counted(ranks_of(pack)))
    seats = SolvedSeats(rules, game, solution := solve(game))

    def net():
        deal = step(opening(one_against_the_bank(rng.sample(pack, 10)), rules), Move("bet", ONE))
        while not deal.over:
            chances = seats.chances(deal)
            move = Move(*rng.choices([*chances], chances.values())[0])
            assert not foul_in(deal, move)
            deal = step(deal, move)
        return settlement_of(deal).banker_net / ONE

    return solution, *mean_and_error(net() for _ in range(deals))


class SolvedSeats:
    """Each seat moves by its own view of the deal."""

    def __init__(self, rules, game, solution):
        self.game, self.solution, self.alike = game, solution, alike_ranks(rules)
        self.visible = {each.drawn: place for place, each in enumerate(game.visible)}
        states = [(each.drawn, hand) for each in game.visible for hand in each.hands.tolist()]
        self.states = {state: place for place, state in enumerate(states)}

    def chances(self, deal):
        """Of each action and amount, for the seat whose turn it is."""
        player, banker = (it.hands[0] for it in view_of(deal, deal.turn.seat, reveal=False).seats)
        weights = self._bankers(deal, banker, player) if deal.turn.seat else self._players(player)
        return {move: weight / sum(weights.values()) for move, weight in weights.items()}

    def _players(self, hand):
        drawn = self._drawn(hand)
        progress = self.game.visible[self.visible[drawn]].progress
        moves = self.game.values.players.moves(progress, self.game.stake)
        weights = self.solution.player[: len(moves), self.states[drawn, self._row(hand)]]
        return {
            (move.action, move.price or 0): weight
            for move, weight in zip(moves, weights, strict=True)
        }

    def _bankers(self, deal, own, seen):
        if len(seen.cards) not in SIZES_WITH_A_MOVE or seen.hand:  # a trick, or a declared Pontoon
            return {("stick" if foul_in(deal, Move("twist")) else "twist", 0): 1}
        hands = self.game.values.hands
        row = sum(len(hands[size].group) for size in range(2, len(own.cards))) + self._row(own)
        state = row * len(self.visible) + self.visible[self._drawn(seen)]
        return dict(zip([("stick", 0), ("twist", 0)], self.solution.banker[:, state], strict=True))

    def _rank(self, card):
        return self.alike[RANKS.index(card.rank)]

    def _drawn(self, hand):
        buys = iter(hand.buys)
        cards = list(zip(hand.cards, hand.face_up, strict=True))[2:]
        return tuple(EVERY_RANK[self._rank(card)] if up else next(buys) for card, up in cards)

    def _row(self, hand):
        row = 0
        for size, card in enumerate(hand.cards):
            row = self.game.values.hands[size].after[row, self._rank(card)]
        return int(row)
