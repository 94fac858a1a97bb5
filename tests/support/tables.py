"""Cards, rules and deals for tests and benchmarks."""

import json

from service.engine.basics.cards import CARDS, full_packs
from service.engine.basics.people import THE_BANKER, THE_PLAYER
from service.engine.deal.record import Participant, Record
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HOME, PRESETS, SETTINGS, house_rules


def cards(text):
    return tuple(CARDS[code] for code in text.split())


def bet(amount, **more):
    return {"action": "bet", "amount": amount} | more


def buy(amount, **more):
    return {"action": "buy", "amount": amount} | more


def one_against_the_bank(pack, moves=(), sticks_on=None):
    return Record(Participant(THE_BANKER), [Participant(THE_PLAYER)], tuple(pack), moves, sticks_on)


def random_settings(rng, chance=0.4):
    """Rules as a request gives them. The stake limits are left open."""
    settings = {"preset": rng.choice(list(PRESETS))}
    for name, setting in SETTINGS.items():
        if setting.type != "amount" and rng.random() < chance:
            if setting.type == "integer":
                settings[name] = rng.randint(setting.minimum, setting.maximum)
            else:
                settings[name] = rng.choice(setting.values or (True, False))
    return settings


def random_rules(rng, **fixed):
    return house_rules(**random_settings(rng) | fixed)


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
    return {"preset": rules.preset} | {
        name: value / 100 if SETTINGS[name].type == "amount" else value
        for name, value in rules.departures.items()
    }
