"""Finds the house rules that an unknown name may mean, by the words that describe them."""

import re
from functools import cache
from typing import Final

from service.engine.rules.house_rules import SETTINGS
from service.wording.locales import LOCALES

_STEM: Final = 4  # letters, so that hits and splitting meet hit and split
_MOST_FOUND: Final = 3
_LEAST_SCORE: Final = 0.15  # a word that many rules share finds none of them


def nearest_rules(given: str) -> list[str]:
    """The likeliest first. A word counts for more the fewer rules have it, and most in a name."""
    scores = dict.fromkeys(SETTINGS, 0.0)
    for stem in _stems(given[:100]):
        for described in (_stems_of_rules(("title",)), _stems_of_rules(("title", "text", "says"))):
            having = [name for name, stems in described.items() if stem in stems]
            for name in having:
                scores[name] += 1 / len(having)
    ranked = sorted(SETTINGS, key=lambda name: -scores[name])[:_MOST_FOUND]
    return [name for name in ranked if scores[name] >= max(_LEAST_SCORE, scores[ranked[0]] / 2)]


def _stems(text: str) -> set[str]:
    return {
        word.removesuffix("s")[:_STEM] for word in re.findall(r"[^\W\d_]{3,}|\d+", text.lower())
    }


@cache
def _stems_of_rules(parts: tuple[str, ...]) -> dict[str, set[str]]:
    """Of each rule's name and those of its texts, in every language and in either game's terms."""
    stems = {name: _stems(name) for name in SETTINGS}
    for locale in LOCALES.values():
        for terms in SETTINGS["terms"].values:
            for key, text in locale.in_terms(terms).catalogue.items():
                table, name, part, *_ = (*key.split("."), "", "")
                if table == "settings" and part in parts:
                    stems[name] |= _stems(text)
    return stems
