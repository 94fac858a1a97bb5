"""The rule sheet, the accidents, and looking one thing up."""

from random import Random

import pytest

from service.engine.questions.look_up import ACCIDENTS
from service.engine.rules.house_rules import PRESETS, SECTIONS, SETTINGS
from tests.support import ROOT, seeds
from tests.support.tables import VOID_DEAL, random_settings


@pytest.fixture
def found(answer):
    def found(about, **rules):
        told = answer("/rules", {"about": about, "rules": rules})
        return {each["id"]: each["text"] for each in (*told["sections"], *told["accidents"])}

    return found


@pytest.fixture
def sheet(answer):
    return lambda query="": " ".join(answer(f"/rules?format=text&{query}").split())


def test_there_are_twelve_accidents_and_each_has_its_source_in_the_manual(answer):
    listed = [each["id"] for each in answer("/rules")["accidents"]]
    assert len(set(listed)) == 12
    manual = (ROOT / "docs/rules.md").read_text("utf-8")
    assert [each for each in listed if f"| `{each}` |" not in manual] == []


@pytest.mark.parametrize("preset", PRESETS)
def test_every_name_finds_its_own_part_at_any_table(found, preset):
    for name in (*SECTIONS, *ACCIDENTS):
        assert list(found(name, preset=preset)) == [name]
    for name, setting in SETTINGS.items():
        assert found(name, preset=preset)[setting.section]


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize("preset", ["home", "blackjack"])
def test_a_heading_of_the_sheet_finds_itself(answer, found, preset, language):
    rules = {"preset": preset, "surrender": True}
    told = answer(f"/rules?lang={language}", {"rules": rules})
    for part in (*told["sections"], *told["accidents"]):
        assert part["id"] in found(part["title"], **rules), part["title"]


@pytest.mark.parametrize(
    ("typed", "heading"),
    [
        ("exposed card", "AN EXPOSED CARD"),
        (" Exposed-Card?\n", "AN EXPOSED CARD"),
        ("What happens if a card is dealt face up?", "AN EXPOSED CARD"),
        ("forgot to bet", "A STAKE MISTAKE"),
        ("playing out of turn", "PLAYING OUT OF TURN"),
        ("the banker can’t pay", "THE BANKER CANNOT PAY"),
        ("split", "SPLITTING"),
        ("ties", "PAYMENT"),
        ("rules on ties", "PAYMENT"),
        ("hit; rules: blackjack", "HITTING"),
        ("glemt innsats", "FEIL MED INNSATSEN"),
        ("Uavgjort", "OPPGJØRET"),
    ],
)
def test_a_bare_word_is_answered_in_a_few_lines_of_its_own_language(answer, typed, heading):
    lines = answer("/rules", typed).splitlines()
    assert (lines[0], 2 <= len(lines) <= 6) == (heading, True)


@pytest.mark.parametrize(
    ("about", "parts"),
    [
        ("Who wins a tie?", ["payment"]),
        ("Can the banker split?", ["split", "banker"]),
        ("double after split", ["deal", "buy", "split"]),
        ("forgot my stake", ["stake_mistake"]),
        ("pontoon", ["ranking", "payment"]),
        ("innsatsen", ["deal"]),
        ("forsikringen", ["insure"]),
        ("Hva skjer hvis kortstokken går tom?", ["pack_runs_out"]),
    ],
)
def test_a_question_finds_all_that_its_words_are_about(found, about, parts):
    assert list(found(about)) == parts


def test_the_word_on_any_button_can_be_looked_up(answer, found):
    for query in ("lang=en", "lang=nb", "preset=blackjack", "preset=blackjack&lang=nb"):
        for action, offer in answer(f"/actions?cards=10,6&{query}")["actions"].items():
            assert action in found(offer["label"]), offer["label"]


def test_a_setting_without_effect_never_sounds_as_if_it_had_one(found, sheet):
    assert "does not come up" in found("royal_pontoon_pays")["payment"]
    assert list(found("double", preset="blackjack")) == ["buy"]
    assert "18" not in sheet("preset=blackjack&banker_minimum=18")


def test_a_setting_is_told_alone_and_as_the_table_has_it(found):
    assert found("stick_minimum", stick_minimum=16) == {
        "stick": "A player needs at least 16 to stick."
    }
    assert found("ties", ties="push")["payment"].startswith("No money moves on a tie.")
    assert found("burn") == {"burn": "Hands are not burnt."}


