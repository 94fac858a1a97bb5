import pytest

from service.engine.host import report
from tests.support.tables import VOID_DEAL, bet, buy

RECORD = {
    "banker": "Kari",
    "players": ["Anna", "Bo"],
    "pack": "5 A 10 6 K 6 9 K",
    "moves": [bet(5, by="Bo"), bet(10), buy(15), "stick", "stick", "twist"],
    "since": 0,
}


@pytest.fixture
def events(answer):
    def events(record=RECORD, **more):
        fields = "type", "name", "cards", "amount"
        return [
            " ".join(str(word) for field in fields for word in as_list(event[field]))
            for event in answer("/play", record | more)["events"]
        ]

    return events


def as_list(value):
    return value if isinstance(value, list) else [value] * (value is not None)


def test_a_whole_deal_as_one_player_saw_it(events):
    assert events(view="Anna") == [
        *("card Anna 5", "card Bo ?", "card Kari ?", "bet Bo 5", "bet Anna 10"),
        *("card Anna 6", "card Bo ?", "card Kari ?", "looked Kari ? ?"),
        *("buy Anna 15", "card Anna 9", "stick Anna", "stick Bo", "shown Bo A K"),
        *("shown Kari 10 6", "twist Kari", "card Kari K", "bust Kari 10 6 K"),
        *("shown Anna 5 6 9", "settled"),
    ]


def test_the_banker_sees_the_first_card_only_on_looking(events):
    def of_bank(**more):
        return [each for each in events(view="Kari", **more) if "Kari" in each][:3]

    assert of_bank() == ["card Kari ?", "card Kari 6", "looked Kari 10 6"]
    may_double = {"rules": {"banker_may_double": True}, "moves": [bet(1), bet(1), "double"]}
    assert of_bank(**may_double) == ["card Kari ?", "looked Kari 10", "double Kari"]
    assert of_bank(reveal=True)[0] == "card Kari 10"


def test_since_picks_up_where_the_last_answer_ended(answer):
    whole = answer("/play", RECORD)
    early = answer("/play", RECORD | {"moves": RECORD["moves"][:3]})
    late = answer("/play", RECORD | {"since": early["event_count"]})
    assert early["events"] + late["events"] == whole["events"]
    assert [each["index"] for each in whole["events"]] == list(range(whole["event_count"]))
    assert answer("/play", RECORD | {"since": 19})["events"] == whole["events"][-1:]
    for since in (None, 20, 1000):
        quiet = answer("/play", RECORD | {"since": since})
        assert (quiet["events"], quiet["event_count"]) == ([], 20)


def test_the_bound_counts_the_events_since_then_in_each_persons_view(answer, ask, monkeypatch):
    monkeypatch.setattr(report, "_MOST_EVENTS", 12)
    record = RECORD | {"host": True, "players": ["Anna", {"name": "Bo", "computer": "cautious"}]}
    views = answer("/play", record | {"since": 14})["host"]["views"]
    assert [len(each["view"]["events"]) for each in views] == [6, 6]
    (error,) = ask("/play", record | {"since": 13}).json["errors"]
    assert (error["code"], error["pointer"]) == ("too_many", "/since")
    assert error["detail"].startswith(
        "The views would hold 14 events together, and the most is 12."
    )
    assert answer("/play", record | {"since": None})["event_count"] == 20
    assert len(answer("/play", record | {"host": False})["events"]) == 20


def test_a_banker_whom_the_service_plays_is_told_of_too(events):
    told = events(banker={"name": "Kari", "sticks_on": 12}, moves=RECORD["moves"][:-1])
    assert told[-4:] == ["shown Kari 10 6", "stick Kari", "shown Anna 5 6 9", "settled"]


def test_an_event_names_its_seat_and_hand(answer):
    record = {
        "banker": {"id": "k"},
        "players": [{"id": "a", "name": "Anna"}],
        "pack": "8 K 8 9 K 3 2",
        "moves": [bet(10), {"action": "split", "shoot": 4}, "stick", "twist"],
        "kitty": 10,
        "rules": "shoot",
        "since": 6,
    }
    split, *_, last = answer("/play", record)["events"]
    assert split == {
        **{"index": 6, "type": "split", "name": "Anna", "id": "a", "hand_index": 0},
        **{"cards": ["8", "8"], "face_up": True, "amount": 10, "shoot": 4},
        "text": "Anna splits eight and eight for 10 and shoots 4.",
    }
    assert (last["hand_index"], last["text"]) == (1, "Anna gets a card face up: two (hand 2).")


def test_a_hand_is_shown_for_what_it_is_worth_at_this_table(answer):
    def shown(split_pontoon):
        record = {"players": ["Anna"], "pack": "A K A 9 K 9", "since": 0}
        record |= {"moves": [bet(1), "split", "stick", "stick", "stick"]}
        events = answer("/play", record | {"rules": {"split_pontoon": split_pontoon}})["events"]
        return [
            each["text"]
            for each in events
            if each["type"] == "shown" and "king" in each["text"] and each["name"] == "Anna"
        ]

    assert shown(True) == ["Anna shows ace and king (Pontoon) (hand 1)."]
    assert shown(False) == ["Anna shows ace and king (21) (hand 1)."]


def test_a_void_deal_ends_so(events):
    assert events(VOID_DEAL, since=0)[-1] == "void"
