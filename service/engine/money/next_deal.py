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
        """The seating once the bank has passed so many seats to the left."""
        circle = [self.banker, *self.players]
        banker, *players = circle[seats:] + circle[:seats]
        return Seating(banker, players, 1)


class NextDeal(NamedTuple):
    seating: Seating
    ruling: Ruling
    shuffle_due: bool


class _BankPassing(NamedTuple):
    seats: int  # to the banker's left, and 0 where the bank stays
    code: str
    case: str = ""


def next_deal(showdown: Showdown, deal_number: int, rules: HouseRules) -> NextDeal:
    """Seat the table for the deal after this one."""
    banker = showdown.banker.who
    players = [hands[0].who for hands in showdown.hands_by_seat]
    seating = Seating(banker, players, deal_number + 1)
    passing = _bank_passing(showdown, rules)
    if passing.seats and deal_number < rules.bank_term:
        facts = {"name": banker, "number": deal_number, "term": rules.bank_term}
        ruling = Ruling("bank_term_not_over", "bank", "bank_term", "", facts)
    else:
        if passing.seats:
            seating = seating.with_bank_passed(passing.seats)
        ruling = Ruling(passing.code, "bank", "bank_passes", passing.case, {"name": seating.banker})
    shuffle_due = rules.shuffle == "every_deal" or any(
        holding.hand.kind is Kind.PONTOON for holding in showdown.all_hands
    )
    return NextDeal(seating, ruling, shuffle_due)


def _bank_passing(showdown: Showdown, rules: HouseRules) -> _BankPassing:
    """Where the bank goes, if the banker's term is over."""
    if rules.bank_passes == "in_turn":
        return _BankPassing(1, "bank_in_turn", "term" if rules.bank_term > 1 else "")
    if rules.bank_passes == "never":
        return _BankPassing(0, "bank_stays", "never")
    if showdown.banker.hand.kind.takes_bank:
        return _BankPassing(0, "bank_kept_by_pontoon")
    for seat, hands in enumerate(showdown.hands_by_seat, start=1):
        if len(hands) == 1 and hands[0].hand.kind.takes_bank and hands[0].stands:
            if rules.bank_passes == "left_on_pontoon":
                return _BankPassing(1, "bank_passed_left")
            return _BankPassing(seat, "bank_won_by_pontoon")
    return _BankPassing(0, "bank_stays")
