"""The exact value of sticking, twisting and buying, for every hand that one hand can become.

A value is the player's expected net against a fixed banker. It is an array with a row for each
hand and a column for each open card of the banker's, and it counts only the deals with that card.

The banker's hidden cards are as unknown as the pack, so it makes no difference to draw them last.
Where a banker's Pontoon ends the deal, a value counts only the deals without one. Dividing it by
`played` then gives the value in play, and the right chance of each next card comes with it.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from service.engine.basics.amounts import Amount
from service.engine.odds.fixed_banker import FixedBankerGame
from service.engine.odds.hand_groups import LegalMove, Progress
from service.engine.odds.ranks import (
    Flags,
    Floats,
    Ints,
    alike_ranks,
    merged_hand,
    merged_pack,
)
from service.engine.odds.reachable import Start, reachable_from
from service.engine.rules.kinds import DEALT


class Chances(NamedTuple):
    """What lies ahead of the hands of one size."""

    next_card: Floats  # hand × rank → its chance, or 0 where it busts the hand
    banker: Floats  # outcome × open card × hand → its chance
    played: Floats  # hand × open card → the chance that the player gets to play


class MoveValues:
    """The values for the hands that grow from some starts. Each is worked out once."""

    def __init__(
        self, game: FixedBankerGame, starts: Sequence[Start], longest: int | None = None
    ) -> None:
        """Several starts take much less time together than one by one."""
        self._game = game
        self._best: dict[Progress, Floats] = {}
        self._bust: dict[int, Floats] = {}
        self._stuck_multiplier: dict[tuple[int, int], Floats] = {}

        self._alike = alike_ranks(game.rules)
        starts = [
            Start(merged_hand(held, self._alike), merged_pack(pack, self._alike))
            for held, pack in starts
        ]
        packs = np.array([pack for _, pack in starts])
        self.hands, draws = reachable_from(starts, game.groups, longest)
        self.chances: dict[int, Chances] = {}
        for gone, banker in enumerate(game.banker.chances(packs, draws)):
            size = len(starts[0].held) + gone
            hands = self.hands[size]
            next_card = hands.left * hands.can_draw / max(packs[0].sum() - gone, 1)
            played = banker[game.is_played].sum(axis=0).T
            self.chances[size] = Chances(next_card, banker, played)

    def best(self, progress: Progress) -> Floats:
        """The value of the best of stick, twist and buy."""
        if progress not in self._best:
            if self._game.groups.ends_at(progress.size):
                self._best[progress] = self.stick(progress)
            else:
                values = (value for _, value in self.of_legal_moves(progress))
                self._best[progress] = reduce(np.maximum, values)
        return self._best[progress]

    def of_legal_moves(self, progress: Progress) -> Iterator[tuple[LegalMove, Floats]]:
        """Each move with its value, which is minus infinity for the hands that may not make it."""
        for move in self._game.groups.moves(progress, self._game.stake):
            legal = move.groups[self.hands[progress.size].group]
            if not legal.any():
                continue
            if move.action == "stick":
                value = self.stick(progress)
            else:
                value = self.draw(progress, move.price)
            yield move, np.where(legal[:, None], value, -np.inf)

    def stick(self, progress: Progress) -> Floats:
        key = progress.size, progress.splits
        if key not in self._stuck_multiplier:
            self._stuck_multiplier[key] = self._mean_multiplier(
                progress.size, progress.splits, self._game.is_played
            )
        return self._staked(progress) * self._stuck_multiplier[key]

    def draw(self, progress: Progress, price: Amount | None) -> Floats:
        """The value of buying a card at `price`, or of twisting one if that is None."""
        following = self._game.groups.forgetting_splits(progress.after_card(price))
        lost_by_bust = self._staked(following) * self._game.bust_pays * self.bust(progress.size)
        if following.size not in self.hands:
            return lost_by_bust
        return self._over_next_card(progress.size, self.best(following)) + lost_by_bust

    def surrender(self) -> Floats:
        return self._game.stake * self._game.surrender_pays * self.chances[DEALT].played

    def unplayed(self) -> Floats:
        """What two cards lose to a banker's Pontoon that ends the deal."""
        return self._game.stake * self._mean_multiplier(DEALT, 0, ~self._game.is_played)

    def bust(self, size: int) -> Floats:
        """The chance of getting to play, and then going bust on the next card."""
        if size not in self._bust:
            bust = self.chances[size].played
            if size + 1 in self.hands:
                bust = bust - self._over_next_card(size, self.chances[size + 1].played)
            self._bust[size] = bust
        return self._bust[size]

    def by_two_cards(self, values: Floats) -> Floats:
        """Values of two-card hands as first card × second card × open card, if none was held."""
        matrix: Floats = values[self.rows_of_two_cards()]
        return matrix

    def rows_of_two_cards(self) -> Ints:
        """First card × second card → the row of that hand, if none was held."""
        first_cards = self._rows_after(0)[0]
        rows: Ints = self._rows_after(1)[first_cards]
        return rows

    def by_second_card(self, values: Floats) -> Floats:
        """Values of two-card hands as start × second card × open card, if each holds one."""
        matrix: Floats = values[self._rows_after(1)]
        return matrix

    def _rows_after(self, size: int) -> Ints:
        """Hand × rank → a row of the next size, also for a rank that is counted as another."""
        return self.hands[size].after.take(self._alike, axis=1)

    def _staked(self, progress: Progress) -> Amount:
        return self._game.stake + sum(progress.buys)

    def _over_next_card(self, size: int, values_after: Floats) -> Floats:
        """The mean of a value of the next size, taking 0 for a bust."""
        by_rank = values_after.take(self.hands[size].after, axis=0)
        mean: Floats = self.chances[size].next_card[:, None] @ by_rank
        return mean[:, 0]

    def _mean_multiplier(self, size: int, splits: int, outcomes: Flags) -> Floats:
        """What sticking brings on a stake of 1, counting only those outcomes of the banker's."""
        by_group = self._game.multipliers(size, splits) * outcomes
        multipliers = by_group.T.take(self.hands[size].group, axis=1)
        mean: Floats = np.einsum("boh,bh->oh", self.chances[size].banker, multipliers)
        return mean.T
