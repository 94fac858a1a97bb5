"""The fields of answers. Each is always present, so it is required, and may at most be null."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from marshmallow import Schema, fields

from schemas.fields import NUMBER


def _always(doc: str, null: bool, **metadata: object) -> dict[str, Any]:
    described = {"description": doc} if doc else {}
    return {"required": True, "allow_none": null, "metadata": described | metadata}


def _simple(
    kind: type[fields.Field[Any]], doc: str = "", *, null: bool = False
) -> fields.Field[Any]:
    return kind(**_always(doc, null))


string = partial(_simple, fields.String)
boolean = partial(_simple, fields.Boolean)
integer = partial(_simple, fields.Integer)


def number(doc: str = "", *, null: bool = False) -> fields.Field[Any]:
    return fields.Float(**_always(doc, null, format=NUMBER["format"]))


def optional(field: fields.Field[Any]) -> fields.Field[Any]:
    """For the few objects that hold only what bears on the answer."""
    field.required = False
    return field


def seat_id() -> fields.Field[Any]:
    return string("The id that the request gave; null where it gave none.", null=True)


def code(known: Iterable[str], doc: str = "", *, null: bool = False) -> fields.String:
    """An open string, so that a new code does not break a generated client."""
    listed = ", ".join(f"`{value}`" for value in known)
    return fields.String(**_always(f"{doc} Known values: {listed}.".strip(), null))


def echoed(values: Iterable[str]) -> fields.String:
    """A choice that the request made. It has the request's own type, so that it can be sent again.

    No client meets a value here that it does not know, as it can only get what it has sent.
    """
    return fields.String(**_always("", False, enum=list(values)))


def nested(
    schema: type[Schema] | Callable[[], Schema], doc: str = "", *, null: bool = False
) -> fields.Nested:
    return fields.Nested(schema, **_always(doc, null))


def array(item: fields.Field[Any], doc: str = "", *, null: bool = False) -> fields.List[Any]:
    return fields.List(item, **_always(doc, null))
