"""The best move in a position."""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple

import numpy as np

from service.engine.actions import Hand, Permission, is_over, permissions
from service.engine.cards import Cards, impossible_cards
from service.engine.hands import MOST_CARDS
from service.engine.house_rules import ONE, Amount, HouseRules
from service.engine.odds.catalogue import Ints, counted, pack_without, ranks_of
from service.engine.odds.estimates import Estimates, matches
from service.engine.odds.game import DEFAULT_STICKS_ON, Game, Progress
from service.engine.odds.outlook import Outlook
from service.engine.position import hand_in_play
from service.engine.rulings import Fault, Refusal, refuse_any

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
    hand: Hand
    rules: HouseRules
    banker_sticks_on: int
    options: list[Option]  # best first
    bust_chance: float | None = None
    stick: StickChances | None = None


def advise(
    cards: Cards,
    rules: HouseRules,
    seen: Cards = (),
    banker_sticks_on: int = DEFAULT_STICKS_ON,
    **facts: Any,
) -> Advice:
    """`facts` are those of `hand_in_play`."""
    hand = hand_in_play(cards, rules, **facts)
    refuse_any(impossible_cards([(("cards",), cards), (("seen",), seen)], rules.packs))
    if is_over(hand.value):
        return Advice(hand, rules, banker_sticks_on, [])
    permitted = permissions(hand, rules)
    pack = pack_without((*cards, *seen), rules.packs)
    needed = _cards_to_finish(hand, pack, permitted, rules)
    if pack.sum() < needed:
        raise Refusal(
            Fault("too_few_cards", "pack", {"count": pack.sum(), "least": needed}, ("seen",))
        )

    game, held, size = Game(rules, banker_sticks_on, hand.stake), ranks_of(cards), len(cards)
    outlook = Outlook(game, held, pack)
    now = outlook.reached[size]
    played = float(now.played[0])
    exact = outlook.options(Progress(size, hand.buys, hand.twisted, hand.splits))
    options = [Option(*move, float(value[0]) / played / ONE) for move, value in exact.items()]
    estimates = Estimates(game, pack + counted(held))
    if permitted["split"].allowed:
        split = estimates.split(held, hand.splits)
        options.append(Option("split", hand.stake, split / played / ONE, exact=False))
    if permitted["burn"].allowed:
        burn = estimates.burn(held, hand.splits)
        options.append(Option("burn", None, burn / played / ONE, exact=False))

    stick = None
    if permitted["stick"].allowed:
        signs = np.sign(game.multipliers(size, hand.splits)[now.shape[0]])
        chances = now.banker[0] * game.played_on / played
        stick = StickChances(*(float(chances[signs == sign].sum()) for sign in (1, 0, -1)))
    bust_chance = float(outlook.bust(size)[0]) / played
    return Advice(
        hand, rules, banker_sticks_on, _best_first(options, hand.stake), bust_chance, stick
    )


def _cards_to_finish(
    hand: Hand, pack: Ints, permitted: Mapping[str, Permission], rules: HouseRules
) -> int:
    """Enough for the banker and for every hand that this one may become, at five cards each."""
    may_split, most_hands = permitted["split"].allowed, rules.max_hands - hand.splits
    if permitted["burn"].allowed or (may_split and rules.burn != "none"):
        # The two cards are given up, and the new ones may be any pair.
        return MOST_CARDS * (1 + (1 if rules.split == "none" else most_hands))
    hands = 1
    if may_split:
        hands = min(most_hands, 2 + int(pack @ matches(ranks_of(hand.value.cards), rules)))
    return MOST_CARDS * (1 + hands) - hand.size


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
