"""The way of a request, from its body to its answer."""

from contextvars import copy_context
from typing import Any, NamedTuple

from flask import Request, Response
from flask.globals import request_ctx
from flask.views import View
from marshmallow import ValidationError

from schemas.answers.notes import with_notes_and_rules
from schemas.fields import faults_of
from schemas.requests.question import Question
from service.engine.basics.notes import Note, merge_notes
from service.engine.basics.rulings import Refusal
from service.web import work
from service.web.body import read_body, refuse_deep_nesting
from service.web.compression import compressed, encoding_for
from service.web.conditions import revalidated
from service.web.negotiation import Preferences, negotiate
from service.web.queues import Job, Queue
from service.web.responses import json_bytes, respond, text_bytes
from service.web.routes import Route
from service.web.submission import Submission, read_submission
from service.web.uploads import Uploads
from service.wording.tell_faults import with_notes


class Decision(NamedTuple):
    """The engine's result, with all that is needed to write it."""

    result: Any
    notes: list[Note]
    unit: str  # in which sentences tell amounts


class RulingView(View):
    """Answers the requests to one route."""

    init_every_request = False

    def __init__(self, route: Route[Any, Any], queue: Queue) -> None:
        self.route = route
        self.queue = queue
        self.uploads = Uploads(route.body_limit)

    def dispatch_request(self) -> Response:
        request = request_ctx.request  # Flask's own proxy would be empty in the queue's thread
        with self.uploads.place_for(request), Job(self.queue) as job:
            response = respond(self.answer(request, job), negotiate(request))
            if request.method == "POST" or self.route.random:
                if encoding_for(request):
                    return job.run(copy_context().run, compressed, response)
                return response
        response.headers["Vary"] = "Accept, Accept-Language"
        return revalidated(response)

    def answer(self, request: Request, job: Job) -> bytes:
        """Read the request, load it, decide on it and write the answer."""
        route = self.route
        body = read_body(request, route.body_limit)
        job.queue_if_long(work.to_read, body)
        submission = job.run(read_submission, request, body, route)
        question = job.run(self.load, submission)
        job.queue_if_long(route.work, question.subject)
        decision = job.run(self.decide, question, submission)
        return job.run(self.write, decision, question, negotiate(request))

    def load(self, submission: Submission) -> Question[Any]:
        try:
            return self.route.request.load_question(submission.document)
        except ValidationError as error:
            refuse_deep_nesting(submission.document)
            raise submission.refusal(faults_of(error)) from None

    def decide(self, question: Question[Any], submission: Submission) -> Decision:
        """Ask the engine. A fault refuses the request, and so does a doubt if it is strict."""
        unit = question.unit or submission.unit
        try:
            result = self.route.decide(question.subject, question.rules)
        except Refusal as refusal:
            result = None  # never written, as a refusal has a fault and so an objection
            findings = [*refusal.faults, *question.notes]
        else:
            engines_notes = result.notes if self.route.has_notes else ()
            findings = [*submission.notes, *question.notes, *engines_notes]
        objections = [each for each in findings if question.strictness.objects_to(each)]
        if objections:
            raise submission.refusal(objections, unit, question.rules.terms)
        notes = merge_notes(each for each in findings if isinstance(each, Note))
        return Decision(result, [submission.locate(note) for note in notes], unit)

    def write(self, decision: Decision, question: Question[Any], wanted: Preferences) -> bytes:
        rules = question.rules
        locale = wanted.locale.in_unit(decision.unit).in_terms(rules.terms)
        if wanted.text:
            lines = self.route.tell(decision.result, rules, locale)
            return text_bytes(with_notes(lines, decision.notes, locale))
        answer = self.route.write(decision.result, locale)
        notes = decision.notes if self.route.has_notes else None
        return json_bytes(with_notes_and_rules(answer, notes, rules, locale))
