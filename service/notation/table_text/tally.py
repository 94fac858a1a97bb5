"""Reads the lines of an evening that are no deal: balances, buy-ins, debts and repayments."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Final, NamedTuple

from service.engine.basics.people import THE_BANKER
from service.notation.table_text.hand import PLAYERS_FIELDS
from service.notation.table_text.lines import Line, Statement
from service.notation.table_text.seat import as_label, bankers_name
from service.notation.table_text.tokens import (
    Token,
    Tokens,
    has_any,
    kinds_of,
    text_of,
    trimmed,
    up_to,
)
from service.notation.table_text.words import NUMBERED_SEATS


class _Figure(NamedTuple):
    field: str  # net, bought_in or cashed_out
    amount: str  # a net has its sign


# The kinds of a sentence's tokens, the list that it goes in, and what its two names are.
_TRANSFERS: Final = {
    "name owes name amount": ("debts", "payer", "payee"),
    "name owes amount to name": ("debts", "payer", "payee"),
    "name lent name amount": ("debts", "payee", "payer"),
    "name lent amount to name": ("debts", "payee", "payer"),
    "name lent amount from name": ("debts", "payer", "payee"),  # Norwegian has one verb for both
    "name borrowed amount from name": ("debts", "payer", "payee"),
    "name paid name amount": ("paid", "payer", "payee"),
    "name paid amount to name": ("paid", "payer", "payee"),
    "name received amount from name": ("paid", "payee", "payer"),
}
TRANSFER_VERBS: Final = frozenset(pattern.split()[1] for pattern in _TRANSFERS)
# The field and the sign that a verb gives to the amount after it.
_BALANCE_VERBS: Final = {
    "won": ("net", "+"),
    "lost": ("net", "-"),
    "bought_in": ("bought_in", ""),
    "cashed_out": ("cashed_out", ""),
}
_VERBS: Final = TRANSFER_VERBS.union(_BALANCE_VERBS)
_SIGN_OF_PATTERN: Final = {"amount ahead": "+", "amount behind": "-"}
_AFTER_A_NAME: Final = _VERBS | {"even", "filler", "amount", ":"}
_IN_A_NAME: Final = (".", "(", ")", "[", "]")
_IN_A_REASON: Final = (
    "name",
    "word",
    "pronoun",
    "and",
    "to",
    "from",
    "bank",
    "deal_number",
    "insurance",
)
_END: Final = Token("", "")


def read_tally(tokens: Tokens, line: Line) -> list[Statement]:
    """Read a line as one or more statements of a tally. It gives [] if any word is left over."""
    if has_any(tokens, PLAYERS_FIELDS):
        return []
    label = up_to(tokens, (":",))
    has_a_colon = len(label) < len(tokens)
    if has_a_colon and not has_any(label, _VERBS):
        tokens = [*as_label(label), *tokens[len(label) :]]

    tally: list[Statement] = []
    for sentence in _sentences(trimmed(tokens, back=(".", ","))):
        parts = _with_names_joined(trimmed(sentence, back=("filler",)))
        statements = (
            _read_transfer(parts, line) or _read_through(parts, line) or _read_balances(parts, line)
        )
        if not statements:
            return []
        tally += statements

    topics = {statement.topic for statement in tally}
    if topics == {"unsigned", "balances"}:  # beside a figure with a sign, one without is a gain
        return [statement._replace(topic="balances") for statement in tally]
    if "unsigned" in topics and len(topics) > 1:  # as in `Anna owes Bo 5, Cy 10`
        return []
    return tally


def _with_following(tokens: Tokens) -> Iterator[tuple[Token, Token]]:
    return pairwise([*tokens, _END])


def _sentences(tokens: Tokens) -> Iterator[Tokens]:
    """Cut a line where a comma, a full stop or `and` stands after an amount and before a name."""
    start = 0
    has_its_amount = False
    for place, (token, following) in enumerate(pairwise(tokens)):
        if token.kind in ("amount", "even"):
            has_its_amount = True
        is_a_new_and = (
            token.kind == "and" and tokens[place - 1].kind != "word"
        )  # not `gin and tonic`
        divides = token.kind in (",", ".") or is_a_new_and
        if has_its_amount and divides and following.may_be_a_name:
            yield trimmed(tokens[start:place], back=(",",))
            start = place + 1
            has_its_amount = False
    yield tokens[start:]


def _with_names_joined(tokens: Tokens) -> list[Token]:
    """Join the words of each name, as one token of the kind `name`."""
    parts: list[Token] = []
    name: list[Token] = []
    for token, following in _with_following(tokens):
        if token.may_be_a_name or (name and _continues_name(name[-1], token, following)):
            name.append(token)
            continue
        if name:
            parts.append(_as_name(name))
            name = []
        parts.append(token)
    if name:
        parts.append(_as_name(name))
    return parts


def _continues_name(last: Token, token: Token, following: Token) -> bool:
    """Whether a mark or a number belongs to the name before it."""
    if not token.text.isdecimal():
        return token.kind in _IN_A_NAME
    if not token.gap or last.text.lower() in NUMBERED_SEATS:
        return True
    return last.kind == "word" and following.kind in _AFTER_A_NAME


def _as_name(words: Tokens) -> Token:
    banker = bankers_name(words)
    if banker is None:
        return Token("name", text_of(words))
    return Token("name", banker or THE_BANKER.name)


def _loose_names(parts: Tokens) -> list[str]:
    """List the names that no colon follows."""
    marked = {part for part, following in pairwise(parts) if following.kind == ":"}
    return [part.text for part in parts if part.kind == "name" and part not in marked]


def _read_transfer(parts: Tokens, line: Line) -> list[Statement]:
    """Read a debt or a repayment, such as `Anna owes Bo 5 for pizza`."""
    words = [part for part in parts if part.kind not in ("filler", ":")]
    if len(words) < 4 or words[1].kind not in TRANSFER_VERBS:
        return []
    for word in words[:3]:
        if word.kind in ("pronoun", "everyone"):
            raise line.refusal("pronoun", given=word.text)
    length = 4 if words[2].kind == "name" else 5
    transfer = words[:length]
    reason = words[length:]
    pattern = kinds_of(transfer)
    if pattern not in _TRANSFERS:
        return []

    topic, first_role, second_role = _TRANSFERS[pattern]
    first_name, second_name = (word.text for word in transfer if word.kind == "name")
    amount = next(word for word in transfer if word.kind == "amount")
    if amount.has_sign:
        return []
    if reason and (topic == "paid" or not _is_a_reason(reason)):
        return []  # what is paid for something may be no repayment at all
    may_end_the_name = amount is transfer[-1] and re.match(r"\d+ \d", amount.text)  # `Bo 2 500`
    if may_end_the_name and second_name in _loose_names(parts):
        raise line.refusal("name_or_amount", "second_reading", given=amount.text)

    fields = {first_role: first_name, second_role: second_name, "amount": amount.text}
    loose_names = _loose_names(parts[: len(parts) - len(reason)])
    thing = [word for word in reason[1:] if word.text != THE_BANKER.name]
    return [Statement(line, topic, fields, loose_names, reason=text_of(thing))]


def _is_a_reason(words: Tokens) -> bool:
    """Whether the words are like `for pizza`, with no figure and no word for money."""
    if words[0].kind != "for" or re.search(r"\d", text_of(words)):
        return False
    return all(word.kind in _IN_A_REASON for word in words[1:])


def _read_through(parts: Tokens, line: Line) -> list[Statement]:
    """Read `pay through Kari`."""
    if kinds_of(parts) not in ("through name", "through : name"):
        return []
    return [Statement(line, "through", {"through": parts[-1].text})]


def _read_balances(parts: Tokens, line: Line) -> list[Statement]:
    """Read one person's figures, such as `Anna +5 -2 = 3` or `Bo in 100 out 40`."""
    if len(parts) < 2 or parts[0].kind != "name":
        return []
    rest = trimmed(parts[1:], front=(":",))

    def entry(topic: str, field: str, amount: str) -> Statement:
        tidy = re.sub(r"^(\W) ", r"\1", amount).replace("±0", "0")
        return Statement(line, topic, {"name": parts[0].text, field: tidy}, _loose_names(parts))

    alone = trimmed(rest, front=("filler",))
    pattern = kinds_of(alone)
    if pattern == "even":
        return [entry("balances", "net", "+0")]
    if pattern in _SIGN_OF_PATTERN and not alone[0].has_sign:
        return [entry("balances", "net", _SIGN_OF_PATTERN[pattern] + alone[0].text)]
    if pattern == "amount":
        amount = alone[0]
        is_no_hand = amount.has_sign or amount.has_currency or amount.text == "0"
        return [entry("balances" if is_no_hand else "unsigned", "net", amount.text)]

    ends_in_a_total = kinds_of(rest[-2:]) in ("= amount", "total amount")
    figures = _read_figures(rest[:-2] if ends_in_a_total else rest)
    if not figures:
        return []
    statements = [entry("balances", figure.field, figure.amount) for figure in figures]
    if ends_in_a_total:
        statements.append(entry("total", "net", rest[-1].text))
    if has_any(rest, ("chips",)):
        statements.append(Statement(line, "chips", {}))
    return statements


