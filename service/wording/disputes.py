"""The house rules that bore on an answer, and that another table may play otherwise.

Each function gives settings by name, with None where there is nothing to name.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from service.engine.questions.position import Choices
from service.engine.questions.ranking import Placing
from service.engine.rules.hands import Hand
from service.engine.rules.house_rules import HOME, HouseRules
from service.engine.rules.kinds import DEALT, Kind
from service.engine.rules.payment import Verdict, multiplier_of

_DISPUTED_TOTAL: Final = 15  # tables really differ on whether this may stick
_DISPUTED_REFUSALS: Final = (
    "not_under_21", "buy_after_twist", "too_many_buys", "certain_trick", "too_many_hands",
    "banker_must_twist", "banker_must_stick", "buy_after_split", "not_a_buying_total", "split_ace",
)  # fmt: skip


def disputed_in_verdict(verdict: Verdict, rules: HouseRules) -> Iterator[str | None]:
    setting = verdict.setting
    # Nobody argues over being paid what nearly every table pays.
    if not (setting and setting == verdict.player.kind.pays and rules[setting] == HOME[setting]):
        yield setting
    if verdict.rounded_to:
        yield "smallest_chip"
    if verdict.doubled:
        yield "banker_may_double"
    lost_on_rank = verdict.outcome == "lose" and not verdict.forfeited
    if lost_on_rank and verdict.setting != "pontoon_tie":
        kind = verdict.banker.kind
        yield multiplier_of(kind, kind.collects, rules)[1]


def disputed_in_choices(choices: Choices, rules: HouseRules) -> Iterator[str | None]:
    position, permissions, _ = choices
    yield position.hand.demoted_by
    for permission in permissions.values():
        if permission.ruling.code in _DISPUTED_REFUSALS:
            yield permission.ruling.setting
    least, most = sorted((rules.stick_minimum, HOME.stick_minimum))
    unlike_home = least <= position.total < most
    if position.role == "player" and (position.total == _DISPUTED_TOTAL or unlike_home):
        yield "stick_minimum"
    if looks_like_a_pair(position.hand):
        yield permissions["split"].ruling.setting


def looks_like_a_pair(hand: Hand) -> bool:
    """Whether some table would split these cards."""
    return len(hand.cards) == DEALT and hand.cards[0].points == hand.cards[1].points


def disputed_in_ranking(ranking: Sequence[Placing]) -> Iterator[str | None]:
    yield from (placing.hand.demoted_by for placing in ranking)
    if sum(placing.hand.kind is Kind.PONTOON for placing in ranking) > 1:
        yield "pontoon_grades"
