"""Random rules, chips, play and people. The checks are in tests/support/hosted_play.py."""

from random import Random

import pytest

from tests.support import seeds
from tests.support.contract import validator
from tests.support.hosted_play import HostedGame, random_table


@pytest.mark.parametrize("seed", seeds(25, quick=2))
def test_a_hosted_game_keeps_its_chips_its_secrets_and_its_story(client, seed):
    rng = Random(seed)
    answers = list(HostedGame(client, rng).deals(random_table(rng), 4))
    assert {answer["phase"] for answer in answers} == {"settled"}
    validator("#/components/schemas/PlayAnswer").validate(answers[-1])
