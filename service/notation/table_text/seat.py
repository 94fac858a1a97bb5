"""Reads a seat's line: a name, a colon, and one or more hands."""

import re
from itertools import dropwhile
from typing import Final

from service.notation.spellings import CARD_SPELLINGS
from service.notation.table_text.hand import (
    MONEY,
    is_a_hand,
    read_clauses,
    read_hand,
    refuse_card_or_stake,
)
from service.notation.table_text.lines import Fields, Line, Statement
from service.notation.table_text.tokens import (
    Token,
    Tokens,
    cut_before,
    has_any,
    text_of,
    trimmed,
    up_to,
)
from service.notation.table_text.words import NAMES_TOO, NOT_IN_A_TITLE

_MOST_SPLITS: Final = 10  # the rules allow far fewer, and the request is refused for it
_NO_PART_OF_A_NAME: Final = MONEY | {"rules", "total", "everyone", "owes", "paid", "chip", "chips"}
_SMALL_WORDS: Final = ("pronoun", "filler", "to", "from", "for")


def read_seat(tokens: Tokens, line: Line) -> Statement:
    """Read a line that has a colon as the banker's or a player's."""
    label, *from_each_colon = cut_before(tokens, (":",))
    for part in from_each_colon[:-1]:
        if part[-1].kind not in MONEY:  # a later colon must be like that of `stake: 5`
            raise line.unreadable()
    seat, is_banker = _read_label(label, line)
    after_colon = tokens[len(label) + 1 :]

    first_hand, *from_each_slash = cut_before(after_colon, ("/",))
    if from_each_slash:
        if is_banker:
            raise line.refusal("bankers_line", given="/")
        _refuse_slash_in_one_hand(text_of(up_to(after_colon, MONEY)), line)
    typed_hands = [first_hand] + [part[1:] for part in from_each_slash[:_MOST_SPLITS]]
    hands = [read_hand(hand, seat, line, is_banker=is_banker) for hand in typed_hands]
    if not is_banker and "stake" not in seat:
        for hand in typed_hands:
            refuse_card_or_stake(hand, line)

    if len(hands) == 1:
        seat |= hands[0]
    else:
        seat["hands"] = hands
    return Statement(line, "banker" if is_banker else "player", seat)


def as_label(tokens: Tokens) -> Tokens:
    """Make plain words of the keywords that may be part of a name, when a colon follows."""
    label = []
    for place, token in enumerate(tokens):
        is_a_surname = token.kind == "deal_number" and 0 < place == len(tokens) - 1  # `Jo Hand`
        if is_a_surname or token.kind in _SMALL_WORDS or token.text in NAMES_TOO:
            token = token._replace(kind="word")
        label.append(token)
    return label


def bankers_name(tokens: Tokens) -> str | None:
    """Find the name in `Bank Kari` or `Kari (bank)`. A bare `Bank` gives "", and a player None."""
    unclosed = trimmed(tokens, back=(")", "]"))
    if tokens and tokens[0].kind == "bank":
        name = trimmed(tokens[1:], front=(",", "-", "–"))
        if name and name[0].kind == "(":
            name = unclosed[2:]
        return text_of(dropwhile(_links_to_the_bank, name))
    if unclosed and unclosed[-1].kind == "bank":
        name = unclosed[:-1]
        while name and _links_to_the_bank(name[-1]):
            name = name[:-1]
        return text_of(trimmed(name, back=("(", "[", ",", "-", "–")))
    return None


def _links_to_the_bank(token: Token) -> bool:
    """Whether it is a word like those in `Kari is the bank` and `Bank now Kari`."""
    return token.text in ("is", "has", "as", "now", "er", "har", "som", "nå")


def _read_label(tokens: Tokens, line: Line) -> tuple[Fields, bool]:
    """Read what stands before the colon as the seat's fields, and say whether it is the banker.

    The banker's label may have clauses too, as in `Bank Kari (doubled)`.
    """
    label = as_label(tokens)
    who, *clauses = cut_before(label, MONEY)
    name = bankers_name(trimmed(who, back=("(", "[", ",")) if clauses else who)
    is_banker = name is not None
    for token in who if is_banker else label:
        _check_part_of_a_name(token, label, line)
    if name is None:
        name = text_of(label)
    elif name and not name.istitle() and is_a_hand(name):  # capitals make a name of Jack King
        raise line.refusal("no_name", given=name)

    seat: Fields = {"name": name} if name else {}
    read_clauses(clauses, seat, line, is_banker=True)
    return seat, is_banker


def _check_part_of_a_name(token: Token, label: Tokens, line: Line) -> None:
    if token.kind == "banker_doubled":
        raise line.refusal("players_line", given=token.text)
    if token.kind == "and":
        raise line.refusal("people", "second_reading", given=text_of(label))
    is_a_keyword = token.kind in _NO_PART_OF_A_NAME
    if is_a_keyword and has_any(label, ("amount",)):
        raise line.unreadable()
    is_a_stray_word = token is not label[0] and token.text in NOT_IN_A_TITLE
    if is_a_keyword or is_a_stray_word or token.has_currency:
        raise line.refusal("no_name", given=token.text)


def _refuse_slash_in_one_hand(text: str, line: Line) -> None:
    """Refuse `8/18`, which may be one soft hand, and `10/9`, which may be two cards."""
    found = re.match(r"(\w+)/(\w+)(?=/|\W*$)", text)
    if not found:
        return
    left, right = found.groups()
    if left.isdecimal() and right.isdecimal() and int(right) == int(left) + 10:
        readings = [f"{left} / {right}", right]
    elif left.lower() in CARD_SPELLINGS and right.lower() in CARD_SPELLINGS:
        readings = [f"{left} … / {right} …", f"{left} {right}"]
    else:
        return
    raise line.refusal("split", "second_reading", given=found[0], readings=readings)
