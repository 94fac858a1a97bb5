"""Score sheets, as they are pasted or saved."""

import csv

import pytest

from tests.support.answers import nets
from tests.support.sheets import written

NETS = {"Åse": 1003.5, "Bo": -1001.5, "Cy": -2}

# Each comes to those nets. The first row is the header, where there is one.
LAYOUTS = {
    "a column a person": "Round,Åse,Bo,Cy|1,1001.5,-1001.5,|2,2,,-2|Total,1003.5,-1001.5,-2",
    "numbers with a hash": "Round,Åse,Bo,Cy|#1,1001.5,-1001.5,|2,2,,-2",
    "only people": "Åse,Bo,Cy|1001.5,-1001.5,0|2,0,-2",
    "an empty corner": ",Åse,Bo,Cy|Fri,1001.5,-1001.5,0|Sat,2,0,-2",
    "a column of stakes": "Spill,Innsats,Åse,Bo,Cy|1,5,1001.5,-1001.5,0|2,5,2,0,-2",
    "subtotals": "#,Åse,Bo,Cy,Sum|1,1001.5,-1001.5,0,0|Subtotal,1001.5,-1001.5,0,0|2,2,0,-2,0"
    "|Subtotal,2,0,-2,0|Total,1003.5,-1001.5,-2,0",
    "dates, costs and a currency": "Date,Description,Category,Cost,Currency,Åse,Bo,Cy|"
    "|2026-03-06,Pontoon,Games,1001.5,NOK,1001.5,-1001.5,0|2026-03-07,Åse paid Cy,Pay,2,NOK,2,0,-2"
    "||2026-03-08,Total balance, , ,NOK,1003.5,-1001.5,-2",
    "counts of chips": "Hand,Åse,Bo,Cy|Start,2000.5,2000.5,9|1,2100.5,1900.5,9|2,3004,999,7",
    "a row a person": "Name,R1,R2,Total|Åse,1001.5,2,1003.5|Bo,-1001.5,,-1001.5|Cy,,-2,-2",
    "numbered deals": "Navn,1,2|Åse,1001.5,2|Bo,-1001.5,0|Cy,0,-2|Sum,0,0",
    "nights": ",Fri,Sat|Åse,1001.5,2|Bo,-1001.5,0|Cy,0,-2",
    "chips by row": "Player,Start,9pm,10pm|Åse,0,5,1003.5|Bo,1001.5,996.5,0|Cy,9,9,7",
    "buy-ins": "Player,Buy-in,Rebuy,Cash-out|Åse,100,,1103.5|Bo,100,901.5,0|Cy,100,,98",
    "buy-ins in Norwegian": "Navn,Inn,Ut|Åse,100,1103.5|Bo,1001.5,0|Cy,100,98|Sum,1201.5,1201.5",
    "a total of buy-ins": "Name,Buy-in,Rebuy,Total in,Chips|Åse,99,1,100,1103.5|Bo,1001.5,,1001.5,0"
    "|Cy,100,,100,98",
    "won and lost": "Name,Won,Lost|Åse,1005.5,2|Bo,,1001.5|Cy,1,3",
    "a check, and a total on top": "Game,Åse,Bo,Cy,Check|Total after 2,1003.5,-1001.5,-2,-"
    "|1,1001.5,-1001.5,-,-|2,2,0,-2,0",
    "buy-ins by column": ",Åse,Bo,Cy|In,100,1001.5,100|Out,1103.5,,98",
    "a row a sitting": "player_nickname,player_id,session_start_at,buy_in,buy_out,stack,net"
    "|Åse,a1,2026-03-06T21:10:00.000Z,100,,1153.5,1053.5|Bo,7,2026-03-06T19:00:00.000Z,1001.5,0,0"
    ",-1001.5|Åse,a1,2026-03-06T19:00:00.000Z,50,0,0,-50|Cy,c3,2026-03-06T19:00:00.000Z,9,,7,-2",
    "a net beside a buy-in": "Name,In,Rank,Net|Åse,1,1,1003.5|Bo,1,3,-1001.5|Cy,1,2,-2",
    "a banker": "Deal,Banker,Åse,Bo,Cy,Notes|1,Bo,1001.5,,0,a 5-card trick|2,Åse,bank,,-2,",
    "running totals": "Deal,Åse,Bo,Cy|Start,0,0,0|1,1001.5,-1001.5,0|2,1003.5,-1001.5,-2",
    "two columns": "Åse,1003.5|Bo,-1001.5|Cy,-2",
}


