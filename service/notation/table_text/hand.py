"""Reads a hand and the clauses about its money, as in `K 9, stake 10, buy 15`."""

import re
from functools import lru_cache
from typing import Final

from service.engine.basics.rulings import Refusal
from service.engine.rules.kinds import DEALT
from service.notation.cards import read_cards
from service.notation.hands import bare_hand
from service.notation.table_text.lines import Fields, Line
from service.notation.table_text.tokens import Tokens, cut_before, text_of, trimmed, up_to
from service.notation.text import plain

PLAYERS_FIELDS: Final = ("stake", "buys", "insurance", "shoot")
BANKERS_FIELDS: Final = ("banker_doubled", "deal_number", "kitty")
# The kinds of token that open a clause.
MONEY: Final = frozenset((*PLAYERS_FIELDS, "surrendered", "even_money", *BANKERS_FIELDS))

_BETWEEN_CLAUSES: Final = (",", ".", "(", "-", "–", "and")
_BEFORE_A_PRICE: Final = re.compile(r"^(?:(?:a card|one card|one|ett? kort) )?(?:for|at) ", re.I)
_DIVIDER: Final = re.compile(r" ?[-–,+&] ?| (?:and|og) ", re.I)
# Cards, and then what they come to: `K 9 (19)`, `K 9 = 19` or `K 9 5, bust`.
_CARDS_AND_VALUE: Final = re.compile(
    r"([^(=]+?)(?:\((.+)\)|=(.+)|[ ,](bust|sprakk|pontoon|blackjack|femkort))", re.I
)


def read_hand(tokens: Tokens, seat: Fields, line: Line, *, is_banker: bool) -> Fields:
    """Read the fields of one hand. Those that belong to its seat, as a stake does, go in `seat`."""
    hand, *clauses = cut_before(tokens, MONEY)
    hand = trimmed(hand, back=_BETWEEN_CLAUSES)
    money = read_clauses(clauses, seat, line, is_banker=is_banker)
    lower_case_words = [token.text for token in hand if token.text.islower()]
    if lower_case_words == ["to"]:  # the Norwegian two stands among other words, unlike in `K 9 to`
        raise line.unreadable()
    if not is_banker:
        hand = _take_bare_stake(hand, seat, line)
    text = text_of(hand)
    if not is_banker:
        _refuse_two_hands(text, line)
    fields = _fields_of_hand(text)
    return fields | money if money else fields


def read_clauses(clauses: list[Tokens], seat: Fields, line: Line, *, is_banker: bool) -> Fields:
    """Read clauses such as `buy 15` as fields of a hand. Those of its seat go in `seat`."""
    hand: Fields = {}
    for clause in clauses:
        field = clause[0].kind
        word = clause[0].text
        value = _value_in(clause)
        if field == "banker_doubled" and not is_banker:
            # Only the rules can say whether a player doubles, so `blackjack.py` takes this out.
            hand.setdefault("doubles", []).append((word, value))
        elif (field in BANKERS_FIELDS) != is_banker:
            raise line.refusal("bankers_line" if is_banker else "players_line", given=word)
        elif field == "banker_doubled":
            if value:
                raise line.refusal("bankers_line", given=word)
            seat[field] = True
        elif field in ("surrendered", "even_money"):
            if value:
                case = "after_surrender" if field == "surrendered" else "after_even_money"
                raise line.refusal(case, given=value)
            hand[field] = True
        elif field == "buys":
            _refuse_two_buys(value, line)
            hand.setdefault("buys", []).append(value)
        elif field == "shoot":
            if field in hand:  # two that are equal could be one said twice, or two made
                raise line.refusal("second_shoot")
            hand[field] = value
        else:
            line.set_once(seat, field, value)
    return hand


def is_a_hand(text: str) -> bool:
    """Whether a text reads as a whole hand: a total, a kind of hand, or two cards or more."""
    hand = bare_hand(text) or {}
    if "total" in hand:
        total = int(plain(str(hand["total"])))
        return 10 < total <= 30  # a smaller number names a card
    if "kind" in hand:
        return True
    try:
        return len(read_cards(text)) >= DEALT
    except Refusal as refusal:
        return refusal.faults[0].code == "second_reading"  # it is a hand either way


