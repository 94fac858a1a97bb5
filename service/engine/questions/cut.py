"""Cutting for the first bank."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from service.engine.basics.cards import CARDS, RANKS, Card, impossible_cards
from service.engine.basics.people import Person
from service.engine.basics.rulings import Ruling, refuse_any
from service.engine.rules.house_rules import HouseRules


class Cut(NamedTuple):
    rounds: list[dict[Person, Card]]
    highest: list[Person]  # more than one on a tie
    ruling: Ruling


def cut_for_bank(
    cutters: Mapping[Person, Card | None],
    rules: HouseRules,
    shuffled: Callable[[HouseRules], Sequence[Card]],
) -> Cut:
    """Judge the cards that were cut or, given none, cut from `shuffled` until one is highest."""
    if given := {who: card for who, card in cutters.items() if card}:
        return _judge([given], rules)
    cut = _judge([dict(zip(cutters, shuffled(rules), strict=False))], rules)
    while len(cut.highest) > 1:
        cut = _judge([*cut.rounds, dict(zip(cut.highest, shuffled(rules), strict=False))], rules)
    return cut


def _judge(rounds: list[dict[Person, Card]], rules: HouseRules) -> Cut:
    cards = rounds[-1].values()
    groups = [(("players", seat, "card"), (card,)) for seat, card in enumerate(cards)]
    refuse_any(impossible_cards(groups, rules.packs))
    ranks = [card.rank for card in cards]
    top = "A" if "A" in ranks and rules.cut_ace == "high" else max(ranks, key=RANKS.index)
    highest = [who for who, card in rounds[-1].items() if card.rank == top]
    code = "highest_cut" if len(highest) == 1 else "cut_tied"
    setting = "cut_ace" if "A" in ranks else None
    facts = {"names": highest, "cards": (CARDS[top],)}
    return Cut(rounds, highest, Ruling(code, "cut", setting, "", facts))
