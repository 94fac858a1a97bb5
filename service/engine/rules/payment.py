"""What one hand wins or loses against the banker's. Every route pays through `pay`."""

from fractions import Fraction
from math import floor
from typing import Final, Literal, NamedTuple

from service.engine.basics.amounts import Amount, Multiplier
from service.engine.rules.hands import Hand, strength
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import Kind

SURRENDER_PAYS: Final = Fraction(-1, 2)


class Verdict(NamedTuple):
    player: Hand
    banker: Hand
    code: str
    multiplier: Multiplier  # signed, the player's
    setting: str | None
    doubled: bool  # whether the banker's double changed the multiplier
    rounded_to: Amount = 0  # the smallest chip, where rounding changed what a stake brought

    @property
    def outcome(self) -> Literal["win", "lose", "push"]:
        return "win" if self.multiplier > 0 else "lose" if self.multiplier else "push"

    @property
    def forfeited(self) -> bool:
        """Whether the hand lost without meeting the banker's."""
        return self.code in ("player_bust", "surrendered")

    @property
    def grounds(self) -> list[str]:
        """The settings that ranked the two hands otherwise than their totals suggest."""
        if self.forfeited:
            return []
        graded = self.setting if self.setting == "pontoon_grades" else None
        return [each for each in (self.player.demoted_by, self.banker.demoted_by, graded) if each]


def pay(
    player: Hand,
    banker: Hand,
    rules: HouseRules,
    banker_doubled: bool = False,
    surrendered: bool = False,
) -> Verdict:
    code, multiplier, setting = (
        ("surrendered", SURRENDER_PAYS, "surrender")
        if surrendered
        else _undoubled(player, banker, rules)
    )
    single = abs(multiplier) == 1
    if banker_doubled and (single or (multiplier and rules.double_covers == "everything")):
        if setting in (None, player.kind.pays, banker.kind.collects):
            setting = "banker_may_double" if single else "double_covers"
        return Verdict(player, banker, code, 2 * multiplier, setting, doubled=True)
    return Verdict(player, banker, code, multiplier, setting, doubled=False)


def on_stake(verdict: Verdict, staked: Amount, rules: HouseRules) -> tuple[Verdict, Amount]:
    """What a verdict brings the player on a stake, and the verdict with any rounding noted.

    A fraction is rounded down to a whole chip, but never past the whole multiplier under it.
    However large the chip is, 3:2 then wins at least the stake, and a surrender costs no more.
    """
    times, chip = verdict.multiplier, rules.smallest_chip
    if times.denominator == 1:
        return verdict, staked * times.numerator
    in_whole_chips = staked * times // chip * chip
    net = max(in_whole_chips, staked * floor(times))
    return verdict if net == staked * times else verdict._replace(rounded_to=chip), net


def multiplier_of(
    kind: Kind, setting: str | None, rules: HouseRules
) -> tuple[Multiplier, str | None]:
    """What `setting` gives. It is not named where an ordinary hand gets the single stake."""
    times = getattr(rules, setting) if setting else 1
    return times, None if kind.ordinary and times == 1 else setting


def _undoubled(player: Hand, banker: Hand, rules: HouseRules) -> tuple[str, Multiplier, str | None]:
    if player.kind is Kind.BUST:
        return "player_bust", -1, None
    players, bankers = strength(player, rules), strength(banker, rules)
    two_pontoons = player.kind is banker.kind is Kind.PONTOON
    graded = "pontoon_grades" if two_pontoons else None
    if players > bankers:
        code = "banker_bust" if banker.kind is Kind.BUST else "player_higher"
        win, pays = multiplier_of(player.kind, player.kind.pays, rules)
        return code, win, graded or pays or player.demoted_by or banker.demoted_by

    loss, collects = multiplier_of(banker.kind, banker.kind.collects, rules)
    if players < bankers:
        return "banker_higher", -loss, graded or player.demoted_by or collects or banker.demoted_by
    if two_pontoons and rules.pontoon_tie == "single":
        return "tie_to_banker", -1, "pontoon_tie"
    if two_pontoons and rules.pontoon_tie == "push":
        return "tie_pushed", 0, "pontoon_tie"
    if rules.ties == "push":
        return "tie_pushed", 0, "ties"
    return "tie_to_banker", -1 if banker.kind.ordinary else -loss, "ties"
