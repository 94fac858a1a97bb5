"""The lesson of /rules teaches the table's own game. The snapshots hold its sentences."""

from dataclasses import replace
from random import Random

import pytest

from service.engine.rules.contradictions import contradiction_in
from service.engine.rules.house_rules import PRESETS, SETTINGS
from service.wording.lesson import lesson
from service.wording.locales import LOCALES
from tests.support.tables import random_rules

TABLES = [*PRESETS.values(), *(random_rules(Random(seed)) for seed in range(20))]


def values_of(setting):
    if setting.type in ("boolean", "choice"):
        return setting.values or (True, False)
    return setting.minimum, setting.minimum + 1, setting.maximum


def taught(rules, locale):
    return tuple(lesson(rules, locale.in_terms(rules.terms)))


@pytest.mark.parametrize("name", SETTINGS)
def test_every_value_of_a_setting_that_applies_gives_another_lesson(name):
    setting, compared = SETTINGS[name], 0
    for table in TABLES:
        changed = [replace(table, **{name: value}) for value in values_of(setting)]
        sound = [each for each in changed if setting.applies(each) and not contradiction_in(each)]
        for locale in LOCALES.values():
            assert len({taught(each, locale) for each in sound}) == len(sound)
        compared += len(sound) > 1
    assert compared


def test_the_banker_doubles_before_the_second_card(answer):
    deal = answer("/rules?preset=vingt_un")["lesson"][1]
    assert deal.index("double") < deal.index("second card")


def test_what_is_not_played_is_not_taught(answer):
    text = " ".join(answer("/rules?preset=vingt_un")["lesson"]).lower()
    assert [word for word in ("buy", "burn", "shoot", "insur", "surrender") if word in text] == []
