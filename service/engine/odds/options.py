"""The legal moves in a position, each with what it is worth."""

from collections.abc import Iterable
from typing import Final, NamedTuple

import numpy as np

from service.engine.basics.amounts import ONE, Amount
from service.engine.basics.rulings import Fault, Refusal
from service.engine.odds.catalogue import POINTS, Ints, Ranks
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import TRICK_CARDS

_AS_GOOD_WITHIN: Final = 1e-9


class Option(NamedTuple):
    action: str
    amount: Amount | None
    expected_net: float  # in money, not in hundredths
    exact: bool = True


class StickChances(NamedTuple):
    win: float
    push: float
    lose: float


class Prospects(NamedTuple):
    options: list[Option]
    bust_chance: float
    stick: StickChances | None


def best_first(given: Iterable[Option], stake: Amount) -> list[Option]:
    """Of options that are as good as each other, the one that risks less comes first."""
    tolerance = _AS_GOOD_WITHIN * max(1, stake / ONE / 1000)  # floats are coarser for large sums
    options, ranked = [*given], []
    while options:
        top = max(option.expected_net for option in options)
        as_good = (option for option in options if option.expected_net >= top - tolerance)
        ranked.append(min(as_good, key=lambda option: option.amount or 0))
        options = [option for option in options if option is not ranked[-1]]
    return ranked


def cards_to_finish(hands: int, held: Ranks, pack: Ints, rules: HouseRules) -> int:
    """Enough for that many hands, however long they grow. They begin with the cards `held`."""
    if rules.five_card_trick:
        return TRICK_CARDS * hands - len(held)
    # Each hand may take the lowest cards up to 20, and then one more.
    points = 20 * hands - POINTS[[*held]].sum()
    return int((np.repeat(POINTS, pack).cumsum() <= points).sum()) + hands


def refuse_short(pack: Ints, needed: int) -> None:
    if pack.sum() < needed:
        facts = {"count": pack.sum(), "least": needed}
        raise Refusal(Fault("too_few_cards", "pack", facts, ("seen",), "packs"))
