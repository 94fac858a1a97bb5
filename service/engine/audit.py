"""Finds what is broken in a finished deal, so that no money is awarded on it.

Whatever it lets through must always be paid, so any further check belongs in `doubts`.
"""

from collections.abc import Iterator

from service.engine.actions import split_match
from service.engine.amounts import Amount
from service.engine.banker import deciding_setting, ends_deal, must_twist
from service.engine.cards import PACK_SIZE, impossible_cards
from service.engine.doubts import as_dealt, stuck_too_low
from service.engine.draws import could_be_drawn
from service.engine.holdings import Holding
from service.engine.house_rules import HouseRules
from service.engine.kinds import Kind
from service.engine.limits import buy_faults, double_faults, split_faults, stake_faults
from service.engine.ranking import ungraded
from service.engine.rulings import Fault, Path
from service.engine.shoots import kitty_faults, shoot_faults
from service.engine.table import Showdown, Table


def audit(table: Table, showdown: Showdown, rules: HouseRules) -> Iterator[Fault]:
    banker, seats, against = showdown
    yield from _card_faults(banker, against, rules)
    of_bankers_kind = [each for each in against if each.hand.kind is banker.hand.kind]
    yield from ungraded([banker, *of_bankers_kind], rules)
    ended = ends_deal(banker.hand, rules)
    for seat, player in enumerate(table.players):
        path, hands = ("players", seat), seats[seat]
        yield from stake_faults(player.stake, rules, path)
        if not ended:
            yield from _split_faults(hands, rules, (*path, "hands"))
            for each in hands:
                yield from _play_faults(each, player.stake, banker, rules)
        elif len(hands) > 1 or hands[0].told.buys or not as_dealt(hands[0].hand, rules):
            yield Fault("deal_already_over", "", {"name": player.who}, path)
    if showdown.banker_must_play:
        yield from _banker_faults(banker, rules)
    yield from double_faults(table.banker_doubled, rules)
    yield from shoot_faults(table.kitty, against, rules)
    yield from kitty_faults(table.kitty, rules)


def _card_faults(banker: Holding, against: list[Holding], rules: HouseRules) -> list[Fault]:
    groups = [(each.cards_path, each.hand.cards) for each in (banker, *against)]
    shown = sum([len(cards) for _, cards in groups])
    if shown <= PACK_SIZE * rules.packs and not rules.offers("burn"):
        return impossible_cards(groups, rules.packs)
    # Bust cards went under the pack and may have come round, so each bust hand counts alone.
    bust = [(each.cards_path, each.hand.cards) for each in against if each.hand.kind is Kind.BUST]
    counts = [[group for group in groups if group not in bust], *([group] for group in bust)]
    return [fault for together in counts for fault in impossible_cards(together, rules.packs)]


def _split_faults(hands: list[Holding], rules: HouseRules, path: Path) -> list[Fault]:
    if len(hands) == 1:
        return []
    if faults := split_faults(len(hands), rules, path):
        return faults
    known = [each.hand.cards for each in hands if each.hand.cards]
    matches = [{split_match(card, rules) for card in cards} - {None} for cards in known]
    # Burning can replace the very card that was split.
    if rules.offers("burn") or not matches or set.intersection(*matches):
        return []
    return [Fault("illegal_split", "no_pair", {"name": hands[0].who}, path)]


def _play_faults(
    player: Holding, stake: Amount, banker: Holding, rules: HouseRules
) -> Iterator[Fault]:
    hand, buys = player.hand, player.told.buys
    if len(buys) > hand.most_drawn:
        counts = {"count": len(buys), "most": hand.most_drawn}
        yield Fault("too_many_buys", "drawn", counts, (*player.path, "buys"))
    elif buys:
        yield from buy_faults(stake, buys, rules, player.path)
    if stuck_too_low(hand, rules) and banker.hand.kind is not Kind.PONTOON:
        facts = {"name": player.who, "total": hand.total, "minimum": rules.stick_minimum}
        yield Fault("below_stick_minimum", "", facts, player.cards_path)


def _banker_faults(banker: Holding, rules: HouseRules) -> Iterator[Fault]:
    facts = {"total": banker.hand.total, "setting": deciding_setting(rules)}
    if must_twist(banker.hand, rules):
        yield Fault("banker_must_twist", "", facts, banker.cards_path)
    elif rules.banker_play != "free" and not could_be_drawn(banker, rules):
        yield Fault("banker_must_stick", "", facts, banker.cards_path)
