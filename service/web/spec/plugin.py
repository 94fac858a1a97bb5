"""What apispec's marshmallow plugin leaves out: our schemas' docstrings, and their order."""

import inspect
from typing import Any

from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter


class _Converter(OpenAPIConverter):
    def schema2jsonschema(self, schema: Any) -> dict[str, Any]:
        shape: dict[str, Any] = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        # A generated client should list the rules after the fields that are the route's own.
        if "rules" in shape["properties"]:
            shape["properties"]["rules"] = shape["properties"].pop("rules")
        doc = type(schema).__doc__
        return ({"description": inspect.cleandoc(doc)} if doc else {}) | shape


class Plugin(MarshmallowPlugin):
    Converter = _Converter
