import json

import pytest

from service.web.spec.document import spec_yaml
from tests.support import ROOT
from tests.support.contract import SPEC, places, validator

OPERATIONS = [
    pytest.param(path, method, operation, id=operation["operationId"])
    for path, operations in SPEC["paths"].items()
    for method, operation in operations.items()
    if operation["tags"] != ["service"]
]


def test_the_spec_is_fresh():
    assert spec_yaml() == (ROOT / "openapi.yaml").read_text("utf-8"), "Run `make generate`."


def test_the_spec_is_served_byte_for_byte(client):
    assert client.get("/openapi.yaml").data == (ROOT / "openapi.yaml").read_bytes()
    assert client.get("/openapi.json").json == SPEC


def test_every_route_but_the_pages_is_in_the_spec(app):
    served = {
        (url.rule, method.lower())
        for url in app.url_map.iter_rules()
        for method in url.methods & {"GET", "POST"}
        if not url.arguments and url.rule not in ("/", "/docs", "/page/worker.js")
    }
    assert served == {(path, method) for path in SPEC["paths"] for method in SPEC["paths"][path]}


@pytest.mark.parametrize(("path", "method", "operation"), OPERATIONS)
def test_every_example_is_true(answer, path, method, operation):
    assert operation["summary"]
    assert "422" in operation["responses"]
    promised = operation["responses"]["200"]["content"]["application/json"]["examples"]
    if method == "post":
        content = operation["requestBody"]["content"]["application/json"]
        for name, example in content["examples"].items():
            validator(content["schema"]["$ref"]).validate(example["value"])
            assert unshuffled(answer(path, example["value"])) == unshuffled(promised[name]["value"])
        return
    query = {each["name"]: each["example"] for each in operation["parameters"] if "example" in each}
    assert unshuffled(answer(path, query_string=query)) == unshuffled(promised["query"]["value"])


def unshuffled(answer):
    return (
        answer | {"cards": sorted(answer["cards"])}
        if answer.keys() == {"cards", "rules"}
        else answer
    )


def test_what_a_generated_client_is_named_after_is_never_renamed():
    released = json.loads((ROOT / "tests/released/names.json").read_text("utf-8"))
    operations = {
        f"{method} {path}": operation["operationId"]
        for path, by_method in SPEC["paths"].items()
        for method, operation in by_method.items()
    }
    assert operations.items() >= released["operations"].items()
    for model, required in released["required"].items():
        now = SPEC["components"]["schemas"][model].get("required", [])
        assert (
            set(now) <= set(required)
            if model.endswith(("Input", "Request"))
            else set(now) >= set(required)
        )


def test_every_number_is_a_double_so_that_no_generator_narrows_an_amount():
    numbers = [
        node
        for node, key in places(SPEC["components"])
        if key == "type" and node[key] in ("number", ["number", "null"])
    ]
    assert {each.get("format") for each in numbers} == {"double"}
