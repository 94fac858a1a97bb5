"""Extends apispec's marshmallow plugin, so that a schema has its docstring and a useful order."""

import inspect
from typing import Any, Final

from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter

from schemas.answers.base import Json

_COMMON_FIELDS: Final = ("rules", "id", "strict", "notes")


class _Converter(OpenAPIConverter):
    def schema2jsonschema(self, schema: Any) -> Json:
        shape: Json = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        docstring = type(schema).__doc__
        if docstring:
            shape = {"description": inspect.cleandoc(docstring), **shape}
        _put_common_fields_last(shape["properties"])
        return shape


class Plugin(MarshmallowPlugin):
    Converter = _Converter


def _put_common_fields_last(properties: Json) -> None:
    """A generated client then lists a route's own fields before those that many routes have."""
    for name in _COMMON_FIELDS:
        if name in properties:
            properties[name] = properties.pop(name)
