"""What errors and notes have in common: enough for an app to word its own message."""

from collections.abc import Callable, Iterable
from typing import Any, Final, NamedTuple

from marshmallow.fields import Field

from schemas.answers import fields
from schemas.answers.base import Answer, Json, write_cards, write_pointer
from schemas.answers.money import write_amount
from service.engine.basics.people import Person
from service.engine.basics.rulings import Fault
from service.notation.table_text.score_sheet.offers import Outcome
from service.wording.locales import printable

_LONGEST_TEXT: Final = 300


class _Fact(NamedTuple):
    field: Field[Any]
    write: Callable[[Any], object]


def _write_text(fact: object) -> str:
    return fact.name if isinstance(fact, Person) else printable(str(fact), _LONGEST_TEXT)


def _write_texts(fact: Iterable[object]) -> list[str]:
    return [*map(_write_text, fact)]


def _text(doc: str, null: bool = False) -> _Fact:
    return _Fact(fields.string(doc, null=null), _write_text)


def _texts(doc: str, write: Callable[[Any], list[str]] = _write_texts) -> _Fact:
    return _Fact(fields.array(fields.string(), doc), write)


def _count(doc: str, null: bool = False) -> _Fact:
    return _Fact(fields.integer(doc, null=null), int)


def _amount(doc: str) -> _Fact:
    return _Fact(fields.number(doc), write_amount)


class NetOfAReading(Answer):
    name = fields.string()
    net = fields.number("Negative for a loss.")


class SheetReading(Answer):
    """One way to read a score sheet."""

    words = fields.string("What to add to the address.")
    nets = fields.array(fields.nested(NetOfAReading), "What the sheet then comes to.")


def _write_outcomes(outcomes: Iterable[Outcome]) -> list[Json]:
    return [
        {
            "words": words,
            "nets": [{"name": _write_text(it), "net": write_amount(nets[it])} for it in nets],
        }
        for words, _, nets in outcomes
    ]


# A fact has one type, whichever code has it.
_FACTS: Final = {
    "given": _text("What was sent, cut short and with any control character escaped."),
    "other": _text("Another text that was sent, and that clashes with `given`."),
    "nearest": _text("What was most likely meant, or null.", null=True),
    "choices": _texts("What would be accepted."),
    "fields": _texts(
        "The fields that are missing or that clash, the house rules that may be meant, or the"
        " labels and remarks of a sheet."
    ),
    "list": _text("The list that is too long or too short."),
    "readings": _texts("The ways to write what it may mean, or the words to add to the address."),
    "outcomes": _Fact(
        fields.array(fields.nested(SheetReading), "What each of a sheet's `readings` gives."),
        _write_outcomes,
    ),
    "name": _text("Whose seat or hand it is."),
    "people": _texts("The names of those whom it is about."),
    "due": _text("Who was due to bank."),
    "cards": _texts("The cards in question; empty where they were not told.", write_cards),
    "first": _texts("One reading of a text, as cards.", write_cards),
    "second": _texts("Its other reading.", write_cards),
    "kind": _text("The kind that the cards make."),
    "total": _count("The hand's total; null where it was told by its kind.", null=True),
    "minimum": _count("The lowest total that may stick."),
    "count": _count("How many there are."),
    "least": _count("The lowest whole number that would do."),
    "most": _count("The highest whole number that would do."),
    "number": _count("Which deal it is, counting from 1."),
    "line": _count("Where in a JSON body it is, counting from 1."),
    "column": _count("Where on that line."),
    "amount": _amount("The amount in question."),
    "min": _amount("The lowest amount that would do."),
    "max": _amount("The highest amount that would do."),
    "step": _amount("What every amount must be a multiple of."),
    "excess": _amount("The gap in a tally: positive where the gains or a total are too large."),
    "chips": _amount("What the seat has."),
}

# Every code of an error or a note, with the facts that it may have.
FACTS_OF_CODE: Final = {
    code: facts.split()
    for code, facts in {
        "malformed_json": "line column given most",
        "malformed_request": "",
        "not_found": "given nearest",
        "method_not_allowed": "given choices",
        "timed_out": "",
        "precondition_failed": "",
        "range_not_satisfiable": "",
        "too_large": "most",
        "internal_error": "",
        "busy": "",
        "unknown_field": "given nearest choices fields",
        "missing_field": "fields name",
        "invalid_value": "given other nearest choices fields list name cards kind total count"
        " least most min max step",
        "invalid_amount": "given readings count most max",
        "unknown_card": "given nearest count most",
        "ambiguous_card": "given first second",
        "second_reading": "given first second readings outcomes",
        "line_skipped": "",
        "duplicate_name": "given",
        "duplicate_id": "number",
        "too_many": "list count most",
        "unbalanced": "excess amount given",
        "too_few_cards": "count least total",
        "too_many_cards": "count most",
        "cards_needed": "",
        "cannot_cover": "name chips min",
        "stake_outside_limits": "amount min max step",
        "buy_outside_limits": "amount min max step",
        "too_many_buys": "count most",
        "illegal_split": "name count most",
        "double_not_allowed": "",
        "shoot_not_allowed": "",
        "shoot_outside_limits": "amount max step",
        "surrender_not_allowed": "",
        "insurance_not_allowed": "",
        "insurance_outside_limits": "amount max step",
        "impossible_hand": "name cards total",
        "impossible_cards": "name cards total most",
        "below_stick_minimum": "name cards total minimum",
        "banker_must_twist": "name cards total",
        "banker_must_stick": "name cards total",
        "deal_already_over": "name",
        "similar_names": "given other",
        "unnamed_seat": "name due",
        "total_assumed_hard": "people",
        "twist_assumed": "people",
        "stake_assumed": "",
        "hand_unseen": "people",
        "hand_assumed": "total count cards",
        "title_skipped": "",
        "sheet_read": "people count fields",
    }.items()
}


class Facts(Answer):
    __doc__ = (
        "The numbers, names and choices behind an error or a note. Only those that bear on it are"
        " present. These codes may have facts:\n\n"
    ) + "\n".join(
        f"- `{code}`: {', '.join(f'`{name}`' for name in names)}"
        for code, names in FACTS_OF_CODE.items()
        if names
    )

    class Meta(Answer.Meta):
        include: Final = {name: fields.optional(fact.field) for name, fact in _FACTS.items()}


class Finding(Answer):
    facts = fields.nested(Facts)
    setting = fields.string("The house rule behind it, or null.", null=True)
    line = fields.integer(
        "Its line in table text, counted as the sentence counts it; otherwise null.", null=True
    )


def write_finding(fault: Fault) -> Json:
    facts = {name: fault.facts[name] for name in FACTS_OF_CODE[fault.code] if name in fault.facts}
    return {
        "code": fault.code,
        "pointer": write_pointer(fault.path),
        "facts": {
            name: None if fact is None else _FACTS[name].write(fact) for name, fact in facts.items()
        },
        "setting": fault.setting,
        "line": fault.line,
    }
