"""One check for each action. They answer /actions, judge /play and bound /advise."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from service.engine.basics.amounts import Amount, Limits
from service.engine.basics.cards import Card, Cards
from service.engine.basics.people import Role
from service.engine.basics.rulings import Ruling
from service.engine.rules.banker import deciding_setting, must_twist
from service.engine.rules.hands import Hand
from service.engine.rules.house_rules import OPTIONAL_ACTIONS, HouseRules
from service.engine.rules.insurance import insurance_range
from service.engine.rules.kinds import DEALT, TRICK_CARDS, Kind

DRAWS: Final = ("buy", "twist")

_BURNT_ON: Final = {"hard_13": 13, "hard_14": 14}
_BOUGHT_ON: Final = {"9_to_11": range(9, 12), "10_to_11": range(10, 12)}


class Position(NamedTuple):
    """A hand in play, with all that decides what it may do next."""

    hand: Hand
    stake: Amount = 0
    buys: tuple[Amount, ...] = ()
    twisted: bool = False
    splits: int = 0
    role: Role = "player"
    split_ace: bool = False  # it began with an ace of a split pair
    burnt: bool = False
    banker_shows: Card | None = None

    @property
    def staked(self) -> Amount:
        return self.stake + sum(self.buys)

    @property
    def total(self) -> int:
        return self.hand.total or 0

    @property
    def size(self) -> int:
        """The number of cards, or the fewest that fit the facts where they are not known."""
        return len(self.hand.cards) or DEALT + len(self.buys) + self.twisted

    @property
    def cannot_bust(self) -> bool:
        """Whether the hand is safe from any one card more."""
        return (self.hand.low_total or 0) <= 11

    @property
    def has_moved(self) -> bool:
        return bool(self.size > DEALT or self.splits or self.burnt or self.hand.has_drawn)


class Permission(NamedTuple):
    """Whether an action is allowed, and why."""

    ruling: Ruling
    price: Limits | None = None  # what the action may add to the stake
    shoot: Limits | None = None  # what may be shot with it, in a deal under way

    @property
    def allowed(self) -> bool:
        return self.ruling.code == "allowed"


def buy_range(stake: Amount, earlier: Sequence[Amount], rules: HouseRules) -> Limits:
    """What the next card may cost, on a hand with this opening stake and these earlier buys."""
    step = rules.stake_step
    match rules.buy_limit:
        case "twice_stake":
            return Limits(stake, 2 * stake, step)
        case "previous_buy":
            return Limits(stake, earlier[-1] if earlier else 2 * stake, step)
        case "stake":
            return Limits(stake, stake, step)
        case "twice_staked":
            staked = stake + sum(earlier)
            return Limits(staked, 2 * staked, step)
        case "up_to_stake":
            return Limits(rules.stakes.least, stake, step)


def split_match(card: Card, rules: HouseRules) -> str | int | None:
    """What two cards must share to be split: their points or their rank. None is never split."""
    if rules.split == "same_points":
        return card.points
    if rules.split == "same_rank" or (rules.split == "aces" and card.rank == "A"):
        return card.rank
    return None


def is_split_ace(cards: Cards, splits: int, burnt: bool, rules: HouseRules) -> bool:
    """Whether a hand began with an ace of a split pair. Its first card is the pair's."""
    if not splits or burnt:
        return False
    return rules.split == "aces" or (bool(cards) and cards[0].rank == "A")


def hand_over(position: Position, rules: HouseRules) -> Ruling | None:
    """Why the hand has no move left, if it has none. It then stands as it is, unless it is bust."""
    kind = position.hand.kind
    if kind.ends_hand:
        return Ruling("hand_over", "deal", None, kind.code, {"total": position.total})
    if position.buys and rules.buy_ends_hand:
        return Ruling("hand_over", "buy", "buy_ends_hand", "bought")
    if _takes_no_card(position, rules) and not _may_split_aces_again(position, rules):
        return Ruling("hand_over", "split", "split_aces", "split_ace")
    return None


