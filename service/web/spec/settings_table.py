"""Rewrites the table of settings at the end of docs/rules.md: `python -m ... docs/rules.md`."""

import sys
from pathlib import Path
from typing import Final

from service.engine.house_rules import HOME, PRESETS, SETTINGS, Setting
from service.wording.sheet import as_typed
from service.wording.voice import VOICES

MARK: Final = "<!-- `make generate` writes the rest of this file. -->\n"


def settings_table() -> str:
    heads = ["setting", "decides", "values", *(f"`{name}`" for name in PRESETS)]
    rows = [heads, ["---"] * len(heads), *map(_row, SETTINGS.values())]
    return MARK + "\n" + "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _row(setting: Setting) -> list[str]:
    name, rule = setting.name, setting.rule
    if setting.type == "choice":
        values = ", ".join(f"`{value}`" for value in setting.values)
    elif setting.type == "boolean":
        values = "`true`, `false`"
    else:
        values = " to ".join(
            as_typed(setting, limit or 0) for limit in (rule.minimum, rule.maximum)
        )
    presets = [
        f"`{as_typed(setting, preset[name])}`" * (preset is HOME or preset[name] != HOME[name])
        for preset in PRESETS.values()
    ]
    return [f"`{name}`", VOICES["en"].say(f"settings.{name}.text"), values, *presets]


if __name__ == "__main__":
    page = Path(sys.argv[1])
    page.write_text(page.read_text("utf-8").partition(MARK)[0] + settings_table(), "utf-8")
