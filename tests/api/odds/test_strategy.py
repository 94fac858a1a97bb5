"""The chart, against published ones and against /advise."""

import re
from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod
from random import Random

import pytest

from tests.support import ROOT, seeds
from tests.support.tables import random_settings

OPEN_CARDS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]
POINTS = {"A": 1, **{str(pips): pips for pips in range(2, 11)}, "J": 10, "Q": 10, "K": 10}
MOVES = {"H": "twist", "T": "twist", "S": "stick", "D": "buy", "B": "buy", "P": "split"}

# The Wizard of Odds' strategy for casino Pontoon. The columns are two, three and four cards.
CASINO = {
    "hard": {(4, 7): "TT.", (8, 8): "TTB", (9, 9): "TBB", (10, 11): "BBB", (12, 14): "TTB",
             (15, 16): "SSB", (17, 17): "SST", (18, 20): "SSS"},
    "soft": {(12, 18): "TTB", (19, 21): "SBB"},
}  # fmt: skip

# Basic strategy for four to eight packs, where the dealer stands on a soft 17 and a split hand may
# double. The columns are the open cards. A small letter is a double, or else stand.
BASIC = {
    "hard": {(4, 8): "HHHHHHHHHH", (9, 9): "HDDDDHHHHH", (10, 10): "DDDDDDDDHH",
             (11, 11): "DDDDDDDDDH", (12, 12): "HHSSSHHHHH", (13, 16): "SSSSSHHHHH",
             (17, 20): "SSSSSSSSSS"},
    "soft": {(13, 14): "HHHDDHHHHH", (15, 16): "HHDDDHHHHH", (17, 17): "HDDDDHHHHH",
             (18, 18): "SddddSSHHH", (19, 20): "SSSSSSSSSS"},
}  # fmt: skip
BASIC_PAIRS = {
    "2": "PPPPPPHHHH", "3": "PPPPPPHHHH", "4": "HHHPPHHHHH", "5": "DDDDDDDDHH", "6": "PPPPPHHHHH",
    "7": "PPPPPPHHHH", "8": "PPPPPPPPPP", "9": "PPPPPSPPSS", "10": "SSSSSSSSSS", "A": "PPPPPPPPPP",
}  # fmt: skip


def row_in(chart, cell):
    (row,) = (
        row for (low, high), row in chart[cell["group"]].items() if low <= cell["total"] <= high
    )
    return row


def test_it_is_the_published_chart_for_casino_in_every_cell(answer):
    cells = answer("/strategy?preset=casino")["cells"]
    totals = [cell for cell in cells if cell["group"] != "pair"]
    assert Counter(cell["cards"] for cell in totals) == {2: 17 + 9, 3: 15 + 9, 4: 13 + 8}
    for cell in totals:
        assert cell["action"] == MOVES[row_in(CASINO, cell)[cell["cards"] - 2]], cell
    for pair in (cell for cell in cells if cell["group"] == "pair"):
        unsplit = MOVES[row_in(CASINO, pair | {"group": "hard"})[0]]
        assert pair["action"] == ("split" if pair["rank"] in ("A", "8") else unsplit)


@pytest.mark.parametrize("packs", [6, 8])
def test_it_is_basic_strategy_for_blackjack_in_every_cell(answer, packs):
    cells = answer(f"/strategy?preset=blackjack&packs={packs}")["cells"]
    assert Counter(cell["group"] for cell in cells) == {"hard": 170, "soft": 90, "pair": 100}
    for cell in cells:
        if (cell["group"], cell["total"]) == ("soft", 12):  # published charts always split it
            continue
        row = BASIC_PAIRS[cell["rank"]] if cell["rank"] else row_in(BASIC, cell)
        entry = row[OPEN_CARDS.index(cell["banker_shows"])]
        assert cell["action"] == MOVES[entry.upper()], cell
        if entry != "P":
            assert cell["otherwise"] == ("stick" if entry in "Sd" else "twist"), cell