@pytest.mark.parametrize("about", ["banana", "lost card", "", "the"])
def test_an_unknown_topic_is_refused_with_choices_that_all_work(ask, found, about):
    (error,) = ask("/rules", {"about": about}).json["errors"]
    assert (error["code"], error["reason"], error["pointer"]) == (
        "invalid_value",
        "choice",
        "/about",
    )
    assert all(map(found, error["facts"]["choices"]))


@pytest.mark.parametrize(
    ("name", "rules", "said", "unsaid"),
    [
        ("exposed_card", {}, "with a buy", "changes nothing"),
        ("exposed_card", {"max_buys": 0}, "may keep it", "buy"),
        ("exposed_card", {"preset": "blackjack"}, "changes nothing", "may keep it"),
        ("stake_mistake", {"preset": "blackjack"}, "first card is dealt", "everyone has staked"),
        ("hidden_bust", {"stick_minimum": 16}, "less than 16", "15"),
        ("hidden_bust", {"preset": "vingt_un"}, "loses", "less than"),
        ("bankers_draw", {}, "keeps both", "draws on"),
        ("bankers_draw", {"banker_minimum": 15}, "less than 15 draws on", "having to stick"),
        ("bankers_draw", {"preset": "casino"}, "having to stick", "keeps both"),
        ("short_bank", {}, "passes it to the left", "dealer"),
        ("short_bank", {"preset": "blackjack"}, "dealer first collects", "passes"),
    ],
)
def test_an_accident_follows_the_tables_rules(found, name, rules, said, unsaid):
    text = found(name, **rules)[name]
    assert said in text
    assert unsaid not in text


def test_the_referee_does_what_the_accidents_say(answer, errors):
    def settled(text, strict="true"):
        return answer(f"/settle?format=json&strict={strict}", text)["players"][0]["net"]

    assert settled("Bank: 10 6 K; Anna: 10 6 Q, stake 5") == -5  # a bust loses to a bust banker
    assert settled("Bank: 20; Anna: A K, stake 5") == 10  # the cards count
    stuck_too_low = "Bank: 10 6 K; Anna: 10 4, stake 5"
    assert errors("/settle?format=json", stuck_too_low)[0][0] == "below_stick_minimum"
    assert settled(stuck_too_low, strict="false") == 5
    both_kept = "Bank: 10 9 K Q; Anna: 10 8, stake 5"  # though the first card was a bust
    assert errors("/settle?format=json", both_kept)[0][0] == "impossible_hand"
    void = answer("/play", VOID_DEAL)
    assert (void["phase"], void["settlement"]) == ("void", None)


@pytest.mark.parametrize("preset", ["home", "blackjack"])
def test_the_sheet_leaves_out_what_is_not_in_play(sheet, preset):
    told = sheet(f"preset={preset}").lower()
    for words in ("burn", "0.01", "kitty", "surrender", "sevens", "maximum"):
        assert words not in told


@pytest.mark.parametrize("seed", seeds(10, quick=2))
def test_the_sheet_tells_every_rule_in_play_in_which_the_table_differs_from_home(answer, seed):
    rules = random_settings(Random(seed))
    told = answer("/rules", {"rules": rules})
    home = told["presets"]["home"]
    body = answer("/rules?format=text", {"rules": rules}).partition("\n\n")[2]
    for setting in told["settings"]:
        name = setting["name"]
        value = told["in_force"][name]
        is_off = value in (False, "none") and name in ("five_card_trick", "split", "max_buys")
        if value != home[name] and setting["applies"] and not is_off and name != "terms":
            sections = answer("/rules", {"rules": rules, "about": name})["sections"]
            (own,) = (each for each in sections if each["id"] == setting["rule"])
            assert own["text"][:25] in " ".join(body.split()), name


def test_a_ratio_is_written_as_one_and_only_what_is_put_up_goes_in_steps(sheet):
    told = sheet("preset=blackjack&stake_step=1")
    assert "blackjack wins 3:2." in told
    assert "A split hand may double." in told
    assert "Whatever a player puts up is a multiple of 1" in told
    assert "wins 6:5 (pontoon_pays=6:5)" in sheet("preset=blackjack&pontoon_pays=1.2")
    assert "wins 1.37 times the stake" in sheet("pontoon_pays=1.37")


def test_a_banker_with_a_pair_is_told_that_the_banker_never_splits(answer):
    assert "As banker you never split." in answer("/actions", "Bank: 8 8")
    assert "split" not in answer("/actions", "Bank: 9 7")
