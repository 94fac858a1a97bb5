"""The engine's answers on legality and payment, asked once for each shape and kept as arrays."""

from typing import NamedTuple

import numpy as np

from service.engine.actions import Position, check_buy, check_stick, check_twist
from service.engine.banker import ends_deal
from service.engine.hands import Hand, evaluate
from service.engine.house_rules import Amount, HouseRules
from service.engine.kinds import Kind
from service.engine.odds.banker import BankersHands
from service.engine.odds.catalogue import HANDS, Flags, Floats
from service.engine.payment import pay
from service.engine.ranking import strength

Moves = dict[tuple[str, Amount | None], Flags]


class Progress(NamedTuple):
    """How far a hand has come, whatever its cards."""

    size: int
    buys: tuple[Amount, ...] = ()
    twisted: bool = False
    splits: int = 0

    def after_card(self, price: Amount | None) -> "Progress":
        """Bought at a price, or twisted. Only two cards are worth less for being split."""
        if price is None:
            return Progress(self.size + 1, self.buys, twisted=True)
        return Progress(self.size + 1, (*self.buys, price), self.twisted)


class Game:
    """One question's rules, banker and opening stake."""

    def __init__(self, rules: HouseRules, sticks_on: int, stake: Amount) -> None:
        self.rules, self.stake = rules, stake
        self.banker = BankersHands(rules, sticks_on)
        # The banker's outcomes in which the player gets to play at all.
        self.played_on: Flags = np.array(
            [not ends_deal(outcome, rules) for outcome in self.banker.outcomes]
        )
        self.bust_pays = pay(evaluate(Kind.BUST, rules), self.banker.outcomes[0], rules).multiplier
        self._hands: dict[tuple[int, int], list[Hand]] = {}
        self._multipliers: dict[tuple[int, int], Floats] = {}
        self._paid: dict[int, list[int]] = {}  # by the strength of the hand
        self._free_moves: dict[tuple[int, int], Moves] = {}
        self._moves: dict[Progress, Moves] = {}

    def hands(self, size: int, splits: int) -> list[Hand]:
        if (size, splits) not in self._hands:
            examples = HANDS[size].examples
            self._hands[size, splits] = [evaluate(cards, self.rules, splits) for cards in examples]
        return self._hands[size, splits]

    def multipliers(self, size: int, splits: int) -> Floats:
        """Shape × the banker's outcome."""
        if (size, splits) not in self._multipliers:
            self._multipliers[size, splits] = np.array(
                [self._against_each_outcome(hand) for hand in self.hands(size, splits)],
                dtype=float,
            )
        return self._multipliers[size, splits]

    def _against_each_outcome(self, hand: Hand) -> list[int]:
        rank = strength(hand, self.rules)
        if rank not in self._paid:
            outcomes = self.banker.outcomes
            self._paid[rank] = [pay(hand, banker, self.rules).multiplier for banker in outcomes]
        return self._paid[rank]

    def moves(self, progress: Progress) -> Moves:
        """Stick, twist and each buy worth weighing, with the shapes that may make it.

        A hand's value is convex in a price, so the best price is at an end of its range.
        """
        if progress not in self._moves:
            size, buys, twisted, splits = progress
            rules, hands = self.rules, self.hands(size, splits)
            positions = [Position(hand, self.stake, buys, twisted, splits) for hand in hands]
            if (size, splits) not in self._free_moves:  # these hang on the cards alone
                # A hand that is over stands, as if it had stuck.
                stands = [
                    each.hand.kind.ends_hand or check_stick(each, rules).allowed
                    for each in positions
                ]
                twists = [check_twist(each, rules).allowed for each in positions]
                free: Moves = {("stick", None): np.array(stands), ("twist", None): np.array(twists)}
                self._free_moves[size, splits] = free
            buying = [check_buy(each, rules) for each in positions]
            may_buy = np.array([each.allowed for each in buying])
            prices = {price for each in buying for price in (each.least, each.most) if price}
            bought: Moves = {("buy", price): may_buy for price in sorted(prices)}
            self._moves[progress] = self._free_moves[size, splits] | bought
        return self._moves[progress]
