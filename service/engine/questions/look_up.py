"""The parts of the rules that bear on a topic: sections, single settings and accidents."""

from typing import Final, NamedTuple

from service.engine.rules.house_rules import SECTIONS, SETTINGS, HouseRules

# What can go wrong at a real table. The wording has the ruling on each.
ACCIDENTS: Final = (
    "exposed_card", "wrong_count", "stake_mistake", "out_of_turn", "pack_runs_out", "hidden_bust",
    "miscount", "bankers_draw", "unasked_card", "faulty_pack", "wrong_payment", "short_bank",
)  # fmt: skip


class LookUp(NamedTuple):
    """What to tell of a table's rules."""

    rules: HouseRules
    sections: tuple[str, ...] = SECTIONS
    settings: tuple[str, ...] = ()  # to tell by themselves
    accidents: tuple[str, ...] = ACCIDENTS
    is_everything: bool = True


def look_up(topics: tuple[str, ...], rules: HouseRules) -> LookUp:
    """Sort topics by what they are. Without any, all of the rules are wanted.

    A section that has the name of its setting, as `split` has, tells that setting too.
    """
    if not topics:
        return LookUp(rules)
    return LookUp(
        rules,
        sections=tuple(each for each in SECTIONS if each in topics),
        settings=tuple(each for each in topics if each in SETTINGS and each not in SECTIONS),
        accidents=tuple(each for each in ACCIDENTS if each in topics),
        is_everything=False,
    )
