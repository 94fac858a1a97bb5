import pytest

from service.web.spec.document import spec_yaml
from tests.support import ROOT
from tests.support.contract import SPEC, validator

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
        if not url.arguments and url.rule not in ("/", "/docs")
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
            assert answer(path, example["value"]) == promised[name]["value"]
        return
    query = {each["name"]: each["example"] for each in operation["parameters"] if "example" in each}
    given, expected = answer(path, query_string=query), promised["query"]["value"]
    if path == "/pack":
        given, expected = sorted(given["cards"]), sorted(expected["cards"])
    assert given == expected
