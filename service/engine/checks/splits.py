"""Whether some splits and burns make all the hands of one player.

A split leaves its first card in the first hand and gives the second to a new hand after it. Either
may be split again, or burnt. The checks of `rules/actions.py` judge each of those moves.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Final

from service.engine.basics.cards import CARDS, EVERY_RANK, Card, Cards
from service.engine.checks.starts import ANY_TWO_CARDS, Start, position_of
from service.engine.checks.supply import on_the_table, ranks_left
from service.engine.rules.actions import Check, check_burn, check_split
from service.engine.rules.house_rules import HouseRules
from service.engine.showdown.holdings import Holding

Fits = Callable[[Holding, Start], bool]  # whether a hand that began so can be the reported one

_AFTER_A_BURN: Final = Start(burnt=True)


def could_be_split(
    hands: Sequence[Holding],
    all_hands: Sequence[Holding],
    fits: Fits,
    rules: HouseRules,
    judge_resplits: bool = True,
) -> bool:
    """Whether one dealt hand can have become these, each from a start that `fits` it.

    A request may tell only one of a player's hands, and the others may then be anything. Without
    `judge_resplits`, a pair may be split again wherever it may be split at first.
    """
    run_out = _pairs_run_out(hands, all_hands, rules)

    def fits_the_packs(hand: Holding, start: Start) -> bool:
        return bool(hand.hand.cards or start.first not in run_out) and fits(hand, start)

    untold = [None] * (hands[0].splits + 1 - len(hands))
    for cut in range(len(untold) + 1):
        seat = [*untold[:cut], *hands, *untold[cut:]]
        if _comes_of_one_hand(seat, fits_the_packs, rules.of_play, judge_resplits):
            return True
    return False


def _comes_of_one_hand(
    seat: Sequence[Holding | None], fits: Fits, rules: HouseRules, judge_resplits: bool
) -> bool:
    before_the_last_split = len(seat) - 2 if judge_resplits else 0
    likeliest_first = [CARDS[card.rank] for card in seat[0].hand.cards] if seat[0] else []

    known: dict[tuple[Start, range], bool] = {}

    def becomes(start: Start, places: range) -> bool:
        """Whether a hand with this start can become the seat's hands at those places."""
        if (start, places) in known:
            return known[start, places]
        if len(places) > 1:
            found = splits_into(start, places)
        else:
            hand = seat[places[0]]
            found = hand is None or fits(hand, start)
        found = found or (_may_burn(start, rules) and becomes(_AFTER_A_BURN, places))
        known[start, places] = found
        return found

    def splits_into(start: Start, places: range) -> bool:
        splits = 0 if len(places) == len(seat) else before_the_last_split
        first_cards = [start.first] if start.first else [*likeliest_first, *EVERY_RANK]
        for first in first_cards:
            kept = Start(first, start.burnt)
            for second in _second_cards(check_split, kept, splits, rules):
                for cut in range(1, len(places)):
                    if becomes(kept, places[:cut]) and becomes(Start(second), places[cut:]):
                        return True
        return False

    return becomes(ANY_TWO_CARDS, range(len(seat)))


def _may_burn(start: Start, rules: HouseRules) -> bool:
    if start.first:
        return bool(_second_cards(check_burn, start, 1, rules))
    return rules.offers("burn") and not start.burnt  # a second burn would change nothing


@lru_cache(maxsize=4096)
def _second_cards(check: Check, start: Start, splits: int, rules: HouseRules) -> Cards:
    """The cards that, beside the start's first card, make a hand that passes the check."""
    first = [start.first] if start.first else []
    return tuple(
        card
        for card in EVERY_RANK
        if check(position_of((*first, card), start, splits, "player", rules), rules).allowed
    )


def _pairs_run_out(
    hands: Sequence[Holding], all_hands: Sequence[Holding], rules: HouseRules
) -> set[Card]:
    """The cards of which too few are left to begin each hand that is told without its cards."""
    if all(each.hand.cards for each in hands):
        return set()
    pairs = {card: _second_cards(check_split, Start(card), 0, rules.of_play) for card in EVERY_RANK}
    if any(partners and _may_burn(Start(card), rules.of_play) for card, partners in pairs.items()):
        return set()  # a hand need not have kept its card
    together, _ = on_the_table(all_hands, rules)
    needed = len([each for each in hands if not each.hand.cards and each in together])
    left = ranks_left(together, rules)
    return {
        card
        for card, partners in pairs.items()
        if sum(max(left[partner.rank], 0) for partner in partners) < needed
    }