SAVED = {
    "commas": written,
    "tabs": lambda rows: written(rows, "\t", lineterminator="\n"),
    "quotes": lambda rows: written(rows, quoting=csv.QUOTE_ALL),
    "Norwegian": lambda rows: written(rows, ";", lambda it: it.replace(".", ",")).encode("cp1252"),
    "Unicode text": lambda rows: written(rows, "\t").encode("utf-16"),
    "thousands": lambda rows: written(rows, figure=lambda it: f"{float(it):,.2f}"),
    "kroner": lambda rows: written(rows, ";", lambda it: f"kr {float(it):_.2f}".replace("_", " ")),
    "brackets": lambda rows: written(rows, figure=lambda it: f"({it[1:]})" if "-" in it else it),
    "reversed": lambda rows: written([row[::-1] for row in rows]),
    "a margin": lambda rows: written([[], *(["", *row, ""] for row in rows), [""] * 4]),
    "titles": lambda rows: "sep=,\nPontoon 2026, at Gran's\nTable 4\n\n" + written(rows),
    "a chat's table": lambda rows: "".join(f"| {' | '.join(row)} |\n|---|---:|\n" for row in rows),
}
UNFIT = {
    ("reversed", "chips by row"),  # they would count backwards
    ("titles", "two columns"),  # the title with a comma would be the header
}


@pytest.fixture
def ledger(answer):
    return lambda text: answer("/ledger?format=json", text)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_is_read_however_it_is_saved(ledger, layout):
    rows = [row.split(",") for row in LAYOUTS[layout].split("|")]
    for how, save in SAVED.items():
        if (how, layout) not in UNFIT:
            assert dict(nets(ledger(save(rows)))) == NETS, how


def test_spaces_will_do_where_no_cell_is_empty(ledger):
    sheet = "Name  R1  R2  Total\nAnna  +5  -2  +3\nBo    -5  +2  -3"
    assert nets(ledger(sheet)) == [("Anna", 3), ("Bo", -3)]
    assert nets(ledger("Navn Inn Ut\nAnna 10,- 13,-\nBo 10,- 7,-")) == [("Anna", 3), ("Bo", -3)]
    aligned = "New Year's Eve 2026\nName       Buy in  Cash out\nMary Jane  10      13\nBo  10  7"
    assert nets(ledger(aligned)) == [("Mary Jane", 3), ("Bo", -3)]


@pytest.mark.parametrize(
    ("sheet", "currency", "net"),
    [
        ("Name,Net (£)\nAnna,5\nBo,-5", "GBP", 5),
        ("Name,Net (p)\nAnna,50\nBo,-50", "GBP", 0.5),
        ("Anna,Bo\n50p,-50p\n£1,-£1\n0,0", "GBP", 1.5),
        ("Currency,Anna,Bo\nNOK,5,-5\nNOK,1,-1", "NOK", 6),
        ("chip 10 kr\neveryone in 50\nAnna,Bo\n52,48\n55,45", "kr", 50),
        ("10p a point\nDeal,Anna,Bo\n1,10,-10\n2,5,-5", "GBP", 1.5),
        ("everyone in £10\nName,Rebuy,Out\nAnna,10,25\nBo,,5", "GBP", 5),
        ("everyone in 10\nName,Buy-in,Out\nAnna,10,15\nBo,10,5", None, 5),
        ("Bo owes Anna 2,,\nDeal,Anna,Bo\n1,5,-5", None, 7),
        ("Deal (p),Anna,Bo\n1,50,-50", "GBP", 0.5),
        ("Anna,Bo\n5,-5\n1,-1\nBo paid Anna 2,50\npay through Anna", None, 3.5),
    ],
)
def test_the_money_in_and_beside_a_sheet(ledger, sheet, currency, net):
    evening = ledger(sheet)
    assert (evening["currency"], nets(evening)) == (currency, [("Anna", net), ("Bo", -net)])


