"""What happens between moves: cards are dealt, turns pass, and hands are shown."""

from service.engine.deal.state import Deal, Event, HandIndex, Owed, SeenBy
from service.engine.rules.actions import hand_over
from service.engine.rules.banker import ends_deal
from service.engine.rules.kinds import DEALT, Kind


def begin(deal: Deal) -> Deal:
    return deal if deal.rules.face_up else run_on(deal._replace(owed=_a_card_each(deal)))


def run_on(deal: Deal) -> Deal:
    """Carry on until someone must move, a card is lacking, or the deal is over."""
    while not deal.over:
        if deal.owed and not deal.pack:
            return deal._replace(stage="void").noting(Event("void")) if deal.complete else deal
        following = _deal_a_card(deal) if deal.owed else _next_step(deal)
        if following is None:
            break
        deal = following
    return deal


def deal_second_cards(deal: Deal) -> Deal:
    """Face up, the first ones come only now, and just the banker's second is hidden."""
    owed = _a_card_each(deal)
    if deal.rules.face_up:
        owed = (*owed, *owed[:-1], Owed(deal.bank))
    return deal._replace(stage="second_card", owed=owed)


def _a_card_each(deal: Deal) -> tuple[Owed, ...]:
    return tuple(Owed(HandIndex(seat), deal.rules.face_up) for seat in range(len(deal.seats)))


def _deal_a_card(deal: Deal) -> Deal:
    place, face_up = deal.owed[0]
    hand = deal.dealt(place)
    hand = hand._replace(cards=(*hand.cards, deal.pack[0]), face_up=(*hand.face_up, face_up))
    deal = deal.with_hands(place, hand)._replace(pack=deal.pack[1:], owed=deal.owed[1:])
    seen_by: SeenBy = "all" if face_up else "holder" if deal.has_looked(place.seat) else "nobody"
    deal = deal.noting(Event("card", place, hand.cards[-1:], seen_by))
    if len(hand.cards) <= DEALT:
        return deal
    kind = deal.position(place).hand.kind
    if kind is Kind.BUST:
        deal, hand = deal.noting(Event("bust", place, hand.cards)), hand.shown()
        if place != deal.bank:
            deal = deal.with_cards_under(hand.cards)
    return deal.with_hands(place, hand._replace(finished=True)) if kind.ends_hand else deal


def _banker_looks(deal: Deal) -> Deal:
    return deal.noting(Event("looked", deal.bank, deal.dealt(deal.bank).cards, "holder"))


def show(deal: Deal, place: HandIndex) -> Deal:
    hand = deal.dealt(place)
    if all(hand.face_up):
        return deal
    return deal.with_hands(place, hand.shown()).noting(Event("shown", place, hand.cards))


def stand(deal: Deal, place: HandIndex) -> Deal:
    """Finishes the hand as it is, which declares a Pontoon."""
    deal = deal.with_hands(place, deal.dealt(place)._replace(finished=True))
    return show(deal, place) if deal.position(place).hand.kind is Kind.PONTOON else deal


def _next_step(deal: Deal) -> Deal | None:
    """None where the deal waits for a move."""
    if deal.stage == "betting":
        return _after_bet(deal)
    if deal.stage == "second_card":
        insuring = deal.rules.insurance and deal.dealt(deal.bank).cards[0].rank == "A"
        return deal._replace(stage="insuring", turn=HandIndex(0)) if insuring else _open_play(deal)
    if deal.stage == "insuring":
        if deal.seats[deal.turn.seat].insurance is None:
            return None
        following = HandIndex(deal.turn.seat + 1)
        return _open_play(deal) if following == deal.bank else deal._replace(turn=following)
    if deal.stage == "playing":
        if deal.dealt(deal.turn).finished:
            return _next_hand(deal)
        return stand(deal, deal.turn) if hand_over(deal.position(deal.turn), deal.rules) else None
    return _showdown(deal) if deal.stage == "banker" and deal.dealt(deal.bank).finished else None


def _open_play(deal: Deal) -> Deal:
    if not deal.rules.banker_may_double:
        deal = _banker_looks(deal)
    if ends_deal(deal.position(deal.bank).hand, deal.rules):
        return _showdown(deal)
    return deal._replace(stage="playing", turn=HandIndex(0))


def _after_bet(deal: Deal) -> Deal | None:
    for index, seat in enumerate(deal.players):
        if seat.stake is None:
            return None if deal.turn.seat == index else deal._replace(turn=HandIndex(index))
    if deal.rules.banker_may_double:
        deal = _banker_looks(deal)
        if deal.sticks_on is None:
            return deal._replace(stage="doubling", turn=deal.bank)
    return deal_second_cards(deal)


def _next_hand(deal: Deal) -> Deal:
    seat, hand = deal.turn
    if hand + 1 < len(deal.seats[seat].hands):
        return deal._replace(turn=HandIndex(seat, hand + 1))
    if seat + 1 < deal.bank.seat:
        return deal._replace(turn=HandIndex(seat + 1))
    hands = [(deal.dealt(it), deal.position(it).hand) for it in deal.places()[:-1]]
    if all(dealt.surrendered or hand.kind is Kind.BUST for dealt, hand in hands):
        return _showdown(deal)
    return show(deal, deal.bank)._replace(stage="banker", turn=deal.bank)


def _showdown(deal: Deal) -> Deal:
    for place in (deal.bank, *deal.places()):
        deal = show(deal.with_hands(place, deal.dealt(place)._replace(finished=True)), place)
    return deal._replace(stage="settled").noting(Event("settled"))
