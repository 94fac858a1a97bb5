"""The phone page and the interactive docs: static files, and nothing from elsewhere."""

import json
import re
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Final

import flask_swagger_ui
from flask import Blueprint, Response, request, send_from_directory

from service.version import VERSION
from service.web.conditions import conditional

_PAGE: Final = Path(__file__).parent.with_name("page")
_SWAGGER_UI: Final = Path(flask_swagger_ui.__file__).with_name("dist")
_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'{};"
    " manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

pages = Blueprint("pages", __name__)


def phone_page() -> Response:
    html = (_PAGE / "index.html").read_text(encoding="utf-8")
    headers = {"Cache-Control": "no-cache", "Content-Security-Policy": _POLICY.format("")}
    linked = re.sub(r'page/([^"]+)', lambda link: _address(link[1]), html)
    return Response(linked, mimetype="text/html", headers=headers)


@pages.get("/docs")
def docs() -> Response:
    if request.path.endswith("/"):  # its links are relative, so that a proxy may add a prefix
        return Response(status=308, headers={"Location": "../docs"}, content_type="text/plain")
    response = _file(_PAGE, "docs.html")
    response.headers["Content-Security-Policy"] = _POLICY.format(" data:")  # Swagger UI's icons
    return response


@pages.get("/page/worker.js")
def service_worker() -> Response:
    headers = {
        "Cache-Control": "no-cache",
        "Content-Security-Policy": _POLICY.format(""),  # a worker fetches under its own policy
        "Service-Worker-Allowed": "../",
    }
    # A phone fetches the page anew when this text changes.
    files = [_address(name) for name in _names()]
    release = json.dumps({"version": VERSION, "digest": _digest(), "files": files})
    script = f"const RELEASE = {release};\n{(_PAGE / 'worker.js').read_text(encoding='utf-8')}"
    return Response(script, mimetype="text/javascript", headers=headers)


@pages.get("/page/<path:name>")
def page_file(name: str) -> Response:
    """A file under another release's digest is not found, so replicas never mix two releases."""
    own = name.removeprefix(f"{_digest()}/")
    response = _file(_PAGE, own)
    if own != name:
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response


@pages.get("/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js'):name>")
def docs_file(name: str) -> Response:
    return _file(_SWAGGER_UI, name)


def _names() -> list[str]:
    return sorted(path.relative_to(_PAGE).as_posix() for path in _PAGE.rglob("*") if path.is_file())


@cache
def _digest() -> str:
    content = b"".join((_PAGE / name).read_bytes() for name in _names())
    return sha256(VERSION.encode() + content).hexdigest()[:16]


def _address(name: str) -> str:
    """The manifest and its icons keep one address, by which a phone knows the installed page."""
    return f"page/{_digest()}/{name}" if name.endswith((".js", ".css")) else f"page/{name}"


def _file(folder: Path, name: str) -> Response:
    return conditional(send_from_directory(folder, name, conditional=False))
