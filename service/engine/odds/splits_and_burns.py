"""The value of splitting and of burning. Both start new hands, which is why they are estimates.

As in `move_values`, the last axis of every value is the banker's open card.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache
from itertools import combinations_with_replacement
from typing import Final

import numpy as np

from service.engine.basics.cards import EVERY_RANK, RANKS
from service.engine.odds.fixed_banker import FixedBankerGame
from service.engine.odds.hand_groups import Progress
from service.engine.odds.move_values import MoveValues
from service.engine.odds.ranks import Flags, Floats, Ints, Ranks, cards_of, counted
from service.engine.odds.reachable import Start
from service.engine.rules.actions import Check, Position, check_burn, check_split, split_match
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import MOST_HANDS, HouseRules
from service.engine.rules.kinds import DEALT

_TWO_CARDS: Final = tuple(combinations_with_replacement(range(len(RANKS)), DEALT))
_ACES: Final = (0, 0)
_FURTHER_BURNS: Final = 8  # the chance of more in a row is under one in ten million


class SplitsAndBurns:
    """Estimates for the two-card hands that one pack can deal."""

    def __init__(self, game: FixedBankerGame, pack: Ints) -> None:
        """`pack` still holds the two cards of any hand that will be asked about."""
        self._game = game
        self._pack = pack
        self._burns: dict[tuple[int, ...], Floats] = {}

    def split(self, pairs: Collection[Ranks], splits: int) -> dict[Ranks, Floats]:
        """The value of splitting each. A hand is played knowing only its own cards and the pair."""
        game = self._game
        packs = {pair: self._pack - counted(pair) for pair in pairs}
        thinner_packs = {}
        for pair, pack in packs.items():
            matching = pack * pairs_with(pair, game.rules)
            if matching.any():
                thinner_packs[pair] = pack - counted([int(matching.argmax())])
        by_second_card = self._by_second_card(packs, splits)
        with_a_match_gone = by_second_card | self._by_second_card(thinner_packs, splits)
        return {
            pair: _all_split_hands(
                game, pair, splits, pack, by_second_card[pair], with_a_match_gone[pair]
            )
            for pair, pack in packs.items()
        }

    def burn(self, burnt: Ranks, splits: int) -> Floats:
        """The value of giving up two cards for two new ones."""
        # Burning a ten or a king is much the same, and each burn values every hand anew.
        key = (splits, *(card.points for card in cards_of(burnt)))
        if key not in self._burns:
            self._burns[key] = self._two_new_cards(self._pack - counted(burnt), splits)
        return self._burns[key]

    def _by_second_card(self, packs: dict[Ranks, Ints], splits: int) -> dict[Ranks, Floats]:
        """For each pair and second card, the mean value of its two hands if not split again."""
        game = self._game
        hands_with: dict[Progress, list[tuple[Ranks, int]]] = defaultdict(list)
        for pair in packs:
            hands_with[_just_split(pair, splits)] += [(pair, first) for first in set(pair)]

        of_each_hand = defaultdict(list)
        for progress, hands in hands_with.items():
            legal = game.groups.legal(progress)
            may_draw = legal.twist.any() or legal.buy.any()
            starts = [Start((first,), packs[pair]) for pair, first in hands]
            values = MoveValues(game, starts, longest=None if may_draw else DEALT)
            by_start = values.by_second_card(values.best(progress))
            for (pair, first), by_second_card in zip(hands, by_start, strict=True):
                if game.rules.offers("burn"):
                    self._burn_if_better(by_second_card, first, packs[pair], splits + 1)
                of_each_hand[pair].append(by_second_card)
        return {pair: np.mean(values, axis=0) for pair, values in of_each_hand.items()}

    def _burn_if_better(self, by_second_card: Floats, first: int, pack: Ints, splits: int) -> None:
        for second in np.flatnonzero(pack).tolist():
            hand = (min(first, second), max(first, second))
            if may(check_burn, self._game, hand, splits):
                by_second_card[second] = np.maximum(by_second_card[second], self.burn(hand, splits))

    def _two_new_cards(self, pack: Ints, splits: int) -> Floats:
        """The value of two new cards. A second burn is taken to be worth what this one is."""
        game = self._game
        values = MoveValues(game, [Start((), pack)])
        best = values.by_two_cards(values.best(Progress(DEALT, splits=splits)))
        for pair in hands_that_may(check_split, game, splits, pack):
            just_split = values.by_two_cards(values.best(_just_split(pair, splits)))
            by_second_card = just_split[list(pair)].mean(axis=0)
            rest = pack - counted(pair)
            split = _all_split_hands(game, pair, splits, rest, by_second_card, by_second_card)
            take_if_better(best, pair, split)

        burnable = np.zeros(best.shape, dtype=bool)
        for first, second in hands_that_may(check_burn, game, splits, pack):
            burnable[first, second] = burnable[second, first] = True
        chances = chances_of_two(pack)
        value: Floats = (chances * best).sum(axis=(0, 1))
        for _ in range(_FURTHER_BURNS):
            with_a_burn = np.where(burnable, np.maximum(best, value), best)
            value = (chances * with_a_burn).sum(axis=(0, 1))
        return value


def may(check: Check, game: FixedBankerGame, two_cards: Ranks, splits: int) -> bool:
    """Whether the check lets those two cards make its move."""
    hand = evaluate(cards_of(two_cards), game.rules, splits)
    split_ace = splits > 0 and two_cards == _ACES
    position = Position(hand, game.stake, splits=splits, split_ace=split_ace)
    return check(position, game.rules).allowed


def hands_that_may(check: Check, game: FixedBankerGame, splits: int, pack: Ints) -> Iterator[Ranks]:
    """The two-card hands that the pack can deal, and that the check lets make its move."""
    left = pack.tolist()
    for first, second in _TWO_CARDS:
        in_pack = left[first] >= 2 if first == second else left[first] and left[second]
        if in_pack and may(check, game, (first, second), splits):
            yield first, second


def chances_of_two(pack: Ints) -> Floats:
    """First card × second card → the chance of being dealt them, for any open card."""
    cards = int(pack.sum())
    chances: Floats = (np.outer(pack, pack) - np.diag(pack)) / (cards * (cards - 1))
    return chances[..., None]


def take_if_better(best: Floats, two_cards: Ranks, value: Floats) -> None:
    """Raise a hand's entries in first card × second card × open card to `value`, where lower."""
    first, second = two_cards
    best[first, second] = best[second, first] = np.maximum(best[first, second], value)


