"""For every setting, a question whose answer it changes."""

from functools import reduce

import pytest

from service.engine.house_rules import SETTINGS
from service.web.spec.settings_table import settings_table
from tests.support import ROOT


def deal(banker, hand, stake=10, **more):
    return {"banker": banker, "players": [{"cards": hand, "stake": stake}], **more}


def meeting(player, banker, **more):
    return "/compare", {"player": player, "banker": banker, "stake": 10, **more}, "net"


def may(action, hand, **more):
    return "/actions", {"cards": hand, **more}, f"actions.{action}.allowed"


CUT = {"players": [{"name": "Anna", "card": "A"}, {"name": "Bo", "card": "2"}]}
REFUSED = "refused"

# setting: its other value, the route, the request, what to look at, and that before and after
CHANGES = {
    "packs": (2, *meeting("AS 9", "AS 8"), REFUSED, 10),
    "min_stake": (20, "/settle", deal(18, "K 9"), "banker.net", -10, REFUSED),
    "max_stake": (5, "/settle", deal(18, "K 9"), "banker.net", -10, REFUSED),
    "cut_ace": ("low", "/cut", CUT, "banker", "Anna", "Bo"),
    "stick_minimum": (16, *may("stick", "K 5"), True, False),
    "draw_on_soft_21": (True, *may("twist", "A 5 5"), False, True),
    "buy_limit": ("stake", "/actions", {"cards": "2 3", "stake": 5}, "actions.buy.max", 10, 5),
    "max_buys": (1, *may("buy", "2 3 4", buys=[1]), True, False),
    "buy_after_twist": (True, *may("buy", "2 3 4"), False, True),
    "buy_certain_trick": (False, *may("buy", "2 2 3 4", twisted=False), True, False),
    "split": ("same_points", *may("split", "10 J"), False, True),
    "max_hands": (2, *may("split", "8 8", splits=1), True, False),
    "split_pontoon": (False, *meeting("A K", 20, splits=1), 20, 10),
    "burn": ("hard_14", *may("burn", "9 5"), False, True),
    "ace_ten_is_pontoon": (False, *meeting("A 10", 21), 20, -10),
    "pontoon_grades": ("king_queen_over_jack_ten", *meeting("A Q", "A J"), -10, 20),
    "royal_pontoon": (True, *meeting("7 7 7", "A K"), -10, 30),
    "royal_pontoon_pays": (5, *meeting("7 7 7", 20, rules={"royal_pontoon": True}), 30, 50),
    "pontoon_pays": (3, *meeting("A K", "bust"), 20, 30),
    "five_card_trick_pays": (1, *meeting("femkort", 21), 20, 10),
    "ties": ("push", *meeting(18, 18), -10, 0),
    "pontoon_tie": ("single", *meeting("A K", "A Q", rules={"preset": "traditional"}), -20, -10),
    "banker_pontoon_collects": (2, *meeting(20, "A K"), -10, -20),
    "banker_trick_collects": (3, *meeting(21, "2 3 4 5 6"), -10, -30),
    "banker_pontoon_ends_deal": (True, "/settle", deal("A K", "9 4 5"), "banker.net", 10, REFUSED),
    "banker_may_double": (True, *meeting(24, 18, banker_doubled=True), REFUSED, -20),
    "banker_play": ("twist_soft_17", *may("stick", "A 6", role="banker"), True, False),
    "banker_minimum": (15, *may("stick", "9 5", role="banker"), True, False),
    "bank_passes": (
        "in_turn",
        "/settle",
        deal(18, "K 9"),
        "next_banker.name",
        "Banker",
        "Player 1",
    ),
    "shuffle": ("after_pontoon", "/settle", deal(18, "K 9"), "shuffle_due", True, False),
}


@pytest.mark.parametrize("setting", SETTINGS)
def test_the_setting_changes_an_answer(ask, setting):
    value, path, body, looked_at, before, after = CHANGES[setting]

    def outcome(**changed):
        response = ask(path, body | {"rules": body.get("rules", {}) | changed})
        if response.status_code == 422:
            return REFUSED
        assert changed.items() <= response.json["rules"].items()
        return reduce(dict.get, looked_at.split("."), response.json)

    assert (outcome(), outcome(**{setting: value})) == (before, after)


def test_released_presets_never_change(answer):
    presets = answer("/rules")["presets"]
    assert presets["home"] == {
        **{"packs": 1, "min_stake": 0.01, "max_stake": 1_000_000_000, "cut_ace": "high"},
        **{"stick_minimum": 15, "draw_on_soft_21": False, "buy_limit": "twice_stake"},
        **{"max_buys": 3, "buy_after_twist": False, "buy_certain_trick": True},
        **{"split": "same_rank", "max_hands": 4, "split_pontoon": True, "burn": "none"},
        **{"ace_ten_is_pontoon": True, "pontoon_grades": "equal", "royal_pontoon": False},
        **{"royal_pontoon_pays": 3, "pontoon_pays": 2, "five_card_trick_pays": 2},
        **{"ties": "banker", "pontoon_tie": "as_other_ties", "banker_pontoon_collects": 1},
        **{"banker_trick_collects": 1, "banker_pontoon_ends_deal": False},
        **{"banker_may_double": False, "banker_play": "free", "banker_minimum": 0},
        **{"bank_passes": "on_pontoon", "shuffle": "every_deal"},
    }
    both = presets["home"] | {"draw_on_soft_21": True, "banker_pontoon_ends_deal": True}
    assert presets["traditional"] == both | {
        **{"buy_limit": "previous_buy", "shuffle": "after_pontoon"},
        **{"banker_pontoon_collects": 2, "banker_trick_collects": 2},
    }
    assert presets["casino"] == both | {
        **{"packs": 8, "buy_limit": "stake", "max_buys": 1, "buy_after_twist": True},
        **{"max_hands": 3, "banker_play": "twist_soft_17", "bank_passes": "never"},
    }


def test_the_echo_holds_only_what_differs_from_the_preset(answer):
    asked = answer("/rules?preset=casino&packs=8&ties=push&min_stake=2,50")
    assert asked["rules"] == {"preset": "casino", "min_stake": 2.5, "ties": "push"}
    assert asked["in_force"] == asked["presets"]["casino"] | {"min_stake": 2.5, "ties": "push"}


def test_the_sheet_leaves_out_what_the_table_does_not_play(answer):
    sections = {each["id"]: each["text"] for each in answer("/rules?max_buys=0")["sections"]}
    assert sections["buy"] == "Cards are not bought."
    assert "Royal" not in sections["payment"]


def test_the_table_in_the_docs_is_fresh():
    assert (ROOT / "docs/rules.md").read_text("utf-8").endswith(settings_table())
