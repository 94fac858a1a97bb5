"""The answer to every request that fails (RFC 9457)."""

import re
from collections.abc import Sequence
from typing import Final

from schemas.answers import fields
from schemas.answers.base import Answer, Json
from schemas.notation.text import UNSAFE
from service.engine.notes import DOUBTS
from service.engine.rulings import MOST_FAULTS, Fault, Path
from service.wording.locales import Locale

_LONGEST_KEY: Final = 100
_ESCAPED: Final = re.compile(f"[{UNSAFE}\u061c\u200e\u200f]")  # and the marks of direction
_REFUSALS: Final = (
    "unknown_field", "missing_field", "invalid_value", "invalid_amount", "unknown_card",
    "ambiguous_card", "duplicate_name", "too_many", "too_few_cards", "too_many_cards",
    "impossible_cards", "cards_needed", "stake_outside_limits", "buy_outside_limits",
    "too_many_buys", "below_stick_minimum", "banker_must_twist", "banker_must_stick",
    "illegal_split", "deal_already_over", "double_not_allowed", "duplicate_id", "unbalanced",
    "shoot_not_allowed", "shoot_outside_limits", "cannot_cover",
)  # fmt: skip
STATUS_OF_CODE: Final = {
    "malformed_json": 400,
    "malformed_request": 400,
    "not_found": 404,
    "method_not_allowed": 405,
    "timed_out": 408,
    "too_large": 413,
    **dict.fromkeys((*_REFUSALS, *DOUBTS), 422),
    "internal_error": 500,
    "busy": 503,
}


class ProblemError(Answer):
    pointer = fields.string("A JSON pointer into the request; empty for the request as a whole.")
    code = fields.code(STATUS_OF_CODE)
    detail = fields.string("The cause, and how to mend it.")


class Problem(Answer):
    type = fields.string("One URN for each status.")
    title = fields.string()
    status = fields.integer()
    detail = fields.string("The first error's detail.")
    errors = fields.array(fields.nested(ProblemError), "From 1 to 20.")


def write_problem(faults: Sequence[Fault], locale: Locale) -> Json:
    status = min(STATUS_OF_CODE[fault.code] for fault in faults)
    errors = [
        {"pointer": write_pointer(fault.path), "code": fault.code, "detail": locale.fault(fault)}
        for fault in faults[:MOST_FAULTS]
        if STATUS_OF_CODE[fault.code] == status
    ]
    detail = errors[0]["detail"]
    if len(errors) > 1:
        detail = locale.say("problems.more", {"detail": detail, "count": len(errors)})
    return {
        "type": f"urn:pontoon:problem:{status}",
        "title": locale.say(f"problems.{status}"),
        "status": status,
        "detail": detail,
        "errors": errors,
    }


def write_pointer(path: Path) -> str:
    steps = (str(step)[:_LONGEST_KEY].replace("~", "~0").replace("/", "~1") for step in path)
    return _ESCAPED.sub(lambda char: ascii(char[0])[1:-1], "".join(f"/{step}" for step in steps))