def pairs_with(pair: Ranks, rules: HouseRules) -> Flags:
    """For each rank, whether it would make a pair again with a card of this pair."""
    match = split_match(EVERY_RANK[pair[0]], rules)
    return np.array([split_match(card, rules) == match for card in EVERY_RANK])


def _just_split(pair: Ranks, splits: int) -> Progress:
    return Progress(DEALT, splits=splits + 1, split_ace=pair == _ACES)


def _all_split_hands(
    game: FixedBankerGame,
    pair: Ranks,
    splits: int,
    pack: Ints,
    by_second_card: Floats,
    with_a_match_gone: Floats,
) -> Floats:
    """The value of all the hands that a pair becomes, splitting again where that pays.

    A match is a second card that makes a pair again, and its chance is exact. What earlier second
    cards do to a later hand is taken as linear, between one hand's values with the pack as it is
    and its values with one more match gone.
    """
    matches_by_rank = pack * pairs_with(pair, game.rules)
    others_by_rank = pack - matches_by_rank
    matches = int(matches_by_rank.sum())
    others = int(others_by_rank.sum())
    with_match = matches_by_rank @ by_second_card / max(matches, 1)
    with_other = others_by_rank @ by_second_card / max(others, 1)
    per_match_gone = others_by_rank @ (with_a_match_gone - by_second_card) / max(others, 1)
    may_split_after = {
        made: may(check_split, game, pair, made) for made in range(splits + 1, MOST_HANDS)
    }
    nothing = np.zeros(by_second_card.shape[1])

    @cache
    def value_of(waiting: int, made: int, matches_gone: int, others_gone: int) -> Floats:
        """The value of the hands that still wait for a second card, after `made` splits."""
        if not waiting:
            return nothing
        left = matches + others - matches_gone - others_gone
        match_chance = (matches - matches_gone) / left
        # Another card going leaves the pack richer in matches.
        drift = per_match_gone * (matches_gone - others_gone * matches / max(others, 1))
        value = nothing
        if match_chance < 1:
            later_hands = value_of(waiting - 1, made, matches_gone, others_gone + 1)
            value = (1 - match_chance) * (with_other + drift + later_hands)
        if match_chance > 0:
            later_hands = value_of(waiting - 1, made, matches_gone + 1, others_gone)
            best = with_match + drift + later_hands
            if may_split_after.get(made):
                split_again = value_of(waiting + 1, made + 1, matches_gone + 1, others_gone)
                best = np.maximum(best, split_again)
            value = value + match_chance * best
        return value

    return value_of(waiting=2, made=splits + 1, matches_gone=0, others_gone=0)
