"""A deal's record, and its replay as far as it is legal."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal, NamedTuple

from service.engine.basics.amounts import ONE, Amount
from service.engine.basics.cards import PACK_SIZE, Cards, impossible_cards, seeded_packs
from service.engine.basics.people import Person
from service.engine.basics.rulings import Fault, Refusal, Ruling, refuse_any
from service.engine.deal.flow import begin
from service.engine.deal.moves import Move, foul_in, mover, priced, step
from service.engine.deal.state import Deal, Seat
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.side_bets.shoot import kitty_faults
from service.engine.rules.worst_case import worst_case

PLAYERS_A_PACK: Final = 12

Style = Literal["best", "cautious"]


class Participant(NamedTuple):
    """Someone at the table, and what goes with them from deal to deal."""

    who: Person
    chips: Amount | None = None
    computer: Style | None = None
    bets: Amount = ONE  # as a computer
    kitty: Amount = 0  # to put up as banker
    leaving: bool = False


class Record(NamedTuple):
    banker: Participant
    players: Sequence[Participant]
    pack: Cards = ()
    moves: Sequence[Move] = ()
    sticks_on: int | None = None
    deal_number: int = 1
    kitty: Amount = 0
    seed: str | None = None  # in place of the pack

    @property
    def participants(self) -> list[Participant]:
        """In the order of a deal's seats."""
        return [*self.players, self.banker]


class Foul(NamedTuple):
    move: int
    seat: int  # that tried it
    ruling: Ruling


class Replay(NamedTuple):
    deal: Deal  # before any foul
    record: Record  # with only the moves that counted
    foul: Foul | None


def replay(record: Record, rules: HouseRules) -> Replay:
    _refuse_faults(record, rules)
    deal = opening(record, rules)
    counted: list[Move] = []
    sent: dict[tuple[int | None, str | None], Move] = {}
    for index, move in enumerate(record.moves):
        earlier = sent.get((move.by, move.id)) if move.id else None
        if earlier and move._replace(amount=move.amount or earlier.amount) == earlier:
            continue
        move = priced(deal, move)
        if ruling := Ruling("duplicate_id", "deal") if earlier else foul_in(deal, move):
            foul = Foul(index, mover(deal, move), ruling)
            return Replay(deal, record._replace(moves=counted), foul)
        deal, sent[move.by, move.id] = step(deal, move), move
        counted.append(move)
    return Replay(deal, record._replace(moves=counted), None)


def opening(record: Record, rules: HouseRules) -> Deal:
    """The deal before any move."""
    seats = tuple(Seat(each.who, chips=each.chips) for each in record.participants)
    pack = seeded_packs(record.seed, rules.packs) if record.seed else record.pack
    deal = Deal(rules, seats, pack, len(pack) == PACK_SIZE * rules.packs, record.sticks_on)
    return begin(deal._replace(number=record.deal_number, opening_kitty=kitty_of(record, rules)))


def kitty_of(record: Record, rules: HouseRules) -> Amount:
    """A banker fills an empty kitty, with no more than leaves the least stakes covered."""
    if record.kitty or not rules.has_kitty:
        return record.kitty
    chips, kitty = record.banker.chips, record.banker.kitty
    if chips is not None:
        kitty = max(min(kitty, chips - worst_case(rules).to_bank(len(record.players))), 0)
    return kitty - kitty % rules.stake_step


def chip_faults(record: Record, rules: HouseRules) -> Iterator[Fault]:
    """Chips that are too few for the deal to begin."""
    for index, (who, chips, *_) in enumerate(record.players):
        if chips is not None and chips < (least := worst_case(rules).to_play):
            facts = {"name": who, "chips": chips, "min": least}
            yield Fault("cannot_cover", "", facts, ("players", index, "chips"))
    who, chips = record.banker.who, record.banker.chips
    if chips is not None:
        least = record.kitty + worst_case(rules).to_bank(len(record.players))
        if chips < least:
            facts = {"name": who, "chips": chips, "min": least}
            case = "kitty" if record.kitty else "banker"
            yield Fault("cannot_cover", case, facts, ("banker", "chips"))


def _refuse_faults(record: Record, rules: HouseRules) -> None:
    if len(record.players) > PLAYERS_A_PACK * rules.packs:
        facts = {"count": len(record.players), "most": PLAYERS_A_PACK}
        raise Refusal(Fault("too_many", "players", facts, ("players",), "packs"))
    each_card = ((("pack", index), (card,)) for index, card in enumerate(record.pack))
    refuse_any(impossible_cards(each_card, rules.packs))
    refuse_any(kitty_faults(record.kitty, rules))
    refuse_any(chip_faults(record, rules))
