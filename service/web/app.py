"""The Flask application."""

from collections.abc import Callable, Collection

from flask import Flask

from service.web.about import about
from service.web.compression import add_compression
from service.web.headers import add_headers
from service.web.pages import pages
from service.web.problems import problems
from service.web.queues import Queue
from service.web.routes import ROUTES
from service.web.views import RulingView


def create_app(origins: Collection[str] = ("*",), new_queue: Callable[[], Queue] = Queue) -> Flask:
    app = Flask(__name__, static_folder=None)
    # Nothing here is async, and Flask would look at every hook on every request.
    app.ensure_sync = lambda func: func  # type: ignore[method-assign]
    # Werkzeug would answer these with an HTML redirect.
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    for route in ROUTES:
        view = RulingView.as_view(route.name, route, new_queue())
        app.add_url_rule(f"/{route.name}", view_func=view, methods=route.methods)
    for blueprint in (about, pages, problems):
        app.register_blueprint(blueprint)
    add_headers(app, origins)
    add_compression(app)
    return app
