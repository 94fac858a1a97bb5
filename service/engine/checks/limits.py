"""The table's limits, held against the stakes, buys, splits, surrenders and bets of a report.

A limit holds whatever the cards are. So each is found by asking the check of that move about a hand
whose cards allow the move, and a refusal is then the table's.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from service.engine.basics.amounts import ONE, Amount, Limits
from service.engine.basics.cards import CARDS, EVERY_RANK, Cards
from service.engine.basics.rulings import Fault, Path
from service.engine.rules.actions import (
    Position,
    buy_range,
    check_buy,
    check_insure,
    check_split,
    check_surrender,
)
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HOME, HouseRules
from service.engine.rules.insurance import insurance_range
from service.engine.showdown.finished_deal import Player
from service.engine.showdown.holdings import Holding

# Any table that splits will split two aces, and a hard 10 has the cards for every other move.
_TWO_ACES: Final = evaluate((CARDS["A"], CARDS["A"]), HOME)
_HARD_TEN: Final = evaluate((CARDS["6"], CARDS["4"]), HOME)


class BuyLimit(NamedTuple):
    most: int
    setting: str | None  # that allows no more


def broken_stake_limit(stake: Amount, rules: HouseRules) -> str | None:
    """The setting that an opening stake breaks, if any."""
    if stake < rules.min_stake:
        return "min_stake"
    if stake > rules.max_stake:
        return "max_stake"
    return "stake_step" if stake % rules.stake_step else None


def broken_price_limit(amount: Amount, price: Limits, setting: str) -> str | None:
    """The setting that an amount breaks, if any. `setting` is the one behind the price's ends."""
    if not price.least <= amount <= price.most:
        return setting
    return "stake_step" if amount % price.step else None


def seat_faults(stake: Amount, hands: Sequence[Holding], rules: HouseRules) -> list[Fault]:
    """The limits that one player's stake, splits, buys and surrender break."""
    seat = hands[0].seat_path
    faults = stake_faults(stake, rules, seat)
    if len(hands) > 1:
        faults += split_faults(len(hands), rules, (*seat, "hands"))
    for holding in hands:
        buys = holding.reported.buys
        if buys and len(buys) > holding.hand.most_drawn:
            counts = {"count": len(buys), "most": holding.hand.most_drawn}
            faults.append(Fault("too_many_buys", "drawn", counts, (*holding.path, "buys")))
        elif buys:
            faults += buy_faults(stake, buys, holding.splits, rules, holding.path)
        if holding.reported.surrendered:
            faults += surrender_faults(holding, rules)
    return faults


def stake_faults(stake: Amount, rules: HouseRules, path: Path) -> list[Fault]:
    if setting := broken_stake_limit(stake, rules):
        facts = {"amount": stake, **rules.stakes.facts}
        return [Fault("stake_outside_limits", setting, facts, (*path, "stake"), setting)]
    return []


@lru_cache(maxsize=1024)
def most_buys(splits: int, rules: HouseRules) -> BuyLimit:
    """How many cards one hand may buy."""
    buys: tuple[Amount, ...] = ()
    while True:
        permission = check_buy(Position(_HARD_TEN, ONE, buys, splits=splits), rules)
        if not permission.allowed:
            break
        buys += (ONE,)
    # Where two settings stop the same buy, `max_buys` is the plainer one to name.
    setting = "max_buys" if len(buys) == rules.max_buys else permission.ruling.setting
    return BuyLimit(len(buys), setting)


def buy_faults(
    stake: Amount, buys: Sequence[Amount], splits: int, rules: HouseRules, path: Path
) -> Iterator[Fault]:
    most, limit = most_buys(splits, rules)
    if len(buys) > most:
        facts = {"count": len(buys), "most": most}
        yield Fault("too_many_buys", "max_buys", facts, (*path, "buys"), limit)
        return
    for index, buy in enumerate(buys):
        price = buy_range(stake, buys[:index], rules)
        if setting := broken_price_limit(buy, price, "buy_limit"):
            broken = {"amount": buy, "price": price, **price.facts}
            case = "step" if setting == "stake_step" else ""
            yield Fault("buy_outside_limits", case, broken, (*path, "buys", index), setting)
            return  # the range of a later buy may hang on this one


def split_faults(hands: int, rules: HouseRules, path: Path) -> list[Fault]:
    """A fault if a player may not hold so many hands."""
    if hands == 1:
        return []
    last_split = check_split(Position(_TWO_ACES, splits=hands - 2), rules)
    if last_split.allowed:
        return []
    ruling = last_split.ruling
    if ruling.code == "too_many_hands":
        facts = {"count": hands, **ruling.facts}
        return [Fault("illegal_split", "too_many", facts, path, ruling.setting)]
    return [Fault("illegal_split", "none", path=path, setting=ruling.setting)]


def surrender_faults(holding: Holding, rules: HouseRules) -> list[Fault]:
    if not holding.reported.surrendered:
        return []
    path = (*holding.path, "surrendered")
    as_dealt = Position(_HARD_TEN, role=holding.role)
    at_first = check_surrender(as_dealt, rules)
    if not at_first.allowed:
        case = "banker" if at_first.ruling.code == "players_only" else ""
        return [Fault("surrender_not_allowed", case, path=path, setting=at_first.ruling.setting)]
    # A hand without its cards counts one for each buy.
    as_told = Position(evaluate(10, rules), buys=holding.reported.buys, splits=holding.splits)
    if not check_surrender(as_told, rules).allowed:
        return [Fault("surrender_not_allowed", "moved", path=path)]
    return []


def insurable_cards(banker: Holding, rules: HouseRules) -> Cards:
    """The cards that the banker may hold and that, lying open, let a player insure."""
    ranks = [card.rank for card in banker.known_cards]
    return tuple(card for card in _insurable(rules) if card.rank in ranks or not ranks)


@lru_cache(maxsize=512)
def _insurable(rules: HouseRules) -> Cards:
    position = Position(_HARD_TEN, stake=2 * rules.stake_step)  # enough for the least insurance
    return tuple(
        card
        for card in EVERY_RANK
        if check_insure(position._replace(banker_shows=card), rules).allowed
    )


def insurance_faults(player: Player, banker: Holding, rules: HouseRules, seat: Path) -> list[Fault]:
    """What is wrong with the insurance that a player took."""
    path = (*seat, "insurance")
    if not _insurable(rules):
        return [Fault("insurance_not_allowed", path=path, setting="insurance")]
    if not insurable_cards(banker, rules):
        return [Fault("insurance_not_allowed", "no_ace", path=path)]
    price = insurance_range(player.stake, rules)
    if not broken_price_limit(player.insurance, price, "insurance"):
        return []
    facts = {"amount": player.insurance, "max": price.most, "step": price.step}
    if player.insurance % price.step:
        return [Fault("insurance_outside_limits", "step", facts, path, "stake_step")]
    return [Fault("insurance_outside_limits", "", facts, path)]


def double_faults(banker_doubled: bool, rules: HouseRules) -> list[Fault]:
    if banker_doubled and not rules.banker_may_double:
        return [Fault("double_not_allowed", path=("banker_doubled",), setting="banker_may_double")]
    return []
