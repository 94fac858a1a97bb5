"""The odds against those of release 2.0.0 in the same run: `python -m tests.bench.strategy`."""

from itertools import count
from statistics import median

from service.engine.rules.house_rules import PRESETS
from tests.bench.load import resident_megabytes, verdict
from tests.bench.speed import UNSOLVED, Stopwatch
from tests.support.release import release_2
from tests.support.servers import referee

ROUNDS = 9
STAKE_LIMITS = count(1000)


def new_rules(**settings):
    """Rules that neither worker has met. The limit changes no figure."""
    return settings | {"max_stake": next(STAKE_LIMITS)}


def ratio(now, before, paths, settings, **fields):
    """The median of our time over the release's, with both cold each time."""
    ratios = []
    for _ in range(ROUNDS):
        body = {"rules": new_rules(**settings), **fields}
        ratios.append(now(paths[0], body) / before(paths[1], body))
    return median(ratios)


def first_request():
    """A new worker must also list the long hands, and take its memory from the system."""
    with referee() as ours, release_2() as theirs:
        body = {"rules": {"preset": "blackjack"}}
        return Stopwatch(ours)("/strategy", body) / Stopwatch(theirs)("/odds", body)


def main():
    first = median(first_request() for _ in range(ROUNDS))
    verdict("/strategy ÷ /odds, a worker's first request", f"{first:.2f}×", "≤ 0.5×", first <= 0.5)
    with referee() as ours, release_2() as theirs:
        now, before = Stopwatch(ours), Stopwatch(theirs)
        for packs, target in ((8, 0.5), (6, 0.5), (1, 0.6)):
            for play in ("stick_on_17", "twist_soft_17"):
                settings = {"preset": "blackjack", "packs": packs, "banker_play": play}
                share = ratio(now, before, ("/strategy", "/odds"), settings)
                label = f"/strategy ÷ /odds, {packs} packs and {play}"
                verdict(label, f"{share:.2f}×", f"≤ {target}×", share <= target)
        for preset in PRESETS:
            cards = {"cards": "3 3", "banker_shows": "5" if preset == "blackjack" else None}
            for label, path, fields in (
                ("/odds", "/odds", UNSOLVED),
                ("/odds with the solver", "/odds", {"best_play": True}),
                ("/advise on a pair", "/advise", cards),
            ):
                share = ratio(now, before, (path, path), {"preset": preset}, **fields)
                verdict(f"{label}, {preset}", f"{share:.2f}×", "≤ 1×", share <= 1)
        for burn in ("none", "hard_13"):
            hard = {
                "packs": 8,
                "split_aces": "play_on",
                "banker_play": "twist_soft_17",
                "burn": burn,
            }
            for _ in range(20):
                now("/strategy", {"rules": new_rules(preset="blackjack", **hard)})
        peak = resident_megabytes(ours.workers()[0], "VmHWM")
        verdict("the worker's peak", f"{peak:.0f} MB", "< 150 MB", peak < 150)


if __name__ == "__main__":
    main()
