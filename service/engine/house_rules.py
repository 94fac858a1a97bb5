"""The house rules. Validation, the spec, /rules and the docs all derive from `HouseRules`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Annotated, Any, Final, Literal, NamedTuple, get_args, get_type_hints

Amount = int  # whole hundredths
SettingValue = bool | int | str

ONE: Final[Amount] = 100
LARGEST_AMOUNT: Final[Amount] = 1_000_000_000 * ONE

SECTIONS: Final = (
    *("cards", "ranking", "cut", "deal"),
    *("twist", "buy", "stick", "split", "burn"),
    *("banker", "payment", "bank"),
)


class Rule(NamedTuple):
    """What a setting's type and default leave unsaid."""

    section: str
    minimum: int | None = None
    maximum: int | None = None
    amount: bool = False
    basic: bool = False  # one of the few that every table should agree on first
    applies: Callable[["HouseRules"], bool] = lambda _: True


_STAKE_LIMIT = Rule("deal", 1, LARGEST_AMOUNT, amount=True, basic=True)
_MULTIPLIER = Rule("payment", 1, 10)
_OF_BUYING = Rule("buy", applies=lambda rules: rules.max_buys > 0)
_OF_SPLITTING = Rule("split", applies=lambda rules: rules.split != "none")


@dataclass(frozen=True)
class HouseRules:
    """The defaults are the `home` preset."""

    preset: str = "home"

    packs: Annotated[int, Rule("cards", 1, 8, basic=True)] = 1
    min_stake: Annotated[Amount, _STAKE_LIMIT] = 1
    max_stake: Annotated[Amount, _STAKE_LIMIT] = LARGEST_AMOUNT
    cut_ace: Annotated[Literal["high", "low"], Rule("cut")] = "high"
    stick_minimum: Annotated[int, Rule("stick", 0, 21, basic=True)] = 15
    draw_on_soft_21: Annotated[bool, Rule("twist")] = False
    buy_limit: Annotated[Literal["twice_stake", "previous_buy", "stake"], _OF_BUYING] = (
        "twice_stake"
    )
    max_buys: Annotated[int, Rule("buy", 0, 3)] = 3
    buy_after_twist: Annotated[bool, _OF_BUYING] = False
    buy_certain_trick: Annotated[bool, _OF_BUYING] = True
    split: Annotated[Literal["same_rank", "aces", "same_points", "none"], Rule("split")] = (
        "same_rank"
    )
    max_hands: Annotated[int, _OF_SPLITTING._replace(minimum=2, maximum=4)] = 4
    split_pontoon: Annotated[bool, _OF_SPLITTING._replace(section="ranking")] = True
    burn: Annotated[Literal["none", "hard_13", "hard_14"], Rule("burn")] = "none"
    ace_ten_is_pontoon: Annotated[bool, Rule("ranking")] = True
    pontoon_grades: Annotated[
        Literal["equal", "picture_over_ten", "king_queen_over_jack_ten"], Rule("ranking")
    ] = "equal"
    royal_pontoon: Annotated[bool, Rule("ranking")] = False
    royal_pontoon_pays: Annotated[
        int, _MULTIPLIER._replace(applies=lambda rules: rules.royal_pontoon)
    ] = 3
    pontoon_pays: Annotated[int, _MULTIPLIER] = 2
    five_card_trick_pays: Annotated[int, _MULTIPLIER] = 2
    ties: Annotated[Literal["banker", "push"], Rule("payment")] = "banker"
    pontoon_tie: Annotated[Literal["as_other_ties", "single", "push"], Rule("payment")] = (
        "as_other_ties"
    )
    banker_pontoon_collects: Annotated[int, _MULTIPLIER] = 1
    banker_trick_collects: Annotated[int, _MULTIPLIER] = 1
    banker_pontoon_ends_deal: Annotated[bool, Rule("deal")] = False
    banker_may_double: Annotated[bool, Rule("deal")] = False
    banker_play: Annotated[Literal["free", "stick_on_17", "twist_soft_17"], Rule("banker")] = "free"
    banker_minimum: Annotated[
        int, Rule("banker", 0, 21, applies=lambda rules: rules.banker_play == "free")
    ] = 0
    bank_passes: Annotated[Literal["on_pontoon", "in_turn", "never"], Rule("bank")] = "on_pontoon"
    shuffle: Annotated[Literal["every_deal", "after_pontoon"], Rule("bank")] = "every_deal"

    def __getitem__(self, setting: str) -> SettingValue:
        value: SettingValue = getattr(self, setting)
        return value

    @cached_property
    def departures(self) -> dict[str, SettingValue]:
        """The settings that differ from the preset."""
        own, preset = vars(self), vars(PRESETS[self.preset])
        return {name: own[name] for name in SETTINGS if own[name] != preset[name]}


class Setting(NamedTuple):
    name: str
    type: Literal["boolean", "integer", "amount", "choice"]
    values: tuple[str, ...]
    rule: Rule


def _declared_settings() -> Iterator[Setting]:
    for name, hint in get_type_hints(HouseRules, include_extras=True).items():
        if name == "preset":
            continue
        held, rule = get_args(hint)
        if held is bool:
            yield Setting(name, "boolean", (), rule)
        elif held is int:
            yield Setting(name, "amount" if rule.amount else "integer", (), rule)
        else:
            yield Setting(name, "choice", get_args(held), rule)


SETTINGS: Final = {setting.name: setting for setting in _declared_settings()}

HOME: Final = HouseRules()

# Apps rely on these: a released preset never changes.
PRESETS: Final = {
    "home": HOME,
    "traditional": HouseRules(
        preset="traditional",
        draw_on_soft_21=True,
        buy_limit="previous_buy",
        banker_pontoon_collects=2,
        banker_trick_collects=2,
        banker_pontoon_ends_deal=True,
        shuffle="after_pontoon",
    ),
    "casino": HouseRules(
        preset="casino",
        packs=8,
        draw_on_soft_21=True,
        buy_limit="stake",
        max_buys=1,
        buy_after_twist=True,
        max_hands=3,
        banker_pontoon_ends_deal=True,
        banker_play="twist_soft_17",
        bank_passes="never",
    ),
}


@lru_cache(maxsize=512, typed=True)  # a table sends the same rules with every deal
def house_rules(preset: str = "home", **settings: Any) -> HouseRules:
    return replace(PRESETS[preset], **settings) if settings else PRESETS[preset]
