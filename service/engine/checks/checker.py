"""Finds what cannot have happened in a deal that someone reports.

No rule of play is stated in this package. It asks the checks of `rules/actions.py`, which also
judge each move of /play. `notes.MAY_STAND` says which of the findings a table may let stand.
"""

from collections.abc import Iterator, Sequence

from service.engine.basics.cards import impossible_cards
from service.engine.basics.rulings import Fault
from service.engine.checks.hands import Explained, explained, may_be_two_cards
from service.engine.checks.limits import (
    double_faults,
    insurable_cards,
    insurance_faults,
    seat_faults,
)
from service.engine.checks.seats import check_draws, check_sticking, could_be_played, fault_about
from service.engine.checks.starts import Start
from service.engine.checks.supply import first_short, on_the_table
from service.engine.rules.banker import ends_deal
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.shoot import Shoot, kitty_faults, shoot_faults
from service.engine.showdown.finished_deal import FinishedDeal, Showdown
from service.engine.showdown.holdings import Holding, ungraded


def check_deal(deal: FinishedDeal, showdown: Showdown, rules: HouseRules) -> Iterator[Fault]:
    """Find all that is wrong with a reported deal: first its money, and then its hands."""
    for player, hands in zip(deal.players, showdown.hands_by_seat, strict=True):
        yield from seat_faults(player.stake, hands, rules)
        if player.insurance:
            yield from insurance_faults(player, showdown.banker, rules, hands[0].seat_path)
    yield from double_faults(deal.banker_doubled, rules)
    yield from shoot_faults(_shoots_on(showdown.players_hands), deal.kitty, rules)
    yield from kitty_faults(deal.kitty, rules)
    yield from check_showdown(showdown, rules, buys_told=True)


def check_showdown(
    showdown: Showdown, rules: HouseRules, buys_told: bool = False
) -> Iterator[Fault]:
    """Find what is wrong with the hands of a deal, leaving its money aside."""
    all_hands = showdown.all_hands
    bankers_kind = showdown.banker.hand.kind
    rivals = [each for each in all_hands if each.hand.kind is bankers_kind and each.stands]
    yield from ungraded(rivals, rules)
    yield from _check_banker(showdown, rules)

    doubted_seats = [
        hands
        for hands in showdown.hands_by_seat
        if not could_be_played(hands, all_hands, rules, buys_told)
    ]
    for hands in doubted_seats:
        yield from check_draws(hands, all_hands, rules)
    if ends_deal(showdown.banker.hand, rules):
        for hands in showdown.hands_by_seat:
            if not _as_dealt(hands[0], rules):
                yield _too_late(hands[0])
    else:
        for hands in doubted_seats:
            yield from check_sticking(hands, all_hands, rules, buys_told)

    for holding in showdown.players_hands:
        if holding.reported.surrendered and not may_be_two_cards(holding, rules):
            yield fault_about(holding, "impossible_hand", "surrendered")
    yield from _check_supply(showdown, rules)


def _shoots_on(hands: Sequence[Holding]) -> list[Shoot]:
    shoots = []
    for turn, holding in enumerate(hands):
        if amount := holding.reported.shoot:
            split_off = turn > 0 and hands[turn - 1].seat_path == holding.seat_path
            shoots.append(Shoot(amount, holding.hand, (*holding.path, "shoot"), turn, split_off))
    return shoots


def _check_banker(showdown: Showdown, rules: HouseRules) -> Iterator[Fault]:
    banker = showdown.banker
    if not could_be_played([banker], showdown.all_hands, rules, buys_told=True):
        yield from check_draws([banker], showdown.all_hands, rules)
        if showdown.banker_must_play:
            yield from check_sticking([banker], showdown.all_hands, rules)
    if showdown.insured and explained(banker, rules) >= Explained.DRAWS:
        # Insurance tells which card came first, and the others must follow from there.
        starts = [Start(card) for card in insurable_cards(banker, rules)]
        if starts and all(explained(banker, rules, start) < Explained.DRAWS for start in starts):
            yield fault_about(banker, "impossible_hand", "insured")


def _as_dealt(player: Holding, rules: HouseRules) -> bool:
    """Whether the player may have made no move."""
    moved = player.splits or player.reported.buys or player.reported.surrendered
    return not moved and may_be_two_cards(player, rules)


def _too_late(player: Holding) -> Fault:
    facts = {"name": player.who}
    case = "surrendered" if player.reported.surrendered else ""
    return Fault("deal_already_over", case, facts, player.seat_path, "banker_pontoon_ends_deal")


def _check_supply(showdown: Showdown, rules: HouseRules) -> list[Fault]:
    """Whether the packs hold the cards that are shown, and then those that are not."""
    at_once, gone_under = on_the_table(showdown.all_hands, rules)
    faults = _beyond_the_packs(at_once, rules)
    for holding in gone_under:
        faults += _beyond_the_packs([holding], rules)
    if not faults and (short := first_short(at_once, rules)):
        return [fault_about(short, "impossible_cards", "untold", "packs")]
    return faults


def _beyond_the_packs(holdings: Sequence[Holding], rules: HouseRules) -> list[Fault]:
    return impossible_cards([(each.cards_path, each.known_cards) for each in holdings], rules.packs)
