"""The strategy chart: the best move on each total, on average over the hands that make it."""

from collections.abc import Iterator
from typing import Final, Literal, NamedTuple

import numpy as np

from service.engine.basics.cards import EVERY_RANK, Card
from service.engine.odds.edge import Odds, odds_of
from service.engine.odds.full_packs import FullPacks
from service.engine.odds.hand_groups import Progress
from service.engine.odds.options import AS_GOOD_WITHIN
from service.engine.odds.ranks import Flags, Floats, Ints, alike_ranks
from service.engine.rules.actions import buy_range
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import DEALT, TRICK_CARDS

Group = Literal["hard", "soft", "pair"]
Price = Literal["min", "max"]

GROUPS: Final[tuple[Group, ...]] = ("hard", "soft", "pair")
CHART_ACTIONS: Final = ("stick", "twist", "buy", "split", "burn", "surrender")
# As a printed chart has them, with the ten for every ten-point card.
_IN_CHART_ORDER: Final = (*EVERY_RANK[1:], EVERY_RANK[0])
OPEN_CARDS: Final = tuple(card for card in _IN_CHART_ORDER if card.rank not in "JQK")


class Cell(NamedTuple):
    group: Group
    total: int
    rank: str | None  # of a pair
    cards: int
    banker_shows: Card | None
    action: str
    price: Price | None
    otherwise: str
    expected_net: float  # on an opening stake of 1


class Chart(NamedTuple):
    cells: list[Cell]
    odds: Odds


class _Move(NamedTuple):
    action: str
    price: Price | None = None


class _Hands(NamedTuple):
    """All the hands of one size. Each array has a row for each of them."""

    size: int
    group: Ints  # as in `hand_groups`
    chance: Floats
    played: Floats  # × open card → the chance of that card, and of getting to play
    moves: dict[_Move, Floats]  # × open card → its value, or minus infinity where it is illegal


def chart(banker_sticks_on: int, rules: HouseRules) -> Chart:
    """Find the best move in every position in which one player on full packs has a choice.

    >>> cells = chart(17, HouseRules()).cells
    >>> [(cell.cards, cell.action) for cell in cells if cell[:2] == ("hard", 16)]
    [(2, 'stick'), (3, 'stick'), (4, 'buy')]
    """
    packs = FullPacks(rules, banker_sticks_on)
    two_cards = _two_cards(packs)
    # Without the trick the number of cards hardly matters, so longer hands go by the first rows.
    longer_sizes = range(DEALT + 1, TRICK_CARDS) if rules.five_card_trick else ()
    cells: list[Cell] = []
    for hands in (two_cards, *(_hands_of_size(packs, size) for size in longer_sizes)):
        cells += _cells_of_totals(packs, hands)
    cells.sort(key=lambda cell: (GROUPS.index(cell.group), cell.total, cell.cards))
    return Chart([*cells, *_cells_of_pairs(packs, two_cards)], odds_of(packs))


def _two_cards(packs: FullPacks) -> _Hands:
    """A row for each first and second card, since a split tells apart ranks that count alike."""
    merged = _hands_of_size(packs, DEALT)
    rows = packs.values.rows_of_two_cards().ravel()
    moves = {move: value[rows] for move, value in merged.moves.items()}
    for action, value in packs.first_moves.items():
        moves[_Move(action)] = value.reshape(len(rows), -1)
    chance = packs.chances_of_two.ravel()
    return _Hands(DEALT, merged.group[rows], chance, merged.played[rows], moves)


def _hands_of_size(packs: FullPacks, size: int) -> _Hands:
    """The hands with the values of sticking, twisting and buying."""
    values = packs.values
    moves: dict[_Move, Floats] = {}
    for move, value in values.of_legal_moves(_that_may_still_buy(packs, size)):
        price: Price | None = None
        if move.action == "buy":
            price = "max" if _Move("buy", "min") in moves else "min"
        moves[_Move(move.action, price)] = value
    hands = values.hands[size]
    return _Hands(size, hands.group, hands.chance, values.chances[size].played, moves)


