"""The odds take short cuts that hold only for some rules. Each test here guards one of them.

The tables come from `SETTINGS`, so a new setting is tried without being named. If a test fails
after a rule is added, the odds are wrong under that rule until the named short cut is mended.
"""

from dataclasses import replace
from functools import cache
from itertools import chain, cycle, product
from random import Random

import pytest

from service.engine.basics.amounts import ONE
from service.engine.basics.cards import CARDS, EVERY_RANK, SUITS
from service.engine.odds.all_hands import hands_of
from service.engine.odds.best_play import banker_chooses, beyond_the_solver
from service.engine.odds.for_player import players_prospects
from service.engine.odds.hand_groups import HandGroups, Progress
from service.engine.odds.ranks import alike_ranks, alike_ranks_in_pairs, cards_of, merged_hand
from service.engine.questions.position import ReportedPosition
from service.engine.rules.actions import (
    CHECKS,
    Position,
    buy_range,
    hand_over,
    permissions,
    split_match,
)
from service.engine.rules.banker import ends_deal, twists
from service.engine.rules.contradictions import contradiction_in
from service.engine.rules.hands import evaluate, strength
from service.engine.rules.house_rules import PRESETS, SETTINGS, HouseRules
from service.engine.rules.kinds import DEALT, EXAMPLE_HANDS, TRICK_CARDS, Kind
from service.engine.rules.payment import pay
from tests.support.tables import cards, random_rules

PLAYING = ("stick", "twist", "buy")
STARTING_OVER = ("split", "burn", "surrender")
ROLES = ("player", "banker")
LONGEST_TRIED = TRICK_CARDS + 2
BUSTS = [*(cards(f"K Q {points}") for points in range(2, 11)), cards("2 3 4 5 K")]

# The odds need not read these: they bear on no single deal, or `ignored_settings` owns up to them.
LEFT_OUT = {
    "terms", "cut_ace", "bank_passes", "bank_term", "insurance",
    "max_stake", "min_stake", "banker_may_double", "shoot", "shuffle", "smallest_chip",
}  # fmt: skip


def values_of(setting):
    if setting.type == "boolean":
        return (True, False)
    return setting.values or (setting.minimum, setting.maximum)


def with_one_change(rules):
    for name, setting in SETTINGS.items():
        for value in values_of(setting):
            yield replace(rules, **{name: value})


def table_with(name, value):
    """A table at which the setting has this value and applies: a preset, or nearly one."""
    for base in chain(PRESETS.values(), *map(with_one_change, PRESETS.values())):
        rules = replace(base, **{name: value})
        if SETTINGS[name].applies(rules) and not contradiction_in(rules):
            return rules
    raise AssertionError(f"`table_with` finds no table at which {name}={value} applies.")


def tables_to_try():
    """The presets, each value of each setting, and some mixtures. A number has its two ends."""
    tables = list(PRESETS.values())
    for name, setting in SETTINGS.items():
        if name not in LEFT_OUT:
            tables += [table_with(name, value) for value in values_of(setting)]
    tables += [random_rules(Random(seed)) for seed in range(12)]
    return list(dict.fromkeys(tables))


TABLES = tables_to_try()

# Where there is much to try, the quick run takes one in ten of the longer hands at each table.
sampled = pytest.mark.parametrize("one_in", [10, pytest.param(1, marks=pytest.mark.slow)])


def broken(short_cut, rules, case):
    if isinstance(case, Position):
        case = case._replace(hand=case.hand.cards)  # a valued hand prints at great length
    return f"A short cut fails: {short_cut}. See {case} under {rules.preset} {rules.departures}."


@cache
def groups_for(rules, role):
    """The service keeps too few tables to serve all these."""
    return HandGroups(rules, role)


def position_of(hand, progress, role="player"):
    return Position(
        hand, ONE, progress.buys, progress.twisted, progress.splits, role, progress.split_ace
    )


def allowed(position, rules, actions=PLAYING):
    if hand_over(position, rules):
        return [action == "stick" for action in actions]
    return [CHECKS[action](position, rules).allowed for action in actions]


def as_the_odds_have_it(groups, progress, group):
    legal = groups.legal(progress)
    return [legal.stick[group], legal.twist[group], legal.buy[group]]


