"""Teaches apispec the shapes of our own fields and schemas."""

import inspect
from typing import Any

from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter

from schemas.fields import Field


class _Converter(OpenAPIConverter):
    def field2property(self, field: Any) -> dict[str, Any]:
        if isinstance(field, Field):
            return self._resolved(field.shape()) | dict(field.metadata)
        return super().field2property(field)

    def _resolved(self, shape: dict[str, Any]) -> dict[str, Any]:
        if "$ref" in shape:
            return dict(self.resolve_nested_schema(shape["$ref"]))  # type: ignore[no-untyped-call]
        return shape | ({"items": self._resolved(shape["items"])} if "items" in shape else {})

    def schema2jsonschema(self, schema: Any) -> dict[str, Any]:
        shape: dict[str, Any] = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        # A generated client should list the rules after the fields that are the route's own.
        if "rules" in shape["properties"]:
            shape["properties"]["rules"] = shape["properties"].pop("rules")
        doc = type(schema).__doc__
        return ({"description": inspect.cleandoc(doc)} if doc else {}) | shape


class Shapes(MarshmallowPlugin):
    Converter = _Converter

    def __init__(self) -> None:
        super().__init__(schema_name_resolver=_name)


def _name(schema: Any) -> str:
    return str((schema if isinstance(schema, type) else type(schema)).__name__)
