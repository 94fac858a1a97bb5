"""Answers a request to one of the routes that rule."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Request, Response
from flask.globals import request_ctx
from flask.views import View
from marshmallow import ValidationError

from schemas.answers.notes import AnswerWithNotes, write_notes
from schemas.answers.settings import write_echo
from schemas.fields import faults_of
from schemas.requests.question import Question
from service.engine.basics.notes import gathered
from service.engine.basics.rulings import Fault, Refusal
from service.web.body import read_body, refuse_deep_nesting
from service.web.conditions import revalidated
from service.web.negotiation import Preferences, check_preferences, negotiate
from service.web.query import Query, read_query
from service.web.queues import Queues
from service.web.responses import json_bytes, respond, text_bytes
from service.web.routes import BODY_LIMIT, Route
from service.web.sent import Sent, body_reader, from_query
from service.wording.tell_faults import with_notes


class RulingView(View):
    init_every_request = False

    def __init__(self, route: Route[Any, Any], queues: Queues) -> None:
        self.route, self.queues = route, queues

    def dispatch_request(self) -> Response:
        request = request_ctx.request  # and not its proxy, which the heavy thread lacks
        query = read_query(request.query_string)
        check_preferences(query)
        if request.method != "POST":
            return self._get(request, query)
        may_be_large = self.route.body_limit > BODY_LIMIT
        if may_be_large and not 0 < (request.content_length or 0) <= BODY_LIMIT:
            answer = self.queues.uploads.run(partial(self._post, request, query))
        else:
            answer = self._post(request, query)
        return respond(answer, negotiate(request))

    def _get(self, request: Request, query: Query) -> Response:
        # Ignoring a body would answer under other rules than those that were sent.
        if read_body(request, BODY_LIMIT).strip() not in (b"", b"{}"):
            raise Refusal(Fault("invalid_value", "body_in_get"))
        answer = self._run(request, partial(from_query, query, self.route), heavy=False)
        response = respond(answer, negotiate(request))
        if self.route.random:
            return response
        response.headers["Vary"] = "Accept, Accept-Language"
        return revalidated(response)

    def _post(self, request: Request, query: Query) -> bytes:
        return self._run(request, *body_reader(request, query, self.route))

    def _run(self, request: Request, read: Callable[[], Sent], heavy: bool) -> bytes:
        wanted = negotiate(request)
        if heavy:
            return self.queues.heavy.run(lambda: self._answer(*self._load(read()), wanted))
        sent, question = self._load(read())
        work = partial(self._answer, sent, question, wanted)
        if self.route.slow_if(question.subject):
            return self.queues.slow.run(work)
        heavy_if = self.route.heavy_if
        return self.queues.heavy.run(work) if heavy_if and heavy_if(question.subject) else work()

    def _load(self, sent: Sent) -> tuple[Sent, Question[Any]]:
        try:
            return sent, self.route.request.load(sent.document)
        except ValidationError as error:
            refuse_deep_nesting(sent.document)
            raise sent.refusal(faults_of(error)) from None

    def _answer(self, sent: Sent, question: Question[Any], wanted: Preferences) -> bytes:
        route, rules, unit = self.route, question.rules, question.unit or sent.unit
        locale = wanted.locale.in_unit(unit).in_terms(rules.terms)
        try:
            result = route.decide(question.subject, rules)
        except Refusal as refusal:
            found = [*refusal.faults, *question.notes]
            raise sent.refusal(filter(question.objects_to, found), unit, rules.terms) from None
        noted = issubclass(route.answer, AnswerWithNotes)
        notes = [*sent.notes, *question.notes, *(result.notes if noted else ())]
        if doubts := [*filter(question.objects_to, notes)]:
            raise sent.refusal(doubts, unit, rules.terms)
        notes = [sent.locate(note) for note in gathered(notes)]
        if wanted.text:
            return text_bytes(with_notes(route.tell(result, rules, locale), notes, locale))
        answer = route.write(result, locale)
        if noted:
            answer["notes"] = write_notes(notes, locale)
        return json_bytes(answer | {"rules": write_echo(rules)})
