"""Finds out what one line says, by trying each of the things that a line can be."""

from typing import Final

from service.notation.table_text.hand import is_a_hand
from service.notation.table_text.lines import Line, Statement
from service.notation.table_text.rules_line import read_rules
from service.notation.table_text.seat import read_seat
from service.notation.table_text.tally import read_tally
from service.notation.table_text.titles import tells_the_time
from service.notation.table_text.tokens import (
    Tokens,
    around_colon,
    has_any,
    kinds_of,
    text_of,
    trimmed,
)
from service.notation.table_text.words import NAMES_TOO

# The field that a line of one amount gives, by the kinds of its tokens.
_FIELD_OF_PATTERN: Final = {
    "stake amount": "stake",
    "everyone stake amount": "stake",
    "amount each": "stake",
    "kitty amount": "kitty",
    "bought_in amount": "first_buy_in",
    "everyone bought_in amount": "first_buy_in",
    "everyone bought_in amount chips": "first_buy_in",
    "chip amount": "chip_value",
    "amount chip": "chip_value",
    "chips amount each": "chip_value",
}


def read_line(line: Line) -> list[Statement]:
    """Read all that a line says.

    A line that fits nothing comes back as a title, for the caller to allow or refuse.

    >>> for statement in read_line(Line(1, "Round 2: Anna +5, Bo -5")):
    ...     print(statement.topic, statement.fields)
    heading {}
    balances {'name': 'Anna', 'net': '+5'}
    balances {'name': 'Bo', 'net': '-5'}
    """
    heading, rest = _take_heading(line.tokens(), line)
    if not heading:
        return _read_statements(rest, line)
    if not rest:
        return [heading]
    return [heading, *_read_statements(rest, line)]


def read_table_wide(tokens: Tokens, line: Line) -> list[Statement]:
    """Read a line that holds for everyone, such as the rules or a stake. Any other gives []."""
    if tokens[0].kind == "rules":
        return [read_rules(tokens, line)]
    return _read_lone_amount(tokens, line)


def _take_heading(tokens: Tokens, line: Line) -> tuple[Statement | None, Tokens]:
    """Take off `Deal 4` or `Total`, alone or before a colon, and give the rest of the line too."""
    label, rest = around_colon(tokens)
    if not has_any(label, ("deal_number", "total")):
        return None, tokens
    words = [token for token in trimmed(label, back=(".",)) if token.text != "#"]
    if kinds_of(words) == "deal_number amount" and words[1].text.isdecimal():
        return Statement(line, "heading", {}), rest
    if tokens[0].kind == "total" and text_of(tokens[1:]) in ("0", ": 0"):  # true of every tally
        return Statement(line, "heading", {}), []
    keywords = {token.kind for token in words} - {"word", "for", "pronoun"}
    if keywords == {"total"} and (not rest or rest[0].may_be_a_name):
        return Statement(line, "total_heading", {}), rest
    return None, tokens


def _read_statements(tokens: Tokens, line: Line) -> list[Statement]:
    if table_wide := read_table_wide(tokens, line):
        return table_wide
    tally = read_tally(tokens, line)
    if tally and tally[0].topic != "unsigned":
        return tally

    if not has_any(tokens, (":",)) or tells_the_time(line):
        statement = Statement(line, "title", {})
    elif titled_tally := _read_titled_tally(tokens, line):
        return titled_tally
    else:
        statement = read_seat(tokens, line)

    if tally and statement.topic != "banker":  # `Anna: 20` is a hand in a deal, a gain in a tally
        balances = [unsigned._replace(topic="balances") for unsigned in tally]
        statement = statement._replace(as_balances=balances)
    return [statement]


def _read_lone_amount(tokens: Tokens, line: Line) -> list[Statement]:
    """Read a line such as `stake 10`, `chip 10p` or `everyone in 100`."""
    amounts = [token for token in tokens if token.kind == "amount"]
    if len(amounts) != 1 or amounts[0].has_sign:
        return []
    amount = amounts[0]
    sentence = trimmed(tokens, back=(".",))
    pattern = kinds_of([token for token in sentence if token.kind not in (":", "=", "filler")])
    if pattern == "chips amount" and amount.has_currency:  # and so it is no count of them
        pattern = "chip amount"
    field = _FIELD_OF_PATTERN.get(pattern) or _FIELD_OF_PATTERN.get(pattern.removesuffix(" each"))
    if not field:
        return []

    keyword = tokens[0].text
    if keyword in NAMES_TOO and tokens[1].kind == ":" and is_a_hand(amount.text):  # `Kitty: 20`
        readings = [f"{keyword.lower()} {amount.text}", f"{text_of(tokens)}, stake …"]
        raise line.refusal("seat", "second_reading", given=keyword, readings=readings)
    statements = [Statement(line, field, {field: amount.text})]
    if field == "first_buy_in" and "chips" in pattern:
        statements.append(Statement(line, "chips", {}))
    return statements


def _read_titled_tally(tokens: Tokens, line: Line) -> list[Statement]:
    """Read a title and the balances of several people, as in `Final scores: Jo +7, Al -7`."""
    label, rest = around_colon(tokens)
    tally = read_tally(rest, line)
    people = {statement.fields["name"] for statement in tally if statement.topic == "balances"}
    if len(people) < 2:
        return []
    title = Line(line.number, text_of(label))
    return [Statement(title, "title", {}), *tally]
