"""What the chips of a player and of the banker leave room for, in a deal under way."""

from typing import NamedTuple

from service.engine.actions import Permission
from service.engine.amounts import LARGEST_SUM, Amount
from service.engine.cover import cover
from service.engine.deal.state import Deal
from service.engine.rulings import Ruling


class Purse(NamedTuple):
    """What one player may still put up."""

    spare: Amount  # of the player's chips, beyond all that may already be lost
    most_lost: int
    bank_covers: Amount  # in further stakes

    @property
    def for_stakes(self) -> Amount:
        return min(self.spare // self.most_lost, self.bank_covers)

    def for_shoot(self, added: Amount) -> Amount:
        return self.spare - self.most_lost * added

    def shortfall(self, added: Amount, shoot: Amount = 0) -> Ruling | None:
        if self.for_shoot(added) < 0:
            return Ruling("cannot_cover", "deal", facts={"amount": added})
        if self.bank_covers < added:
            return Ruling("cannot_cover", "deal", None, "banker", {"amount": added})
        if self.for_shoot(added) < shoot:
            return Ruling("cannot_cover", "shoot", None, "shoot", {"amount": shoot})
        return None

    def cut_to_fit(self, permission: Permission) -> Permission:
        """The shoot is what fits beside the least price."""
        ruling, price, shoot = permission
        least = price.least if price else 0
        if refusal := self.shortfall(least):
            return Permission(refusal)
        if price and (fitting := price.up_to(self.for_stakes)) != price:
            ruling, price = ruling._replace(facts={**ruling.facts, "price": fitting}), fitting
        return Permission(ruling, price, shoot and shoot.up_to(self.for_shoot(least)))


def purse_of(deal: Deal, seat: int) -> Purse | None:
    """None for the banker, and where neither side has counted chips."""
    player, bank = deal.seats[seat], deal.seats[-1].chips
    if seat == deal.bank.seat or (player.chips is None and bank is None):
        return None
    most_lost, most_won, least_stake = cover(deal.rules)
    spare = bank_covers = LARGEST_SUM
    if player.chips is not None:
        staked = sum([(player.stake or 0) + sum(hand.buys) for hand in player.hands])
        spare = player.chips - most_lost * staked - sum([hand.shoot for hand in player.hands])
    if bank is not None:
        yet_to_bet = sum([each.stake is None and each is not player for each in deal.players])
        at_risk = sum([each.staked for each in deal.standing()]) + least_stake * yet_to_bet
        bank_covers = (bank - deal.opening_kitty) // most_won - at_risk
    return Purse(spare, most_lost, bank_covers)
