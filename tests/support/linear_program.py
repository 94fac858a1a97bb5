"""The value of a small game, from a tree of /play's own steps and views, by a linear program.

It shares nothing with the solver: every order of drawn cards is a branch, and no rank is merged.
"""

from collections import Counter, defaultdict
from itertools import combinations_with_replacement
from math import comb, prod

import numpy as np
from scipy.optimize import linprog
from scipy.sparse import dok_array, hstack

from service.engine.basics.amounts import ONE
from service.engine.deal.flow import advance
from service.engine.deal.moves import Move, step
from service.engine.deal.outcome import settlement_of
from service.engine.deal.record import opening
from service.engine.deal.view import view_of
from tests.support.tables import one_against_the_bank


class GameTree:
    """In sequence form. A sequence is a seat's last move with what it saw, and 0 is none yet."""

    def __init__(self, rules, pack):
        self.sequences = [{None: 0}, {None: 0}]
        self.choices = [{}, {}]  # what a seat saw → the sequence before, and those after
        self.met = {}  # one deal for each choice, with the moves open in it
        self.nets = defaultdict(float)  # the banker's, by the two sequences
        for (a, b), chance, left in _two_cards(Counter(pack)):
            for (c, d), then, rest in _two_cards(left):
                deal = step(opening(one_against_the_bank((a, c, b, d)), rules), Move("bet", ONE))
                self._walk(deal, rest, chance * then, (0, 0))

    def _walk(self, deal, left, chance, last):
        if deal.over:
            self.nets[last] += chance * settlement_of(deal).banker_net / ONE
        elif deal.phase == "needs_card":
            for card, count in left.items():
                dealt = advance(deal._replace(pack=(card,)))
                self._walk(dealt, left - Counter([card]), chance * count / left.total(), last)
        else:
            seat = deal.turn.seat
            view = view_of(deal, seat, reveal=False)
            seen = tuple((it.cards, it.face_up, it.buys) for (_, _, (it,), *_) in view.seats)
            moves = [
                Move(action, amount)
                for action, each in view.turn.permissions.items()
                if each.allowed
                for amount in sorted({*each.price[:2]} if each.price else {0})
            ]
            known = self.sequences[seat]
            after = [known.setdefault((seen, *move[:2]), len(known)) for move in moves]
            assert self.choices[seat].setdefault(seen, (last[seat], after)) == (last[seat], after)
            self.met[seat, seen] = deal, moves
            for move, sequence in zip(moves, after, strict=True):
                following = (last[0], sequence) if seat else (sequence, last[1])
                self._walk(step(deal, move), left, chance, following)

    def net_when(self, chances):
        """The banker's, exactly, where `chances(deal)` gives the chance of each move."""
        plans = [{0: 1}, {0: 1}]
        for (seat, seen), (deal, moves) in self.met.items():
            (before, after), of_move = self.choices[seat][seen], chances(deal)
            for move, sequence in zip(moves, after, strict=True):
                plans[seat][sequence] = plans[seat][before] * of_move.get(move[:2], 0)
        return sum(net * plans[0][own] * plans[1][other] for (own, other), net in self.nets.items())

    def bankers_edge(self):
        """The unknowns are the banker's plan, and what the player can hold it to at each choice."""
        players, bankers = (self._flows(seat) for seat in (0, 1))
        nets = dok_array((players.shape[1], bankers.shape[1]))
        for sequences, net in self.nets.items():
            nets[sequences] = net
        plans, choices = bankers.shape[1], players.shape[0]
        result = linprog(
            -np.eye(1, plans + choices, plans)[0],
            A_ub=hstack([-nets, players.T]),
            b_ub=np.zeros(players.shape[1]),
            A_eq=hstack([bankers, dok_array((bankers.shape[0], choices))]),
            b_eq=np.eye(1, bankers.shape[0])[0],
            bounds=[(0, None)] * plans + [(None, None)] * choices,
        )
        return -result.fun

    def _flows(self, seat):
        """The moves of each choice are together as likely as the sequence that led to it."""
        flows = dok_array((1 + len(self.choices[seat]), len(self.sequences[seat])))
        flows[0, 0] = 1
        for row, (before, after) in enumerate(self.choices[seat].values(), start=1):
            flows[row, before] = -1
            for sequence in after:
                flows[row, sequence] = 1
        return flows


def _two_cards(left):
    """Both are seen before any choice is made, so their order is left out."""
    for pair in combinations_with_replacement(left, 2):
        if ways := prod(comb(left[card], count) for card, count in Counter(pair).items()):
            yield pair, ways / comb(left.total(), 2), left - Counter(pair)
