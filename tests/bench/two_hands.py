"""Checks the advice against two hidden hands: `python -m tests.bench.two_hands`."""

from contextlib import suppress
from itertools import combinations_with_replacement
from random import Random

from service.engine.basics.rulings import Refusal
from service.engine.rules.house_rules import PRESETS, house_rules
from tests.bench.load import verdict
from tests.engine.odds.test_bankers_advice import error_against_two

BANKERS = ["2 3", "4 5", "10 6", "A 6", "10 8", "2 3 4 5", "A 2 3"]
GLIMPSES = ["? ?", "? ? 10", "? ? ?", "? ? ? ?", "? ? ? ? ?", "? ? 2 3 2"]

if __name__ == "__main__":
    rng, errors = Random(2), []
    for preset in PRESETS:
        for hands in combinations_with_replacement(GLIMPSES, 2):
            for banker in rng.sample(BANKERS, 2):
                with suppress(Refusal):  # these rules do not allow the buys
                    errors.append(error_against_two(banker, *hands, house_rules(preset, packs=1)))
    what = f"the largest error in {len(errors)} positions, of the total stake"
    verdict(what, f"{max(errors):.4f}", "≤ 0.03", max(errors) <= 0.03)
