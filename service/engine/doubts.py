"""Finds what cannot have happened in hands that are ruled on all the same, and what is assumed."""

from collections.abc import Iterator, Sequence

from service.engine.actions import split_match
from service.engine.banker import ends_deal, must_twist
from service.engine.cards import CARDS, RANKS, Card
from service.engine.draws import could_be_drawn
from service.engine.hands import Hand
from service.engine.holdings import Holding
from service.engine.house_rules import HouseRules
from service.engine.kinds import Kind
from service.engine.notes import Note
from service.engine.supply import beside_an_ace, first_short, on_the_table, ranks_left
from service.engine.table import Showdown


def showdown_notes(showdown: Showdown, rules: HouseRules) -> Iterator[Note]:
    banker, seats, against = showdown
    everyone, ended = [banker, *against], ends_deal(banker.hand, rules)
    yield from seat_doubts([banker], everyone, rules)
    if showdown.banker_must_play and must_twist(banker.hand, rules):
        yield _doubt("below_stick_minimum", "banker", banker)
    for hands in seats:
        yield from seat_doubts(hands, everyone, rules)
    for each in against:
        if not ended:
            yield from sticking_doubts(each, rules)
        elif each.splits or not as_dealt(each.hand, rules):
            yield _doubt("impossible_hand", "deal_over", each)
    if short := first_short(everyone, rules):
        yield _doubt("impossible_cards", "", short)

    standing = [each for each in against if each.hand.kind is not Kind.BUST]
    yield from totals_assumed([banker, *standing] if standing else [])
    if unseen := [each for each in everyone if each.hand.kind is Kind.UNSEEN]:
        yield assumption("hand_unseen", unseen, case=unseen[0].role)


def seat_doubts(
    hands: Sequence[Holding], everyone: Sequence[Holding], rules: HouseRules
) -> Iterator[Note]:
    """About the hands of one person: how they were read, drawn and split."""
    drawable = True
    for each in hands:
        yield from reading_doubts(each)
        if not could_be_drawn(each, rules):
            drawable = False
            yield _doubt("impossible_hand", _hindrance(each, rules), each)
    # Burning can replace the very card that was split, but a hand with an ace is never hard.
    if drawable and hands[0].splits and (rules.split == "aces" or not rules.offers("burn")):
        yield from _split_doubts(hands, everyone, rules)


def reading_doubts(holding: Holding) -> list[Note]:
    doubt = holding.told.doubt
    return [doubt.about(holding.who).under(*holding.cards_path)] if doubt else []


def sticking_doubts(player: Holding, rules: HouseRules) -> Iterator[Note]:
    if stuck_too_low(player.hand, rules):
        yield _doubt("below_stick_minimum", "", player, minimum=rules.stick_minimum)


def totals_assumed(holdings: Sequence[Holding]) -> Iterator[Note]:
    if told := [each for each in holdings if each.hand.told_by_total]:
        yield assumption("total_assumed_hard", told)


def assumption(code: str, about: Sequence[Holding], case: str = "") -> Note:
    people = list(dict.fromkeys([each.who for each in about]))
    return Note(code, case, {"people": people}, about[0].cards_path)


def stuck_too_low(hand: Hand, rules: HouseRules) -> bool:
    return hand.kind.ordinary and (hand.total or 0) < rules.stick_minimum


def as_dealt(hand: Hand, rules: HouseRules) -> bool:
    """Whether it may be no more than the first two cards."""
    if hand.told_by_total:
        return hand.kind is Kind.POINTS or not rules.ace_ten_is_pontoon
    return hand.most_drawn == 0


def _hindrance(holding: Holding, rules: HouseRules) -> str:
    if not holding.hand.cards:
        return "total"
    twisted = holding._replace(told=holding.told._replace(buys=()))
    return "buys" if could_be_drawn(twisted, rules) else ""


def _split_doubts(
    hands: Sequence[Holding], everyone: Sequence[Holding], rules: HouseRules
) -> Iterator[Note]:
    """Each hand began with a card of the pair."""
    held = [_may_hold(each.hand, rules) for each in hands]
    pairs = set.intersection(*[{split_match(card, rules) for card in cards} for cards in held])
    pairs.discard(None)
    if any(not each.hand.cards for each in hands):
        together = on_the_table(everyone, rules)
        needed = sum([not each.hand.cards and each in together for each in hands])
        left = [split_match(CARDS[rank], rules) for rank in ranks_left(together, rules).elements()]
        pairs = {pair for pair in pairs if left.count(pair) >= needed}
    if not pairs:
        path = hands[0].path[:-1] if len(hands) > 1 else hands[0].cards_path
        yield Note("illegal_split", "", {"name": hands[0].who}, path)
        return
    for each, cards in zip(hands, held, strict=True):
        firsts = [card for card in cards if split_match(card, rules) in pairs]
        pairs = {split_match(card, rules) for card in firsts if could_be_drawn(each, rules, card)}
        if not pairs:
            yield _doubt("impossible_hand", "split", each)
            return


def _may_hold(hand: Hand, rules: HouseRules) -> set[Card]:
    """The cards, without their suits, of which it may have one."""
    if hand.cards:
        return {CARDS[card.rank] for card in hand.cards}
    if hand.ace_and_ten:
        return {CARDS[rank] for rank in ("A", *beside_an_ace(rules))}
    cards = {CARDS[rank] for rank in RANKS}
    if hand.told_by_total and hand.total and hand.total <= 11:  # with an ace it would be soft
        return {card for card in cards if 2 <= card.points <= hand.total - 2}
    return cards


def _doubt(code: str, case: str, holding: Holding, **more: object) -> Note:
    hand = holding.hand
    facts = {"name": holding.who, "cards": hand.cards, "total": hand.total, **more}
    return Note(code, case, facts, holding.cards_path)
