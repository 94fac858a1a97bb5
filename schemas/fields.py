"""Request fields. Those of marshmallow round 15.9, take "yes" for true and speak only English."""

from collections.abc import Callable, Collection, Mapping, Sequence
from decimal import Decimal
from typing import Any, Final, TypeVar

from marshmallow import ValidationError, fields

from schemas.amount_notation import read_amount
from schemas.names import LONGEST_NAME, read_name
from schemas.request import Request
from schemas.typed_text import nearest, plain, plain_word, shown
from service.engine.house_rules import LARGEST_AMOUNT, ONE, Amount
from service.engine.rulings import MOST_FAULTS, Fault, Refusal

T = TypeVar("T")

AMOUNT_SHAPE: Final = {"type": "number", "minimum": 0.01, "maximum": LARGEST_AMOUNT // ONE}


class Field(fields.Field[T]):
    """Subclasses say how to `read` a value, and what `shape` the spec gives it."""

    def __init__(self, doc: str = "", *, required: bool = False) -> None:
        super().__init__(required=required, metadata={"description": doc} if doc else {})

    def read(self, raw: object) -> T:
        raise NotImplementedError

    def shape(self) -> dict[str, Any]:
        raise NotImplementedError

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> T:
        try:
            return self.read(value)
        except Refusal as refusal:
            raise ValidationError(list(refusal.faults)) from None

    def make_error(self, key: str, **kwargs: Any) -> ValidationError:
        # Nulls are gone by now, so marshmallow's only complaint is a missing field.
        return ValidationError([Fault("missing_field", "", {"field": self.name})])


class Boolean(Field[bool]):
    def read(self, raw: object) -> bool:
        if isinstance(raw, bool):
            return raw
        if isinstance(raw, str) and (word := plain(raw)) in ("true", "false"):
            return word == "true"
        raise Refusal(Fault("invalid_value", "boolean", {"given": shown(raw)}))

    def shape(self) -> dict[str, Any]:
        return {"type": "boolean"}


class Whole(Field[int]):
    def __init__(self, least: int, most: int, doc: str = "", *, case: str = "integer") -> None:
        super().__init__(doc)
        self.least, self.most, self.case = least, most, case

    def read(self, raw: object) -> int:
        number = raw
        if isinstance(raw, str) and (text := plain(raw)).removesuffix(".0").isdecimal():
            number = Decimal(text)
        is_number = isinstance(number, int | Decimal) and not isinstance(number, bool)
        # Comparing comes first, as int() of 1e300000 takes seconds.
        if is_number and number in range(self.least, self.most + 1):
            return int(number)  # type: ignore[call-overload, no-any-return]
        facts = {"given": shown(raw), "least": self.least, "most": self.most}
        raise Refusal(Fault("invalid_value", self.case, facts))

    def shape(self) -> dict[str, Any]:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Choice(Field[str]):
    def __init__(
        self,
        values: Collection[str],
        doc: str = "",
        *,
        required: bool = False,
        aliases: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(doc, required=required)
        self.values = list(values)
        self.spellings = {value: value for value in values} | dict(aliases or {})

    def read(self, raw: object) -> str:
        if isinstance(raw, str) and (word := plain_word(raw)) in self.spellings:
            return self.spellings[word]
        raise Refusal(unknown_value(shown(raw), self.values))

    def shape(self) -> dict[str, Any]:
        return {"type": "string", "enum": self.values}


class Money(Field[Amount]):
    read = staticmethod(read_amount)

    def shape(self) -> dict[str, Any]:
        return dict(AMOUNT_SHAPE)


class Name(Field[str]):
    read = staticmethod(read_name)

    def shape(self) -> dict[str, Any]:
        return {"type": "string", "minLength": 1, "maxLength": LONGEST_NAME}


class Part(Field[Any]):
    """An object inside a request."""

    def __init__(self, schema: type[Request], doc: str = "", *, required: bool = False) -> None:
        super().__init__(doc, required=required)
        self.schema = schema()
        self.read = self.schema.read  # type: ignore[method-assign]

    def shape(self) -> dict[str, Any]:
        return {"$ref": type(self.schema)}


class Several(Field[tuple[T, ...]]):
    """A list, whose length is checked before its items so that the errors stay few."""

    def __init__(
        self,
        item: Field[T],
        doc: str = "",
        *,
        least: int = 0,
        most: int | None = None,
        required: bool = False,
    ) -> None:
        super().__init__(doc, required=required)
        self.item, self.least, self.most = item, least, most

    def read(self, raw: object) -> tuple[T, ...]:
        if not isinstance(raw, list):
            raise Refusal(Fault("invalid_value", "list"))
        if len(raw) < self.least:
            raise Refusal(Fault("invalid_value", "too_few", {"least": self.least}))
        if self.most is not None and len(raw) > self.most:
            raise Refusal(Fault("too_many", "", {"count": len(raw), "most": self.most}))
        return read_each(raw, self.item.read)

    def shape(self) -> dict[str, Any]:
        limits = {"minItems": self.least, "maxItems": self.most}
        return {"type": "array", "items": self.item.shape()} | {
            keyword: limit for keyword, limit in limits.items() if limit
        }


def read_each(items: Sequence[object], read: Callable[[object], T]) -> tuple[T, ...]:
    loaded = []
    faults: list[Fault] = []
    for index, item in enumerate(items):
        try:
            loaded.append(read(item))
        except Refusal as refusal:
            faults += (fault.under(index) for fault in refusal.faults)
            if len(faults) >= MOST_FAULTS:
                break
    if faults:
        raise Refusal(*faults)
    return tuple(loaded)


def unknown_value(given: str, known: Sequence[str]) -> Fault:
    near = nearest(given, known)
    facts = {"given": given, "nearest": near, "known": known}
    return Fault("invalid_value", "nearest" if near else "choice", facts)
