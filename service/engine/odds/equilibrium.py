"""Finds the best strategy of each side, and the bounds on the edge that the two prove.

The method is regret matching, in which later rounds count for more (discounted CFR+). The bounds
do not depend on how well it works: each is an exact best reply to the other side's strategy.
"""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple, Protocol

import numpy as np

from service.engine.odds.ranks import Flags, Floats, Ints

CLOSE_ENOUGH: Final = 0.0001  # of the opening stake
_ROUNDS_BETWEEN_BOUNDS: Final = 5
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
        """The plan that follows from a strategy, which gives each move's chance in each state."""
        ways = self.orders
        by_level = []
        for level, chances in zip(self.levels, strategy, strict=True):
            made = chances * ways
            by_level.append(made)
            ways = np.bincount(level.target, made.ravel()[level.source]).astype(float)
        return np.hstack(by_level)

    def worth(self, gains: Gains, choose: Callable[[int, Floats], Floats]) -> float:
        """What the game is worth to this side, worked back from the last level.

        `choose` is given a level's depth and the values of its moves, and values its states.
        """
        state_values = np.zeros(0)
        end = gains.shape[1]
        for depth in reversed(range(len(self.levels))):
            level = self.levels[depth]
            start = end - level.legal.shape[1]
            later = np.bincount(level.source, state_values[level.target], level.legal.size)
            move_values = gains[:, start:end] + later.reshape(level.legal.shape)
            state_values = choose(depth, move_values)
            end = start
        return float(state_values @ self.orders)

    def best_reply(self, gains: Gains) -> float:
        """What the game is worth to this side if it makes the best move in every state."""

        def best(depth: int, values: Floats) -> Floats:
            most: Floats = np.where(self.levels[depth].legal, values, -np.inf).max(axis=0)
            return most

        return self.worth(gains, best)


class ZeroSumGame(Protocol):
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
    """Improves one side's strategy, by favouring the moves that it regrets not having made."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._round = 0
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
        """Update a level's strategy, and value its states by the new one.

        Earlier moves thus meet the new strategy at once, which takes half as many rounds.
        """
        legal = self._tree.levels[depth].legal
        regrets = self._regrets[depth]
        regrets += self._round * (values - (values * self._strategy[depth]).sum(axis=0))
        np.maximum(regrets, _HAIR, out=regrets)
        regrets *= legal
        self._strategy[depth] = regrets / regrets.sum(axis=0)
        worth: Floats = (values * self._strategy[depth]).sum(axis=0)
        return worth


def solve(game: ZeroSumGame, within: float = CLOSE_ENOUGH) -> Solution:
    """Improve both strategies in turn, until the bounds are that close or the rounds run out."""
    banker = _Learner(game.banker)
    player = _Learner(game.player)
    for _ in range(_MOST_ROUNDS // _ROUNDS_BETWEEN_BOUNDS):
        for _ in range(_ROUNDS_BETWEEN_BOUNDS):
            banker.learn(game.bankers_gains(player.plan))
            player.learn(game.players_gains(banker.plan))
        low = -game.player.best_reply(game.players_gains(banker.mean_plan))
        high = game.banker.best_reply(game.bankers_gains(player.mean_plan))
        if high - low <= within:
            break
    return Solution(low, max(low, high), banker.mean_plan, player.mean_plan)
