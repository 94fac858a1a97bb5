"""The Flask application."""

from collections.abc import Collection, Iterable
from functools import partial
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Request, Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound
from werkzeug.routing import MapAdapter

from schemas.typed_text import nearest
from service.engine.rulings import Fault, Refusal
from service.web.front import front
from service.web.headers import with_standing_headers
from service.web.heavy import Queue
from service.web.manner import manner_of
from service.web.pages import pages
from service.web.responses import problem_response
from service.web.routes import ROUTES
from service.web.ruling_view import rule


class _Referee(Flask):
    def wsgi_app(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # A server that could not parse a request passes on why, as a fault's code and case.
        if fault := environ.get("pontoon.fault"):
            return problem_response([Fault(*fault)], manner_of(environ))(environ, start_response)
        return super().wsgi_app(environ, start_response)

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """No route looks at the host, which Flask would parse and check twice a request."""
        if request is None:
            return None
        return MapAdapter(self.url_map, "", "/", "", "http", request.path, request.method)

    def make_default_options_response(self) -> Response:
        response = super().make_default_options_response()
        response.status_code = 204
        del response.headers["Content-Type"]
        return response


def create_app(origins: Collection[str] = ("*",), heavy: Queue | None = None) -> Flask:
    app = _Referee(__name__, static_folder=None)
    # Werkzeug would answer these with an HTML redirect.
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    app.url_map.redirect_defaults = False
    heavy, uploads = heavy or Queue(), Queue()
    for route in ROUTES:
        view = partial(rule, route, heavy, uploads)
        app.add_url_rule(f"/{route.name}", route.name, view, methods=route.methods)
    app.register_blueprint(front)
    app.register_blueprint(pages)
    app.register_error_handler(Exception, _problem)
    app.wsgi_app = with_standing_headers(app.wsgi_app, origins)  # type: ignore[method-assign, assignment]
    return app


def fixed_paths(app: Flask) -> list[str]:
    return [url.rule for url in app.url_map.iter_rules() if not url.arguments]


def _problem(error: Exception) -> Response:
    manner = manner_of(request.environ)
    if isinstance(error, Refusal):
        return problem_response(error.faults, manner)
    if isinstance(error, NotFound):
        facts = {"given": request.path, "nearest": nearest(request.path, fixed_paths(current_app))}
        case = "nearest" if facts["nearest"] else ""
        return problem_response([Fault("not_found", case, facts)], manner)
    if isinstance(error, MethodNotAllowed):
        methods = sorted(error.valid_methods or ())
        useful = [method for method in methods if method in ("GET", "POST")]
        fault = Fault("method_not_allowed", "", {"given": request.method, "allowed": useful})
        response = problem_response([fault], manner)
        response.allow.update(methods)
        return response
    if isinstance(error, HTTPException) and (error.code or 500) < 500:
        return problem_response([Fault("malformed_request")], manner)
    current_app.logger.error("Unhandled fault", exc_info=error)
    return problem_response([Fault("internal_error")], manner)
