"""The lines of table text, and what each says by itself. Values stay as they were typed."""

import re
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from schemas.notation.amounts import CURRENCY
from schemas.notation.cards import read_cards
from schemas.notation.hands import bare_hand
from schemas.notation.scalars import TRUTHS
from schemas.notation.text import plain, plain_word
from service.engine.house_rules import PRESETS, SETTINGS
from service.engine.kinds import DEALT
from service.engine.notes import Note
from service.engine.people import THE_BANKER
from service.engine.rulings import AnyFault, Fault, Refusal

LONGEST_LINE: Final = 600


class Line(NamedTuple):
    number: int
    text: str

    def quoted_in(self, fault: AnyFault) -> AnyFault:
        return fault.at(("line", self._asdict()))

    def refusal(self, case: str, code: str = "invalid_value", **facts: object) -> Refusal:
        return Refusal(self.quoted_in(Fault(code, case, facts)))


class Said(NamedTuple):
    """`form` is banker, player, stake, rules, heading, title, or one of the ledger's other lists."""

    form: str
    fields: dict[str, Any]
    doubt: Note | None = None


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_WORDS: Final = {
    **dict.fromkeys(
        ("stake", "stakes", "staked", "bet", "bets", "innsats", "satser", "satset"), "stake"
    ),
    **dict.fromkeys(("buy", "buys", "bought", "kjøp", "kjøpte"), "buy"),
    **dict.fromkeys(("doubled", "doblet"), "banker_doubled"),
    **dict.fromkeys(("deal", "giv"), "deal_number"),
}
_STAKE_WORD: Final = "|".join(word for word, field in _WORDS.items() if field == "stake")
_BANK: Final = "(?:the )?(?:bank|banker|banken|bankier|bankieren|dealer|giver|giveren)"
_SIGN: Final = "[-+±−–]"
_FIGURE: Final = r"\d[\d.,]*-?"
_PRICED: Final = rf"(?:{CURRENCY})\.? ?{_SIGN}?{_FIGURE}|{_FIGURE} ?(?:{CURRENCY})"
_AMOUNT: Final = rf"(?:{_PRICED}|{_FIGURE})"
_NAME: Final = "[^:,]{1,80}?"
_OWES: Final = "(?P<owes>owes|skylder)|paid|betalte|har betalt"

_LINE_END: Final = re.compile(r"\r\n|\\r\\n|\\n|[\n\r\x0b\x0c\x85\u2028\u2029]")
_BULLET: Final = re.compile(r"(?:[-–—*] |[•·◦▪] ?|\d{1,2}[.)] (?=.*:))")
_TYPED_AS: Final = str.maketrans("：；，／", ":;,/", "\u200b\u200e\u200f\ufeff")
_WORD: Final = _pattern(rf"\b({'|'.join(_WORDS)})(?![^\W\d])[ :=]*(?:for )?")
_HEADING: Final = _pattern(r"(?:deal|giv|round|runde) ?#?\d+(?:[.:]?$|: ?(?=.*:))")
_RULES: Final = _pattern(r"(?:house )?(?:rules|regler|husregler)\b[ :]*(.*)")
_STAKE: Final = _pattern(rf"(?:{_STAKE_WORD})(?![^\W\d])[ :=]*(.*\d.*?)(?: each| hver)?\.?")
_HAS_STAKE: Final = _pattern(rf"\b(?:{_STAKE_WORD})(?![^\W\d])")
_BANKER: Final = _pattern(rf"{_BANK}(?: ?\((.+)\)|[ ,-]+(.+))?|(.+?) ?[(\[]{_BANK}[)\]]")
_EACH: Final = _pattern(
    rf"(?:everyone|all|alle) (?:{_STAKE_WORD}) (.+?)\.?|({_AMOUNT}) (?:each|hver)\.?"
)
_UP: Final = _pattern(rf" (?:won|is up|up|vant|pluss|\+) (?={_AMOUNT})")
_DOWN: Final = _pattern(rf" (?:lost|is down|down|tapte|minus|[-−–]) (?={_AMOUNT})")
_NET: Final = _pattern(rf"{_SIGN}{_AMOUNT}|(?:{CURRENCY}) ?{_SIGN}{_FIGURE}|0")
_BALANCE: Final = _pattern(rf"({_NAME})(?:: ?| )((?:(?:{_NET.pattern})(?: |$))++)")
_DEBT: Final = _pattern(
    rf"(?P<payer>{_NAME}) (?:{_OWES}) (?:(?P<first>{_AMOUNT}) (?:to|til) (?P<last>{_NAME})"
    rf"|(?P<payee>{_NAME}):? (?P<amount>{_AMOUNT}))"
)
_TALLY: Final = _pattern(rf"(?:^| |:){_SIGN}(?:{CURRENCY})? ?\d|\b(?:{_OWES})\b")
_SEVERAL: Final = _pattern(r" (?:and|og|&) ")
_TIME: Final = _pattern(r"[^:]*\b[0-2]?\d:[0-5]\d(?!,? ?(?:\d|[ajqk]\b))")
_NO_HAND: Final = _pattern(r"\d+[-./]\d+[-./]\d+|\d\d:\d\d|(?:deal|giv|round|runde) \d+")
_OWN_STAKE: Final = _pattern(rf"(.+?)[ ,]+({_PRICED})")
_TOLD_TWICE: Final = _pattern(r"(.+?)(?:\((.+)\)|=(.+)|[ ,](bust|sprakk|pontoon|femkort))")