def refuse_card_or_stake(tokens: Tokens, line: Line) -> None:
    """Refuse a hand without a stake if its last number is set apart from the rest: `K 9 - 5`."""
    text = text_of(trimmed(up_to(tokens, MONEY), back=_BETWEEN_CLAUSES))
    for divider in _dividers_in(text):
        hand, _, last = text.partition(divider)
        is_a_word = divider.strip().isalpha()
        if is_a_word or not re.fullmatch(r"[\d.,]+-?", last) or not is_a_hand(hand):
            continue
        if not is_a_hand(text):
            raise line.refusal("bare_stake", given=last)
        readings = [f"{hand} {last}", f"{hand}, stake {last}"]
        raise line.refusal("card_or_stake", "second_reading", given=last, readings=readings)


def _value_in(clause: Tokens) -> str:
    """Give what follows the keyword of a clause, without the marks and small words round it."""
    endings = [*_BETWEEN_CLAUSES, ")", "]"]
    if clause[0].kind == "stake":
        endings.append("each")
    value = trimmed(clause[1:], front=(":", "=", ","), back=endings)
    return _BEFORE_A_PRICE.sub("", text_of(value))


def _take_bare_stake(tokens: Tokens, seat: Fields, line: Line) -> Tokens:
    """Move a stake without its keyword, as in `K 9, £5`, to `seat`, and give the rest.

    Only a currency shows that such a figure is no card.
    """
    if len(tokens) > 2 and tokens[-1].kind == ")" and tokens[-2].has_currency:
        tokens = tokens[:-1]
    if len(tokens) < 2 or not tokens[-1].has_currency:
        return tokens
    last = tokens[-1]
    hand = trimmed(tokens[:-1], back=_BETWEEN_CLAUSES)
    stake = re.sub("^[-–] ", "", last.text)
    is_set_apart = stake != last.text or len(hand) < len(tokens) - 1

    # In `9 8 2 500 kr`, the 2 may be a card or the thousands of the stake.
    two_figures = re.fullmatch(r"(\d+)[ ,](\d.*)", stake)
    if two_figures and not is_set_apart:
        card, smaller_stake = two_figures.groups()
        shorter = text_of(hand)
        longer = f"{shorter} {card}"
        if is_a_hand(longer):
            if is_a_hand(shorter):
                readings = [f"{longer}, stake {smaller_stake}", f"{shorter}, stake {stake}"]
                raise line.refusal("card_or_stake", "second_reading", given=card, readings=readings)
            hand = [*hand, last._replace(text=card)]
            stake = smaller_stake
    line.set_once(seat, "stake", stake)
    return hand


def _dividers_in(text: str) -> list[str]:
    return list(dict.fromkeys(_DIVIDER.findall(text)))


def _refuse_two_hands(text: str, line: Line) -> None:
    """Refuse `A K and A 9`, which may be a split or one hand."""
    for divider in _dividers_in(text):
        hands = text.split(divider)
        may_end_in_a_stake = hands[-1].isdecimal()
        if not may_end_in_a_stake and all(map(is_a_hand, hands)):
            readings = [" / ".join(hands), " ".join(hands)]
            raise line.refusal("split", "second_reading", given=text, readings=readings)


def _refuse_two_buys(amount: str, line: Line) -> None:
    """Refuse `10,15`, whose comma may divide two buys of a like size. That of `2,50` cannot."""
    if re.fullmatch(r"[0-9]{1,3},[1-9][0-9]?", amount):
        first, second = amount.split(",")
        smaller, larger = sorted([int(first), int(second)])
        if larger <= 2 * smaller:
            readings = [f"buy {first}.{second}", f"buy {first}, buy {second}"]
            raise line.refusal("buys", "second_reading", given=amount, readings=readings)


@lru_cache(maxsize=4096)
def _fields_of_hand(text: str) -> Fields:
    """Say whether a text gives a hand's cards, its total or its kind. An unseen hand has none.

    Hands that are typed alike share one result, to save memory, so it must never be changed.
    """
    if text in ("", "?", "? ?"):
        return {}
    if both := _CARDS_AND_VALUE.fullmatch(text):
        typed_cards = both[1]
        typed_value = both[2] or both[3] or both[4]
        cards = bare_hand(typed_cards.strip(" ,")) or {}
        value = bare_hand(typed_value.strip(" ,")) or {}
        if "cards" in cards and "cards" not in value and is_a_hand(typed_cards):
            return cards | value
    return bare_hand(text) or {}
