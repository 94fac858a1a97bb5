"""What a set of house rules is worth to the banker."""

from functools import cache
from typing import NamedTuple

import numpy as np

from service.engine.basics.cards import RANKS
from service.engine.odds.banker import BankersHands
from service.engine.odds.best_play import BestPlay, banker_chooses, beyond_the_solver, solved
from service.engine.odds.catalogue import alike_ranks, counted_as, merged, pack_without
from service.engine.odds.estimates import Estimates, as_matrix, chances_of_two, hands_that_may
from service.engine.odds.game import Game
from service.engine.odds.outlook import Outlook
from service.engine.odds.shapes import Progress
from service.engine.questions.situation import default_stake
from service.engine.rules.actions import check_burn, check_split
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


def odds_asked(asked: OddsQuestion, rules: HouseRules) -> Odds:
    fixed = odds(rules, asked.banker_sticks_on)
    return fixed._replace(best_play=_best_play(fixed)) if asked.best_play else fixed


def _best_play(fixed: Odds) -> BestPlay:
    rules = fixed.rules
    exact = not (rules.offers("split") or rules.offers("burn"))
    if not fixed.banker_chooses:
        return BestPlay("no_choice", (fixed.banker_edge, fixed.banker_edge), exact)
    exact &= not rules.surrender
    if reason := beyond_the_solver(rules):
        return BestPlay(reason, None, exact=False)
    usual = fixed.banker_sticks_from == sticks_from(rules, DEFAULT_STICKS_ON)
    added = (fixed if usual or exact else odds(rules)).estimated
    low, high = solved(rules)
    return BestPlay("solved", (low + added, high + added), exact)


def ignored_settings(rules: HouseRules) -> list[str]:
    """Those that bear on the money at this table, but not on any edge that is worked out."""
    bearing = {
        "max_stake": rules.stakes.least < rules.stakes.most,
        "banker_may_double": rules.banker_may_double,
        "shoot": rules.shoot,
        "shuffle": rules.shuffle != "every_deal",
        "smallest_chip": rules.rounds_to_chips,
    }
    return [name for name in SETTINGS if bearing.get(name)]


def odds(rules: HouseRules, banker_sticks_on: int = DEFAULT_STICKS_ON) -> Odds:
    stake = default_stake(rules)  # the price of a card may hang on the table's limits
    alike, counts_as = alike_ranks(rules), [*counted_as(rules)]
    pack = merged(pack_without((), rules.packs), counts_as)
    game = Game(rules, BankersHands(rules, banker_sticks_on, pack, ()), stake)
    outlook, estimates = Outlook(game, (), pack), Estimates(game, pack)
    values = as_matrix(outlook, outlook.best(Progress(DEALT)))
    as_dealt = values.copy()
    if rules.surrender:
        values = np.maximum(values, as_matrix(outlook, outlook.surrendered()))
    for check, estimate in ((check_split, cache(estimates.split)), (check_burn, estimates.burn)):
        for ranks in hands_that_may(check, game, 0, pack):
            worth = estimate(tuple(sorted(alike[rank] for rank in ranks)), 0)
            values[ranks] = values[ranks[::-1]] = np.maximum(values[ranks], worth)
    chances = chances_of_two(pack)
    estimated = float((chances * (as_dealt - values)).sum()) / stake
    values += as_matrix(outlook, outlook.unplayed())

    nets = (chances * values).sum(axis=(1, 2)) / stake
    means = nets[counts_as] / chances.sum(axis=(1, 2))[counts_as]
    by_first_card = dict(zip(RANKS, means.tolist(), strict=True))
    total = sticks_from(rules, banker_sticks_on)
    return Odds(rules, total, -float(nets.sum()), by_first_card, estimated, banker_chooses(rules))
