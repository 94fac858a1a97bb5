"""Who banks next, and whether the pack is shuffled first."""

from typing import NamedTuple

from service.engine.house_rules import HouseRules
from service.engine.kinds import Kind
from service.engine.people import Person
from service.engine.rulings import Ruling
from service.engine.table import Showdown


class NextDeal(NamedTuple):
    banker: Person
    ruling: Ruling
    players: list[Person]
    shuffle_due: bool
    number: int


def next_deal(showdown: Showdown, deal_number: int, rules: HouseRules) -> NextDeal:
    banker, seats, _, everyone = showdown
    circle = [banker.who, *[hands[0].who for hands in seats]]
    seat, code, case = _passes_to(showdown, rules)
    ruling = Ruling(code, "bank", "bank_passes", case, {"name": circle[seat]})
    if seat and deal_number < rules.bank_term:
        facts = {"name": banker.who, "number": deal_number, "term": rules.bank_term}
        seat, ruling = 0, Ruling("bank_term_not_over", "bank", "bank_term", "", facts)
    shuffle_due = rules.shuffle == "every_deal" or any(
        each.hand.kind is Kind.PONTOON for each in everyone
    )
    players, number = circle[seat + 1 :] + circle[:seat], 1 if seat else deal_number + 1
    return NextDeal(circle[seat], ruling, players, shuffle_due, number)


def _passes_to(showdown: Showdown, rules: HouseRules) -> tuple[int, str, str]:
    """The seat counts from the banker, who is 0."""
    if rules.bank_passes == "in_turn":
        return 1, "bank_in_turn", "term" if rules.bank_term > 1 else ""
    if rules.bank_passes == "never":
        return 0, "bank_stays", "never"
    if showdown.banker.hand.kind.takes_bank:
        return 0, "bank_kept_by_pontoon", ""
    for seat, hands in enumerate(showdown.seats, start=1):
        if len(hands) == 1 and hands[0].hand.kind.takes_bank:
            if rules.bank_passes == "left_on_pontoon":
                return 1, "bank_passed_left", ""
            return seat, "bank_won_by_pontoon", ""
    return 0, "bank_stays", ""
