"""Text answers about single hands and cards."""

from collections.abc import Mapping, Sequence

from service.engine.basics.cards import Cards
from service.engine.basics.people import Person
from service.engine.questions.cut import Cut
from service.engine.questions.position import Choices, Valuation
from service.engine.questions.ranking import Ranking
from service.engine.rules.actions import Permission
from service.engine.rules.hands import Hand
from service.engine.rules.house_rules import HouseRules
from service.wording.disputes import disputed_in_choices, disputed_in_ranking, looks_like_a_pair
from service.wording.locales import Locale
from service.wording.rule_sheet import elsewhere

# Refusals that go without saying when read aloud.
_OBVIOUS = (
    "not_at_this_table", "players_only", "cards_needed", "not_burnable", "wrong_phase",
    "not_first_move", "insurance_not_allowed",
)  # fmt: skip


def described(hand: Hand, locale: Locale) -> str:
    worth = locale.hand(hand)
    return f"{locale.cards(hand.cards)} ({worth})" if hand.cards else worth


def bankers_line(banker: Person, hand: str, locale: Locale) -> str:
    key = "text.banker_holds.unnamed" if banker.unnamed else "text.banker_holds"
    return locale.say(key, {"name": banker, "hand": hand})


def players_lines(who: Person, hands: Sequence[str], locale: Locale) -> list[str]:
    key = "text.player_holds.split" if len(hands) > 1 else "text.player_holds"
    numbered = enumerate(hands, start=1)
    return [locale.say(key, {"name": who, "number": n, "hand": hand}) for n, hand in numbered]


def tell_value(valuation: Valuation, rules: HouseRules, locale: Locale) -> list[str]:
    ruling = valuation.hand.ruling
    return [locale.ruling(ruling), *elsewhere([ruling.setting], rules, locale)]


def tell_permissions(permissions: Mapping[str, Permission], locale: Locale) -> list[str]:
    """What is allowed first, and each sentence once."""
    rulings = [
        permission.ruling
        for permission in sorted(permissions.values(), key=lambda each: not each.allowed)
        if permission.ruling.code not in _OBVIOUS and permission.ruling.case != "drawn"
    ]
    return list(dict.fromkeys(map(locale.ruling, rulings)))


def tell_choices(choices: Choices, rules: HouseRules, locale: Locale) -> list[str]:
    hand = choices.position.hand
    lines = [locale.ruling(hand.ruling)] if hand.cards else []
    lines += tell_permissions(choices.permissions, locale)
    split = choices.permissions["split"].ruling
    if split.code == "players_only" and looks_like_a_pair(hand):
        lines.append(locale.ruling(split))
    return lines + elsewhere(disputed_in_choices(choices, rules), rules, locale)


def tell_ranking(ranking: Ranking, rules: HouseRules, locale: Locale) -> list[str]:
    lines = [
        f"{place}. {locale.person(who)}: {described(hand, locale)}"
        for _, who, place, hand in ranking.placings
    ]
    return lines + elsewhere(disputed_in_ranking(ranking.placings), rules, locale)


def tell_cut(cut: Cut, rules: HouseRules, locale: Locale) -> list[str]:
    lines: list[str] = []
    for cards in cut.rounds:
        shown = ", ".join(
            locale.say("text.cut.card", {"names": [who], "cards": [card]})
            for who, card in cards.items()
        )
        lines.append(locale.say("text.cut.again" if lines else "text.cut", {"cuts": shown}))
    return [*lines, locale.ruling(cut.ruling), *elsewhere([cut.ruling.setting], rules, locale)]


def tell_pack(cards: Cards, rules: HouseRules, locale: Locale) -> list[str]:
    codes = [card.code for card in cards]  # nobody reads a pack aloud
    rows = [" ".join(codes[start : start + 13]) for start in range(0, len(codes), 13)]
    return [locale.say("text.pack", {"count": len(cards)}), *rows]
