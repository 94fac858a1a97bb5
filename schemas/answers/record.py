"""A deal's record, written as the request that would send it."""

from schemas.answers.base import Json
from schemas.answers.money import write_amount, write_optional_amount
from schemas.answers.settings import write_echo
from service.engine.basics.amounts import ONE
from service.engine.deal.moves import Move
from service.engine.deal.record import Participant, Record
from service.engine.rules.house_rules import HouseRules


def write_record(record: Record, rules: HouseRules) -> Json:
    """Write a record as a request. As in any request, a field that says nothing is left out."""
    handles = [each.who.id or each.who.name for each in record.participants]
    return _without_nulls(
        banker=_write_participant(record.banker) | _without_nulls(sticks_on=record.sticks_on),
        players=[_write_participant(each) for each in record.players],
        joining=[_write_participant(each) for each in record.joining] or None,
        pack=[card.code for card in record.pack] or None,
        seed=record.seed,
        deal_number=record.deal_number,
        kitty=write_amount(record.kitty) if rules.shoot else None,
        moves=[_write_move(move, handles) for move in record.moves],
        rules=write_echo(rules),
    )


def _write_participant(participant: Participant) -> Json:
    who = participant.who
    return _without_nulls(
        name=None if who.unnamed else who.name,
        id=who.id,
        chips=write_optional_amount(participant.chips),
        computer=participant.computer,
        bets=None if participant.bets == ONE else write_amount(participant.bets),
        kitty=write_amount(participant.kitty) or None,
        leaving=participant.leaving or None,
        away=participant.away or None,
    )


def _write_move(move: Move, handles: list[str]) -> Json:
    return _without_nulls(
        by=None if move.by is None else handles[move.by],
        id=move.id,
        action=move.action,
        amount=write_amount(move.amount) or None,
        shoot=write_amount(move.shoot) or None,
    )


def _without_nulls(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