@cache
def progresses(rules, role):
    """By size, each way that a hand can have come, with or without a split."""
    groups = groups_for(rules, role)
    level = [Progress(DEALT)]
    if role == "player" and rules.offers("split"):
        level.append(Progress(DEALT, splits=1))
        level.append(Progress(DEALT, splits=rules.max_hands - 1, split_ace=True))
    by_size = {}
    for size in range(DEALT, LONGEST_TRIED + 1):
        by_size[size] = level
        following = []
        for progress in level:
            if groups.legal(progress).twist.any():
                following.append(progress.after_card(None))
            if groups.legal(progress).buy.any():
                following.append(progress.after_card(ONE))
        level = list(dict.fromkeys(following))
        if not level:
            break
    return by_size


def examples(rules, role):
    """Each group at each progress, as the progress, the group and its valued example."""
    for size, level in progresses(rules, role).items():
        for progress in level:
            for group, hand in enumerate(groups_for(rules, role).hands(size, progress.splits)):
                yield progress, group, hand


def test_the_odds_know_every_action_and_every_fact_that_a_check_is_given():
    assert set(CHECKS) == {*PLAYING, *STARTING_OVER, "insure"}, "The odds must value a new action."
    told = {"hand", "role", *Progress._fields} - {"size"}
    guarded = {"stake", "burnt", "banker_shows"}
    assert set(Position._fields) == told | guarded, (
        "Add a new fact to `Progress`, or guard it here."
    )


def test_the_odds_read_every_setting_that_is_not_known_to_be_left_out():
    """A rule that only the deal or the settlement obeys would never reach the odds."""
    unread = set(SETTINGS) - LEFT_OUT

    class Watched(HouseRules):
        __hash__ = object.__hash__
        __eq__ = object.__eq__

        def __getattribute__(self, name):
            unread.discard(name)
            return super().__getattribute__(name)

    def value_moves_under(rules):
        watched = Watched(rules.preset, **{name: rules[name] for name in SETTINGS})
        shown = CARDS["A"] if rules.face_up else None
        for held in (cards("A A"), cards("7 7")):
            told = ReportedPosition(
                held, banker_doubled=rules.banker_may_double, banker_shows=shown
            )
            position = Position(evaluate(held, watched), ONE, banker_shows=shown)
            players_prospects(position, permissions(position, watched), told, watched)

    for rules in TABLES:
        if unread and (not rules.departures or unread & rules.departures.keys()):
            value_moves_under(rules)
    assert not unread, (
        f"The odds never read {unread}. Put the rule in a check, in `evaluate` or in `pay`. If the"
        " odds may leave it out, add it to `LEFT_OUT`, and to `ignored_settings` if it moves money."
    )


@sampled
def test_the_hands_of_a_group_play_and_pay_alike(one_in):
    for number, rules in enumerate(TABLES):
        alike = alike_ranks(rules)
        for role in ROLES:
            groups = groups_for(rules, role)
            for size, level in progresses(rules, role).items():
                hands = hands_of(size)
                tried = list(hands.number)
                if size > 3:
                    tried = tried[number % one_in :: one_in]
                for ranks, progress in zip(tried, cycle(level)):
                    hand = evaluate(cards_of(ranks), rules, progress.splits, role)
                    group = hands.group[hands.number[merged_hand(ranks, alike)]]
                    example = groups.hands(size, progress.splits)[group]
                    found = allowed(position_of(hand, progress, role), rules), strength(hand, rules)
                    assumed = as_the_odds_have_it(groups, progress, group), strength(example, rules)
                    assert found == assumed, broken(
                        "`_what_rules_look_at` or `alike_ranks` takes for alike hands that differ",
                        rules,
                        f"{hand.cards} and {example.cards}",
                    )


def in_suits(held, suits):
    return tuple(CARDS[card.rank + suit] for card, suit in zip(held, cycle(suits)))