def lines_of(text: str) -> Iterator[Line]:
    """Without comments. They are numbered as an editor would, or in a one-liner by its `;`."""
    rows = _LINE_END.split(text.translate(_TYPED_AS).rstrip())
    if len(rows) == 1:
        rows = rows[0].strip("'‘’“” ").split(";")  # quotes that no shell took for its own
    for number, row in enumerate(rows, start=1):
        if row.lstrip().startswith("#"):
            continue
        for part in row.rstrip("; \t").split(";"):
            tidy = " ".join(part.split())
            bullet = _BULLET.match(tidy[:LONGEST_LINE])
            if not tidy.startswith("#"):
                yield Line(number, tidy[bullet.end() :] if bullet else tidy)


def read_line(line: Line) -> list[Said]:
    """Nothing, for a line that fits no form."""
    text = line.text
    if len(text) > LONGEST_LINE:
        _refuse_run_together(line._replace(text=text[:LONGEST_LINE]))
        raise line.refusal("too_long", count=len(text), most=LONGEST_LINE)
    if heading := _HEADING.match(text):
        rest = line._replace(text=text[heading.end() :])
        _refuse_run_together(rest)
        return [Said("heading", {}), *([_seat(rest)] if rest.text else [])]
    if tally := _tally(text):
        return tally
    _refuse_run_together(line)
    if rules := _RULES.fullmatch(text):
        return [Said("rules", _settings(rules[1], line))]
    if stake := _STAKE.fullmatch(text) or _EACH.fullmatch(text):
        return [Said("stake", {"stake": next(filter(None, stake.groups()))})]
    if ":" in text and not (_TIME.match(text) and not names_money(text)):
        return [_seat(line)]
    return []


def names_money(text: str) -> bool:
    return any(_WORDS.get(word.lower()) in ("stake", "buy") for word in _WORD.findall(text))


def could_be_a_seat(title: str) -> bool:
    """Whether it ends in a hand or an amount, after something that might be a name."""
    words = re.split(r"[ ,:=-]+", _NO_HAND.sub("x", title).rstrip(".! "))
    tails = [" ".join(words[start:]) for start in range(max(1, len(words) - 6), len(words))]
    amount = rf"{_PRICED}|\d{{1,3}}(?:\.\d\d)?"
    return any(_is_a_hand(tail) or re.fullmatch(amount, tail, re.IGNORECASE) for tail in tails)


def _refuse_run_together(line: Line) -> None:
    text = re.sub(
        r"\b\d\d:\d\d\b", "", _WORD.sub(": " if _STAKE.match(line.text) else " ", line.text)
    )
    if text.count(":") > 1 or len(_TALLY.findall(text)) > 1:
        raise line.refusal("run_together")


def _tally(text: str) -> list[Said]:
    """One line may hold several, with commas or full stops between."""
    parts = re.split(r", |(?<!kr)\. |\. (?=\D)", text.removesuffix("."))
    found = [_debt(part) or _balances(part) for part in parts]
    return [said for each in found for said in each] if all(found) else []


def _debt(text: str) -> list[Said]:
    debt = _DEBT.fullmatch(text)
    if not debt or len(_TALLY.findall(text)) > 1 or _SEVERAL.search(text):
        return []
    payee, amount = debt["payee"] or debt["last"], debt["amount"] or debt["first"]
    fields = {"payer": _person(debt["payer"]), "payee": _person(payee), "amount": amount}
    grouped = debt["payee"] and re.search(r" \d{1,3} \d{3}\b", text)
    doubt = Note("second_reading", "name_or_amount", fields) if grouped else None
    return [Said("debts" if debt["owes"] else "paid", fields, doubt)]


