"""Finds the two strategies that hold each other in check, and what each of them proves.

The method is regret matching, in which later rounds count for more (discounted CFR+). Nothing
rests on it: each end of the answer is an exact best reply to the other side's strategy.
"""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple, Protocol

import numpy as np

from service.engine.odds.catalogue import Flags, Floats, Ints

CLOSE_ENOUGH: Final = 0.0001  # of the opening stake
_ROUNDS_A_PROOF: Final = 5
_MOST_ROUNDS: Final = 100
_HAIR: Final = 1e-30  # makes the legal moves equally likely where none is regretted

# Both are move × state, with the levels side by side, and both leave the cards' chances to `Gains`.
Plan = Floats  # how often a move is made, summed over the orders of cards that lead to its state
Gains = Floats  # what a move brings, without the moves after it


class Level(NamedTuple):
    """The states in which a side has equally many cards, and where a card leads from them."""

    legal: Flags  # move × state
    source: Ints  # for each way onward, a place in `legal`
    target: Ints  # and a state of the next level


class Tree(NamedTuple):
    """One side's choices. Orders of cards that the other side cannot tell apart share a state."""

    orders: Floats  # that lead to each of the first states
    levels: Sequence[Level]

    def plan(self, strategy: Sequence[Floats]) -> Plan:
        """From each level's chances of each move."""
        ways, made = self.orders, []
        for (_, source, target), chances in zip(self.levels, strategy, strict=True):
            made.append(chances * ways)
            ways = np.bincount(target, made[-1].ravel()[source]).astype(float)
        return np.hstack(made)

    def worth(self, gains: Gains, choose: Callable[[int, Floats], Floats]) -> float:
        """Back from the last level. `choose` values a level's states by their moves' values."""
        states, end = np.zeros(0), gains.shape[1]
        for depth, (legal, source, target) in reversed([*enumerate(self.levels)]):
            start = end - legal.shape[1]
            later = np.bincount(source, states[target], legal.size).reshape(legal.shape)
            states, end = choose(depth, gains[:, start:end] + later), start
        return float(states @ self.orders)

    def best_reply(self, gains: Gains) -> float:
        def best(depth: int, values: Floats) -> Floats:
            most: Floats = np.where(self.levels[depth].legal, values, -np.inf).max(axis=0)
            return most

        return self.worth(gains, best)


class Opposed(Protocol):
    """A game in which the banker gains what the player loses."""

    player: Tree
    banker: Tree

    def players_gains(self, bankers: Plan) -> Gains: ...
    def bankers_gains(self, players: Plan) -> Gains: ...


class Solution(NamedTuple):
    low: float  # the banker's edge that the banker's plan makes sure of
    high: float  # the most that the player's plan allows
    banker: Plan
    player: Plan


class _Learner:
    def __init__(self, tree: Tree) -> None:
        self._tree, self._round = tree, 0
        self._regrets = [np.zeros(level.legal.shape) for level in tree.levels]
        self._strategy = [level.legal / level.legal.sum(axis=0) for level in tree.levels]
        self.plan = self.mean_plan = tree.plan(self._strategy)

    def learn(self, gains: Gains) -> None:
        self._round += 1
        self._tree.worth(gains, self._follow_regrets)
        self.plan = self._tree.plan(self._strategy)
        # The mean forgets the first rounds fast: a round's weight grows as its fourth power.
        self.mean_plan = self.mean_plan + (self.plan - self.mean_plan) * 5 / (self._round + 4)

    def _follow_regrets(self, depth: int, values: Floats) -> Floats:
        """Earlier moves meet the new strategy at once, which takes half as many rounds."""
        legal, regrets = self._tree.levels[depth].legal, self._regrets[depth]
        regrets += self._round * (values - (values * self._strategy[depth]).sum(axis=0))
        np.maximum(regrets, _HAIR, out=regrets)
        regrets *= legal
        self._strategy[depth] = regrets / regrets.sum(axis=0)
        worth: Floats = (values * self._strategy[depth]).sum(axis=0)
        return worth


def solve(game: Opposed, within: float = CLOSE_ENOUGH) -> Solution:
    banker, player = _Learner(game.banker), _Learner(game.player)
    for _ in range(_MOST_ROUNDS // _ROUNDS_A_PROOF):
        for _ in range(_ROUNDS_A_PROOF):
            banker.learn(game.bankers_gains(player.plan))
            player.learn(game.players_gains(banker.plan))
        low = -game.player.best_reply(game.players_gains(banker.mean_plan))
        high = game.banker.best_reply(game.bankers_gains(player.mean_plan))
        if high - low <= within:
            break
    return Solution(low, max(low, high), banker.mean_plan, player.mean_plan)
