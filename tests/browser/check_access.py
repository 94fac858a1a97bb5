"""axe-core on every screen. It comes from npm, so `make browsers` runs this."""

import pytest

from tests.browser.screens import every_screen
from tests.support import ROOT

AXE = ROOT / "tests/clients/node_modules/axe-core/axe.min.js"

VIOLATIONS = """async () => {
  const rules = { "label-content-name-mismatch": { enabled: true } };
  const { violations } = await axe.run({ rules });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""


@pytest.mark.parametrize(("locale", "colours"), [("en", "light"), ("nb", "dark")])
def test_axe_finds_nothing(new_phone, locale, colours):
    page = new_phone(locale=locale, color_scheme=colours)
    page.add_init_script(path=AXE)
    found = {screen: page.evaluate(VIOLATIONS) for screen in every_screen(page)}
    assert {screen: faults for screen, faults in found.items() if faults} == {}
