"""What the chips of a player and of the banker leave room for, in a deal under way."""

from typing import NamedTuple

from service.engine.basics.amounts import LARGEST_SUM, Amount
from service.engine.basics.rulings import Ruling
from service.engine.deal.state import Deal
from service.engine.rules.actions import Permission
from service.engine.rules.side_bets.base import NO_SIDE_BETS, SideBets
from service.engine.rules.worst_case import worst_case


class Budget(NamedTuple):
    """What one player may still put up."""

    spare: Amount  # of the player's chips, beyond all that may already be lost
    most_lost: int
    bank_covers: Amount  # in further stakes

    @property
    def for_stakes(self) -> Amount:
        return min(self.spare // self.most_lost, self.bank_covers)

    def left_after(self, added: Amount) -> Amount:
        return self.spare - self.most_lost * added

    def shortfall(
        self, action: str, added: Amount, side_bets: SideBets = NO_SIDE_BETS
    ) -> Ruling | None:
        if action == "insure":  # it loses only itself, and the banker's worst case counts it in
            added, side_bets = 0, {"insurance": added}
        if self.left_after(added) < 0:
            return Ruling("cannot_cover", "deal", facts={"amount": added})
        if self.bank_covers < added:
            return Ruling("cannot_cover", "deal", None, "banker", {"amount": added})
        for name, amount in side_bets.items():
            if self.left_after(added) < sum(side_bets.values()):
                return Ruling(
                    "cannot_cover",
                    "insure" if action == "insure" else name,
                    None,
                    name,
                    {"amount": amount},
                )
        return None

    def cut_to_fit(self, action: str, permission: Permission) -> Permission:
        """A side bet may take the chips that the lowest price would leave."""
        ruling, price, side_bets = permission
        least = price.least if price else 0
        if refusal := self.shortfall(action, least):
            return Permission(refusal)
        most = self.spare if action == "insure" else self.for_stakes
        if price and (fitting := price.up_to(most)) != price:
            ruling, price = ruling._replace(facts={**ruling.facts, "price": fitting}), fitting
        cut = {name: limits.up_to(self.left_after(least)) for name, limits in side_bets.items()}
        return Permission(ruling, price, {name: limits for name, limits in cut.items() if limits})


def budget_of(deal: Deal, seat: int) -> Budget | None:
    """None for the banker, and where neither side has counted chips."""
    player, bank = deal.seats[seat], deal.seats[-1].chips
    if seat == deal.bank.seat or (player.chips is None and bank is None):
        return None
    most_lost, most_won, least_stake = worst_case(deal.rules)
    spare = bank_covers = LARGEST_SUM
    if player.chips is not None:
        staked = sum([(player.stake or 0) + sum(hand.buys) for hand in player.hands])
        beside = sum([sum(hand.side_bets.values()) for hand in player.hands])
        spare = player.chips - most_lost * staked - beside - (player.insurance or 0)
    if bank is not None:
        yet_to_bet = sum([each.stake is None and each is not player for each in deal.players])
        at_risk = sum([each.staked for each in deal.standing()]) + least_stake * yet_to_bet
        bank_covers = (bank - deal.opening_kitty) // most_won - at_risk
    return Budget(spare, most_lost, bank_covers)
