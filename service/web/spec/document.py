"""Puts openapi.yaml together from the routes, their schemas and the words in prose.toml."""

import tomllib
from importlib.resources import files
from typing import Final

from apispec import APISpec

from schemas.answers.base import Json
from service.version import VERSION
from service.web.routes import ROUTES
from service.web.spec.examples import first_answer
from service.web.spec.operations import route_operations, service_operation
from service.web.spec.parameters import shared_parameters
from service.web.spec.plugin import Plugin
from service.web.spec.responses import SHARED_HEADERS, problem_responses
from service.web.spec.yaml_style import readable_yaml

_READING_ORDER: Final = ("openapi", "info", "servers", "security", "tags", "paths", "components")


def spec_yaml() -> str:
    """The whole text of openapi.yaml."""
    prose_file = files(__package__).joinpath("prose.toml")
    prose = tomllib.loads(prose_file.read_text("utf-8"))
    spec = _empty_spec(prose)
    _add_shared_components(spec, prose)
    _add_paths(spec, prose)
    sections = spec.to_dict()
    return readable_yaml({name: sections[name] for name in _READING_ORDER})


def _empty_spec(prose: Json) -> APISpec:
    tags = [{"name": name, "description": text} for name, text in prose["tags"].items()]
    return APISpec(
        title="Pontoon referee",
        version=VERSION,
        openapi_version="3.1.0",
        plugins=[Plugin()],
        info={"description": prose["description"]},
        servers=[{"url": "/"}],
        security=[],
        tags=tags,
    )


def _add_shared_components(spec: APISpec, prose: Json) -> None:
    """Adds what operations refer to by name. apispec adds each schema when it first meets it."""
    for parameter in shared_parameters():
        spec.components.parameter(parameter["name"], "query", parameter)
    for name, header in SHARED_HEADERS.items():
        spec.components.header(name, header)
    for name, response in problem_responses().items():
        spec.components.response(name, response)
    for route in ROUTES:
        answer = first_answer(route, prose["routes"][route.name])
        spec.components.example(route.name, answer)


def _add_paths(spec: APISpec, prose: Json) -> None:
    for route in ROUTES:
        operations = route_operations(route, prose["routes"][route.name])
        spec.path(f"/{route.name}", operations=operations)
    for path, path_prose in prose["service"].items():
        operation = service_operation(path, path_prose)
        spec.path(path, operations={"get": operation})
