"""Answers and problems as HTTP responses."""

from collections.abc import Iterable, Sequence
from typing import Final, cast
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Response

from schemas.answer import Json
from schemas.problem import STATUS_OF_CODE
from service.engine.rulings import MOST_FAULTS, Fault
from service.web.manner import Manner
from service.web.pointers import pointer
from service.wording.voice import Voice, printable

RETRY_AFTER_SECONDS: Final = 1
CACHED_FOR_SECONDS: Final = 3600

_TEXT: Final = "text/plain; charset=utf-8"


def json_bytes(answer: Json) -> bytes:
    return orjson.dumps(answer, option=orjson.OPT_APPEND_NEWLINE)


def text_bytes(lines: Sequence[str]) -> bytes:
    return ("\n".join(lines) + "\n").encode()


class Reply(Response):
    """A finished body, sent as it is. Werkzeug would look for redirects, ranges and streams."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response(self.status, list(self.headers))
        return () if environ["REQUEST_METHOD"] == "HEAD" else cast(list[bytes], self.response)


def respond(body: bytes, manner: Manner, *, cacheable: bool = False) -> Response:
    response = Reply(body, content_type=_TEXT if manner.text else "application/json")
    response.headers.add("Content-Language", manner.voice.language)
    if cacheable:
        response.headers.add("Cache-Control", f"public, max-age={CACHED_FOR_SECONDS}")
        response.headers.add("Vary", "Accept, Accept-Language")
    return response


def problem_response(faults: Sequence[Fault], manner: Manner) -> Response:
    problem = write_problem(faults, manner.voice)
    response = respond(_tell(problem) if manner.text else json_bytes(problem), manner)
    response.status_code = problem["status"]
    if not manner.text:
        response.content_type = "application/problem+json"
    if faults[0].code == "busy":
        response.headers["Retry-After"] = str(RETRY_AFTER_SECONDS)
    return response


def write_problem(faults: Sequence[Fault], voice: Voice) -> Json:
    status = min(STATUS_OF_CODE[fault.code] for fault in faults)
    errors = [
        {"pointer": pointer(fault.path), "code": fault.code, "detail": voice.fault(fault)}
        for fault in faults[:MOST_FAULTS]
        if STATUS_OF_CODE[fault.code] == status
    ]
    detail = errors[0]["detail"]
    if len(errors) > 1:
        detail = voice.say("problems.more", {"detail": detail, "count": len(errors)})
    return {
        "type": f"urn:pontoon:problem:{status}",
        "title": voice.say(f"problems.{status}"),
        "status": status,
        "detail": detail,
        "errors": errors,
    }


def _tell(problem: Json) -> bytes:
    lines = [problem["title"] + "."]
    for error in problem["errors"]:
        where = printable(error["pointer"], longest=100)
        lines.append(f"{where}: {error['detail']}" if where else error["detail"])
    return text_bytes(lines)
