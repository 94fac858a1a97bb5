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
    """What one hand wins or loses against the banker's, as a multiple of its stake."""

    player: Hand
    banker: Hand
    code: str
    multiplier: Multiplier  # signed, the player's
    setting: str | None
    doubled: bool = False  # whether the banker's double changed the multiplier
    rounded_to: Amount = 0  # the smallest chip, where rounding changed what a stake brought

    @property
    def outcome(self) -> Literal["win", "lose", "push"]:
        if self.multiplier > 0:
            return "win"
        return "lose" if self.multiplier < 0 else "push"

    @property
    def forfeited(self) -> bool:
        """Whether the hand lost without meeting the banker's."""
        return self.code in ("player_bust", "surrendered")

    @property
    def grounds(self) -> list[str]:
        """The settings that ranked the two hands otherwise than their totals suggest."""
        graded = self.setting if self.setting == "pontoon_grades" else None
        settings = (self.player.demoted_by, self.banker.demoted_by, graded)
        if not any(settings) or self.forfeited:
            return []
        return [setting for setting in settings if setting]


def pay(
    player: Hand,
    banker: Hand,
    rules: HouseRules,
    banker_doubled: bool = False,
    surrendered: bool = False,
) -> Verdict:
    """Judge a player's hand against the banker's.

    >>> from service.engine.basics.cards import cards_by_code
    >>> from service.engine.rules.hands import evaluate
    >>> from service.engine.rules.house_rules import HOME
    >>> verdict = pay(evaluate(cards_by_code("A K"), HOME), evaluate(20, HOME), HOME)
    >>> verdict.code, verdict.multiplier
    ('player_higher', 2)
    """
    if surrendered:
        verdict = Verdict(player, banker, "surrendered", SURRENDER_PAYS, "surrender")
    else:
        code, multiplier, setting = _undoubled(player, banker, rules)
        verdict = Verdict(player, banker, code, multiplier, setting)
    return _after_a_double(verdict, rules) if banker_doubled else verdict


def _after_a_double(verdict: Verdict, rules: HouseRules) -> Verdict:
    is_single = abs(verdict.multiplier) == 1
    is_covered = is_single or (verdict.multiplier != 0 and rules.double_covers == "everything")
    if not is_covered:
        return verdict
    setting = verdict.setting
    # The double says more about the money than the hand's own multiplier does.
    if setting in (None, verdict.player.kind.pays, verdict.banker.kind.collects):
        setting = "banker_may_double" if is_single else "double_covers"
    return verdict._replace(multiplier=2 * verdict.multiplier, setting=setting, doubled=True)


def on_stake(verdict: Verdict, staked: Amount, rules: HouseRules) -> tuple[Verdict, Amount]:
    """What a verdict brings the player on a stake, and the verdict with any rounding noted.

    A fraction is rounded down to a whole chip, but never past the whole multiplier under it.
    However large the chip is, 3:2 then wins at least the stake, and a surrender costs no more.
    """
    times = verdict.multiplier
    if times.denominator == 1:
        return verdict, staked * times.numerator
    chip = rules.smallest_chip
    in_whole_chips = staked * times // chip * chip
    net = max(in_whole_chips, staked * floor(times))
    if net != staked * times:
        verdict = verdict._replace(rounded_to=chip)
    return verdict, net


def multiplier_of(
    kind: Kind, setting: str | None, rules: HouseRules
) -> tuple[Multiplier, str | None]:
    """The multiplier that a setting gives a kind, and the setting if it is worth naming."""
    times = getattr(rules, setting) if setting else 1
    if kind.ordinary and times == 1:
        return times, None
    return times, setting


def _undoubled(player: Hand, banker: Hand, rules: HouseRules) -> tuple[str, Multiplier, str | None]:
    """The verdict's code, its multiplier and the setting behind it, before any double."""
    if player.kind is Kind.BUST:
        return "player_bust", -1, None
    lead = strength(player, rules) - strength(banker, rules)
    two_pontoons = player.kind is banker.kind is Kind.PONTOON
    graded = "pontoon_grades" if two_pontoons else None
    if lead > 0:
        code = "banker_bust" if banker.kind is Kind.BUST else "player_higher"
        win, pays = multiplier_of(player.kind, player.kind.pays, rules)
        return code, win, graded or pays or player.demoted_by or banker.demoted_by

    loss, collects = multiplier_of(banker.kind, banker.kind.collects, rules)
    if lead < 0:
        return "banker_higher", -loss, graded or player.demoted_by or collects or banker.demoted_by
    if two_pontoons and rules.pontoon_tie == "single":
        return "tie_to_banker", -1, "pontoon_tie"
    if two_pontoons and rules.pontoon_tie == "push":
        return "tie_pushed", 0, "pontoon_tie"
    if rules.ties == "push":
        return "tie_pushed", 0, "ties"
    if banker.kind.ordinary:
        return "tie_to_banker", -1, "ties"
    return "tie_to_banker", -loss, "ties"
