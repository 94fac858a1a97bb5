"""What one hand wins or loses against the banker's. Every route pays through `pay`."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from service.engine.cards import impossible_cards
from service.engine.hands import Claim, Value, value_of
from service.engine.house_rules import Amount, HouseRules
from service.engine.limits import double_faults, split_faults
from service.engine.ranking import strength, ungraded_pontoons
from service.engine.rulings import Path, refuse_any

PAYS: Final = {
    "royal_pontoon": "royal_pontoon_pays",
    "pontoon": "pontoon_pays",
    "five_card_trick": "five_card_trick_pays",
}
COLLECTS: Final = {"pontoon": "banker_pontoon_collects", "five_card_trick": "banker_trick_collects"}


@dataclass(slots=True)
class Verdict:
    player: Value
    banker: Value
    code: str
    multiplier: int  # signed, the player's
    setting: str | None
    doubled: bool  # whether the banker's double changed the multiplier


class Comparison(NamedTuple):
    verdict: Verdict
    net: Amount | None


def pay(player: Value, banker: Value, rules: HouseRules, banker_doubled: bool = False) -> Verdict:
    code, multiplier, setting = _undoubled(player, banker, rules)
    if banker_doubled and abs(multiplier) == 1:
        if setting in (None, *PAYS.values(), *COLLECTS.values()):
            setting = "banker_may_double"  # and not a multiplier that stands at 1
        return Verdict(player, banker, code, 2 * multiplier, setting, True)
    return Verdict(player, banker, code, multiplier, setting, False)


def _undoubled(player: Value, banker: Value, rules: HouseRules) -> tuple[str, int, str | None]:
    if player.kind == "bust":
        return "player_bust", -1, None
    lead = strength(player, rules) - strength(banker, rules)
    two_pontoons = player.kind == banker.kind == "pontoon"
    graded = "pontoon_grades" if two_pontoons else None
    if lead > 0:
        code = "banker_bust" if banker.kind == "bust" else "player_higher"
        if pays := PAYS.get(player.kind):
            return code, getattr(rules, pays), graded or pays
        return code, 1, player.demoted_by or banker.demoted_by

    collects = COLLECTS.get(banker.kind)
    loss = -getattr(rules, collects) if collects else -1
    if lead < 0:
        return "banker_higher", loss, graded or player.demoted_by or collects or banker.demoted_by
    if two_pontoons and rules.pontoon_tie == "single":
        return "tie_to_banker", -1, "pontoon_tie"
    if two_pontoons and rules.pontoon_tie == "push":
        return "tie_pushed", 0, "pontoon_tie"
    if rules.ties == "push":
        return "tie_pushed", 0, "ties"
    return "tie_to_banker", loss, "ties"


def compare(
    player: Claim,
    banker: Claim,
    rules: HouseRules,
    stake: Amount | None = None,
    splits: int = 0,
    banker_doubled: bool = False,
) -> Comparison:
    players_value = value_of(player, rules, splits)
    bankers_value = value_of(banker, rules, role="banker")
    rivals: list[tuple[Path, Value]] = [
        (("player", "cards"), players_value),
        (("banker", "cards"), bankers_value),
    ]
    refuse_any(
        [
            *impossible_cards([(path, value.cards) for path, value in rivals], rules.packs),
            *ungraded_pontoons(rivals, rules),
            *split_faults(splits + 1, rules, ("splits",)),
            *double_faults(banker_doubled, rules),
        ]
    )
    verdict = pay(players_value, bankers_value, rules, banker_doubled)
    return Comparison(verdict, None if stake is None else stake * verdict.multiplier)
