"""Finds what cannot have happened in the hands that someone reports.

Each rule is checked once, however the hands were told. `notes.MAY_STAND` says which of the
findings a table may let stand.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from service.engine.basics.amounts import ONE
from service.engine.basics.cards import CARDS, RANKS, Card, impossible_cards
from service.engine.basics.rulings import Fault
from service.engine.checks.draws import could_be_drawn
from service.engine.checks.limits import (
    double_faults,
    insurance_faults,
    most_buys,
    seat_faults,
    side_bet_faults,
)
from service.engine.checks.supply import beside_an_ace, first_short, on_the_table, ranks_left
from service.engine.rules.actions import split_match
from service.engine.rules.banker import deciding_setting, ends_deal, must_twist
from service.engine.rules.hands import Hand
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.kinds import Kind
from service.engine.rules.side_bets.shoot import kitty_faults
from service.engine.showdown.finished_deal import FinishedDeal, Showdown
from service.engine.showdown.holdings import Holding, ungraded

_Pair = str | int | None  # as `split_match` gives it
_ACE: Final = CARDS["A"]


def check_deal(deal: FinishedDeal, showdown: Showdown, rules: HouseRules) -> Iterator[Fault]:
    for player, hands in zip(deal.players, showdown.seats, strict=True):
        yield from seat_faults(player.stake, hands, rules)
        if player.insurance:
            yield from insurance_faults(player, showdown.banker.hand, rules, hands[0].seat_path)
    yield from double_faults(deal.banker_doubled, rules)
    yield from side_bet_faults(deal.kitty, showdown.against, rules)
    yield from kitty_faults(deal.kitty, rules)
    yield from check_showdown(showdown, rules, buys_told=True)


def check_showdown(
    showdown: Showdown, rules: HouseRules, buys_told: bool = False
) -> Iterator[Fault]:
    """The hands alone, without their money."""
    banker, seats, against, everyone, _ = showdown
    rivals = [each for each in everyone if each.hand.kind is banker.hand.kind and each.stands]
    yield from ungraded(rivals, rules)
    yield from check_draws([banker], everyone, rules)
    if showdown.banker_must_play and must_twist(banker.hand, rules):
        yield _about(banker, "banker_must_twist", setting=deciding_setting(rules))
    for hands in seats:
        yield from check_draws(hands, everyone, rules)
    if ends_deal(banker.hand, rules):
        yield from (_too_late(hands[0]) for hands in seats if not _as_dealt(hands[0], rules))
    else:
        for hands in seats:
            yield from check_sticking(hands, rules, buys_told)
    for each in against:
        if each.reported.surrendered and not _two_cards(each.hand, rules):
            yield _about(each, "impossible_hand", "surrendered")
    yield from _check_supply(showdown, rules)


def check_draws(
    hands: Sequence[Holding], everyone: Sequence[Holding], rules: HouseRules
) -> Iterator[Fault]:
    """How the hands of one person were drawn and split."""
    undrawable = [each for each in hands if not could_be_drawn(each, rules)]
    yield from (_undrawable(each, rules) for each in undrawable)
    # Burning can replace the very card that was split, but a hand with an ace is never hard.
    keeps_its_card = rules.split == "aces" or not rules.offers("burn")
    if not (hands[0].splits and rules.offers("split") and keeps_its_card):
        return
    if not (pairs := _pairs(hands, everyone, rules)):
        path = hands[0].path[:-1] if len(hands) > 1 else hands[0].cards_path
        yield Fault("illegal_split", "no_pair", {"name": hands[0].who}, path, "split")
    elif not undrawable and (stuck := _first_not_from_the_pair(hands, pairs, rules)):
        yield _about(stuck, "impossible_hand", "split")


def check_sticking(
    hands: Sequence[Holding], rules: HouseRules, buys_told: bool = False
) -> Iterator[Fault]:
    """Of one player. A hand that the rules finished may stand on any total."""
    minimum = rules.stick_minimum
    for each in hands:
        low = each.hand.kind.ordinary and (each.hand.total or 0) < minimum
        if (
            low
            and each.stands
            and not (_bought_last(each, rules, buys_told) or _aces(hands, rules))
        ):
            yield _about(each, "below_stick_minimum", setting="stick_minimum", minimum=minimum)


def _bought_last(player: Holding, rules: HouseRules, buys_told: bool) -> bool:
    """Whether a buy may have finished the hand."""
    if buys_told or not rules.buy_ends_hand:
        return rules.buy_ends_hand and bool(player.reported.buys)
    bought = player._replace(reported=player.reported._replace(buys=(ONE,)))
    may_buy = player.hand.most_drawn > 0 and most_buys(player.splits, rules)[0] > 0
    return may_buy and could_be_drawn(bought, rules)


def _aces(hands: Sequence[Holding], rules: HouseRules) -> bool:
    """Whether they may be split aces that took one card each."""
    return (
        bool(hands[0].splits)
        and rules.limits_split_aces
        and all(
            _ACE in _may_hold(it.hand, rules) and could_be_drawn(it, rules, _ACE) for it in hands
        )
    )


def _undrawable(holding: Holding, rules: HouseRules) -> Fault:
    if holding.role == "banker" and rules.banker_play != "free":
        return _about(holding, "banker_must_stick", setting="banker_play")
    if not holding.hand.cards:
        return _about(holding, "impossible_hand", "total")
    twisted = holding._replace(reported=holding.reported._replace(buys=()))
    return _about(holding, "impossible_hand", "buys" if could_be_drawn(twisted, rules) else "")


def _pairs(hands: Sequence[Holding], everyone: Sequence[Holding], rules: HouseRules) -> set[_Pair]:
    """Those of which every hand may hold a card."""
    held = [{split_match(card, rules) for card in _may_hold(each.hand, rules)} for each in hands]
    pairs = set.intersection(*held) - {None}
    if all(each.hand.cards for each in hands):
        return pairs
    together, _ = on_the_table(everyone, rules)
    needed = sum([not each.hand.cards and each in together for each in hands])
    left = [split_match(CARDS[rank], rules) for rank in ranks_left(together, rules).elements()]
    return {pair for pair in pairs if left.count(pair) >= needed}


def _first_not_from_the_pair(
    hands: Sequence[Holding], pairs: set[_Pair], rules: HouseRules
) -> Holding | None:
    """Each hand began with a card of the pair."""
    for each in hands:
        firsts = [card for card in _may_hold(each.hand, rules) if split_match(card, rules) in pairs]
        pairs = {split_match(card, rules) for card in firsts if could_be_drawn(each, rules, card)}
        if not pairs:
            return each
    return None


def _may_hold(hand: Hand, rules: HouseRules) -> set[Card]:
    """The cards, without their suits, of which it may have one."""
    if hand.cards:
        return {CARDS[card.rank] for card in hand.cards}
    if hand.ace_and_ten:
        return {CARDS[rank] for rank in ("A", *beside_an_ace(rules))}
    cards = {CARDS[rank] for rank in RANKS}
    if hand.total_only and hand.total and hand.total <= 11:  # with an ace it would be soft
        return {card for card in cards if 2 <= card.points <= hand.total - 2}
    return cards


def _as_dealt(player: Holding, rules: HouseRules) -> bool:
    """Whether it may have made no move."""
    moved = player.splits or player.reported.buys or player.reported.surrendered
    return not moved and _two_cards(player.hand, rules)


def _two_cards(hand: Hand, rules: HouseRules) -> bool:
    if hand.total_only:
        return hand.kind is Kind.POINTS or not rules.ace_ten_is_pontoon
    return hand.most_drawn == 0


def _too_late(player: Holding) -> Fault:
    facts = {"name": player.who}
    case = "surrendered" if player.reported.surrendered else ""
    return Fault("deal_already_over", case, facts, player.seat_path, "banker_pontoon_ends_deal")


def _check_supply(showdown: Showdown, rules: HouseRules) -> list[Fault]:
    """Whether the packs hold the cards that are shown, and then those that are not."""
    at_once, gone_under = on_the_table(showdown.everyone, rules)
    counts = [at_once, *([each] for each in gone_under)]
    groups = ([(each.cards_path, each.hand.cards) for each in together] for together in counts)
    if faults := [fault for each in groups for fault in impossible_cards(each, rules.packs)]:
        return faults
    short = first_short(at_once, rules)
    return [_about(short, "impossible_cards", "untold", "packs")] if short else []


def _about(
    holding: Holding, code: str, case: str = "", setting: str | None = None, **more: object
) -> Fault:
    hand = holding.hand
    facts = {"name": holding.who, "cards": hand.cards, "total": hand.total, **more}
    return Fault(code, case, facts, holding.cards_path, setting)
