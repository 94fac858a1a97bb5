import json

import pytest

from tests.support.contract import check_answer


@pytest.fixture
def ask(client):
    """POST a body, or GET without one, unless the path says. The answer must fit the spec."""

    def ask(path, body=None, **options):
        if body is not None:
            as_it_is = isinstance(body, bytes | str)
            options["data"] = body if as_it_is else json.dumps(body)  # in its own order
        method, _, path = path.rpartition(" ")
        options["method"] = method or ("GET" if body is None else "POST")
        return check_answer(client.open(path, **options))

    return ask


@pytest.fixture
def answer(ask):
    def answer(path, body=None, **options):
        response = ask(path, body, **options)
        assert response.status_code == 200, response.text
        return response.json if response.is_json else response.text

    return answer


@pytest.fixture
def errors(ask):
    """The code and pointer of each error."""

    def errors(path, body=None, **options):
        response = ask(path, body, **options)
        assert response.status_code >= 400, response.text
        return [(error["code"], error["pointer"]) for error in response.json["errors"]]

    return errors
