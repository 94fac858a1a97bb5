"""Those who sit at the table."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

Role = Literal["player", "banker"]

MOST_PLAYERS: Final = 30


class Person(NamedTuple):
    name: str
    id: str | None = None  # an app's own, which no sentence shows
    unnamed: Literal["player", "banker", "hand"] | None = None  # set where `name` is only a default
    number: int = 0  # of an unnamed player's seat


THE_BANKER: Final = Person("Banker", unnamed="banker")
THE_PLAYER: Final = Person("Player", unnamed="player")
THIS_HAND: Final = Person("Hand", unnamed="hand")  # where nobody says whose it is


@lru_cache(maxsize=256)  # every seat of every request asks
def numbered_player(number: int) -> Person:
    return Person(f"Player {number}", unnamed="player", number=number)
