"""What the chips of a player and of the banker leave room for, in a deal under way."""

from typing import NamedTuple

from service.engine.basics.amounts import LARGEST_SUM, Amount
from service.engine.basics.rulings import Ruling
from service.engine.deal.state import Deal
from service.engine.rules.actions import Permission
from service.engine.rules.worst_case import worst_case


class Budget(NamedTuple):
    """What one player may still put up."""

    spare: Amount  # of the player's chips, beyond all that may already be lost
    most_lost: int  # as a multiple of a stake
    bank_covers: Amount  # in further stakes

    @property
    def for_stakes(self) -> Amount:
        """The most that may be added by a bet, a buy or a split."""
        return min(self.spare // self.most_lost, self.bank_covers)

    def left_after(self, added: Amount) -> Amount:
        """The spare chips, once so much more is staked."""
        return self.spare - self.most_lost * added

    def shortfall(self, action: str, added: Amount, shoot: Amount = 0) -> Ruling | None:
        """Why the chips do not cover a move that adds so much, or None if they do."""
        # Insurance loses only itself, and the banker's worst case already counts it.
        insurance = added if action == "insure" else 0
        staked = added - insurance
        if self.left_after(staked) < 0:
            return Ruling("cannot_cover", "deal", facts={"amount": staked})
        if self.bank_covers < staked:
            return Ruling("cannot_cover", "deal", None, "banker", {"amount": staked})
        if self.left_after(staked) < insurance:
            return Ruling("cannot_cover", "insure", None, "insurance", {"amount": insurance})
        if self.left_after(staked) < shoot:
            return Ruling("cannot_cover", "shoot", None, "shoot", {"amount": shoot})
        return None

    def cut_to_fit(self, action: str, permission: Permission) -> Permission:
        """What is left of a permission when the chips are counted."""
        ruling, price, shoot = permission
        least = price.least if price else 0
        if refusal := self.shortfall(action, least):
            return Permission(refusal)
        if price:
            affordable = price.up_to(self.spare if action == "insure" else self.for_stakes)
            if affordable != price:
                ruling = ruling._replace(facts={**ruling.facts, "price": affordable})
                price = affordable
        if shoot:  # it may take the chips that the lowest price would leave
            shoot = shoot.up_to(self.left_after(least))
        return Permission(ruling, price, shoot)


def budget_of(deal: Deal, seat: int) -> Budget | None:
    """What a player may still put up. None for the banker, and if neither side counts chips."""
    player = deal.seats[seat]
    bankers_chips = deal.seats[-1].chips
    if seat == deal.bank.seat or (player.chips is None and bankers_chips is None):
        return None
    worst = worst_case(deal.rules)
    spare = LARGEST_SUM
    if player.chips is not None:
        staked = sum((player.stake or 0) + sum(hand.buys) for hand in player.hands)
        side_bets = sum(hand.shoot for hand in player.hands) + (player.insurance or 0)
        spare = player.chips - worst.most_lost * staked - side_bets
    bank_covers = LARGEST_SUM
    if bankers_chips is not None:
        yet_to_bet = [
            other for other in deal.players if other.stake is None and other is not player
        ]
        at_risk = sum(position.staked for position in deal.standing())
        at_risk += worst.least_stake * len(yet_to_bet)
        bank_covers = (bankers_chips - deal.opening_kitty) // worst.most_won - at_risk
    return Budget(spare, worst.most_lost, bank_covers)
