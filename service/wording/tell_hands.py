"""Text answers about single hands and cards."""

from collections.abc import Mapping

from service.engine.actions import Permission
from service.engine.cards import Cards
from service.engine.cut import Cutting
from service.engine.hands import Value, rule_on
from service.engine.house_rules import HouseRules
from service.engine.position import Choices, Valuation
from service.engine.ranking import Placing
from service.wording.sheet import elsewhere
from service.wording.voice import Voice

# Refusals that go without saying when read aloud.
_OBVIOUS = ("not_at_this_table", "players_only", "cards_needed", "not_burnable", "wrong_phase")


def described(value: Value, voice: Voice) -> str:
    if not value.cards:
        return voice.hand(value)
    return f"{voice.cards(value.cards)} ({voice.hand(value)})"


def tell_value(valuation: Valuation, rules: HouseRules, voice: Voice) -> list[str]:
    return [voice.ruling(valuation.ruling), *elsewhere([valuation.ruling.setting], rules, voice)]


def tell_permissions(permissions: Mapping[str, Permission], voice: Voice) -> list[str]:
    """What is allowed first, and each sentence once."""
    rulings = [
        permission.ruling
        for permission in sorted(permissions.values(), key=lambda each: not each.allowed)
        if permission.ruling.code not in _OBVIOUS and permission.ruling.case != "drawn"
    ]
    return list(dict.fromkeys(map(voice.ruling, rulings)))


def tell_choices(choices: Choices, rules: HouseRules, voice: Voice) -> list[str]:
    value = choices.hand.value
    if value.cards:
        opening = [voice.ruling(rule_on(value))]
    else:
        opening = [voice.say("text.total_only", {"total": value.total})]
    rulings = [permission.ruling for permission in choices.permissions.values()]
    disputed = [
        ruling.setting
        for ruling in rulings
        if ruling.code not in ("allowed", "not_a_pair", *_OBVIOUS)
    ]
    if choices.hand.role == "player" and 15 <= choices.hand.total <= 16:
        disputed.append("stick_minimum")  # the totals on which tables really differ
    if len(value.cards) == 2 and value.cards[0].points == value.cards[1].points:
        disputed.append(choices.permissions["split"].ruling.setting)
    lines = tell_permissions(choices.permissions, voice)
    return opening + lines + elsewhere([value.demoted_by, *disputed], rules, voice)


def tell_ranking(ranking: list[Placing], rules: HouseRules, voice: Voice) -> list[str]:
    lines = [f"{each.place}. {each.name}: {described(each.value, voice)}" for each in ranking]
    if any(each.value.told_by_total for each in ranking):
        lines.append(voice.say("text.totals"))
    settings = [each.value.demoted_by for each in ranking]
    if sum(each.value.kind == "pontoon" for each in ranking) > 1:
        settings.append("pontoon_grades")
    return lines + elsewhere(settings, rules, voice)


def tell_cutting(cutting: Cutting, rules: HouseRules, voice: Voice) -> list[str]:
    lines = []
    for number, cuts in enumerate(cutting.rounds):
        shown = ", ".join(f"{cut.name} {cut.card.code}" for cut in cuts)
        lines.append(voice.say("text.cut.again" if number else "text.cut", {"cuts": shown}))
    lines.append(voice.ruling(cutting.ruling))
    return lines + elsewhere([cutting.ruling.setting], rules, voice)


def tell_pack(cards: Cards, rules: HouseRules, voice: Voice) -> list[str]:
    rows = [voice.cards(cards[start : start + 13]) for start in range(0, len(cards), 13)]
    return [voice.say("text.pack", {"count": len(cards)}), *rows]
