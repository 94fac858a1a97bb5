"""One hand against the banker's, paid as the two stand."""

from typing import NamedTuple

from service.engine.amounts import Amount
from service.engine.cards import impossible_cards
from service.engine.doubts import showdown_notes
from service.engine.holdings import ToldHand, hold, mistold
from service.engine.house_rules import HouseRules
from service.engine.limits import double_faults, split_faults
from service.engine.notes import Note
from service.engine.payment import Verdict, pay
from service.engine.people import THE_BANKER, THE_PLAYER
from service.engine.ranking import ungraded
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
    rivals, showdown = [player, banker], Showdown(banker, [[player]], [player])
    refuse_any(mistold(rivals, showdown.may_be_unseen(rules)))
    refuse_any(
        [
            *impossible_cards([(each.cards_path, each.hand.cards) for each in rivals], rules.packs),
            *ungraded(rivals, rules),
            *split_faults(matchup.splits + 1, rules, ("splits",)),
            *double_faults(matchup.banker_doubled, rules),
            *_step_faults(matchup.stake or 0, rules),
        ]
    )
    verdict = pay(player.hand, banker.hand, rules, matchup.banker_doubled)
    net = None if matchup.stake is None else matchup.stake * verdict.multiplier
    return Comparison(verdict, net, [*showdown_notes(showdown, rules)])


def _step_faults(staked: Amount, rules: HouseRules) -> list[Fault]:
    """Buys may take a hand past the table's limits, but never off its steps."""
    if staked % rules.stake_step:
        facts = {"stake": staked, "limit": rules.stake_step}
        return [Fault("stake_outside_limits", "stake_step", facts, ("stake",))]
    return []
