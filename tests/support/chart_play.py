"""Plays from the strategy chart through the deal engine, as someone with the printed card would."""

from service.engine.deal.legality import legal_moves
from service.engine.deal.moves import Move, step
from service.engine.odds.chart import chart
from service.engine.rules.banker import DEFAULT_STICKS_ON
from tests.support.advised_play import AdvisedPlayer


class ChartPlayer(AdvisedPlayer):
    def __init__(self, rules, rng):
        super().__init__(rules, rng)
        self.cells = {}
        for cell in chart(DEFAULT_STICKS_ON, rules).cells:
            row = cell.total if cell.rank is None else cell.rank
            shows = cell.banker_shows and cell.banker_shows.points
            self.cells[cell.group, row, cell.cards, shows] = cell

    def cell_for(self, deal, may_split):
        hand = deal.position(deal.turn).hand
        shows = deal.banker_shows and deal.banker_shows.points
        if may_split:
            rank = "10" if hand.cards[0].points == 10 else hand.cards[0].rank
            return self.cells["pair", rank, 2, shows]
        size = len(hand.cards) if self.rules.five_card_trick else 2
        return self.cells["soft" if hand.soft else "hard", hand.total, size, shows]

    def move(self, deal):
        legal = legal_moves(deal, deal.turn.seat)
        if len(legal) == 1:
            return Move(next(iter(legal)))
        cell = self.cell_for(deal, "split" in legal)
        if cell.action not in legal:
            return Move(cell.otherwise)
        if cell.action != "buy":
            return Move(cell.action)
        price = legal["buy"].price
        return Move("buy", price.most if cell.price == "max" else price.least)

    def cost(self):
        """What one deal's moves lose against the best ones, on average over the cards to come.

        Its mean is what the chart costs, with far less noise than the deals' results have.
        """
        deal = self.dealt()
        cost = 0.0
        while not deal.over:
            move = self.move(deal)
            options = self.options(deal)
            (played,) = (
                each
                for each in options
                if each.action == move.action and move.amount in (0, each.amount)
            )
            cost += options[0].expected_net - played.expected_net
            deal = step(deal, move)
        return cost
