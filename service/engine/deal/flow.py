"""What happens between moves: cards are dealt, turns pass, and hands are shown."""

from service.engine.deal.state import CardDue, Deal, Event, HandIndex, SeenBy
from service.engine.rules.actions import hand_over
from service.engine.rules.banker import ends_deal
from service.engine.rules.insurance import insurance_code, insurance_net
from service.engine.rules.kinds import DEALT, Kind


def begin(deal: Deal) -> Deal:
    """Deal the first card to each seat, unless cards are dealt face up and so wait for the bets."""
    if deal.rules.face_up:
        return deal
    return advance(deal._replace(cards_due=_a_card_each(deal)))


def advance(deal: Deal) -> Deal:
    """Carry on until someone must move, a card is lacking, or the deal is over."""
    while not deal.over:
        if deal.cards_due and not deal.pack:
            return _make_void(deal) if deal.complete else deal
        following = _deal_a_card(deal) if deal.cards_due else _next_step(deal)
        if following is None:
            break
        deal = following
    return deal


def deal_second_cards(deal: Deal) -> Deal:
    """Bring every hand to two cards. Where they are face up, only the banker's second is hidden."""
    a_round = _a_card_each(deal)
    if deal.rules.face_up:
        cards_due = (*a_round, *a_round[:-1], CardDue(deal.bank, face_up=False))
    else:
        cards_due = a_round
    return deal._replace(stage="second_card", cards_due=cards_due)


def stand(deal: Deal, place: HandIndex) -> Deal:
    """Finish a hand as it is. A Pontoon is then declared, and so turned face up."""
    deal = _finish(deal, place)
    if deal.position(place).hand.kind is Kind.PONTOON:
        return _show(deal, place)
    return deal


def _a_card_each(deal: Deal) -> tuple[CardDue, ...]:
    return tuple(CardDue(HandIndex(seat), deal.rules.face_up) for seat in range(len(deal.seats)))


def _deal_a_card(deal: Deal) -> Deal:
    place, face_up = deal.cards_due[0]
    card = deal.pack[0]
    hand = deal.dealt(place)
    hand = hand._replace(cards=(*hand.cards, card), face_up=(*hand.face_up, face_up))
    deal = deal.with_hands(place, hand)._replace(pack=deal.pack[1:], cards_due=deal.cards_due[1:])
    deal = deal.with_event(Event("card", place, (card,), _who_sees(deal, place, face_up)))
    if len(hand.cards) <= DEALT:
        return deal

    kind = deal.position(place).hand.kind
    if kind is Kind.BUST:
        deal = deal.with_hands(place, hand.shown()).with_event(Event("bust", place, hand.cards))
        if place != deal.bank:
            deal = deal.with_cards_under(hand.cards)
    return _finish(deal, place) if kind.ends_hand else deal


def _who_sees(deal: Deal, place: HandIndex, face_up: bool) -> SeenBy:
    if face_up:
        return "all"
    return "holder" if deal.has_looked(place.seat) else "nobody"


def _banker_looks(deal: Deal) -> Deal:
    return deal.with_event(Event("looked", deal.bank, deal.dealt(deal.bank).cards, "holder"))


def _finish(deal: Deal, place: HandIndex) -> Deal:
    return deal.with_hands(place, deal.dealt(place)._replace(finished=True))


def _show(deal: Deal, place: HandIndex) -> Deal:
    hand = deal.dealt(place)
    if all(hand.face_up):
        return deal
    return deal.with_hands(place, hand.shown()).with_event(Event("shown", place, hand.cards))


def _make_void(deal: Deal) -> Deal:
    return deal._replace(stage="void").with_event(Event("void"))


def _next_step(deal: Deal) -> Deal | None:
    """The deal after one step that needs nobody's choice, or None if it waits for a move."""
    match deal.stage:
        case "betting":
            return _go_on_betting(deal)
        case "second_card" if deal.rules.insurance and deal.dealt(deal.bank).cards[0].rank == "A":
            return deal._replace(stage="insuring", turn=HandIndex(0))
        case "second_card":
            return _open_play(deal)
        case "insuring":
            return _go_on_insuring(deal)
        case "playing" if deal.dealt(deal.turn).finished:
            return _next_hand(deal)
        case "playing" if hand_over(deal.position(deal.turn), deal.rules):
            return stand(deal, deal.turn)
        case "banker" if deal.dealt(deal.bank).finished:
            return _showdown(deal)
    return None


def _go_on_betting(deal: Deal) -> Deal | None:
    for index, seat in enumerate(deal.players):
        if seat.stake is None:
            return None if deal.turn.seat == index else deal._replace(turn=HandIndex(index))
    if deal.rules.banker_may_double:
        deal = _banker_looks(deal)
        if deal.sticks_on is None:
            return deal._replace(stage="doubling", turn=deal.bank)
    return deal_second_cards(deal)


def _go_on_insuring(deal: Deal) -> Deal | None:
    if deal.seats[deal.turn.seat].insurance is None:
        return None
    following = HandIndex(deal.turn.seat + 1)
    return _open_play(deal) if following == deal.bank else deal._replace(turn=following)


def _open_play(deal: Deal) -> Deal:
    if not deal.rules.banker_may_double:
        deal = _banker_looks(deal)
    if ends_deal(deal.position(deal.bank).hand, deal.rules):
        return _showdown(deal)
    if deal.rules.banker_pontoon_ends_deal:  # so everyone now knows that there is no Pontoon
        deal = _decide_insurance(deal)
    return deal._replace(stage="playing", turn=HandIndex(0))


def _next_hand(deal: Deal) -> Deal:
    seat, hand = deal.turn
    if hand + 1 < len(deal.seats[seat].hands):
        return deal._replace(turn=HandIndex(seat, hand + 1))
    if seat + 1 < deal.bank.seat:
        return deal._replace(turn=HandIndex(seat + 1))
    if all(_has_lost(deal, place) for place in deal.players_places()):
        return _showdown(deal)
    return _show(deal, deal.bank)._replace(stage="banker", turn=deal.bank)


def _has_lost(deal: Deal, place: HandIndex) -> bool:
    return deal.dealt(place).surrendered or deal.position(place).hand.kind is Kind.BUST


def _showdown(deal: Deal) -> Deal:
    for place in (deal.bank, *deal.players_places()):
        deal = _show(_finish(deal, place), place)
    rules = deal.rules
    if not rules.banker_pontoon_ends_deal or ends_deal(deal.position(deal.bank).hand, rules):
        deal = _decide_insurance(deal)
    return deal._replace(stage="settled").with_event(Event("settled"))


def _decide_insurance(deal: Deal) -> Deal:
    """Tell each insured player what the insurance has won or lost."""
    for index, seat in enumerate(deal.players):
        if seat.insurance:
            net = insurance_net(seat.insurance, deal.position(deal.bank).hand)
            deal = deal.with_event(Event(insurance_code(net), HandIndex(index), amount=abs(net)))
    return deal
