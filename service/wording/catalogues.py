"""Reads a language's texts, in the words of Pontoon or of Blackjack."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Final

_GLOSSARY_WORD: Final = re.compile(r"<([^<>]+)>")


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


@cache
def catalogue(language: str, terms: str) -> dict[str, str]:
    """Every text by its dotted key, with the game's words filled in and the facts still to come."""
    words = glossary(language, terms)
    texts = {
        key: _GLOSSARY_WORD.sub(lambda found: words[found[1]], text)
        for key, text in written_texts(language).items()
    }
    return texts | overrides(language, terms)


def written_texts(language: str) -> dict[str, str]:
    """The texts as their file has them, with words such as `<banker>` in angle brackets."""
    tables = dict(_read(language))
    del tables["glossary"], tables["overrides"]
    return dict(_flatten(tables))


def glossary(language: str, terms: str) -> dict[str, str]:
    """What each word in angle brackets becomes. One with a capital gives a word with a capital."""
    words = {}
    for name, word_by_terms in _read(language)["glossary"].items():
        words[name] = word_by_terms[terms]
        words[capitalised(name)] = capitalised(word_by_terms[terms])
    return words


def overrides(language: str, terms: str) -> dict[str, str]:
    """The texts that a game has of its own, because other words alone would not do."""
    return dict(_flatten(_read(language)["overrides"].get(terms, {})))


@cache
def _read(language: str) -> dict[str, Any]:
    source = files(__package__).joinpath(f"{language}.toml")
    return tomllib.loads(source.read_text(encoding="utf-8"))


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """The texts of nested tables, by dotted keys. One named `default` takes its table's key."""
    for key, entry in table.items():
        if isinstance(entry, dict):
            yield from _flatten(entry, f"{prefix}{key}.")
        elif key == "default":
            yield prefix.removesuffix("."), entry
        else:
            yield prefix + key, entry
