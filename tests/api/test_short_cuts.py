"""Sound requests take short cuts past marshmallow's `load`. They must change nothing."""

import copy
import json
from decimal import Decimal
from random import Random

from schemas.request import Request
from service.engine.rulings import Refusal
from service.web.routes import ROUTES
from tests.support.contract import EXAMPLE_BODIES, places
from tests.support.tables import random_deal, random_settings

ODDITIES = [
    None,
    True,
    0,
    1,
    19,
    Decimal("2.5"),
    "",
    "10",
    "K 9",
    "a",
    "Bo",
    [],
    ["A"],
    ["A", 5],
    {},
    [{}],
]


def requests(rng, count):
    deals = [("/settle", random_deal(rng, 3) | {"rules": random_settings(rng)}) for _ in range(20)]
    for _ in range(count):
        path, body = rng.choice(rng.choice((deals, EXAMPLE_BODIES)))
        body = json.loads(json.dumps(body), parse_float=Decimal)
        for _ in range(rng.randint(0, 2)):
            node, key = rng.choice(list(places(body)) or [([0], 0)])
            value = node.pop(key)
            if isinstance(node, list):
                node.insert(key, copy.deepcopy(rng.choice(ODDITIES)))
            elif change := rng.choice((None, key, key, key.upper(), "total", "buys")):
                node[change] = copy.deepcopy(rng.choice((value, *ODDITIES)))
        yield path, body


def outcomes(asked):
    routes = {f"/{route.name}": type(route.request)() for route in ROUTES}
    for path, body in asked:
        try:
            yield routes[path].read(body)
        except Refusal as refusal:
            yield refusal.faults


def test_the_short_cuts_load_what_marshmallow_loads(monkeypatch):
    asked = list(requests(Random(1), 3000))
    quick = list(outcomes(asked))
    monkeypatch.setattr(Request, "_load_if_sound", lambda *_: None)
    monkeypatch.setattr("schemas.table._USUAL_PLAYERS", ())
    assert list(outcomes(asked)) == quick
    assert 1000 < sum(isinstance(each, dict) for each in quick) < 2500
