"""A hand and its money: `K 9, stake 10, buy 15`."""

import re
from typing import Any, Final

from service.engine.basics.rulings import Refusal
from service.engine.rules.kinds import DEALT
from service.notation.cards import read_cards
from service.notation.hands import bare_hand
from service.notation.table_text.lines import Line
from service.notation.table_text.tokens import Tokens, cut_before, spelt, trimmed
from service.notation.text import plain

PLAYERS_FIELDS: Final = ("stake", "buys", "insurance", "shoot")
BANKERS_FIELDS: Final = ("banker_doubled", "deal_number", "kitty")
MONEY: Final = (*PLAYERS_FIELDS, "surrendered", "even_money", *BANKERS_FIELDS)

_BETWEEN_PARTS: Final = (",", ".", "(", "-", "–", "and")
_BEFORE_A_PRICE: Final = re.compile(r"^(?:(?:a card|one card|one|ett? kort) )?(?:for|at) ", re.I)
_DIVIDER: Final = re.compile(r" ?[-–,+&] ?| (?:and|og) ", re.I)
_TOLD_TWICE: Final = re.compile(
    r"([^(=]+?)(?:\((.+)\)|=(.+)|[ ,](bust|sprakk|pontoon|blackjack|femkort))", re.I
)


def read_hand(tokens: Tokens, seat: dict[str, Any], line: Line, *, banks: bool) -> dict[str, Any]:
    """Its cards, buys and side bets. Whatever else follows it goes to the seat."""
    told, *sums = cut_before(tokens, MONEY)
    told = trimmed(told, back=_BETWEEN_PARTS)
    money = take_money(sums, seat, line, banks=banks)
    words = [each.text for each in told if each.text.islower()]
    if words == ["to"]:  # the Norwegian two stands among other words, and not as in `K 9 to`
        raise line.unreadable()
    if not banks:
        if len(told) > 2 and told[-2].priced and told[-1].kind == ")":
            told = told[:-1]
        if len(told) > 1 and told[-1].priced:  # only a currency shows that it is no card
            told = _take_wordless_stake(told, seat, line)
        _refuse_two_hands(spelt(told), line)
    return _hand(spelt(told)) | money


def take_money(
    sums: list[Tokens], seat: dict[str, Any], line: Line, *, banks: bool
) -> dict[str, Any]:
    """Each of the sums is a word for money and all that follows it, which must be its amount."""
    own: dict[str, Any] = {}
    for (field, word, _), *rest in sums:
        ends = (*_BETWEEN_PARTS, ")", "]", *["each"] * (field == "stake"))
        value = _BEFORE_A_PRICE.sub("", spelt(trimmed(rest, (":", "=", ","), ends)))
        if field == "banker_doubled" and not banks:  # the rules must say whether a player doubles
            own.setdefault("doubles", []).append((word, value))
        elif (field in BANKERS_FIELDS) != banks or (field == "banker_doubled" and value):
            raise line.refusal("bankers_line" if banks else "players_line", given=word)
        elif field in ("surrendered", "even_money"):
            if value:
                case = "after_surrender" if field == "surrendered" else "after_even_money"
                raise line.refusal(case, given=value)
            own[field] = True
        elif field == "buys":
            _refuse_two_buys(value, line)
            own.setdefault("buys", []).append(value)
        elif field == "shoot":
            if field in own:  # two that are equal could be one said twice, or two made
                raise line.refusal(f"second_{field}")
            own[field] = value
        else:
            line.set_once(seat, field, True if field == "banker_doubled" else value)
    return own


def is_a_hand(text: str) -> bool:
    told = bare_hand(text) or {}
    if "total" in told:
        return 10 < int(plain(str(told["total"]))) <= 30  # a smaller number names a card
    try:
        return "kind" in told or len(read_cards(text)) >= DEALT
    except Refusal as refusal:
        return refusal.faults[0].code == "second_reading"  # it is a hand either way


def refuse_card_or_stake(tokens: Tokens, line: Line) -> None:
    """For a hand without a stake, whose last number is set apart from the rest: `K 9 - 5`."""
    told = spelt(trimmed(cut_before(tokens, MONEY)[0], back=_BETWEEN_PARTS))
    for divider in dict.fromkeys(_DIVIDER.findall(told)):
        hand, _, last = told.partition(divider)
        if divider.strip().isalpha() or not (re.fullmatch(r"[\d.,]+-?", last) and is_a_hand(hand)):
            continue
        if not is_a_hand(told):
            raise line.refusal("bare_stake", given=last)
        readings = [f"{hand} {last}", f"{hand}, stake {last}"]
        raise line.refusal("card_or_stake", "second_reading", given=last, readings=readings)


def _take_wordless_stake(told: Tokens, seat: dict[str, Any], line: Line) -> Tokens:
    """In `9 8 2 500 kr`, the stake may or may not begin with a card."""
    before, stake = trimmed(told[:-1], back=_BETWEEN_PARTS), re.sub("^[-–] ", "", told[-1].text)
    hand, set_apart = spelt(before), stake != told[-1].text or len(before) < len(told) - 1
    first = re.fullmatch(r"(\d+)[ ,](\d.*)", stake)
    if first and not set_apart and is_a_hand(longer := f"{hand} {first[1]}"):
        if is_a_hand(hand):
            readings = [f"{longer}, stake {first[2]}", f"{hand}, stake {stake}"]
            raise line.refusal("card_or_stake", "second_reading", given=first[1], readings=readings)
        before, stake = [*before, told[-1]._replace(text=first[1])], first[2]
    line.set_once(seat, "stake", stake)
    return before


def _refuse_two_hands(told: str, line: Line) -> None:
    for divider in dict.fromkeys(_DIVIDER.findall(told)):
        hands = told.split(divider)
        if not hands[-1].isdecimal() and all(map(is_a_hand, hands)):  # a number may be the stake
            readings = [" / ".join(hands), " ".join(hands)]
            raise line.refusal("split", "second_reading", given=told, readings=readings)


def _refuse_two_buys(amount: str, line: Line) -> None:
    """A decimal comma could instead divide two sums of a like size, unlike in 2,50."""
    if re.fullmatch(r"[0-9]{1,3},[1-9][0-9]?", amount):
        least, most = sorted(map(int, amount.split(",")))
        if most <= 2 * least:
            readings = [f"buy {amount.replace(',', between)}" for between in (".", ", buy ")]
            raise line.refusal("buys", "second_reading", given=amount, readings=readings)


def _hand(told: str) -> dict[str, Any]:
    if told in ("", "?", "? ?"):
        return {}
    if twice := _TOLD_TWICE.fullmatch(told):
        cards, again = (bare_hand(part.strip(" ,")) or {} for part in filter(None, twice.groups()))
        if "cards" in cards and "cards" not in again and is_a_hand(twice[1]):
            return cards | again
    return bare_hand(told) or {}
