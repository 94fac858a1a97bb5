"""What errors and notes have in common: enough for an app to word its own message."""

from collections.abc import Callable, Iterable
from typing import Any, Final, NamedTuple

from marshmallow.fields import Field

from schemas.answers import fields
from schemas.answers.base import Answer, Json, write_cards, write_pointer
from schemas.answers.money import write_amount
from schemas.answers.reasons import reason_of, reasons_in_markdown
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
        "The fields or settings that it is about, the house rules that may be meant, or the"
        " labels and remarks of a sheet."
    ),
    "expected": _text("`object`, `list`, `boolean`, `text`, `cards` or `hand`."),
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
    "kind": _text("The kind that the cards make, or that was given."),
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


class Facts(Answer):
    __doc__ = (
        "The numbers, names and choices behind an error or a note. These are the codes, each with"
        " its reasons if it has several causes. The facts stand in brackets, and one with a"
        f" question mark is not always there.\n\n{reasons_in_markdown()}"
    )

    class Meta(Answer.Meta):
        include: Final = {name: fields.optional(fact.field) for name, fact in _FACTS.items()}


class Finding(Answer):
    reason = fields.string(
        "Which of the code's causes it is, or null where it has only one. `Facts` lists them. Like"
        " a code it is permanent, and later releases may add more.",
        null=True,
    )
    facts = fields.nested(Facts)
    setting = fields.string("The house rule behind it, or null.", null=True)
    line = fields.integer(
        "Its line in table text, counted as the sentence counts it; otherwise null.", null=True
    )


def write_finding(fault: Fault) -> Json:
    reason = reason_of(fault)
    names = [name.removesuffix("?") for name in reason.facts]
    facts = {name: fault.facts[name] for name in names if name in fault.facts}
    return {
        "code": fault.code,
        "reason": reason.name,
        "pointer": write_pointer(fault.path),
        "facts": {
            name: None if fact is None else _FACTS[name].write(fact) for name, fact in facts.items()
        },
        "setting": fault.setting,
        "line": fault.line,
    }
