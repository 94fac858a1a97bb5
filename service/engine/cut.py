"""Cutting for the first bank."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from service.engine.cards import RANKS, Card, impossible_cards
from service.engine.house_rules import HouseRules
from service.engine.rulings import Ruling, refuse_any


class Cut(NamedTuple):
    name: str
    card: Card


class Cutting(NamedTuple):
    rounds: list[list[Cut]]
    highest: list[str]  # more than one on a tie
    ruling: Ruling


def _judge(cuts: Sequence[Cut], rules: HouseRules) -> Cutting:
    groups = [(("players", seat, "card"), (cut.card,)) for seat, cut in enumerate(cuts)]
    refuse_any(impossible_cards(groups, rules.packs))
    low_to_high = RANKS if rules.cut_ace == "low" else (*RANKS[1:], "A")
    top = max((cut.card.rank for cut in cuts), key=low_to_high.index)
    highest = [cut.name for cut in cuts if cut.card.rank == top]
    ruling = Ruling(
        "highest_cut" if len(highest) == 1 else "cut_tied",
        "cut",
        "cut_ace" if any(cut.card.rank == "A" for cut in cuts) else None,
        facts={"names": highest, "rank": top},
    )
    return Cutting([list(cuts)], highest, ruling)


def cut_for_bank(
    names: Sequence[str],
    cards: Sequence[Card],
    rules: HouseRules,
    shuffled: Callable[[HouseRules], Sequence[Card]],
) -> Cutting:
    """Judge the cards that were cut or, given none, cut from `shuffled` until one is highest."""
    if cards:
        return _judge(list(map(Cut, names, cards)), rules)
    rounds: list[list[Cut]] = []
    while True:
        cutting = _judge(list(map(Cut, names, shuffled(rules))), rules)
        rounds += cutting.rounds
        names = cutting.highest
        if len(names) == 1:
            return cutting._replace(rounds=rounds)
