"""A seat's line: a name, a colon, a hand and its money."""

import re
from typing import Any, Final

from schemas.notation.cards import read_cards
from schemas.notation.hands import bare_hand
from schemas.notation.table_text.lines import FIGURE, PRICED, Line, Said, pattern
from schemas.notation.text import plain
from service.engine.kinds import DEALT
from service.engine.rulings import Refusal

STAKE_WORD: Final = "stake|stakes|staked|bet|bets|innsats|satser|satset"
_BUY_WORD: Final = "buy|buys|bought|kjøp|kjøper|kjøpte"
_SHOOT_WORD: Final = "shoot|shoots|shot|skudd|skyter|skjøt"
_BANK: Final = "(?:the )?(?:bank|banker|banken|bankier|bankieren|dealer|giver|giveren)"
_MOST_DIVIDED: Final = 10  # hands; the rules allow far fewer, and the request is refused for it
BANKERS_FIELDS: Final = frozenset(("banker_doubled", "deal_number", "kitty"))

# Each group is named after the field that its words stand for.
WORD: Final = pattern(
    rf"\b(?:(?P<stake>{STAKE_WORD})|(?P<buys>{_BUY_WORD})|(?P<banker_doubled>doubled|doblet)"
    rf"|(?P<shoot>{_SHOOT_WORD})|(?P<kitty>kitty|pott|potten)|(?P<deal_number>deal|giv))"
    r"(?![^\W\d])[ :=]*"
    r"(?:(?:a card|one card|one|ett? kort) (?=for|at))?(?:for |at )?"
)
_BANKER: Final = pattern(
    rf"{_BANK}(?: ?\((.+)\)|[ ,-]+(.+))?|(.+?)(?: ?[(\[]{_BANK}[)\]]|(?: is| er| har|,) {_BANK})"
)
_WITH_PRICE: Final = pattern(rf"(.*?[^ ,])[ ,]++({PRICED})")
_TOLD_TWICE: Final = pattern(r"([^(=]+?)(?:\((.+)\)|=(.+)|[ ,](bust|sprakk|pontoon|femkort))")


def read_seat(line: Line) -> Said:
    name, _, rest = (part.strip() for part in line.text.partition(":"))
    if names_money(name):
        raise line.refusal("line")
    bankers = bankers_name(name)
    banks, name = (False, name) if bankers is None else (True, bankers)
    seat: dict[str, Any] = {"name": name} if name else {}
    hands = []
    wordless = not (banks or any(word["stake"] for word in WORD.finditer(rest)))
    for part in rest.split("/", _MOST_DIVIDED):
        told, money = _take_money(part, seat, banks, line)
        for buy in filter(_two_buys, money.get("buys", ())):
            readings = [f"buy {buy.replace(',', between)}" for between in (".", ", buy ")]
            raise line.refusal("buys", "second_reading", given=buy, readings=readings)
        if wordless:
            told = _take_wordless_stake(told, seat, line)
            _refuse_card_or_stake(told, line)
        hands.append(_hand(told) | money)
    if banks and len(hands) > 1:
        raise line.refusal("bankers_line", given="/")
    seat |= hands[0] if len(hands) == 1 else {"hands": hands}
    return Said("banker" if banks else "player", seat)


def bankers_name(text: str) -> str | None:
    """Empty for a banker without a name, and None for someone who is not the banker."""
    banker = _BANKER.fullmatch(text)
    return next(filter(None, banker.groups()), "") if banker else None


def names_money(text: str) -> bool:
    """Whether it has a stake or a buy, with a figure after the word."""
    words = [word for word in WORD.finditer(text) if word["stake"] or word["buys"]]
    return bool(words) and any(char.isdigit() for char in text[words[0].end() :])


def is_a_hand(text: str) -> bool:
    told = bare_hand(text) or {}
    if "total" in told:
        return 10 < int(plain(str(told["total"]))) <= 30  # a smaller number names a card
    try:
        return "kind" in told or len(read_cards(text)) >= DEALT
    except Refusal as refusal:
        return refusal.faults[0].code == "second_reading"  # it is a hand either way


def _take_money(
    part: str, seat: dict[str, Any], banks: bool, line: Line
) -> tuple[str, dict[str, Any]]:
    """The text of one hand, and its buys and shoot. Whatever else follows goes to the seat."""
    words = [*WORD.finditer(part)]
    starts = [*(word.start() for word in words), len(part)]
    money: dict[str, Any] = {}
    for word, end in zip(words, starts[1:], strict=True):
        field, value = str(word.lastgroup), _trimmed(part[word.end() : end]).rstrip(")")
        if (field in BANKERS_FIELDS) != banks or (field == "banker_doubled" and value):
            raise line.refusal("bankers_line" if banks else "players_line", given=word[field])
        if field == "buys":
            money.setdefault("buys", []).append(value)
        elif field == "shoot":
            if "shoot" in money:  # two that are equal could be one said twice, or two made
                raise line.refusal("second_shoot")
            money["shoot"] = value
        else:
            line.set_once(seat, field, True if field == "banker_doubled" else value)
    return _trimmed(part[: starts[0]]).rstrip("-– "), money


def _take_wordless_stake(told: str, seat: dict[str, Any], line: Line) -> str:
    """Only a currency makes it certain that a last number is no card."""
    if priced := _WITH_PRICE.fullmatch(told):
        line.set_once(seat, "stake", priced[2])
        return priced[1]
    return told


def _refuse_card_or_stake(told: str, line: Line) -> None:
    hand, _, last = (part.strip() for part in told.partition(","))
    if not (re.fullmatch(FIGURE, last) and is_a_hand(hand)):
        return
    if not is_a_hand(told):
        raise line.refusal("bare_stake", given=last)
    readings = [f"{hand} {last}", f"{hand}, stake {last}"]
    raise line.refusal("card_or_stake", "second_reading", given=last, readings=readings)


def _two_buys(amount: str) -> bool:
    """Whether a decimal comma could instead divide two sums of a like size, unlike in 2,50."""
    if not re.fullmatch(r"[0-9]{1,3},[1-9][0-9]?", amount):
        return False
    least, most = sorted(map(int, amount.split(",")))
    return most <= 2 * least


def _hand(told: str) -> dict[str, Any]:
    if told in ("", "?", "? ?"):
        return {}
    if twice := _TOLD_TWICE.fullmatch(told):
        cards, again = (bare_hand(part.strip(" ,")) or {} for part in filter(None, twice.groups()))
        if "cards" in cards and "cards" not in again and is_a_hand(twice[1]):
            return cards | again
    return bare_hand(told) or {}


def _trimmed(text: str) -> str:
    return text.rstrip(" ,.(").removesuffix(" and").removesuffix(" og").strip(" ,")
