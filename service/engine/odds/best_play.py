"""Whom the rules favour when the banker thinks too."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

from service.engine.odds.catalogue import pack_without
from service.engine.odds.duel import Duel
from service.engine.odds.equilibrium import solve
from service.engine.odds.meetings import CHOOSING
from service.engine.odds.shapes import shapes_of
from service.engine.rules.actions import check_stick, check_twist
from service.engine.rules.house_rules import HouseRules

MOST_KEPT: Final = 256


class BestPlay(NamedTuple):
    case: Literal["solved", "no_choice", "no_tricks", "face_up"]
    bounds: tuple[float, float] | None  # of the banker's edge
    exact: bool

    @property
    def banker_edge(self) -> float | None:
        return sum(self.bounds) / 2 if self.bounds else None


def banker_chooses(rules: HouseRules) -> bool:
    """A longer hand has a choice only where a shorter one of the same total has."""
    banker = shapes_of(rules, "banker")
    return any((banker.may(check_stick, n) & banker.may(check_twist, n)).any() for n in CHOOSING)


def beyond_the_solver(rules: HouseRules) -> Literal["no_tricks", "face_up"] | None:
    return "face_up" if rules.face_up else None if rules.five_card_trick else "no_tricks"


@lru_cache(maxsize=MOST_KEPT)
def solved(rules: HouseRules) -> tuple[float, float]:
    """The bounds of the banker's edge, without splits, burns and surrenders."""
    low, high, _, _ = solve(Duel(rules, pack_without((), rules.packs)))
    return low, high
