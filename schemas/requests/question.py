"""A whole request: house rules, and the subject on which the engine is to rule."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Final, Generic, NamedTuple, TypeVar

from marshmallow import ValidationError
from marshmallow.fields import Field

from schemas import fields
from schemas.fields import invalid
from schemas.requests.base import InputSchema, Loaded
from schemas.requests.strictness import Strictness
from service.engine.basics.notes import Note, doubts_among
from service.engine.basics.rulings import Fault
from service.engine.rules.contradictions import contradiction_in
from service.engine.rules.house_rules import (
    HOME,
    PRESETS,
    SETTINGS,
    HouseRules,
    Setting,
    house_rules,
)
from service.notation.amounts import CurrencyCheck
from service.notation.synonyms import field_named
from service.wording.nearest_rules import nearest_rules
from service.wording.rule_sheet import purpose

Subject = TypeVar("Subject")


class Question(NamedTuple, Generic[Subject]):
    """A loaded request: what the engine is to rule on, and how."""

    subject: Subject
    rules: HouseRules
    strictness: Strictness
    notes: Sequence[Note]  # on how the request was read
    unit: str  # in which sentences tell amounts; empty for bare numbers


def _setting_field(setting: Setting) -> Field[Any]:
    doc = purpose(setting)
    if setting.type in ("integer", "number"):
        field = fields.Integer if setting.type == "integer" else fields.Times
        return field(setting.minimum or 0, setting.maximum or 0, doc)
    if setting.type == "choice":
        return fields.Choice(setting.values, doc)
    if setting.type == "amount":
        return fields.Money(doc, paid=False)
    return fields.Boolean(doc)


def _with_setting(fault: Fault) -> Fault:
    setting = next((str(step) for step in fault.path if step in SETTINGS), None)
    return fault._replace(setting=setting)


class RulesInput(InputSchema):
    """A preset, and any settings that differ from it. The preset's bare name will do too."""

    class Meta(InputSchema.Meta):
        include: Final = {name: _setting_field(setting) for name, setting in SETTINGS.items()}

    preset = fields.Choice(PRESETS, "The rules that the settings start from; `home` by default.")

    def expand(self, bare: object) -> Loaded:
        return {"preset": bare} if isinstance(bare, str) else super().expand(bare)

    def unknown_field(self, given: str, data: Loaded) -> Fault:
        fault = super().unknown_field(given, data)
        if fault.case:
            return fault
        value = data[given]  # in table text, it is the last word of what was meant
        words = field_named(value, SETTINGS) if isinstance(value, str) else ""
        near = nearest_rules(f"{given} {words}")
        case = "settings" if near else "setting"
        return fault._replace(case=case, facts={**fault.facts, "fields": near})

    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        raise invalid(*map(_with_setting, self.faults(error, data)))

    def build(self, data: Loaded) -> HouseRules:
        rules = house_rules(**data)
        if fault := contradiction_in(rules):
            raise invalid(_with_setting(fault._replace(terms=rules.terms)))
        return rules


class RequestSchema(InputSchema, Generic[Subject]):
    """The schema of a whole request."""

    rules = fields.Nested(RulesInput)

    @abstractmethod
    def subject(self, data: Loaded) -> Subject:
        """The engine's values for the request's own fields."""

    def findings(self, subject: Subject) -> Iterable[Fault]:
        """The doubts that lie in how the request is written, such as two names that are alike."""
        return ()

    def strictness(self, data: Loaded) -> Strictness:
        return Strictness(data.get("strict", False))

    def unit(self, data: Loaded) -> str:
        """The unit in which to tell amounts, if the request names no currency."""
        return ""

    def load_question(self, document: object) -> Question[Subject]:
        currency = CurrencyCheck()
        data = self.load(document, currency=currency)
        subject = self.subject(data)
        rules = data.get("rules", HOME)
        unit = currency.unit or self.unit(data)
        doubts = doubts_among(self.findings(subject))
        return Question(subject, rules, self.strictness(data), doubts, unit)


class NotedRequest(RequestSchema[Subject]):
    """A request whose doubts are notes in the answer, unless it asks to be strict."""

    strict = fields.Boolean("True refuses a doubt with 422, in place of a note.")


class MoneyRequest(RequestSchema[Subject]):
    """A request on whose answer money moves, and which is therefore strict by default."""

    strict = fields.Boolean(
        "A doubt is refused with 422 unless this is false. False lets a misdeal stand: it is paid,"
        " with the doubts as notes."
    )

    def strictness(self, data: Loaded) -> Strictness:
        return Strictness(data.get("strict", True))
