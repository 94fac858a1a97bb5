"""Where /settle's time goes inside the application: `python -m tests.bench.stages`."""

import io
import json
import timeit

from werkzeug.test import create_environ

from service.web.app import create_app
from service.web.body import parse_json
from service.web.responses import json_bytes
from service.web.routes import ROUTES
from service.wording.locales import LOCALES
from tests.bench import peer
from tests.bench.load import peer_requests


def seconds(stage, inputs):
    return min(
        timeit.repeat(lambda: [stage(each) and None for each in inputs], number=1, repeat=15)
    )


def whole(app):
    environ = create_environ("/settle", method="POST", content_type="application/json")

    def call(body):
        sent = {"wsgi.input": io.BytesIO(body), "CONTENT_LENGTH": str(len(body))}
        return list(app(environ | sent | {"wsgi.input_terminated": True}, lambda *_: None))

    return call


def main():
    route = next(route for route in ROUTES if route.name == "settle")
    inputs = bodies = [json.dumps(body).encode() for body in peer_requests(500)]
    total = rest = seconds(whole(create_app()), bodies)
    for label, stage in {
        "parsing JSON": lambda body: parse_json(body.decode()),
        "loading the request": route.request.load_question,
        "checking and paying": lambda question: route.decide(question.subject, question.rules),
        "wording and building the answer": lambda settled: route.write(settled, LOCALES["en"]),
        "writing JSON": json_bytes,
    }.items():
        spent = seconds(stage, inputs)
        rest -= spent
        inputs = list(map(stage, inputs))
        print(f"{label:<32} {spent / total:4.0%}")
    print(f"{'Flask, headers and the rest':<32} {rest / total:4.0%}")
    print(f"{'for scale, the whole peer':<32} {seconds(whole(peer.app), bodies) / total:4.0%}")


if __name__ == "__main__":
    main()
