"""What the banker's moves are worth against the hands that still stand.

It is exact against one hand with cards face down. Several such hands are read one by one, each from
a pack that is thinned by what the others hold on average.
"""

from collections.abc import Mapping, Sequence
from functools import cache, partial

import numpy as np

from service.engine.basics.amounts import ONE
from service.engine.basics.rulings import Fault, refuse_any
from service.engine.odds.catalogue import Floats, Ints, pack_without, ranks_of
from service.engine.odds.hidden import HiddenHand, Reading
from service.engine.odds.options import Option, Prospects, StickChances, refuse_short
from service.engine.odds.payouts import Payouts
from service.engine.odds.reach import Draw, Step, reach
from service.engine.odds.shapes import shapes_of
from service.engine.questions.opponents import Opponent
from service.engine.questions.situation import Situation
from service.engine.rules.actions import Permission, Position, check_stick, check_twist
from service.engine.rules.hands import Hand, evaluate, strength
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import Kind
from service.engine.showdown.holdings import ReportedHand


def bankers_prospects(
    position: Position, permitted: Mapping[str, Permission], situation: Situation, rules: HouseRules
) -> Prospects:
    held, against = ranks_of(position.hand.cards), situation.against
    pack = pack_without((*position.hand.cards, *situation.cannot_be_drawn), rules.packs)
    face_down = sum([each.face_down for each in against])
    refuse_short(pack, 1, held, rules, more=face_down)

    steps, draws = reach(held, pack, rules)
    readings = _readings(against, pack, draws, rules)
    rivals = _Rivals(against, readings, situation.banker_doubled, rules)
    shapes, bust = shapes_of(rules, "banker"), [evaluate(Kind.BUST, rules)]

    # Back from the longest hands. `gain` is what best play brings beyond going bust.
    gain = np.zeros(1)
    for drawn, (size, step) in reversed([*enumerate(steps.items())]):
        stuck = rivals.net(drawn, shapes.hands(size), step.shape)
        if_bust = rivals.net(drawn, bust, np.zeros_like(step.shape))
        next_card = _next_card(step, sum([each.holds[drawn] for each in readings]))
        twisted = if_bust + (next_card * gain[step.after]).sum(axis=1)
        may_stick, may_twist = (
            shapes.may(check, size)[step.shape] for check in (check_stick, check_twist)
        )
        best = np.where(may_stick & ~(may_twist & (twisted > stuck)), stuck, twisted)
        gain = best - if_bust

    hidden = [each for each in against if each.face_down]
    exact = len(hidden) <= 1 and all(each.visible for each in against)
    options = [
        Option(action, None, float(net[0]) / ONE, exact)
        for action, net in (("stick", stuck), ("twist", twisted))
        if permitted[action].allowed
    ]
    stick = rivals.chances(position.hand) if permitted["stick"].allowed else None
    return Prospects(options, 1 - float(next_card[0].sum()), stick)


def _readings(
    against: Sequence[Opponent], pack: Ints, draws: Sequence[Draw], rules: HouseRules
) -> list[Reading]:
    hidden = _hidden_hands(against, pack, rules)

    @cache
    def reading(hand: HiddenHand) -> Reading:
        others = [*hidden.values()]
        others.remove(hand)
        return hand.read(draws, np.prod([each.spares for each in others], axis=0))

    rows = [1, *(len(draw.rank) for draw in draws)]
    certain, nothing = [np.ones((count, 1)) for count in rows], [np.zeros(1)] * len(rows)
    return [
        Reading([evaluate(hand.claim, rules, splits)], certain, nothing)
        if isinstance(hand, ReportedHand)
        else reading(hidden[index])
        for index, (hand, _, splits) in enumerate(against)
    ]


def _hidden_hands(
    against: Sequence[Opponent], pack: Ints, rules: HouseRules
) -> dict[int, HiddenHand]:
    """By their place in the list. Those that look alike are worked out once."""
    hand_of = cache(partial(HiddenHand, players=shapes_of(rules, "player"), pack=pack, rules=rules))
    hidden = {
        index: hand_of(each.visible, each.splits)
        for index, each in enumerate(against)
        if each.face_down
    }
    refuse_any(
        Fault("invalid_value", "cannot_stand", path=("against", index, "cards"))
        for index, hand in hidden.items()
        if not hand.possible
    )
    return hidden


def _next_card(step: Step, face_down: Floats | int) -> Floats:
    """Row × rank → its chance, or 0 where it busts the hand."""
    in_pack = np.maximum(step.left - face_down, 0)
    chances: Floats = in_pack * step.stands / np.maximum(in_pack.sum(axis=1, keepdims=True), 1)
    return chances


class _Rivals:
    """The players' hands together: how much is expected to stand on each strength of hand."""

    def __init__(
        self,
        against: Sequence[Opponent],
        readings: Sequence[Reading],
        doubled: bool,
        rules: HouseRules,
    ) -> None:
        self._payouts = Payouts(rules, doubled)
        self._outcomes = {
            strength(hand, rules): hand for each in readings for hand in each.outcomes
        }
        order = [*self._outcomes]
        self._staked = [np.zeros((len(each), len(order))) for each in readings[0].chances]
        for opponent, reading in zip(against, readings, strict=True):
            columns = [order.index(strength(hand, rules)) for hand in reading.outcomes]
            for staked, chances in zip(self._staked, reading.chances, strict=True):
                staked[:, columns] += opponent.staked * chances

    def net(self, drawn: int, hands: Sequence[Hand], shape: Ints) -> Floats:
        """The banker's, for each hand reached with that many cards drawn."""
        multipliers = self._multipliers(hands)[shape]
        nets: Floats = (self._staked[drawn] * multipliers).sum(axis=1)
        return nets

    def chances(self, banker: Hand) -> StickChances:
        signs, staked = np.sign(self._multipliers([banker])[0]), self._staked[0][0]
        return StickChances(
            *(float(staked[signs == sign].sum() / staked.sum()) for sign in (1, 0, -1))
        )

    def _multipliers(self, bankers: Sequence[Hand]) -> Floats:
        return -self._payouts.table([*self._outcomes.values()], bankers).T