def left_out_facts(position, rules):
    """Each fact that the checks are never told, the position with it, and the actions to ask."""
    held = position.hand.cards
    actions = PLAYING + STARTING_OVER if len(held) == DEALT else PLAYING
    for changed in (in_suits(held, SUITS[:1]), in_suits(held[::-1], SUITS)):
        hand = evaluate(changed, rules, position.splits, position.role)
        yield "the suits and the order of the cards", position._replace(hand=hand), actions
    if position.role == "banker":
        return
    stake = rules.stakes.most
    buys = ()
    for _ in position.buys:
        buys = (*buys, buy_range(stake, buys, rules).most)
    yield "the stake and the prices of buys", position._replace(stake=stake, buys=buys), actions
    if rules.offers("burn"):
        yield "an earlier burn", position._replace(burnt=True), (*PLAYING, "split", "burn")
    if rules.face_up:
        for card in EVERY_RANK:
            yield "the banker's open card", position._replace(banker_shows=card), actions


@sampled
def test_no_check_looks_at_what_progress_leaves_out(one_in):
    rng = Random(0)
    for rules, role in product(TABLES, ROLES):
        for progress, _, hand in examples(rules, role):
            if (progress.size > 3 or progress.splits) and rng.randrange(one_in):
                continue
            position = position_of(hand, progress, role)
            for fact, changed, actions in left_out_facts(position, rules):
                found = allowed(changed, rules, actions), strength(changed.hand, rules)
                assumed = allowed(position, rules, actions), strength(hand, rules)
                assert found == assumed, broken(f"`Progress` leaves out {fact}", rules, changed)


def test_splits_are_forgotten_only_where_they_no_longer_matter():
    for rules in TABLES:
        groups = groups_for(rules, "player")
        for progress, group, hand in examples(rules, "player"):
            if progress.splits and progress.size > DEALT:
                plain = groups.forgetting_splits(progress)
                unsplit = groups.hands(plain.size, plain.splits)[group]
                expected = as_the_odds_have_it(groups, progress, group), hand
                assert (as_the_odds_have_it(groups, plain, group), unsplit) == expected, broken(
                    "`HandGroups.forgetting_splits` forgets too much", rules, (hand.cards, progress)
                )


def test_every_hand_has_a_move_until_it_ends_and_none_after():
    for rules in TABLES:
        for role in ROLES:
            groups = groups_for(rules, role)
            for size, level in progresses(rules, role).items():
                for progress in level:
                    legal = groups.legal(progress)
                    draws = legal.twist | legal.buy
                    assert (legal.stick | draws).all(), broken(
                        "`MoveValues.best` takes every hand to have a move", rules, progress
                    )
                    assert not (groups.ends_at(size) and draws.any()), broken(
                        "`HandGroups.ends_at` asks only about hands not split", rules, progress
                    )


def test_only_two_cards_split_or_burn_and_only_the_first_two_surrender():
    for rules in TABLES:
        for progress, _, hand in examples(rules, "player"):
            position = position_of(hand, progress)
            if progress.size > DEALT:
                assert not any(allowed(position, rules, STARTING_OVER)), broken(
                    "`MoveValues.best` weighs only stick, twist and buy", rules, position
                )
            else:
                new_hand = position._replace(burnt=not progress.splits)
                assert not CHECKS["surrender"](new_hand, rules).allowed, broken(
                    "`SplitsAndBurns` lets no new hand surrender", rules, new_hand
                )


def test_two_cards_split_by_their_match_and_alike_ranks_start_over_alike():
    for rules in TABLES:
        answers = {}
        for ranks in hands_of(DEALT).number:
            position = Position(evaluate(cards_of(ranks), rules), ONE)
            answers[ranks] = allowed(position, rules, STARTING_OVER)
            price = CHECKS["split"](position, rules).price
            assert not price or price.least == price.most == ONE, broken(
                "`SplitsAndBurns` puts the same stake on each hand", rules, position.hand.cards
            )
        for ranks, answer in answers.items():
            held = cards_of(ranks)
            first, second = (split_match(card, rules) for card in held)
            assert answer[0] == (first is not None and first == second), broken(
                "`pairs_with` takes `split_match` to say which cards may split", rules, held
            )
            assert answer == answers[merged_hand(ranks, alike_ranks_in_pairs(rules))], broken(
                "`alike_ranks_in_pairs` takes for alike ranks that differ", rules, held
            )


