"""`make mutate`: prints each mutant that the tests let live, and the share killed in each part."""

import argparse
import sys
from collections import Counter

from tests.mutation.mutants import mutants_of
from tests.mutation.trial import Trial
from tests.support import ROOT

# A file counts under the first part that holds it.
TARGETS = {"service/engine/odds": 90, "service/engine": 95, "schemas": 90, "service/wording": 90}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", default=TARGETS, help="files or folders to mutate")
    asked = [ROOT / path for path in parser.parse_args().paths]
    files = {file: None for path in asked for file in sorted(path.rglob("*.py")) or [path]}
    made, killed = Counter(), Counter()

    def report(mutant, was_killed):
        part = next(part for part in TARGETS if mutant.path.is_relative_to(ROOT / part))
        made[part] += 1
        killed[part] += was_killed
        if not was_killed:
            print(f"{mutant.path.relative_to(ROOT)}:{mutant.line}\n{mutant}", flush=True)

    if Trial([mutant for file in files for mutant in mutants_of(file)], report).run():
        sys.exit("The trial broke off.")
    shares = {part: 100 * killed[part] / made[part] for part in made}
    for part, share in shares.items():
        print(
            f"{part}: {killed[part]} of {made[part]} killed, {share:.1f}%; target {TARGETS[part]}%"
        )
    sys.exit(any(share < TARGETS[part] for part, share in shares.items()))


main()
