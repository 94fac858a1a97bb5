"""Holds answers to the committed spec, and allows no field or code that it does not list."""

import re
from functools import cache

import yaml
from jsonschema import Draft202012Validator

from tests.support import ROOT

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
SPEC = yaml.load((ROOT / "openapi.yaml").read_bytes(), LOADER)


def _closed(node):
    if isinstance(node, list):
        return [_closed(each) for each in node]
    if not isinstance(node, dict):
        return node
    closed = {key: _closed(value) for key, value in node.items()}
    if "properties" in node:
        closed["additionalProperties"] = False
    if values := _listed_after("Known values:", node):
        closed["enum"] = [*values, None] if "null" in node["type"] else values
    if codes := _listed_after("Known codes:", node):
        closed["properties"] = {"code": {"enum": codes}}
    return closed


def _listed_after(heading, node):
    """The words in backticks that follow a heading in a node's description."""
    listing = str(node.get("description")).partition(heading)[2]
    return re.findall("`(.+?)`", listing)


_COMPONENTS = {"schemas": _closed(SPEC["components"]["schemas"])}


@cache
def validator(reference):
    return Draft202012Validator({"$ref": reference, "components": _COMPONENTS})


def _facts_by_reason():
    """What the spec lists under `Facts`, by code and reason."""
    listed = {}
    listing = SPEC["components"]["schemas"]["Facts"]["description"]
    for indent, name, facts in re.findall(r"^( *)- `(\w+)`(?: \((.+?)\))?", listing, re.MULTILINE):
        if not indent:
            code = name
        listed.pop((code, None), None)  # a code that has reasons always gives one
        listed[code, name if indent else None] = facts.replace(",", "").split()
    return listed


FACTS_BY_REASON = _facts_by_reason()


def check_finding(finding):
    listed = FACTS_BY_REASON[finding["code"], finding["reason"]]
    always = {fact for fact in listed if not fact.endswith("?")}
    assert always <= set(finding["facts"]) <= {fact.rstrip("?") for fact in listed}, finding


def check_answer(response):
    if response.is_json:
        for finding in response.json.get("errors") or response.json.get("notes") or ():
            check_finding(finding)
    if response.mimetype == "application/problem+json":
        validator("#/components/schemas/Problem").validate(response.json)
        assert response.json["status"] == response.status_code
        assert 1 <= len(response.json["errors"]) <= 20
    elif response.mimetype == "application/json":
        request = response.request
        operation = SPEC["paths"][request.path.rstrip("/")][request.method.lower()]
        content = operation["responses"][str(response.status_code)]["content"]
        validator(content["application/json"]["schema"]["$ref"]).validate(response.json)
    else:
        assert response.mimetype == "text/plain"
    return response


def projected(actual, expected):
    """`actual`, cut down to the keys that `expected` has, so that == shows a useful difference."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {key: projected(actual[key], expected[key]) for key in expected if key in actual}
    if isinstance(expected, list) and isinstance(actual, list) and len(actual) == len(expected):
        return list(map(projected, actual, expected))
    return actual


EXAMPLE_BODIES = [
    (path, example["value"])
    for path, operations in SPEC["paths"].items()
    if "post" in operations
    for example in operations["post"]["requestBody"]["content"]["application/json"][
        "examples"
    ].values()
]


def places(node):
    """Every container and key in a JSON value."""
    for key in (
        range(len(node)) if isinstance(node, list) else node if isinstance(node, dict) else ()
    ):
        yield node, key
        yield from places(node[key])
