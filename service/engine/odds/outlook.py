"""The exact value of sticking, twisting and buying, for all that one hand can become.

The banker's two cards are as unknown as the pack, so it makes no difference to draw them last.
Where a banker's Pontoon ends the deal, each value counts only the deals without one. Dividing by
`played` then gives the value in play, and the right chance of each next card comes with it.

In the same way, a value has a column for each of the banker's openings, and counts only the deals
with that opening.
"""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

import numpy as np

from service.engine.basics.amounts import Amount
from service.engine.odds.catalogue import Flags, Floats, Ints, Ranks
from service.engine.odds.game import Game
from service.engine.odds.reach import reach
from service.engine.odds.shapes import Progress
from service.engine.rules.kinds import DEALT, MOST_CARDS

Options = dict[tuple[str, Amount | None], Floats]


class Reached(NamedTuple):
    """The hands of one size that can be reached. Each array has a row for each of them."""

    shape: Ints
    next_card: Floats  # × rank → its chance, or 0 where it busts the hand
    after: Ints  # × rank → a row of the next size
    banker: Floats  # × opening × outcome → its chance
    played: Floats  # × opening → the chance that the player gets to play


class Outlook:
    def __init__(self, game: Game, held: Ranks, pack: Ints, longest: int = MOST_CARDS) -> None:
        """`pack` counts each rank that is neither held nor seen."""
        self._game = game
        self._best: dict[Progress, Floats] = {}
        self._bust: dict[int, Floats] = {}
        self._stuck_on: dict[tuple[int, int], Floats] = {}

        steps, draws = reach(held, pack, game.rules, longest)
        self._largest = max(steps)
        self.reached: dict[int, Reached] = {}
        for gone, banker in enumerate(game.banker.chances(pack, draws)):
            shape, left, stands, after = steps[len(held) + gone]
            next_card = left * stands / max(pack.sum() - gone, 1)
            played = np.einsum("hob,b->ho", banker, game.played_on)
            self.reached[len(held) + gone] = Reached(shape, next_card, after, banker, played)

    def options(self, progress: Progress) -> Options:
        """The value of each move for each hand of that size; minus infinity where it is illegal."""
        shape = self.reached[progress.size].shape
        options = {}
        for (action, price), shapes in self._game.shapes.moves(progress, self._game.stake).items():
            legal = shapes[shape]
            if legal.any():
                value = self.stuck(progress) if action == "stick" else self.drawn(progress, price)
                options[action, price] = np.where(legal[:, None], value, -np.inf)
        return options

    def best(self, progress: Progress) -> Floats:
        if progress not in self._best:
            self._best[progress] = reduce(np.maximum, self.options(progress).values())
        return self._best[progress]

    def _over_next_card(self, size: int, values: Callable[[], Floats]) -> Floats:
        """The mean of a value of the next size, taking 0 for a bust."""
        reached = self.reached[size]
        if size == self._largest:
            return np.zeros_like(reached.played)
        mean: Floats = np.einsum(
            "hr,hro->ho", reached.next_card, values().take(reached.after, axis=0)
        )
        return mean

    def bust(self, size: int) -> Floats:
        """The chance of getting to play, and then going bust on the next card."""
        if size not in self._bust:
            standing = self._over_next_card(size, lambda: self.reached[size + 1].played)
            self._bust[size] = self.reached[size].played - standing
        return self._bust[size]

    def unplayed(self) -> Floats:
        """What two cards lose to a banker's Pontoon that ends the deal."""
        return self._game.stake * self._multiplier(DEALT, 0, ~self._game.played_on)

    def surrendered(self) -> Floats:
        return self._game.stake * self._game.surrender_pays * self.reached[DEALT].played

    def stuck(self, progress: Progress) -> Floats:
        key = progress.size, progress.splits
        if key not in self._stuck_on:
            self._stuck_on[key] = self._multiplier(*key, self._game.played_on)
        return (self._game.stake + sum(progress.buys)) * self._stuck_on[key]

    def _multiplier(self, size: int, splits: int, outcomes: Flags) -> Floats:
        reached = self.reached[size]
        multipliers = self._game.multipliers(size, splits)[reached.shape]
        mean: Floats = np.einsum("hob,hb->ho", reached.banker, multipliers * outcomes)
        return mean

    def drawn(self, progress: Progress, price: Amount | None) -> Floats:
        following = progress.after_card(price)
        if self._game.rules.buy_after_split:  # then only two cards are worth less for being split
            following = following._replace(splits=0)
        lost = (self._game.stake + sum(following.buys)) * self._game.bust_pays
        standing = self._over_next_card(progress.size, lambda: self.best(following))
        return standing + lost * self.bust(progress.size)
