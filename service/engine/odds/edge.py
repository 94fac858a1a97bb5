"""What a set of house rules is worth to the banker."""

from typing import NamedTuple

from service.engine.basics.cards import RANKS
from service.engine.odds.catalogue import pack_without
from service.engine.odds.estimates import Estimates, as_matrix, chances_of_two, hands_that_may
from service.engine.odds.game import Game, Progress
from service.engine.odds.outlook import Outlook
from service.engine.questions.situation import default_stake
from service.engine.rules.actions import check_burn, check_split
from service.engine.rules.banker import DEFAULT_STICKS_ON, sticks_from
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT


class Odds(NamedTuple):
    rules: HouseRules
    banker_sticks_from: int
    banker_edge: float
    by_first_card: dict[str, float]  # the player's expected net on a stake of 1


def odds(rules: HouseRules, banker_sticks_on: int = DEFAULT_STICKS_ON) -> Odds:
    stake = default_stake(rules)  # the price of a card may hang on the table's limits
    game, pack = Game(rules, banker_sticks_on, stake), pack_without((), rules.packs)
    outlook, estimates = Outlook(game, (), pack), Estimates(game, pack)
    values = as_matrix(outlook, outlook.best(Progress(DEALT)))
    for check, estimate in ((check_split, estimates.split), (check_burn, estimates.burn)):
        for ranks in hands_that_may(check, game, 0, pack):
            values[ranks] = values[ranks[::-1]] = max(values[ranks], estimate(ranks, 0))
    values += as_matrix(outlook, outlook.unplayed())

    chances = chances_of_two(pack)
    nets = (chances * values).sum(axis=1) / stake
    by_first_card = dict(zip(RANKS, (nets / chances.sum(axis=1)).tolist(), strict=True))
    return Odds(rules, sticks_from(rules, banker_sticks_on), -float(nets.sum()), by_first_card)
