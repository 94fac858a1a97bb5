"""What the spec's responses share: their headers, and the problems that a route may answer with."""

from typing import Final, NamedTuple

from schemas.answers.base import Json
from schemas.answers.problem import Problem, gravest, write_problem
from service.engine.basics.rulings import Fault
from service.web.body import BODY_LIMIT
from service.wording.locales import LOCALES


class _SharedProblem(NamedTuple):
    name: str
    example: Fault


_MISSPELT: Final = {"given": "bankr", "nearest": "banker"}
_PROBLEMS_BY_STATUS: Final = {
    "400": _SharedProblem("Unreadable", Fault("malformed_json", "empty")),
    "408": _SharedProblem("TimedOut", Fault("timed_out")),
    "413": _SharedProblem("TooLarge", Fault("too_large", "", {"most": BODY_LIMIT})),
    "415": _SharedProblem("Compressed", Fault("malformed_json", "compressed")),
    "422": _SharedProblem("Refused", Fault("unknown_field", "nearest", _MISSPELT, ("bankr",))),
    "503": _SharedProblem("Busy", Fault("busy")),
    "default": _SharedProblem("Failed", Fault("internal_error")),
}

SHARED_HEADERS: Final = {
    "Version": {"description": "The service's version.", "schema": {"type": "string"}},
}


def plain_text() -> Json:
    """The content of a `text/plain` body."""
    return {"schema": {"type": "string"}}


def response(description: str, content: Json) -> Json:
    """A response with the header that every answer has."""
    headers = {"X-Pontoon-Version": "Version"}
    return {"description": description, "headers": headers, "content": content}


def problem_responses() -> Json:
    """Every problem's response, under the name by which operations refer to it."""
    responses = {each.name: _problem(each.example) for each in _PROBLEMS_BY_STATUS.values()}
    retry_after = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
    responses["Busy"]["headers"]["Retry-After"] = retry_after
    return responses


def _problem(fault: Fault) -> Json:
    status, faults = gravest([fault])
    example = write_problem(status, faults, LOCALES["en"])
    content = {
        "application/problem+json": {"schema": Problem, "example": example},
        "text/plain": plain_text(),
    }
    return response(example["title"], content)


def problems_of(method: str) -> dict[str, str]:
    """The names of the problems that an operation may answer with, by status."""
    statuses = ["422", "503", "default"]
    if method == "POST":
        statuses += ["400", "408", "413", "415"]
    return {status: _PROBLEMS_BY_STATUS[status].name for status in sorted(statuses)}
