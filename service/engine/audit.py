"""Finds what is broken in a finished deal, so that no money is awarded on it.

Cards come in any order here, so whatever hangs on their order is left to `deal`.
"""

from collections.abc import Iterator

from service.engine.actions import split_match
from service.engine.banker import FIXED_STICKS_ON, deciding_setting, ends_deal, must_twist
from service.engine.cards import PACK_SIZE, Cards, impossible_cards
from service.engine.hands import Hand, evaluate
from service.engine.house_rules import HouseRules
from service.engine.kinds import DEALT, Kind
from service.engine.limits import buy_faults, double_faults, split_faults, stake_faults
from service.engine.ranking import ungraded
from service.engine.rulings import Fault, Path
from service.engine.table import Player, Showdown

_BANKERS_HAND: Path = ("banker", "cards")


def audit(showdown: Showdown, rules: HouseRules) -> Iterator[Fault]:
    table, banker, seats = showdown
    placed: list[tuple[Path, Hand]] = [
        (("players", seat, "hands", index, "cards"), hand)
        for seat, hands in enumerate(seats)
        for index, hand in enumerate(hands)
    ]
    yield from _card_faults(banker, placed, rules)
    of_bankers_kind = [(path, hand) for path, hand in placed if hand.kind is banker.kind]
    yield from ungraded([(_BANKERS_HAND, banker), *of_bankers_kind], rules)
    ended = ends_deal(banker, rules)
    for seat, player in enumerate(table.players):
        path = ("players", seat)
        yield from stake_faults(player.stake, rules, path)
        if not ended:
            yield from _play_faults(player, seats[seat], banker, rules, path)
        elif not _only_dealt(player, seats[seat][0], rules):
            yield Fault("deal_already_over", "", {"name": player.name}, path)
    # Many bankers do not bother to play on where no draw could change anything.
    if any(Kind.BUST.rank < hand.kind.rank < Kind.PONTOON.rank for _, hand in placed):
        yield from _banker_faults(banker, rules)
    yield from double_faults(table.banker_doubled, rules)


def _card_faults(banker: Hand, placed: list[tuple[Path, Hand]], rules: HouseRules) -> list[Fault]:
    groups = [(_BANKERS_HAND, banker.cards), *[(path, hand.cards) for path, hand in placed]]
    shown = sum([len(cards) for _, cards in groups])
    if shown <= PACK_SIZE * rules.packs and not rules.offers("burn"):
        return impossible_cards(groups, rules.packs)
    # Bust cards went under the pack and may have come round, so each bust hand counts alone.
    bust = [(path, hand.cards) for path, hand in placed if hand.kind is Kind.BUST]
    counts = [[group for group in groups if group not in bust], *([group] for group in bust)]
    return [fault for together in counts for fault in impossible_cards(together, rules.packs)]


def _only_dealt(player: Player, hand: Hand, rules: HouseRules) -> bool:
    if len(player.hands) > 1 or player.hands[0].buys:
        return False
    if hand.told_by_total:
        return hand.kind is Kind.POINTS or not rules.ace_ten_is_pontoon
    return hand.most_drawn == 0


def _play_faults(
    player: Player, hands: list[Hand], banker: Hand, rules: HouseRules, path: Path
) -> Iterator[Fault]:
    if len(hands) > 1:
        at: Path = (*path, "hands")
        yield from split_faults(len(hands), rules, at) or _unshared_pair(player, hands, rules, at)
    for index, hand in enumerate(hands):
        if buys := player.hands[index].buys:
            at = (*path, "hands", index)
            if len(buys) > hand.most_drawn:
                counts = {"count": len(buys), "most": hand.most_drawn}
                yield Fault("too_many_buys", "drawn", counts, (*at, "buys"))
            else:
                yield from buy_faults(player.stake, buys, rules, at)
        stuck_low = not hand.kind.ends_hand and (hand.total or 0) < rules.stick_minimum
        if stuck_low and banker.kind is not Kind.PONTOON:
            facts = {"name": player.name, "total": hand.total, "minimum": rules.stick_minimum}
            yield Fault("below_stick_minimum", "", facts, (*path, "hands", index, "cards"))


def _unshared_pair(player: Player, hands: list[Hand], rules: HouseRules, path: Path) -> list[Fault]:
    known = [hand.cards for hand in hands if hand.cards]
    matches = [{split_match(card, rules) for card in cards} - {None} for cards in known]
    # Burning can replace the very card that was split.
    if rules.offers("burn") or not matches or set.intersection(*matches):
        return []
    return [Fault("illegal_split", "no_pair", {"name": player.name}, path)]


def _banker_faults(banker: Hand, rules: HouseRules) -> Iterator[Fault]:
    setting = deciding_setting(rules)
    facts = {"total": banker.total, "setting": setting, "value": rules[setting]}
    if must_twist(banker, rules):
        yield Fault("banker_must_twist", "", facts, _BANKERS_HAND)
    elif rules.banker_play != "free" and not _within_fixed_play(banker, rules):
        yield Fault("banker_must_stick", "", facts, _BANKERS_HAND)


def _within_fixed_play(banker: Hand, rules: HouseRules) -> bool:
    if banker.cards:
        return _had_to_draw(banker.cards, rules)
    return banker.total is None or banker.total < FIXED_STICKS_ON + 10


def _had_to_draw(cards: Cards, rules: HouseRules) -> bool:
    """Whether, in some order of the cards, the banker had to twist for each one drawn."""
    before_last = (cards[:last] + cards[last + 1 :] for last in range(len(cards)))
    return len(cards) == DEALT or any(
        must_twist(evaluate(before, rules, role="banker"), rules) and _had_to_draw(before, rules)
        for before in before_last
    )
