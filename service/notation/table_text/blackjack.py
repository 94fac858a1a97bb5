"""The words on a player's line whose meaning hangs on the rules: a double, and even money."""

import re
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from typing import Any

from service.engine.basics.amounts import ONE
from service.engine.basics.rulings import Refusal
from service.engine.rules.house_rules import HOME, PRESETS, SETTINGS
from service.engine.rules.kinds import Kind
from service.notation.cards import read_cards
from service.notation.hands import read_kind
from service.notation.table_text.lines import Line, Said
from service.notation.table_text.totals import amount_on
from service.notation.text import plain, plain_word


def read_by_the_rules(seat: dict[str, Any], rules: Said | None, line: Line) -> None:
    settings = rules.fields if rules else {}
    preset = PRESETS.get(plain_word(str(settings.get("preset", ""))), HOME)
    in_blackjack_terms = plain(str(settings.get("terms", preset.terms))) == "blackjack"
    for hand in (seat, *seat.get("hands", ())):
        if in_blackjack_terms:
            _refuse_lone_d(hand.get("cards", ""), line)
        for word, amount in hand.pop("doubles", ()):
            if not in_blackjack_terms:
                raise line.refusal("players_line", given=word)
            if "buys" in hand:  # it could be the same card
                raise line.refusal("said_twice", given=word)
            hand["buys"] = [amount or seat.get("stake", 1)]
        if hand.pop("even_money", False):
            # Insurance comes to even money only at 3:2, with nothing rounded and a tie a push.
            changed = {SETTINGS[name].section for name in settings if name in SETTINGS}
            pays_as_usual = not changed & {"payment", "ranking"}
            if not (pays_as_usual and preset.pontoon_pays == Fraction(3, 2) and _is_natural(seat)):
                raise line.refusal("even_money")
            line.set_once(seat, "insurance", _half(str(seat.get("stake", 1)), line))


def _refuse_lone_d(cards: str, line: Line) -> None:
    if found := re.fullmatch(r"(.*[^ ,])[ ,]+[dD]\.?", cards):
        readings = [f"{found[1]} Q", f"{found[1]}, doubled"]
        raise line.refusal("double", "second_reading", given="D", readings=readings)


def _is_natural(seat: dict[str, Any]) -> bool:
    if "cards" not in seat:
        return "kind" in seat and read_kind(seat["kind"])[0] is Kind.PONTOON
    with suppress(Refusal):
        return sorted(card.points for card in read_cards(seat["cards"])) == [1, 10]
    return False


def _half(stake: str, line: Line) -> str:
    amount, unit, _ = amount_on(line, stake)
    return f"{Decimal(amount) / (2 * ONE)} {unit}".rstrip()
