"""Writes YAML for a person to read: prose without quotes or escapes, and short values inline."""

import json
from typing import Any, Final

import yaml

from schemas.answers.base import Json

_WIDTH: Final = 96  # PyYAML breaks a line at the first space beyond this
_ONE_LINE: Final = 76  # characters that fit on a line after the indent and a key
_LITERAL_BLOCK: Final = "|"
_FOLDED_BLOCK: Final = ">"


def readable_yaml(document: Json) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True  # some generators cannot follow YAML anchors


def _represent_text(dumper: _Dumper, text: str) -> yaml.Node:
    node = dumper.represent_str(text)
    needs_quotes = not dumper.analyze_scalar(text).allow_block_plain
    if "\n" in text:
        node.style = _LITERAL_BLOCK
    elif _has_prose(text) and needs_quotes:
        node.style = _FOLDED_BLOCK
    return node


def _represent_list(dumper: _Dumper, items: list[Any]) -> yaml.Node:
    node = dumper.represent_list(items)
    node.flow_style = _reads_well_inline(items)
    return node


def _represent_mapping(dumper: _Dumper, mapping: Json) -> yaml.Node:
    node = dumper.represent_dict(mapping)
    node.flow_style = _reads_well_inline(mapping)
    return node


def _reads_well_inline(collection: list[Any] | Json) -> bool:
    """Whether to write it in brackets or braces: it has no prose, and is flat or short."""
    if _has_prose(collection):
        return False
    is_flat = not any(_members(member) for member in _members(collection))
    is_short = len(json.dumps(collection)) <= _ONE_LINE
    return is_flat or is_short


def _has_prose(value: object) -> bool:
    if isinstance(value, str):
        return " " in value or "\n" in value
    return any(_has_prose(member) for member in _members(value))


def _members(value: object) -> list[Any]:
    """The items of a list or the values of a mapping. Anything else has none."""
    if isinstance(value, dict):
        return list(value.values())
    if isinstance(value, list):
        return value
    return []


_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(list, _represent_list)
_Dumper.add_representer(dict, _represent_mapping)
