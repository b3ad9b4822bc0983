"""R. C. Bell's game, a sentence at a time."""

import pytest

from tests.support.diagrams import after, board, offered
from ur.rules.game import Game
from ur.rules.position import start_position
from ur.rules.presets import preset

# fmt: off

BELL = preset("bell")

ONE_ON_THE_BOARD = """
    *  .  .  .        *  .
    L  .  .  *  .  .  .  .
    *  .  .  .        *  .
"""
EACH_ONE_SHORT_OF_A_ROSETTE = """
    *  L  .  .        *  L
    .  .  L  *  .  .  .  .
    *  D  .  .        *  .
"""


def test_three_dice_score_5_4_1_or_0():
    assert sorted(Game(BELL).outcomes) == [0, 0, 0, 1, 1, 1, 4, 5]


@pytest.mark.parametrize("score", [1, 4, 5])
def test_every_score_but_0_earns_another_roll(score):
    assert str(after(board(BELL, ONE_ON_THE_BOARD), score, 5)) == f"{5 + score}/0/light"


def test_even_a_score_that_bears_off_earns_another_roll():
    position = board(BELL, """
        *  .  .  .        L  .
        .  .  .  *  .  .  .  .
        *  .  .  .        *  .
    """)
    assert str(after(position, 1, 14)) == "15/0/light"


def test_a_0_ends_the_turn():
    game = Game(start=board(BELL, ONE_ON_THE_BOARD))
    game.roll(0)
    assert str(game.position) == "5/0/dark"


def test_a_piece_enters_only_on_a_5_and_stands_on_step_1():
    start = start_position(BELL)
    assert [offered(start, score) for score in (0, 1, 4, 5)] == [[], [], [], [(0, 1)]]
    assert after(start, 5, 0) == board(BELL, """
        *  .  .  L        *  .
        .  .  .  *  .  .  .  .
        *  .  .  .        *  .
    """)


def test_a_5_may_instead_move_a_piece_five():
    assert offered(board(BELL, ONE_ON_THE_BOARD), 5) == [(0, 1), (5, 10)]


def test_a_piece_on_step_1_keeps_the_next_one_out():
    assert offered(after(start_position(BELL), 5, 0), 5) == [(1, 6)]


def test_a_score_that_cannot_be_played_still_earns_its_roll():
    game = Game(BELL, first="light")
    game.roll(4)
    assert (str(game.position), game.phase) == ("0/0/light", "turn")


def test_each_player_stakes_5_of_a_purse_of_20():
    start = start_position(BELL)
    assert (start.purses, start.pool) == ((15, 15), 10)


@pytest.mark.parametrize("source", [3, 7, 13])
def test_landing_on_a_rosette_makes_the_opponent_pay_a_fine_of_1_into_the_pool(source):
    landed = after(board(BELL, EACH_ONE_SHORT_OF_A_ROSETTE), 1, source)
    assert (landed.purses, landed.pool) == ((15, 14), 11)


def test_light_is_fined_when_dark_lands():
    assert after(board(BELL, EACH_ONE_SHORT_OF_A_ROSETTE + "dark to roll"), 1, 3).purses == (14, 15)


def test_passing_over_a_rosette_costs_nobody_anything():
    assert after(board(BELL, ONE_ON_THE_BOARD), 4, 5).purses == (15, 15)


def test_payments_stop_at_an_empty_purse():
    landed = after(board(BELL, EACH_ONE_SHORT_OF_A_ROSETTE + "dark purse 0"), 1, 3)
    assert (landed.purses, landed.pool) == ((15, 0), 25)


def test_no_rosette_is_safe():
    position = board(BELL, """
        *  .  .  .        *  .
        .  .  L  D  .  .  .  .
        *  .  .  .        *  .
    """)
    assert str(after(position, 1, 7)) == "8/0/light/purses=15:14"


def test_the_race_decides_the_winner_who_takes_the_pool():
    position = board(BELL, """
        *  .  .  .        L  .
        .  .  .  *  .  .  .  .
        *  .  .  .        *  .
        light waiting 0
        light purse 2
        dark purse 12
    """)
    won = after(position, 1, 14)
    assert (won.winner, won.turn, won.purses, won.pool) == ("light", "dark", (28, 12), 0)
