"""Checks on stakes, buys, splits, surrenders and side bets that someone reports as already made."""

from collections.abc import Iterator, Sequence

from service.engine.basics.amounts import Amount, Limits
from service.engine.basics.rulings import Fault, Path
from service.engine.rules.actions import buy_range
from service.engine.rules.hands import Hand
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.insurance import insurance_range
from service.engine.rules.side_bets import SIDE_BETS
from service.engine.rules.side_bets.base import Bet
from service.engine.showdown.finished_deal import Player
from service.engine.showdown.holdings import Holding


def broken_stake_limit(stake: Amount, rules: HouseRules) -> str | None:
    if stake < rules.min_stake:
        return "min_stake"
    if stake > rules.max_stake:
        return "max_stake"
    return "stake_step" if stake % rules.stake_step else None


def broken_price_limit(amount: Amount, price: Limits, setting: str) -> str | None:
    """`setting` is the one that sets the two ends."""
    if not price.least <= amount <= price.most:
        return setting
    return "stake_step" if amount % price.step else None


def seat_faults(stake: Amount, hands: Sequence[Holding], rules: HouseRules) -> Iterator[Fault]:
    """Of one player in a finished deal."""
    yield from stake_faults(stake, rules, hands[0].seat_path)
    yield from split_faults(len(hands), rules, (*hands[0].seat_path, "hands"))
    for each in hands:
        if buys := each.reported.buys:
            if len(buys) > each.hand.most_drawn:
                counts = {"count": len(buys), "most": each.hand.most_drawn}
                yield Fault("too_many_buys", "drawn", counts, (*each.path, "buys"))
            else:
                yield from buy_faults(stake, buys, each.splits, rules, each.path)
        yield from surrender_faults(each, rules)


def stake_faults(stake: Amount, rules: HouseRules, path: Path) -> list[Fault]:
    if setting := broken_stake_limit(stake, rules):
        facts = {"amount": stake, **rules.stakes.facts}
        return [Fault("stake_outside_limits", setting, facts, (*path, "stake"), setting)]
    return []


def most_buys(splits: int, rules: HouseRules) -> tuple[int, str]:
    """For one hand, with the setting that says so."""
    if rules.max_buys and splits and not rules.buy_after_split:
        return 0, "buy_after_split"
    if rules.max_buys > 1 and rules.buy_ends_hand:
        return 1, "buy_ends_hand"
    return rules.max_buys, "max_buys"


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
            yield Fault("buy_outside_limits", "", broken, (*path, "buys", index), setting)
            return  # the range of a later buy may hang on this one


def split_faults(hands: int, rules: HouseRules, path: Path) -> list[Fault]:
    if hands > 1 and not rules.offers("split"):
        return [Fault("illegal_split", "none", path=path, setting="split")]
    if hands > rules.max_hands:
        facts = {"count": hands, "most": rules.max_hands}
        return [Fault("illegal_split", "too_many", facts, path, "max_hands")]
    return []


def surrender_faults(holding: Holding, rules: HouseRules) -> Iterator[Fault]:
    if not holding.reported.surrendered:
        return
    path = (*holding.path, "surrendered")
    if holding.role == "banker":
        yield Fault("surrender_not_allowed", "banker", path=path)
    elif not rules.surrender:
        yield Fault("surrender_not_allowed", path=path, setting="surrender")
    elif holding.splits or holding.reported.buys:
        yield Fault("surrender_not_allowed", "moved", path=path)


def insurance_faults(
    player: Player, banker: Hand, rules: HouseRules, seat: Path
) -> Iterator[Fault]:
    """Of a player who took it."""
    path, price = (*seat, "insurance"), insurance_range(player.stake, rules)
    if not rules.insurance:
        yield Fault("insurance_not_allowed", path=path, setting="insurance")
    elif banker.cards and all(card.rank != "A" for card in banker.cards):
        yield Fault("insurance_not_allowed", "no_ace", path=path)
    else:
        facts = {"amount": player.insurance, "max": price.most, "step": price.step}
        if player.insurance % price.step:
            yield Fault("insurance_outside_limits", "step", facts, path, "stake_step")
        elif player.insurance > price.most:
            yield Fault("insurance_outside_limits", "", facts, path)


def double_faults(banker_doubled: bool, rules: HouseRules) -> list[Fault]:
    if banker_doubled and not rules.banker_may_double:
        return [Fault("double_not_allowed", path=("banker_doubled",), setting="banker_may_double")]
    return []


def side_bet_faults(kitty: Amount, hands: Sequence[Holding], rules: HouseRules) -> Iterator[Fault]:
    for name, side_bet in SIDE_BETS.items():
        bets = [
            Bet(each.reported.side_bets[name], each.hand, (*each.path, name))
            for each in hands
            if name in each.reported.side_bets
        ]
        if rules[name]:
            yield from side_bet.faults(bets, kitty, rules)
        else:
            yield from (Fault(f"{name}_not_allowed", path=bet.path, setting=name) for bet in bets)
