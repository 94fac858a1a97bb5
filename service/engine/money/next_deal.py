"""Who banks next, and whether the pack is shuffled first."""

from typing import NamedTuple

from service.engine.basics.people import Person
from service.engine.basics.rulings import Ruling
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import Kind
from service.engine.showdown.finished_deal import Showdown


class Seating(NamedTuple):
    banker: Person
    players: list[Person]  # from the banker's left
    deal_number: int  # of this banker's deals in a row

    def with_bank_passed(self, seats: int) -> "Seating":
        """That many seats to the left."""
        circle = [self.banker, *self.players]
        banker, *players = circle[seats:] + circle[:seats]
        return Seating(banker, players, 1)


class NextDeal(NamedTuple):
    seating: Seating
    ruling: Ruling
    shuffle_due: bool


def next_deal(showdown: Showdown, deal_number: int, rules: HouseRules) -> NextDeal:
    banker, seats, _, everyone, _ = showdown
    seating = Seating(banker.who, [hands[0].who for hands in seats], deal_number + 1)
    seat, code, case = _passes_to(showdown, rules)
    if seat and deal_number < rules.bank_term:
        facts = {"name": banker.who, "number": deal_number, "term": rules.bank_term}
        ruling = Ruling("bank_term_not_over", "bank", "bank_term", "", facts)
    else:
        seating = seating.with_bank_passed(seat) if seat else seating
        ruling = Ruling(code, "bank", "bank_passes", case, {"name": seating.banker})
    pontoon = any(each.hand.kind is Kind.PONTOON for each in everyone)
    return NextDeal(seating, ruling, shuffle_due=pontoon or rules.shuffle == "every_deal")


def _passes_to(showdown: Showdown, rules: HouseRules) -> tuple[int, str, str]:
    """The seat counts from the banker, who is 0."""
    if rules.bank_passes == "in_turn":
        return 1, "bank_in_turn", "term" if rules.bank_term > 1 else ""
    if rules.bank_passes == "never":
        return 0, "bank_stays", "never"
    if showdown.banker.hand.kind.takes_bank:
        return 0, "bank_kept_by_pontoon", ""
    for seat, hands in enumerate(showdown.seats, start=1):
        if len(hands) == 1 and hands[0].hand.kind.takes_bank and hands[0].stands:
            if rules.bank_passes == "left_on_pontoon":
                return 1, "bank_passed_left", ""
            return seat, "bank_won_by_pontoon", ""
    return 0, "bank_stays", ""
