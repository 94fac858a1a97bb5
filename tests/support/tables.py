"""Cards, rules and deals for tests and benchmarks."""

import json
from fractions import Fraction

from schemas.answers.settings import write_echo
from service.engine.basics.cards import cards_by_code, full_packs
from service.engine.basics.people import THE_BANKER, THE_PLAYER
from service.engine.deal.record import Participant, Record
from service.engine.rules.contradictions import contradiction_in
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HOME, PRESETS, SETTINGS, house_rules
from service.web.responses import json_bytes

cards = cards_by_code


INSURE = {"action": "insure", "amount": 5}


def bet(amount, **more):
    return {"action": "bet", "amount": amount} | more


def buy(amount, **more):
    return {"action": "buy", "amount": amount} | more


def one_against_the_bank(pack, moves=(), sticks_on=None):
    return Record(Participant(THE_BANKER), [Participant(THE_PLAYER)], tuple(pack), moves, sticks_on)


def random_settings(rng, chance=0.4, **fixed):
    """Rules as a request gives them, which do not clash. The amounts are left as they are."""
    while True:
        settings = {"preset": rng.choice(list(PRESETS))}
        for name, setting in SETTINGS.items():
            if setting.type != "amount" and rng.random() < chance:
                settings[name] = _random_value(rng, setting)
        if not contradiction_in(rules_of(settings | fixed)):
            return settings | fixed


def _random_value(rng, setting):
    if setting.type == "number" and rng.random() < 0.4:
        return rng.choice((1.01, 1.2, 1.5, 2.75))
    if setting.type in ("integer", "number"):
        return rng.randint(setting.minimum, setting.maximum)
    return rng.choice(setting.values or (True, False))


def rules_of(settings):
    exact = {name: Fraction(str(it)) for name, it in settings.items() if isinstance(it, float)}
    return house_rules(**settings | exact)


def random_rules(rng, **fixed):
    return rules_of(random_settings(rng, **fixed))


def random_deal(rng, players=7):
    """A /settle request that is sound under `home`, with suits, buys, splits and decimal stakes."""
    pack = full_packs(1)
    rng.shuffle(pack)

    def play(held, sticks_on, stake=None):
        while len(held) < 2 or (evaluate(tuple(held), HOME).total < sticks_on and len(held) < 5):
            held.append(pack.pop())
        hand = {"cards": [card.code for card in held]}
        if stake and len(held) > 2 and rng.random() < 0.4:
            hand["buys"] = [stake * rng.choice((1, 2))]
        return hand

    seats = []
    for name in ("Anna", "Bo", "Cy", "Dag", "Eli", "Frøya", "Gro")[:players]:
        stake = rng.choice((1, 2, 2.5, 5, 10, 20))
        first, second = pack.pop(), pack.pop()
        if first.rank == second.rank:
            held = {"hands": [play([first], 16, stake), play([second], 16, stake)]}
        else:
            held = play([first, second], 16, stake)
        seats.append({"name": name, "stake": stake, **held})
    return {"banker": {"name": "Kari", **play([], 17)}, "players": seats}


def completed(top):
    """A complete pack, without suits, that starts with these cards."""
    rest = [card.rank for card in full_packs(1)]
    for rank in top.split():
        rest.remove(rank)
    return top.split() + rest


# Splits and draws take all 52 cards, and no hand goes bust to bring any round.
_PAIRS = "K K Q Q J J 10 10 9 9"
VOID_DEAL = {
    "players": [{}] * 12,
    "pack": f"{_PAIRS} A A 8 {_PAIRS} 2 2 8 {' '.join('88777766665555444422')} A 3 3 A 3 3",
    "moves": [
        *[{"action": "bet", "amount": 10}] * 12,
        *["split", "stick", "stick"] * 10,
        *["twist"] * 7,
    ],
    "rules": {"stick_minimum": 0},
}

# Player 12 twists after the bust hands' cards have come round again, when no odds can be known.
CARDS_COME_ROUND = {
    "players": [{}] * 12,
    "seed": "12",
    "moves": [
        *[bet(1)] * 12,
        *["twist"] * 11,
        "stick",
        "twist",
        "stick",
        *["twist"] * 3,
        "stick",
        "twist",
    ],
}


def ledger_with_a_long_answer(deals):
    """Names are answered as first spelt, and invisible marks make those long: 5 kB a deal."""
    first, other = (
        {"banker": 18, "players": [{"name": name(n), "total": 19, "stake": 1} for n in range(30)]}
        for name in (lambda n: f"{n}" + "\U000e0020" * 38, str)
    )
    evening = {"deals": [first] + [other] * (deals - 1), "strict": False}
    return json.dumps(evening, separators=(",", ":")).encode()


def as_requested(rules):
    """Rules as a request gives them."""
    return json.loads(json_bytes(write_echo(rules)))
