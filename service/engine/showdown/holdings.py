"""A hand as someone reports it, and the same hand once it is valued and has its holder."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from service.engine.basics.amounts import Amount
from service.engine.basics.cards import Card, Cards
from service.engine.basics.people import Person, Role
from service.engine.basics.rulings import Facts, Fault, Path
from service.engine.rules.hands import Claim, Hand, evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import TRICK_CARDS, Kind


class ReportedHand(NamedTuple):
    """A finished hand as someone tells it."""

    claim: Claim
    buys: tuple[Amount, ...] = ()
    shoot: Amount = 0
    kind: Kind | None = None  # what the hand was called, where its cards were given too
    fault_if_needed: Fault | None = None  # how to refuse an unseen hand on which money hangs
    surrendered: bool = False
    called_blackjack: bool = False
    open_card: Card | None = None  # all that is told of an unseen hand


class Holding(NamedTuple):
    """A reported hand once it is valued, with who holds it and where it is in the request."""

    who: Person
    path: Path
    reported: ReportedHand
    hand: Hand
    splits: int
    role: Role

    @property
    def stands(self) -> bool:
        """Whether the banker's hand bears on its result."""
        return not (self.hand.kind is Kind.BUST or self.reported.surrendered)

    @property
    def known_cards(self) -> Cards:
        return (self.reported.open_card,) if self.reported.open_card else self.hand.cards

    @property
    def seat_path(self) -> Path:
        return self.path[:2]

    @property
    def cards_path(self) -> Path:
        return (*self.path, "cards")


def hold(
    who: Person,
    path: Path,
    reported: ReportedHand,
    rules: HouseRules,
    splits: int = 0,
    role: Role = "player",
) -> Holding:
    hand = evaluate(reported.claim, rules, splits, role)
    return Holding(who, path, reported, hand, splits, role)


def report_faults(
    holdings: Iterable[Holding], rules: HouseRules, may_be_unseen: Role | None = None
) -> Iterator[Fault]:
    """Hands that these rules lack, that are not of the kind said, or that had to be shown."""
    for holding in holdings:
        path = holding.path
        reported = holding.reported
        hand = holding.hand
        if reported.fault_if_needed and not _may_stay_unseen(holding, rules, may_be_unseen):
            fault = reported.fault_if_needed.under(*path)
            yield fault._replace(case="hidden_card") if _shows_a_card(holding, rules) else fault
        elif reported.called_blackjack and rules.terms != "blackjack":
            facts: Facts = {"given": "blackjack", "nearest": Kind.PONTOON.code}
            yield Fault("invalid_value", "blackjack", facts, (*path, "kind"), "terms")
        elif hand.tricks and len(hand.cards) > TRICK_CARDS:
            yield beyond_a_trick(len(hand.cards)).under(*path)
        elif hand.kind is Kind.FIVE_CARD_TRICK and not hand.tricks:
            setting = hand.kind.ruled_out_by(rules, holding.role)
            case = "no_bankers_trick" if setting == "banker_trick" else "no_tricks"
            yield Fault("invalid_value", case, {"kind": hand.kind.code}, (*path, "kind"), setting)
        elif reported.kind and reported.kind is not hand.kind:
            facts = {"cards": hand.cards, "kind": hand.kind.code, "given": reported.kind.code}
            yield Fault("invalid_value", "other_kind", facts, path, hand.demoted_by)


def _may_stay_unseen(holding: Holding, rules: HouseRules, may_be_unseen: Role | None) -> bool:
    reported = holding.reported
    if holding.splits or reported.buys:
        return False
    if reported.open_card and not _shows_a_card(holding, rules):
        return False
    return holding.role == may_be_unseen or reported.surrendered


def _shows_a_card(holding: Holding, rules: HouseRules) -> bool:
    return bool(holding.reported.open_card) and holding.role == "banker" and rules.face_up


def beyond_a_trick(cards: int) -> Fault:
    counts = {"count": cards, "most": TRICK_CARDS}
    return Fault("too_many_cards", "", counts, ("cards",), "five_card_trick")


def ungraded(rivals: Sequence[Holding], rules: HouseRules) -> Iterator[Fault]:
    """Hands that meet another of their kind without the cards that would grade them."""
    kinds = [each.hand.kind for each in rivals]
    for each, kind in zip(rivals, kinds, strict=True):
        if kind.grade and kinds.count(kind) > 1 and kind.grade(each.hand.cards, rules) is None:
            yield Fault("cards_needed", path=each.cards_path, setting="pontoon_grades")
