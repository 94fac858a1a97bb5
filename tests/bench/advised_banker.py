"""Advised players against the advised banker: `python -m tests.bench.advised_banker [DEALS]`.

Each deal is finished twice, by a banker who sticks on 17 and by one who follows the advice. /odds
knows what the first is worth, so only the difference is sampled, which varies far less.
"""

import sys
from multiprocessing import Pool
from random import Random

from service.engine.basics.amounts import ONE
from service.engine.basics.cards import CARDS, full_packs
from service.engine.basics.people import THE_BANKER, numbered_player
from service.engine.deal.moves import Move, step
from service.engine.deal.outcome import settlement_of
from service.engine.deal.record import Participant, Record, opening
from service.engine.host.computer import computers_move
from service.engine.odds.edge import odds
from service.engine.rules.house_rules import house_rules
from tests.support.advised_play import AdvisedPlayer, mean_and_error

FULL_TABLES = [{}, {"banker_trick_collects": 2}, {"preset": "traditional"}]


def bankers_net(deal, style):
    while not deal.over:
        deal = step(deal, computers_move(deal, Participant(THE_BANKER, computer=style)))
    return settlement_of(deal).banker_net / ONE if deal.stage == "settled" else 0


def nets(rules, players, deals):
    """The two bankers', for each player."""
    rng = Random(players)
    advised, ranks = AdvisedPlayer(rules, rng), [CARDS[card.rank] for card in full_packs(1)]
    seats = [Participant(numbered_player(number + 1)) for number in range(players)]
    for _ in range(deals):
        deal = opening(Record(Participant(THE_BANKER), seats, tuple(rng.sample(ranks, 52))), rules)
        for _ in seats:
            deal = step(deal, Move("bet", ONE))
        while deal.stage == "playing":
            best = advised.options(deal)[0]
            deal = step(deal, Move(best.action, best.amount or 0))
        yield [bankers_net(deal, style) / players for style in ("cautious", "best")]


def line(settings, players, deals):
    rules = house_rules(**settings)
    played = list(nets(rules, players, deals))
    fixed, fixed_error = mean_and_error(fixed for fixed, _ in played)
    gain, error = mean_and_error(advised - fixed for fixed, advised in played)
    return (
        f"{settings}, {players} players, {deals} deals:"
        f" the advice gains {gain:+.2%} ± {error:.2%},"
        f" for an edge of {odds(rules).banker_edge + gain:+.2%};"
        f" sticking on 17 made {fixed:+.2%} ± {fixed_error:.2%}"
    )


def main(deals=80_000):
    with Pool() as pool:
        tables = [({}, 1, deals), ({}, 4, deals // 2)]
        tables += [(settings, 7, deals // 4) for settings in FULL_TABLES]
        for each in [pool.apply_async(line, each) for each in tables]:
            print(each.get(), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
