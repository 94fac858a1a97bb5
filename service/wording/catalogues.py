"""Reads a language's texts. They are in Pontoon's terms, and a glossary puts them into others."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def read_toml(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


@cache
def catalogue(language: str, terms: str) -> dict[str, str]:
    source = read_toml(language)
    glossary = source.pop("terms").get(terms)
    texts = dict(_flatten(source, ""))
    if not glossary:
        return texts
    return _reworded(texts, glossary["words"]) | dict(_flatten(glossary["texts"], ""))


def _flatten(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, entry in table.items():
        if isinstance(entry, dict):
            yield from _flatten(entry, f"{prefix}{key}.")
        else:
            yield (prefix[:-1] if key == "default" else prefix + key), entry


def _reworded(texts: Mapping[str, str], words: Mapping[str, str]) -> dict[str, str]:
    """The longest phrase goes first. Placeholders, codes and settings stay as they are."""
    phrases = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![\w{{=-])(?:{phrases})(?![\w=-])", re.IGNORECASE)

    def reword(found: re.Match[str]) -> str:
        other, before = words[found[0].lower()], found.string[: found.start()]
        opens = found[0][0].isupper() and (not before or before.endswith(". "))
        return capitalised(other) if opens else other

    return {key: pattern.sub(reword, text) for key, text in texts.items()}
