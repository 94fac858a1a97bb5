"""Builds the OpenAPI document from the routes. Example answers come from running the examples."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files
from random import Random
from typing import Any, Final

import yaml
from apispec import APISpec
from marshmallow.fields import List, Nested

from schemas.answers.base import Json
from schemas.answers.health import HealthAnswer
from schemas.answers.problem import Problem, gravest, write_problem
from schemas.answers.settings import write_echo
from schemas.requests.cards import CARD_DOC, CardList, HandCards
from service.engine.basics.cards import full_packs
from service.engine.basics.rulings import Fault
from service.engine.rules.house_rules import HOME
from service.version import VERSION
from service.web.app import create_app
from service.web.body import BODY_LIMIT
from service.web.negotiation import FORMATS
from service.web.query import RULES_FIELDS
from service.web.routes import ROUTES, Route
from service.web.spec.plugin import Plugin
from service.wording.locales import LANGUAGES, LOCALES

_PROSE: Final = tomllib.loads(files(__package__).joinpath("prose.toml").read_text(encoding="utf-8"))
_TEXT: Final[Json] = {"schema": {"type": "string"}}
_PREFERENCES: Final = {
    "lang": {
        "description": "The language of every text. It outranks Accept-Language.",
        "schema": {"type": "string", "enum": list(LANGUAGES)},
    },
    "format": {
        "description": "`text` gives sentences to read aloud. It outranks Accept.",
        "schema": {"type": "string", "enum": list(FORMATS)},
    },
}
_SECOND_METHOD: Final = {"GET": ("ByQuery", " (in a URL)"), "POST": ("ByBody", " (in a body)")}
_PROBLEMS: Final = {
    "400": ("Unreadable", Fault("malformed_json", "empty")),
    "408": ("TimedOut", Fault("timed_out")),
    "413": ("TooLarge", Fault("too_large", "", {"most": BODY_LIMIT})),
    "415": ("Compressed", Fault("malformed_json", "compressed")),
    "422": (
        "Refused",
        Fault("unknown_field", "nearest", {"given": "bankr", "nearest": "banker"}, ("bankr",)),
    ),
    "503": ("Busy", Fault("busy")),
    "default": ("Failed", Fault("internal_error")),
}


def spec_yaml() -> str:
    spec = APISpec(
        "Pontoon referee",
        VERSION,
        "3.1.0",
        plugins=[Plugin()],
        info={"description": _PROSE["description"]},
        servers=[{"url": "/"}],
        security=[],
        tags=[{"name": name, "description": doc} for name, doc in _PROSE["tags"].items()],
    )
    _add_components(spec)
    for route in ROUTES:
        operations = {method.lower(): _operation(route, method) for method in route.methods}
        spec.path(f"/{route.name}", operations=operations)
    for path, prose in _PROSE["around"].items():
        spec.path(path, operations={"get": _operation_around(path, prose)})
    return yaml.dump(spec.to_dict(), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True  # some generators cannot follow YAML anchors


def _add_components(spec: APISpec) -> None:
    for name, described in _PREFERENCES.items():
        spec.components.parameter(name, "query", {"name": name, **described})
    for name, field in RULES_FIELDS.items():
        spec.components.parameter(name, "query", _parameter(name, field, {}))
    spec.components.header("Version", {"description": "The service's version.", **_TEXT})
    for name, fault in _PROBLEMS.values():
        example = write_problem(*gravest([fault]), LOCALES["en"])
        content = {"application/problem+json": {"schema": Problem, "example": example}}
        response = _response(example["title"], content | {"text/plain": _TEXT})
        if fault.code == "busy":
            wait = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
            response["headers"]["Retry-After"] = wait
        spec.components.response(name, response)


def _response(description: str, content: Json) -> Json:
    headers = {"X-Pontoon-Version": "Version"}
    return {"description": description, "headers": headers, "content": content}


def _operation(route: Route[Any, Any], method: str) -> Json:
    prose = _PROSE["routes"][route.name]
    suffix, aside = ("", "") if method == route.methods[0] else _SECOND_METHOD[method]
    operation = {
        "operationId": prose["id"] + suffix,
        "tags": [prose["tag"]],
        "summary": prose["summary"] + aside,
        "description": prose["description"],
    }
    statuses = ["422", "default", "503"]
    if method == "POST":
        statuses += ["400", "408", "413", "415"]
        asked = {name: {"json": body} for name, body in prose["bodies"].items()}
        examples = {name: {"value": body} for name, body in prose["bodies"].items()}
        content = {"application/json": {"schema": type(route.request), "examples": examples}}
        beside = [_parameter(name, field, {}) for name, field in route.beside_text.fields.items()]
        operation["parameters"] = [*_PREFERENCES, *beside]
        operation["requestBody"] = {"required": True, "content": content}
    else:
        asked = {"query": {"query_string": prose["query"]}}
        own = [
            _parameter(name, field, prose["query"])
            for name, field in route.request.fields.items()
            if name != "rules"
        ]
        # One exploded object would be shorter, but most generated clients then send it wrongly.
        operation["parameters"] = [*own, *_PREFERENCES, *RULES_FIELDS]
    answers = {name: {"value": _run(route, method, request)} for name, request in asked.items()}
    content = {
        "application/json": {"schema": route.answer, "examples": answers},
        "text/plain": _TEXT,
    }
    responses = {"200": _response("The answer.", content)}
    problems = {status: _PROBLEMS[status][0] for status in sorted(statuses)}
    return operation | {"responses": responses | problems}


def _run(route: Route[Any, Any], method: str, request: Mapping[str, Any]) -> object:
    if route.name == "pack":  # one of its answers, and the same one every time
        cards = full_packs(1)
        Random(21).shuffle(cards)
        return route.write(cards, LOCALES["en"]) | {"rules": write_echo(HOME)}
    response = create_app().test_client().open(f"/{route.name}", method=method, **request)
    if response.status_code != 200:
        raise ValueError(f"An example of /{route.name} is refused: {response.text}")
    return response.json


def _parameter(name: str, field: Any, example: Mapping[str, object]) -> Json:
    """In a query, a hand or a list of cards is one text."""
    item = field.inner if isinstance(field, List) else field
    doc, shape = field.metadata.get("description", ""), _shape(item)
    if isinstance(item, Nested):
        doc, shape = f"{doc} Cards (`A,J`), a total (`19`) or a kind (`pontoon`).", _TEXT["schema"]
    elif isinstance(item, CardList | HandCards):
        doc, shape = f"Cards divided by commas: `A,J`. {CARD_DOC}", _TEXT["schema"]
    if isinstance(field, List):
        doc += " Repeat the parameter for each."
        shape = {"type": "array", "items": shape} | _shape(field)
    parameter = {"name": name, "in": "query", "description": doc, "schema": shape}
    parameter |= {"required": True} if field.required else {}
    return parameter | ({"example": example[name]} if name in example else {})


def _shape(field: Any) -> Json:
    return {key: value for key, value in field.metadata.items() if key != "description"}


def _operation_around(path: str, prose: Mapping[str, Any]) -> Json:
    content: Json = {media_type: dict(_TEXT) for media_type in prose["media_types"]}
    if path == "/health":
        example = create_app().test_client().get(path).json
        content["application/json"] = {"schema": HealthAnswer, "example": example}
    elif "application/json" in content or "application/yaml" in content:
        content = {media_type: {"schema": {"type": "object"}} for media_type in content}
    return {
        "operationId": prose["id"],
        "tags": ["service"],
        "summary": prose["summary"],
        "responses": {"200": _response("The answer.", content), "default": "Failed"},
    }
