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
from service.web.conditions import conditional
from service.wording.catalogues import catalogue, glossary
from service.wording.locales import LANGUAGES

_PAGE: Final = Path(__file__).parent.with_name("page")
_SWAGGER_UI: Final = Path(flask_swagger_ui.__file__).with_name("dist")
_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'{};"
    " manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_NEEDED_OFFLINE: Final = ("built/main.js", "built/main.css", "icon.svg", "manifest.json")
_SHARED_TEXTS: Final = ("chart.", "labels.")  # the beginnings of their keys

pages = Blueprint("pages", __name__)


def phone_page() -> Response:
    """The page's HTML, which links to the scripts and styles of this release."""
    html = (_PAGE / "index.html").read_text(encoding="utf-8")
    headers = {"Cache-Control": "no-cache", "Content-Security-Policy": _POLICY.format("")}
    linked = re.sub(r'page/([^"]+)', lambda link: _address(link[1]), html)
    worded = linked.replace("WORDING", _wording())
    return Response(worded, mimetype="text/html", headers=headers)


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
    files = [_address(name) for name in _NEEDED_OFFLINE]
    release = json.dumps({"version": VERSION, "digest": _digest(), "files": files})
    script = f"const RELEASE = {release};\n{(_PAGE / 'worker.js').read_text(encoding='utf-8')}"
    return compressed(Response(script, mimetype="text/javascript", headers=headers))


@pages.get("/page/<path:name>")
def page_file(name: str) -> Response:
    """One of the page's files, by its bare name or under this release's digest.

    A file under another release's digest is not found, so replicas never mix two releases.
    """
    bare_name = name.removeprefix(f"{_digest()}/")
    response = _file(bare_name)
    if bare_name != name:
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response


@pages.get("/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js'):name>")
def docs_file(name: str) -> Response:
    """These are sent as they are, since compressing 1.5 MB would hold up other requests."""
    return conditional(send_from_directory(_SWAGGER_UI, name, conditional=False))


@cache
def _wording() -> str:
    """What the page takes from the API's catalogues, as JSON by language and then by game."""

    def shared(language: str, terms: str) -> dict[str, dict[str, str]]:
        texts = catalogue(language, terms)
        return {
            "glossary": glossary(language, terms),
            "texts": {key: texts[key] for key in texts if key.startswith(_SHARED_TEXTS)},
        }

    by_language = {
        language: {terms: shared(language, terms) for terms in SETTINGS["terms"].values}
        for language in LANGUAGES
    }
    return json.dumps(by_language).replace("<", r"\u003c")  # so that no text can end its element


@cache
def _digest() -> str:
    """A short name for this release of the page, which changes with anything that it is sent."""
    files = sorted(path for path in _PAGE.rglob("*") if path.is_file())
    content = b"".join(path.read_bytes() for path in files)
    return sha256(VERSION.encode() + _wording().encode() + content).hexdigest()[:16]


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
