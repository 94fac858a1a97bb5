"""What a set of house rules is worth to the banker."""

from typing import NamedTuple

import numpy as np

from service.engine.basics.cards import RANKS
from service.engine.odds.best_play import BestPlay, banker_chooses, beyond_the_solver, solved
from service.engine.odds.full_packs import FullPacks
from service.engine.odds.hand_groups import Progress
from service.engine.odds.ranks import alike_ranks_in_pairs
from service.engine.rules.banker import DEFAULT_STICKS_ON, sticks_from
from service.engine.rules.house_rules import SETTINGS, HouseRules
from service.engine.rules.kinds import DEALT


class OddsQuestion(NamedTuple):
    banker_sticks_on: int = DEFAULT_STICKS_ON
    best_play: bool = True


class Odds(NamedTuple):
    rules: HouseRules
    banker_sticks_from: int
    banker_edge: float
    by_first_card: dict[str, float]  # the player's expected net on a stake of 1
    estimated: float  # the part of the edge that splits, burns and surrenders make
    banker_chooses: bool
    best_play: BestPlay | None = None


def assess_rules(question: OddsQuestion, rules: HouseRules) -> Odds:
    """Find whom the rules favour, against a simple banker and, if asked, against the best one.

    >>> result = assess_rules(OddsQuestion(), HouseRules())
    >>> f"{result.banker_edge:.2%} and {result.best_play.banker_edge:.1%}"
    '-4.25% and -0.6%'
    """
    simple = odds(rules, question.banker_sticks_on)
    if not question.best_play:
        return simple
    return simple._replace(best_play=_best_play(simple))


def odds(rules: HouseRules, banker_sticks_on: int = DEFAULT_STICKS_ON) -> Odds:
    """Work out the edge of a banker who sticks on a fixed total, against a player's best play.

    The edge is the banker's expected gain as a share of the opening stake.

    >>> f"{odds(HouseRules(stick_minimum=16)).banker_edge:.2%}"
    '-3.19%'
    """
    return odds_of(FullPacks(rules, banker_sticks_on))


def odds_of(packs: FullPacks) -> Odds:
    rules = packs.rules
    values = packs.values
    stake = packs.stake

    # Each of these is first card × second card × the banker's open card.
    chances = packs.chances_of_two
    as_dealt = values.by_two_cards(values.best(Progress(DEALT)))
    best = np.max([as_dealt, *packs.first_moves.values()], axis=0)
    unplayed = values.by_two_cards(values.unplayed())

    net_by_rank = (chances * (best + unplayed)).sum(axis=(1, 2)) / stake
    chance_by_rank = chances.sum(axis=(1, 2))
    by_first_card = {
        name: float(net_by_rank[rank] / chance_by_rank[rank])
        for name, rank in zip(RANKS, alike_ranks_in_pairs(rules), strict=True)
    }
    return Odds(
        rules,
        banker_sticks_from=sticks_from(rules, packs.banker_sticks_on),
        banker_edge=-float(net_by_rank.sum()),
        by_first_card=by_first_card,
        estimated=float((chances * (as_dealt - best)).sum()) / stake,
        banker_chooses=banker_chooses(rules),
    )


def ignored_settings(rules: HouseRules) -> list[str]:
    """The settings that bear on the money at this table, but not on any edge that is worked out."""
    bears_on_money = {
        "max_stake": rules.stakes.least < rules.stakes.most,
        "banker_may_double": rules.banker_may_double,
        "shoot": rules.shoot,
        "shuffle": rules.shuffle != "every_deal",
        "smallest_chip": rules.rounds_to_chips,
    }
    return [name for name in SETTINGS if bears_on_money.get(name)]


def _best_play(simple: Odds) -> BestPlay:
    """The edge when the banker plays best too, given the odds against a simple banker."""
    rules = simple.rules
    has_estimates = rules.offers("split") or rules.offers("burn")
    if not simple.banker_chooses:
        bounds = (simple.banker_edge, simple.banker_edge)
        return BestPlay("no_choice", bounds, exact=not has_estimates)
    if reason := beyond_the_solver(rules):
        return BestPlay(reason, bounds=None, exact=False)

    # The solver leaves out splits, burns and surrenders. Their worth is added afterwards, always
    # as it is against the usual banker.
    exact = not (has_estimates or rules.offers("surrender"))
    is_usual_banker = simple.banker_sticks_from == sticks_from(rules, DEFAULT_STICKS_ON)
    added = simple.estimated if is_usual_banker or exact else odds(rules).estimated
    low, high = solved(rules)
    return BestPlay("solved", (low + added, high + added), exact)
