"""Turns codes and facts into sentences, from one catalogue a language.

A template names how each fact is spoken, as in `{stake:money}`. Facts are only ever filled in,
never read as templates, so a name cannot break a sentence. Words such as `<banker>` are no facts:
catalogues.py has filled those in.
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
_LARGEST_SPOKEN_DENOMINATOR: Final = 5

# As `Formatter.parse` cuts up a text: fixed words, then a fact's name and the way to speak it.
_Template = list[tuple[str, str | None, str | None, str | None]]


def digits(amount: Amount) -> str:
    """An amount as it is typed in a request."""
    whole, hundredths = divmod(abs(amount), ONE)
    sign = "-" if amount < 0 else ""
    return f"{sign}{whole}.{hundredths:02}" if hundredths else f"{sign}{whole}"


def multiplier_digits(times: Multiplier) -> str:
    """A multiplier as it is typed in a request, such as 2 or 1.5."""
    if times.denominator == 1:
        return str(times)
    return digits(int(times * ONE)).rstrip("0")


def as_ratio(times: Multiplier) -> str | None:
    """A fraction as a table says it, such as 3:2, or None if nobody would say it so."""
    is_spoken = 1 < times.denominator <= _LARGEST_SPOKEN_DENOMINATOR
    return f"{times.numerator}:{times.denominator}" if is_spoken else None


def printable(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """Someone's text, cut short and made safe for a terminal."""
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:longest])
    return shown + "…" if len(text) > longest else shown


@cache
def _templates(language: str, terms: str) -> dict[str, _Template]:
    """Every text of a catalogue, parsed once."""
    texts = catalogue(language, terms)
    return {key: list(Formatter().parse(text)) for key, text in texts.items()}


def _hint(mend: str, setting: str | None) -> str:
    """A setting as a request names it, with the value that would mend the fault."""
    return f" ({setting}{mend})" if setting else ""