@pytest.mark.parametrize(
    ("banker_play", "given_up"),
    [
        ("stick_on_17", {"15 v 10", "16 v 9", "16 v 10", "16 v A"}),
        (
            "twist_soft_17",
            {"15 v 10", "15 v A", "16 v 9", "16 v 10", "16 v A", "17 v A", "pair 16 v A"},
        ),
    ],
)
def test_it_surrenders_where_basic_strategy_does(answer, banker_play, given_up):
    cells = answer(f"/strategy?preset=blackjack&surrender=true&banker_play={banker_play}")["cells"]
    assert given_up == {
        f"{'pair ' if cell['rank'] else ''}{cell['total']} v {cell['banker_shows']}"
        for cell in cells
        if cell["action"] == "surrender"
    }


def hands_of(cell, packs):
    """The cell's hands with their ways to be dealt, by counting and not by the odds' own lists."""
    if cell["rank"]:
        return {(cell["rank"],) * 2: 1}
    hands = {}
    for cards in combinations_with_replacement(POINTS, cell["cards"]):
        low = sum(POINTS[card] for card in cards)
        soft = "A" in cards and low <= 11
        if (soft, low + 10 * soft) == (cell["group"] == "soft", cell["total"]):
            left = {rank: 4 * packs - (rank == cell["banker_shows"]) for rank in cards}
            hands[cards] = prod(comb(left[rank], n) for rank, n in Counter(cards).items())
    return {cards: ways for cards, ways in hands.items() if ways}


@pytest.mark.parametrize("seed", seeds(12, quick=2))
def test_a_cell_is_the_mean_of_the_advice_on_its_hands(answer, seed):
    rng = Random(seed)
    # Where a Pontoon ends the deal, a hand's chance of being played also hangs on the banker's.
    rules = random_settings(rng, banker_pontoon_ends_deal=False, min_stake=1, stake_step=1)
    rules |= {"max_buys": 3, "buy_after_twist": seed % 2 == 0, "buy_ends_hand": False}
    rules |= {"buy_on": "any", "buy_certain_trick": True}
    packs = answer("/rules", {"rules": rules})["in_force"]["packs"]
    cells = answer("/strategy", {"rules": rules, "banker_sticks_on": 16})["cells"]
    cells = [cell for cell in cells if cell["total"] <= 14 and cell["banker_shows"] != "10"]
    for cell in rng.sample(cells, 4):
        asked = {"rules": rules, "banker_sticks_on": 16, "banker_shows": cell["banker_shows"]}
        asked["twisted"] = rules["buy_after_twist"] and cell["cards"] > 2
        hands = hands_of(cell, packs)
        means = Counter()
        for cards, ways in hands.items():
            options = answer("/advise", asked | {"cards": cards})["options"]
            prices = sorted(each["amount"] for each in options if each["action"] == "buy")
            for each in options:
                is_buy = each["action"] == "buy"
                price = ("min", "max")[prices.index(each["amount"])] if is_buy else None
                if cell["rank"] or each["action"] != "split":
                    means[each["action"], price] += (
                        each["expected_net"] * ways / sum(hands.values())
                    )
        within = 2e-3 if cell["action"] in ("split", "burn") else 1e-8  # those are estimates
        assert cell["expected_net"] == pytest.approx(
            means[cell["action"], cell["price"]], abs=within
        )
        assert cell["expected_net"] == pytest.approx(max(means.values()), abs=within)
        plain = [net for (action, _), net in means.items() if action in ("stick", "twist")]
        assert means[cell["otherwise"], None] == pytest.approx(max(plain), abs=1e-8)


@pytest.mark.parametrize("query", ["", "preset=blackjack&packs=1", "banker_sticks_on=15"])
def test_its_other_figures_are_those_of_the_odds(answer, query):
    chart, odds = answer(f"/strategy?{query}"), answer(f"/odds?best_play=false&{query}")
    for field in ("banker_edge", "by_first_card", "assumes", "rules"):
        assert chart[field] == odds[field]


