"""Reads short questions: a bare hand such as `8 8`, or two hands as in `A K vs 19`."""

from collections.abc import Callable
from itertools import chain, dropwhile

from service.engine.basics.cards import RANKS
from service.engine.basics.rulings import Fault, Refusal
from service.notation.spellings import CARD_SPELLINGS, LONE_SUITS
from service.notation.table_text.blackjack import read_blackjack_words
from service.notation.table_text.blocks import STAKE_AND_RULES, only
from service.notation.table_text.hand import MONEY, is_a_hand, read_hand, refuse_card_or_stake
from service.notation.table_text.lines import Fields, Line, Statement, numbered_lines, tidy_lines
from service.notation.table_text.request import TableText
from service.notation.table_text.statements import read_table_wide
from service.notation.table_text.tokens import (
    Token,
    Tokens,
    cut_before,
    has_any,
    kinds_of,
    place_of,
    text_of,
    trimmed,
    up_to,
)
from service.notation.table_text.totals import read_amount_on
from service.notation.table_text.words import AGAINST, MEANING_OF, SHOWS

_LineReader = Callable[[Tokens, Line], Fields]


def read_hand_in_play(text: str) -> TableText:
    """Read a hand, and perhaps the banker's open card, as a request to /actions or /advise.

    >>> read_hand_in_play("10 6 vs 9").document
    {'cards': '10 6', 'banker_shows': '9'}
    """
    return _read_question(text, _read_hand_and_open_card)


def read_hand_to_value(text: str) -> TableText:
    """Read a hand as a request to /value, which has no use for its money or how it was drawn."""
    request = _read_question(text, _read_one_hand)
    document = request.document
    line = request.lines[("cards",)]
    document.pop("twisted", None)
    stake = document.pop("stake", "")
    buys = document.pop("buys", ())
    for amount in (stake, *buys):
        if amount:
            read_amount_on(line, amount)  # so that no word goes unread
    if "cards" not in document:
        raise line.refusal("cards_to_value")
    return request


def read_matchup(text: str) -> TableText:
    """Read a player's hand and the banker's as a request to /compare.

    >>> read_matchup("A K vs 19").document
    {'player': {'cards': 'A K'}, 'banker': {'total': '19'}}
    """
    return _read_question(text, _read_two_hands)


def _read_question(text: str, read_hands: _LineReader) -> TableText:
    """Read one line of hands, and any lines beside it that give the stake or the rules."""
    lines = tidy_lines(numbered_lines(text))
    statements = [_read_line(line, read_hands) for line in lines if line.text]
    hand = only("hand", statements)
    if not hand:
        raise Refusal(Fault("missing_field", "lines"))

    document = hand.fields
    request = TableText(document)
    for name in ("cards", *document):
        request.lines[(name,)] = hand.line
    if stake := only("stake", statements):
        amount = request.fields_for(("stake",), stake)["stake"]
        stake.line.set_once(document, "stake", amount)
    rules = only("rules", statements)
    if rules:
        document["rules"] = request.fields_for(("rules",), rules)
    read_blackjack_words(document.get("player", document), rules, hand.line)
    return request


def _read_line(line: Line, read_hands: _LineReader) -> Statement:
    tokens = line.tokens()
    for statement in read_table_wide(tokens, line):
        if statement.topic in STAKE_AND_RULES:
            return statement
    return Statement(line, "hand", read_hands(_without_closing_marks(tokens), line))


def _without_closing_marks(tokens: Tokens) -> Tokens:
    """Drop a closing `?` or `!`, unless it is the banker's hidden card, as in `A K vs 10 ?`."""
    question = trimmed(tokens, back=("?", "!"))
    last_two = [token.text.lower() for token in question[-2:]]
    ends_in_one_card = len(last_two) == 2 and last_two[0] in AGAINST and last_two[1] in RANKS
    hidden_card = Token("?", "?", gap=" ")
    if ends_in_one_card and tokens[-1] == hidden_card:
        return [*question, hidden_card]
    return question


def _read_one_hand(tokens: Tokens, line: Line) -> Fields:
    fields: Fields = {}
    is_banker = kinds_of(tokens[:2]) == "bank :"
    if is_banker:
        fields["role"] = "banker"
        tokens = tokens[2:]
    untwisted = _without_twisted(tokens)
    if len(untwisted) < len(tokens):
        fields["twisted"] = True
    hand = _read_bare_hand(untwisted, fields, line, is_banker=is_banker)
    if "kind" in hand and "cards" not in hand:
        raise line.refusal("cards_to_value")
    return fields | hand


