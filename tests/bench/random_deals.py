"""Plays many random deals with every check on: `python -m tests.bench.random_deals [DEALS]`."""

import sys
from collections import Counter
from random import Random

from tests.support.random_play import random_evening


def main(deals=100_000):
    rng = Random(21)
    endings, moves = Counter(), 0
    while endings.total() < deals:
        for record, deal in random_evening(rng, 4):
            endings[deal.stage] += 1
            moves += len(record.moves)
    print(f"{endings.total()} deals, {moves} moves, no failed check; endings: {dict(endings)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
