"""One text for each small choice that the reader makes, with the money or the refusal it gets."""

import pytest

from tests.support.answers import payments

BANK, TALLY = "Bank Anna: 20", "Anna +5; Bo -5"

# In each of these evenings, Bo pays Anna the amount.
READ = {
    "chips £2; Anna +5; Bo -5": 10,
    "everyone in 10 chips; chip £2; Anna out 15; Bo out 5": 10,
    "Final scores: Anna +5, Bo -5": 5,
    f"{TALLY}; Deal #2; {TALLY}; Deal 3.; {TALLY}": 15,
    f"{TALLY}; Total: 0": 5,
    f"{TALLY}; Total for us; {TALLY}": 5,
    "Anna: 5; Bo -5": 5,
    "Anna in 10, out 15; Bo in 10, out 5; Total; Anna +5; Bo -5": 5,
    "Anna +1 +2 +2 = 5; Bo -5": 5,
    "Anna 5, Bo -5,": 5,
    "Cy is even, Anna +5, and Bo -5": 5,
    f"{TALLY}; pay through: Anna": 5,
    "Bo owes 5 to Anna for the pizza": 5,
    "Anna 5\nBo -5": 5,
    "everyone in 10; Anna 15; Bo 5": 5,
    f"rules: shoot, home; {BANK}; Bo: 19, stake 5, shoot 2; kitty 9": 7,
    f"{BANK}; Bo: 19 (stake = 5)": 5,
    f"{BANK}; Bo: 19, stake, 5": 5,
    f"{BANK}; Bo: 19 (£5)": 5,
    f"{BANK}; Bo: 9 2 8 £5": 5,
    f"{BANK}; Bo: 4 5 K, stake 10, buy 12,50": 22.5,
    "rules: traditional; Bank Anna: A K; Bo: ?, stake 5": 10,
    "stake 5\n\nrules: traditional\n\nBank Anna: A K\nBo: 19": 10,
    f"{BANK}; Bo: 19, stake 5\n\nAnna: 5\nBo -5": 10,
    **{
        f"{banker}: 20; Bo: 19, stake 5": 5
        for banker in (
            *("Bank, Anna", "Bank - Anna", "Bank – Anna", "Bank (Anna)", "Bank now Anna"),
            *("Anna [bank]", "Anna, bank", "Anna - bank", "Anna – bank", "Anna has the bank"),
            *("Anna as banker", "Anna har banken", "Anna som giver", "Bank nå Anna"),
        )
    },
    "Anna\\t5\\nBo\\t-5": 5,
    "Name,Net\nAnna,5\nBo,5-": 5,
    "Name,Net\nAnna,+ 5\nBo,- 5": 5,
    "Name;Net\nAnna;1,5E+02\nBo;-1.5E+02": 150,
    "Round,Anna,Bo,Cy\n1,5,-5": 5,
    "  Name In Out\n  Anna 5 10\n  Bo 5 0": 5,
}


@pytest.mark.parametrize("text", READ)
def test_it_is_read(answer, text):
    assert payments(answer("/ledger?format=json", text)) == [("Bo", "Anna", READ[text])]


@pytest.mark.parametrize("name", ["Anna Han", "Anna Is", "Anna To", "Anna Av", "Anna For", "Ann I"])
def test_a_small_word_may_be_part_of_a_name_before_a_colon(answer, name):
    settled = answer("/settle?format=json", f"Bank Jack King: 20; {name}: 19, stake 5")
    assert payments(settled) == [(name, "Jack King", 5)]


