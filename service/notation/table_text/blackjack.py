"""Reads the words on a player's line whose meaning hangs on the rules: doubled and even money."""

import re
from decimal import Decimal
from fractions import Fraction

from service.engine.basics.amounts import ONE
from service.engine.basics.rulings import Refusal
from service.engine.rules.house_rules import HOME, PRESETS, SETTINGS, HouseRules
from service.engine.rules.kinds import Kind
from service.notation.cards import read_cards
from service.notation.hands import read_kind
from service.notation.table_text.lines import Fields, Line, Statement
from service.notation.table_text.totals import read_amount_on
from service.notation.text import plain, plain_word


def read_blackjack_words(seat: Fields, rules: Statement | None, line: Line) -> None:
    """Turn a player's double into a buy, and even money into insurance, if the rules allow it."""
    settings = rules.fields if rules else {}
    is_blackjack = _is_blackjack(settings)
    for hand in (seat, *seat.get("hands", ())):
        if is_blackjack:
            _refuse_lone_d(hand.get("cards", ""), line)
        for word, amount in hand.pop("doubles", ()):
            if not is_blackjack:
                raise line.refusal("players_line", given=word)
            if "buys" in hand:  # it could be the same card
                raise line.refusal("said_twice", given=word)
            hand["buys"] = [amount or seat.get("stake", 1)]
        if hand.pop("even_money", False):
            if not (_insurance_is_even_money(settings) and _is_natural(seat)):
                raise line.refusal("even_money")
            line.set_once(seat, "insurance", _half(str(seat.get("stake", 1)), line))


def _preset_in(settings: Fields) -> HouseRules:
    if "preset" not in settings:
        return HOME
    return PRESETS.get(plain_word(settings["preset"]), HOME)


def _is_blackjack(settings: Fields) -> bool:
    """Whether the house rule `terms` is `blackjack`."""
    terms = settings.get("terms", _preset_in(settings).terms)
    return plain(terms) == "blackjack"


def _insurance_is_even_money(settings: Fields) -> bool:
    """Whether the two pay the same, as they do at 3:2 with nothing rounded and a tie a push."""
    changed_sections = {SETTINGS[name].section for name in settings if name in SETTINGS}
    if changed_sections & {"payment", "ranking"}:
        return False
    return _preset_in(settings).pontoon_pays == Fraction(3, 2)


def _refuse_lone_d(cards: str, line: Line) -> None:
    """Refuse `6 5 9 D`, where the D may be a queen or a double."""
    if found := re.fullmatch(r"(.*[^ ,])[ ,]+[dD]\.?", cards):
        readings = [f"{found[1]} Q", f"{found[1]}, doubled"]
        raise line.refusal("double", "second_reading", given="D", readings=readings)


def _is_natural(seat: Fields) -> bool:
    """Whether a seat has one hand, of an ace and a card that counts 10."""
    if "cards" in seat:
        try:
            cards = read_cards(seat["cards"])
        except Refusal:
            return False
        return sorted(card.points for card in cards) == [1, 10]
    if "kind" in seat:
        kind, _ = read_kind(seat["kind"])
        return kind is Kind.PONTOON
    return False


def _half(stake: str, line: Line) -> str:
    typed = read_amount_on(line, stake)
    return f"{Decimal(typed.amount) / (2 * ONE)} {typed.unit}".rstrip()
