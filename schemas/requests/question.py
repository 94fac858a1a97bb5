"""A whole request: house rules, and the subject on which the engine is to rule."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final, Generic, NamedTuple, TypeVar

from marshmallow import ValidationError, post_load
from marshmallow.experimental.context import Context

from schemas import fields
from schemas.fields import invalid
from schemas.requests.base import InputSchema, Loaded
from service.engine.basics.notes import Note, doubts_among
from service.engine.basics.rulings import Fault, Path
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
    subject: Subject
    rules: HouseRules
    strict: Mapping[Path, bool]  # for the whole request, and for each deal that has its own
    notes: Sequence[Note]  # on how the request was read
    unit: str  # in which sentences tell amounts; empty for bare numbers

    def objects_to(self, finding: Fault) -> bool:
        if not isinstance(finding, Note):
            return True
        return finding.is_doubt and self.strict.get(finding.path[:2], self.strict[()])


def _setting_field(setting: Setting) -> fields.Notation[Any]:
    doc = purpose(setting)
    if setting.type in ("integer", "number"):
        field = fields.Integer if setting.type == "integer" else fields.Times
        return field(setting.minimum or 0, setting.maximum or 0, doc)
    if setting.type == "choice":
        return fields.Choice(setting.values, doc)
    return fields.Money(doc, paid=False) if setting.type == "amount" else fields.Boolean(doc)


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

    @post_load
    def make_rules(self, data: Loaded, **_: Any) -> HouseRules:
        rules = house_rules(**data)
        if fault := contradiction_in(rules):
            raise invalid(fault._replace(terms=rules.terms))
        return rules


class RequestSchema(InputSchema, Generic[Subject]):
    """It loads as a `Question`."""

    rules = fields.nested(RulesInput)

    @abstractmethod
    def subject(self, data: Loaded) -> Subject:
        """The engine's values for the request's own fields."""

    def findings(self, subject: Subject) -> Iterable[Fault]:
        return ()

    def strictness(self, data: Loaded) -> dict[Path, bool]:
        return {(): data.get("strict", False)}

    def unit(self, data: Loaded) -> str:
        """For a request whose amounts have no currency."""
        return ""

    def load(self, data: Any, **options: Any) -> Any:
        with Context(CurrencyCheck()):
            return super().load(data, **options)

    @post_load
    def make_question(self, data: Loaded, **_: Any) -> Question[Subject]:
        subject, rules = self.subject(data), data.get("rules", HOME)
        unit = Context[CurrencyCheck].get().unit or self.unit(data)
        doubts = doubts_among(self.findings(subject))
        return Question(subject, rules, self.strictness(data), doubts, unit)


class NotedRequest(RequestSchema[Subject]):
    """Its answer has notes."""

    strict = fields.Boolean("True refuses a doubt with 422, where it would otherwise be a note.")


class MoneyRequest(RequestSchema[Subject]):
    """Money moves on its answer."""

    strict = fields.Boolean(
        "A doubt is refused with 422 unless this is false. False lets a misdeal stand: it is paid,"
        " with the doubts as notes."
    )

    def strictness(self, data: Loaded) -> dict[Path, bool]:
        return {(): data.get("strict", True)}


# A TypeScript generator has taken the name RulesRequest, for the query of GET /rules.
class RulesOnlyRequest(RequestSchema[None]):
    def subject(self, data: Loaded) -> None:
        """The rules are all that is asked about."""
