"""A second statement of a player's moves and of rounding, from docs/rules.md and plain cards."""

from decimal import ROUND_FLOOR, Decimal


def rounded(staked, multiplier, chip):
    times = Decimal(multiplier.numerator) / multiplier.denominator
    if times % 1 == 0:
        return staked * times
    in_chips = (staked * times / chip).to_integral_value(ROUND_FLOOR) * chip
    return max(in_chips, staked * times.to_integral_value(ROUND_FLOOR))


def moves_by_the_book(deal):
    """For the hand whose turn it is. It fails where that hand should have been finished."""
    rules, hands, hand = deal.rules, deal.seats[deal.turn.seat].hands, deal.dealt(deal.turn)
    ranks, low = [card.rank for card in hand.cards], sum(card.points for card in hand.cards)
    soft, split, two = "A" in ranks and low <= 11, len(hands) > 1, len(ranks) == 2
    total = low + 10 * soft
    pair = two and len(hands) < rules.max_hands and _is_a_pair(hand.cards, rules.split)
    assert not (hand.buys and rules.buy_ends_hand)
    if split and ranks[0] == "A" and not hand.burnt and rules.split_aces != "play_on":
        assert pair
        assert rules.split_aces == "one_card_or_split"
        return {"stick", "split"}

    pontoon = two and total == 21 and (rules.split_pontoon or not split)
    pontoon &= rules.ace_ten_is_pontoon or "10" not in ranks
    draws = total < 21 or (soft and rules.draw_on_soft_21 and not pontoon)
    least = {"9_to_11": 9, "10_to_11": 10}.get(rules.buy_on)
    certain = rules.five_card_trick and len(ranks) == 4 and low <= 11
    may_buy = (
        len(hand.buys) < rules.max_buys,
        rules.buy_after_twist or not hand.twisted,
        rules.buy_after_split or not split,
        rules.buy_certain_trick or not certain,
        not least or (not soft and least <= total <= 11),
    )
    moves = {
        "twist": draws,
        "buy": draws and all(may_buy),
        "stick": total >= rules.stick_minimum,
        "split": pair,
        "burn": two and not soft and rules.burn == f"hard_{total}",
        "surrender": rules.surrender and two and not split and not hand.burnt,
    }
    return {move for move, allowed in moves.items() if allowed}


def _is_a_pair(cards, split):
    first, second = cards
    same_rank = first.rank == second.rank
    pairs = {"same_rank": same_rank, "same_points": first.points == second.points}
    return pairs.get(split, split == "aces" and same_rank and first.rank == "A")
