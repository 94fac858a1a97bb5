"""A seat's line: a name, a colon, and one or more hands."""

import re
from itertools import dropwhile
from typing import Any, Final

from service.notation.spellings import CARD_SPELLINGS
from service.notation.table_text.hand import (
    MONEY,
    is_a_hand,
    read_hand,
    refuse_card_or_stake,
    take_money,
)
from service.notation.table_text.lines import Line, Said
from service.notation.table_text.tokens import Token, Tokens, cut_before, spelt, trimmed
from service.notation.table_text.words import NAMES_TOO, NOT_IN_A_TITLE

_MOST_DIVIDED: Final = 10  # hands; the rules allow far fewer, and the request is refused for it
_NO_PART_OF_A_NAME: Final = (*MONEY, "rules", "total", "everyone", "owes", "paid", "chip", "chips")


def read_seat(tokens: Tokens, line: Line) -> Said:
    label, *after_colons = cut_before(tokens, (":",))
    if any(part[-1].kind not in MONEY for part in after_colons[:-1]):  # unlike in `stake: 5`
        raise line.unreadable()
    told = tokens[len(label) + 1 :]
    seat, banks = _read_label(label, line)
    first, *others = cut_before(told, ("/",))
    if banks and others:
        raise line.refusal("bankers_line", given="/")
    if others:
        _refuse_soft_total(spelt(cut_before(told, MONEY)[0]), line)
    parts = [first, *[each[1:] for each in others[:_MOST_DIVIDED]]]
    hands = [read_hand(part, seat, line, banks=banks) for part in parts]
    for part in parts if not (banks or "stake" in seat) else ():
        refuse_card_or_stake(part, line)
    seat |= hands[0] if len(hands) == 1 else {"hands": hands}
    return Said(line, "banker" if banks else "player", seat)


def _refuse_soft_total(told: str, line: Line) -> None:
    """`8/18` may be one soft hand, and `10/9` one hand of two cards."""
    found = re.match(r"(\w+)/(\w+)(?=/|\W*$)", told)
    if not found:
        return
    low, high = found.groups()
    if low.isdecimal() and high.isdecimal() and int(high) == int(low) + 10:
        readings = [f"{low} / {high}", high]
    elif low.lower() in CARD_SPELLINGS and high.lower() in CARD_SPELLINGS:
        readings = [f"{low} … / {high} …", f"{low} {high}"]
    else:
        return
    raise line.refusal("split", "second_reading", given=found[0], readings=readings)


def as_label(tokens: Tokens) -> Tokens:
    """Before a colon, the small words of the notation may be part of a name."""

    def is_plain(place: int, token: Token) -> bool:
        if token.kind == "deal_number":  # a surname, unless a number follows
            return 0 < place == len(tokens) - 1
        return token.text in NAMES_TOO or token.kind in ("pronoun", "filler", "to", "from", "for")

    return [it._replace(kind="word") if is_plain(at, it) else it for at, it in enumerate(tokens)]


def bankers_name(tokens: Tokens) -> str | None:
    """Empty for a banker without a name, and None for someone who is not the banker."""
    words = trimmed(tokens, back=(")", "]"))
    if tokens and tokens[0].kind == "bank":
        name = trimmed(tokens[1:], (",", "-", "–"))
        name = words[2:] if name and name[0].kind == "(" else name
        return spelt(dropwhile(_links_to_the_bank, name))
    if words and words[-1].kind == "bank":
        name = [*dropwhile(_links_to_the_bank, reversed(words[:-1]))][::-1]
        return spelt(trimmed(name, back=("(", "[", ",", "-", "–")))
    return None


def _links_to_the_bank(token: Token) -> bool:
    """As in `Kari is the bank` and `Bank now Kari`."""
    return token.text in ("is", "has", "as", "now", "er", "har", "som", "nå")


def _read_label(label: Tokens, line: Line) -> tuple[dict[str, Any], bool]:
    """What stands before the colon, and whether it is the banker. It may say `(doubled)` too."""
    label = as_label(label)
    named, *sums = cut_before(label, MONEY)
    bankers = bankers_name(trimmed(named, back=("(", "[", ",")) if sums else named)
    for token in label if bankers is None else named:
        _check_part_of_a_name(token, label, line)
    if bankers and is_a_hand(bankers) and not bankers.istitle():  # unlike Jack King
        raise line.refusal("no_name", given=bankers)
    name = spelt(label) if bankers is None else bankers
    seat: dict[str, Any] = {"name": name} if name else {}
    take_money(sums, seat, line, banks=True)
    return seat, bankers is not None


def _check_part_of_a_name(token: Token, label: Tokens, line: Line) -> None:
    if token.kind == "banker_doubled":
        raise line.refusal("players_line", given=token.text)
    if token.kind == "and":
        raise line.refusal("people", "second_reading", given=spelt(label))
    of_money = token.priced or (token is not label[0] and token.text in NOT_IN_A_TITLE)
    if token.kind in _NO_PART_OF_A_NAME and any(each.kind == "amount" for each in label):
        raise line.unreadable()
    if token.kind in _NO_PART_OF_A_NAME or of_money:
        raise line.refusal("no_name", given=token.text)
