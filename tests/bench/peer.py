"""The yardstick: /settle as a team would usually build it on this stack, with flask-smorest.

It takes bare ranks and pays by the basic rules. It has no checker, notation, languages, CORS, log
or metrics.
"""

from flask import Flask
from flask_smorest import Api, Blueprint
from marshmallow import Schema, fields
from marshmallow.validate import Length, OneOf, Range

PIPS = {str(pips): pips for pips in range(2, 11)} | {"A": 1, "J": 10, "Q": 10, "K": 10}
ABOVE_ZERO = Range(0, min_inclusive=False)


class Held(Schema):
    cards = fields.List(fields.String(validate=OneOf(PIPS)), validate=Length(2, 5))


class Played(Held):
    buys = fields.List(fields.Decimal(validate=ABOVE_ZERO), load_default=list)


class Seat(Played):
    name = fields.String()
    stake = fields.Decimal(required=True, validate=ABOVE_ZERO)
    hands = fields.List(fields.Nested(Played))


class Bank(Held):
    name = fields.String()


class Rules(Schema):
    stick_minimum = fields.Integer()


class Deal(Schema):
    banker = fields.Nested(Bank, required=True)
    players = fields.List(fields.Nested(Seat), required=True)
    banker_doubled = fields.Boolean()
    rules = fields.Nested(Rules)


class Valued(Schema):
    cards = fields.List(fields.String())
    total = fields.Integer()
    low_total = fields.Integer()
    soft = fields.Boolean()
    kind = fields.String()
    net = fields.Float()


class Ruling(Schema):
    code = fields.String()
    rule = fields.String()
    setting = fields.String()
    text = fields.String()


class Paid(Valued):
    staked = fields.Float()
    returned = fields.Float()
    outcome = fields.String()
    multiplier = fields.Integer()
    ruling = fields.Nested(Ruling)


class Result(Schema):
    name = fields.String()
    staked = fields.Float()
    net = fields.Float()
    returned = fields.Float()
    hands = fields.List(fields.Nested(Paid))


class Payment(Schema):
    payer = fields.String()
    payee = fields.String()
    amount = fields.Float()


class Settled(Schema):
    banker = fields.Nested(Valued)
    players = fields.List(fields.Nested(Result))
    payments = fields.List(fields.Nested(Payment))


def valued(cards):
    low = sum(PIPS[card] for card in cards)
    soft = "A" in cards and low <= 11
    total = low + 10 if soft else low
    if total > 21:
        kind, rank = "bust", 0
    elif total == 21 and len(cards) == 2:
        kind, rank = "pontoon", 23
    else:
        kind, rank = ("five_card_trick", 22) if len(cards) == 5 else ("points", total)
    return rank, {"cards": cards, "total": total, "low_total": low, "soft": soft, "kind": kind}


def paid(seat, played, to_beat):
    rank, hand = valued(played["cards"])
    staked = seat["stake"] + sum(played["buys"])
    outcome, multiplier = ("win", 1 + (rank > 21)) if rank > to_beat else ("lose", -1)
    text = f"{seat['name']}'s {hand['total']} {outcome}s {staked}."
    return hand | {
        "staked": staked,
        "outcome": outcome,
        "multiplier": multiplier,
        "net": staked * multiplier,
        "returned": staked * (multiplier + 1),
        "ruling": {"code": outcome, "rule": "payment", "setting": None, "text": text},
    }


routes = Blueprint("peer", __name__)


@routes.post("/settle")
@routes.arguments(Deal)
@routes.response(200, Settled)
def settle(deal):
    bank, (to_beat, banker) = deal["banker"]["name"], valued(deal["banker"]["cards"])
    players, payments = [], []
    for seat in deal["players"]:
        hands = [paid(seat, played, to_beat) for played in seat.get("hands", [seat])]
        player = {name: sum(hand[name] for hand in hands) for name in ("staked", "net", "returned")}
        players.append(player | {"name": seat["name"], "hands": hands})
        payer, payee = (bank, seat["name"]) if player["net"] > 0 else (seat["name"], bank)
        payments.append({"payer": payer, "payee": payee, "amount": abs(player["net"])})
    banker["net"] = -sum(player["net"] for player in players)
    return {"banker": banker, "players": players, "payments": payments}


app = Flask(__name__)
app.config |= {"API_TITLE": "Peer", "API_VERSION": "1", "OPENAPI_VERSION": "3.1.0"}
Api(app).register_blueprint(routes)
