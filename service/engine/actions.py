"""One check for each action. They answer /actions, judge /play and bound /advise."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from service.engine.cards import Card
from service.engine.hands import DEALT, MOST_CARDS, Role, Value
from service.engine.house_rules import Amount, HouseRules
from service.engine.rulings import Ruling

FIXED_BANKER_STICKS_ON: Final = 17
_BURNT_ON: Final = {"hard_13": 13, "hard_14": 14}


class Hand(NamedTuple):
    """A hand in play: all that decides what it may do next."""

    value: Value
    stake: Amount = 0
    buys: tuple[Amount, ...] = ()
    twisted: bool = False
    splits: int = 0
    role: Role = "player"
    twist_assumed: bool = False  # nobody said how a drawn card came

    @property
    def staked(self) -> Amount:
        return self.stake + sum(self.buys)

    @property
    def total(self) -> int:
        return self.value.total or 0

    @property
    def size(self) -> int:
        """The number of cards, or the fewest that fit the facts where they are not known."""
        return len(self.value.cards) or DEALT + len(self.buys) + self.twisted


class Permission(NamedTuple):
    ruling: Ruling
    least: Amount | None = None  # what the action may add to the stake
    most: Amount | None = None

    @property
    def allowed(self) -> bool:
        return self.ruling.code == "allowed"


def buy_range(stake: Amount, earlier: Sequence[Amount], rules: HouseRules) -> tuple[Amount, Amount]:
    if rules.buy_limit == "stake":
        return stake, stake
    if rules.buy_limit == "previous_buy" and earlier:
        return stake, earlier[-1]
    return stake, 2 * stake


def split_match(card: Card, rules: HouseRules) -> str | int | None:
    """Cards with the same match make a pair; None pairs with nothing."""
    if rules.split == "same_points":
        return card.points
    if rules.split == "same_rank" or (rules.split == "aces" and card.rank == "A"):
        return card.rank
    return None


def is_over(value: Value) -> bool:
    return value.kind in ("bust", "five_card_trick")


def ends_deal(banker: Value, rules: HouseRules) -> bool:
    """Whether the banker's hand is shown at once, before anyone plays."""
    return rules.banker_pontoon_ends_deal and banker.kind == "pontoon"


def banker_must_twist(value: Value, rules: HouseRules) -> bool:
    if value.kind not in ("points", "twenty_one") or value.total is None:
        return False
    if rules.banker_play == "free":
        return value.total < rules.banker_minimum
    if value.total == FIXED_BANKER_STICKS_ON:
        return bool(value.soft) and rules.banker_play == "twist_soft_17"
    return value.total < FIXED_BANKER_STICKS_ON


def banker_twists(value: Value, rules: HouseRules, sticks_on: int | None) -> bool:
    """The choice of a banker whom the service plays. A fixed `banker_play` leaves none."""
    if banker_must_twist(value, rules):
        return True
    free = rules.banker_play == "free" and value.kind == "points"
    return free and (value.total or 0) < (sticks_on or 0)


def check_buy(hand: Hand, rules: HouseRules) -> Permission:
    if refusal := _players_action_refusal(hand, "buy", "max_buys", offered=rules.max_buys > 0):
        return Permission(refusal)
    if refusal := _draw_refusal(hand, rules, "buy"):
        return Permission(refusal)
    assumed = "assumed" if hand.twist_assumed else ""
    if hand.twisted and not rules.buy_after_twist:
        return Permission(Ruling("buy_after_twist", "buy", "buy_after_twist", assumed))
    if len(hand.buys) >= rules.max_buys:
        return Permission(Ruling("too_many_buys", "buy", "max_buys", "", {"most": rules.max_buys}))
    cannot_bust = hand.size == MOST_CARDS - 1 and (hand.value.low_total or 0) <= 11
    if cannot_bust and not rules.buy_certain_trick:
        return Permission(Ruling("certain_trick", "buy", "buy_certain_trick"))
    least, most = buy_range(hand.stake, hand.buys, rules)
    case = "buy_assumed" if assumed else "buy"
    facts = {"price": (least, most)}
    return Permission(Ruling("allowed", "buy", "buy_limit", case, facts), least, most)


