"""What a player's hands win and lose against a fixed banker, as arrays by shape."""

import numpy as np

from service.engine.basics.amounts import Amount
from service.engine.odds.banker import BankersHands
from service.engine.odds.catalogue import Flags, Floats
from service.engine.odds.payouts import Payouts
from service.engine.odds.shapes import shapes_of
from service.engine.rules.banker import ends_deal
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.payment import pay


class Game:
    """One question's rules, banker and opening stake."""

    def __init__(
        self, rules: HouseRules, banker: BankersHands, stake: Amount, doubled: bool = False
    ) -> None:
        self.rules, self.banker, self.stake = rules, banker, stake
        # The banker's outcomes in which the player gets to play at all.
        self.played_on: Flags = np.array([not ends_deal(each, rules) for each in banker.outcomes])
        bust = banker.outcomes[0]
        self.bust_pays = float(pay(bust, bust, rules, doubled).multiplier)
        self.surrender_pays = float(pay(bust, bust, rules, doubled, surrendered=True).multiplier)
        self.shapes = shapes_of(rules, "player")
        self._payouts = Payouts(rules, doubled)
        self._multipliers: dict[tuple[int, int], Floats] = {}

    def multipliers(self, size: int, splits: int) -> Floats:
        """Shape × the banker's outcome."""
        if (size, splits) not in self._multipliers:
            hands = self.shapes.hands(size, splits)
            self._multipliers[size, splits] = self._payouts.table(hands, self.banker.outcomes)
        return self._multipliers[size, splits]
