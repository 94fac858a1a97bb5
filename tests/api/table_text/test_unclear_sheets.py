"""Sheets whose words do not explain them, and what the address can say about them."""

import pytest

from tests.support.answers import nets


@pytest.fixture
def send(ask):
    return lambda sheet, words="": ask(f"/ledger?format=json&{words}", sheet.replace("|", "\n"))


DEALS = "1,10,-10|2,5,-5"
SO_FAR = "1,10,-10|2,15,-15"

# What the refusal names, and the words that it must offer. With them, Anna wins 15 from Bo.
SECOND_TRIES = {
    f"Running total,Anna,Bo|{SO_FAR}": ("Running total", "figures=running"),
    f"Deal,Anna,Bo|{SO_FAR}|Total,15,-15": ("Total", "figures=running"),
    f"Spel,Anna,Bo|{DEALS}": ("Spel", "figures=results"),
    f"Deal,Anna,Bo|{DEALS}|Average,7.5,-7.5": ("Average", "ignore=Average"),
    f"Deal,Anna,Bo|{DEALS}|,15,-15": (",15,-15", "ignore=%2C15%2C-15"),
    "Deal,Anna,Bo|1,10,-10|3,5,-5": ("3", "figures=results"),
    "Deal,Anna,Bo|1,10,-10|2,4,-4|2,1,-1": ("2", "figures=results"),
    "Anna,Bo|10,-10|5,-5|15,-15": ("15,-15", "figures=running"),
    "Month,Anna,Bo|Jan,10,-10|Feb,5,-5|Jan-Feb,15,-15": ("Jan-Feb", "ignore=Jan-Feb"),
    "Date,Anna,Bo|Jan 3,10,-10|Jan 9,5,-5|Jan 2025,15,-15": ("Jan 2025", "ignore=Jan+2025"),
    "Night,Anna,Bo|Cabin,10,-10|Home,5,-5|Average,7,-7": (
        "Average",
        "figures=results&ignore=Average",
    ),
    f"Totals so far|Deal,Anna,Bo|{SO_FAR}|Best,9,-9": ("Best", "figures=running&ignore=Best"),
    "Deal,Anna,Bo|Start,5,-5|1,10,-10": ("Start", "figures=results"),
    "Deal,Anna,Bo|1,50,50|2,65,35": ("1", "figures=chips"),
    "Name,Buy-in,Sum|Anna,20,35|Bo,20,5": ("Sum", "figures=chips"),
    "Name,Buy-in,Winnings|Anna,20,35|Bo,20,5": ("Winnings", "figures=chips"),
    "Name,Chips,£|Anna,150,15|Bo,-150,-15": ("Chips", "ignore=Chips"),
    "Name,Points,£|Anna,150,15|Bo,-150,-15": ("£", "ignore=Points"),
    "Name,Tokens,Cash|Anna,150,15|Bo,-150,-15": ("Tokens", "figures=results&ignore=Tokens"),
    "Name,Won,Lost,Net|Anna,3,1,15|Bo,1,3,-15": ("Net", "ignore=Won&ignore=Lost"),
    "Name,Result,Result|Anna,7.5,7.5|Bo,-7.5,-7.5": ("Result", None),
    "Name,To pay|Anna,-15|Bo,15": ("To pay", "figures=owed"),
    "Name,Total owed|Anna,-15|Bo,15": ("Total owed", "figures=owed"),
    "Anna,10,5|Bo,-10,-5": ("Anna,10,5", "figures=results"),
    "Week,Name,Balance|1,Anna,9|1,Bo,-9|2,Anna,15|2,Bo,-15": ("Balance", "figures=running"),
    "Week,Name,Net|1,Anna,15|1,Bo,-15|Best,Anna,15|Best,Bo,-15": ("Best", "ignore=Best"),
    "Name,Net|Anna,15|Bo,-15|Final|Anna,15|Bo,-15": ("Final", "figures=running"),
    "Name,Net|Anna,15|Bo,-15|Average,0": ("Average", "ignore=Average"),
    "Deal,Anna,Bo,Taxi|1,10,-10,2|2,5,-5,2": ("Taxi", "ignore=Taxi"),
    "Deal,Banker,Anna,Bo,Bet|1,Bo,10,,5|2,Bo,5,,5": ("Bet", "ignore=Bet"),
    "Deal,Banker,Anna,Bo,Max bet|1,Bo,15,,20": ("Max bet", "ignore=Max+bet"),
    "Deal,Banker,Anna,Bo,Dealer Score|1,Bo,15,,18": ("Dealer Score", "ignore=Dealer+Score"),
    "Banker,Anna,Bo|Anna,10,-10|Bo,5,-5|Average,7,-7": ("Average", "ignore=Average"),
    "Deal,Banker,Anna,Bo|1,Bo,15,|2,misdeal,5,-5": ("misdeal", "ignore=misdeal"),
    "Deal,Banker,Anna,Bo|Start,,50,50|1,Bo,15,": ("Start", "figures=results"),
    "Deal,Stake,Anna,Bo|1,5,15,-15|2,void,5,-5": ("void", "ignore=2"),
    "Deal,Players,Anna,Bo|1,2,10,-10|2,2,5,-5": ("2", "ignore=Players"),
    "Deal,Banker,Anna,Bo|1,Bo,10,|2,Anna,,-5|Total,,10,-5": ("Total", "ignore=Total"),
    "Deal,Anna,Bo,Anna cum,Bo cum|1,15,-15,15,-15": ("Anna cum", "ignore=Anna+cum&ignore=Bo+cum"),
    "Deal,Anna,Bo,Notes|1,10,-10,|2,9,-9,void|3,5,-5,": ("void", "ignore=2"),
    "Deal,Anna,Bo,Notes|1,10,-10,bust on 22|2,5,-5,": ("bust on 22", "ignore=Notes"),
    "Deal,Anna,Bo,|1,10,-10,on 22|2,5,-5,": ("on 22", "ignore=on+22"),
    "Deal,Anna,Bo,Void|1,10,-10,|2,5,-5,no": ("Void", "ignore=Void"),
    "Name,Net,Paid|Anna,15,|Bo,-15,no": ("Paid", "ignore=Paid"),
}


