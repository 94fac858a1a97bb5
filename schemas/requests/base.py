"""What every object in a request has in common: how its keys are read, and how it is refused."""

from collections.abc import Collection
from typing import Any

from marshmallow import RAISE, Schema, ValidationError, pre_load
from marshmallow.exceptions import SCHEMA

from schemas.fields import invalid
from schemas.notation.text import nearest, plain_word
from service.engine.house_rules import SETTINGS
from service.engine.rulings import MOST_FAULTS, Fault

Loaded = dict[str, Any]


class InputSchema(Schema):
    """The messages of its `ValidationError` are a short list of faults, each with its path."""

    class Meta:
        unknown = RAISE
        register = False

    def expand(self, bare: object) -> Loaded:
        """The object that a bare value stands for, where the schema has such a shorthand."""
        raise invalid(Fault("invalid_value", "object", {"known": list(self.fields)[:3]}))

    def with_unseen(self, data: Loaded) -> Loaded:
        """Fills in a required hand that may be left out, because nobody saw it."""
        return data

    def unknown_field(self, given: str) -> Fault:
        nearly_own = f"{given}s" in self.fields or given.removesuffix("s") in self.fields
        if plain_word(given) in (*SETTINGS, "preset") and not nearly_own:
            return Fault("unknown_field", "outside_rules", {"given": given}, (given,))
        return unknown_field(given, self.fields)

    @pre_load
    def normalise(self, raw: object, **_: Any) -> Loaded:
        """Null is absent, and case and spacing do not matter in a key."""
        data: Loaded = {}
        names: set[str] = set()
        for key, value in (raw if isinstance(raw, dict) else self.expand(raw)).items():
            name = key if key in self.fields else plain_word(key)
            if name in names:
                raise invalid(Fault("malformed_json", "repeated", {"given": name}, (key,)))
            if name in self.fields:
                names.add(name)
                if value is not None:
                    data[name] = value
            elif len(data) < len(self.fields) + MOST_FAULTS:
                data[key] = value  # for marshmallow to refuse
            else:
                break
        return self.with_unseen(data)

    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        """Put faults in place of marshmallow's own messages, with unknown fields first."""
        messages = error.messages_dict
        keys = data if isinstance(data, dict) else ()
        unknown = [key for key in keys if key in messages and key not in self.fields]
        faults = [self.unknown_field(key) for key in unknown]
        faults += [each for each in messages.get(SCHEMA, ()) if isinstance(each, Fault)]
        for name in self.fields:
            for message in messages.get(name, ()):
                # A field's only message that is not ours says that it is required.
                missing = Fault("missing_field", "", {"field": name})
                faults.append((message if isinstance(message, Fault) else missing).under(name))
        raise invalid(*faults[:MOST_FAULTS])


def unknown_field(given: str, known: Collection[str]) -> Fault:
    near = nearest(given, known)
    facts = {"given": given, "nearest": near, "known": list(known)}
    return Fault("unknown_field", "nearest" if near else "", facts, (given,))
