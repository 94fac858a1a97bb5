"""Which hand is better."""

from collections.abc import Mapping
from typing import NamedTuple

from service.engine.assumptions import totals_assumed
from service.engine.cards import impossible_cards
from service.engine.checker import check_draws, check_sticking
from service.engine.hands import Hand
from service.engine.holdings import ToldHand, hold, mistold, ungraded
from service.engine.house_rules import HouseRules
from service.engine.notes import Note, doubts_among
from service.engine.people import Person
from service.engine.rulings import refuse_any


class Placing(NamedTuple):
    order: int  # in which it was given
    who: Person
    place: int
    hand: Hand


class Ranking(NamedTuple):
    placings: list[Placing]  # best first
    notes: list[Note]


def strength(hand: Hand, rules: HouseRules) -> int:
    """Higher beats lower. Check `ungraded` before comparing two hands of one kind."""
    kind = hand.kind
    within = kind.grade(hand.cards, rules) if kind.grade else hand.total if kind.ordinary else None
    return 100 * kind.rank + (within or 0)


def rank(told: Mapping[Person, ToldHand], rules: HouseRules) -> Ranking:
    rivals = [hold(who, ("hands", order), told[who], rules) for order, who in enumerate(told)]
    refuse_any(mistold(rivals))
    refuse_any(
        fault
        for each in rivals
        for fault in impossible_cards([(each.cards_path, each.hand.cards)], rules.packs)
    )
    refuse_any(ungraded(rivals, rules))
    strengths = [strength(each.hand, rules) for each in rivals]
    best_first = sorted(strengths, reverse=True)
    placings = [
        Placing(order, each.who, best_first.index(strengths[order]) + 1, each.hand)
        for order, each in enumerate(rivals)
    ]
    notes = [*totals_assumed(rivals)]
    for each in rivals:
        notes += doubts_among([*check_draws([each], [each], rules), *check_sticking(each, rules)])
    return Ranking(sorted(placings, key=lambda placing: placing.place), notes)
