"""Records what the checkout answers. Run it once for a release, in a checkout of that release:

.venv/bin/python -m tests.released.record > tests/released/2.0.0.jsonl
"""

import json
from random import Random

from service.server.assembly import Service
from tests.api.wording.sentences import ASSUMED, DOUBTS, FAULTS, RULINGS, TEXTS, VERDICTS
from tests.released.promise import send
from tests.support.contract import EXAMPLE_BODIES
from tests.support.tables import random_deal, random_settings

LONGEST_BODY = 1000
PATHS = [
    *("/", "/health", "/metrics", "/docs", "/openapi.yaml", "/page/main.js", "OPTIONS /settle"),
    *("/rules?preset=casino&ties=push", "/pack?packs=2", "/rank?hands=19&hands=A,K&hands=femkort"),
    *(f"/odds?preset={preset}" for preset in ("home", "traditional", "casino")),
    *("/strategy?preset=vingt_un", "/strategy?banker_sticks_on=11"),
    *("/pack?packs=0", "/odds?banker_sticks_on=11"),
    *("/advise?cards=8,8&stake=2,50", "/advise?cards=9,5&burn=hard_14&seen=K,Q"),
    "/compare?player=spar+ess,hjerter+dame&banker=nitten&stake=1.000,50&lang=nb&format=text",
    "/compare/?Player=AsKd&banker=five+card+trick&stake=2,50&Ties=Push&lang=nb",
]


def played_record(client, rng):
    """A deal's record as an app would store it, played to the end at random."""
    pack = [rank + suit for rank in [*"A23456789JQK", "10"] for suit in "SHDC"]
    rules = random_settings(rng, 0.2) | {"packs": 1}
    record = {"players": ["Anna", "Bo"], "pack": " ".join(rng.sample(pack, 52)), "rules": rules}
    record |= {"moves": [], "reveal": True}
    while turn := client.post("/play", json=record).json["turn"]:
        action = "split" if "split" in turn["legal"] else rng.choice(turn["legal"])
        amount = {"bet": 2.5, "buy": turn["actions"]["buy"]["max"]}.get(action)
        record["moves"].append({"action": action, "amount": amount} if amount else action)
    return record


def requests(client):
    rng = Random(21)
    yield from ((path, None) for path in PATHS)
    yield from EXAMPLE_BODIES
    for each in (*RULINGS.values(), *VERDICTS, *TEXTS.values(), *ASSUMED.values()):
        yield each[:2] if isinstance(each, tuple) else (each, None)
    yield from (each[:2] for each in FAULTS.values() if len(str(each[1])) < LONGEST_BODY)
    for path, body, *_ in DOUBTS.values():  # a misdeal that was once paid is always paid
        if isinstance(body, dict):
            yield path, body | {"strict": False}
    for _ in range(20):
        yield "/settle", random_deal(rng, 3) | {"rules": random_settings(rng, 0.2)}
    yield "/ledger", {"deals": [random_deal(rng, 4) for _ in range(8)], "rules": {"ties": "push"}}
    for _ in range(6):
        record = played_record(client, rng)
        yield "/play", record
        yield "/play", record | {"moves": record["moves"][:4], "reveal": False, "view": "Bo"}


def main():
    client = Service(("*",), "error").flask.test_client()
    lines = []
    for target, body in requests(client):
        method, _, path = target.rpartition(" ")
        if isinstance(body, bytes) and path in ("/settle", "/ledger"):
            path += "?format=json"  # table text is otherwise answered in sentences
        asked = {"method": method or ("GET" if body is None else "POST"), "path": path}
        if body is not None:
            asked |= (
                {"bytes": body.decode("latin-1")} if isinstance(body, bytes) else {"json": body}
            )
        if (answered := send(client, asked)) == send(client, asked):  # and not drawn at random
            lines.append(json.dumps([asked, answered], separators=(",", ":")))
    print(*dict.fromkeys(lines), sep="\n")


if __name__ == "__main__":
    main()
