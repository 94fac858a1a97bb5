"""Turns codes and facts into sentences, from one catalogue a language.

A template names how each fact is spoken, as in `{stake:money}`. Facts are only ever filled in,
never read as templates, so a name cannot break a sentence.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from itertools import islice
from string import Formatter
from typing import Any, Final

from service.engine.basics.amounts import ONE, Amount, Limits, Multiplier
from service.engine.basics.cards import Card
from service.engine.basics.notes import MOST_NAMED
from service.engine.basics.people import Person
from service.engine.basics.rulings import NO_FACTS, Facts, Ruling
from service.engine.rules.hands import Hand
from service.engine.rules.house_rules import HOME
from service.wording.catalogues import capitalised, catalogue

LANGUAGES: Final = ("en", "nb")
IN_STAKES: Final = "stakes"  # the unit where no amount is given
_LONGEST_QUOTE: Final = 40
_LONGEST_LINE: Final = 100
_MOST_LABELS: Final = 8


def digits(amount: Amount) -> str:
    """An amount as it is typed in a request."""
    whole, hundredths = divmod(abs(amount), ONE)
    sign = "-" if amount < 0 else ""
    return f"{sign}{whole}.{hundredths:02}" if hundredths else f"{sign}{whole}"


def multiplier_digits(times: Multiplier) -> str:
    return str(times) if times.denominator == 1 else digits(int(times * ONE)).rstrip("0")


def printable(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """Someone's text, cut short and made safe for a terminal."""
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:longest])
    return shown + "…" * (len(text) > longest)


@cache
def _templates(
    language: str, terms: str
) -> dict[str, list[tuple[str, str | None, str | None, str | None]]]:
    return {key: [*Formatter().parse(text)] for key, text in catalogue(language, terms).items()}


def _hint(mend: str, setting: str | None) -> str:
    """A setting as a request names it, with the value that would mend the fault."""
    return f" ({setting}{mend})" if setting else ""


class Locale:
    def __init__(self, language: str, unit: str = "", terms: str = HOME.terms) -> None:
        self.language, self.unit, self.terms = language, unit, terms
        self.catalogue, self._templates = catalogue(language, terms), _templates(language, terms)
        self._ways: dict[str, Callable[[Any], str]] = {
            "": str,
            "and": lambda items: self.listed(items, "words.and"),
            "or": lambda items: self.listed(items, "words.or"),
            "cards": self.cards,
            "Cards": lambda cards: capitalised(self.cards(cards)),
            "codes": lambda cards: " ".join(card.code for card in cards),
            "counted": self.counted,
            "line": partial(self.quote, longest=_LONGEST_LINE),
            "exact": lambda text: printable(text, len(text)),
            "lines": self.quoted_lines,
            "money": self.money,
            "outcomes": lambda outcomes: " ".join([self.outcome(*each) for each in outcomes]),
            "people": self.people,
            "percent": self.percent,
            "price": self.price,
            "quote": self.quote,
            "quotes": lambda texts: self.listed([*map(self.quote, texts)], "words.or"),
            "rank": self.rank,
            "settings": lambda names: self.listed([*map(self.setting, names)], "words.or"),
            "times": self.times,
            **{f"hint{mend}": partial(_hint, mend) for mend in ("", "=true", "=false", "=free")},
        }

    def in_unit(self, unit: str) -> "Locale":
        """The same language, with amounts in a currency or in stakes."""
        return _locale(self.language, unit, self.terms)

    def in_terms(self, terms: str) -> "Locale":
        """The same language, in the words of Pontoon or of Blackjack."""
        return _locale(self.language, self.unit, terms)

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

    def with_asides(self, sentence: str, asides: Sequence[str], facts: Facts) -> str:
        if not asides:
            return sentence
        said = [self.say("asides." + aside, facts) for aside in dict.fromkeys(asides)]
        reasons = "; ".join(filter(None, said))
        return f"{sentence.removesuffix('.')} ({reasons})." if reasons else sentence

    def quote(self, given: object, longest: int = _LONGEST_QUOTE) -> str:
        return self.say("words.quote", {"text": printable(str(given), longest)})

    def quoted_lines(self, texts: Sequence[str]) -> str:
        return self.listed([self.quote(text, _LONGEST_LINE) for text in texts], "words.and")

    def counted(self, labels: Sequence[str]) -> str:
        """The sentence, after a space, that says which of a sheet's rows or columns count."""
        if len(labels) > _MOST_LABELS:
            return " " + self.say("words.counted.many", {"first": labels[0], "last": labels[-1]})
        return " " + self.say("words.counted", {"fields": labels}) if labels else ""

    def outcome(self, words: str, figures: str, nets: Mapping[str, Amount]) -> str:
        """What a sheet would come to with those words in the address."""
        sums = [
            f"{printable(name)} {'+' if net > 0 else '-' if net else ''}{self.money(abs(net))}"
            for name, net in islice(nets.items(), _MOST_LABELS)
        ]
        others = [self.say("words.others")] if len(nets) > len(sums) else []
        facts = {"words": words, "sums": [*sums, *others]}
        return self.say(f"words.outcome.{figures}".removesuffix("."), facts)

    def setting(self, name: str) -> str:
        return f"{name} ({self.quote(self.say(f'settings.{name}.title'), _LONGEST_LINE)})"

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

    def times(self, multiplier: Multiplier) -> str:
        key = f"words.times.{multiplier}"
        count = multiplier_digits(multiplier).replace(".", self.say("words.decimal_mark"))
        return self.say(key if key in self.catalogue else "words.times", {"count": count})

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
LOCALES: Final = {language: _locale(language, "", HOME.terms) for language in LANGUAGES}
