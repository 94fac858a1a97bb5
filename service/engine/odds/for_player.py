"""What a player's moves are worth against a banker who follows a fixed line."""

from collections.abc import Mapping
from typing import Final

import numpy as np

from service.engine.basics.amounts import ONE, Amount
from service.engine.basics.rulings import Fault, Refusal
from service.engine.odds.banker import BankersHands
from service.engine.odds.catalogue import (
    Floats,
    Ints,
    cards_of,
    counted,
    counted_as,
    merged,
    pack_without,
    ranks_of,
)
from service.engine.odds.estimates import Estimates, matches
from service.engine.odds.game import Game
from service.engine.odds.options import Option, Prospects, StickChances, refuse_short
from service.engine.odds.outlook import Outlook
from service.engine.odds.shapes import Progress
from service.engine.questions.situation import Situation
from service.engine.rules.actions import Permission, Position
from service.engine.rules.house_rules import HouseRules

_NEVER: Final = 1e-9


def players_prospects(
    position: Position, permitted: Mapping[str, Permission], situation: Situation, rules: HouseRules
) -> Prospects:
    cards, stake, splits = position.hand.cards, position.stake, position.splits
    pack = pack_without((*cards, *situation.cannot_be_drawn), rules.packs)
    _refuse_short(position, pack, permitted, rules)

    alike = counted_as(rules)
    held, size = tuple(sorted(alike[rank] for rank in ranks_of(cards))), len(cards)
    pack, shown = (
        merged(pack, alike),
        cards_of(tuple(alike[it] for it in ranks_of(situation.shown))),
    )
    before = pack + counted(held)  # a split or a burn is valued from there
    banker = BankersHands(rules, situation.banker_sticks_on, before, shown)
    game = Game(rules, banker, stake, situation.banker_doubled)
    outlook, estimates = Outlook(game, held, pack), Estimates(game, before)
    progress = Progress(size, position.buys, position.twisted, splits)
    now = outlook.reached[size]
    if (played := now.played.item()) < _NEVER:
        raise Refusal(Fault("invalid_value", "certain_pontoon", path=("seen",)))

    def option(action: str, amount: Amount | None, value: Floats, exact: bool = True) -> Option:
        return Option(action, amount, value.item() / played / ONE, exact)

    options, stick = [], None
    if permitted["stick"].allowed:
        options.append(option("stick", None, outlook.stuck(progress)))
        signs = np.sign(game.multipliers(size, splits)[now.shape[0]])
        chances = now.banker[0, 0] * game.played_on / played
        stick = StickChances(*(float(chances[signs == sign].sum()) for sign in (1, 0, -1)))
    if permitted["twist"].allowed:
        options.append(option("twist", None, outlook.drawn(progress, None)))
    if price := permitted["buy"].price:
        ends = sorted({price.least, price.most})
        options += [option("buy", end, outlook.drawn(progress, end)) for end in ends]
    if permitted["split"].allowed:
        options.append(option("split", stake, estimates.split(held, splits), exact=False))
    if permitted["burn"].allowed:
        options.append(option("burn", None, estimates.burn(held, splits), exact=False))
    if permitted["surrender"].allowed:
        options.append(option("surrender", None, outlook.surrendered()))
    return Prospects(options, outlook.bust(size).item() / played, stick)


def _refuse_short(
    position: Position, pack: Ints, permitted: Mapping[str, Permission], rules: HouseRules
) -> None:
    """It needs cards for the banker, and for every hand that this one may become."""
    may_split, most_hands = permitted["split"].allowed, rules.max_hands - position.splits
    hands, kept = 1, ranks_of(position.hand.cards)
    if permitted["burn"].allowed or (may_split and rules.offers("burn")):
        # The two cards are given up, and the new ones may be any pair.
        hands, kept = most_hands if rules.offers("split") else 1, ()
    elif may_split:
        hands = min(most_hands, 2 + int(pack @ matches(kept, rules)))
    refuse_short(pack, 1 + hands, kept, rules)