def test_the_answer_shows_what_it_counted_and_what_it_passed_over(answer, ledger):
    sheet = (
        "At the cabin\nPontoon\nDay,Cost,Anna,Bo,Notes\nFri,20,10,-10,lucky\nSat,8,5,-5,\nThanks"
    )
    read, left_out, passed_over, *titles = ledger(sheet)["notes"]
    assert [note["facts"]["fields"] for note in (read, left_out, passed_over)] == [
        ["Fri", "Sat"],
        ["Cost"],
        ["lucky", "Thanks"],
    ]
    assert [(note["code"], note["line"]) for note in titles] == [
        ("title_skipped", 1),
        ("title_skipped", 2),
    ]
    opening, _, rest = answer("/ledger", sheet).partition("Anna is up 15.")
    assert all(f'"{word}"' in opening for word in ("Fri", "Sat", "Cost", "lucky", "Thanks"))
    assert '"At the cabin"' in rest


@pytest.mark.parametrize(
    ("sheet", "code", "line"),
    [
        ("Deal,Anna,Bo|1,10,-10|2,5,-4|3,-1,0", "unbalanced", 3),
        ("Spel,Anna,Bo|1,10,-10|2,5,-4|3,1,-1", "second_reading", 1),
        ("Anna,Bo,Cy|5,10,-10|0,5,-5", "second_reading", 2),
        ("Anna,Bo,Cy|100,100,100|110,120,80", "unbalanced", 2),
        ("Anna,Bo|5,-3|4,-2", "unbalanced", 2),
        ("Deal,Anna,Bo|1,10,-10|2,5,-5|Total,14,-14", "unbalanced", 4),
        ("Name,R1,R2,Total|Anna,5,-2,3|Bo,-5,2,-4", "unbalanced", 3),
        ("Anna,Bo|5,-5|-2,2|3,-3", "second_reading", 4),
        ("Anna,5,-2,3|Bo,-5,2,-3", "second_reading", 1),
        ("Deal,Banker,Anna,Bo,Kari|1,K,10,-5,", "invalid_value", 2),
        ("Deal,Banker,Anna,Bo,Kari|1,Karri,10,-5,", "invalid_value", 2),
        ("Deal,Banker,Anna,Bo|1,Bo,10,-5", "unbalanced", 2),
        ("Deal,Banker,Anna,Bo|1,Bo,10,|2,,5,", "unbalanced", 3),
        ("Deal,Banker,Anna,Bo|Start,,100,100|1,Bo,110,|2,Anna,,95", "second_reading", 2),
        ("Date,Anna,Bo|3 Jan,10,-10||Date,Anna,Di|10 Jan,20,-20", "invalid_value", 4),
        ("Anna,Bo|10,-10|Bo,Anna|20,-20", "invalid_value", 3),
        ("Name,In,Out|Anna,10,15|Bo,10,5|Name,Out,In|Cy,15,10|Di,5,10", "invalid_value", 4),
        ("Deal,Banker,Anna,Bo|1,Kari,5,5|2,Anna/Bo,5,5", "invalid_value", 3),
        ("Deal,Banker,Anna,Bo|1,Kari,5,5|2,Kary,5,5", "invalid_value", 3),
        (f"Deal,Anna,Bo,Notes|1,5,-5,{'a' * 601}", "invalid_value", 2),
        ("Deal,Banker,Anna Berg,Bo|1,Anna,0,5", "invalid_value", 2),
        ("Deal,Banker,Anna,Bo,Bank|1,Kari,10,5,-15|2,,5,5,-10", "invalid_value", 3),
        ("Deal,Banker,Anna,W/L,Bo|1,Bo,10,L,|2,Bo,5,W,", "second_reading", 1),
        ("Bets placed|Deal,Banker,Anna,Bo|1,Bo,10,|2,Anna,,5", "second_reading", 1),
        ("Day,Anna,Bo|Start,100,100|Sunday,115,85|Saturday,110,90", "second_reading", 3),
        ("Deal,Anna,Bo,Cy|1,5,bank,bank", "invalid_amount", 2),
        ("Deal,Anna,Bo|1,n/a,-5|2,1,-1", "invalid_amount", 2),
        ('Anna,Bo,Cy,Di|"1,200","-1,200",5,-5', "invalid_amount", 2),
        ("Anna,Bo,Cy,Di|#REF!,#REF!,5,-5", "invalid_amount", 2),
        ("Anna,Bo|50p,-50p|1,-1", "invalid_amount", 3),
        ("Currency,Anna,Bo|NOK,5,-5|SEK,1,-1", "invalid_amount", 3),
        ("Deal,Anna,Bo|1,5,-5|Bo cheated so add 5|2,1,-1", "invalid_value", 3),
        ("Deal,Anna,Bo|1,1,-1|2,2,-2|,3,-3|3,1,-1", "second_reading", 4),
        ("Day,Anna,Bo|Fri,1,-1|Sat,2,-2|Total,3,-3|To pay,-3,3", "second_reading", 5),
        ("Name,Mine,Theirs|Anna,30,5|Bo,5,30", "second_reading", 1),
        ("Name,Winnings,Buy-in|Anna,30,20|Bo,10,20", "unbalanced", None),
        ("Date,Anna,Bo|3 Jan,60,40|2 Jan,55,45|1 Jan,50,50", "missing_field", 2),
        ("Deal,Anna,Bo|1,30,0|2,0,30|3,0,30", "second_reading", 2),
        ("Name,Chips,£|Anna,50,£5|Bo,-50,-£5", "second_reading", 1),
        ("Name,Net|Anna,5|Bo,-5|Total|Anna,5|Bo,-5", "second_reading", 4),
        ("Day,Name,Net|1,Anna,5|1,Bo,-5|Total,Anna,5|Total,Bo,-5", "unbalanced", 4),
        ("Deal,Anna,Bo,Anna total,Bo total|1,5,-5,5,-5|2,1,-1,6,-6", "second_reading", 1),
        ("Deal,Anna,Bo,Anna,Bo|1,5,-5,5,-5|2,1,-1,6,-6", "duplicate_name", 1),
        ("Deal,Anna,Bo,Diff|1,5,-4,-1|2,1,-1,0", "unbalanced", 2),
        ("Anna,Bo,Cy|5,-5,2|1,-1,3", "second_reading", 2),
        ("Anna,Bo,Cy,Di|5,-5,won 1,lost 1|1,-1,won 2,lost 2", "second_reading", 2),
        ("Host,Guest,Net|Kari,Anna,5|Kari,Bo,-5", "second_reading", 1),
        ("Banker,Player,Result|Kari,Anna,5|Bo,Anna,-5", "second_reading", 1),
        ("Name,Net,Paid|Anna,5,|Bo,-5,yes", "second_reading", 1),
        ("Name,Net|Anna,5|Bo,-5|Cy 20", "invalid_value", 4),
        ("Name,Net|Anna,5|Bo,-5|Bo settled", "invalid_value", 4),
        ("Name,Net|Anna,5|everyone,-5", "second_reading", 3),
        ("Night,Anna,Bo|All,3,-3|Fri,5,-5|Sat,-2,2", "second_reading", 2),
        ("Day,Anna,Bo|Fri,1,-1|Total,1,-1|To pay,-1,1", "second_reading", 4),
        ("Name,Out,Winnings|Anna,30,20|Bo,10,20", "second_reading", 1),
        ("Name,Won,Lost|Anna,5,2|Bo,-5,-2", "invalid_value", 1),
        ("Name,Lost|Anna,5|Bo,-5", "second_reading", 1),
        ("Anna (£),Bo (kr)|4,-4|1,-1", "invalid_amount", 2),
        ("Name,Opponent,Net|Anna,Bo,5|Bo,Cy,-5", "second_reading", 1),
    ],
)
def test_a_sheet_that_is_wrong_or_unclear_is_refused_at_its_line(ask, sheet, code, line):
    (error,) = ask("/ledger?format=json", sheet.replace("|", "\n")).json["errors"]
    assert (error["code"], error["line"]) == (code, line)