def _without_twisted(tokens: Tokens) -> Tokens:
    """Drop the word `twisted` where it ends the cards. In `twisted 3` it does not."""
    for place, token in enumerate(tokens):
        if token.kind == "twisted":
            rest = trimmed(tokens[place + 1 :], front=(",", ".", ")"))
            if not rest or rest[0].kind in MONEY:
                return [*tokens[:place], *rest]
    return tokens


def _with_vs_marked(tokens: Tokens) -> Tokens:
    """Give the kind `vs` to each word for against. Only a short question has such keywords."""
    return [it._replace(kind="vs") if it.text.lower() in AGAINST else it for it in tokens]


def _read_hand_and_open_card(tokens: Tokens, line: Line) -> Fields:
    """Read `10 6 vs 9`, `10 6, dealer shows 9` or a hand alone. The stake may follow either."""
    start = place_of(_with_vs_marked(tokens), ("vs", "bank"))
    if start in (0, len(tokens)):
        return _read_one_hand(tokens, line)
    bankers_part = up_to(tokens[start:], MONEY | {"twisted"})
    end = start + len(bankers_part)
    card = dropwhile(_leads_to_a_card, trimmed(bankers_part, back=(",", ".", "?")))
    hand = _read_one_hand([*tokens[:start], *tokens[end:]], line)
    return hand | {"banker_shows": text_of(card)}


def _leads_to_a_card(token: Token) -> bool:
    return token.kind in ("bank", "filler", ":", ".") or token.text.lower() in AGAINST | SHOWS


def _read_two_hands(tokens: Tokens, line: Line) -> Fields:
    """Read `A K vs 19`. The stake is the player's, whichever hand it follows."""
    players_side, bankers_side = _sides(tokens, line)
    bankers_hand, *stake_clauses = cut_before(bankers_side, ("stake",))
    fields: Fields = {}
    players_money = _read_bare_hand(list(chain(*stake_clauses)), fields, line, is_banker=False)
    banker = _read_bare_hand(bankers_hand, fields, line, is_banker=True)
    player = _read_bare_hand(players_side, fields, line, is_banker=False) | players_money
    if player.keys() & {"buys", "doubles", "even_money"}:
        raise line.refusal("buys_in_stake")
    return fields | {"player": player, "banker": banker}


def _sides(tokens: Tokens, line: Line) -> tuple[Tokens, Tokens]:
    """Give the player's side and the banker's. The player's is typed first, unless one is named."""
    parts = cut_before(_with_vs_marked(tokens), ("vs",))
    sides = [trimmed(part, front=("vs", ".")) for part in parts]
    if len(sides) != 2:
        raise line.unreadable()
    first_owner, first = _take_owner(sides[0])
    second_owner, second = _take_owner(sides[1])
    if first_owner and first_owner == second_owner:
        raise line.unreadable()
    if first_owner == "bank" or second_owner == "person":
        return second, first
    return first, second


def _take_owner(side: Tokens) -> tuple[str, Tokens]:
    """Take off a first word that says whose a side is, as `bank`, `person` or ""."""
    owner = MEANING_OF.get(side[0].text.lower()) if side else None
    if owner in ("bank", "person"):
        return owner, trimmed(side[1:], front=(":", "filler"))
    return "", side


def _read_bare_hand(tokens: Tokens, seat: Fields, line: Line, *, is_banker: bool) -> Fields:
    """Read a hand that has no name before it, and refuse a sentence, a seat or a split."""
    cards = up_to(tokens, MONEY)
    words = [token.text.lower() for token in cards if token.text[0].isalpha()]
    unknown = [word for word in words if word not in CARD_SPELLINGS and word not in LONE_SUITS]
    is_prose = len(unknown) > 1 and not is_a_hand(text_of(trimmed(cards, back=(",",))))
    if is_prose or has_any(cards, (":", "/")):
        raise line.unreadable()
    hand = read_hand(tokens, seat, line, is_banker=is_banker)
    if "stake" not in seat:
        refuse_card_or_stake(tokens, line)
    return hand
