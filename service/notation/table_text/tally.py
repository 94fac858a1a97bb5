"""The lines of an evening that are no deal: balances, buy-ins, debts and repayments."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from service.engine.basics.people import THE_BANKER
from service.notation.table_text.hand import PLAYERS_FIELDS
from service.notation.table_text.lines import Line, Said
from service.notation.table_text.seat import as_label, bankers_name
from service.notation.table_text.tokens import Token, Tokens, cut_before, shape_of, spelt, trimmed
from service.notation.table_text.words import NUMBERED_SEATS

# The shape of a statement, the list that it goes in, and what its two names are.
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
TRANSFER_VERBS: Final = frozenset(shape.split()[1] for shape in _TRANSFERS)
# What each of these makes of the amount after it: a field, and a sign.
_FIGURES: Final = {
    "won": ("net", "+"),
    "lost": ("net", "-"),
    "bought_in": ("bought_in", ""),
    "cashed_out": ("cashed_out", ""),
}
_SIGN_AFTER: Final = {"amount ahead": "+", "amount behind": "-"}
_AFTER_A_NAME: Final = frozenset((*TRANSFER_VERBS, *_FIGURES, "even", "filler", "amount", ":"))
_IN_A_NAME: Final = (".", "(", ")", "[", "]")
_IN_A_REASON: Final = ("word", "pronoun", "and", "to", "from", "bank", "deal_number", "insurance")


def read_tally(tokens: Tokens, line: Line) -> list[Said]:
    """Nothing, unless every word has its place. One line may hold several statements."""
    if any(token.kind in PLAYERS_FIELDS for token in tokens):
        return []
    tally: list[Said] = []
    label, *after_colons = cut_before(tokens, (":",))
    if after_colons and not any(each.kind in (*TRANSFER_VERBS, *_FIGURES) for each in label):
        tokens = [*as_label(label), *tokens[len(label) :]]
    for statement in _statements(trimmed(tokens, back=(".", ","))):
        parts = _with_names(trimmed(statement, back=("filler",)))
        if not (said := _transfer(parts, line) or _holder(parts, line) or _balances(parts, line)):
            return []
        tally += said
    forms = {said.form for said in tally}
    if "unsigned" not in forms or forms <= {"unsigned"}:
        return tally
    beside_balances = forms == {"unsigned", "balances"}  # unlike in `Anna owes Bo 5, Cy 10`
    return [said._replace(form="balances") for said in tally] if beside_balances else []


def _statements(tokens: Tokens) -> Iterator[Tokens]:
    """Once a statement has its amount, a comma, a full stop or `and` may begin the next."""
    start, complete = 0, False
    for place, (token, following) in enumerate(pairwise(tokens)):
        complete |= token.kind in ("amount", "even")
        divides = token.kind in (",", ".") or (
            token.kind == "and" and tokens[place - 1].kind != "word"
        )
        if complete and divides and following.may_be_a_name:
            yield trimmed(tokens[start:place], back=(",",))
            start, complete = place + 1, False
    yield tokens[start:]


def _with_names(tokens: Tokens) -> list[Token]:
    """The words of each name are joined, as one token of the kind `name`."""
    parts: list[Token] = []
    name: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        if token.may_be_a_name or (name and _goes_on(name[-1], token, following)):
            name.append(token)
            continue
        parts += [*_name(name), token]
        name = []
    return parts + _name(name)


def _goes_on(last: Token, token: Token, following: Token | None) -> bool:
    """Whether a mark or a number belongs to the name before it."""
    if not token.text.isdecimal():
        return token.kind in _IN_A_NAME
    if not token.gap or last.text.lower() in NUMBERED_SEATS:
        return True
    return last.kind == "word" and following is not None and following.kind in _AFTER_A_NAME


def _name(words: Tokens) -> list[Token]:
    bankers = bankers_name(words)
    name = spelt(words) if bankers is None else bankers or THE_BANKER.name
    return [Token("name", name)] if words else []


def _loose_names(parts: Tokens) -> list[str]:
    marked = {each for each, following in pairwise(parts) if following.kind == ":"}
    return [each.text for each in parts if each.kind == "name" and each not in marked]


def _transfer(parts: Tokens, line: Line) -> list[Said]:
    words = [each for each in parts if each.kind not in ("filler", ":")]
    if len(words) < 4 or words[1].kind not in TRANSFER_VERBS:
        return []
    for each in words[:3]:
        if each.kind in ("pronoun", "everyone"):
            raise line.refusal("pronoun", given=each.text)
    words, reason = (words[:4], words[4:]) if words[2].kind == "name" else (words[:5], words[5:])
    if not (transfer := _TRANSFERS.get(shape_of(words))):
        return []
    form, *sides = transfer
    (amount,) = (each for each in words if each.kind == "amount")
    # What is paid for something may be no repayment at all.
    if amount.signed or (reason and not (form == "debts" and _is_a_reason(reason))):
        return []
    names = [each.text for each in words if each.kind == "name"]
    if amount is words[-1] and names[1] in _loose_names(parts) and re.match(r"\d+ \d", amount.text):
        raise line.refusal("name_or_amount", "second_reading", given=amount.text)
    fields = dict(zip(sides, names, strict=True)) | {"amount": amount.text}
    loose_names = _loose_names(parts[: len(parts) - len(reason)])
    thing = [each for each in reason[1:] if each.text != THE_BANKER.name]
    return [Said(line, form, fields, loose_names, thing=spelt(thing))]


def _is_a_reason(words: Tokens) -> bool:
    """As in `for pizza`. It has no figure, and no word for money."""
    plain = all(each.kind in (*_IN_A_REASON, "name") for each in words[1:])
    return words[0].kind == "for" and plain and not re.search(r"\d", spelt(words))


def _holder(parts: Tokens, line: Line) -> list[Said]:
    if shape_of(parts) not in ("through name", "through : name"):
        return []
    return [Said(line, "through", {"through": parts[-1].text})]


def _balances(parts: Tokens, line: Line) -> list[Said]:
    """One person's figures: signed ones, or each after its verb, and perhaps their total."""
    if len(parts) < 2 or parts[0].kind != "name":
        return []
    name, rest = {"name": parts[0].text}, trimmed(parts[1:], (":",))

    def entry(form: str, field: str, figure: str) -> Said:
        tidy = re.sub(r"^(\W) ", r"\1", figure).replace("±0", "0")
        return Said(line, form, name | {field: tidy}, _loose_names(parts))

    alone = trimmed(rest, ("filler",))
    if shape_of(alone) == "even":
        return [entry("balances", "net", "+0")]
    if shape_of(alone) in _SIGN_AFTER and not alone[0].signed:
        return [entry("balances", "net", _SIGN_AFTER[shape_of(alone)] + alone[0].text)]
    if shape_of(alone) == "amount":
        money = alone[0].signed or alone[0].priced or alone[0].text == "0"
        return [entry("balances" if money else "unsigned", "net", alone[0].text)]
    total = []
    if shape_of(rest[-2:]) in ("= amount", "total amount"):
        rest, total = rest[:-2], [entry("total", "net", rest[-1].text)]
    figures = _figures(rest)
    counted = [Said(line, "chips", {})] * any(each.kind == "chips" for each in rest)
    return [*[entry("balances", *each) for each in figures], *total, *counted] if figures else []


