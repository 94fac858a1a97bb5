"""What apispec's marshmallow plugin leaves out: our schemas' docstrings, and their order."""

import inspect
from typing import Any

from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter


class _Converter(OpenAPIConverter):
    def schema2jsonschema(self, schema: Any) -> dict[str, Any]:
        shape: dict[str, Any] = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        # A generated client should list what many routes share after the route's own fields.
        for name in ("rules", "id", "strict", "notes"):
            if name in shape["properties"]:
                shape["properties"][name] = shape["properties"].pop(name)
        doc = type(schema).__doc__
        return ({"description": inspect.cleandoc(doc)} if doc else {}) | shape


class Plugin(MarshmallowPlugin):
    Converter = _Converter
