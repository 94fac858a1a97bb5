"""What every side bet has. It lies on a hand, beside the stake, and is paid apart from it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Final, NamedTuple, Never

from service.engine.basics.amounts import Amount, Limits
from service.engine.basics.rulings import Fault, Path, Ruling
from service.engine.rules.hands import Hand
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.payment import Verdict

SideBets = Mapping[str, Amount]  # by name; none is 0

NO_SIDE_BETS: Final[Mapping[str, Never]] = MappingProxyType({})


class Bet(NamedTuple):
    """All that lies on one hand, of one side bet."""

    amount: Amount
    hand: Hand
    path: Path = ()
    turn: int = 0  # the hand's place in the order of play, in a finished deal
    split_off: bool = False  # whether it is the new hand of a split


class SideBet(NamedTuple):
    """`faults` and `offer` take the table's bets of this name in seat order, and the kitty."""

    multiplier: Callable[[Verdict], int]  # signed, the player's
    faults: Callable[[Sequence[Bet], Amount, HouseRules], Iterable[Fault]]  # in a finished deal
    # What may be added to a hand's bet with an action, or why nothing may.
    offer: Callable[[str, Bet, Sequence[Bet], Amount, HouseRules], Limits | Ruling]
    against_kitty: bool = False
