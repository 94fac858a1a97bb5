"""Plays the advice through the deal engine, for one player who stakes 1."""

from functools import cache
from math import sqrt
from statistics import fmean, pstdev

from service.engine.basics.amounts import ONE
from service.engine.basics.cards import CARDS, full_packs
from service.engine.deal.moves import Move, step
from service.engine.deal.outcome import settlement_of
from service.engine.deal.record import opening
from service.engine.odds.advice import advise
from service.engine.questions.position import ReportedPosition
from tests.support.tables import one_against_the_bank

ENOUGH_CARDS = 40


class AdvisedPlayer:
    def __init__(self, rules, rng):
        self.rules, self.rng = rules, rng
        self._options = cache(self._options)
        self._pack = cache(self._pack)

    def _options(self, held, seen, buys, twisted, splits, shows):
        held, seen = (tuple(CARDS[rank] for rank in each) for each in (held, seen))
        told = ReportedPosition(held, ONE, buys, twisted, splits, seen=seen, banker_shows=shows)
        return advise(told, self.rules).options

    def options(self, deal, remembering=False):
        """Given the first card of each other hand and what was burnt, or all of their cards."""
        hands, hand = deal.seats[deal.turn.seat].hands, deal.dealt(deal.turn)
        others = [each for index, each in enumerate(hands) if index != deal.turn.hand]
        seen = [card for each in others for card in each.cards[: None if remembering else 1]]
        seen += [card for each in hands for card in each.burnt[: None if remembering else 2]]
        held, seen = (tuple(sorted(card.rank for card in each)) for each in (hand.cards, seen))
        if others and self.rules.split_aces != "play_on" and len(held) == 2:
            held = tuple(card.rank for card in hand.cards)  # the first says what was split
        return self._options(held, seen, hand.buys, hand.twisted, len(hands) - 1, deal.banker_shows)

    def _pack(self, held):
        pack = [CARDS[card.rank] for card in full_packs(self.rules.packs)]
        for card in held:
            pack.remove(card)
        return pack

    def dealt(self, held=(), first_move=None):
        """A new deal after the bet; with `held`, one in which those cards make `first_move`."""
        while True:
            pack = self.rng.sample(self._pack(held), ENOUGH_CARDS)
            for position, card in zip((0, 2), held, strict=False):
                pack.insert(position, card)
            deal = step(
                opening(one_against_the_bank(pack, sticks_on=17), self.rules), Move("bet", ONE)
            )
            if deal.phase == "insuring":
                deal = step(deal, Move("decline"))
            if not first_move:
                return deal
            if not deal.over:
                return step(deal, Move(first_move))

    def move(self, deal):
        best = self.options(deal)[0]
        return Move(best.action, best.amount or 0)

    def net(self, *start):
        deal = self.dealt(*start)
        while not deal.over:
            deal = step(deal, self.move(deal))
        return settlement_of(deal).players[0].net / ONE

    def regret(self, *start):
        """What remembering every card of the other hands would have gained, in expectation."""
        deal, regret = self.dealt(*start), 0.0
        while not deal.over:
            move = self.options(deal)[0][:2]
            informed = self.options(deal, remembering=True)
            regret += (
                informed[0].expected_net
                - next(each for each in informed if each[:2] == move).expected_net
            )
            deal = step(deal, Move(move[0], move[1] or 0))
        return regret


def mean_and_error(samples):
    samples = list(samples)
    return fmean(samples), pstdev(samples) / sqrt(len(samples))
