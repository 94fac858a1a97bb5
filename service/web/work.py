"""How long a request is expected to take. This one measure decides whether it waits in a queue.

The figures are rough, and need only tell a few milliseconds from a few hundred.
"""

from typing import Final

from service.engine.host.report import PlayQuestion
from service.engine.host.review import MOST_REVIEWED
from service.engine.money.clearing import MOST_SEARCHED
from service.engine.money.ledger import Evening

Milliseconds = float

ADVICE: Final[Milliseconds] = 25
ODDS: Final[Milliseconds] = 250

_A_BYTE_OF_JSON: Final[Milliseconds] = 1 / 800
_A_BYTE_OF_TEXT: Final[Milliseconds] = 1 / 100
_A_SEAT_SETTLED: Final[Milliseconds] = 1 / 15
_NEW_RULES: Final[Milliseconds] = 4  # under which the checker has yet to work anything out
_A_GROUP_TRIED: Final[Milliseconds] = 1 / 100
_A_THING_SEEN: Final[Milliseconds] = 1 / 40


def to_read(body: bytes) -> Milliseconds:
    """To read and load a body. Table text says far more in a byte than JSON does."""
    is_json = body.lstrip().startswith(b"{")
    return len(body) * (_A_BYTE_OF_JSON if is_json else _A_BYTE_OF_TEXT)


def to_square_up(evening: Evening) -> Milliseconds:
    seats = sum(len(deal.finished.players) + 1 for deal in evening.deals)
    own_rules = {deal.rules.of_play for deal in evening.deals if deal.rules}
    # The search for the fewest payments tries every group of the people.
    groups: int = 2 ** min(len(evening.people), MOST_SEARCHED)
    return seats * _A_SEAT_SETTLED + len(own_rules) * _NEW_RULES + groups * _A_GROUP_TRIED


def to_report(asked: PlayQuestion) -> Milliseconds:
    work = ADVICE if asked.hint else 0
    if asked.review:
        work += ADVICE * min(len(asked.record.moves) + 1, MOST_REVIEWED)
    if asked.host:
        seats = asked.record.participants
        work += ADVICE * sum(seat.computer == "best" for seat in seats)
        # Everyone gets a view, which shows every seat and may tell of every move.
        views = len(seats) + len(asked.record.joining)
        work += views * (len(seats) + len(asked.record.moves)) * _A_THING_SEEN
    return work
