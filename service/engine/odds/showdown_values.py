"""What each hand of a player brings against a banker who may choose, with the five-card trick.

The baseline is a banker who twists whenever that is allowed. Nothing does better against a trick,
and any other play differs from it only by sticking sooner.

Each figure is the player's net on a stake of 1, times the chance of the cards in one order. A deal
that a banker's Pontoon ends counts in `unplayed` alone.
"""

from typing import Final

import numpy as np

from service.engine.odds.hand_groups import bankers_progress, groups_of
from service.engine.odds.payouts import Outcomes, Payouts
from service.engine.odds.ranks import Flags, Floats, Ints, alike_ranks, merged_pack
from service.engine.odds.reachable import Start, reachable_from
from service.engine.rules.banker import ends_deal
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, TRICK_CARDS, Kind
from service.engine.rules.payment import pay

SIZES_WITH_A_MOVE: Final = range(DEALT, TRICK_CARDS)


class ShowdownValues:
    """The figures for every hand. Both sides can reach the same hands, which `hands` lists."""

    def __init__(self, rules: HouseRules, pack: Ints) -> None:
        self.players = groups_of(rules, "player")
        self.bankers = groups_of(rules, "banker")
        pack = merged_pack(pack, alike_ranks(rules))
        self.hands, self._draws = reachable_from([Start((), pack)], self.players)
        self._pack = pack
        self._cards = int(pack.sum())
        self._payouts = Payouts(rules)
        bust = evaluate(Kind.BUST, rules)
        self._bust = Outcomes([bust], rules)
        self._bust_pays = float(pay(bust, bust, rules).multiplier)
        self._onward = [self._one_card_on(size) for size in range(TRICK_CARDS)]

        # For each hand of two cards: its orders, and those in which the banker's ends the deal.
        self.orders: Floats = (self._onward[0] @ self._onward[1])[0]
        ends = np.array([ends_deal(hand, rules) for hand in self.bankers.hands(DEALT)])
        self._ending_orders = self.orders * ends[self.hands[DEALT].group]

        # Each of these is kept by the size of the player's hand.
        self.stick: dict[int, Floats] = {}  # the player's hand → its net against the baseline
        self.sooner: dict[int, Floats] = {}  # the banker's hand × the player's → what sticking adds
        self._played: dict[int, Floats] = {}  # the player's hand → the chance that it is played
        chance = np.ones(1)
        for size, draw in enumerate(self._draws, start=1):
            chance = chance[draw.parent] * draw.left_before / (self._cards - size + 1)
            if size >= DEALT:
                self._value_hands(size, chance)

    def banker_may_stick(self, size: int) -> Flags:
        return self.bankers.legal(bankers_progress(size)).stick[self.hands[size].group]

    def banker_may_twist(self, size: int) -> Flags:
        return self.bankers.legal(bankers_progress(size)).twist[self.hands[size].group]

    def draw(self, size: int) -> Floats:
        """What a card settles at once for each hand of that size: a bust, or a trick."""
        bust_chance = self._played[size] - self._onward[size] @ self._played[size + 1]
        net = self._bust_pays * bust_chance
        if size + 1 == TRICK_CARDS:
            net += self._onward[size] @ self.stick[TRICK_CARDS]
        return net

    def _one_card_on(self, size: int) -> Floats:
        """Hand × hand of the next size → 1 where a card leads there."""
        hands = self.hands[size]
        onward = np.zeros((len(hands.group), len(self.hands[size + 1].group)))
        row, rank = np.nonzero(hands.can_draw)
        onward[row, hands.after[row, rank]] = 1
        return onward

    def _value_hands(self, size: int, chance: Floats) -> None:
        """Fill in the figures for the player's hands of that size, given the chance of each."""
        together = self._chances_together(size, chance)
        # Nets are counted from what a bust banker pays, so that a bust needs no row.
        if_bust = self._multipliers(size, self._bust)[0]

        def paid_by(bankers_size: int) -> Floats:
            by_group = self._multipliers(size, self.bankers.outcomes(bankers_size))
            paid: Floats = by_group[self.hands[bankers_size].group]
            return paid

        baseline = together[TRICK_CARDS] * (paid_by(TRICK_CARDS) - if_bust)
        sooner: list[Floats] = []
        for bankers_size in reversed(SIZES_WITH_A_MOVE):
            if_stuck = together[bankers_size] * (paid_by(bankers_size) - if_bust)
            if_twisted = self._onward[bankers_size] @ baseline
            may_twist = self.banker_may_twist(bankers_size)
            baseline = np.where(may_twist[:, None], if_twisted, if_stuck)
            sooner.insert(0, if_stuck - baseline)

        self._played[size] = chance - self._ending_orders @ together[DEALT]
        playing_orders = self.orders - self._ending_orders
        self.stick[size] = if_bust * self._played[size] + playing_orders @ baseline
        if size in SIZES_WITH_A_MOVE:
            self.sooner[size] = np.vstack(sooner)
        if size == DEALT:
            self.unplayed: Floats = self._ending_orders @ (together[DEALT] * paid_by(DEALT))

    def _chances_together(self, size: int, chance: Floats) -> list[Floats]:
        """By the size of the banker's hand: that hand × the player's → the chance of both."""
        left = self.hands[size].left.T
        together = [chance[None]]
        for drawn, draw in enumerate(self._draws):
            gone_before = self._pack[draw.rank] - draw.left_before
            ways = np.maximum(left[draw.rank] - gone_before[:, None], 0)
            together.append(together[-1][draw.parent] * ways / (self._cards - size - drawn))
        return together

    def _multipliers(self, size: int, bankers: Outcomes) -> Floats:
        """Each hand that `bankers` was made from × the player's hand of that size."""
        players = self.players.outcomes(size)
        table = self._payouts.table(players, bankers)
        multipliers: Floats = table[players.of_hand[self.hands[size].group]].T[bankers.of_hand]
        return multipliers