def test_the_best_price_is_at_an_end_of_the_range_that_the_odds_use():
    """It is, as long as the ends of each range move in a straight line with each earlier price."""
    stake = 4 * ONE
    for rules in TABLES:
        for progress, _, hand in examples(rules, "player"):
            if not progress.splits:
                position = position_of(hand, progress)
                price = CHECKS["buy"](position, rules).price
                assert price in (None, buy_range(ONE, progress.buys, rules)), broken(
                    "`HandGroups.moves` takes every price from `buy_range`", rules, position
                )
        prices = buy_range(stake, (), rules)
        ends_and_middle = (prices.least, prices.most, (prices.least + prices.most) / 2)
        for later in ((), (stake,)):
            low, high, middle = (buy_range(stake, (it, *later), rules) for it in ends_and_middle)
            assert [2 * middle.least, 2 * middle.most] == [
                low.least + high.least,
                low.most + high.most,
            ], broken("`HandGroups.moves` weighs only the ends of a range", rules, prices)


def test_a_fixed_banker_makes_only_moves_that_the_checks_allow():
    for rules in TABLES:
        groups = groups_for(rules, "banker")
        for progress, group, hand in examples(rules, "banker"):
            may_stick, may_twist, may_buy = as_the_odds_have_it(groups, progress, group)
            assert not may_buy, broken("`bankers_progress` has no buys", rules, hand.cards)
            for sticks_on in (12, 17, 21):
                assert may_twist if twists(hand, rules, sticks_on) else may_stick, broken(
                    "`BankersFinalHands` follows `twists`, and not the checks", rules, hand.cards
                )


def test_hands_of_one_strength_pay_alike_and_so_do_all_busts():
    def fate(hand, role, rules, others):
        if role == "player":
            return [pay(hand, other, rules).multiplier for other in others]
        return [ends_deal(hand, rules), *(pay(other, hand, rules).multiplier for other in others)]

    for rules in TABLES:
        for role, other_role in (ROLES, ROLES[::-1]):
            groups = groups_for(rules, role)
            others = [evaluate(held, rules, role=other_role) for held in EXAMPLE_HANDS]
            hands = [evaluate(held, rules, role=role) for held in (Kind.BUST, *BUSTS)]
            assert {hand.kind for hand in hands} == {Kind.BUST}, broken(
                "`all_hands` lists no hand over 21", rules, BUSTS
            )
            hands += [hand for size in progresses(rules, role) for hand in groups.hands(size)]
            by_strength = {}
            for hand in hands:
                found = fate(hand, role, rules, others)
                assert found == by_strength.setdefault(strength(hand, rules), found), broken(
                    "`Outcomes` takes hands of one strength to pay alike", rules, hand.cards
                )
                assert not (role == "banker" and len(hand.cards) > DEALT and found[0]), broken(
                    "`unplayed` takes only two cards to end the deal", rules, hand.cards
                )


def test_a_bust_or_a_surrender_costs_the_same_whatever_the_banker_holds():
    for rules in TABLES:
        bankers = [evaluate(held, rules, role="banker") for held in EXAMPLE_HANDS]
        for held, surrendered in (("K Q J", False), ("K 6", True)):
            player = evaluate(cards(held), rules)
            costs = {
                pay(player, each, rules, surrendered=surrendered).multiplier for each in bankers
            }
            assert len(costs) == 1, broken(
                "`FixedBankerGame` has one figure for a bust, and one for a surrender", rules, held
            )


def test_the_solvers_banker_loses_nothing_by_twisting_against_a_trick_or_a_pontoon():
    for rules in TABLES:
        if beyond_the_solver(rules) or not banker_chooses(rules):
            continue
        players = groups_for(rules, "player")
        pontoons = [hand for hand in players.hands(DEALT) if hand.kind is Kind.PONTOON]
        bust = evaluate(Kind.BUST, rules, role="banker")
        for player in [*players.outcomes(TRICK_CARDS).examples, *pontoons[:1]]:
            if_bust = pay(player, bust, rules).multiplier
            for progress, group, banker in examples(rules, "banker"):
                paid = pay(player, banker, rules).multiplier
                may_twist = groups_for(rules, "banker").legal(progress).twist[group]
                assert paid == if_bust if may_twist else paid <= if_bust, broken(
                    "`ShowdownValues` has the banker twist for as long as is allowed",
                    rules,
                    f"{banker.cards} against {player.cards}",
                )
