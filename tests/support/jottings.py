"""Writes a request as table text, in spellings chosen at random."""

RANKS = {
    "A": "ace ess 1",
    "J": "jack knekt",
    "Q": "queen dame",
    "K": "king konge",
    "10": "ten T tier",
}
SUITS = {
    "S": "♠ spades spar",
    "H": "♥ hearts hjerter",
    "D": "♦ diamonds ruter",
    "C": "♣ clubs kløver",
}
BANKS = ["bank", "banker", "dealer", "banken", "bankier", "giver"]


def _word(rng, *words):
    return rng.choice([str.lower, str.upper, str.title])(rng.choice(words))


def _amount(rng, amount):
    figure = f"{amount:.2f}" if amount % 1 or rng.random() < 0.3 else str(int(amount))
    return figure.replace(".", rng.choice(".,"))


def _cards(rng, codes):
    if rng.random() < 0.5:
        between = [" ", ", ", " and ", "-", "+"]
        if not all(code.endswith("D") for code in codes):  # run together, they may be queens
            between.append("")
        return rng.choice(between).join(codes)
    cards = []
    for code in codes:
        rank = rng.choice([code[:-1], *RANKS.get(code[:-1], "").split()])
        symbol, english, norwegian = SUITS[code[-1]].split()
        cards.append(rng.choice([rank + symbol, f"{rank} of {english}", f"{norwegian} {rank}"]))
    return ", ".join(cards)


def _then(rng, text, *words):
    return f"{text}{rng.choice([', ', ' ', ','])}{_word(rng, *words)}"


def _player(rng, player, own_stake):
    hands = []
    for hand in player.get("hands", [player]):
        hands.append(_cards(rng, hand["cards"]))
        for buy in hand.get("buys", ()):
            figure = _amount(rng, buy).replace(",", ".")  # a comma there may divide two
            hands[-1] = f"{_then(rng, hands[-1], 'buy', 'bought', 'kjøp', 'kjøpte')} {figure}"
        if "shoot" in hand:
            hands[-1] = f"{_then(rng, hands[-1], 'shoot', 'skudd')} {_amount(rng, hand['shoot'])}"
    if own_stake:
        at = rng.randrange(len(hands))
        stake = _amount(rng, player["stake"])
        hands[at] = f"{_then(rng, hands[at], 'stake', 'bet', 'innsats')} {stake}"
    return f"{player['name']}: {rng.choice([' / ', '/']).join(hands)}"


def _lines(rng, deal):
    name, bank = deal["banker"]["name"], _word(rng, *BANKS)
    banker = rng.choice([f"{bank} {name}", f"{name} ({bank})"])
    banker += ": " + _cards(rng, deal["banker"]["cards"])
    if deal.get("banker_doubled"):
        banker = _then(rng, banker, "doubled", "doblet")
    if "deal_number" in deal:
        banker = f"{_then(rng, banker, 'deal', 'giv')} {deal['deal_number']}"
    if "kitty" in deal:
        banker = f"{_then(rng, banker, 'kitty', 'pott')} {_amount(rng, deal['kitty'])}"
    usual = rng.choice([None, deal["players"][0]["stake"]])
    seats = [banker, *(_player(rng, each, each["stake"] != usual) for each in deal["players"])]
    first = rng.randrange(len(seats))
    lines = seats[first:] + seats[:first]
    others = [f"{_word(rng, 'stake', 'innsats')} {_amount(rng, usual)}"] if usual else []
    if "rules" in deal:
        settings = [f"{name}{rng.choice(' =')}{value}" for name, value in deal["rules"].items()]
        others.append(f"{_word(rng, 'rules', 'regler')}: {', '.join(settings)}")
    for line in others:
        lines.insert(rng.randint(0, len(lines)), line)
    return rng.choice([[], ["Giv 3"], ["# as told by Bo"]]) + lines


def jotted_deal(rng, deal):
    return rng.choice(["\n", "\r\n", "; ", ";", "\n\n"]).join(_lines(rng, deal))


def jotted_evening(rng, evening):
    tally = [
        f"{each['name']} {'+' * (each['net'] > 0)}{_amount(rng, each['net'])}"
        for each in evening["balances"]
    ]
    for field, words in (("debts", ("owes", "skylder")), ("paid", ("paid", "betalte"))):
        tally += [
            f"{each['payer']} {_word(rng, *words)} {each['payee']} {_amount(rng, each['amount'])}"
            for each in evening[field]
        ]
    blocks = [_lines(rng, deal) for deal in evening["deals"]]
    if blocks and rng.random() < 0.5:
        rng.choice(blocks).extend(tally)
    else:
        blocks.insert(rng.randint(0, len(blocks)), tally)
    end = rng.choice(["\n", "\r\n"])
    return (end * 2).join(end.join(lines) for lines in blocks)
