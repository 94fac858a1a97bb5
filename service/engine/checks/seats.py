"""The doubts about one person's hands: how they were drawn, split and finished."""

from collections.abc import Iterator, Sequence
from functools import partial

from service.engine.basics.rulings import Fault
from service.engine.checks.hands import Explained, explained
from service.engine.checks.limits import split_faults
from service.engine.checks.splits import could_be_split
from service.engine.checks.starts import ANY_TWO_CARDS, Start
from service.engine.rules.actions import Position, check_stick, hand_over
from service.engine.rules.house_rules import HouseRules
from service.engine.showdown.holdings import Holding


def could_be_played(
    hands: Sequence[Holding], all_hands: Sequence[Holding], rules: HouseRules, buys_told: bool
) -> bool:
    """Whether some play makes one person's hands and leaves them as they are.

    Where none does, `check_draws` and `check_sticking` say why.
    """
    if not hands[0].splits:
        return explained(hands[0], rules, ANY_TWO_CARDS, buys_told) is Explained.ENDING
    ends = partial(_fits, Explained.ENDING, rules, buys_told=buys_told)
    return could_be_split(hands, all_hands, ends, rules)


def check_draws(
    hands: Sequence[Holding], all_hands: Sequence[Holding], rules: HouseRules
) -> Iterator[Fault]:
    """Why the hands of one person cannot have been drawn, or cannot have come of splits."""
    undrawable = [each for each in hands if explained(each, rules) < Explained.DRAWS]
    yield from (_undrawable(each, rules) for each in undrawable)
    if not (hands[0].splits and rules.offers("split")):
        return

    holds_the_card = partial(_fits, Explained.FIRST_CARD, rules)
    is_drawn = partial(_fits, Explained.DRAWS, rules)
    path = hands[0].path[:-1] if len(hands) > 1 else hands[0].cards_path
    if could_be_split(hands, all_hands, is_drawn, rules):
        return
    if not could_be_split(hands, all_hands, holds_the_card, rules, judge_resplits=False):
        yield Fault("illegal_split", "no_pair", {"name": hands[0].who}, path, "split")
    elif undrawable:
        return  # the faults above are the cause
    elif stuck := _first_not_from_the_pair(hands, all_hands, rules):
        case = "split" if stuck.hand.cards else _told_by(stuck)
        yield fault_about(stuck, "impossible_hand", case)
    elif not split_faults(hands[0].splits + 1, rules, path):
        yield Fault("illegal_split", "aces_again", {"name": hands[0].who}, path, "split_aces")


def check_sticking(
    hands: Sequence[Holding],
    all_hands: Sequence[Holding],
    rules: HouseRules,
    buys_told: bool = False,
) -> list[Fault]:
    """The hands of one person that stopped where the rules do not let them."""
    faults = [fault for each in hands if (fault := _stopped_short(each, rules, buys_told))]
    if not (faults and hands[0].splits):
        return faults
    # A split ace may have had to stop. A split that is doubted already is not held against it.
    is_drawn = partial(_fits, Explained.DRAWS, rules)
    splits_are_sound = could_be_split(hands, all_hands, is_drawn, rules)
    ends = partial(_fits, Explained.ENDING, rules, buys_told=buys_told)
    if could_be_split(hands, all_hands, ends, rules, judge_resplits=splits_are_sound):
        return []
    return faults


def check_alone(holding: Holding, rules: HouseRules) -> list[Fault]:
    """The doubts about a finished hand that is told without its buys or the rest of its table."""
    alone = [holding]
    return [*check_draws(alone, alone, rules), *check_sticking(alone, alone, rules)]


def fault_about(holding: Holding, code: str, case: str = "", setting: str | None = None) -> Fault:
    """A fault that points at a hand, and has its holder, cards and total as facts."""
    hand = holding.hand
    facts = {"name": holding.who, "cards": hand.cards, "total": hand.total}
    return Fault(code, case, facts, holding.cards_path, setting)


def _fits(
    needed: Explained, rules: HouseRules, hand: Holding, start: Start, buys_told: bool = True
) -> bool:
    return explained(hand, rules, start, buys_told) >= needed


def _stopped_short(holding: Holding, rules: HouseRules, buys_told: bool) -> Fault | None:
    if not holding.stands or explained(holding, rules, buys_told=buys_told) is Explained.ENDING:
        return None
    position = Position(holding.hand, buys=holding.reported.buys, role=holding.role)
    permission = check_stick(position, rules)
    if permission.allowed or hand_over(position, rules):
        return None
    ruling = permission.ruling
    fault = fault_about(holding, ruling.code, setting=ruling.setting)
    return fault._replace(facts={**ruling.facts, **fault.facts})


def _undrawable(holding: Holding, rules: HouseRules) -> Fault:
    if holding.role == "banker" and rules.banker_play != "free":
        return fault_about(holding, "banker_must_stick", setting="banker_play")
    if not holding.hand.cards:
        return fault_about(holding, "impossible_hand", _told_by(holding))
    may_be_twisted = explained(holding, rules, buys_told=False) >= Explained.DRAWS
    return fault_about(holding, "impossible_hand", "buys" if may_be_twisted else "")


def _told_by(holding: Holding) -> str:
    return "kind" if holding.hand.total is None else "total"


def _first_not_from_the_pair(
    hands: Sequence[Holding], all_hands: Sequence[Holding], rules: HouseRules
) -> Holding | None:
    """The first hand that cannot have been drawn from a pair that the hands before it allow."""

    def fits(drawn: Sequence[Holding], hand: Holding, start: Start) -> bool:
        return _fits(Explained.DRAWS if hand in drawn else Explained.FIRST_CARD, rules, hand, start)

    for count, hand in enumerate(hands, start=1):
        so_far = partial(fits, hands[:count])
        if not could_be_split(hands, all_hands, so_far, rules, judge_resplits=False):
            return hand
    return None
