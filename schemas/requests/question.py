"""A whole request: house rules, and the subject on which the engine is to rule."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Final, Generic, NamedTuple, TypeVar

from marshmallow import post_load
from marshmallow.experimental.context import Context

from schemas import fields
from schemas.fields import invalid
from schemas.notation.amounts import Purse
from schemas.requests.base import InputSchema, Loaded
from service.engine.house_rules import HOME, PRESETS, SETTINGS, HouseRules, Setting, house_rules
from service.engine.notes import Note
from service.engine.rulings import Fault
from service.wording.sheet import purpose

Subject = TypeVar("Subject")


class Question(NamedTuple, Generic[Subject]):
    subject: Subject
    rules: HouseRules
    strict: bool
    notes: Sequence[Note]  # on how the request was read
    unit: str  # in which sentences tell amounts; empty for bare numbers


def _setting_field(setting: Setting) -> fields.Notation[Any]:
    doc = purpose(setting)
    if setting.type == "integer":
        return fields.Integer(setting.minimum or 0, setting.maximum or 0, doc)
    if setting.type == "choice":
        return fields.Choice(setting.values, doc)
    return fields.Money(doc, paid=False) if setting.type == "amount" else fields.Boolean(doc)


class RulesInput(InputSchema):
    """A preset, and any settings that differ from it. The preset's bare name will do too."""

    class Meta(InputSchema.Meta):
        include: Final = {name: _setting_field(setting) for name, setting in SETTINGS.items()}

    preset = fields.Choice(PRESETS, "The rules that the settings start from; `home` by default.")

    def expand(self, bare: object) -> Loaded:
        return {"preset": bare} if isinstance(bare, str) else super().expand(bare)

    def unknown_field(self, given: str, data: Loaded) -> Fault:
        fault = super().unknown_field(given, data)
        return fault if fault.case else fault._replace(case="setting")

    @post_load
    def make_rules(self, data: Loaded, **_: Any) -> HouseRules:
        rules = house_rules(**data)
        if rules.min_stake > rules.max_stake:
            limits = {"least": rules.min_stake, "most": rules.max_stake}
            raise invalid(Fault("invalid_value", "stake_limits", limits, ("max_stake",)))
        if rules.stakes.least > rules.stakes.most:
            limits = {"least": rules.min_stake, "most": rules.max_stake, "step": rules.stake_step}
            raise invalid(Fault("invalid_value", "no_stake_in_step", limits, ("stake_step",)))
        return rules


class RequestSchema(InputSchema, Generic[Subject]):
    """It loads as a `Question`."""

    rules = fields.nested(RulesInput)

    @abstractmethod
    def subject(self, data: Loaded) -> Subject:
        """The engine's values for the request's own fields."""

    def notes(self, subject: Subject) -> Iterable[Note]:
        return ()

    def unit(self, data: Loaded) -> str:
        """For a request whose amounts have no currency."""
        return ""

    def load(self, data: Any, **options: Any) -> Any:
        with Context(Purse()):
            return super().load(data, **options)

    @post_load
    def make_question(self, data: Loaded, **_: Any) -> Question[Subject]:
        subject, rules = self.subject(data), data.get("rules", HOME)
        unit = Context[Purse].get().unit or self.unit(data)
        return Question(subject, rules, data.get("strict", False), [*self.notes(subject)], unit)


class NotedRequest(RequestSchema[Subject]):
    """Its answer has notes."""

    strict = fields.Boolean("Refuses the request with 422 where a note would raise a doubt.")


# A TypeScript generator has taken the name RulesRequest, for the query of GET /rules.
class RulesOnlyRequest(RequestSchema[None]):
    def subject(self, data: Loaded) -> None:
        """The rules are all that is asked about."""
