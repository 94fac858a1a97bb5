"""Answers a request to one of the routes that rule."""

from functools import partial
from typing import Any, Final

from flask import Response, request
from flask.views import View
from marshmallow import ValidationError

from schemas.answers.notes import write_notes
from schemas.answers.settings import write_echo
from schemas.fields import faults_of
from schemas.requests.question import Question
from service.engine.notes import Note, gathered
from service.engine.rulings import Fault, Refusal, refuse_any
from service.web.body import parse_json, read_body, refuse_deep_nesting
from service.web.negotiation import Preferences, check_preferences, negotiate
from service.web.pointers import as_written
from service.web.query import Query, as_document, in_query, read_query, refuse_fields
from service.web.queues import Queue
from service.web.responses import json_bytes, respond, text_bytes
from service.web.routes import BODY_LIMIT, Route
from service.wording.tell_notes import tell_notes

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
        if self.route.methods[0] == "GET":  # its POST needs no body, just as its GET no query
            body = body or b"{}"
        declared = request.content_type, request.content_encoding

        def work() -> bytes:  # it may run in another thread, where there is no `request`
            return self._answer(parse_json(body, *declared), wanted)

        return self.heavy.run(work) if self.route.heavy or len(body) > BODY_LIMIT else work()

    def _answer(self, document: Any, wanted: Preferences) -> bytes:
        route, locale = self.route, wanted.locale
        try:
            question = route.request.load(document)
            result = route.decide(question.subject, question.rules)
            notes = self._notes(question, result, locale.language)
        except (ValidationError, Refusal) as error:
            refuse_deep_nesting(document)
            raise Refusal(*(as_written(fault, document) for fault in faults_of(error))) from None
        if wanted.text:
            return text_bytes(
                route.tell(result, question.rules, locale) + tell_notes(notes, locale)
            )
        answer = route.write(result, locale)
        if route.notes:
            answer["notes"] = write_notes([as_written(note, document) for note in notes], locale)
        return json_bytes(answer | {"rules": write_echo(question.rules)})

    def _notes(self, question: Question[Any], result: object, language: str) -> list[Note]:
        every = [*question.notes, *(self.route.notes(result) if self.route.notes else ())]
        notes = gathered(note for note in every if note.language in (None, language))
        if question.strict:
            refuse_any(note for note in notes if note.is_doubt)
        return notes