def _read_figures(parts: Tokens) -> list[_Figure]:
    """Read amounts that each have a sign or a verb. It gives [] if any word is left over."""
    figures: list[_Figure] = []
    verb = ""  # one that still waits for its amount
    for part, following in _with_following(parts):
        if verb:
            if part.kind == "amount" and not part.has_sign:
                field, sign = _BALANCE_VERBS[verb]
                figures.append(_Figure(field, sign + part.text))
                verb = ""
            elif part.kind not in (":", "="):
                return []
        elif part.kind in _BALANCE_VERBS:
            verb = part.kind
        elif part.kind == "amount":
            field = figures[-1].field if figures else "net"
            if not _adds_to(field, part, is_first=not figures):
                return []
            figures.append(_Figure(field, part.text))
        elif not _changes_nothing(part, following, is_first=not figures):
            return []
    return [] if verb else figures


def _adds_to(field: str, amount: Token, *, is_first: bool) -> bool:
    """Whether an amount without a verb is one more of a field, as the 50 of `in 100+50` is."""
    if field == "net":
        return amount.has_sign or (amount.text == "0" and not is_first)
    return amount.text.startswith("+")


def _changes_nothing(part: Token, following: Token, *, is_first: bool) -> bool:
    if part.kind == "filler":  # `is out 20` is a loss, and no cash-out
        return following.kind in _BALANCE_VERBS and following.text.lower() != "out"
    return not is_first and part.kind in (",", "and", "chips")
