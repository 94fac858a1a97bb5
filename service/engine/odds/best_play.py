"""Whom the rules favour when the banker thinks too."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

from service.engine.odds.equilibrium import solve
from service.engine.odds.free_banker import FreeBankerGame
from service.engine.odds.hand_groups import bankers_progress, groups_of
from service.engine.odds.ranks import pack_without
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT

MOST_KEPT: Final = 256


class BestPlay(NamedTuple):
    case: Literal["solved", "no_choice", "no_tricks", "face_up"]
    bounds: tuple[float, float] | None  # of the banker's edge
    exact: bool

    @property
    def banker_edge(self) -> float | None:
        return sum(self.bounds) / 2 if self.bounds else None


def banker_chooses(rules: HouseRules) -> bool:
    """Whether the banker has any hand that may both stick and twist."""
    groups = groups_of(rules, "banker")
    size = DEALT
    while not groups.ends_at(size):
        legal = groups.legal(bankers_progress(size))
        if (legal.stick & legal.twist).any():
            return True
        if not legal.twist.any():
            break
        size += 1
    return False


def beyond_the_solver(rules: HouseRules) -> Literal["no_tricks", "face_up"] | None:
    """Why the game is too large to solve under these rules, if it is."""
    if rules.face_up:
        return "face_up"
    if not (groups_of(rules, "player").ends_at_five and groups_of(rules, "banker").ends_at_five):
        return "no_tricks"
    return None


@lru_cache(maxsize=MOST_KEPT)
def solved(rules: HouseRules) -> tuple[float, float]:
    """The bounds of the banker's edge, without splits, burns and surrenders."""
    solution = solve(FreeBankerGame(rules, pack_without((), rules.packs)))
    return solution.low, solution.high
