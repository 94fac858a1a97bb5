"""What a hand is worth."""

from dataclasses import dataclass
from typing import Final, Literal

from service.engine.cards import Cards
from service.engine.house_rules import HouseRules
from service.engine.rulings import Ruling

Kind = Literal["royal_pontoon", "pontoon", "five_card_trick", "twenty_one", "points", "bust"]
ClaimedKind = Literal["pontoon", "five_card_trick", "bust"]
Role = Literal["player", "banker"]

# A hand as someone tells it: its cards, only its total, or only its kind.
Claim = Cards | int | ClaimedKind

DEALT: Final = 2
MOST_CARDS: Final = 5


@dataclass(slots=True)  # not frozen only because that is slow to build; nothing changes one
class Value:
    cards: Cards
    total: int | None
    low_total: int | None
    soft: bool | None
    kind: Kind
    demoted_by: str | None = None  # the setting that made an ace and a ten a mere 21

    @property
    def told_by_total(self) -> bool:
        """Whether the hand was assumed to be hard, and neither Pontoon nor trick."""
        return not self.cards and self.kind in ("points", "twenty_one") and not self.demoted_by

    @property
    def most_drawn(self) -> int:
        """How many cards the hand drew, or may have drawn where they are not known."""
        if self.cards:
            return len(self.cards) - DEALT
        if self.kind == "pontoon" or self.demoted_by:
            return 0
        # A fifth card would have made any other hand a trick.
        return MOST_CARDS - DEALT - self.told_by_total


def value_of(claim: Claim, rules: HouseRules, splits: int = 0, role: Role = "player") -> Value:
    if isinstance(claim, tuple):
        return _value_of_cards(claim, rules, splits, role)
    if isinstance(claim, int):
        return Value((), claim, claim, False, _kind_of_total(claim))
    if claim == "pontoon":
        return _ace_and_ten((), rules, splits)
    return Value((), None, None, False if claim == "bust" else None, claim)


def _value_of_cards(cards: Cards, rules: HouseRules, splits: int, role: Role) -> Value:
    low_total, has_ace = 0, False
    for card in cards:
        low_total += card.points
        has_ace = has_ace or card.points == 1
    soft = has_ace and low_total <= 11
    total = low_total + 10 if soft else low_total
    kind = _kind_of_total(total)
    if total == 21 and len(cards) == DEALT:
        return _ace_and_ten(cards, rules, splits)
    if total <= 21 and len(cards) == MOST_CARDS:
        kind = "five_card_trick"
    elif rules.royal_pontoon and role == "player" and [card.rank for card in cards] == ["7"] * 3:
        kind = "royal_pontoon"
    return Value(cards, total, low_total, soft, kind)


def _kind_of_total(total: int) -> Kind:
    return "points" if total < 21 else "twenty_one" if total == 21 else "bust"


def _ace_and_ten(cards: Cards, rules: HouseRules, splits: int) -> Value:
    if not rules.ace_ten_is_pontoon and any(card.rank == "10" for card in cards):
        return Value(cards, 21, 11, True, "twenty_one", "ace_ten_is_pontoon")
    if splits and not rules.split_pontoon:
        return Value(cards, 21, 11, True, "twenty_one", "split_pontoon")
    return Value(cards, 21, 11, True, "pontoon")


def rule_on(value: Value) -> Ruling:
    facts = {"cards": value.cards, "total": value.total, "low_total": value.low_total}
    if value.demoted_by:
        return Ruling(value.kind, "ranking", value.demoted_by, value.demoted_by, facts)
    if value.kind == "royal_pontoon":
        return Ruling(value.kind, "ranking", "royal_pontoon", "", facts)
    case = "soft" if value.kind == "points" and value.soft else ""
    return Ruling(value.kind, "ranking", None, case, facts)
