"""The spec's query parameters. In a list of them, a bare name refers to a shared one."""

from typing import Any, Final

from marshmallow.fields import Field, List, Nested

from schemas.answers.base import Json
from schemas.requests.cards import CARD_DOC, CardList, HandCards
from service.web.negotiation import FORMATS
from service.web.query import RULES_FIELDS
from service.web.routes import Route
from service.wording.locales import LANGUAGES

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


def shared_parameters() -> list[Json]:
    """The parameters that many operations take: the language, the format and the house rules."""
    preferences = [{"name": name, "in": "query", **rest} for name, rest in _PREFERENCES.items()]
    house_rules = [_parameter(name, field) for name, field in RULES_FIELDS.items()]
    return preferences + house_rules


def parameters_of_post(route: Route[Any, Any]) -> list[Json | str]:
    """The language, the format, and whatever the address may say about a text body."""
    beside_text = [_parameter(name, field) for name, field in route.beside_text.fields.items()]
    return [*_PREFERENCES, *beside_text]


def parameters_of_get(route: Route[Any, Any], example_query: Json) -> list[Json | str]:
    """The fields of the route's request, the language, the format and each house rule."""
    own = []
    for name, field in route.request.fields.items():
        if name == "rules":
            continue
        parameter = _parameter(name, field)
        if name in example_query:
            parameter["example"] = example_query[name]
        own.append(parameter)
    # One exploded object of rules would be shorter, but most generated clients send it wrongly.
    return [*own, *_PREFERENCES, *RULES_FIELDS]


def _parameter(name: str, field: Field[Any]) -> Json:
    parameter: Json = {
        "name": name,
        "in": "query",
        "description": _description(field),
        "schema": _schema(field),
    }
    if field.required:
        parameter["required"] = True
    return parameter


def _description(field: Field[Any]) -> str:
    description: str = field.metadata.get("description", "")
    item = field.inner if isinstance(field, List) else field
    if isinstance(item, Nested):
        description += " Cards (`A,J`), a total (`19`) or a kind (`pontoon`)."
    elif isinstance(item, CardList | HandCards):
        description = f"Cards divided by commas: `A,J`. {CARD_DOC}"
    if isinstance(field, List):
        description += " Repeat the parameter for each."
    return description.strip()


def _schema(field: Field[Any]) -> Json:
    if isinstance(field, Nested | CardList | HandCards):
        return {"type": "string"}  # in a query, a hand or a list of cards is one text
    keywords = {key: value for key, value in field.metadata.items() if key != "description"}
    if isinstance(field, List):
        return {"type": "array", "items": _schema(field.inner), **keywords}
    return keywords
