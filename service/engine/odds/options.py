"""The legal moves in a position with what each is worth, and the cards that valuing them takes."""

from collections.abc import Iterable
from typing import Final, NamedTuple

import numpy as np

from service.engine.basics.amounts import ONE, Amount
from service.engine.basics.rulings import Fault, Refusal
from service.engine.odds.ranks import POINTS, Floats, Ints, Ranks
from service.engine.rules.kinds import TRICK_CARDS

AS_GOOD_WITHIN: Final = 1e-9


class Option(NamedTuple):
    action: str
    amount: Amount | None
    expected_net: float  # in money, not in hundredths
    exact: bool = True


class StickChances(NamedTuple):
    win: float
    push: float
    lose: float

    @classmethod
    def of(cls, multipliers: Floats, weights: Floats) -> "StickChances":
        """Share out the weights of the other side's outcomes by what sticking brings on each."""
        chances = weights / weights.sum()
        return cls(
            win=float(chances[multipliers > 0].sum()),
            push=float(chances[multipliers == 0].sum()),
            lose=float(chances[multipliers < 0].sum()),
        )


class Prospects(NamedTuple):
    """The figures that advice gives for one hand."""

    options: list[Option]
    bust_chance: float
    stick: StickChances | None


def as_good(option: Option, best: Option, stake: Amount) -> bool:
    """Whether only the rounding of floats can set an option below the best."""
    tolerance = AS_GOOD_WITHIN * max(1, stake / ONE / 1000)  # floats are coarser for large sums
    return option.expected_net >= best.expected_net - tolerance


def best_first(options: Iterable[Option], stake: Amount) -> list[Option]:
    """Sort options by value. Of those that are as good as each other, the cheapest comes first."""
    unranked = list(options)
    ranked = []
    while unranked:
        top = max(unranked, key=lambda option: option.expected_net)
        equals = [option for option in unranked if as_good(option, top, stake)]
        cheapest = min(equals, key=lambda option: option.amount or 0)
        ranked.append(cheapest)
        unranked.remove(cheapest)
    return ranked


def cards_to_finish(pack: Ints, hands: int, held: Ranks, ends_at_five: bool) -> int:
    """The most cards that so many hands can take from the pack, if they begin with those `held`."""
    if ends_at_five:
        return TRICK_CARDS * hands - len(held)
    # Each hand may take the lowest cards up to 20, and then one more.
    points = 20 * hands - POINTS[list(held)].sum()
    lowest_first = np.repeat(POINTS, pack)
    return int((lowest_first.cumsum() <= points).sum()) + hands


def refuse_short_pack(pack: Ints, needed: int) -> None:
    if pack.sum() < needed:
        facts = {"count": pack.sum(), "least": needed}
        raise Refusal(Fault("too_few_cards", "pack", facts, ("seen",), "packs"))
