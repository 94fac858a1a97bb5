"""The table of settings at the end of docs/rules.md."""

from typing import Final

from service.engine.rules.house_rules import HOME, PRESETS, SETTINGS, Setting
from service.wording.rule_sheet import as_typed, purpose

MARK: Final = "<!-- `make generate` writes the rest of this file. -->\n"


def settings_table() -> str:
    heads = ["setting", "decides", "values", *(f"`{name}`" for name in PRESETS)]
    rows = [heads, ["---"] * len(heads), *map(_row, SETTINGS.values())]
    return MARK + "\n" + "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _row(setting: Setting) -> list[str]:
    name = setting.name
    if setting.type == "choice":
        values = ", ".join(f"`{value}`" for value in setting.values)
    elif setting.type == "boolean":
        values = "`true`, `false`"
    else:
        values = " to ".join(
            as_typed(setting, end or 0) for end in (setting.minimum, setting.maximum)
        )
    presets = [
        f"`{as_typed(setting, preset[name])}`"
        if preset is HOME or preset[name] != HOME[name]
        else ""
        for preset in PRESETS.values()
    ]
    return [f"`{name}`", purpose(setting), values, *presets]
