"""The value of splitting and of burning. Both start new hands, which is why they are estimates.

Values follow the convention of `outlook`. Matrices are first card × second card × opening.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from typing import Final

import numpy as np

from service.engine.basics.cards import RANKS
from service.engine.odds.catalogue import RANK_CARDS, Flags, Floats, Ints, Ranks, cards_of, counted
from service.engine.odds.game import Game
from service.engine.odds.outlook import Outlook
from service.engine.odds.shapes import Progress
from service.engine.rules.actions import Check, Position, check_burn, check_split, split_match
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import MOST_HANDS, HouseRules
from service.engine.rules.kinds import DEALT, MOST_CARDS

_TWO_CARDS: Final = tuple(combinations_with_replacement(range(len(RANKS)), DEALT))
_ACES: Final = (0, 0)
_FURTHER_BURNS: Final = 8  # the chance of more in a row is under one in ten million


def may(check: Check, game: Game, ranks: Ranks, splits: int) -> bool:
    hand, aces = evaluate(cards_of(ranks), game.rules, splits), bool(splits) and ranks == _ACES
    return check(Position(hand, game.stake, splits=splits, split_ace=aces), game.rules).allowed


def hands_that_may(check: Check, game: Game, splits: int, pack: Ints) -> Iterator[Ranks]:
    held = pack.tolist()
    for first, second in _TWO_CARDS:
        in_pack = held[first] and held[second] > (first == second)
        if in_pack and may(check, game, (first, second), splits):
            yield first, second


def chances_of_two(pack: Ints) -> Floats:
    cards = int(pack.sum())
    chances: Floats = (np.outer(pack, pack) - np.diag(pack)) / (cards * (cards - 1))
    return chances[..., None]


def as_matrix(outlook: Outlook, values: Floats) -> Floats:
    """The values of two cards, from an outlook that starts with none."""
    first_cards = outlook.reached[0].after[0]
    matrix: Floats = values[outlook.reached[1].after[first_cards]]
    return matrix


class Estimates:
    def __init__(self, game: Game, pack: Ints) -> None:
        """`pack` still holds the two cards of any hand that will be asked about."""
        self._game, self._pack = game, pack
        self._burns: dict[tuple[int, ...], Floats] = {}

    def burn(self, burnt: Ranks, splits: int) -> Floats:
        # Burning a ten or a king is much the same, and each burn costs a whole outlook.
        key = (splits, *(card.points for card in cards_of(burnt)))
        if key not in self._burns:
            self._burns[key] = self._two_new_cards(self._pack - counted(burnt), splits)
        return self._burns[key]

    def _two_new_cards(self, pack: Ints, splits: int) -> Floats:
        """The new cards are valued exactly. A second burn is taken to be worth what this one is."""
        game = self._game
        outlook = Outlook(game, (), pack)
        values = as_matrix(outlook, outlook.best(Progress(DEALT, splits=splits)))
        if pairs := list(hands_that_may(check_split, game, splits, pack)):
            for pair in pairs:
                once_split = as_matrix(outlook, outlook.best(_once_split(pair, splits, game.rules)))
                row = once_split[list(pair)].mean(axis=0)
                split = _split_hands(game, pair, splits, pack - counted(pair), row, row)
                values[pair] = values[pair[::-1]] = np.maximum(values[pair], split)
        burnable = np.zeros(values.shape, dtype=bool)
        for ranks in hands_that_may(check_burn, game, splits, pack):
            burnable[ranks] = burnable[ranks[::-1]] = True
        chances = chances_of_two(pack)
        value: Floats = (chances * values).sum(axis=(0, 1))
        for _ in range(_FURTHER_BURNS):
            value = (chances * np.where(burnable, np.maximum(values, value), values)).sum(
                axis=(0, 1)
            )
        return value

    def split(self, pair: Ranks, splits: int) -> Floats:
        """Each hand is played knowing only its own cards and the cards that were split."""
        pack = self._pack - counted(pair)
        matching = pack * matches(pair, self._game.rules)
        row = row_with_one_gone = self._second_cards(pair, splits, pack)
        if matching.any():
            one_gone = pack - counted([int(matching.argmax())])
            row_with_one_gone = self._second_cards(pair, splits, one_gone)
        return _split_hands(self._game, pair, splits, pack, row, row_with_one_gone)

    def _second_cards(self, pair: Ranks, splits: int, pack: Ints) -> Floats:
        """For each second card, the mean value of the pair's two hands if not split again."""
        rows, rules = [], self._game.rules
        progress = _once_split(pair, splits, rules)
        for first in set(pair):
            outlook = Outlook(
                self._game, (first,), pack, DEALT if progress.split_ace else MOST_CARDS
            )
            row = outlook.best(progress)[outlook.reached[1].after[0]]
            for second in np.flatnonzero(pack).tolist() if rules.offers("burn") else ():
                ranks = (min(first, second), max(first, second))
                if may(check_burn, self._game, ranks, splits + 1):
                    row[second] = np.maximum(row[second], self.burn(ranks, splits + 1))
            rows.append(row)
        mean: Floats = np.mean(rows, axis=0)
        return mean


def _once_split(pair: Ranks, splits: int, rules: HouseRules) -> Progress:
    return Progress(DEALT, splits=splits + 1, split_ace=pair == _ACES and rules.limits_split_aces)


def matches(pair: Ranks, rules: HouseRules) -> Flags:
    """The ranks that would make a pair again."""
    match = split_match(RANK_CARDS[pair[0]], rules)
    return np.array([split_match(card, rules) == match for card in RANK_CARDS])


def _split_hands(
    game: Game, pair: Ranks, splits: int, pack: Ints, row: Floats, row_with_one_gone: Floats
) -> Floats:
    """Deal the second cards, splitting again where that pays.

    The chance of a further pair is exact. What earlier second cards do to a later hand is taken
    as linear, from the two rows of values: with the pack as it is, and with one more match gone.
    """
    of_match = pack * matches(pair, game.rules)
    of_other = pack - of_match
    matching, others = int(of_match.sum()), int(of_other.sum())
    as_pair = of_match @ row / max(matching, 1)
    as_other = of_other @ row / max(others, 1)
    shift = of_other @ (row_with_one_gone - row) / max(others, 1)
    may_split = {
        count: may(check_split, game, pair, count) for count in range(splits + 1, MOST_HANDS)
    }

    nothing = np.zeros(row.shape[1])

    @cache
    def remaining(waiting: int, splits: int, matches_gone: int, others_gone: int) -> Floats:
        if not waiting:
            return nothing
        left = matching + others - matches_gone - others_gone
        chance = (matching - matches_gone) / left
        # Another card going leaves the pack richer in matches.
        drift = shift * (matches_gone - others_gone * matching / max(others, 1))
        value = nothing
        if chance < 1:
            rest = remaining(waiting - 1, splits, matches_gone, others_gone + 1)
            value = (1 - chance) * (as_other + drift + rest)
        if chance > 0:
            best = as_pair + drift + remaining(waiting - 1, splits, matches_gone + 1, others_gone)
            if may_split.get(splits):
                best = np.maximum(
                    best, remaining(waiting + 1, splits + 1, matches_gone + 1, others_gone)
                )
            value = value + chance * best
        return value

    return remaining(2, splits + 1, 0, 0)
