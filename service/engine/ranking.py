"""Which hand is better."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from service.engine.cards import impossible_cards
from service.engine.doubts import seat_doubts, sticking_doubts, totals_assumed
from service.engine.hands import Hand
from service.engine.holdings import Holding, ToldHand, hold, mistold
from service.engine.house_rules import HouseRules
from service.engine.notes import Note
from service.engine.people import Person
from service.engine.rulings import Fault, refuse_any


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


def ungraded(rivals: Sequence[Holding], rules: HouseRules) -> Iterator[Fault]:
    """Hands that meet another of their kind without the cards that would grade them."""
    kinds = [each.hand.kind for each in rivals]
    for each, kind in zip(rivals, kinds, strict=True):
        if kind.grade and kinds.count(kind) > 1 and kind.grade(each.hand.cards, rules) is None:
            yield Fault("cards_needed", path=each.cards_path)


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
        notes += [*seat_doubts([each], [each], rules), *sticking_doubts(each, rules)]
    return Ranking(sorted(placings, key=lambda placing: placing.place), notes)
