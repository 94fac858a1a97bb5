"""Reads a question about the rules: a bare topic such as `exposed card`, and any rules line."""

from typing import Final

from service.notation.table_text.blocks import only
from service.notation.table_text.lines import Line, Statement, numbered_lines, tidy_lines
from service.notation.table_text.request import TableText
from service.notation.table_text.rules_line import read_rules
from service.notation.topics import is_norwegian_topic

_ABOUT: Final = ("on", "about", "for", "om")  # as in `rules on ties`


def read_topic_question(text: str) -> TableText:
    """Read a text as a request to /rules.

    >>> read_topic_question("split; rules: casino").document
    {'about': 'split', 'rules': {'preset': 'casino'}}
    """
    statements = [_read_line(line) for line in tidy_lines(numbered_lines(text)) if line.text]
    request = TableText()
    if about := " ".join(each.line.text for each in statements if each.topic == "topic"):
        request.document["about"] = about
        request.in_norwegian = is_norwegian_topic(about)
    if rules := only("rules", statements):
        request.document["rules"] = request.fields_for(("rules",), rules)
    return request


def _read_line(line: Line) -> Statement:
    tokens = line.tokens()
    asks = any(token.text.lower() in _ABOUT for token in tokens[1:2])
    if tokens[0].kind == "rules" and not asks:
        return read_rules(tokens, line)
    return Statement(line, "topic", {})