@pytest.mark.parametrize("sheet", SECOND_TRIES)
def test_the_second_try_succeeds_with_the_words_that_the_refusal_gives(send, sheet):
    given, words = SECOND_TRIES[sheet]
    (error,) = send(sheet).json["errors"]
    assert error["facts"]["given"] == given
    if words:
        assert (error["code"], words in error["facts"]["readings"]) == ("second_reading", True)
        evening = send(sheet, words).json
        assert nets(evening) == [("Anna", 15), ("Bo", -15)]
        counted, *passed_over = ({*it["facts"].get("fields", ())} for it in evening["notes"])
        assert counted.isdisjoint(set().union(*passed_over))


@pytest.mark.parametrize(
    "line",
    [
        *(
            "Stake 10p",
            "Amounts in pence",
            "A penny a match",
            "Bo owes Anna a fiver",
            "Deal 2 is void",
        ),
        *("Bo has paid", "Bo skylder Anna", "Ante,5", "5 kr per fyrstikk"),
    ],
)
def test_a_line_that_could_change_the_money_is_refused_whatever_the_figures_are(send, line):
    for sheet, number in ((f"{line}|Deal,Anna,Bo|{DEALS}", 1), (f"Deal,Anna,Bo|{DEALS}|{line}", 4)):
        for words in ("", "figures=results"):
            assert send(sheet, words).json["errors"][0]["line"] == number, sheet


def test_a_sentence_below_a_sheet_is_left_out_only_when_that_is_asked(send):
    sheet = f"Deal,Anna,Bo|{DEALS}|We agreed to round it all off"
    (error,) = send(sheet).json["errors"]
    assert nets(send(sheet, error["facts"]["other"]).json) == [("Anna", 15), ("Bo", -15)]


@pytest.mark.parametrize("again", ["Bo owes Anna 15", "Anna +15, Bo -15"])
def test_lines_that_repeat_the_result_are_not_added_to_it(send, again):
    (error,) = send(f"Deal,Anna,Bo|{DEALS}|{again}").json["errors"]
    assert (error["code"], error["line"]) == ("second_reading", 4)


@pytest.mark.parametrize(
    ("sheet", "words", "balances"),
    [
        ("Deal,Anna,Anna B|1,5,-5", "figures=results", {"Anna": 5, "Anna B": -5}),
        ("Deal,Kitty,Ante|1,5,-5", "figures=results", {"Kitty": 5, "Ante": -5}),
        (
            "Deal,A,B,C,D|1,5,-5,1,-1|2,,,3,-3",
            "figures=running",
            {"A": 5, "B": -5, "C": 3, "D": -3},
        ),
        (f"Deal,Åse,Bo|{DEALS}|ØVRIG,1,-1", "IGNORE=+øvrig", {"Åse": 15, "Bo": -15}),
    ],
)
def test_what_the_address_says_is_followed(send, sheet, words, balances):
    assert send(sheet).status_code == 422 or "running" in words
    assert dict(nets(send(sheet, words).json)) == balances


@pytest.mark.parametrize(
    ("body", "words", "code", "pointer"),
    [
        (f"Deal,Anna,Bo|{DEALS}", "ignore=Average", "invalid_value", "/ignore"),
        (f"Deal,Anna,Bo|{DEALS}", "ignore=10", "invalid_value", "/ignore"),
        (f"Deal,Anna,Bo|{DEALS}", "figures=totals", "invalid_value", "/figures"),
        (f"Deal,Anna,Bo|{DEALS}", "figures=owed&figures=chips", "invalid_value", "/figures"),
        (f"Deal,Anna,Bo|{DEALS}|Total,9,-9", "figures=results", "unbalanced", ""),
        ("Deal,Anna,Bo|2,15,-15|1,10,-10", "figures=running", "second_reading", ""),
        ("Date,Anna,Bo|3/2/25,15,-15|9/1/25,10,-10", "figures=running", "second_reading", ""),
        ("Name,In,Out|Anna,5,10|Bo,5,0", "figures=owed", "invalid_value", "/figures"),
        ("Name,Net|Anna,5|Bo,-5", "figures=chips", "invalid_value", "/figures"),
        ("Anna +5; Bo -5", "figures=owed", "unknown_field", "/figures"),
        ('{"debts": []}', "ignore=Notes", "unknown_field", "/ignore"),
    ],
)
def test_words_that_do_not_fit_are_refused(errors, body, words, code, pointer):
    assert errors(f"/ledger?format=json&{words}", body.replace("|", "\n")) == [(code, pointer)]
