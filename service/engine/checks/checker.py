"""Finds what cannot have happened in a deal that someone reports.

No rule of play is stated in this package. It asks the checks of `rules/actions.py`, which also
judge each move of /play. `notes.MAY_STAND` says which of the findings a table may let stand.
"""

from collections.abc import Iterator

from service.engine.basics.cards import impossible_cards
from service.engine.basics.rulings import Fault
from service.engine.checks.hands import Explained, explained, may_be_two_cards
from service.engine.checks.limits import (
    double_faults,
    insurable_cards,
    insurance_faults,
    seat_faults,
    side_bet_faults,
)
from service.engine.checks.seats import about, check_draws, check_sticking, could_be_played
from service.engine.checks.starts import Start
from service.engine.checks.supply import first_short, on_the_table
from service.engine.rules.banker import ends_deal
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.side_bets.shoot import kitty_faults
from service.engine.showdown.finished_deal import FinishedDeal, Showdown
from service.engine.showdown.holdings import Holding, ungraded


def check_deal(deal: FinishedDeal, showdown: Showdown, rules: HouseRules) -> Iterator[Fault]:
    for player, hands in zip(deal.players, showdown.seats, strict=True):
        yield from seat_faults(player.stake, hands, rules)
        if player.insurance:
            yield from insurance_faults(player, showdown.banker, rules, hands[0].seat_path)
    yield from double_faults(deal.banker_doubled, rules)
    yield from side_bet_faults(deal.kitty, showdown.against, rules)
    yield from kitty_faults(deal.kitty, rules)
    yield from check_showdown(showdown, rules, buys_told=True)


def check_showdown(
    showdown: Showdown, rules: HouseRules, buys_told: bool = False
) -> Iterator[Fault]:
    """The hands alone, without their money."""
    banker, seats, against, everyone, _ = showdown
    rivals = [each for each in everyone if each.hand.kind is banker.hand.kind and each.stands]
    yield from ungraded(rivals, rules)
    yield from _check_banker(showdown, rules)
    doubted = [hands for hands in seats if not could_be_played(hands, everyone, rules, buys_told)]
    for hands in doubted:
        yield from check_draws(hands, everyone, rules)
    if ends_deal(banker.hand, rules):
        yield from (_too_late(hands[0]) for hands in seats if not _as_dealt(hands[0], rules))
    else:
        for hands in doubted:
            yield from check_sticking(hands, everyone, rules, buys_told)
    for each in against:
        if each.reported.surrendered and not may_be_two_cards(each, rules):
            yield about(each, "impossible_hand", "surrendered")
    yield from _check_supply(showdown, rules)


def _check_banker(showdown: Showdown, rules: HouseRules) -> Iterator[Fault]:
    banker, everyone = showdown.banker, showdown.everyone
    if not could_be_played([banker], everyone, rules, buys_told=True):
        yield from check_draws([banker], everyone, rules)
        if showdown.banker_must_play:
            yield from check_sticking([banker], everyone, rules)
    if showdown.insured and explained(banker, rules) >= Explained.DRAWS:
        # Insurance tells which card came first, and the others must follow from there.
        starts = [Start(card) for card in insurable_cards(banker, rules)]
        if starts and all(explained(banker, rules, start) < Explained.DRAWS for start in starts):
            yield about(banker, "impossible_hand", "insured")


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
    at_once, gone_under = on_the_table(showdown.everyone, rules)
    counts = [at_once, *([each] for each in gone_under)]
    groups = ([(each.cards_path, each.known_cards) for each in together] for together in counts)
    if faults := [fault for each in groups for fault in impossible_cards(each, rules.packs)]:
        return faults
    short = first_short(at_once, rules)
    return [about(short, "impossible_cards", "untold", "packs")] if short else []
