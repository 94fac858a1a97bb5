"""A banker who sticks on a fixed total: the hands that this leads to, and what they pay.

Where cards are dealt face up and the banker's first is yet to come, every figure is kept apart by
that open card. In any other case the axis for the open card has a single entry.
"""

from collections.abc import Sequence
from itertools import count
from typing import Final

import numpy as np

from service.engine.basics.amounts import Amount
from service.engine.basics.cards import Cards
from service.engine.odds.all_hands import hands_of, orders_after_a_card
from service.engine.odds.hand_chances import HandChances
from service.engine.odds.hand_groups import groups_of
from service.engine.odds.payouts import Outcomes, Payouts
from service.engine.odds.ranks import (
    POINTS,
    Flags,
    Floats,
    Ints,
    alike_ranks,
    counted,
    merged_hand,
    merged_pack,
    ranks_of,
)
from service.engine.odds.reachable import Draw
from service.engine.rules.banker import ends_deal, twists
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, Kind
from service.engine.rules.payment import pay

_BUST: Final = 0  # the weakest outcome


class BankersFinalHands:
    """The hands on which the banker can finish, and the chance of each outcome."""

    def __init__(self, rules: HouseRules, sticks_on: int, pack: Ints, shown: Cards) -> None:
        """`pack` has all that the banker may draw, beside any card that is `shown`."""
        alike = alike_ranks(rules)
        held = counted(merged_hand(ranks_of(shown), alike))
        available = merged_pack(pack, alike) + held
        open_size = 1 if rules.face_up else 0
        starts = hands_of(open_size).counts
        possible = (starts >= held).all(axis=1) & (starts <= available).all(axis=1)
        orders = np.eye(len(starts))[possible]  # open card × hand → the orders that lead to it
        self._open_cards = len(orders)
        self.open_points: Ints = starts[possible] @ POINTS  # of each open card

        # The starts are listed as busts. `chances` takes off each way that ends otherwise.
        examples = [evaluate(Kind.BUST, rules, role="banker")]
        final_counts = [starts[possible]]
        final_orders = [np.eye(self._open_cards)]
        final_example = [np.zeros(self._open_cards, dtype=np.intp)]
        for size in count(open_size):
            hands = hands_of(size)
            orders[:, (hands.counts > available).any(axis=1)] = 0
            drawing = orders.any(axis=0)
            if size >= DEALT:
                valued = groups_of(rules, "banker").hands(size)
                twisting = np.array([twists(hand, rules, sticks_on) for hand in valued])
                final = drawing & ~twisting[hands.group]
                drawing &= ~final
                groups, place = np.unique(hands.group[final], return_inverse=True)
                final_counts.append(hands.counts[final])
                final_orders.append(orders.T[final])
                final_example.append(len(examples) + place)
                examples += [valued[group] for group in groups.tolist()]
            if not drawing.any():
                break
            orders = np.array([orders_after_a_card(size, each * drawing) for each in orders])

        self.outcomes = Outcomes(examples, rules)
        self._hand_chances = self._by_outcome(
            counts=np.concatenate(final_counts) - held,
            orders=np.concatenate(final_orders),
            outcome=self.outcomes.of_hand[np.concatenate(final_example)],
        )

    def chances(self, packs: Ints, draws: Sequence[Draw]) -> list[Floats]:
        """Outcome × open card × row → its chance: at first, and after each draw of the player's.

        The packs and the draws must count ranks that are alike as one.
        """
        by_draw = []
        for sums in self._hand_chances.expected(packs, draws):
            chances = sums.T.reshape(len(self.outcomes), self._open_cards, -1)
            not_bust = chances[_BUST + 1 :].sum(axis=0)
            chances[_BUST] = np.maximum(chances[_BUST] - not_bust, 0)
            by_draw.append(chances)
        return by_draw

    def _by_outcome(self, counts: Ints, orders: Floats, outcome: Ints) -> HandChances:
        """Each hand fills the columns of one outcome, so sorting by it saves most of the sums."""
        in_order = np.argsort(outcome, kind="stable")
        figures = np.zeros((len(outcome), len(self.outcomes), self._open_cards))
        figures[np.arange(len(outcome)), outcome[in_order]] = orders[in_order]
        runs = np.bincount(outcome).cumsum().tolist()
        return HandChances(counts[in_order], figures.reshape(len(outcome), -1), runs)


class FixedBankerGame:
    """The rules, the banker and the opening stake of one question, and what they make hands pay."""

    def __init__(
        self, rules: HouseRules, banker: BankersFinalHands, stake: Amount, doubled: bool = False
    ) -> None:
        self.rules = rules
        self.banker = banker
        self.stake = stake
        self.groups = groups_of(rules, "player")
        outcomes = banker.outcomes.examples
        # For each outcome of the banker's, whether the player gets to play at all.
        self.is_played: Flags = np.array([not ends_deal(hand, rules) for hand in outcomes])
        bust = outcomes[_BUST]
        self.bust_pays = float(pay(bust, bust, rules, doubled).multiplier)
        self.surrender_pays = float(pay(bust, bust, rules, doubled, surrendered=True).multiplier)
        self._payouts = Payouts(rules, doubled)
        self._multipliers: dict[tuple[int, int], Floats] = {}

    def multipliers(self, size: int, splits: int) -> Floats:
        """The player's group × the banker's outcome → the player's multiplier."""
        if (size, splits) not in self._multipliers:
            outcomes = self.groups.outcomes(size, splits)
            table = self._payouts.table(outcomes, self.banker.outcomes)
            self._multipliers[size, splits] = table[outcomes.of_hand]
        return self._multipliers[size, splits]
