"""How a reported hand may have begun."""

from typing import Final, NamedTuple

from service.engine.basics.cards import Card, Cards
from service.engine.basics.people import Role
from service.engine.rules.actions import Position, is_split_ace
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HouseRules


class Start(NamedTuple):
    """What is known of a hand's beginning."""

    first: Card | None = None  # without its suit: the card of a split pair, or the open card
    burnt: bool = False


ANY_TWO_CARDS: Final = Start()


def position_of(cards: Cards, start: Start, splits: int, role: Role, rules: HouseRules) -> Position:
    """A hand of these cards that had this start, with no buy or twist noted."""
    hand = evaluate(cards, rules, splits, role)
    split_ace = starts_as_split_ace(start, splits, rules)
    return Position(hand, splits=splits, role=role, split_ace=split_ace, burnt=start.burnt)


def starts_as_split_ace(start: Start, splits: int, rules: HouseRules) -> bool:
    return start.first is not None and is_split_ace((start.first,), splits, start.burnt, rules)
