"""What insurance is worth, by the cards that a player has not seen."""

from service.engine.basics.amounts import ONE, Amount
from service.engine.basics.cards import EVERY_RANK, Cards
from service.engine.odds.options import Option, best_first
from service.engine.odds.ranks import pack_without
from service.engine.rules.hands import evaluate
from service.engine.rules.house_rules import HouseRules
from service.engine.rules.insurance import insurance_net


def insurance_options(
    most: Amount | None, shown: Cards, seen: Cards, rules: HouseRules
) -> list[Option]:
    """Declining, and insuring for `most` unless that is None, with the best first.

    Each value is of the insurance alone, since the hand is played the same with it or without.
    The value is in proportion to the amount, so a smaller one is never the best.
    """
    unseen = pack_without((*shown, *seen), rules.packs).tolist()
    bankers = [evaluate((*shown, hidden), rules, role="banker") for hidden in EVERY_RANK]
    options = [Option("decline", None, 0.0)]
    if most:
        nets = [insurance_net(most, banker) for banker in bankers]
        net = sum(count * each for count, each in zip(unseen, nets, strict=True)) / sum(unseen)
        options.append(Option("insure", most, net / ONE))
    return best_first(options, ONE)
