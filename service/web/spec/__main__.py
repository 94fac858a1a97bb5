"""`make generate`: rewrites openapi.yaml and the table of settings, from the top of a checkout."""

from pathlib import Path

from service.web.spec.document import spec_yaml
from service.web.spec.settings_table import MARK, settings_table

Path("openapi.yaml").write_text(spec_yaml(), "utf-8")

rules_page = Path("docs/rules.md")
above_the_table = rules_page.read_text("utf-8").partition(MARK)[0]
rules_page.write_text(above_the_table + settings_table(), "utf-8")
