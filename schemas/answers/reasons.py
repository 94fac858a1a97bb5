"""The reasons of errors and notes, which reasons.toml lists."""

import tomllib
from importlib.resources import files
from typing import Final, NamedTuple

from service.engine.basics.rulings import Fault


class Reason(NamedTuple):
    name: str | None  # None where the code has one cause
    facts: list[str]  # one that ends in ? is not always there
    cases: list[str]
    means: str


def _reason(name: str, facts: str = "", cases: str = "", means: str = "") -> Reason:
    listed = ["" if case == "default" else case for case in (cases or name).split()]
    return Reason(None if name == "null" else name, facts.split(), listed, means)


_TABLE: Final = tomllib.loads(files(__package__).joinpath("reasons.toml").read_text("utf-8"))

REASONS_OF_CODE: Final = {
    code: [_reason(name, **entry) for name, entry in reasons.items()]
    for code, reasons in _TABLE.items()
}


def reason_of(fault: Fault) -> Reason:
    for reason in REASONS_OF_CODE[fault.code]:
        if reason.name is None or fault.case in reason.cases:
            return reason
    raise LookupError(f"reasons.toml lacks {fault.code}.{fault.case}")


def reasons_in_markdown() -> str:
    """For the spec: each code, and under it each reason, with their facts in brackets."""
    lines = []
    for code, reasons in REASONS_OF_CODE.items():
        if reasons[0].name is None:
            lines.append(f"- `{code}`{_in_brackets(reasons[0].facts)}")
            continue
        lines.append(f"- `{code}`")
        lines += [f"  - `{each.name}`{_in_brackets(each.facts)}: {each.means}" for each in reasons]
    return "\n".join(lines)


def _in_brackets(facts: list[str]) -> str:
    return f" ({', '.join(facts)})" if facts else ""
