"""One hand against the banker's, paid as the two stand."""

from typing import NamedTuple

from service.engine.basics.amounts import LARGEST_AMOUNT, Amount, narrowed
from service.engine.basics.notes import Note, doubts_among
from service.engine.basics.people import THE_BANKER, THE_PLAYER
from service.engine.basics.rulings import Fault, refuse_any
from service.engine.checks.checker import check_showdown
from service.engine.checks.limits import double_faults, split_faults, surrender_faults
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.payment import Verdict, on_stake, pay
from service.engine.showdown.assumptions import assumed_in
from service.engine.showdown.finished_deal import Showdown
from service.engine.showdown.holdings import ReportedHand, hold, report_faults


class Matchup(NamedTuple):
    player: ReportedHand
    banker: ReportedHand
    stake: Amount | None
    splits: int
    banker_doubled: bool


class Comparison(NamedTuple):
    verdict: Verdict
    net: Amount | None
    showdown: Showdown
    notes: list[Note]


def compare(matchup: Matchup, rules: HouseRules) -> Comparison:
    """Check two hands, and say what the player's wins or loses against the banker's."""
    player = hold(THE_PLAYER, ("player",), matchup.player, rules, matchup.splits)
    banker = hold(THE_BANKER, ("banker",), matchup.banker, rules, role="banker")
    showdown = Showdown(banker, [[player]], [player], [player, banker])
    refuse_any(report_faults(showdown.all_hands, rules, showdown.may_be_unseen(rules)))
    doubts = doubts_among(
        [
            *split_faults(matchup.splits + 1, rules, ("splits",)),
            *double_faults(matchup.banker_doubled, rules),
            *surrender_faults(player, rules),
            *surrender_faults(banker, rules),
            *_step_faults(matchup.stake or 0, rules),
            *check_showdown(showdown, rules),
        ]
    )
    verdict = pay(
        player.hand, banker.hand, rules, matchup.banker_doubled, matchup.player.surrendered
    )
    net = None
    if matchup.stake:
        verdict, net = on_stake(verdict, matchup.stake, rules)
    return Comparison(verdict, net, showdown, [*doubts, *assumed_in(showdown)])


def _step_faults(staked: Amount, rules: HouseRules) -> list[Fault]:
    """Buys may take a hand past the table's limits, but never off its steps."""
    if staked % rules.stake_step:
        facts = {"amount": staked, **narrowed(1, LARGEST_AMOUNT, rules.stake_step).facts}
        return [Fault("stake_outside_limits", "stake_step", facts, ("stake",), "stake_step")]
    return []
