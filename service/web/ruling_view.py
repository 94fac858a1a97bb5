"""Answers a request to one of the routes that rule."""

from functools import partial
from typing import Any
from wsgiref.types import WSGIEnvironment

from flask import Response, request

from schemas.request import Loaded
from schemas.rules import write_echo
from service.engine.rulings import Fault, Refusal
from service.web.body import parse_json, read_body, refuse_deep_nesting
from service.web.heavy import Queue
from service.web.manner import Manner, check_manner, manner_of
from service.web.pointers import as_written
from service.web.query import Query, as_document, read_query, refuse_fields
from service.web.responses import json_bytes, respond, text_bytes
from service.web.routes import BODY_LIMIT, Route


def rule(route: Route[Any], heavy: Queue, uploads: Queue) -> Response:
    environ = request.environ
    manner = manner_of(environ)
    query = read_query(environ.get("QUERY_STRING", ""))
    if query:
        check_manner(query)
    if environ["REQUEST_METHOD"] != "POST":
        return respond(_answer_get(route, query, manner, heavy), manner, cacheable=not route.random)
    if query:
        refuse_fields(query)
    if route.body_limit > BODY_LIMIT and not 0 < (request.content_length or 0) <= BODY_LIMIT:
        return respond(uploads.run(partial(_answer_post, route, environ, manner, heavy)), manner)
    return respond(_answer_post(route, environ, manner, heavy), manner)


def _answer_get(route: Route[Any], query: Query, manner: Manner, heavy: Queue) -> bytes:
    # Ignoring a body would answer under other rules than those that were sent.
    if read_body(request.environ, BODY_LIMIT).strip() not in (b"", b"{}"):
        raise Refusal(Fault("invalid_value", "body_in_get"))
    work = partial(_answer_query, route, as_document(query, route.request), manner)
    return heavy.run(work) if route.heavy else work()


def _answer_post(
    route: Route[Any], environ: WSGIEnvironment, manner: Manner, heavy: Queue
) -> bytes:
    body = read_body(environ, route.body_limit)
    work = partial(_answer_body, route, body, environ.get("CONTENT_TYPE", ""), manner)
    return heavy.run(work) if route.heavy or len(body) > BODY_LIMIT else work()


def _answer_body(route: Route[Any], body: bytes, content_type: str, manner: Manner) -> bytes:
    document = parse_json(body, content_type)
    try:
        return _answer(route, route.request.read(document), manner)
    except Refusal as refusal:
        refuse_deep_nesting(document)
        raise Refusal(*(as_written(fault, document) for fault in refusal.faults)) from None


def _answer_query(route: Route[Any], document: object, manner: Manner) -> bytes:
    try:
        return _answer(route, route.request.read(document), manner)
    except Refusal as refusal:
        raise Refusal(
            *(_in_query(as_written(fault, document)) for fault in refusal.faults)
        ) from None


def _in_query(fault: Fault) -> Fault:
    """A query has its settings beside its other fields."""
    return fault._replace(path=fault.path[1:]) if fault.path[:1] == ("rules",) else fault


def _answer(route: Route[Any], question: Loaded, manner: Manner) -> bytes:
    result = route.decide(**question)
    if manner.text:
        return text_bytes(route.tell(result, question["rules"], manner.voice))
    answer = route.write(result, manner.voice)
    answer["rules"] = write_echo(question["rules"])
    return json_bytes(answer)
