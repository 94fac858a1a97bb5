"""What the banker's moves are worth against the hands that still stand.

It is exact against one hand with cards face down. Several such hands are weighed one by one, each
from a pack that is thinned by what the others hold on average.
"""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from service.engine.basics.amounts import ONE
from service.engine.basics.rulings import Fault, refuse_any
from service.engine.odds.hand_groups import bankers_progress, groups_of
from service.engine.odds.hidden_hand import HiddenHand, LikelyHand
from service.engine.odds.options import (
    Option,
    Prospects,
    StickChances,
    cards_to_finish,
    refuse_short_pack,
)
from service.engine.odds.payouts import Outcomes, Payouts
from service.engine.odds.ranks import Floats, Ints, pack_without, ranks_of
from service.engine.odds.reachable import Draw, ReachableHands, Start, reachable_from
from service.engine.questions.opponents import Opponent, VisibleCards
from service.engine.questions.position import ReportedPosition
from service.engine.rules.actions import Permission, Position
from service.engine.rules.hands import Hand, evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import Kind
from service.engine.showdown.holdings import ReportedHand


def bankers_prospects(
    position: Position,
    permitted: Mapping[str, Permission],
    told: ReportedPosition,
    rules: HouseRules,
) -> Prospects:
    """Value each permitted move of a banker whose cards are known."""
    against = told.against
    groups = groups_of(rules, "banker")
    held = ranks_of(position.hand.cards)
    pack = pack_without((*position.hand.cards, *told.cannot_be_drawn), rules.packs)
    face_down = sum([opponent.face_down for opponent in against])
    refuse_short_pack(pack, face_down + cards_to_finish(pack, 1, held, groups.ends_at_five))

    by_size, draws = reachable_from([Start(held, pack)], groups)
    likely_hands = _likely_hands(against, pack, draws, rules)
    stakes = _StakesAgainst(against, likely_hands, told.banker_doubled, rules)

    # Work back from the longest hands, so that the last round values the hand that is held.
    gain_over_bust = np.zeros(1)  # of best play, for each hand that is one card longer
    for size, hands in reversed(by_size.items()):
        drawn = size - len(held)
        if_bust = stakes.net_if_bust(drawn)
        next_card = _next_card(hands, sum([each.face_down[drawn] for each in likely_hands]))
        stick = stakes.net(drawn, groups.outcomes(size), hands.group)
        twist = if_bust + (next_card * gain_over_bust[hands.after]).sum(axis=1)
        legal = groups.legal(bankers_progress(size))
        prefers_twist = legal.twist[hands.group] & (twist > stick)
        sticks = legal.stick[hands.group] & ~prefers_twist
        gain_over_bust = np.where(sticks, stick, twist) - if_bust

    hidden_hands = [opponent for opponent in against if opponent.face_down]
    exact = len(hidden_hands) <= 1 and all(opponent.visible for opponent in against)
    options = []
    stick_chances = None
    if permitted["stick"].allowed:
        options.append(Option("stick", None, stick.item() / ONE, exact))
        stick_chances = stakes.stick_chances(position.hand)
    if permitted["twist"].allowed:
        options.append(Option("twist", None, twist.item() / ONE, exact))
    bust_chance = 1 - float(next_card.sum())
    return Prospects(options, bust_chance, stick_chances)


def _likely_hands(
    against: Sequence[Opponent], pack: Ints, draws: Sequence[Draw], rules: HouseRules
) -> list[LikelyHand]:
    """What each opponent's hand is likely to be."""
    hidden = _hidden_hands(against, pack, rules)

    @cache
    def beside_the_others(hand: HiddenHand) -> LikelyHand:
        others = list(hidden.values())
        others.remove(hand)
        free = np.prod([other.leaves_free for other in others], axis=0)
        return hand.likely(draws, free)

    row_counts = [1, *(len(draw.rank) for draw in draws)]
    certain = [np.ones((rows, 1)) for rows in row_counts]
    none_face_down = [np.zeros(1)] * len(row_counts)
    likely_hands = []
    for index, opponent in enumerate(against):
        if isinstance(opponent.hand, ReportedHand):
            hand = evaluate(opponent.hand.claim, rules, opponent.splits)
            likely_hands.append(LikelyHand([hand], certain, none_face_down))
        else:
            likely_hands.append(beside_the_others(hidden[index]))
    return likely_hands


def _hidden_hands(
    against: Sequence[Opponent], pack: Ints, rules: HouseRules
) -> dict[int, HiddenHand]:
    """The hands with cards face down, by their place in `against`."""

    @cache  # hands that look alike are worked out once
    def hand_that_shows(visible: VisibleCards, splits: int) -> HiddenHand:
        return HiddenHand(visible, splits, pack, rules)

    hidden = {
        index: hand_that_shows(opponent.visible, opponent.splits)
        for index, opponent in enumerate(against)
        if opponent.face_down
    }
    refuse_any(
        Fault("invalid_value", "cannot_stand", path=("against", index, "cards"))
        for index, hand in hidden.items()
        if not hand.possible
    )
    return hidden


def _next_card(hands: ReachableHands, face_down: Floats | int) -> Floats:
    """The banker's hand × rank → its chance, or 0 where it busts the hand."""
    in_pack = np.maximum(hands.left - face_down, 0)
    chances: Floats = in_pack * hands.can_draw / np.maximum(in_pack.sum(axis=1, keepdims=True), 1)
    return chances


class _StakesAgainst:
    """The players' hands taken together: how much is expected to be staked on each outcome."""

    def __init__(
        self,
        against: Sequence[Opponent],
        likely_hands: Sequence[LikelyHand],
        doubled: bool,
        rules: HouseRules,
    ) -> None:
        self._rules = rules
        self._payouts = Payouts(rules, doubled)
        self._outcomes = Outcomes([hand for each in likely_hands for hand in each.outcomes], rules)
        self._if_bust = self._multipliers_of(evaluate(Kind.BUST, rules, role="banker"))

        # For each number of cards drawn: the banker's hand × the players' outcome.
        self._staked = [
            np.zeros((len(chances), len(self._outcomes))) for chances in likely_hands[0].chances
        ]
        first = 0
        for opponent, likely in zip(against, likely_hands, strict=True):
            columns = self._outcomes.of_hand[first : first + len(likely.outcomes)]
            first += len(columns)
            for staked, chances in zip(self._staked, likely.chances, strict=True):
                staked[:, columns] += opponent.staked * chances

    def net(self, drawn: int, outcomes: Outcomes, group: Ints) -> Floats:
        """The banker's net on sticking, for each hand that has drawn that many cards."""
        multipliers = self._multipliers(outcomes)[outcomes.of_hand[group]]
        nets: Floats = (self._staked[drawn] * multipliers).sum(axis=1)
        return nets

    def net_if_bust(self, drawn: int) -> Floats:
        return self._staked[drawn] @ self._if_bust

    def stick_chances(self, banker: Hand) -> StickChances:
        return StickChances.of(self._multipliers_of(banker), self._staked[0][0])

    def _multipliers(self, bankers: Outcomes) -> Floats:
        """The banker's outcome × the players' → the banker's multiplier."""
        return -self._payouts.table(self._outcomes, bankers).T

    def _multipliers_of(self, banker: Hand) -> Floats:
        return self._multipliers(Outcomes([banker], self._rules)).ravel()