# The code and the line of the first error, and what it quotes.
REFUSED = {
    "everyone in 10 chips; Anna out 15; Bo out 5": ("missing_field", 1, None),
    "Anna owes Bo 5, Cy 10": ("invalid_value", 1, None),
    "Anna owes everyone 5": ("invalid_value", 1, "everyone"),
    "Anna owes Bo 5 for pizza2": ("invalid_value", 1, None),
    "Anna owes Bo 5 for paid": ("invalid_value", 1, None),
    "Anna +5 won; Bo -5": ("invalid_value", 1, None),
    f"{TALLY}; Total; Anna in 5": ("invalid_value", 3, None),
    f"rules:: home; {TALLY}": ("invalid_value", 1, None),
    f"rules: no such rule 5; {BANK}; Bo: 19": ("unknown_field", 1, "no such rule"),
    f"rules: homely; {BANK}; Bo: 19": ("invalid_value", 1, "homely"),
    f"{BANK}, doubled 5; Bo: 19": ("invalid_value", 1, "doubled"),
    f"{BANK} / 19; Bo: 19": ("invalid_value", 1, "/"),
    "Bank k 9: 20; Bo: 19": ("invalid_value", 1, "k 9"),
    f"{BANK}; Bo doubled: 19": ("invalid_value", 2, "doubled"),
    f"{BANK}; Bo pays: 19": ("invalid_value", 2, "pays"),
    f"{BANK}; Bo: 4 5 K, stake 10, buy 10,20": ("second_reading", 2, "10,20"),
    f"{BANK}; Bo: 9 8 2 500 kr": ("second_reading", 2, "2"),
    f"{BANK}; Bo: K 9, 5.": ("second_reading", 2, "5"),
    f"stake 5\n\nstake 6\n\n{BANK}\nBo: 19": ("invalid_value", 1, None),
    f"kitty 9\n\n{BANK}\nBo: 19": ("invalid_value", 1, "kitty 9"),
    f"{TALLY}; Young Bo owes Anna 5": ("invalid_value", 3, "Young Bo"),
    f"{TALLY}; Bo Never owes Anna 5": ("invalid_value", 3, "Bo Never"),
    "Mary Jane +5; Bo -5; Old Mary Jane owes Bo 5": ("invalid_value", 3, "Old Mary Jane"),
    "Mary Jane +5; Bo -5; Mary Jane Too owes Bo 5": ("invalid_value", 3, "Mary Jane Too"),
    'Name,Net\nAnna,"5\nBo,-5': ("invalid_amount", 2, '"5'),
}


@pytest.mark.parametrize("text", REFUSED)
def test_it_is_refused(ask, text):
    error = ask("/ledger?format=json", text).json["errors"][0]
    assert (error["code"], error["line"], error["facts"].get("given")) == REFUSED[text]


def test_a_longer_name_is_someone_else_if_it_has_a_balance_of_its_own(answer):
    squared = answer("/ledger?format=json", "Bo +5; Young Bo -5")
    assert payments(squared) == [("Young Bo", "Bo", 5)]


def test_the_unnamed_banker_may_be_repaid(answer):
    squared = answer(
        "/ledger?format=json&strict=false", "Bank: 20; Bo: 19, stake 5; Bo paid bank 2"
    )
    assert payments(squared) == [("Bo", "Banker", 3)]


def test_a_buy_on_a_split_hand_is_an_amount_too(errors):
    text = "Bank: 20; Bo: 8 K / 8 2 9, buy 5"
    assert errors("/settle?format=json", text)[0][0] == "missing_field"


@pytest.mark.parametrize(
    ("path", "text", "line"),
    [
        ("/value", "4 5 K\nrules: packs 99", 2),
        ("/value", "4 5 K, buy many", 1),
        ("/actions", "4 5\nstake 5.555", 2),
        ("/actions", "pontoon", 1),
        ("/actions", "8 K / 8 9", 1),
        ("/actions", "Bo: 8 K", 1),
        ("/compare", "4 5 K vs 4 5 9, buy 5", 1),
        ("/ledger", f"rules: packs 99\n\n{BANK}\nBo: 19", 1),
    ],
)
def test_an_error_has_its_line(ask, path, text, line):
    assert ask(f"{path}?format=json", text).json["errors"][0]["line"] == line


@pytest.mark.parametrize(
    "text",
    [
        f"rules: doubles\n{BANK}\nBo: 19",
        "Totals\nrules: net 5\nAnna +5\nBo -5",
        "everyone in 100\nrules: cashed_out 5\nAnna out 100",
    ],
)
def test_a_rule_that_is_named_like_a_field_of_a_seat_or_a_balance_is_refused(ask, text):
    refused = ask("/ledger", text)
    assert refused.status_code == 422
    assert '"rules: ' in refused.text
