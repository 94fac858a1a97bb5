"""One player against a banker who may choose, laid out for the solver, without splits and burns.

A state is all that a side knows when it moves. The player knows the hand and what is visible of
it. The banker knows the banker's own hand and what is visible of the player's.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

import numpy as np

from service.engine.basics.amounts import Amount
from service.engine.basics.cards import EVERY_RANK, Card
from service.engine.odds.equilibrium import Gains, Level, Plan, Tree
from service.engine.odds.hand_groups import Progress
from service.engine.odds.ranks import Flags, Floats, Ints
from service.engine.odds.showdown_values import SIZES_WITH_A_MOVE, ShowdownValues
from service.engine.questions.position import default_stake
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT

# The places of the first two moves in `HandGroups.moves`.
STICK: Final = 0
TWIST: Final = 1
_MOST_MOVES: Final = 4  # with a buy at each end of its range
_EMPTY: Final = np.zeros(0, dtype=np.intp)


class VisibleHand(NamedTuple):
    """What the banker sees of a player's hand, and the hands that may look so."""

    drawn: tuple[Amount | Card, ...]  # the price of each bought card, and each twisted card
    progress: Progress
    hands: Ints


class _Layout(NamedTuple):
    """Where the player's states of one size lie in a matrix of hand × visible hand."""

    states: slice  # among all the player's states
    visible: slice  # among all the visible hands
    cells: tuple[Ints, Ints]  # the row and the column of each state
    staked: Floats  # on each visible hand, in opening stakes


