"""`make mutate`: prints each mutant that the tests let live, and the share killed in each part."""

import argparse
import re
import subprocess
import sys
from collections import Counter
from math import inf

from tests.mutation.mutants import mutants_of
from tests.mutation.trial import Trial
from tests.support import ROOT

# A file counts under the first part that holds it.
TARGETS = {
    "service/engine/odds": 90,
    "service/engine": 95,
    "service/notation": 90,
    "schemas": 90,
    "service/wording": 90,
}


def lines_changed(file, since):
    diff = subprocess.check_output(["git", "diff", "-U0", since, "--", file], cwd=ROOT, text=True)
    hunks = re.findall(r"^@@ \S+ \+(\d+),?(\d*) @@", diff, re.MULTILINE)
    return {int(first) + line for first, count in hunks for line in range(int(count or 1))}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", default=TARGETS, help="files or folders to mutate")
    parser.add_argument("--since", metavar="COMMIT", help="only the lines changed since then")
    parser.add_argument("--seconds", type=float, default=inf, help="of tests for each mutant")
    options = parser.parse_args()
    asked = [ROOT / path for path in options.paths]
    files = {file: None for path in asked for file in sorted(path.rglob("*.py")) or [path]}
    made, killed = Counter(), Counter()

    def report(mutant, was_killed):
        part = next(part for part in TARGETS if mutant.path.is_relative_to(ROOT / part))
        made[part] += 1
        killed[part] += was_killed
        if not was_killed:
            print(f"{mutant.path.relative_to(ROOT)}:{mutant.line}\n{mutant}", flush=True)

    mutants = []
    for file in files:
        changed = lines_changed(file, options.since) if options.since else None
        if changed != set():
            mutants += [each for each in mutants_of(file) if not changed or each.line in changed]
    if Trial(mutants, report, options.seconds).run():
        sys.exit("The trial broke off.")
    shares = {part: 100 * killed[part] / made[part] for part in made}
    for part, share in shares.items():
        print(
            f"{part}: {killed[part]} of {made[part]} killed, {share:.1f}%; target {TARGETS[part]}%"
        )
    sys.exit(any(share < TARGETS[part] for part, share in shares.items()))


main()
