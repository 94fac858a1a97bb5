"""The spec's examples. The requests are in prose.toml, and their answers come from running them."""

from typing import Any

from werkzeug.test import TestResponse

from schemas.answers.base import Json
from service.web.app import create_app
from service.web.routes import Route


def first_answer(route: Route[Any, Any], prose: Json) -> Json:
    """The JSON answer to a route's first example. One is enough, as these answers are long."""
    path = f"/{route.name}"
    if route.methods[0] == "GET":
        summary = "The answer to the example query"
        response = ask("GET", path, query_string=prose["query"])
    else:
        name = next(iter(prose["bodies"]))
        summary = f"The answer to the example {name}"
        response = ask("POST", path, json=prose["bodies"][name])
    answer = response.get_json()
    items_to_keep = prose.get("cut", {})
    for field, count in items_to_keep.items():
        answer[field] = _first(count, answer[field])
    if items_to_keep:
        summary += f", with these cut short: {', '.join(items_to_keep)}"
    return {"summary": summary, "value": answer}


def _first(count: int, items: list[Any] | Json) -> list[Any] | Json:
    if isinstance(items, list):
        return items[:count]
    keys = list(items)[:count]
    return {key: items[key] for key in keys}


def text_answer(route: Route[Any, Any], text: str) -> str:
    """The sentences with which a route answers a text body."""
    return ask("POST", f"/{route.name}", data=text, content_type="text/plain").text


def ask(method: str, path: str, **request: Any) -> TestResponse:
    """Sends an example to the application, and fails if it is refused."""
    client = create_app().test_client()
    response = client.open(path, method=method, **request)
    if response.status_code != 200:
        raise ValueError(f"An example of {path} is refused: {response.text}")
    return response
