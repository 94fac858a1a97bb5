import pytest

from service.engine.odds.best_play import solved


def test_it_is_solved_unless_that_is_turned_off(answer):
    plain, both = answer("/odds", {"best_play": False}), answer("/odds")
    assert plain["best_play"] is None
    assert "flatters the player" in plain["assumes"]
    assert both == answer("/odds?best_play=true")
    assert both["banker_edge"] == plain["banker_edge"]


@pytest.mark.parametrize(
    ("preset", "figure"),
    [("traditional", "the banker, by 3.7"), ("casino", "by 0.43%"), ("vingt_un", "by 13.6%")],
)
def test_the_text_opens_with_the_best_figure_that_there_is(answer, preset, figure):
    assert figure in answer(f"/odds?preset={preset}&format=text").splitlines()[0]


@pytest.mark.parametrize(
    ("preset", "least", "most"), [("home", -0.00595, -0.00578), ("traditional", 0.03822, 0.03832)]
)
def test_the_bounds_meet_those_that_another_solver_found(answer, preset, least, most):
    best = answer(f"/odds?preset={preset}&split=none")["best_play"]
    assert best["low"] <= best["banker_edge"] <= best["high"] <= best["low"] + 0.001
    assert max(best["low"], least) <= min(best["high"], most)
    assert best["exact"]
    assert ("the banker, by" in best["text"]) == (least > 0)


@pytest.mark.parametrize("rules", ["split=same_rank", "split=none&burn=hard_14"])
def test_splits_and_burns_add_what_they_are_worth_against_the_usual_banker(answer, rules):
    without, given = (answer(f"/odds?{each}") for each in ("split=none", rules))
    worth = given["banker_edge"] - without["banker_edge"]
    assert worth < 0
    for figure in ("low", "banker_edge", "high"):
        assert given["best_play"][figure] == pytest.approx(without["best_play"][figure] + worth)
    assert not given["best_play"]["exact"]
    other = answer(f"/odds?banker_sticks_on=15&{rules}")
    assert other["best_play"] == given["best_play"]


@pytest.mark.parametrize(
    "rules", ["preset=casino", "banker_play=stick_on_17", "preset=vingt_un&banker_minimum=21"]
)
def test_a_banker_without_a_choice_has_the_ordinary_edge(answer, rules):
    odds = answer(f"/odds?{rules}")
    best = odds["best_play"]
    assert best["low"] == best["banker_edge"] == best["high"] == odds["banker_edge"]
    assert "flatters" not in odds["assumes"]


def test_a_soft_21_is_a_choice(answer):
    odds = answer("/odds?banker_minimum=21&draw_on_soft_21=true")
    assert odds["best_play"]["low"] > odds["banker_edge"]


def test_rules_beyond_the_solver_get_a_reason_and_no_figure(answer):
    best = answer("/odds?five_card_trick=false")["best_play"]
    assert [best[figure] for figure in ("banker_edge", "low", "high")] == [None] * 3
    assert "five-card trick" in best["text"]


def test_a_result_is_kept_but_not_for_ever(answer):
    first = answer("/odds")
    before = solved.cache_info()
    assert answer("/odds?best_play=yes&lang=nb")["best_play"]["low"] == first["best_play"]["low"]
    assert (solved.cache_info().misses, bool(before.maxsize)) == (before.misses, True)


@pytest.mark.parametrize(
    ("rules", "ignored"),
    [
        ("min_stake=5&max_stake=5", []),
        ("preset=home", ["max_stake"]),
        (
            "preset=shoot&banker_may_double=true",
            ["max_stake", "banker_may_double", "shoot", "shuffle"],
        ),
    ],
)
def test_it_names_the_settings_that_the_figures_ignore(answer, rules, ignored):
    assert answer(f"/odds?{rules}")["ignores"] == ignored
