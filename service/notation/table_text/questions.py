"""Short questions: a bare hand such as `8 8`, or two as in `A K vs 19`."""

from collections.abc import Callable
from itertools import dropwhile
from typing import Any

from service.engine.basics.cards import RANKS
from service.engine.basics.rulings import Fault, Refusal
from service.notation.spellings import CARD_SPELLINGS, LONE_SUITS
from service.notation.table_text.blackjack import read_by_the_rules
from service.notation.table_text.forms import read_terms
from service.notation.table_text.hand import (
    MONEY,
    is_a_hand,
    read_hand,
    refuse_card_or_stake,
)
from service.notation.table_text.lines import Line, Said, lines_in, rows_of
from service.notation.table_text.request import TableText
from service.notation.table_text.sayings import only
from service.notation.table_text.tokens import Token, Tokens, cut_before, shape_of, spelt, trimmed
from service.notation.table_text.totals import amount_on
from service.notation.table_text.words import AGAINST, MEANING_OF, SHOWS

Fields = dict[str, Any]


def read_hand_in_play(text: str) -> TableText:
    return _read(text, _hand_and_open_card)


def read_hand_to_value(text: str) -> TableText:
    """Its money, and how its cards were drawn, do not bear on its value."""
    read = _read(text, _one_hand)
    read.document.pop("twisted", None)
    for amount in filter(None, (read.document.pop("stake", ""), *read.document.pop("buys", ()))):
        amount_on(read.lines["cards",], amount)
    if "cards" not in read.document:
        raise read.lines["cards",].refusal("cards_to_value")
    return read


def read_matchup(text: str) -> TableText:
    return _read(text, _two_hands)


def _read(text: str, read_question: Callable[[Tokens, Line], Fields]) -> TableText:
    sayings = []
    for line in (line for line in lines_in(rows_of(text)) if line.text):
        terms = [
            said for said in read_terms(line.tokens(), line) if said.form in ("stake", "rules")
        ]
        tokens = _without_closing_marks(line.tokens())
        sayings += terms or [Said(line, "hand", read_question(tokens, line))]
    if not (hand := only("hand", sayings)):
        raise Refusal(Fault("missing_field", "lines"))
    read = TableText(dict(hand.fields), {(name,): hand.line for name in ("cards", *hand.fields)})
    if stake := only("stake", sayings):
        stake.line.set_once(read.document, "stake", read.take(stake, ("stake",))["stake"])
    if rules := only("rules", sayings):
        read.document["rules"] = read.take(rules, ("rules",))
    read_by_the_rules(read.document.get("player", read.document), rules, hand.line)
    return read


def _without_closing_marks(tokens: Tokens) -> Tokens:
    """In `A K vs 10 ?`, the mark is the banker's hidden card. Without it, 10 would be a total."""
    asked = trimmed(tokens, back=("?", "!"))
    words = [each.text.lower() for each in asked[-2:]]
    ends_in_one_card = len(words) == 2 and words[0] in AGAINST and words[1] in RANKS
    hidden_card = Token("?", "?", gap=" ")
    return [*asked, hidden_card] if ends_in_one_card and hidden_card in tokens[-1:] else asked


def _one_hand(tokens: Tokens, line: Line) -> Fields:
    banks = shape_of(tokens[:2]) == "bank :"
    fields: Fields = {"role": "banker"} if banks else {}
    if (without_twist := _without_twisted(tokens)) is not None:
        fields["twisted"] = True
        tokens = without_twist
    hand = _hand(tokens[2:] if banks else tokens, fields, line, banks=banks)
    if "kind" in hand and "cards" not in hand:
        raise line.refusal("cards_to_value")
    return fields | hand


def _without_twisted(tokens: Tokens) -> Tokens | None:
    """None, unless the word ends the hand. In `twisted 3` it does not."""
    for at, token in enumerate(tokens):
        if token.kind == "twisted":
            rest = trimmed(tokens[at + 1 :], (",", ".", ")"))
            if not rest or rest[0].kind in MONEY:
                return [*tokens[:at], *rest]
    return None


def _hand_and_open_card(tokens: Tokens, line: Line) -> Fields:
    """As in `10 6 vs 9` or `10 6, dealer shows 9`. The stake may follow either."""
    starts = (at for at, it in enumerate(tokens) if it.text.lower() in AGAINST or it.kind == "bank")
    if not (start := next(starts, 0)):
        return _one_hand(tokens, line)
    told = cut_before(tokens[start:], (*MONEY, "twisted"))[0]
    card = [*dropwhile(_leads_to_a_card, trimmed(told, back=(",", ".", "?")))]
    hand = _one_hand([*tokens[:start], *tokens[start + len(told) :]], line)
    return hand | {"banker_shows": spelt(card)}


def _leads_to_a_card(token: Token) -> bool:
    return token.kind in ("bank", "filler", ":", ".") or token.text.lower() in AGAINST | SHOWS


def _two_hands(tokens: Tokens, line: Line) -> Fields:
    """The player's comes first, unless a side is named. The stake may follow either."""
    tokens = [each._replace(kind="vs") if each.text.lower() in AGAINST else each for each in tokens]
    sides = [trimmed(side, ("vs", ".")) for side in cut_before(tokens, ("vs",))]
    if len(sides) != 2:
        raise line.unreadable()
    (first, players), (second, bankers) = map(_named_side, sides)
    if first and first == second:
        raise line.unreadable()
    if first == "bank" or second == "person":
        players, bankers = bankers, players
    told, *sums = cut_before(bankers, ("stake",))
    fields: Fields = {}
    after = _hand([token for each in sums for token in each], fields, line, banks=False)
    banker = _hand(told, fields, line, banks=True)
    player = _hand(players, fields, line, banks=False) | after
    if player.keys() & {"buys", "doubles", "even_money"}:
        raise line.refusal("buys_in_stake")
    return fields | {"player": player, "banker": banker}


def _named_side(tokens: Tokens) -> tuple[str, Tokens]:
    """`bank`, `person` or nothing, and the rest of it."""
    side = MEANING_OF.get(tokens[0].text.lower()) if tokens else None
    if side in ("bank", "person"):
        return side, trimmed(tokens[1:], (":", "filler"))
    return "", tokens


def _hand(tokens: Tokens, fields: Fields, line: Line, *, banks: bool) -> Fields:
    told = cut_before(tokens, MONEY)[0]
    words = [each.text.lower() for each in told if each.text[0].isalpha()]
    unknown = [word for word in words if word not in CARD_SPELLINGS and word not in LONE_SUITS]
    is_prose = len(unknown) > 1 and not is_a_hand(spelt(trimmed(told, back=(",",))))
    if is_prose or any(each.kind in (":", "/") for each in told):
        raise line.unreadable()
    hand = read_hand(tokens, fields, line, banks=banks)
    if "stake" not in fields:
        refuse_card_or_stake(tokens, line)
    return hand
