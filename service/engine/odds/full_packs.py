"""What every move is worth to one player on full packs, against a banker who sticks on a total.

The edge and the chart are both read from here.
"""

from functools import cached_property

import numpy as np

from service.engine.odds.fixed_banker import BankersFinalHands, FixedBankerGame
from service.engine.odds.move_values import MoveValues
from service.engine.odds.ranks import (
    Floats,
    Ranks,
    alike_ranks,
    alike_ranks_in_pairs,
    merged_hand,
    merged_pack,
    pack_without,
)
from service.engine.odds.reachable import Start
from service.engine.odds.splits_and_burns import (
    SplitsAndBurns,
    chances_of_two,
    hands_that_may,
    take_if_better,
)
from service.engine.questions.position import default_stake
from service.engine.rules.actions import Check, check_burn, check_split, check_surrender
from service.engine.rules.house_rules import HouseRules


class FullPacks:
    """An array about two cards is first card × second card × the banker's open card."""

    def __init__(self, rules: HouseRules, banker_sticks_on: int) -> None:
        self.rules = rules
        self.banker_sticks_on = banker_sticks_on
        self.stake = default_stake(rules)  # the price of a card may hang on the table's limits
        self._pack = merged_pack(pack_without((), rules.packs), alike_ranks_in_pairs(rules))
        banker = BankersFinalHands(rules, banker_sticks_on, self._pack, shown=())
        self.game = FixedBankerGame(rules, banker, self.stake)
        self.values = MoveValues(self.game, [Start((), self._pack)])
        self.chances_of_two = chances_of_two(self._pack)

    @cached_property
    def first_moves(self) -> dict[str, Floats]:
        """The value of each move that only two cards have. It is minus infinity where illegal."""
        alike = alike_ranks(self.rules)
        estimates = SplitsAndBurns(self.game, self._pack)
        surrendered = self.values.by_two_cards(self.values.surrender())
        moves = {
            action: np.full(surrendered.shape, -np.inf) for action in ("split", "burn", "surrender")
        }
        pairs = self._that_may(check_split)
        split = estimates.split(sorted({merged_hand(pair, alike) for pair in pairs}), 0)
        for pair in pairs:
            take_if_better(moves["split"], pair, split[merged_hand(pair, alike)])
        for hand in self._that_may(check_burn):
            take_if_better(moves["burn"], hand, estimates.burn(merged_hand(hand, alike), 0))
        for hand in self._that_may(check_surrender):
            take_if_better(moves["surrender"], hand, surrendered[hand])
        return moves

    def _that_may(self, check: Check) -> list[Ranks]:
        return list(hands_that_may(check, self.game, 0, self._pack))
