"""What a player's moves are worth against a banker who sticks on a fixed total."""

from collections.abc import Mapping
from typing import Final

from service.engine.basics.amounts import ONE, Amount
from service.engine.basics.rulings import Fault, Refusal
from service.engine.odds.fixed_banker import BankersFinalHands, FixedBankerGame
from service.engine.odds.hand_groups import Progress, groups_of
from service.engine.odds.move_values import MoveValues
from service.engine.odds.options import (
    Option,
    Prospects,
    StickChances,
    cards_to_finish,
    refuse_short_pack,
)
from service.engine.odds.ranks import (
    Floats,
    Ints,
    alike_ranks_in_pairs,
    counted,
    merged_hand,
    merged_pack,
    pack_without,
    ranks_of,
)
from service.engine.odds.reachable import Start
from service.engine.odds.splits_and_burns import SplitsAndBurns, pairs_with
from service.engine.questions.position import ReportedPosition
from service.engine.rules.actions import Permission, Position
from service.engine.rules.house_rules import HouseRules

_NEVER: Final = 1e-9


def players_prospects(
    position: Position,
    permitted: Mapping[str, Permission],
    told: ReportedPosition,
    rules: HouseRules,
) -> Prospects:
    """Value each permitted move of a player whose cards are known."""
    cards = position.hand.cards
    pack = pack_without((*cards, *told.cannot_be_drawn), rules.packs)
    refuse_short_pack(pack, _cards_needed(position, permitted, pack, rules))

    alike = alike_ranks_in_pairs(rules)
    pack = merged_pack(pack, alike)
    held = merged_hand(ranks_of(cards), alike)
    pack_and_hand = pack + counted(held)  # a split or a burn is valued from there
    banker = BankersFinalHands(rules, told.banker_sticks_on, pack_and_hand, told.shown)
    game = FixedBankerGame(rules, banker, position.stake, told.banker_doubled)
    values = MoveValues(game, [Start(held, pack)])
    estimates = SplitsAndBurns(game, pack_and_hand)

    size = len(cards)
    splits = position.splits
    progress = Progress(size, position.buys, position.twisted, splits, position.split_ace)
    played = values.chances[size].played.item()
    if played < _NEVER:
        raise Refusal(Fault("invalid_value", "certain_pontoon", path=("seen",)))

    def option(action: str, amount: Amount | None, value: Floats, exact: bool = True) -> Option:
        return Option(action, amount, value.item() / played / ONE, exact)

    options = []
    stick = None
    if permitted["stick"].allowed:
        options.append(option("stick", None, values.stick(progress)))
        multipliers = game.multipliers(size, splits)[values.hands[size].group.item()]
        stick = StickChances.of(multipliers, values.chances[size].banker.ravel() * game.is_played)
    if permitted["twist"].allowed:
        options.append(option("twist", None, values.draw(progress, None)))
    if prices := permitted["buy"].price:
        for price in sorted({prices.least, prices.most}):
            options.append(option("buy", price, values.draw(progress, price)))
    if permitted["split"].allowed:
        split = estimates.split([held], splits)[held]
        options.append(option("split", position.stake, split, exact=False))
    if permitted["burn"].allowed:
        options.append(option("burn", None, estimates.burn(held, splits), exact=False))
    if permitted["surrender"].allowed:
        options.append(option("surrender", None, values.surrender()))
    return Prospects(options, values.bust(size).item() / played, stick)


def _cards_needed(
    position: Position, permitted: Mapping[str, Permission], pack: Ints, rules: HouseRules
) -> int:
    """Enough cards for the banker, and for every hand that this one may become."""
    may_split = permitted["split"].allowed
    most_hands = rules.max_hands - position.splits
    kept = ranks_of(position.hand.cards)
    hands = 1
    if permitted["burn"].allowed or (may_split and rules.offers("burn")):
        # The two cards are given up, and the new ones may be any pair.
        kept = ()
        hands = most_hands if rules.offers("split") else 1
    elif may_split:
        matches_left = int(pack @ pairs_with(kept, rules))
        hands = min(most_hands, 2 + matches_left)

    players_end = groups_of(rules, "player").ends_at_five
    banker_ends = groups_of(rules, "banker").ends_at_five
    if players_end == banker_ends:  # then the hands share the lowest cards, or need none
        return cards_to_finish(pack, hands + 1, kept, players_end)
    for_banker = cards_to_finish(pack, 1, (), banker_ends)
    return for_banker + cards_to_finish(pack, hands, kept, players_end)
