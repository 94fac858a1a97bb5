"""The best move in a position."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

import numpy as np

from service.engine.actions import Permission, Position
from service.engine.amounts import ONE, Amount
from service.engine.banker import sticks_from
from service.engine.cards import Cards, impossible_cards
from service.engine.house_rules import HouseRules
from service.engine.kinds import TRICK_CARDS
from service.engine.notes import Note
from service.engine.odds.catalogue import POINTS, Ints, counted, pack_without, ranks_of
from service.engine.odds.estimates import Estimates, matches
from service.engine.odds.game import Game, Progress
from service.engine.odds.hard_hands import hard_hands
from service.engine.odds.outlook import Outlook
from service.engine.rulings import Fault, Refusal, refuse_any
from service.engine.situation import Situation, choices

_AS_GOOD_WITHIN: Final = 1e-9


class Option(NamedTuple):
    action: str
    amount: Amount | None
    expected_net: float  # in money, not in hundredths
    exact: bool = True


class StickChances(NamedTuple):
    win: float
    push: float
    lose: float


class Advice(NamedTuple):
    position: Position
    rules: HouseRules
    banker_sticks_from: int
    notes: list[Note]
    seen: Cards
    options: list[Option]  # best first
    bust_chance: float | None = None
    stick: StickChances | None = None


def advise(told: Situation, rules: HouseRules) -> Advice:
    position, permitted, notes = choices(told, rules)
    cards = position.hand.cards
    refuse_any(impossible_cards([((), cards), (("seen",), told.seen)], rules.packs))
    advice = Advice(
        position, rules, sticks_from(rules, told.banker_sticks_on), notes, told.seen, []
    )
    if position.hand.kind.ends_hand:
        return advice
    if not cards:
        return _on_average(advice, told, permitted)
    return _for_cards(advice, told, permitted)


def _on_average(advice: Advice, told: Situation, permitted: Mapping[str, Permission]) -> Advice:
    """Over the hands that make a hard total, each by its chance."""
    position, rules = advice.position, advice.rules
    ways = hard_hands(position, told.seen, rules)
    if not ways:
        raise Refusal(Fault("too_few_cards", "total", {"total": position.total}, ("total",)))
    each = [
        _for_cards(advice._replace(position=position._replace(hand=hand)), told, permitted)
        for hand in ways
    ]

    def mean(figures: Sequence[float]) -> float:
        return float(np.average(figures, weights=[*ways.values()]))

    nets = [{option[:2]: option.expected_net for option in one.options} for one in each]
    options = [Option(*move, mean([net[move] for net in nets]), exact=False) for move in nets[0]]
    sticks = [one.stick for one in each if one.stick]
    facts = {"total": position.total, "count": len(next(iter(ways)).cards)}
    return advice._replace(
        notes=[Note("hand_assumed", "", facts, ("total",))],
        options=_best_first(options, position.stake),
        bust_chance=mean([one.bust_chance or 0 for one in each]),
        stick=StickChances(*map(mean, zip(*sticks, strict=True))) if sticks else None,
    )


def _for_cards(advice: Advice, told: Situation, permitted: Mapping[str, Permission]) -> Advice:
    position, rules = advice.position, advice.rules
    cards, stake, splits = position.hand.cards, position.stake, position.splits
    pack = pack_without((*cards, *told.seen), rules.packs)
    if pack.sum() < (needed := _cards_to_finish(position, pack, permitted, rules)):
        facts = {"count": pack.sum(), "least": needed}
        raise Refusal(Fault("too_few_cards", "pack", facts, ("seen",)))

    game, held, size = Game(rules, told.banker_sticks_on, stake), ranks_of(cards), len(cards)
    outlook = Outlook(game, held, pack)
    now = outlook.reached[size]
    played = float(now.played[0])
    exact = outlook.options(Progress(size, position.buys, position.twisted, splits))
    options = [Option(*move, float(value[0]) / played / ONE) for move, value in exact.items()]
    estimates = Estimates(game, pack + counted(held))
    if permitted["split"].allowed:
        split = estimates.split(held, splits)
        options.append(Option("split", stake, split / played / ONE, exact=False))
    if permitted["burn"].allowed:
        burn = estimates.burn(held, splits)
        options.append(Option("burn", None, burn / played / ONE, exact=False))

    stick = None
    if permitted["stick"].allowed:
        signs = np.sign(game.multipliers(size, splits)[now.shape[0]])
        chances = now.banker[0] * game.played_on / played
        stick = StickChances(*(float(chances[signs == sign].sum()) for sign in (1, 0, -1)))
    bust = float(outlook.bust(size)[0]) / played
    return advice._replace(options=_best_first(options, stake), bust_chance=bust, stick=stick)


def _cards_to_finish(
    position: Position, pack: Ints, permitted: Mapping[str, Permission], rules: HouseRules
) -> int:
    """Enough for the banker and for every hand that this one may become, however long they grow."""
    may_split, most_hands = permitted["split"].allowed, rules.max_hands - position.splits
    hands, kept = 1, position.hand.cards
    if permitted["burn"].allowed or (may_split and rules.offers("burn")):
        # The two cards are given up, and the new ones may be any pair.
        hands, kept = most_hands if rules.offers("split") else 1, ()
    elif may_split:
        hands = min(most_hands, 2 + int(pack @ matches(ranks_of(kept), rules)))
    if rules.five_card_trick:
        return TRICK_CARDS * (1 + hands) - len(kept)
    # Each hand may take the lowest cards up to 20, and then one more.
    points = 20 * (1 + hands) - sum([card.points for card in kept])
    return int((np.repeat(POINTS, pack).cumsum() <= points).sum()) + 1 + hands


def _best_first(options: list[Option], stake: Amount) -> list[Option]:
    """Of options that are as good as each other, the one that risks less comes first."""
    tolerance = _AS_GOOD_WITHIN * max(1, stake / ONE / 1000)  # floats are coarser for large sums
    ranked = []
    while options:
        top = max(option.expected_net for option in options)
        as_good = (option for option in options if option.expected_net >= top - tolerance)
        ranked.append(min(as_good, key=lambda option: option.amount or 0))
        options = [option for option in options if option is not ranked[-1]]
    return ranked
