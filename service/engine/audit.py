"""Finds what is broken in a finished deal, so that no money is awarded on it.

Cards come in any order here, so whatever hangs on their order is left to `deal`.
"""

from collections.abc import Iterator

from service.engine.actions import FIXED_BANKER_STICKS_ON, banker_must_twist, ends_deal, split_match
from service.engine.cards import PACK_SIZE, Cards, impossible_cards
from service.engine.hands import DEALT, Value, value_of
from service.engine.house_rules import HouseRules
from service.engine.limits import buy_faults, double_faults, split_faults, stake_faults
from service.engine.ranking import ungraded_pontoons
from service.engine.rulings import Fault, Path
from service.engine.table import Player, Showdown

_BANKERS_HAND: Path = ("banker", "cards")


def audit(showdown: Showdown, rules: HouseRules) -> Iterator[Fault]:
    table, banker, hands = showdown
    values_held = [value for values in hands for value in values]
    every_card = [card for value in (banker, *values_held) for card in value.cards]
    if impossible_cards([((), every_card)], rules.packs):
        yield from _card_faults(banker, _placed(hands), rules)
    if banker.kind == "pontoon":
        yield from ungraded_pontoons([(_BANKERS_HAND, banker), *_placed(hands)], rules)
    ended = ends_deal(banker, rules)
    for seat, (player, values) in enumerate(zip(table.players, hands, strict=True)):
        path = ("players", seat)
        yield from stake_faults(player.stake, rules, path)
        if not ended:
            yield from _play_faults(player, values, banker, rules, path)
        elif not _only_dealt(player, values, rules):
            yield Fault("deal_already_over", "", {"name": player.name}, path)
    # Against these hands many bankers do not bother to play on.
    if not all(value.kind in ("bust", "pontoon", "royal_pontoon") for value in values_held):
        yield from _banker_faults(banker, rules)
    yield from double_faults(table.banker_doubled, rules)


def _placed(hands: list[list[Value]]) -> list[tuple[Path, Value]]:
    return [
        (("players", seat, "hands", index, "cards"), value)
        for seat, values in enumerate(hands)
        for index, value in enumerate(values)
    ]


def _card_faults(banker: Value, placed: list[tuple[Path, Value]], rules: HouseRules) -> list[Fault]:
    groups = [(_BANKERS_HAND, banker.cards), *[(path, value.cards) for path, value in placed]]
    shown = sum(len(cards) for _, cards in groups)
    if shown <= PACK_SIZE * rules.packs and rules.burn == "none":
        return impossible_cards(groups, rules.packs)
    # Bust cards went under the pack and may have come round, so each bust hand counts alone.
    bust = [(path, value.cards) for path, value in placed if value.kind == "bust"]
    counts = [[group for group in groups if group not in bust], *([group] for group in bust)]
    return [fault for together in counts for fault in impossible_cards(together, rules.packs)]


def _only_dealt(player: Player, values: list[Value], rules: HouseRules) -> bool:
    value = values[0]
    if len(values) > 1 or player.hands[0].buys:
        return False
    if value.told_by_total:
        return value.kind == "points" or not rules.ace_ten_is_pontoon
    return value.most_drawn == 0


def _play_faults(
    player: Player, values: list[Value], banker: Value, rules: HouseRules, path: Path
) -> Iterator[Fault]:
    if len(values) > 1:
        at = (*path, "hands")
        yield from split_faults(len(values), rules, at) or _unshared_pair(player, values, rules, at)
    for index, value in enumerate(values):
        if buys := player.hands[index].buys:
            hand = (*path, "hands", index)
            if len(buys) > value.most_drawn:
                counts = {"count": len(buys), "most": value.most_drawn}
                yield Fault("too_many_buys", "drawn", counts, (*hand, "buys"))
            else:
                yield from buy_faults(player.stake, buys, rules, hand)
        too_low = value.kind == "points" and (value.total or 0) < rules.stick_minimum
        if too_low and banker.kind != "pontoon":
            facts = {"name": player.name, "total": value.total, "minimum": rules.stick_minimum}
            yield Fault("below_stick_minimum", "", facts, (*path, "hands", index, "cards"))


def _unshared_pair(
    player: Player, values: list[Value], rules: HouseRules, path: Path
) -> list[Fault]:
    matches = [
        {split_match(card, rules) for card in value.cards} - {None}
        for value in values
        if value.cards
    ]
    # Burning can replace the very card that was split.
    if rules.burn != "none" or not matches or set.intersection(*matches):
        return []
    return [Fault("illegal_split", "no_pair", {"name": player.name}, path)]


def _banker_faults(banker: Value, rules: HouseRules) -> Iterator[Fault]:
    if banker_must_twist(banker, rules):
        setting = "banker_minimum" if rules.banker_play == "free" else "banker_play"
        facts = {"total": banker.total, "setting": setting, "value": rules[setting]}
        yield Fault("banker_must_twist", "", facts, _BANKERS_HAND)
    elif rules.banker_play != "free" and not _within_fixed_play(banker, rules):
        yield Fault("banker_must_stick", "", {"value": rules.banker_play}, _BANKERS_HAND)


def _within_fixed_play(banker: Value, rules: HouseRules) -> bool:
    if banker.cards:
        return _had_to_draw(banker.cards, rules)
    return (banker.total or 0) < FIXED_BANKER_STICKS_ON + 10


def _had_to_draw(cards: Cards, rules: HouseRules) -> bool:
    """Whether, in some order of the cards, the banker had to twist for each one drawn."""
    if len(cards) == DEALT:
        return True
    before_last = (cards[:last] + cards[last + 1 :] for last in reversed(range(len(cards))))
    return any(
        banker_must_twist(value_of(before, rules, role="banker"), rules)
        and _had_to_draw(before, rules)
        for before in before_last
    )
