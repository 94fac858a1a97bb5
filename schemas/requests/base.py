"""What every object in a request has in common: how its keys are read, and how it is refused."""

from collections.abc import Collection, Mapping
from copy import copy
from functools import lru_cache
from typing import Any, Final

from marshmallow import RAISE, Schema, ValidationError
from marshmallow.exceptions import SCHEMA
from marshmallow.fields import Field

from schemas.fields import RequestObject, invalid
from service.engine.basics.rulings import MOST_FAULTS, Fault
from service.engine.rules.house_rules import SETTINGS
from service.notation.amounts import CurrencyCheck
from service.notation.hands import bare_hand
from service.notation.synonyms import field_named, nearest
from service.notation.text import plain_word, wrong_type

Loaded = dict[str, Any]

RULE_NAMES: Final = ("preset", *SETTINGS)
_A_SLIP: Final = 0.8  # so alike that only the typing differs, and not a word as in max_buys


class InputSchema(Schema):
    """The schema of one object in a request.

    The messages of its `ValidationError` are a short list of faults, each with its path.
    """

    class Meta:
        unknown = RAISE
        register = False

    def load(self, data: Any, *, currency: CurrencyCheck | None = None, **options: Any) -> Any:
        """Load an object. One within another is given the `currency` of the whole request."""
        try:
            given = self.normalise(data, currency or CurrencyCheck())
        except ValidationError as error:
            self.handle_error(ValidationError({SCHEMA: error.messages}), {})
        schema = _with_only_these_fields(self, frozenset(given).intersection(self.fields))
        return self.build(Schema.load(schema, given, **options))

    def build(self, data: Loaded) -> Any:
        """What the loaded fields stand for. A `post_load` hook would do it at twice the cost."""
        return data

    def expand(self, bare: object) -> Loaded:
        """The object that a bare value stands for, where the schema has such a shorthand."""
        raise invalid(wrong_type("object", fields=own_first(self.fields)[:3]))

    def unknown_field(self, given: str, data: Loaded) -> Fault:
        fault = unknown_field(given, data[given], self.fields, data)
        if not fault.case and field_named(given, RULE_NAMES) in RULE_NAMES:
            return misplaced(given, "outside_rules")
        return fault

    def normalise(self, raw: object, currency: CurrencyCheck) -> RequestObject:
        """The object under its fields' own names, and without its nulls.

        Case and spacing do not matter in a key, and a synonym will do.
        """
        data = RequestObject()
        data.currency = currency
        key_of_field: dict[str, str] = {}
        for key, value in (raw if isinstance(raw, dict) else self.expand(raw)).items():
            name = key
            if key not in self.fields:
                name, value = as_field(key, value, self.fields)
            if name in key_of_field:
                raise invalid(_repeated(key_of_field[name], key))
            if name in self.fields:
                key_of_field[name] = key
                if value is not None:
                    data[name] = value
            elif len(data) < len(self.fields) + MOST_FAULTS:
                data[key] = value  # for marshmallow to refuse
            else:
                break
        return data

    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        raise invalid(*self.faults(error, data))

    def faults(self, error: ValidationError, data: Any) -> list[Fault]:
        """Our faults in place of marshmallow's own messages, with unknown fields first."""
        messages = error.messages_dict
        unknown = [key for key in data if key in messages and key not in self.fields]
        faults = [self.unknown_field(key, data) for key in unknown[:MOST_FAULTS]]
        faults += [each for each in messages.get(SCHEMA, ()) if isinstance(each, Fault)]
        for name in self.fields:
            for message in messages.get(name, ()):
                # A field's only message that is not ours says that it is required.
                missing = Fault("missing_field", "", {"fields": [name]})
                faults.append((message if isinstance(message, Fault) else missing).under(name))
        return faults[:MOST_FAULTS]


@lru_cache(maxsize=256)
def _with_only_these_fields(schema: Schema, given: frozenset[str]) -> Schema:
    """A copy of a schema that skips the optional fields that were not given.

    marshmallow would walk every field, though a request sends few of them. The price is that a
    `load_default` has no effect, so defaults are filled in where the engine's values are built.
    """
    narrowed = copy(schema)
    narrowed.partial = {}  # type: ignore[assignment]  # None means the same, but is inspected slowly
    narrowed.load_fields = {
        name: field for name, field in schema.fields.items() if name in given or field.required
    }
    return narrowed


def as_field(key: str, value: Any, fields: Collection[str]) -> tuple[str, Any]:
    """The field that a key stands for, and its value. A `hand` may be a total or a kind too."""
    name = field_named(key, fields)
    if name == "cards" and plain_word(key) in ("hand", "hånd"):
        for way, given in (bare_hand(value) or {}).items():
            if way in fields:
                return way, given
    return name, value


def only_given(data: Loaded, *names: str) -> Loaded:
    """The named fields that were given. The engine's defaults then hold for the others."""
    return {name: data[name] for name in names if name in data}


def own_first(fields: Collection[str]) -> list[str]:
    """The fields, with those that many schemas share last."""
    return sorted(fields, key=lambda name: name in ("id", "rules", "strict"))


def unknown_field(
    given: str, value: object, fields: Mapping[str, Field[Any]], already: Collection[str]
) -> Fault:
    """A fault for an unknown key. It suggests a field only if that is free and takes the value."""
    near = nearest(given, [name for name in fields if name not in already], _A_SLIP)
    if near and value is not None and not _takes(fields[near], value):
        near = None
    facts = {"given": given, "nearest": near, "choices": own_first(fields)}
    return Fault("unknown_field", "nearest" if near else "", facts, (given,))


def _takes(field: Field[Any], value: object) -> bool:
    alone = RequestObject()
    alone.currency = CurrencyCheck()
    try:
        field.deserialize(value, None, alone)
    except ValidationError:
        return False
    return True


def misplaced(given: str, case: str) -> Fault:
    """A field that belongs elsewhere, or nowhere."""
    return Fault("unknown_field", case, {"given": given, "nearest": None}, (given,))


def _repeated(first: str, second: str) -> Fault:
    if plain_word(first) == plain_word(second):
        return Fault("malformed_json", "repeated", {"given": plain_word(second)}, (second,))
    return Fault("invalid_value", "synonyms", {"given": second, "other": first}, (second,))
