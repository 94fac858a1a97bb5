"""One hand against the banker's, paid as the two stand."""

from typing import NamedTuple

from service.engine.amounts import LARGEST_AMOUNT, Amount, narrowed
from service.engine.assumptions import assumed_in
from service.engine.checker import check_showdown
from service.engine.holdings import ToldHand, hold, mistold
from service.engine.house_rules import HouseRules
from service.engine.limits import double_faults, split_faults
from service.engine.notes import Note, doubts_among
from service.engine.payment import Verdict, pay
from service.engine.people import THE_BANKER, THE_PLAYER
from service.engine.rulings import Fault, refuse_any
from service.engine.table import Showdown


class Matchup(NamedTuple):
    player: ToldHand
    banker: ToldHand
    stake: Amount | None
    splits: int
    banker_doubled: bool


class Comparison(NamedTuple):
    verdict: Verdict
    net: Amount | None
    notes: list[Note]


def compare(matchup: Matchup, rules: HouseRules) -> Comparison:
    player = hold(THE_PLAYER, ("player",), matchup.player, rules, matchup.splits)
    banker = hold(THE_BANKER, ("banker",), matchup.banker, rules, role="banker")
    showdown = Showdown(banker, [[player]], [player], [player, banker])
    refuse_any(mistold(showdown.everyone, showdown.may_be_unseen(rules)))
    doubts = doubts_among(
        [
            *split_faults(matchup.splits + 1, rules, ("splits",)),
            *double_faults(matchup.banker_doubled, rules),
            *_step_faults(matchup.stake or 0, rules),
            *check_showdown(showdown, rules),
        ]
    )
    verdict = pay(player.hand, banker.hand, rules, matchup.banker_doubled)
    net = None if matchup.stake is None else matchup.stake * verdict.multiplier
    return Comparison(verdict, net, [*doubts, *assumed_in(showdown)])


def _step_faults(staked: Amount, rules: HouseRules) -> list[Fault]:
    """Buys may take a hand past the table's limits, but never off its steps."""
    if staked % rules.stake_step:
        facts = {"amount": staked, **narrowed(1, LARGEST_AMOUNT, rules.stake_step).facts}
        return [Fault("stake_outside_limits", "stake_step", facts, ("stake",), "stake_step")]
    return []
