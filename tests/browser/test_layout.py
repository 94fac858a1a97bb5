"""The narrowest phones."""

import pytest

from tests.browser.screens import every_screen

FAULTS = """() => {
  const within = document.querySelector("dialog[open]") ?? document.body;
  const faults = document.documentElement.scrollWidth > innerWidth ? ["too wide"] : [];
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/[^ -]+/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(word);
    }
  }
  for (const each of within.querySelectorAll("button, .name")) {
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`cut short: ${each.textContent}`);
  }
  return faults;
}"""


@pytest.mark.parametrize(("locale", "width"), [("en", 320), ("nb", 320), ("en", 360)])
def test_no_word_is_broken_or_cut_short(new_phone, locale, width):
    page = new_phone(locale=locale, viewport={"width": width, "height": 640})
    faults = {screen: page.evaluate(FAULTS) for screen in every_screen(page)}
    assert {screen: found for screen, found in faults.items() if found} == {}
