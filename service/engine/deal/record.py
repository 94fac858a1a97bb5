"""Replays a deal's record, as far as it is legal."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from service.engine.amounts import Amount
from service.engine.cards import Cards, impossible_cards
from service.engine.deal.flow import begin
from service.engine.deal.moves import Move, foul_in, step
from service.engine.deal.state import Deal
from service.engine.deal.view import View, view_of
from service.engine.house_rules import HouseRules
from service.engine.people import Person
from service.engine.rulings import Fault, Refusal, Ruling, refuse_any
from service.engine.shoots import kitty_faults

PLAYERS_A_PACK: Final = 12


class Record(NamedTuple):
    banker: Person
    players: Sequence[Person]
    pack: Cards
    moves: Sequence[Move] = ()
    sticks_on: int | None = None
    deal_number: int = 1
    kitty: Amount = 0


class Foul(NamedTuple):
    move: int
    ruling: Ruling


class Replay(NamedTuple):
    view: View  # of the table before any foul
    foul: Foul | None
    rules: HouseRules


def opening(record: Record, rules: HouseRules) -> Deal:
    """The deal before any move."""
    deal = begin(record.banker, record.players, record.pack, rules, record.sticks_on)
    return deal._replace(number=record.deal_number, opening_kitty=record.kitty)


def replay(record: Record, rules: HouseRules, viewer: int | None, reveal: bool) -> Replay:
    if len(record.players) > PLAYERS_A_PACK * rules.packs:
        facts = {"count": len(record.players), "most": PLAYERS_A_PACK}
        raise Refusal(Fault("too_many", "players", facts, ("players",)))
    each_card = ((("pack", index), (card,)) for index, card in enumerate(record.pack))
    refuse_any(impossible_cards(each_card, rules.packs))
    refuse_any(kitty_faults(record.kitty, rules))

    deal = opening(record, rules)
    for index, move in enumerate(record.moves):
        if ruling := foul_in(deal, move):
            return Replay(view_of(deal, viewer, reveal), Foul(index, ruling), rules)
        deal = step(deal, move)
    return Replay(view_of(deal, viewer, reveal), None, rules)
