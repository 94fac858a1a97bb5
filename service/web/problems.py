"""Whatever goes wrong is answered as a problem (RFC 9457)."""

from typing import Final

from flask import Blueprint, Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from schemas.answers.problem import write_problem
from schemas.notation.synonyms import nearest
from service.engine.rulings import Fault, Refusal
from service.web.negotiation import negotiate
from service.web.responses import json_bytes, respond, text_bytes

RETRY_AFTER_SECONDS: Final = 1
_PLACES: Final = ("banker", "player", "players", "hands", "cards", "total", "kind", "balances")

problems = Blueprint("problems", __name__)


@problems.app_errorhandler(Refusal)
def refused(refusal: Refusal) -> Response:
    return problem_response(*refusal.faults)


@problems.app_errorhandler(NotFound)
def not_found(_: NotFound) -> Response:
    near = nearest(request.path, fixed_paths(current_app))
    facts = {"given": request.path, "nearest": near}
    return problem_response(Fault("not_found", "nearest" if near else "", facts))


@problems.app_errorhandler(MethodNotAllowed)
def method_not_allowed(error: MethodNotAllowed) -> Response:
    methods = sorted(error.valid_methods or ())
    facts = {
        "given": request.method,
        "allowed": [each for each in methods if each in ("GET", "POST")],
    }
    response = problem_response(Fault("method_not_allowed", "", facts))
    response.allow.update(methods)
    return response


@problems.app_errorhandler(Exception)
def failed(error: Exception) -> Response:
    if isinstance(error, HTTPException) and (error.code or 500) < 500:
        return problem_response(Fault("malformed_request"))
    current_app.logger.error("Unhandled fault", exc_info=error)
    return problem_response(Fault("internal_error"))


def fixed_paths(app: Flask) -> list[str]:
    return [url.rule for url in app.url_map.iter_rules() if not url.arguments]


def problem_response(*faults: Fault) -> Response:
    wanted = negotiate(request)
    problem = write_problem(faults, wanted.locale)
    if wanted.text:
        details = (_with_field(error["detail"], error["pointer"]) for error in problem["errors"])
        response = respond(text_bytes([problem["title"] + ".", *dict.fromkeys(details)]), wanted)
    else:
        response = respond(json_bytes(problem), wanted)
        response.content_type = "application/problem+json"
    response.status_code = problem["status"]
    if faults[0].code == "busy":
        response.headers["Retry-After"] = str(RETRY_AFTER_SECONDS)
    return response


def _with_field(detail: str, pointer: str) -> str:
    """A pointer cannot be read aloud. The sentence has the place, but may lack the field."""
    field = next((step for step in reversed(pointer.split("/")) if not step.isdigit()), "")
    said = field in _PLACES or field.lower() in detail.lower() or not field.isidentifier()
    return detail if said or detail.endswith(").") else f"{detail} ({field})"
