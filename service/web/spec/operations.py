"""The operations of the spec. Each takes `prose`, which is its route's table in prose.toml."""

from typing import Any, Final

from schemas.answers.base import Json
from schemas.answers.health import HealthAnswer
from service.web.routes import Route
from service.web.spec import examples
from service.web.spec.parameters import parameters_of_get, parameters_of_post
from service.web.spec.responses import plain_text, problems_of, response

_ID_SUFFIXES: Final = {"GET": "ByQuery", "POST": "ByBody"}
_WHERE_THE_REQUEST_IS: Final = {"GET": "in a URL", "POST": "in a body"}


def route_operations(route: Route[Any, Any], prose: Json) -> Json:
    """A route's operations, by their methods in lower case."""
    operations = {}
    for method in route.methods:
        heading = _heading(route, method, prose)
        request = _get_request(route, prose) if method == "GET" else _post_request(route, prose)
        responses = {"200": _answer(route, method, prose), **problems_of(method)}
        operations[method.lower()] = {**heading, **request, "responses": responses}
    return operations


def _heading(route: Route[Any, Any], method: str, prose: Json) -> Json:
    """A route's first method has the plain name and the description, and a second points to it."""
    first_method = route.methods[0]
    heading = {
        "operationId": prose["id"],
        "tags": [prose["tag"]],
        "summary": prose["summary"],
        "description": prose["description"],
    }
    if method != first_method:
        heading["operationId"] += _ID_SUFFIXES[method]
        heading["summary"] += f" ({_WHERE_THE_REQUEST_IS[method]})"
        heading["description"] = f"See `{first_method} /{route.name}`, which gives the same answer."
    return heading


def _get_request(route: Route[Any, Any], prose: Json) -> Json:
    return {"parameters": parameters_of_get(route, prose["query"])}


def _post_request(route: Route[Any, Any], prose: Json) -> Json:
    json_examples = {name: {"value": body} for name, body in prose["bodies"].items()}
    json_body = {"schema": type(route.request), "examples": json_examples}
    # JSON must come first, as OpenAPI Generator makes a client for the first media type alone.
    content = {"application/json": json_body}
    body: Json = {"required": True}
    if route.table_text:
        body["description"] = prose["text_body"]
        # Given named `examples` for a second media type, Swagger UI fills its box with "string".
        content["text/plain"] = plain_text() | {"example": prose["text"]}
    body["content"] = content
    return {"parameters": parameters_of_post(route), "requestBody": body}


def _answer(route: Route[Any, Any], method: str, prose: Json) -> Json:
    as_json: Json = {"schema": route.answer}
    as_text = plain_text()
    if method == route.methods[0]:
        as_json["examples"] = {"answer": route.name}  # the name of a shared example
    if method == "POST" and route.table_text:
        as_text["example"] = examples.text_answer(route, prose["text"])
    return response("The answer.", {"application/json": as_json, "text/plain": as_text})


def service_operation(path: str, prose: Json) -> Json:
    """The GET of a path that is about the service itself, such as /health."""
    content = {each: _service_body(path, each) for each in prose["media_types"]}
    return {
        "operationId": prose["id"],
        "tags": ["service"],
        "summary": prose["summary"],
        "responses": {"200": response("The answer.", content), "default": "Failed"},
    }


def _service_body(path: str, media_type: str) -> Json:
    if media_type == "text/plain":
        return plain_text()
    if path == "/health":
        return {"schema": HealthAnswer, "example": examples.ask("GET", path).get_json()}
    return {"schema": {"type": "object"}}
