"""The rulings on what goes wrong at a real table. Each says only what fits the table's rules."""

from typing import Final, NamedTuple

from service.engine.rules.house_rules import HouseRules
from service.wording.locales import Locale

_LOWEST_TOTAL: Final = 4  # of two cards, so a minimum up to here holds nobody back


class Accident(NamedTuple):
    id: str
    title: str
    text: str


def accident(name: str, rules: HouseRules, locale: Locale) -> Accident:
    facts = {"minimum": rules.stick_minimum, "bankers_minimum": rules.banker_minimum}
    sentences = [locale.say(f"accidents.{name}.{part}", facts) for part in _parts(name, rules)]
    return Accident(name, locale.say(f"accidents.{name}.title"), " ".join(sentences))


def _parts(name: str, rules: HouseRules) -> list[str]:
    """The texts that make up a ruling at this table."""
    match name:
        case "exposed_card" if rules.face_up:
            return ["face_up"]
        case "exposed_card" if rules.offers("buy"):
            return ["text", "bought"]
        case "stake_mistake":
            return [rules.dealing, "text"]
        case "hidden_bust" if rules.stick_minimum > _LOWEST_TOTAL:
            return ["text", "too_low"]
        case "bankers_draw" if rules.banker_play != "free":
            return ["fixed"]
        case "bankers_draw" if rules.banker_minimum > _LOWEST_TOTAL:
            return ["text", "too_low"]
        case "short_bank" if rules.bank_passes != "never":
            return ["text", "unwanted"]
    return ["text"]