class Locale:
    """Says things in one language, with amounts in one unit, and in one game's words."""

    def __init__(self, language: str, unit: str = "", terms: str = HOME.terms) -> None:
        self.language = language
        self.unit = unit
        self.terms = terms
        self.catalogue = catalogue(language, terms)
        self._templates = _templates(language, terms)
        # The ways to speak a fact, by the name that follows the colon in a template.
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
            "figures": lambda figures: self.listed(
                [*map(self._with_decimal_mark, figures)], "words.or"
            ),
            "hint": partial(_hint, ""),
            "hint=true": partial(_hint, "=true"),
            "hint=false": partial(_hint, "=false"),
            "hint=free": partial(_hint, "=free"),
            "lines": self.quoted_lines,
            "money": self.money,
            "outcomes": lambda outcomes: " ".join([self.outcome(*each) for each in outcomes]),
            "payout": lambda times: as_ratio(times) or self.times(times),
            "people": self.people,
            "percent": self.percent,
            "price": self.price,
            "quote": self.quote,
            "quotes": lambda texts: self.listed([*map(self.quote, texts)], "words.or"),
            "rank": self.rank,
            "settings": lambda names: self.listed([*map(self.setting, names)], "words.or"),
            "times": self.times,
        }

    def in_unit(self, unit: str) -> "Locale":
        """The same language, with amounts in a currency or in stakes."""
        return _locale(self.language, unit, self.terms)

    def in_terms(self, terms: str) -> "Locale":
        """The same language, in the words of Pontoon or of Blackjack."""
        return _locale(self.language, self.unit, terms)

    def say(self, key: str, facts: Facts = NO_FACTS) -> str:
        """The catalogue's text for a key, with its facts filled in."""
        sentence = ""
        for words, name, way, _ in self._templates[key]:
            sentence += words
            if not name:
                continue
            fact = facts[name]
            if isinstance(fact, Person):
                sentence += self.person(fact, opening=not sentence, as_office=way == "office")
            else:
                sentence += self._ways[way or ""](fact)
        return sentence

    def person(self, who: Person, *, opening: bool = False, as_office: bool = False) -> str:
        """Someone's name, or words such as "the player" for one who was given none.

        An unnamed banker is "the bank", which pays and is paid, but "the banker" `as_office`.
        """
        if not who.unnamed:
            return who.name
        if who.number:
            key = "seat"
        elif as_office:
            key = "banker_in_office"
        else:
            key = who.unnamed
        words = self.say(f"words.unnamed.{key}", {"number": who.number})
        return capitalised(words) if opening else words

    def people(self, people: Sequence[Person]) -> str:
        """A list of names, which ends with "and others" where there are many."""
        others = [self.say("words.others")] if len(people) > MOST_NAMED else []
        return self.listed([*people[:MOST_NAMED], *others], "words.and")

    def ruling(self, ruling: Ruling) -> str:
        """The sentence for a ruling's code, and for its case if it has one."""
        key = f"rulings.{ruling.code}"
        if ruling.case:
            key += f".{ruling.case}"
        return self.say(key, ruling.facts)

    def with_asides(self, sentence: str, asides: Sequence[str], facts: Facts) -> str:
        """A sentence with its reasons in brackets, before the full stop."""
        if not asides:
            return sentence
        said = [self.say("asides." + aside, facts) for aside in dict.fromkeys(asides)]
        reasons = "; ".join(filter(None, said))
        return f"{sentence.removesuffix('.')} ({reasons})." if reasons else sentence

    def quote(self, given: object, longest: int = _LONGEST_QUOTE) -> str:
        """Something from the request, in the language's quotation marks."""
        return self.say("words.quote", {"text": printable(str(given), longest)})

    def quoted_lines(self, texts: Sequence[str]) -> str:
        return self.listed([self.quote(text, _LONGEST_LINE) for text in texts], "words.and")

    def counted(self, labels: Sequence[str]) -> str:
        """The sentence, after a space, that says which of a score sheet's rows or columns count."""
        if not labels:
            return ""
        if len(labels) > _MOST_LABELS:
            return " " + self.say("words.counted.many", {"first": labels[0], "last": labels[-1]})
        return " " + self.say("words.counted", {"fields": labels})

    def outcome(self, words: str, figures: str, nets: Mapping[str, Amount]) -> str:
        """The sentence that says what a score sheet would come to with `words` in the address."""
        named = islice(nets.items(), _MOST_LABELS)
        sums = [f"{printable(name)} {self._signed(net)}" for name, net in named]
        if len(nets) > _MOST_LABELS:
            sums.append(self.say("words.others"))
        key = f"words.outcome.{figures}" if figures else "words.outcome"
        return self.say(key, {"words": words, "sums": sums})

    def _signed(self, net: Amount) -> str:
        if net == 0:
            return self.money(net)
        sign = "+" if net > 0 else "-"
        return sign + self.money(abs(net))

    def setting(self, name: str) -> str:
        """A house rule's name as it is typed, with its title in brackets."""
        title = self.say(f"settings.{name}.title")
        return f"{name} ({self.quote(title, _LONGEST_LINE)})"

    def rank(self, cards: Sequence[Card]) -> str:
        """The first card's rank, such as "9" or "a king"."""
        rank = cards[0].rank
        return rank if rank.isdigit() else self.say(f"words.a_rank.{rank}")

    def money(self, amount: Amount) -> str:
        """An amount in this locale's unit, or as a bare figure if it has none."""
        figure = self._with_decimal_mark(digits(amount))
        if self.unit == IN_STAKES and amount == ONE:
            return self.say("words.units.one_stake")
        return self.say(f"words.units.{self.unit}", {"figure": figure}) if self.unit else figure

    def price(self, limits: Limits) -> str:
        """What may be put up, as one amount or as a range."""
        least, most, step = limits
        if least == most:
            return self.money(least)
        if self.unit == IN_STAKES and least == ONE and most == 2 * ONE:
            return self.say("words.units.one_to_two_stakes")
        return self.say("words.range.in_steps" if step > 1 else "words.range", limits._asdict())

    def times(self, multiplier: Multiplier) -> str:
        """A multiple of the stake, such as "twice the stake"."""
        key = f"words.times.{multiplier}"
        count = self._with_decimal_mark(multiplier_digits(multiplier))
        return self.say(key if key in self.catalogue else "words.times", {"count": count})

    def decimal(self, number: float, places: int) -> str:
        return self._with_decimal_mark(f"{number:z.{places}f}")

    def percent(self, share: float) -> str:
        places = 2 if abs(share) < 0.1 else 1
        figure = self.decimal(100 * share, places)
        return self.say("words.percent", {"figure": figure})

    def hand(self, hand: Hand) -> str:
        """What a hand is called: its total, or the name of its kind."""
        kind = hand.kind
        return str(hand.total) if kind.ordinary else self.say("words.kinds." + kind.code)

    def listed(self, items: Sequence[object], conjunction: str) -> str:
        """Items with commas between, and the text of the key `conjunction` before the last."""
        *first, last = (self.person(it) if isinstance(it, Person) else str(it) for it in items)
        return f"{', '.join(first)} {self.say(conjunction)} {last}" if first else last

    def cards(self, cards: Sequence[Card | None]) -> str:
        """A list of cards by their names. None is a card that is face down."""
        return self.listed([self._card(card) for card in cards], "words.and")

    def _with_decimal_mark(self, figure: str) -> str:
        return figure.replace(".", self.say("words.decimal_mark")) if "." in figure else figure

    def _card(self, card: Card | None) -> str:
        if card is None:
            return self.say("words.hidden_card")
        rank = self.say(f"words.ranks.{card.rank}")
        return self.say(f"words.suits.{card.suit}", {"rank": rank}) if card.suit else rank


_locale: Final = cache(Locale)  # each is made once, and shared by all requests
LOCALES: Final = {language: _locale(language, "", HOME.terms) for language in LANGUAGES}
