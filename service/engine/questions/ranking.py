"""Which hand is better."""

from collections.abc import Mapping
from typing import NamedTuple

from service.engine.basics.cards import impossible_cards
from service.engine.basics.notes import Note, doubts_among
from service.engine.basics.people import Person
from service.engine.basics.rulings import refuse_any
from service.engine.checks.seats import check_alone
from service.engine.rules.hands import Hand, strength
from service.engine.rules.house_rules import HouseRules
from service.engine.showdown.assumptions import totals_assumed
from service.engine.showdown.holdings import ReportedHand, hold, report_faults, ungraded


class Placing(NamedTuple):
    order: int  # in which it was given
    who: Person
    place: int
    hand: Hand


class Ranking(NamedTuple):
    placings: list[Placing]  # best first
    notes: list[Note]


def rank(reported: Mapping[Person, ReportedHand], rules: HouseRules) -> Ranking:
    """Put players' hands in order, best first. They need not come from one deal."""
    rivals = [
        hold(who, ("hands", order), reported[who], rules) for order, who in enumerate(reported)
    ]
    refuse_any(report_faults(rivals, rules))
    alone = ([(each.cards_path, each.hand.cards)] for each in rivals)
    refuse_any(fault for cards in alone for fault in impossible_cards(cards, rules.packs))
    refuse_any(ungraded(rivals, rules))
    strengths = [strength(each.hand, rules) for each in rivals]
    best_first = sorted(strengths, reverse=True)
    placings = [
        Placing(order, each.who, best_first.index(strengths[order]) + 1, each.hand)
        for order, each in enumerate(rivals)
    ]
    notes = [*totals_assumed(rivals)]
    for each in rivals:
        notes += doubts_among(check_alone(each, rules))
    return Ranking(sorted(placings, key=lambda placing: placing.place), notes)