def _figures(parts: Tokens) -> list[tuple[str, str]]:
    """Each as its field and its signed amount, or nothing if any word is left over."""
    figures: list[tuple[str, str]] = []
    verb = None
    for part, following in zip(parts, [*parts[1:], Token("", "")], strict=False):
        last = figures[-1][0] if figures else "net"
        if part.kind in _FIGURES and not verb:
            verb = _FIGURES[part.kind]
        elif part.kind == "amount" and verb and not part.signed:
            figures.append((verb[0], verb[1] + part.text))
            verb = None
        elif part.kind == "amount" and not verb and _adds_to(last, part, first=not figures):
            figures.append((last, part.text))
        elif not _changes_nothing(part, following, after_a_verb=bool(verb), opening=not figures):
            return []
    return [] if verb else figures


def _adds_to(field: str, amount: Token, *, first: bool) -> bool:
    if field == "net":
        return amount.signed or (amount.text == "0" and not first)
    return amount.text.startswith("+")


def _changes_nothing(part: Token, following: Token, *, after_a_verb: bool, opening: bool) -> bool:
    if after_a_verb:
        return part.kind in (":", "=")
    if part.kind == "filler":  # `is out 20` is a loss, and no cash-out
        return following.kind in _FIGURES and following.text.lower() != "out"
    return not opening and part.kind in (",", "and", "chips")
