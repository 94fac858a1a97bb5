"""What surrounds the routes that rule: the curl lines at `/`, the health check and the spec."""

import re
from functools import cache
from pathlib import Path
from typing import Final

import yaml
from flask import Blueprint, Response, request

from service.version import VERSION
from service.web.compression import compressed
from service.web.conditions import conditional, revalidated
from service.web.negotiation import Preferences, negotiate
from service.web.pages import phone_page
from service.web.responses import json_bytes, respond, text_bytes

# The ways in which proxies say that the caller used HTTPS.
_SECURE: Final = (
    ("X-Forwarded-Proto", "https"),
    ("X-Forwarded-Protocol", "https"),
    ("X-Forwarded-Protocol", "ssl"),
    ("X-Forwarded-Ssl", "on"),
)

about = Blueprint("about", __name__)


@about.get("/")
def home() -> Response:
    wanted = negotiate(request)
    response = phone_page() if wanted.page else _curl_lines(wanted._replace(text=True))
    response.vary.update(("Accept", "Accept-Language"))
    return compressed(response)


def _curl_lines(wanted: Preferences) -> Response:
    headers = request.headers
    secure = any(headers.get(name, "").lower().startswith(value) for name, value in _SECURE)
    prefix = headers.get("X-Forwarded-Prefix", request.root_path).rstrip("/")
    url = f"{'https' if secure else request.scheme}://{request.host}{prefix}"
    # These lines get pasted into a shell. Werkzeug leaves the host empty where it is not one.
    if not (request.host and re.fullmatch(r"(/[\w/.~-]*)?", prefix, re.ASCII)):
        url = "http://localhost:8000"
    return respond(text_bytes([wanted.locale.say("text.welcome", {"url": url})]), wanted)


@about.get("/health")
def health() -> Response:
    wanted = negotiate(request)
    if wanted.text:
        return respond(text_bytes([wanted.locale.say("text.health", {"version": VERSION})]), wanted)
    return respond(json_bytes({"status": "ok", "version": VERSION}), wanted)


@about.get("/openapi.yaml")
def spec_as_yaml() -> Response:
    return _spec_file(_spec_yaml(), "application/yaml")


@about.get("/openapi.json")
def spec_as_json() -> Response:
    return _spec_file(_spec_json(), "application/json")


def _spec_file(body: bytes, content_type: str) -> Response:
    return conditional(revalidated(Response(body, content_type=content_type)))


@cache
def _spec_yaml() -> bytes:
    here = Path(__file__).parent
    packaged = here / "openapi.yaml"  # a wheel has it here, a checkout at its top
    return (packaged if packaged.exists() else here.parent.parent / "openapi.yaml").read_bytes()


@cache
def _spec_json() -> bytes:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return json_bytes(yaml.load(_spec_yaml(), loader))
