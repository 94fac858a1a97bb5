"""Turns codes and facts into sentences, from one catalogue a language.

A template names how each fact is spoken, as in `{stake:money}`. Facts are only ever filled in,
never read as templates, so a name cannot break a sentence.
"""

import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from importlib.resources import files
from string import Formatter
from typing import Any, Final

from service.engine.basics.amounts import ONE, Amount, Limits
from service.engine.basics.cards import Card
from service.engine.basics.notes import MOST_NAMED
from service.engine.basics.people import Person
from service.engine.basics.rulings import NO_FACTS, Facts, Ruling
from service.engine.rules.hands import Hand

LANGUAGES: Final = ("en", "nb")
IN_STAKES: Final = "stakes"  # the unit where no amount is given
_LONGEST_QUOTE: Final = 40
_LONGEST_LINE: Final = 100


def digits(amount: Amount) -> str:
    """An amount as it is typed in a request."""
    whole, hundredths = divmod(abs(amount), ONE)
    sign = "-" if amount < 0 else ""
    return f"{sign}{whole}.{hundredths:02}" if hundredths else f"{sign}{whole}"


def printable(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """Someone's text, cut short and made safe for a terminal."""
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:longest])
    return shown + "…" * (len(text) > longest)


def _flatten(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, entry in table.items():
        if isinstance(entry, dict):
            yield from _flatten(entry, f"{prefix}{key}.")
        else:
            yield (prefix[:-1] if key == "default" else prefix + key), entry


@cache
def _catalogue(language: str) -> dict[str, str]:
    source = files(__package__).joinpath(f"{language}.toml").read_text(encoding="utf-8")
    return dict(_flatten(tomllib.loads(source), ""))


@cache
def _templates(language: str) -> dict[str, list[tuple[str, str | None, str | None, str | None]]]:
    return {key: [*Formatter().parse(text)] for key, text in _catalogue(language).items()}


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def _hint(mend: str, setting: str | None) -> str:
    """A setting as a request names it, with the value that would mend the fault."""
    return f" ({setting}{mend})" if setting else ""


class Locale:
    def __init__(self, language: str, unit: str = "") -> None:
        self.language, self.unit = language, unit
        self.catalogue, self._templates = _catalogue(language), _templates(language)
        self._ways: dict[str, Callable[[Any], str]] = {
            "": str,
            "and": lambda items: self.listed(items, "words.and"),
            "or": lambda items: self.listed(items, "words.or"),
            "cards": self.cards,
            "Cards": lambda cards: capitalised(self.cards(cards)),
            "codes": lambda cards: " ".join(card.code for card in cards),
            "line": partial(self.quote, longest=_LONGEST_LINE),
            "exact": lambda text: printable(text, len(text)),
            "money": self.money,
            "people": self.people,
            "percent": self.percent,
            "price": self.price,
            "quote": self.quote,
            "quotes": lambda texts: self.listed([*map(self.quote, texts)], "words.or"),
            "rank": self.rank,
            "times": self.times,
            **{f"hint{mend}": partial(_hint, mend) for mend in ("", "=true", "=false", "=free")},
        }

    def in_unit(self, unit: str) -> "Locale":
        """The same language, with amounts in a currency or in stakes."""
        return _locale(self.language, unit)

    def say(self, key: str, facts: Facts = NO_FACTS) -> str:
        sentence = ""
        for words, fact, way, _ in self._templates[key]:
            sentence += words
            if fact and isinstance(who := facts[fact], Person):
                sentence += self.person(who, opening=not sentence, as_office=way == "office")
            elif fact:
                sentence += self._ways[way or ""](facts[fact])
        return sentence

    def person(self, who: Person, *, opening: bool = False, as_office: bool = False) -> str:
        """A default name is not spoken. The bank pays, but it is the banker who holds office."""
        if not who.unnamed:
            return who.name
        key = "seat" if who.number else "banker_in_office" if as_office else who.unnamed
        words = self.say(f"words.unnamed.{key}", {"number": who.number})
        return capitalised(words) if opening else words

    def people(self, people: Sequence[Person]) -> str:
        others = [self.say("words.others")] if len(people) > MOST_NAMED else []
        return self.listed([*people[:MOST_NAMED], *others], "words.and")

    def ruling(self, ruling: Ruling) -> str:
        return self.say(f"rulings.{ruling.code}.{ruling.case}".removesuffix("."), ruling.facts)

    def with_asides(self, sentence: str, asides: Sequence[str]) -> str:
        if not asides:
            return sentence
        reasons = "; ".join(self.say("asides." + aside) for aside in dict.fromkeys(asides))
        return f"{sentence.removesuffix('.')} ({reasons})."

    def quote(self, given: object, longest: int = _LONGEST_QUOTE) -> str:
        return self.say("words.quote", {"text": printable(str(given), longest)})

    def rank(self, cards: Sequence[Card]) -> str:
        rank = cards[0].rank
        return rank if rank.isdigit() else self.say(f"words.a_rank.{rank}")

    def money(self, amount: Amount) -> str:
        figure = digits(amount).replace(".", self.say("words.decimal_mark"))
        if self.unit == IN_STAKES and amount == ONE:
            return self.say("words.units.one_stake")
        return self.say(f"words.units.{self.unit}", {"figure": figure}) if self.unit else figure

    def price(self, limits: Limits) -> str:
        least, most, step = limits
        if least == most:
            return self.money(least)
        if self.unit == IN_STAKES and (least, most) == (ONE, 2 * ONE):
            return self.say("words.units.one_to_two_stakes")
        return self.say("words.range.in_steps" if step > 1 else "words.range", limits._asdict())

    def times(self, multiplier: int) -> str:
        key = f"words.times.{multiplier}" if multiplier <= 2 else "words.times"
        return self.say(key, {"count": multiplier})

    def decimal(self, number: float, places: int) -> str:
        return f"{number:z.{places}f}".replace(".", self.say("words.decimal_mark"))

    def percent(self, share: float) -> str:
        figure = self.decimal(100 * share, 2 if abs(share) < 0.1 else 1)
        return self.say("words.percent", {"figure": figure})

    def hand(self, hand: Hand) -> str:
        kind = hand.kind
        return str(hand.total) if kind.ordinary else self.say("words.kinds." + kind.code)

    def listed(self, items: Sequence[object], conjunction: str) -> str:
        *first, last = (self.person(it) if isinstance(it, Person) else str(it) for it in items)
        return f"{', '.join(first)} {self.say(conjunction)} {last}" if first else last

    def cards(self, cards: Sequence[Card | None]) -> str:
        """By name. None is a card that is face down."""
        return self.listed([self._card(card) for card in cards], "words.and")

    def _card(self, card: Card | None) -> str:
        if card is None:
            return self.say("words.hidden_card")
        rank = self.say(f"words.ranks.{card.rank}")
        return self.say(f"words.suits.{card.suit}", {"rank": rank}) if card.suit else rank


_locale: Final = cache(Locale)
LOCALES: Final = {language: _locale(language, "") for language in LANGUAGES}