def _that_may_still_buy(packs: FullPacks, size: int) -> Progress:
    """A hand that has twisted or, if that would end its buying, has bought at the top price."""
    twisted = bought = Progress(DEALT)
    for _ in range(size - DEALT):
        twisted = twisted.after_card(None)
        bought = bought.after_card(buy_range(packs.stake, bought.buys, packs.rules).most)
    legal = packs.game.groups.legal
    return bought if legal(bought).buy.any() and not legal(twisted).buy.any() else twisted


def _cells_of_totals(packs: FullPacks, hands: _Hands) -> Iterator[Cell]:
    """The cells for hard and soft totals, in which a pair is played as any other hand."""
    moves = {move: value for move, value in hands.moves.items() if move.action != "split"}
    unsplit = hands._replace(moves=moves)
    legal_moves = np.isfinite([value[:, 0] for value in moves.values()]).sum(axis=0)
    has_a_choice = (legal_moves > 1) & (hands.chance > 0)
    examples = packs.game.groups.hands(hands.size)
    totals = np.array([hand.total for hand in examples])[hands.group]
    is_soft = np.array([hand.soft for hand in examples])[hands.group]
    for group, in_group in zip(GROUPS, (~is_soft, is_soft), strict=False):
        for total in np.unique(totals[in_group & has_a_choice]).tolist():
            rows = in_group & has_a_choice & (totals == total)
            yield from _cells(packs, unsplit, rows, group, total)


def _cells_of_pairs(packs: FullPacks, hands: _Hands) -> Iterator[Cell]:
    alike = alike_ranks(packs.rules)
    may_split = np.isfinite(hands.moves[_Move("split")][:, 0])
    examples = packs.game.groups.hands(DEALT)
    for card in _IN_CHART_ORDER:
        rank = EVERY_RANK.index(card)
        row = rank * len(EVERY_RANK) + rank
        if alike[rank] == rank and may_split[row]:
            total = examples[hands.group[row]].total or 0
            rows = np.arange(len(hands.chance)) == row
            yield from _cells(packs, hands, rows, "pair", total, card.rank)


def _cells(
    packs: FullPacks, hands: _Hands, rows: Flags, group: Group, total: int, rank: str | None = None
) -> Iterator[Cell]:
    """The cell of those rows against each open card. A move must be legal for them all."""
    chance = hands.chance[rows]
    shown, counts_as = _open_cards(packs)
    played = chance @ hands.played[rows] @ counts_as
    values = {move: value[rows] for move, value in hands.moves.items()}
    legal = {move: value for move, value in values.items() if np.isfinite(value).all()}
    moves = list(legal)
    sums = np.array([chance @ value @ counts_as for value in legal.values()])
    nets = sums / np.where(played > 0, played, 1) / packs.stake
    is_plain = np.array([move.action in ("stick", "twist") for move in moves])
    best = _best(nets)
    otherwise = _best(np.where(is_plain[:, None], nets, -np.inf))
    for column in np.flatnonzero(played > 0).tolist():  # four aces leave the banker none
        action, price = moves[best[column]]
        plain = moves[otherwise[column]].action
        net = float(nets[best[column], column])
        yield Cell(group, total, rank, hands.size, shown[column], action, price, plain, net)


def _best(nets: Floats) -> list[int]:
    """The best row of each column. Of those that are as good it is the first, and the cheapest."""
    rows: list[int] = (nets >= nets.max(axis=0) - AS_GOOD_WITHIN).argmax(axis=0).tolist()
    return rows


def _open_cards(packs: FullPacks) -> tuple[tuple[Card | None, ...], Floats]:
    """The chart's columns, and the banker's open card × column → 1 where it belongs there."""
    if not packs.rules.face_up:
        return (None,), np.ones((1, 1))
    columns = [card.points for card in OPEN_CARDS]
    return OPEN_CARDS, np.equal.outer(packs.game.banker.open_points, columns).astype(float)