@pytest.mark.parametrize(
    ("query", "ranks"),
    [
        ("", OPEN_CARDS),
        ("ace_ten_is_pontoon=false", [*OPEN_CARDS[:-1], "J", "A"]),
        ("split=aces", ["A"]),
        ("split=none", []),
    ],
)
def test_one_pair_stands_for_the_ranks_that_no_rule_tells_apart(answer, query, ranks):
    cells = answer(f"/strategy?{query}")["cells"]
    assert [cell["rank"] for cell in cells if cell["group"] == "pair"] == ranks


def test_a_position_without_a_choice_has_no_cell(answer):
    cells = answer("/strategy?max_buys=0&split=none&burn=hard_13")["cells"]
    hard = {(cell["total"], cell["cards"]) for cell in cells if cell["group"] == "hard"}
    assert hard == {(13, 2), *((total, size) for total in range(15, 21) for size in (2, 3, 4))}
    assert answer("/strategy?max_buys=0&split=none&stick_minimum=21")["cells"] == []
    assert answer("/strategy?max_buys=0&split=none&stick_minimum=21&format=text")


def entries_on(card):
    """What a reader finds on a card with one grid: by the hand, an entry for each column."""
    found = {}
    for group, first, last, entries in re.findall(r"(?m)^(hard|soft) (\d+)-?(\d*) +(.*)", card):
        for total in range(int(first), int(last or first) + 1):
            found[group, total, None] = entries.split()
    for rank, entries in re.findall(r"(?m)^pair (\w+) \w+ +(.*)", card):
        found["pair", 12 if rank == "A" else 2 * POINTS[rank], rank] = entries.split()
    return found


@pytest.mark.parametrize(
    "query", ["", "preset=blackjack&surrender=true", "burn=hard_14&max_buys=0"]
)
def test_the_card_says_what_the_cells_do(answer, query):
    card = answer(f"/strategy?format=text&{query}")
    key = dict(re.findall(r"(?m)^([A-Z]\+?) {2,}(.*)", card))
    cells = answer(f"/strategy?{query}")["cells"]
    hand = "cards=10,6&banker_shows=9" if "blackjack" in query else "cards=10,6"
    actions = answer(f"/actions?{hand}&{query}")["actions"]
    entries = entries_on(card)
    assert sum(each != "." for row in entries.values() for each in row) == len(cells)
    for cell in cells:
        shows = cell["banker_shows"]
        row = entries[cell["group"], cell["total"], cell["rank"]]
        move, _, fallback = row[OPEN_CARDS.index(shows) if shows else cell["cards"] - 2].partition(
            "/"
        )
        assert key[move].startswith(actions[cell["action"]]["label"])
        assert ("most" in key[move]) == (cell["price"] == "max")
        assert ("S" in (move, fallback)) == (cell["otherwise"] == "stick")


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize("preset", ["home", "blackjack"])
def test_a_card_fits_80_columns_and_no_letter_has_two_meanings(answer, preset, language):
    changes = "five_card_trick=true&burn=hard_14&surrender=true&packs=1"
    card = answer(f"/strategy?format=text&preset={preset}&{changes}&lang={language}")
    assert max(map(len, card.splitlines())) <= 80
    letters = re.findall(r"(?m)^([A-Z]\+?) {2,}", card)
    assert len(letters) == len(set(letters)) >= 5


def test_the_card_says_on_which_first_cards_to_stake_high(answer):
    good = [it["rank"] for it in answer("/strategy")["by_first_card"] if it["expected_net"] > 0]
    said = f"Stake high if your first card is {', '.join(good[:-1])} or {good[-1]},"
    assert said in answer("/strategy?format=text")


def test_the_manual_has_the_whole_grid_of_the_home_game(answer):
    grid = answer("/strategy?format=text").split("\n\n")[1]
    assert grid in (ROOT / "docs/odds.md").read_text("utf-8")