def _balances(text: str) -> list[Said]:
    """A running tally has several figures after one name."""
    balance = _BALANCE.fullmatch(_DOWN.sub(" -", _UP.sub(" +", text)))
    if not balance or _TALLY.search(balance[1]) or _SEVERAL.search(text) or names_money(text):
        return []
    nets = [net.replace("±0", "0") for net in _NET.findall(balance[2])]
    return [Said("balances", {"name": _person(balance[1]), "net": net}) for net in nets]


def _person(name: str) -> str:
    return THE_BANKER.name if re.fullmatch(_BANK, name, re.IGNORECASE) else name


def _settings(text: str, line: Line) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for item in re.split(r",(?!\d)| (?:and|og) ", text.removesuffix(".")):
        words = item.replace("=", " ").split()
        if len(words) > 1 and plain_word(words[0]) in PRESETS:
            _set(settings, "preset", words.pop(0), line)
        if not words:
            continue
        # A setting's name, and its value too, may be typed with spaces.
        names = [plain_word(" ".join(words[:count])) for count in range(min(len(words), 4), 0, -1)]
        name = next((each for each in names if each in SETTINGS), None)
        if name:
            value = " ".join(words[len(names) - names.index(name) :]) or "true"
            truth = TRUTHS.get(plain(value), value)
            _set(settings, name, truth if SETTINGS[name].type == "boolean" else value, line)
        else:
            _set(settings, " ".join(words[:-1]) or "preset", words[-1], line)
    return settings


def _set(fields: dict[str, Any], name: str, value: object, line: Line) -> None:
    if fields.setdefault(name, value) != value:
        raise line.refusal("said_twice", given=name)


def _seat(line: Line) -> Said:
    name, _, rest = (part.strip() for part in line.text.partition(":"))
    if banker := _BANKER.fullmatch(name):
        name = next(filter(None, banker.groups()), "")
    seat: dict[str, Any] = {"name": name} if name else {}
    hands, doubt = [], None
    for part in rest.split("/"):
        told, *money = _WORD.split(part)
        told, buys = _trimmed(told).rstrip("-– "), []
        for word, value in zip(money[::2], money[1::2], strict=True):
            field, value = _WORDS.get(word.lower(), "stake"), _trimmed(value).rstrip(")")
            if (field in ("stake", "buy")) == bool(banker) or (field == "banker_doubled" and value):
                raise line.refusal("bankers_line" if banker else "players_line", given=word)
            if field == "buy":
                buys.append(value)
                if re.fullmatch(r"\d+,[1-9]\d?", value):
                    doubt = Note("second_reading", "buys", {"given": value})
            else:
                _set(seat, field, True if field == "banker_doubled" else value, line)
        if not (banker or _HAS_STAKE.search(rest)):
            told, doubt = _without_stake(told, seat, line, doubt)
        hands.append(_hand(told) | ({"buys": buys} if buys else {}))
    if banker and len(hands) > 1:
        raise line.refusal("bankers_line", given="/")
    return Said(
        "banker" if banker else "player",
        seat | (hands[0] if len(hands) == 1 else {"hands": hands}),
        doubt,
    )


def _without_stake(
    told: str, seat: dict[str, Any], line: Line, doubt: Note | None
) -> tuple[str, Note | None]:
    """A last number may be a stake without its word. Only a currency makes that certain."""
    if priced := _OWN_STAKE.fullmatch(told):
        _set(seat, "stake", priced[2], line)
        return priced[1], doubt
    hand, _, last = (part.strip() for part in told.partition(","))
    if not (re.fullmatch(_FIGURE, last) and _is_a_hand(hand)):
        return told, doubt
    try:
        read_cards(told)
    except Refusal:
        raise line.refusal("bare_stake", given=last) from None
    return told, Note("second_reading", "card_or_stake", {"given": last})


def _hand(told: str) -> dict[str, Any]:
    if told in ("", "?", "? ?"):
        return {}
    if twice := _TOLD_TWICE.fullmatch(told):
        cards, again = (bare_hand(part.strip(" ,")) or {} for part in filter(None, twice.groups()))
        if "cards" in cards and "cards" not in again and _is_a_hand(twice[1]):
            return cards | again
    return bare_hand(told) or {}


def _is_a_hand(text: str) -> bool:
    told = bare_hand(text) or {}
    if "total" in told:
        return 10 < int(plain(str(told["total"]))) <= 30  # a smaller number names a card
    try:
        return "kind" in told or len(read_cards(text)) >= DEALT
    except Refusal:
        return False


def _trimmed(text: str) -> str:
    return text.rstrip(" ,.(").removesuffix(" and").removesuffix(" og").strip(" ,")
