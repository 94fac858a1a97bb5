"""The answer to every request that fails (RFC 9457)."""

from collections.abc import Sequence
from typing import Final

from schemas.answers import fields
from schemas.answers.base import Answer, Json
from schemas.answers.findings import Finding, write_finding
from schemas.answers.reasons import REASONS_OF_CODE
from service.engine.basics.notes import ASSUMPTIONS, is_doubt
from service.engine.basics.rulings import MOST_FAULTS, Fault
from service.wording.locales import Locale
from service.wording.tell_faults import detail_of, text_of

STATUS_OF_CODE: Final = {code: 422 for code in REASONS_OF_CODE if code not in ASSUMPTIONS} | {
    "malformed_json": 400,
    "malformed_request": 400,
    "not_found": 404,
    "method_not_allowed": 405,
    "timed_out": 408,
    "precondition_failed": 412,
    "too_large": 413,
    "range_not_satisfiable": 416,
    "internal_error": 500,
    "busy": 503,
}
_STATUS_OF_CASE: Final = {
    ("too_large", "address"): 414,
    ("malformed_json", "compressed"): 415,
    ("too_large", "headers"): 431,
}


class ProblemError(Finding):
    pointer = fields.string("A JSON pointer into the request; empty for the request as a whole.")
    code = fields.code(STATUS_OF_CODE)
    detail = fields.string("The place, the cause, and how to mend the request.")
    text = fields.string(
        "The cause and the mend alone, to show beside a form's field. It names no place, and"
        " neither the `setting` nor `strict`."
    )
    doubt = fields.boolean("Whether `strict: false` would let this one stand.")


class Problem(Answer):
    type = fields.string("One URN for each status.")
    title = fields.string()
    status = fields.integer()
    detail = fields.string("The first error's detail.")
    errors = fields.array(fields.nested(ProblemError), "From 1 to 20.")


def status_of(fault: Fault) -> int:
    return _STATUS_OF_CASE.get((fault.code, fault.case), STATUS_OF_CODE[fault.code])


def gravest(faults: Sequence[Fault]) -> tuple[int, list[Fault]]:
    """The status of an answer, and the faults that it lists."""
    status = min(map(status_of, faults))
    return status, [each for each in faults[:MOST_FAULTS] if status_of(each) == status]


def write_problem(status: int, faults: Sequence[Fault], locale: Locale) -> Json:
    errors = [
        write_finding(fault)
        | {
            "detail": detail_of(fault, locale),
            "text": text_of(fault, locale),
            "doubt": is_doubt(fault),
        }
        for fault in faults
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
