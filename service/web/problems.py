"""Whatever goes wrong is answered as a problem (RFC 9457)."""

from typing import Final

from flask import Blueprint, Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from schemas.answers.problem import gravest, write_problem
from service.engine.basics.rulings import Fault, Refusal
from service.notation.synonyms import nearest
from service.web.negotiation import PROBLEM_JSON, Preferences, negotiate
from service.web.responses import json_bytes, respond, text_bytes
from service.wording.tell_faults import tell_problem

_CODE_OF_STATUS: Final = {412: "precondition_failed", 416: "range_not_satisfiable"}
_HEADERS_OF_STATUS: Final = {415: {"Accept-Encoding": "identity"}, 503: {"Retry-After": "1"}}

problems = Blueprint("problems", __name__)


@problems.before_app_request
def require_host() -> None:
    environ = request.environ
    if "HTTP_HOST" not in environ and environ["SERVER_PROTOCOL"] == "HTTP/1.1":
        raise Refusal(Fault("malformed_request", "host"))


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
    facts = {"given": request.method, "choices": [it for it in methods if it in ("GET", "POST")]}
    response = problem_response(Fault("method_not_allowed", "", facts))
    response.allow.update(methods)
    return response


@problems.app_errorhandler(Exception)
def failed(error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.code and error.code < 500:
        response = problem_response(Fault(_CODE_OF_STATUS.get(error.code, "malformed_request")))
        response.headers.extend(each for each in error.get_headers() if each[0] == "Content-Range")
        return response
    current_app.logger.error("Unhandled fault", exc_info=error)
    return problem_response(Fault("internal_error"))


def fixed_paths(app: Flask) -> list[str]:
    return [url.rule for url in app.url_map.iter_rules() if not url.arguments]


def problem_response(*faults: Fault, wanted: Preferences | None = None) -> Response:
    wanted = wanted or negotiate(request)
    wanted = wanted._replace(text=wanted.problems_in_text)
    status, listed = gravest(faults)
    if wanted.text:
        response = respond(text_bytes(tell_problem(status, listed, wanted.locale)), wanted)
    else:
        response = respond(json_bytes(write_problem(status, listed, wanted.locale)), wanted)
        response.content_type = PROBLEM_JSON
    response.status_code = status
    response.headers.extend(_HEADERS_OF_STATUS.get(status, {}))
    return response
