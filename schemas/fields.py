"""Request fields. Those of marshmallow round 15.9, take "yes" for true and speak only English.

The messages of their errors are faults, which either language can word. Their metadata is what the
spec says of them.
"""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache, partial
from typing import Any, Final, NamedTuple, TypeVar, cast

from marshmallow import Schema, ValidationError, fields

from service.engine.basics.amounts import LARGEST_AMOUNT, ONE, Amount, Multiplier
from service.engine.basics.rulings import MOST_FAULTS, Fault, Refusal
from service.notation.amounts import CurrencyCheck, read_amount
from service.notation.names import LONGEST_ID, LONGEST_NAME, read_id, read_name, read_name_or_id
from service.notation.scalars import read_boolean, read_choice, read_integer, read_multiplier
from service.notation.text import NULL, wrong_type

T = TypeVar("T")

_LONGEST_REMEMBERED: Final = 40  # characters

# Without the format, some generated clients use 32 bits, and send 131072.01 as 131072.02.
NUMBER: Final[dict[str, Any]] = {"type": "number", "format": "double"}


class RequestObject(dict[str, Any]):
    """One JSON object of a request. marshmallow hands it to each of its fields as `data`."""

    __slots__ = ("currency",)
    currency: CurrencyCheck  # every object of one request has the same one


def invalid(*faults: Fault) -> ValidationError:
    return ValidationError(list(faults))


def faults_of(error: ValidationError | Refusal) -> Sequence[Fault]:
    return error.faults if isinstance(error, Refusal) else cast(list[Fault], error.messages)


def _metadata(doc: str, **shape: object) -> dict[str, object]:
    return {
        key: value
        for key, value in (shape | {"description": doc or None}).items()
        if value is not None
    }


def _read(reader: Callable[[object], T], raw: object) -> T:
    """Read a value for a field. The same names, stakes and hands come again and again."""
    try:
        if type(raw) is int or (type(raw) is str and len(raw) <= _LONGEST_REMEMBERED):
            return _read_and_remember(reader, raw)  # type: ignore[no-any-return]
        return reader(raw)
    except Refusal as refusal:
        raise invalid(*refusal.faults) from None


@lru_cache(maxsize=8192)
def _read_and_remember(reader: Callable[[object], Any], raw: int | str) -> Any:
    return reader(raw)


class _Unvalidated:
    """For a field that checks its value as it reads it, and so takes no `validate`."""

    def _validate(self, value: Any) -> None:
        """marshmallow would build an empty chain of validators for every value."""


class Notation(_Unvalidated, fields.Field[T]):
    """A field whose value one function of `service.notation` reads, or refuses."""

    def __init__(
        self, read: Callable[[object], T], doc: str = "", required: bool = False, **shape: object
    ) -> None:
        super().__init__(required=required, metadata=_metadata(doc, **shape))
        self.read = read

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> T:
        return _read(self.read, value)


class Boolean(Notation[bool]):
    def __init__(self, doc: str) -> None:
        super().__init__(read_boolean, doc, type="boolean")


class Integer(Notation[int]):
    def __init__(self, least: int, most: int, doc: str, *, case: str = "integer") -> None:
        read = partial(read_integer, least=least, most=most, case=case)
        super().__init__(read, doc, type="integer", minimum=least, maximum=most)


class Times(Notation[Multiplier]):
    def __init__(self, least: int, most: int, doc: str) -> None:
        read = partial(read_multiplier, least=least, most=most)
        doc += ' It has at most two decimals, and `"3:2"`, `"3/2"` and `"3 to 2"` will do for 1.5.'
        super().__init__(read, doc, **NUMBER, minimum=least, maximum=most)


class Choice(Notation[str]):
    def __init__(
        self,
        values: Collection[str],
        doc: str = "",
        *,
        required: bool = False,
        aliases: Collection[str] = (),
    ) -> None:
        read = partial(read_choice, values=values, aliases=aliases)
        super().__init__(read, doc, required, type="string", enum=list(values))


class Answered(NamedTuple):
    """An amount that was copied from an answer. It is in the main unit, even beside 50p."""

    amount: object


class Money(_Unvalidated, fields.Field[Amount]):
    """An amount, which must be in the same currency as the request's other amounts.

    A limit is not `paid`, and a `countable` amount may be a number of chips. See `CurrencyCheck`.
    """

    def __init__(
        self,
        doc: str = "",
        *,
        required: bool = False,
        most: Amount = LARGEST_AMOUNT,
        least: Amount = 1,
        paid: bool = True,
        countable: bool = False,
    ) -> None:
        minimum = least / ONE if least % ONE else least // ONE
        metadata = _metadata(doc, **NUMBER, minimum=minimum, maximum=most // ONE)
        super().__init__(required=required, metadata=metadata)
        self.read = partial(read_amount, most=most, least=least)
        self.paid = paid
        self.countable = countable

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Amount:
        if isinstance(value, Answered):
            return _read(self.read, value.amount).amount
        typed = _read(self.read, value)
        try:
            data.currency.add(typed, value, paid=self.paid, countable=self.countable)
        except Refusal as refusal:
            raise invalid(*refusal.faults) from None
        return typed.amount


def text(
    read: Callable[[object], str],
    longest: int,
    doc: str = "",
    *,
    required: bool = False,
    null: bool = False,
) -> Notation[str]:
    """Any field takes null, but the spec says so only with `null`, where an answer may give one."""
    types = ["string", "null"] if null else "string"
    return Notation(read, doc, required, type=types, minLength=1, maxLength=longest)


Name = partial(text, read_name, LONGEST_NAME)
Id = partial(text, read_id, LONGEST_ID)
NameOrId = partial(text, read_name_or_id, LONGEST_ID)


class Nested(_Unvalidated, fields.Nested):
    """An object within another, which its own schema loads."""

    schema: Any  # an `InputSchema`

    def __init__(self, schema: type[Schema], doc: str = "", *, required: bool = False) -> None:
        super().__init__(schema, required=required, metadata=_metadata(doc))

    def _deserialize(self, value: Any, attr: Any, data: Any, *_: Any, **__: Any) -> Any:
        return self.schema.load(value, currency=data.currency)


class List(_Unvalidated, fields.List[Any]):
    """Checks its length before its items, and stops at a few errors, so that a refusal is cheap."""

    def __init__(
        self, item: fields.Field[Any], doc: str = "", *, least: int = 0, most: int, **options: Any
    ) -> None:
        metadata = _metadata(doc, minItems=least or None, maxItems=most)
        super().__init__(item, metadata=metadata, **options)
        self.least = least
        self.most = most

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> list[Any]:
        if not isinstance(value, list):
            raise invalid(wrong_type("list"))
        if len(value) < self.least:
            raise invalid(Fault("invalid_value", "too_few", {"list": attr, "least": self.least}))
        if len(value) > self.most:
            facts = {"list": attr, "count": len(value), "most": self.most}
            raise invalid(Fault("too_many", "", facts))
        if isinstance(self.inner, Nested):
            return load_each(value, partial(self.inner.schema.load, currency=data.currency))
        return load_each(value, partial(self.inner.deserialize, data=data))


def load_each(items: list[object], load: Callable[[object], T]) -> list[T]:
    """Load the items of a list, and give each fault its item's index."""
    loaded = []
    faults: list[Fault] = []
    for index, item in enumerate(items):
        try:
            loaded.append(load(NULL if item is None else item))
        except (ValidationError, Refusal) as error:
            faults += (fault.under(index) for fault in faults_of(error))
            if len(faults) >= MOST_FAULTS:
                break
    if faults:
        raise invalid(*faults)
    return loaded
