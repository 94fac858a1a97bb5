"""Whether some play ends in a reported seat, found by trying the steps of /play one by one.

The steps alone say what is legal. A play is given up once it has strayed from the report.
"""

from collections import Counter
from itertools import permutations

from service.engine.basics.cards import EVERY_RANK
from service.engine.deal.flow import advance
from service.engine.deal.legality import foul_in
from service.engine.deal.moves import Move, step
from service.engine.deal.record import opening
from tests.support.tables import cards, one_against_the_bank

BURNT_WITH = {"none": (), "hard_13": cards("5 8"), "hard_14": cards("5 9")}


def some_play_reaches(seat, banker, rules):
    """`seat` is a player of a request to /settle, and `banker` two cards that may stand."""
    start = opening(one_against_the_bank(()), rules)
    orders = permutations(cards(banker)) if seat.get("insurance") else [cards(banker)]
    return any(Search(seat, order, rules).reaches_the_seat(start) for order in orders)


def in_hundredths(amount):
    return round(100 * amount)


def taking(deal, move_or_card):
    if isinstance(move_or_card, Move):
        return step(deal, move_or_card)
    return advance(deal._replace(pack=(move_or_card,)))


def legal(deal, *moves):
    return [move for move in moves if not foul_in(deal, move)]


class Search:
    def __init__(self, seat, bankers_cards, rules):
        self.bankers_cards, self.rules, self.hands = bankers_cards, rules, seat["hands"]
        self.stake = in_hundredths(seat["stake"])
        self.insurance = in_hundredths(seat.get("insurance", 0))
        self.listed = [Counter(cards(hand.get("cards", ""))) for hand in self.hands]
        told_cards = [card for each in self.listed for card in each]
        told_ranks = dict.fromkeys([*told_cards, *BURNT_WITH[rules.burn]])
        self.ranks = told_ranks if all(self.listed) else EVERY_RANK
        self.tried, self.ways_to_finish = set(), {}

    def reaches_the_seat(self, deal):
        """It tries the deal, the bets, the splits and the burns. `way_to_finish` does the rest."""
        state = self.state_of(deal)
        if state is None or state in self.tried:
            return False
        self.tried.add(state)
        if deal.stage in ("banker", "settled"):
            seat = deal.seats[0]
            return len(seat.hands) == len(self.hands) and (seat.insurance or 0) == self.insurance
        if deal.cards_due and deal.waiting_on == deal.bank:
            choices = [self.bankers_cards[len(deal.dealt(deal.bank).cards)]]
        elif deal.cards_due:
            choices = self.ranks
        else:
            bets = Move("bet", self.stake), Move("insure", self.insurance), Move("decline")
            choices = legal(deal, *bets, Move("split"), Move("burn"))
        if any(self.reaches_the_seat(taking(deal, choice)) for choice in choices):
            return True
        if deal.phase != "playing" or not (way := self.way_to_finish(deal, deal.turn)):
            return False
        for choice in way:
            deal = taking(deal, choice)
        return self.reaches_the_seat(deal)

    def state_of(self, deal):
        """What bears on the rest of the play, or None once the play has strayed from the report."""
        places = deal.players_places()
        if len(places) > len(self.hands):
            return None
        hands = tuple(self.state_of_hand(deal, place) for place in places)
        seat = deal.seats[0]
        return (
            None
            if None in hands
            else (deal.stage, deal.cards_due, seat.stake, seat.insurance, hands)
        )

    def state_of_hand(self, deal, place):
        hand = deal.dealt(place)
        if hand.finished:
            return "as reported" if self.is_the_hand(deal, place) else None
        points = [card.points for card in hand.cards]
        later_places = range(place.hand, len(self.hands))
        if len(set(points)) < 2 or any(self.may_grow_into(hand.cards, at) for at in later_places):
            return hand.cards, bool(hand.burnt)
        return "to be burnt" if self.rules.burn == f"hard_{sum(points)}" else None

    def way_to_finish(self, deal, place):
        """The moves and cards that make this hand the reported one, or None if there are none."""
        hand = deal.dealt(place)
        if not self.may_grow_into(hand.cards, place.hand):
            return None
        if hand.finished:
            return [] if self.is_the_hand(deal, place) else None
        position = deal.position(place)
        held = (
            frozenset(Counter(hand.cards).items()) if self.listed[place.hand] else len(hand.cards)
        )
        state = place, position._replace(hand=position.hand._replace(cards=held)), deal.cards_due
        if state not in self.ways_to_finish:
            self.ways_to_finish[state] = self.first_way(deal, place)
        return self.ways_to_finish[state]

    def first_way(self, deal, place):
        choices = self.ranks
        if not deal.cards_due:
            prices = self.hands[place.hand].get("buys", [])[len(deal.dealt(place).buys) :]
            buy = [Move("buy", in_hundredths(price)) for price in prices[:1]]
            choices = legal(deal, Move("stick"), Move("surrender"), *buy, Move("twist"))
        for choice in choices:
            rest = self.way_to_finish(taking(deal, choice), place)
            if rest is not None:
                return [choice, *rest]
        return None

    def may_grow_into(self, held, index):
        if self.listed[index]:
            return Counter(held) <= self.listed[index]
        return sum(card.points for card in held) <= self.hands[index].get("total", 30)

    def is_the_hand(self, deal, place):
        told, hand, valued = self.hands[place.hand], deal.dealt(place), deal.position(place).hand
        if hand.buys != tuple(map(in_hundredths, told.get("buys", ()))):
            return False
        if hand.surrendered != told.get("surrendered", False):
            return False
        if "cards" in told:
            return Counter(hand.cards) == self.listed[place.hand]
        if "total" in told:
            return valued.total == told["total"] and (valued.kind.ordinary or valued.total > 21)
        return valued.kind.code == told["kind"]