def check_buy(position: Position, rules: HouseRules) -> Permission:
    if refusal := _not_on_offer(position, rules, "buy") or _no_draw(position, rules, "buy"):
        return Permission(refusal)
    if position.twisted and not rules.buy_after_twist:
        return Permission(Ruling("buy_after_twist", "buy", "buy_after_twist"))
    if len(position.buys) >= rules.max_buys:
        return Permission(Ruling("too_many_buys", "buy", "max_buys", "", {"most": rules.max_buys}))
    if position.splits and not rules.buy_after_split:
        return Permission(Ruling("buy_after_split", "buy", "buy_after_split"))
    totals = _BOUGHT_ON.get(rules.buy_on)
    if totals and (position.hand.soft or position.total not in totals):
        facts = {"least": totals[0], "most": totals[-1]}
        return Permission(Ruling("not_a_buying_total", "buy", "buy_on", "", facts))
    fifth_card_is_safe = position.size == TRICK_CARDS - 1 and position.cannot_bust
    if fifth_card_is_safe and rules.five_card_trick and not rules.buy_certain_trick:
        return Permission(Ruling("certain_trick", "buy", "buy_certain_trick"))
    price = buy_range(position.stake, position.buys, rules)
    case = "buy_face_up" if rules.face_up else "buy"
    return Permission(Ruling("allowed", "buy", "buy_limit", case, {"price": price}), price)


def check_twist(position: Position, rules: HouseRules) -> Permission:
    if refusal := hand_over(position, rules):
        return Permission(refusal)
    facts = {"total": position.total}
    fixed = position.role == "banker" and rules.banker_play != "free"
    if fixed and not must_twist(position.hand, rules):
        return Permission(Ruling("banker_must_stick", "banker", "banker_play", "", facts))
    if refusal := _no_draw(position, rules, "twist"):
        return Permission(refusal)
    if position.total == 21:
        return Permission(Ruling("allowed", "twist", "draw_on_soft_21", "twist_soft_21"))
    return Permission(Ruling("allowed", "twist", None, "twist", facts))


def check_stick(position: Position, rules: HouseRules) -> Permission:
    if refusal := hand_over(position, rules):
        return Permission(refusal)
    facts = {"total": position.total, "minimum": rules.stick_minimum}
    if position.role == "banker":
        setting = deciding_setting(rules)
        if must_twist(position.hand, rules):
            case = "soft" if position.hand.soft else ""
            return Permission(Ruling("banker_must_twist", "banker", setting, case, facts))
        return Permission(Ruling("allowed", "banker", setting, "stick_on", facts))
    if _takes_no_card(position, rules):
        return Permission(Ruling("allowed", "stick", "split_aces", "stick_on", facts))
    if position.total < rules.stick_minimum:
        return Permission(Ruling("below_stick_minimum", "stick", "stick_minimum", "", facts))
    if position.hand.kind is Kind.PONTOON:
        return Permission(Ruling("allowed", "stick", None, "declare_pontoon"))
    return Permission(Ruling("allowed", "stick", "stick_minimum", "stick", facts))


def check_split(position: Position, rules: HouseRules) -> Permission:
    if refusal := _not_on_offer(position, rules, "split"):
        return Permission(refusal)
    cards = position.hand.cards
    if not cards:
        return Permission(Ruling("cards_needed", "split", None, "split"))
    if len(cards) != DEALT:
        return Permission(Ruling("not_a_pair", "split", None, "drawn"))
    match = split_match(cards[0], rules)
    if match is None or match != split_match(cards[1], rules):
        return Permission(Ruling("not_a_pair", "split", "split", rules.split, {"cards": cards}))
    if position.splits + 1 >= rules.max_hands:
        facts = {"most": rules.max_hands}
        return Permission(Ruling("too_many_hands", "split", "max_hands", "", facts))
    ruling = Ruling("allowed", "split", "split", "split", {"stake": position.stake})
    return Permission(ruling, Limits(position.stake, position.stake, rules.stake_step))


