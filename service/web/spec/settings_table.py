"""The table of settings at the end of docs/rules.md."""

from typing import Final

from service.engine.rules.house_rules import HOME, PRESETS, SETTINGS, HouseRules, Setting
from service.wording.rule_sheet import as_typed, purpose

MARK: Final = "<!-- `make generate` writes the rest of this file. -->\n"


def settings_table() -> str:
    """The mark, and under it a Markdown table with a row a setting and a column a preset."""
    preset_headers = [f"`{name}`" for name in PRESETS]
    headers = ["setting", "decides", "values", *preset_headers]
    divider = ["---"] * len(headers)
    rows = [_row(setting) for setting in SETTINGS.values()]
    lines = [f"| {' | '.join(cells)} |\n" for cells in (headers, divider, *rows)]
    return MARK + "\n" + "".join(lines)


def _row(setting: Setting) -> list[str]:
    preset_cells = [_preset_cell(setting, preset) for preset in PRESETS.values()]
    return [f"`{setting.name}`", purpose(setting), _allowed_values(setting), *preset_cells]


def _allowed_values(setting: Setting) -> str:
    if setting.type == "choice":
        return ", ".join(f"`{value}`" for value in setting.values)
    if setting.type == "boolean":
        return "`true`, `false`"
    lowest = as_typed(setting, setting.minimum or 0)
    highest = as_typed(setting, setting.maximum or 0)
    return f"{lowest} to {highest}"


def _preset_cell(setting: Setting, preset: HouseRules) -> str:
    """A preset's value of a setting. It is left empty where it only repeats that of `home`."""
    value = preset[setting.name]
    if preset is not HOME and value == HOME[setting.name]:
        return ""
    return f"`{as_typed(setting, value)}`"
