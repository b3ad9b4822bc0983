"""The game of the Babylonian tablet, a sentence at a time: the counters and the pool."""

import pytest

from tests.support.diagrams import after, board
from ur.rules.position import start_position
from ur.rules.presets import preset

# fmt: off

TABLET = preset("tablet")

EMPTY = """
    *   .   .   .
    .   .   .   *   .   .   .   *   .   .   .   *
    *   .   .   .
"""
FIVE_BIRDS = """
    *   .   .   .
    .   .   Lsw *   Lst Lra Lro *   .   Lea .   *
    *   .   .   .
"""
SWALLOW_ON_STEP_7 = """
    *   .   .   .
    .   .   Lsw *   .   .   .   *   .   .   .   *
    *   .   .   .
"""


def test_each_player_has_25_counters_and_stakes_10():
    start = start_position(TABLET)
    assert (start.purses, start.pool) == ((15, 15), 20)


@pytest.mark.parametrize(
    ("source", "roll", "worth"), [(7, 1, 3), (9, 3, 4), (10, 2, 4), (11, 1, 4), (14, 2, 5)]
)
def test_a_bird_that_lands_on_a_rosette_draws_its_worth_from_the_pool(source, roll, worth):
    landed = after(board(TABLET, FIVE_BIRDS), roll, source)
    assert (landed.purses, landed.pool) == ((15 + worth, 15), 20 - worth)


def test_a_bird_that_passes_over_a_rosette_pays_its_worth_in():
    passed = after(board(TABLET, FIVE_BIRDS), 3, 10)
    assert (passed.purses, passed.pool) == ((11, 15), 24)


def test_dark_pays_from_its_own_purse():
    position = board(TABLET, SWALLOW_ON_STEP_7.replace("L", "D") + "dark to roll")
    assert after(position, 2, 7).purses == (15, 12)


def test_each_rosette_passed_is_paid_for():
    assert after(board(TABLET, SWALLOW_ON_STEP_7), 6, 7).purses == (15 - 2 * 3, 15)
    assert after(board(TABLET, SWALLOW_ON_STEP_7), 10, 7).purses == (15 - 3 * 3, 15)


def test_bearing_off_from_before_step_16_passes_that_rosette():
    assert after(board(TABLET, FIVE_BIRDS), 3, 14).purses == (15 - 5, 15)


def test_leaving_a_rosette_is_not_passing_it():
    position = board(TABLET, """
        *   .   .   .
        .   .   .   Lsw .   .   .   *   .   .   .   Lst
        *   .   .   .
    """)
    assert after(position, 1, 8).purses == after(position, 1, 16).purses == (15, 15)


def test_a_move_pays_before_it_draws():
    poor = board(TABLET, SWALLOW_ON_STEP_7 + "light purse 1")
    assert after(poor, 5, 7).purses == (1 - 1 + 3, 15)
    empty_pool = board(TABLET, SWALLOW_ON_STEP_7 + "dark purse 35")
    assert after(empty_pool, 5, 7).purses == (15 - 3 + 3, 35)


def test_entering_passes_no_rosette():
    assert after(board(TABLET, EMPTY + "light off sw st ra ro"), 10, 0).purses == (15, 15)
    assert after(board(TABLET, EMPTY + "light captured sw"), 2, 0, 15).purses == (15, 15)


def test_the_swallow_collects_on_step_4():
    assert after(start_position(TABLET), 2, 0).purses == (18, 15)


def test_payments_stop_at_an_empty_purse():
    passed = after(board(TABLET, SWALLOW_ON_STEP_7 + "light purse 2"), 2, 7)
    assert (passed.purses, passed.pool) == ((0, 15), 35)


def test_payments_stop_at_an_empty_pool():
    landed = after(board(TABLET, SWALLOW_ON_STEP_7 + "dark purse 34"), 1, 7)
    assert (landed.purses, landed.pool) == ((16, 34), 0)


def test_the_race_decides_the_winner_who_takes_the_pool():
    position = board(TABLET, SWALLOW_ON_STEP_7 + """light off st ra ro ea
        light purse 4
        dark purse 40
    """)
    won = after(position, 10, 7)
    assert (won.winner, won.purses, won.pool) == ("light", (10, 40), 0)


def test_every_bird_of_a_stack_that_moves_as_one_pays_and_draws():
    position = board(preset("tablet", stacking="on-rosettes", stacks_move="together"), """
        *   .   .   .
        .   .   .   LswLst .   .   .   *   .   .   .   *
        *   .   .   .
    """)
    assert after(position, 4, 8).purses == (15 + 3 + 4, 15)
    assert after(position, 5, 8).purses == (15 - 3 - 4, 15)