def check_twist(hand: Hand, rules: HouseRules) -> Permission:
    if is_over(hand.value):
        return Permission(_over(hand))
    fixed = hand.role == "banker" and rules.banker_play != "free"
    if fixed and not banker_must_twist(hand.value, rules):
        facts = {"total": hand.total}
        return Permission(Ruling("banker_must_stick", "banker", "banker_play", "", facts))
    if refusal := _draw_refusal(hand, rules, "twist"):
        return Permission(refusal)
    if hand.total == 21:
        return Permission(Ruling("allowed", "twist", "draw_on_soft_21", "twist_soft_21"))
    return Permission(Ruling("allowed", "twist", None, "twist", {"total": hand.total}))


def check_stick(hand: Hand, rules: HouseRules) -> Permission:
    if is_over(hand.value):
        return Permission(_over(hand))
    facts = {"total": hand.total, "minimum": rules.stick_minimum}
    if hand.role == "banker":
        setting = "banker_minimum" if rules.banker_play == "free" else "banker_play"
        if banker_must_twist(hand.value, rules):
            case = "soft" if hand.value.soft else ""
            return Permission(Ruling("banker_must_twist", "banker", setting, case, facts))
        return Permission(Ruling("allowed", "banker", setting, "banker_stick", facts))
    if hand.total < rules.stick_minimum:
        return Permission(Ruling("below_stick_minimum", "stick", "stick_minimum", "", facts))
    if hand.value.kind == "pontoon":
        return Permission(Ruling("allowed", "stick", None, "declare_pontoon"))
    return Permission(Ruling("allowed", "stick", "stick_minimum", "stick", facts))


def check_split(hand: Hand, rules: HouseRules) -> Permission:
    if refusal := _players_action_refusal(hand, "split", "split", offered=rules.split != "none"):
        return Permission(refusal)
    cards = hand.value.cards
    if not cards:
        return Permission(Ruling("cards_needed", "split", None, "split"))
    if len(cards) != DEALT:
        return Permission(Ruling("not_a_pair", "split", None, "drawn"))
    first, second = (split_match(card, rules) for card in cards)
    if first is None or first != second:
        return Permission(Ruling("not_a_pair", "split", "split", rules.split, {"cards": cards}))
    if hand.splits + 1 >= rules.max_hands:
        facts = {"most": rules.max_hands}
        return Permission(Ruling("too_many_hands", "split", "max_hands", "", facts))
    ruling = Ruling("allowed", "split", "split", "split", {"stake": hand.stake})
    return Permission(ruling, hand.stake, hand.stake)


def check_burn(hand: Hand, rules: HouseRules) -> Permission:
    if refusal := _players_action_refusal(hand, "burn", "burn", offered=rules.burn != "none"):
        return Permission(refusal)
    if not hand.value.cards:
        return Permission(Ruling("cards_needed", "burn", None, "burn"))
    facts = {"total": _BURNT_ON[rules.burn]}
    if hand.size != DEALT or hand.value.soft or hand.total != facts["total"]:
        return Permission(Ruling("not_burnable", "burn", "burn", "", facts))
    return Permission(Ruling("allowed", "burn", "burn", "burn", facts))


CHECKS: Final[dict[str, Callable[[Hand, HouseRules], Permission]]] = {
    "buy": check_buy,
    "twist": check_twist,
    "stick": check_stick,
    "split": check_split,
    "burn": check_burn,
}


def permissions(hand: Hand, rules: HouseRules) -> dict[str, Permission]:
    return {action: check(hand, rules) for action, check in CHECKS.items()}


def _over(hand: Hand) -> Ruling:
    return Ruling("hand_over", "deal", None, hand.value.kind, {"total": hand.total})


def _players_action_refusal(hand: Hand, action: str, setting: str, offered: bool) -> Ruling | None:
    if is_over(hand.value):
        return _over(hand)
    if hand.role == "banker":
        return Ruling("players_only", "banker", None, action)
    if not offered:
        return Ruling("not_at_this_table", action, setting, action)
    return None


def _draw_refusal(hand: Hand, rules: HouseRules, action: str) -> Ruling | None:
    if hand.total < 21:
        return None
    if hand.value.kind == "pontoon" or not hand.value.soft:
        return Ruling("not_under_21", action)
    if rules.draw_on_soft_21:
        return None
    return Ruling("not_under_21", action, "draw_on_soft_21", "soft")
