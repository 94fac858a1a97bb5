"""Checks /odds and /strategy against play: `python -m tests.bench.simulation [DEALS]`."""

import sys
from multiprocessing import Pool
from random import Random

from service.engine.basics.cards import full_packs
from service.engine.odds.advice import advise
from service.engine.odds.edge import odds
from service.engine.questions.position import ReportedPosition
from service.engine.rules.house_rules import PRESETS, house_rules
from tests.support.advised_play import AdvisedPlayer, mean_and_error
from tests.support.chart_play import ChartPlayer
from tests.support.duels import played_out
from tests.support.tables import cards

ESTIMATES = [
    ("split", "A A", {"preset": "home"}),
    ("split", "8 8", {"preset": "home"}),
    ("split", "A A", {"preset": "casino"}),
    ("split", "10 K", {"preset": "traditional", "split": "same_points"}),
    ("burn", "9 5", {"preset": "home", "burn": "hard_14"}),
]


def edge_line(preset, deals):
    player = AdvisedPlayer(PRESETS[preset], Random(21))
    mean, error = mean_and_error(-player.net() for _ in range(deals))
    computed = odds(PRESETS[preset]).banker_edge
    return f"{preset}: edge {computed:+.2%}, simulated {mean:+.2%} ± {error:.2%}"


def chart_line(preset, deals):
    player = ChartPlayer(PRESETS[preset], Random(21))
    mean, error = mean_and_error(-player.net() for _ in range(deals))
    cost, cost_error = mean_and_error(player.cost() for _ in range(deals // 5))
    computed = odds(PRESETS[preset]).banker_edge
    return (
        f"{preset} by the chart: edge {computed:+.2%} with perfect play, simulated {mean:+.2%}"
        f" ± {error:.2%}; its moves cost {cost:.4%} ± {cost_error:.4%}"
    )


def best_play_line(preset, deals):
    rules = house_rules(preset, split="none")
    (low, high, _, _), mean, error = played_out(rules, full_packs(1), deals, Random(21))
    return f"{preset}, both best: {low:+.3%} to {high:+.3%}, simulated {mean:+.2%} ± {error:.2%}"


def estimate_line(action, hand, settings, deals):
    rules, start = house_rules(**settings), (cards(hand), action)
    options = advise(ReportedPosition(cards(hand)), rules).options
    estimate = next(each for each in options if each.action == action)
    player = AdvisedPlayer(rules, Random(21))
    mean, error = mean_and_error(player.net(*start) for _ in range(deals))
    gain, gain_error = mean_and_error(player.regret(*start) for _ in range(min(deals, 3000)))
    return (
        f"{action} {hand} {settings}: estimate {estimate.expected_net:+.4f},"
        f" simulated {mean:+.4f} ± {error:.4f}; remembering gains {gain:.4f} ± {gain_error:.4f}"
    )


def main(deals=1_000_000):
    with Pool() as pool:
        # The casino's edge is small, so it takes more deals to show.
        presets = ("home", "traditional", "casino", "vingt_un", "blackjack")
        counts = dict.fromkeys(presets, deals) | {"casino": 4 * deals}
        lines = [pool.apply_async(edge_line, each) for each in counts.items()]
        lines += [pool.apply_async(chart_line, (it, deals)) for it in presets]
        lines += [pool.apply_async(best_play_line, (it, deals)) for it in ("home", "traditional")]
        lines += [pool.apply_async(estimate_line, (*case, deals)) for case in ESTIMATES]
        for line in lines:
            print(line.get(), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