def check_burn(position: Position, rules: HouseRules) -> Permission:
    if refusal := _not_on_offer(position, rules, "burn"):
        return Permission(refusal)
    if not position.hand.cards:
        return Permission(Ruling("cards_needed", "burn", None, "burn"))
    facts = {"total": _BURNT_ON[rules.burn]}
    if position.size != DEALT or position.hand.soft or position.total != facts["total"]:
        return Permission(Ruling("not_burnable", "burn", "burn", "", facts))
    return Permission(Ruling("allowed", "burn", "burn", "burn", facts))


def check_surrender(position: Position, rules: HouseRules) -> Permission:
    if refusal := _not_on_offer(position, rules, "surrender"):
        return Permission(refusal)
    if position.has_moved:
        return Permission(Ruling("not_first_move", "surrender", None, "surrender"))
    return Permission(Ruling("allowed", "surrender", "surrender", "surrender"))


def check_insure(position: Position, rules: HouseRules) -> Permission:
    if refusal := _not_on_offer(position, rules, "insure"):
        return Permission(refusal)
    if position.has_moved:
        return Permission(Ruling("not_first_move", "insure", None, "insure"))
    if not position.banker_shows:
        return Permission(Ruling("cards_needed", "insure", None, "insure"))
    if position.banker_shows.rank != "A":
        return Permission(Ruling("insurance_not_allowed", "insure", None, "no_ace"))
    price = insurance_range(position.stake, rules)
    if price.least > price.most:
        return Permission(Ruling("insurance_outside_limits", "insure", "stake_step", "no_room"))
    return Permission(Ruling("allowed", "insure", "insurance", "insure", {"price": price}), price)


Check = Callable[[Position, HouseRules], Permission]

CHECKS: Final[dict[str, Check]] = {
    "buy": check_buy,
    "twist": check_twist,
    "stick": check_stick,
    "split": check_split,
    "burn": check_burn,
    "surrender": check_surrender,
    "insure": check_insure,
}


def permissions(position: Position, rules: HouseRules) -> dict[str, Permission]:
    """Rule on every action for a hand in play.

    >>> from service.engine.rules.hands import evaluate
    >>> from service.engine.rules.house_rules import HOME
    >>> position = Position(evaluate(14, HOME), stake=100)
    >>> permitted = permissions(position, HOME)
    >>> [action for action in permitted if permitted[action].allowed]
    ['buy', 'twist']
    >>> permitted["stick"].ruling.code
    'below_stick_minimum'
    """
    return {action: check(position, rules) for action, check in CHECKS.items()}


def _takes_no_card(position: Position, rules: HouseRules) -> bool:
    return position.split_ace and rules.limits_split_aces


def _may_split_aces_again(position: Position, rules: HouseRules) -> bool:
    two_aces = position.hand.low_total == DEALT
    room = position.splits + 1 < rules.max_hands
    return rules.split_aces == "one_card_or_split" and two_aces and room


def _not_on_offer(position: Position, rules: HouseRules, action: str) -> Ruling | None:
    """Why an action that only players have is out of the question, whatever the cards are."""
    if over := hand_over(position, rules):
        return over
    if position.role == "banker":
        return Ruling("players_only", "banker", None, action)
    if not rules.offers(action):
        return Ruling("not_at_this_table", action, OPTIONAL_ACTIONS[action], action)
    return None


def _no_draw(position: Position, rules: HouseRules, action: str) -> Ruling | None:
    """Why the hand may take no card, whether bought or twisted."""
    if _takes_no_card(position, rules):
        return Ruling("split_ace", action, "split_aces")
    if position.total < 21:
        return None
    if not (position.hand.kind.ordinary and position.hand.soft):
        return Ruling("not_under_21", action)
    if rules.draw_on_soft_21:
        return None
    return Ruling("not_under_21", action, "draw_on_soft_21", "soft")
