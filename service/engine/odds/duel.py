"""One player against a banker who may choose, without splits and burns.

A player's state is a hand and a sight of it. The banker's is a hand and the sight of the player's.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

import numpy as np

from service.engine.basics.amounts import Amount
from service.engine.basics.cards import Card
from service.engine.odds.catalogue import RANK_CARDS, Flags, Floats, Ints
from service.engine.odds.equilibrium import Gains, Level, Plan, Tree
from service.engine.odds.meetings import CHOOSING, Meetings
from service.engine.odds.shapes import Progress
from service.engine.questions.situation import default_stake
from service.engine.rules.actions import check_stick, check_twist
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT

STICK, TWIST = 0, 1  # the first two moves of `Shapes.moves`
_MOST_MOVES: Final = 4  # with a buy at each end of its range
_NO_WAYS: Final = np.zeros(0, dtype=np.intp)


class Sight(NamedTuple):
    """What the banker sees of a hand, and the hands that may look so."""

    drawn: tuple[Amount | Card, ...]  # the price of each bought card, and each twisted card
    progress: Progress
    hands: Ints


class _Stuck(NamedTuple):
    """Where the player's states of one level lie in a matrix of hand × sight."""

    states: slice
    sights: slice
    cells: tuple[Ints, Ints]
    staked: Floats  # by sight, in opening stakes


class Duel:
    def __init__(self, rules: HouseRules, pack: Ints) -> None:
        self.meetings, self.stake = Meetings(rules, pack), default_stake(rules)
        self.sights: list[Sight] = []
        self._stuck: dict[int, _Stuck] = {}
        self._baseline: Gains = np.zeros((_MOST_MOVES, 0))

        orders, levels = self.meetings.orders, []
        sights = [Sight((), Progress(DEALT), np.arange(len(orders)))]
        for size in CHOOSING:
            self._place(size, sights)
            level, sights = self._players_level(size, sights)
            levels.append(level)
        self._baseline[:, : len(orders)] += self.meetings.unplayed
        self.player = Tree(orders, levels)
        self.banker = Tree(orders.repeat(len(self.sights)), [*map(self._bankers_level, CHOOSING)])

    def players_gains(self, bankers: Plan) -> Gains:
        gains, sticks = self._baseline.copy(), bankers[STICK].reshape(-1, len(self.sights))
        for size, (states, sights, cells, staked) in self._stuck.items():
            added = self.meetings.sooner[size].T @ sticks[:, sights] * staked
            gains[STICK, states] += added[cells]
        return gains

    def bankers_gains(self, players: Plan) -> Gains:
        gains = np.zeros((2, len(self.meetings.sooner[DEALT]), len(self.sights)))
        for size, (states, sights, cells, staked) in self._stuck.items():
            sooner = self.meetings.sooner[size]
            sticks = np.zeros((sooner.shape[1], len(staked)))
            sticks[cells] = players[STICK, states]
            gains[STICK, :, sights] = sooner @ (sticks * -staked)
        # No choice of the banker's changes this part, so it may lie on any one first state.
        gains[:, 0, 0] -= (self._baseline * players).sum() / self.banker.orders[0]
        return gains.reshape(2, -1)

    def _staked(self, progress: Progress) -> float:
        return 1 + sum(progress.buys) / self.stake

    def _place(self, size: int, sights: list[Sight]) -> None:
        hands = np.concatenate([_NO_WAYS, *[each.hands for each in sights]])
        columns = np.arange(len(sights)).repeat([len(each.hands) for each in sights])
        first_state, first_sight = self._baseline.shape[1], len(self.sights)
        self._stuck[size] = _Stuck(
            slice(first_state, first_state + len(hands)),
            slice(first_sight, first_sight + len(sights)),
            (hands, columns),
            np.array([self._staked(each.progress) for each in sights]),
        )
        self.sights += sights

    def _players_level(self, size: int, sights: list[Sight]) -> tuple[Level, list[Sight]]:
        """And the sights of the next level. It adds the level's gains to the baseline."""
        meetings, shape = self.meetings, self.meetings.steps[size].shape
        legal = np.zeros((_MOST_MOVES, sum([len(each.hands) for each in sights])), dtype=bool)
        gains, drawn = np.zeros(legal.shape), meetings.drawn(size)
        sources, targets, following = [_NO_WAYS], [_NO_WAYS], []
        first = first_after = 0
        for sight in sights:
            _, progress, hands = sight
            own = slice(first, first + len(hands))
            moves = meetings.players.moves(progress, self.stake)
            for move, ((_, price), shapes) in enumerate(moves.items()):
                legal[move, own] = shapes[shape[hands]]
                if move == STICK:
                    gains[move, own] = self._staked(progress) * meetings.stuck[size][hands]
                    continue
                gains[move, own] = self._staked(progress.after_card(price)) * drawn[hands]
                for after, source, target in self._after_card(sight, price, legal[move, own]):
                    sources.append(move * legal.shape[1] + first + source)
                    targets.append(first_after + target)
                    following.append(after)
                    first_after += len(after.hands)
            first = own.stop
        self._baseline = np.hstack([self._baseline, gains])
        return Level(legal, np.concatenate(sources), np.concatenate(targets)), following

    def _after_card(
        self, sight: Sight, price: Amount | None, legal: Flags
    ) -> Iterator[tuple[Sight, Ints, Ints]]:
        """Each sight with a move still to make, and the ways from these hands to its hands."""
        progress = sight.progress.after_card(price)
        if progress.size not in CHOOSING:
            return
        _, _, stands, after = self.meetings.steps[sight.progress.size]
        source, rank = np.nonzero(stands[sight.hands] & legal[:, None])
        shown = np.zeros_like(rank) if price else rank
        for each in np.unique(shown).tolist():
            ways = shown == each
            hands, target = np.unique(
                after[sight.hands[source[ways]], rank[ways]], return_inverse=True
            )
            seen = (*sight.drawn, price or RANK_CARDS[each])
            yield Sight(seen, progress, hands), source[ways], target

    def _bankers_level(self, size: int) -> Level:
        """The same choices for every sight. The states go by hand, and then by sight."""
        _, _, stands, after = self.meetings.steps[size]
        legal = np.array([self.meetings.banker_may(it, size) for it in (check_stick, check_twist)])
        hand, rank = np.nonzero(stands & (size + 1 in CHOOSING))
        count, sights = len(self.sights), np.arange(len(self.sights))
        source = (TWIST * len(stands) + hand)[:, None] * count + sights
        target = after[hand, rank][:, None] * count + sights
        return Level(legal.repeat(count, axis=1), source.ravel(), target.ravel())