@pytest.mark.parametrize("bank", ["", ",Bank"])
def test_a_banker_without_a_column_takes_what_the_others_leave(ledger, bank):
    sheet = f"Deal,Banker,Anna,Bo{bank}\n1,Gran,10,-4{bank and ',-6'}"
    assert nets(ledger(sheet)) == [("Anna", 10), ("Bo", -4), ("Gran", -6)]


def test_a_surname_keeps_two_people_apart(ledger):
    sheet = "First name,Last name,Net\nSam,Smith,5\nSam,Jones,-5"
    assert nets(ledger(sheet)) == [("Sam Smith", 5), ("Sam Jones", -5)]


def test_a_numbered_row_is_a_deal_although_it_equals_those_above(ledger):
    assert nets(ledger("Deal,Anna,Bo\n1,5,-5\n2,-2,2\n3,3,-3")) == [("Anna", 6), ("Bo", -6)]


@pytest.mark.parametrize(
    "text",
    [
        "Friday, at Gran's\nAnna: K, 9, stake 2,50\nBank Bo: 10, 8",
        "Bank\tBo:\t10\t8\nAnna:\t10\t9,\tstake\t2.50",
        "Friday, at Gran's\nAnna 2,50\nBo -2,50",
        "Round 1: Anna +1, Bo -1\nRound 2: Anna +1.5, Bo -1.5",
        "Friday, at Gran's\nAnna 0\nBo skylder Anna 2,50",
    ],
)
def test_table_text_does_not_pass_for_a_sheet(ledger, text):
    evening = ledger(text)
    assert dict(nets(evening)) == {"Anna": 2.5, "Bo": -2.5}
    assert "sheet_read" not in [note["code"] for note in evening["notes"]]


