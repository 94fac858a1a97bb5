"""Which hand is better."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from service.engine.cards import impossible_cards
from service.engine.hands import Claim, Hand, evaluate
from service.engine.house_rules import HouseRules
from service.engine.rulings import Fault, Path, refuse_any


class Placing(NamedTuple):
    order: int  # in which it was given
    name: str
    place: int
    hand: Hand


def strength(hand: Hand, rules: HouseRules) -> int:
    """Higher beats lower. Check `ungraded` before comparing two hands of one kind."""
    kind = hand.kind
    within = kind.grade(hand.cards, rules) if kind.grade else hand.total if kind.ordinary else None
    return 100 * kind.rank + (within or 0)


def ungraded(rivals: Sequence[tuple[Path, Hand]], rules: HouseRules) -> Iterator[Fault]:
    """Hands that meet another of their kind without the cards that would grade them."""
    kinds = [hand.kind for _, hand in rivals]
    for path, hand in rivals:
        grade = hand.kind.grade
        if grade and kinds.count(hand.kind) > 1 and grade(hand.cards, rules) is None:
            yield Fault("cards_needed", path=path)


def rank(claims: Mapping[str, Claim], rules: HouseRules) -> list[Placing]:
    """`claims` are by name."""
    hands = [evaluate(claim, rules) for claim in claims.values()]
    rivals: list[tuple[Path, Hand]] = [
        (("hands", order, "cards"), hand) for order, hand in enumerate(hands)
    ]
    refuse_any(
        fault
        for path, hand in rivals
        for fault in impossible_cards([(path, hand.cards)], rules.packs)
    )
    refuse_any(ungraded(rivals, rules))
    strengths = [strength(hand, rules) for hand in hands]
    best_first = sorted(strengths, reverse=True)
    placings = [
        Placing(order, name, best_first.index(strengths[order]) + 1, hands[order])
        for order, name in enumerate(claims)
    ]
    return sorted(placings, key=lambda placing: placing.place)
