"""The phone page and the interactive docs: their files, and nothing from elsewhere."""

import json
import re
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Final

import flask_swagger_ui
from flask import Blueprint, Response, request, send_from_directory

from service.engine.rules.house_rules import SETTINGS
from service.version import VERSION
from service.web.compression import compressed
from service.web.conditions import conditional, revalidated
from service.wording.catalogues import glossary
from service.wording.locales import LANGUAGES

_PAGE: Final = Path(__file__).parent.with_name("page")
_SWAGGER_UI: Final = Path(flask_swagger_ui.__file__).with_name("dist")
_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'{};"
    " manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

pages = Blueprint("pages", __name__)


def phone_page() -> Response:
    """The page's HTML, which links to the scripts and styles of this release."""
    html = (_PAGE / "index.html").read_text(encoding="utf-8")
    headers = {"Cache-Control": "no-cache", "Content-Security-Policy": _POLICY.format("")}
    linked = re.sub(r'page/([^"]+)', lambda link: _address(link[1]), html)
    return Response(linked, mimetype="text/html", headers=headers)


@pages.get("/docs")
def docs() -> Response:
    if request.path.endswith("/"):  # its links are relative, so that a proxy may add a prefix
        return Response(status=308, headers={"Location": "../docs"}, content_type="text/plain")
    response = _file("docs.html")
    response.headers["Content-Security-Policy"] = _POLICY.format(" data:")  # Swagger UI's icons
    return response


@pages.get("/page/worker.js")
def service_worker() -> Response:
    """The script that keeps the page for offline use, with the list of this release's files."""
    headers = {
        "Cache-Control": "no-cache",
        "Content-Security-Policy": _POLICY.format(""),  # a worker fetches under its own policy
        "Service-Worker-Allowed": "../",
    }
    # A phone fetches the page anew when this text changes.
    files = [_address(name) for name in _names()]
    release = json.dumps({"version": VERSION, "digest": _digest(), "files": files})
    script = f"const RELEASE = {release};\n{(_PAGE / 'worker.js').read_text(encoding='utf-8')}"
    return compressed(Response(script, mimetype="text/javascript", headers=headers))


@pages.get("/page/<path:name>")
def page_file(name: str) -> Response:
    """One of the page's files, by its bare name or under this release's digest.

    A file under another release's digest is not found, so replicas never mix two releases.
    """
    bare_name = name.removeprefix(f"{_digest()}/")
    response = _texts_script() if bare_name == "texts.js" else _file(bare_name)
    if bare_name != name:
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response


@pages.get("/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js'):name>")
def docs_file(name: str) -> Response:
    """These are sent as they are, since compressing 1.5 MB would hold up other requests."""
    return conditional(send_from_directory(_SWAGGER_UI, name, conditional=False))


def _texts_script() -> Response:
    """The page's texts.js, with the API's glossaries, so that both use the same words."""
    source = (_PAGE / "texts.js").read_text(encoding="utf-8")
    script = f"const GLOSSARIES = {_glossaries()};\n{source}"
    return revalidated(Response(script, mimetype="text/javascript"))


@cache
def _glossaries() -> str:
    """As JSON, by language and then by game."""
    by_language = {
        language: {terms: glossary(language, terms) for terms in SETTINGS["terms"].values}
        for language in LANGUAGES
    }
    return json.dumps(by_language)


def _names() -> list[str]:
    """The path of every file of the page."""
    files = [path for path in _PAGE.rglob("*") if path.is_file()]
    return sorted(path.relative_to(_PAGE).as_posix() for path in files)


@cache
def _digest() -> str:
    """A short name for this release of the page, which changes with anything that it is sent."""
    content = b"".join((_PAGE / name).read_bytes() for name in _names())
    return sha256(VERSION.encode() + _glossaries().encode() + content).hexdigest()[:16]


def _address(name: str) -> str:
    """Where the page asks for a file.

    Only scripts and styles go under the digest. The manifest and its icons keep one address, by
    which a phone knows the installed page.
    """
    return f"page/{_digest()}/{name}" if name.endswith((".js", ".css")) else f"page/{name}"


def _file(name: str) -> Response:
    response = send_from_directory(_PAGE, name, conditional=False)
    response.make_sequence()  # Flask-Compress gives a stream no gzip, and no length
    response.direct_passthrough = False
    return conditional(compressed(response))
