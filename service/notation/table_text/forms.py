"""Which form a line has, and the forms that give the terms of a deal or an evening."""

import re
from typing import Any, Final

from service.engine.rules.house_rules import PRESETS, SETTINGS
from service.notation.scalars import TRUTHS
from service.notation.synonyms import nearest
from service.notation.table_text.hand import is_a_hand
from service.notation.table_text.lines import Line, Said
from service.notation.table_text.seat import read_seat
from service.notation.table_text.tally import read_tally
from service.notation.table_text.titles import tells_the_time
from service.notation.table_text.tokens import Tokens, cut_before, shape_of, spelt, trimmed
from service.notation.table_text.words import NAMES_TOO
from service.notation.text import plain, plain_word

# The field that a line of one amount gives, by the shapes that the line may have.
_TERM_OF_SHAPE: Final = {
    shape: field
    for field, shapes in {
        "stake": "stake amount, everyone stake amount, amount each",
        "kitty": "kitty amount",
        "first_buy_in": "everyone bought_in amount, everyone bought_in amount chips,"
        " bought_in amount",
        "chip_value": "chip amount, amount chip, chips amount each",
    }.items()
    for shape in shapes.split(", ")
}
_PRESET: Final = re.compile(
    rf"(?P<name>{'|'.join(PRESETS).replace('_', '[-_ ]')})(?: pontoon\b)?"
    rf"(?= |$)(?! ?=| (?:true|false|{'|'.join(TRUTHS)})$)",
    re.IGNORECASE,
)
_BARE_RATIO: Final = re.compile(r"(?:pays |betaler )?(\d+ ?(?::|to|til) ?\d+)", re.IGNORECASE)


def read_line(line: Line) -> list[Said]:
    """What fits no form comes back as a title, for the caller to allow or refuse."""
    heading, tokens = _take_heading(line.tokens(), line)
    if heading and not tokens:
        return heading
    if terms := read_terms(tokens, line):
        return heading + terms
    tally = read_tally(tokens, line)
    if tally and tally[0].form != "unsigned":
        return heading + tally
    has_a_colon = any(token.kind == ":" for token in tokens) and not tells_the_time(line)
    if has_a_colon and (titled := _titled_tally(tokens, line)):
        return heading + titled
    said = read_seat(tokens, line) if has_a_colon else Said(line, "title", {})
    if tally and said.form != "banker":  # `Anna: 20` is a hand in a deal, and a gain in a tally
        said = said._replace(in_a_tally=[each._replace(form="balances") for each in tally])
    return [*heading, said]


def read_terms(tokens: Tokens, line: Line) -> list[Said]:
    """A line of rules, or one amount that holds for everyone."""
    if tokens[0].kind == "rules":
        if ":" in shape_of(tokens[2:]).replace("amount : amount", ""):  # but for 3:2
            raise line.unreadable()
        return [Said(line, "rules", _settings(spelt(trimmed(tokens[1:], (":",))), line))]
    words = [each for each in trimmed(tokens, back=(".",)) if each.kind not in (":", "=", "filler")]
    amounts = [each for each in words if each.kind == "amount"]
    if len(amounts) != 1 or amounts[0].signed:
        return []
    shape, amount = shape_of(words), amounts[0].text
    if shape == "chips amount" and amounts[0].priced:  # and so it is no count of them
        shape = "chip amount"
    if not (field := _TERM_OF_SHAPE.get(shape) or _TERM_OF_SHAPE.get(shape.removesuffix(" each"))):
        return []
    if tokens[0].text in NAMES_TOO and tokens[1].kind == ":" and is_a_hand(amount):
        readings = [f"{tokens[0].text.lower()} {amount}", f"{spelt(tokens)}, stake …"]
        raise line.refusal("seat", "second_reading", given=tokens[0].text, readings=readings)
    counted = [Said(line, "chips", {})] * (field == "first_buy_in" and "chips" in shape)
    return [Said(line, field, {field: amount}), *counted]


def _titled_tally(tokens: Tokens, line: Line) -> list[Said]:
    """As in `Final scores: Jo +7, Al -7`."""
    label = cut_before(tokens, (":",))[0]
    tally = read_tally(tokens[len(label) + 1 :], line)
    if len({said.fields["name"] for said in tally if said.form == "balances"}) < 2:
        return []
    return [Said(line._replace(text=spelt(label)), "title", {}), *tally]


def _take_heading(tokens: Tokens, line: Line) -> tuple[list[Said], Tokens]:
    """`Deal 4` or `Total`, alone or before a colon, and what follows it on the line."""
    label = cut_before(tokens, (":",))[0]
    rest = tokens[len(label) + 1 :]
    words = [each for each in trimmed(label, back=(".",)) if each.text != "#"]
    if shape_of(words) == "deal_number amount" and words[1].text.isdecimal():
        return [Said(line, "heading", {})], rest
    if spelt(tokens[1:]) in ("0", ": 0") and tokens[0].kind == "total":  # as every tally is
        return [Said(line, "heading", {})], []
    kinds = {each.kind for each in words} - {"word", "for", "pronoun"}
    if kinds == {"total"} and (not rest or rest[0].may_be_a_name):
        return [Said(line, "totals", {})], rest
    return [], tokens


def _settings(text: str, line: Line) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    items = [item.strip() for item in re.split(r",(?!\d)| (?:and|og) ", text.removesuffix("."))]
    # The word shoot is the preset, unless another preset leaves it to be the setting.
    for item in sorted(items, key=_is_a_bare_setting):
        preset = _PRESET.match(item)
        if preset and not (_is_a_bare_setting(item) and "preset" in settings):
            line.set_once(settings, "preset", plain_word(preset["name"]))
            item = item[preset.end() :]
        if ratio := _BARE_RATIO.fullmatch(item.strip()):
            line.set_once(settings, "pontoon_pays", ratio[1])
        elif words := item.replace("=", " ").split():
            line.set_once(settings, *_setting(words))
    return settings


def _is_a_bare_setting(item: str) -> bool:
    return plain_word(item) in SETTINGS


def _setting(words: list[str]) -> tuple[str, object]:
    """Its name and its value may both be typed with spaces. A name alone turns it on."""
    readings = [
        (setting, " ".join(words[count:]))
        for count in range(min(len(words), 4), 0, -1)
        if (setting := SETTINGS.get(plain_word(" ".join(words[:count]))))
    ]
    if not readings:
        if len(words) > 1:
            return " ".join(words[:-1]), words[-1]
        is_a_preset = nearest(words[0], PRESETS) is not None
        return ("preset", words[0]) if is_a_preset else (words[0], "true")
    # The longest name, unless a shorter one is followed by one of its choices, as in `split aces`.
    setting, value = max(readings, key=lambda each: plain_word(each[1]) in each[0].values)
    value, truths = value or "true", TRUTHS if setting.type == "boolean" else {}
    return setting.name, truths.get(plain(value), value)
