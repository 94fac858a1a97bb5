"""Which hand is better."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from service.engine.cards import impossible_cards
from service.engine.hands import Claim, Value, value_of
from service.engine.house_rules import HouseRules
from service.engine.rulings import Fault, Path, refuse_any

# Above every total, with room for a Pontoon's grade.
_STRENGTH: Final = {"bust": 0, "five_card_trick": 30, "pontoon": 40, "royal_pontoon": 50}
_HIGH_GRADE: Final = {
    "equal": (),
    "picture_over_ten": ("J", "Q", "K"),
    "king_queen_over_jack_ten": ("Q", "K"),
}


class Entry(NamedTuple):
    name: str
    claim: Claim


class Placing(NamedTuple):
    position: int  # in the order given
    name: str
    place: int
    value: Value


def strength(value: Value, rules: HouseRules) -> int:
    """Higher beats lower. Check `ungraded_pontoons` before comparing two Pontoons."""
    if value.kind == "pontoon" and _grades_differ(rules):
        high = _HIGH_GRADE[rules.pontoon_grades]
        return _STRENGTH["pontoon"] + any(card.rank in high for card in value.cards)
    return _STRENGTH.get(value.kind, value.total or 0)


def _grades_differ(rules: HouseRules) -> bool:
    if rules.pontoon_grades == "picture_over_ten":
        return rules.ace_ten_is_pontoon
    return rules.pontoon_grades != "equal"


def ungraded_pontoons(rivals: Sequence[tuple[Path, Value]], rules: HouseRules) -> Iterator[Fault]:
    """Pontoons that meet another Pontoon without the cards that would grade them."""
    pontoons = [(path, value) for path, value in rivals if value.kind == "pontoon"]
    if len(pontoons) > 1 and _grades_differ(rules):
        yield from (Fault("cards_needed", path=path) for path, value in pontoons if not value.cards)


def rank(hands: Sequence[Entry], rules: HouseRules) -> list[Placing]:
    values = [value_of(hand.claim, rules) for hand in hands]
    rivals: list[tuple[Path, Value]] = [
        (("hands", position, "cards"), value) for position, value in enumerate(values)
    ]
    refuse_any(
        fault
        for path, value in rivals
        for fault in impossible_cards([(path, value.cards)], rules.packs)
    )
    refuse_any(ungraded_pontoons(rivals, rules))
    strengths = [strength(value, rules) for value in values]
    best_first = sorted(strengths, reverse=True)
    placings = [
        Placing(position, hand.name, best_first.index(strengths[position]) + 1, values[position])
        for position, hand in enumerate(hands)
    ]
    return sorted(placings, key=lambda placing: placing.place)
