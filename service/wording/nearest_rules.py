"""Finds the house rules that an unknown name may mean, by the words that describe them."""

import re
from functools import cache
from itertools import product
from typing import Final

from service.engine.rules.house_rules import SETTINGS
from service.wording.catalogues import catalogue
from service.wording.locales import LANGUAGES

_STEM: Final = 4  # letters, so that hits and splitting meet hit and split
_LONGEST_NAME: Final = 100
_MOST_FOUND: Final = 3
_LEAST_SCORE: Final = 0.15  # a word that many rules share finds none of them


def nearest_rules(given: str) -> list[str]:
    """The names of the house rules that `given` may mean, with the likeliest first.

    A word counts for more the fewer rules have it, and twice if it is in a rule's name or title.
    """
    in_titles = _stems_of_rules(("title",))
    in_descriptions = _stems_of_rules(("title", "text", "says"))
    scores = dict.fromkeys(SETTINGS, 0.0)
    for stem in _stems(given[:_LONGEST_NAME]):
        for stems_by_rule in (in_titles, in_descriptions):
            having = [name for name, stems in stems_by_rule.items() if stem in stems]
            for name in having:
                scores[name] += 1 / len(having)
    ranked = sorted(SETTINGS, key=lambda name: -scores[name])
    best_score = scores[ranked[0]]
    needed = max(_LEAST_SCORE, best_score / 2)
    return [name for name in ranked[:_MOST_FOUND] if scores[name] >= needed]


def _stems(text: str) -> set[str]:
    """The beginnings of a text's numbers, and of its words of three letters or more."""
    words = re.findall(r"[^\W\d_]{3,}|\d+", text.lower())
    return {word.removesuffix("s")[:_STEM] for word in words}


@cache
def _stems_of_rules(parts: tuple[str, ...]) -> dict[str, set[str]]:
    """For each rule, the stems of its name and of these of its texts, in any language or game."""
    stems = {name: _stems(name) for name in SETTINGS}
    for language, terms in product(LANGUAGES, SETTINGS["terms"].values):
        for key, text in catalogue(language, terms).items():
            match key.split("."):
                case ["settings", name, part, *_] if part in parts:
                    stems[name] |= _stems(text)
    return stems
