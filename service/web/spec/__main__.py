"""`make generate`: rewrites openapi.yaml and the table of settings, from the top of a checkout."""

from pathlib import Path

from service.web.spec.document import spec_yaml
from service.web.spec.settings_table import MARK, settings_table

Path("openapi.yaml").write_text(spec_yaml(), "utf-8")
page = Path("docs/rules.md")
page.write_text(page.read_text("utf-8").partition(MARK)[0] + settings_table(), "utf-8")
