from collections import Counter
from itertools import product

import pytest

from ur.learn.odds import odds_of
from ur.rules.dice import DICE


def test_four_dice_fall_in_sixteen_ways():
    odds = odds_of(DICE["four-binary"])
    assert len({fall.tips for fall in odds.falls}) == 16
    assert all(fall.roll == sum(fall.tips) for fall in odds.falls)
    assert [roll.chance for roll in odds.rolls] == [0.0625, 0.25, 0.375, 0.25, 0.0625]
    assert odds.mean == 2
    assert (odds.zero.mean_wait, odds.zero.median_wait) == (16, 11)
    assert round(odds.zero.within[9], 2) == 0.48


@pytest.mark.parametrize("name", DICE)
def test_the_falls_are_the_dice_that_games_roll(name):
    dice, odds = DICE[name], odds_of(DICE[name])
    assert Counter(fall.roll for fall in odds.falls) == Counter(dice.outcomes)
    assert {roll.roll: roll.ways for roll in odds.rolls} == Counter(dice.outcomes)
    assert (odds.zero is None) == (0 not in dice.outcomes)


@pytest.mark.parametrize("name", ["four-binary", "three-binary", "bell"])
def test_the_chance_of_a_zero_agrees_with_counting_every_run_of_rolls(name):
    for rolls, chance in enumerate(odds_of(DICE[name]).zero.within[:4], start=1):
        runs = list(product(DICE[name].outcomes, repeat=rolls))
        assert chance == pytest.approx(sum(0 in run for run in runs) / len(runs))
