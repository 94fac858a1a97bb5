"""The house rules. Validation, the spec, /rules and the docs all derive from `HouseRules`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Annotated, Any, Final, Literal, NamedTuple, get_args, get_origin, get_type_hints

from service.engine.basics.amounts import LARGEST_AMOUNT, Amount, Limits, Multiplier, narrowed

SettingValue = bool | Multiplier | str

# What no house rule goes beyond.
MOST_PACKS: Final = 8
MOST_HANDS: Final = 4
MOST_BUYS: Final = 3
LARGEST_BUY: Final[Amount] = 2 * 3 ** (MOST_BUYS - 1) * LARGEST_AMOUNT  # a buy may treble a stake

SECTIONS: Final = (
    "cards", "ranking", "cut", "deal", "insure", "twist", "buy", "stick", "split", "burn",
    "surrender", "banker", "payment", "shoot", "bank",
)  # fmt: skip

# The actions that a table may do without, and the setting that says so.
OPTIONAL_ACTIONS: Final = {
    "buy": "max_buys", "split": "split", "burn": "burn", "shoot": "shoot",
    "surrender": "surrender", "insure": "insurance",
}  # fmt: skip


class Setting(NamedTuple):
    """What is known about one house rule, beside its value.

    `SETTINGS` fills in the name, the type and the values from the field that this annotates.
    """

    section: str
    minimum: int | None = None
    maximum: int | None = None
    basic: bool = False  # one of the few that every table should agree on first
    applies: Callable[["HouseRules"], bool] = lambda _: True
    borrowed: bool = False  # from Blackjack
    name: str = ""
    type: Literal["boolean", "integer", "number", "amount", "choice"] = "integer"
    values: tuple[str, ...] = ()


_STAKE_LIMIT = Setting("deal", 1, LARGEST_AMOUNT, basic=True, type="amount")
_MULTIPLIER = Setting("payment", 1, 10, type="number")
_OF_TRICKS = _MULTIPLIER._replace(applies=lambda rules: rules.five_card_trick)
_OF_BANKERS_TRICKS = _MULTIPLIER._replace(
    applies=lambda rules: rules.five_card_trick and rules.banker_trick
)
_OF_BUYING = Setting("buy", applies=lambda rules: rules.offers("buy"))
_OF_SPLITTING = Setting("split", applies=lambda rules: rules.offers("split"))
_OF_DOUBLING_DOWN = _OF_BUYING._replace(borrowed=True)


@dataclass(frozen=True)
class HouseRules:
    """The rules of one table. The defaults are the `home` preset."""

    preset: str = "home"

    packs: Annotated[int, Setting("cards", 1, MOST_PACKS, basic=True)] = 1
    min_stake: Annotated[Amount, _STAKE_LIMIT] = 1
    max_stake: Annotated[Amount, _STAKE_LIMIT] = LARGEST_AMOUNT
    stake_step: Annotated[Amount, _STAKE_LIMIT._replace(basic=False)] = 1
    terms: Annotated[Literal["pontoon", "blackjack"], Setting("cards", borrowed=True)] = "pontoon"
    dealing: Annotated[Literal["face_down", "face_up"], Setting("deal", borrowed=True)] = (
        "face_down"
    )
    cut_ace: Annotated[Literal["high", "low"], Setting("cut")] = "high"
    stick_minimum: Annotated[int, Setting("stick", 0, 21, basic=True)] = 15
    draw_on_soft_21: Annotated[bool, Setting("twist")] = False
    buy_limit: Annotated[
        Literal["twice_stake", "previous_buy", "stake", "twice_staked", "up_to_stake"], _OF_BUYING
    ] = "twice_stake"
    max_buys: Annotated[int, Setting("buy", 0, MOST_BUYS)] = 3
    buy_after_twist: Annotated[bool, _OF_BUYING] = False
    buy_certain_trick: Annotated[
        bool, Setting("buy", applies=lambda rules: rules.offers("buy") and rules.five_card_trick)
    ] = True
    buy_ends_hand: Annotated[bool, _OF_DOUBLING_DOWN] = False
    buy_on: Annotated[Literal["any", "9_to_11", "10_to_11"], _OF_DOUBLING_DOWN] = "any"
    buy_after_split: Annotated[
        bool,
        _OF_DOUBLING_DOWN._replace(
            applies=lambda rules: rules.offers("buy") and rules.offers("split")
        ),
    ] = True
    five_card_trick: Annotated[bool, Setting("ranking")] = True
    banker_trick: Annotated[
        bool, Setting("ranking", applies=lambda rules: rules.five_card_trick)
    ] = True
    split: Annotated[Literal["same_rank", "aces", "same_points", "none"], Setting("split")] = (
        "same_rank"
    )
    max_hands: Annotated[int, _OF_SPLITTING._replace(minimum=2, maximum=MOST_HANDS)] = 4
    split_pontoon: Annotated[bool, _OF_SPLITTING._replace(section="ranking")] = True
    split_aces: Annotated[
        Literal["play_on", "one_card", "one_card_or_split"], _OF_SPLITTING._replace(borrowed=True)
    ] = "play_on"
    burn: Annotated[Literal["none", "hard_13", "hard_14"], Setting("burn")] = "none"
    surrender: Annotated[bool, Setting("surrender", borrowed=True)] = False
    insurance: Annotated[
        bool, Setting("insure", applies=lambda rules: rules.face_up, borrowed=True)
    ] = False
    ace_ten_is_pontoon: Annotated[bool, Setting("ranking")] = True
    pontoon_grades: Annotated[
        Literal["equal", "picture_over_ten", "king_queen_over_jack_ten"], Setting("ranking")
    ] = "equal"
    royal_pontoon: Annotated[bool, Setting("ranking")] = False
    royal_pontoon_pays: Annotated[
        Multiplier, _MULTIPLIER._replace(applies=lambda rules: rules.royal_pontoon)
    ] = 3
    pontoon_pays: Annotated[Multiplier, _MULTIPLIER] = 2
    five_card_trick_pays: Annotated[Multiplier, _OF_TRICKS] = 2
    twenty_one_pays: Annotated[Multiplier, _MULTIPLIER] = 1
    ties: Annotated[Literal["banker", "push"], Setting("payment")] = "banker"
    pontoon_tie: Annotated[Literal["as_other_ties", "single", "push"], Setting("payment")] = (
        "as_other_ties"
    )
    banker_pontoon_collects: Annotated[Multiplier, _MULTIPLIER] = 1
    banker_trick_collects: Annotated[Multiplier, _OF_BANKERS_TRICKS] = 1
    banker_twenty_one_collects: Annotated[Multiplier, _MULTIPLIER] = 1
    smallest_chip: Annotated[
        Amount,
        Setting(
            "payment", 1, LARGEST_AMOUNT, applies=lambda rules: rules.has_fractions, type="amount"
        ),
    ] = 1
    banker_pontoon_ends_deal: Annotated[bool, Setting("deal")] = False
    banker_may_double: Annotated[bool, Setting("deal", applies=lambda rules: not rules.face_up)] = (
        False
    )
    double_covers: Annotated[
        Literal["single_stakes", "everything"],
        Setting("payment", applies=lambda rules: rules.banker_may_double),
    ] = "single_stakes"
    shoot: Annotated[bool, Setting("shoot")] = False
    banker_play: Annotated[Literal["free", "stick_on_17", "twist_soft_17"], Setting("banker")] = (
        "free"
    )
    banker_minimum: Annotated[
        int, Setting("banker", 0, 21, applies=lambda rules: rules.banker_play == "free")
    ] = 0
    bank_passes: Annotated[
        Literal["on_pontoon", "in_turn", "never", "left_on_pontoon"], Setting("bank")
    ] = "on_pontoon"
    bank_term: Annotated[
        int, Setting("bank", 1, 30, applies=lambda rules: rules.bank_passes != "never")
    ] = 1
    shuffle: Annotated[Literal["every_deal", "after_pontoon"], Setting("bank")] = "every_deal"

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """The hash is kept, because several caches ask for it for every hand of a deal."""
        return hash(tuple(self[name] for name in SETTINGS))

    def __getitem__(self, setting: str) -> SettingValue:
        value: SettingValue = getattr(self, setting)
        return value

    def offers(self, action: str) -> bool:
        """Whether this table has the action at all."""
        if action not in OPTIONAL_ACTIONS:
            return True
        return self[OPTIONAL_ACTIONS[action]] not in (False, 0, "none")

    @cached_property
    def face_up(self) -> bool:
        return self.dealing == "face_up"

    @property
    def limits_split_aces(self) -> bool:
        return self.split_aces != "play_on"

    @property
    def rounds_to_chips(self) -> bool:
        """Whether a sum may be rounded by more than the hundredth that any amount is."""
        return self.has_fractions and self.smallest_chip > 1

    @cached_property
    def has_fractions(self) -> bool:
        """Whether a hand may win or lose other than a whole number of stakes."""
        return self.surrender or any(isinstance(self[name], Fraction) for name in SETTINGS)

    @cached_property
    def foreign(self) -> frozenset[str]:
        """The settings from Blackjack, for a table that borrows none and need not hear of them."""
        borrowed = frozenset(name for name, each in SETTINGS.items() if each.borrowed)
        return borrowed if all(self[name] == HOME[name] for name in borrowed) else frozenset()

    @cached_property
    def of_play(self) -> "HouseRules":
        """These rules, but with the money and the bank of `home`.

        They allow the same moves, so tables that differ in no more can share what is worked out.
        """
        return house_rules(**{name: self[name] for name in _SETTINGS_OF_PLAY})

    @cached_property
    def stakes(self) -> Limits:
        """The opening stakes that may be placed."""
        return narrowed(self.min_stake, self.max_stake, self.stake_step)

    @cached_property
    def departures(self) -> dict[str, SettingValue]:
        """The settings that differ from the preset."""
        own = vars(self)
        preset = vars(PRESETS[self.preset])
        return {name: own[name] for name in SETTINGS if own[name] != preset[name]}


def _declared_settings() -> Iterator[Setting]:
    for name, hint in get_type_hints(HouseRules, include_extras=True).items():
        if name != "preset":
            held, setting = get_args(hint)
            if get_origin(held) is Literal:
                setting = setting._replace(type="choice", values=get_args(held))
            yield setting._replace(name=name, type="boolean" if held is bool else setting.type)


SETTINGS: Final = {setting.name: setting for setting in _declared_settings()}
_SETTINGS_OF_PLAY: Final = [
    name
    for name, setting in SETTINGS.items()
    if setting.type != "amount" and setting.section not in ("cards", "cut", "payment", "bank")
]

HOME: Final = HouseRules()

_TRADITIONAL: Final = HouseRules(
    preset="traditional",
    draw_on_soft_21=True,
    buy_limit="previous_buy",
    banker_pontoon_collects=2,
    banker_trick_collects=2,
    banker_pontoon_ends_deal=True,
    shuffle="after_pontoon",
)

# Apps rely on these: a released preset never changes.
PRESETS: Final = {
    "home": HOME,
    "traditional": _TRADITIONAL,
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
    "shoot": replace(_TRADITIONAL, preset="shoot", shoot=True),
    "vingt_un": HouseRules(
        preset="vingt_un",
        five_card_trick=False,
        stick_minimum=0,
        max_buys=0,
        twenty_one_pays=2,
        banker_twenty_one_collects=2,
        banker_pontoon_collects=2,
        pontoon_tie="push",
        banker_pontoon_ends_deal=True,
        banker_may_double=True,
        double_covers="everything",
        bank_passes="left_on_pontoon",
        bank_term=2,
    ),
    "blackjack": HouseRules(
        preset="blackjack",
        packs=6,
        terms="blackjack",
        dealing="face_up",
        stick_minimum=0,
        five_card_trick=False,
        buy_limit="stake",
        max_buys=1,
        buy_ends_hand=True,
        split="same_points",
        split_pontoon=False,
        split_aces="one_card",
        insurance=True,
        pontoon_pays=Fraction(3, 2),
        ties="push",
        banker_pontoon_ends_deal=True,
        banker_play="stick_on_17",
        bank_passes="never",
    ),
}


@lru_cache(maxsize=512, typed=True)  # a table sends the same rules with every deal
def house_rules(preset: str = HOME.preset, **settings: Any) -> HouseRules:
    """The rules of a preset, with any settings changed.

    >>> house_rules("casino", packs=2).departures
    {'packs': 2}
    """
    return replace(PRESETS[preset], **settings)