class FreeBankerGame:
    """Both sides' trees of choices, and what each move gains against a plan of the other side's."""

    def __init__(self, rules: HouseRules, pack: Ints) -> None:
        self.values = ShowdownValues(rules, pack)
        self.stake = default_stake(rules)
        self.visible: list[VisibleHand] = []
        self._layouts: dict[int, _Layout] = {}
        # What the player's moves gain against a banker who twists whenever that is allowed.
        self._baseline: Gains = np.zeros((_MOST_MOVES, 0))

        orders = self.values.orders
        players_levels = []
        visible = [VisibleHand((), Progress(DEALT), np.arange(len(orders)))]
        for size in SIZES_WITH_A_MOVE:
            self._layouts[size] = self._layout(visible)
            self.visible += visible
            level, gains, visible = self._players_level(size, visible)
            players_levels.append(level)
            self._baseline = np.hstack([self._baseline, gains])
        self._baseline[:, : len(orders)] += self.values.unplayed

        bankers_levels = [self._bankers_level(size) for size in SIZES_WITH_A_MOVE]
        self.player = Tree(orders, players_levels)
        self.banker = Tree(orders.repeat(len(self.visible)), bankers_levels)

    def players_gains(self, bankers: Plan) -> Gains:
        gains = self._baseline.copy()
        banker_sticks = bankers[STICK].reshape(-1, len(self.visible))
        for size, layout in self._layouts.items():
            added = self.values.sooner[size].T @ banker_sticks[:, layout.visible] * layout.staked
            gains[STICK, layout.states] += added[layout.cells]
        return gains

    def bankers_gains(self, players: Plan) -> Gains:
        bankers_hands = len(self.values.sooner[DEALT])
        gains = np.zeros((2, bankers_hands, len(self.visible)))
        for size, layout in self._layouts.items():
            sooner = self.values.sooner[size]
            player_sticks = np.zeros((sooner.shape[1], len(layout.staked)))
            player_sticks[layout.cells] = players[STICK, layout.states]
            gains[STICK, :, layout.visible] = sooner @ (player_sticks * -layout.staked)
        # No choice of the banker's changes this part, so it may lie on any one first state.
        gains[:, 0, 0] -= (self._baseline * players).sum() / self.banker.orders[0]
        return gains.reshape(2, -1)

    def _staked(self, progress: Progress) -> float:
        return 1 + sum(progress.buys) / self.stake

    def _layout(self, visible: list[VisibleHand]) -> _Layout:
        """The layout of the next size's states, which follow those that are laid out already."""
        rows = np.concatenate([_EMPTY, *[each.hands for each in visible]])
        columns = np.arange(len(visible)).repeat([len(each.hands) for each in visible])
        first_state = self._baseline.shape[1]
        first_visible = len(self.visible)
        return _Layout(
            states=slice(first_state, first_state + len(rows)),
            visible=slice(first_visible, first_visible + len(visible)),
            cells=(rows, columns),
            staked=np.array([self._staked(each.progress) for each in visible]),
        )

    def _players_level(
        self, size: int, visible: list[VisibleHand]
    ) -> tuple[Level, Gains, list[VisibleHand]]:
        """The player's choices at one size, their baseline gains, and the next visible hands."""
        group = self.values.hands[size].group
        stick_values = self.values.stick[size]
        draw_values = self.values.draw(size)
        state_count = sum([len(each.hands) for each in visible])
        legal = np.zeros((_MOST_MOVES, state_count), dtype=bool)
        gains = np.zeros(legal.shape)
        sources = [_EMPTY]
        targets = [_EMPTY]
        visible_after = []
        first_state = 0
        first_state_after = 0
        for seen in visible:
            states = slice(first_state, first_state + len(seen.hands))
            for index, move in enumerate(self.values.players.moves(seen.progress, self.stake)):
                legal[index, states] = move.groups[group[seen.hands]]
                if index == STICK:
                    gains[index, states] = self._staked(seen.progress) * stick_values[seen.hands]
                    continue
                staked = self._staked(seen.progress.after_card(move.price))
                gains[index, states] = staked * draw_values[seen.hands]
                for after, source, target in self._after_card(
                    seen, move.price, legal[index, states]
                ):
                    sources.append(index * state_count + first_state + source)
                    targets.append(first_state_after + target)
                    visible_after.append(after)
                    first_state_after += len(after.hands)
            first_state = states.stop
        level = Level(legal, np.concatenate(sources), np.concatenate(targets))
        return level, gains, visible_after

    def _after_card(
        self, seen: VisibleHand, price: Amount | None, legal: Flags
    ) -> Iterator[tuple[VisibleHand, Ints, Ints]]:
        """Each visible hand that a card can lead to, if it still has a move to make.

        With it come the ways there: for each, a place in `seen.hands` and one in the new hands.
        """
        progress = seen.progress.after_card(price)
        if progress.size not in SIZES_WITH_A_MOVE:
            return
        reachable = self.values.hands[seen.progress.size]
        source, rank = np.nonzero(reachable.can_draw[seen.hands] & legal[:, None])
        shown = np.zeros_like(rank) if price else rank  # bought cards all look the same
        for shown_rank in np.unique(shown).tolist():
            ways = shown == shown_rank
            rows_after = reachable.after[seen.hands[source[ways]], rank[ways]]
            hands, target = np.unique(rows_after, return_inverse=True)
            drawn = (*seen.drawn, price or EVERY_RANK[shown_rank])
            yield VisibleHand(drawn, progress, hands), source[ways], target

    def _bankers_level(self, size: int) -> Level:
        """The banker's choices at one size. States go by hand, and then by what is visible."""
        hands = self.values.hands[size]
        by_hand = np.array([self.values.banker_may_stick(size), self.values.banker_may_twist(size)])
        visible_count = len(self.visible)
        legal = by_hand.repeat(visible_count, axis=1)
        if size + 1 not in SIZES_WITH_A_MOVE:
            return Level(legal, _EMPTY, _EMPTY)
        row, rank = np.nonzero(hands.can_draw)
        visible = np.arange(visible_count)
        source = (TWIST * len(hands.group) + row)[:, None] * visible_count + visible
        target = hands.after[row, rank][:, None] * visible_count + visible
        return Level(legal, source.ravel(), target.ravel())
