"""Answers a request to one of the routes that rule."""

from functools import partial
from typing import Any, Final

from flask import Response, request
from flask.views import View
from marshmallow import ValidationError

from schemas.answers.settings import write_echo
from schemas.fields import faults_of
from service.engine.rulings import Fault, Refusal
from service.web.body import parse_json, read_body, refuse_deep_nesting
from service.web.negotiation import Preferences, check_preferences, negotiate
from service.web.pointers import as_written
from service.web.query import Query, as_document, in_query, read_query, refuse_fields
from service.web.queues import Queue
from service.web.responses import json_bytes, respond, text_bytes
from service.web.routes import BODY_LIMIT, Route

CACHED_FOR_SECONDS: Final = 3600


class RulingView(View):
    init_every_request = False

    def __init__(self, route: Route[Any, Any], heavy: Queue, uploads: Queue) -> None:
        self.route, self.heavy, self.uploads = route, heavy, uploads

    def dispatch_request(self) -> Response:
        wanted, query = negotiate(request), read_query(request.query_string)
        check_preferences(query)
        if request.method != "POST":
            return self._get(query, wanted)
        refuse_fields(query)
        may_be_large = self.route.body_limit > BODY_LIMIT
        if may_be_large and not 0 < (request.content_length or 0) <= BODY_LIMIT:
            return respond(self.uploads.run(partial(self._post, wanted)), wanted)
        return respond(self._post(wanted), wanted)

    def _get(self, query: Query, wanted: Preferences) -> Response:
        # Ignoring a body would answer under other rules than those that were sent.
        if read_body(request, BODY_LIMIT).strip() not in (b"", b"{}"):
            raise Refusal(Fault("invalid_value", "body_in_get"))
        work = partial(self._answer, as_document(query, self.route.request), wanted)
        try:
            response = respond(self.heavy.run(work) if self.route.heavy else work(), wanted)
        except Refusal as refusal:
            raise Refusal(*map(in_query, refusal.faults)) from None
        if not self.route.random:
            response.headers["Cache-Control"] = f"public, max-age={CACHED_FOR_SECONDS}"
            response.headers["Vary"] = "Accept, Accept-Language"
        return response

    def _post(self, wanted: Preferences) -> bytes:
        body = read_body(request, self.route.body_limit)
        declared = request.content_type, request.content_encoding

        def work() -> bytes:  # it may run in another thread, where there is no `request`
            return self._answer(parse_json(body, *declared), wanted)

        return self.heavy.run(work) if self.route.heavy or len(body) > BODY_LIMIT else work()

    def _answer(self, document: Any, wanted: Preferences) -> bytes:
        route = self.route
        try:
            subject, rules = route.request.load(document)
            result = route.decide(subject, rules)
        except (ValidationError, Refusal) as error:
            refuse_deep_nesting(document)
            raise Refusal(*(as_written(fault, document) for fault in faults_of(error))) from None
        if wanted.text:
            return text_bytes(route.tell(result, rules, wanted.locale))
        return json_bytes(route.write(result, wanted.locale) | {"rules": write_echo(rules)})
