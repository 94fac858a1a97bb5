"""The base of every request schema. Its errors are faults, which both languages can word."""

from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from marshmallow import RAISE, Schema, ValidationError

from schemas.typed_text import nearest, plain_word
from service.engine.house_rules import SETTINGS
from service.engine.rulings import MOST_FAULTS, Fault, Refusal

if TYPE_CHECKING:
    from schemas.fields import Field

Loaded = dict[str, Any]


class Request(Schema):
    class Meta:
        unknown = RAISE
        register = False

    def expand(self, raw: object) -> object:
        """Turn a shorthand into the object that it stands for."""
        return raw

    def build(self, loaded: Loaded) -> Any:
        """Turn sound fields into the engine's values, or raise `Refusal`."""
        return loaded

    def unknown_field(self, given: str) -> Fault:
        if plain_word(given) in (*SETTINGS, "preset") and not self._nearly_own(given):
            return Fault("unknown_field", "outside_rules", {"given": given}, (given,))
        return unknown_field(given, self.fields)

    def _nearly_own(self, given: str) -> bool:
        return any(name in self.fields for name in (f"{given}s", given.removesuffix("s")))

    def read(self, raw: object) -> Any:
        """Load a request, or raise `Refusal`."""
        raw = self.expand(raw)
        if not isinstance(raw, dict):
            raise Refusal(Fault("invalid_value", "object", {"known": list(self.fields)[:3]}))
        return self.build(self._load_if_sound(raw) or self._load(raw))

    @cached_property
    def readers(self) -> dict[str, Callable[[object], Any]]:
        return {name: cast("Field[Any]", field).read for name, field in self.fields.items()}

    @cached_property
    def _required(self) -> set[str]:
        return {name for name, field in self.fields.items() if field.required}

    def _load_if_sound(self, raw: dict[str, object]) -> Loaded | None:
        """A short cut past `Schema.load`, through the same fields. None where it cannot tell."""
        readers = self.readers
        if self._required <= raw.keys() <= readers.keys() and None not in raw.values():
            try:
                return {name: readers[name](value) for name, value in raw.items()}
            except Refusal:
                pass
        return None

    def _load(self, raw: dict[str, object]) -> Loaded:
        given, faults = self._own_fields(raw)
        try:
            loaded: Loaded = super().load(given)
        except ValidationError as error:
            faults += _faults_in(error.messages)
            error.__traceback__ = None  # a cycle that would keep the whole request in memory
        if faults:
            raise Refusal(*faults[:MOST_FAULTS])
        return loaded

    def _own_fields(self, raw: dict[str, object]) -> tuple[Loaded, list[Fault]]:
        """Sort out the fields first: null is absent, and case and spacing do not matter."""
        given: Loaded = {}
        faults: list[Fault] = []
        for key, value in raw.items():
            name = key if key in self.fields else plain_word(key)
            if name in given:
                faults.append(Fault("malformed_json", "repeated", {"given": name}, (key,)))
            elif name in self.fields:
                given[name] = value
            else:
                faults.append(self.unknown_field(key))
            if len(faults) == MOST_FAULTS:
                break
        return {name: value for name, value in given.items() if value is not None}, faults


def unknown_field(given: str, known: Collection[str]) -> Fault:
    near = nearest(given, known)
    facts = {"given": given, "nearest": near, "known": list(known)}
    return Fault("unknown_field", "nearest" if near else "", facts, (given,))


def _faults_in(messages: Any) -> Iterator[Fault]:
    for field, faults in messages.items():
        yield from (fault.under(field) for fault in faults)