@pytest.mark.parametrize("again", ["Åse", "ÅSE", "A\u030ase", "Åｓｅ"])
def test_someone_who_sits_down_again_is_named_once(ledger, again):
    evening = ledger(f"Name,In,Out\nÅse,10,0\nBo,10,5\n{again},10,25")
    assert dict(nets(evening)) == {"Åse": 5, "Bo": -5}
    assert evening["notes"][0]["facts"]["people"] == ["Åse", "Bo"]


@pytest.mark.parametrize(
    ("sheet", "currency", "name"),
    [
        ("Name,Total in,Out|Anna,10,15|Bo,10,5", None, "Anna"),
        ("Name,Buy-in 1,Buy-in 2,Total in,Out|Anna,4,6,10,15|Bo,10,,10,5", None, "Anna"),
        ("Name,Buy-in 1,Buy-in 2,Out|Anna,4,6,15|Bo,10,,5", None, "Anna"),
        ("Name,Won,Lost|Anna,5,0|Bo,0,5", None, "Anna"),
        ("Name,Won,Lost|Anna,5,0|Bo,0,-5", None, "Anna"),
        ("Name,Rank,+/-|Anna,4,5|Bo,2,-5", None, "Anna"),
        ("Name,Total|Anna,5|Bo,-5", None, "Anna"),
        ("Player,Net|7,5|Bo,-5", None, "7"),
        ("Name,Net|Bank Anna,5|Bo,-5", None, "Anna"),
        ("Name,Net|Bank,5|Bo,-5", None, "Banker"),
        ("Anna P,Bo|4,-4|1,-1", None, "Anna P"),
        (",Anna,Bo|1,4,-4|2,1,-1", None, "Anna"),
        ("Anna,Bo|1,-1|2,-2|1,-1|1,-1", None, "Anna"),
        ("Anna,Bo,Pot|4,-4,1|1,-1,1", None, "Anna"),
        ("Deal,Anna,Bo|1,4,-4|2,,|3,1,-1|4,,|Total,,", None, "Anna"),
        ("Deal,Anna,Bo|1,4,-4|2,1,-1|Final,5,-5", None, "Anna"),
        ("Deal,Anna,Bo|Start,50,50|1,4,-4|2,1,-1|End,55,45", None, "Anna"),
        ("Date,Deal,Anna,Bo|3 Jan,1,2,-2|,2,2,-2|9 Jan,1,1,-1", None, "Anna"),
        ('Date,Anna,Bo|3 Jan,4,-4|",1,-1', None, "Anna"),
        (
            "Date,Anna,Bo|03.01,1,-1|fre 24/1,1,-1|Friday 7th March,1,-1|Mar 21 2025,2,-2",
            None,
            "Anna",
        ),
        ("Dag,Anna,Bo|1,4,-4|2,1,-1", None, "Anna"),
        ("Player,Anna,Bo|Buy-in,10,10|Cash-out,15,5", None, "Anna"),
        ("Standings|Name,Balance|Anna,5|Bo,-5", None, "Anna"),
        ("Name,To receive,To pay|Anna,5,|Bo,,5", None, "Anna"),
        ('Name,"Buy|in",Out,Notes|Anna,5,10,"two|lines"|Bo,5,0,', None, "Anna"),
        ("Name,Net|Ezra Pound,5|Bo,-5", None, "Ezra Pound"),
        ("Name,Net|Tom Standing,5|Bo,-5", None, "Tom Standing"),
        ("Xmas '25, season 2024/25|3-5 Jan|Deal,Max,Bo|1,5,-5", None, "Max"),
        ("Banker,Anna,Bo|Start,10,10|Anna,9,11|Bo,15,5|Net,5,-5", None, "Anna"),
        ("Deal,Banker,Anna,Bo,House|1,Bo,5,,-5", None, "Anna"),
        ("Deal,Anna,Bo|1,4,-4|Deal,Anna,Bo|2,1,-1", None, "Anna"),
        ("Deal,Banker,Anna,Bo|1,Bo,4,|2,ditto,1,", None, "Anna"),
        ("Name,Won,Lost|Anna,5,|Bo,-5,|Total,0,0", None, "Anna"),
        ("Deal,Anna,Bo,Check|Start,9,9,18|1,14,4,18|2,,,0", None, "Anna"),
        ("Nickname,Net|all in,5|Bo,-5", None, "all in"),
        ("Deal,Dealer,Anna,Bo|1,Gran,5,-5", None, "Anna"),
        (",Fri,Sat|Anna,4,1|Bo,-4,-1|Total,0,0", None, "Anna"),
        ("Name,Net|Anna,5|Bo,-5|Total,", None, "Anna"),
        ("Anna (£),Bo (£)|4,-4|1,-1", "GBP", "Anna"),
        ("Name,Currency,Net|Anna,NOK,5|Bo,NOK,-5", "NOK", "Anna"),
        ("Name;Net (kr)|Anna;5,-|Bo;-5,-", "kr", "Anna"),
        ("Name,Net|Anna,500 øre|Bo,-500 øre", "kr", "Anna"),
    ],
)
def test_headers_and_names_that_each_give_five_from_bo(ledger, sheet, currency, name):
    evening = ledger(sheet.replace("|", "\n"))
    assert (evening["currency"], nets(evening)) == (currency, [(name, 5), ("Bo", -5)])
    assert evening["notes"][0]["code"] == "sheet_read"


@pytest.mark.parametrize(
    ("sheet", "excess"),
    [
        ("Name,Net|Anna,£5|Bo,-£3", 2),
        ("Name,Net|Anna,£3|Bo,-£5", -2),
        ("Deal,Anna,Bo|1,£5,-£5|2,£1,-£1|Total,£8,-£8", 2),
        ("Name,R1,R2,Total|Anna,£5,£1,£8|Bo,-£5,-£1,-£6", 2),
        ("Deal,Anna,Bo|1,£5,-£5|2,£3,-£1", 2),
    ],
)
def test_a_sum_that_is_out_says_by_how_much_in_the_sheets_money(ask, sheet, excess):
    (error,) = ask("/ledger?format=json", sheet.replace("|", "\n")).json["errors"]
    assert (error["code"], error["facts"]["excess"]) == ("unbalanced", excess)
    assert "£" in error["detail"].replace(sheet.split("|")[-1], "")
