"""The phone page and the interactive docs: static files, and nothing from elsewhere."""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Final

import flask_swagger_ui
from flask import Blueprint, Response, request, send_from_directory
from werkzeug.http import parse_date

from service.web.release import VERSION

_PAGE: Final = Path(__file__).parent.with_name("page")
_SWAGGER_UI: Final = Path(flask_swagger_ui.__file__).with_name("dist")
_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'{};"
    " manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

pages = Blueprint("pages", __name__)


def phone_page() -> Response:
    return _document("index.html", _POLICY.format(""))


@pages.get("/docs")
def docs() -> Response:
    if request.path.endswith("/"):  # its links are relative, so that a proxy may add a prefix
        return Response(status=308, headers={"Location": "../docs"}, content_type="text/plain")
    return _document("docs.html", _POLICY.format(" data:"))  # Swagger UI's icons


@pages.get("/page/worker.js")
def service_worker() -> Response:
    headers = {
        "Cache-Control": "no-cache",
        "Content-Security-Policy": _POLICY.format(""),  # a worker fetches under its own policy
        "Service-Worker-Allowed": "../",
    }
    return Response(_worker_script(), mimetype="text/javascript", headers=headers)


@pages.get("/page/<path:name>")
def page_file(name: str) -> Response:
    return _file(_PAGE, name)


@pages.get("/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js'):name>")
def docs_file(name: str) -> Response:
    return _file(_SWAGGER_UI, name)


def forget_absurd_dates() -> None:
    """HTTP has a server ignore a date that it cannot read, but a huge year crashes Werkzeug."""
    for name in ("HTTP_IF_MODIFIED_SINCE", "HTTP_IF_UNMODIFIED_SINCE", "HTTP_IF_RANGE"):
        try:
            parse_date(request.environ.get(name))
        except OverflowError:
            del request.environ[name]


@cache
def _worker_script() -> str:
    """A phone fetches the page anew when this text changes, so it holds a digest of every file."""
    files = sorted(path for path in _PAGE.rglob("*") if path.is_file())
    digest = sha256(VERSION.encode() + b"".join(path.read_bytes() for path in files)).hexdigest()
    names = [path.relative_to(_PAGE).as_posix() for path in files]
    release = json.dumps({"digest": digest, "files": names})
    return f"const RELEASE = {release};\n{(_PAGE / 'worker.js').read_text(encoding='utf-8')}"


def _file(folder: Path, name: str) -> Response:
    forget_absurd_dates()
    return send_from_directory(folder, name)


def _document(name: str, policy: str) -> Response:
    response = _file(_PAGE, name)
    response.headers["Content-Security-Policy"] = policy
    return response
