"""A deal's record, and its replay as far as it is legal."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal, NamedTuple

from service.engine.basics.amounts import ONE, Amount
from service.engine.basics.cards import PACK_SIZE, Cards, impossible_cards, seeded_packs
from service.engine.basics.people import MOST_PLAYERS, Person
from service.engine.basics.rulings import Fault, Refusal, Ruling, refuse_any
from service.engine.deal.flow import begin
from service.engine.deal.legality import foul_in
from service.engine.deal.moves import Move, mover, step, with_price
from service.engine.deal.state import Deal, Seat
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.shoot import kitty_faults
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
    away: bool = False  # for the rest of this deal, in which a stand-in moves


class Record(NamedTuple):
    """The seats, the pack and the moves, from which a deal is replayed."""

    banker: Participant
    players: Sequence[Participant]
    pack: Cards = ()
    moves: Sequence[Move] = ()
    sticks_on: int | None = None
    deal_number: int = 1
    kitty: Amount = 0
    seed: str | None = None  # in place of the pack
    joining: Sequence[Participant] = ()  # those who wait for the next deal

    @property
    def participants(self) -> list[Participant]:
        """Everyone, in the order of a deal's seats: the players, and then the banker."""
        return [*self.players, self.banker]


class Foul(NamedTuple):
    move: int
    seat: int  # that tried it
    ruling: Ruling


class Replay(NamedTuple):
    deal: Deal  # before any foul
    record: Record  # with only the moves that counted
    foul: Foul | None
    indexes: list[int]  # of the moves that counted, among all that were sent


def replay(record: Record, rules: HouseRules) -> Replay:
    """Play a record's moves from the start, and stop before the first illegal one.

    >>> from service.engine.basics.cards import cards_by_code
    >>> from service.engine.rules.house_rules import HOME
    >>> kari = Participant(Person("Kari"))
    >>> anna = Participant(Person("Anna"))
    >>> moves = [Move("bet", 100), Move("stick")]
    >>> played = replay(Record(kari, [anna], cards_by_code("8 K 6 9"), moves), HOME)
    >>> played.deal.phase, played.foul.move, played.foul.ruling.code
    ('playing', 1, 'below_stick_minimum')
    """
    _refuse_faults(record, rules)
    deal = opening(record, rules)
    counted: list[Move] = []
    indexes: list[int] = []
    by_seat_and_id: dict[tuple[int | None, str | None], Move] = {}
    for index, move in enumerate(record.moves):
        earlier = by_seat_and_id.get((move.by, move.id)) if move.id else None
        if earlier and _repeats(move, earlier):
            continue
        move = with_price(deal, move)
        ruling = Ruling("duplicate_id", "deal") if earlier else foul_in(deal, move)
        if ruling:
            foul = Foul(index, mover(deal, move), ruling)
            return Replay(deal, record._replace(moves=counted), foul, indexes)
        deal = step(deal, move)
        by_seat_and_id[move.by, move.id] = move
        counted.append(move)
        indexes.append(index)
    return Replay(deal, record._replace(moves=counted), None, indexes)


def _repeats(move: Move, earlier: Move) -> bool:
    """Whether a move is an earlier one sent again. A double down has had its price filled in."""
    return move._replace(amount=move.amount or earlier.amount) == earlier


def opening(record: Record, rules: HouseRules) -> Deal:
    """The deal before any move."""
    seats = tuple(Seat(each.who, chips=each.chips) for each in record.participants)
    pack = seeded_packs(record.seed, rules.packs) if record.seed else record.pack
    deal = Deal(
        rules,
        seats,
        pack,
        complete=len(pack) == PACK_SIZE * rules.packs,
        sticks_on=record.sticks_on,
        number=record.deal_number,
        opening_kitty=kitty_of(record, rules),
    )
    return begin(deal)


def kitty_of(record: Record, rules: HouseRules) -> Amount:
    """The kitty at the start of the deal.

    The banker fills an empty one, but keeps the chips that cover everyone's least stake.
    """
    if record.kitty or not rules.shoot:
        return record.kitty
    kitty = record.banker.kitty
    if record.banker.chips is not None:
        spare = record.banker.chips - worst_case(rules).to_bank(len(record.players))
        kitty = max(min(kitty, spare), 0)
    return kitty - kitty % rules.stake_step


def most_players(rules: HouseRules) -> int:
    return min(PLAYERS_A_PACK * rules.packs, MOST_PLAYERS)


def chip_faults(record: Record, rules: HouseRules) -> Iterator[Fault]:
    """Chips that are too few for the deal to begin."""
    for index, player in enumerate(record.players):
        if player.chips is not None:
            least = worst_case(rules).to_play
            if player.chips < least:
                facts = {"name": player.who, "chips": player.chips, "min": least}
                yield Fault("cannot_cover", "", facts, ("players", index, "chips"))
    banker = record.banker
    if banker.chips is not None:
        least = record.kitty + worst_case(rules).to_bank(len(record.players))
        if banker.chips < least:
            facts = {"name": banker.who, "chips": banker.chips, "min": least}
            case = "kitty" if record.kitty else "banker"
            yield Fault("cannot_cover", case, facts, ("banker", "chips"))


def _refuse_faults(record: Record, rules: HouseRules) -> None:
    if len(record.players) > most_players(rules):
        facts = {"count": len(record.players), "most": PLAYERS_A_PACK}
        raise Refusal(Fault("too_many", "players", facts, ("players",), "packs"))
    each_card = ((("pack", index), (card,)) for index, card in enumerate(record.pack))
    refuse_any(impossible_cards(each_card, rules.packs))
    refuse_any(kitty_faults(record.kitty, rules))
    refuse_any(chip_faults(record, rules))
