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


def refuse_short(pack: Ints, hands: int, held: Ranks, rules: HouseRules, more: int = 0) -> None:
    """The pack must finish that many hands, which begin with the cards `held`, and have `more`."""
    needed = TRICK_CARDS * hands - len(held)
    if not rules.five_card_trick:  # each hand may take the lowest cards up to 20, and then one more
        points = 20 * hands - POINTS[[*held]].sum()
        needed = int((np.repeat(POINTS, pack).cumsum() <= points).sum()) + hands
    if pack.sum() < needed + more:
        facts = {"count": pack.sum(), "least": needed + more}
        raise Refusal(Fault("too_few_cards", "pack", facts, ("seen",), "packs"))
