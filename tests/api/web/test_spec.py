import json

import pytest
import yaml

from service.web.routes import ROUTES
from service.web.spec.document import spec_yaml
from tests.support import ROOT
from tests.support.contract import LOADER, SPEC, places, validator

OPERATIONS = [
    pytest.param(path, method, operation, id=operation["operationId"])
    for path, operations in SPEC["paths"].items()
    for method, operation in operations.items()
    if operation["tags"] != ["service"]
]
SPEC_FILE = ROOT / "openapi.yaml"


def test_the_spec_is_fresh():
    assert spec_yaml() == SPEC_FILE.read_text("utf-8"), "Run `make generate`."


def test_the_spec_is_served_byte_for_byte(client):
    assert client.get("/openapi.yaml").data == SPEC_FILE.read_bytes()
    assert client.get("/openapi.json").json == SPEC


def test_the_spec_is_short_enough_to_read():
    assert len(SPEC_FILE.read_bytes()) <= 220_000


def test_no_description_or_other_sentence_is_an_escaped_string():
    quoted = [
        token.value
        for token in yaml.scan(SPEC_FILE.read_bytes(), LOADER)
        if isinstance(token, yaml.ScalarToken) and token.style in ("'", '"')
    ]
    assert [text for text in quoted if len(text.split()) > 1] == []


def test_every_route_but_the_pages_is_in_the_spec(app):
    served = {
        (url.rule, method.lower())
        for url in app.url_map.iter_rules()
        for method in url.methods & {"GET", "POST"}
        if not url.arguments and url.rule not in ("/", "/docs", "/page/worker.js")
    }
    assert served == {(path, method) for path in SPEC["paths"] for method in SPEC["paths"][path]}


def json_examples(method, operation):
    """Each example of an operation, as the arguments that send it."""
    if method == "post":
        examples = operation["requestBody"]["content"]["application/json"]["examples"]
        return [{"json": example["value"]} for example in examples.values()]
    query = {each["name"]: each["example"] for each in operation["parameters"] if "example" in each}
    return [{"query_string": query}]


@pytest.mark.parametrize(("path", "method", "operation"), OPERATIONS)
def test_every_example_request_fits_its_schema_and_is_answered(client, path, method, operation):
    assert operation["summary"]
    assert "422" in operation["responses"]
    for request in json_examples(method, operation):
        if method == "post":
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            validator(schema["$ref"]).validate(request["json"])
        assert client.open(path, method=method, **request).status_code == 200


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_an_example_answer_is_true_but_for_what_its_summary_says_is_cut(client, route):
    path = f"/{route.name}"
    method = route.methods[0].lower()
    operation = SPEC["paths"][path][method]
    first_request = json_examples(method, operation)[0]
    real = client.open(path, method=method, **first_request).json

    content = operation["responses"]["200"]["content"]["application/json"]
    name = content["examples"]["answer"]["$ref"].removeprefix("#/components/examples/")
    example = SPEC["components"]["examples"][name]
    shown = example["value"]
    validator(content["schema"]["$ref"]).validate(shown)

    cut = example["summary"].partition("cut short: ")[2].replace(",", "").split()
    assert {field for field in real if shown[field] != real[field]} == set(cut)
    for field in cut:
        kept = items_of(shown[field])
        assert kept == items_of(real[field])[: len(kept)]


def items_of(collection):
    return list(collection.items()) if isinstance(collection, dict) else collection


@pytest.mark.parametrize(
    "route", [route for route in ROUTES if route.table_text], ids=lambda route: route.name
)
def test_a_route_that_takes_text_shows_one_with_its_true_answer(client, route):
    path = f"/{route.name}"
    operation = SPEC["paths"][path]["post"]
    bodies = operation["requestBody"]["content"]
    assert list(bodies) == ["application/json", "text/plain"], "A generator takes the first."
    real = client.post(path, data=bodies["text/plain"]["example"], content_type="text/plain")
    assert real.status_code == 200
    assert real.text == operation["responses"]["200"]["content"]["text/plain"]["example"]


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
