"""The tournament rules, a sentence at a time, in both accounts of how a stack moves."""

import pytest

from tests.support.diagrams import after, board, offered
from ur.rules.game import Game
from ur.rules.presets import preset
from ur.rules.refusals import find_decision, find_move

# fmt: off

SINGLY = preset("tournament", stacks_move="singly")

STACK_ON_THE_MIDDLE_ROSETTE = """
    *  .  .  .          *  .
    .  .  .  LLL  .  .  .  .
    *  .  .  .          *  .
"""
STACK_ON_THE_LAST_ROSETTE = """
    *  .  .  .        LL .
    .  .  .  *  .  .  .  .
    *  .  .  .        *  .
"""


@pytest.fixture(params=["together", "singly"])
def tournament(request):
    return preset("tournament", stacks_move=request.param)


def test_stacks_form_on_rosettes(tournament):
    position = board(tournament, """
        L  .  .  .        *  .
        .  .  .  L  .  .  .  .
        *  .  .  .        *  .
    """)
    assert str(after(position, 4, 0)) == "4,4,8/0/dark"
    assert str(after(position, 4, 4)) == "8,8/0/dark"
    assert str(after(position, 4, 8, 4)) == "4,4/0/dark"


def test_stacks_form_nowhere_else(tournament):
    position = board(tournament, """
        *  .  .  L        *  .
        L  L  .  *  .  .  .  .
        *  .  .  .        *  .
    """)
    assert offered(position, 1) == [(1, 2), (5, 4), (6, 7)]


def test_stacks_merge_only_on_rosettes():
    position = board("tournament", """
        *  .  .  .          *  .
        .  LL .  LL .  LL   .  .
        *  .  .  .          *  .
        light waiting 0
    """)
    assert offered(position, 2) == [(6, 4), (6, 8), (10, 8), (10, 12)]
    assert str(after(position, 2, 6, 8)) == "8,8,8,8,10,10,17/0/dark"


def test_a_stack_moves_as_one_piece_to_any_square():
    position = board("tournament", STACK_ON_THE_MIDDLE_ROSETTE)
    assert offered(position, 2) == [(0, 2), (8, 6), (8, 10)]
    assert after(position, 2, 8, 10) == board("tournament", """
        *  .  .  .          *  .
        .  .  .  *  .  LLL  .  .
        *  .  .  .          *  .
        dark to roll
    """)


def test_waiting_pieces_are_no_stack(tournament):
    assert str(after(board(tournament, STACK_ON_THE_MIDDLE_ROSETTE), 2, 0)) == "2,8,8,8/0/dark"


def test_a_stack_is_captured_whole():
    position = board("tournament", """
        *  .    .  .        *  .
        L  DDD  .  *  .  .  .  .
        *  .    .  .        *  .
    """)
    assert str(after(position, 1, 5, 6)) == "6/0/dark"


def test_a_stack_is_borne_off_whole():
    position = board("tournament", STACK_ON_THE_LAST_ROSETTE)
    assert str(after(position, 1, 16, 17)) == "17,17/0/dark"


def test_in_the_other_account_a_stack_moves_and_is_borne_off_a_piece_at_a_time():
    assert str(after(board(SINGLY, STACK_ON_THE_MIDDLE_ROSETTE), 2, 8, 10)) == "8,8,10/0/dark"
    assert str(after(board(SINGLY, STACK_ON_THE_LAST_ROSETTE), 1, 16, 17)) == "16,17/0/dark"


def test_rosettes_are_safe_and_earn_no_roll(tournament):
    position = board(tournament, """
        *  .  .  .        *  .
        .  .  .  D  .  L  .  .
        *  .  .  .        *  .
    """)
    assert offered(position, 2) == [(0, 2), (10, 12)]
    assert after(position, 2, 10).turn == "dark"


def test_a_piece_or_stack_may_move_backwards_by_the_roll():
    move = find_move(board("tournament", STACK_ON_THE_MIDDLE_ROSETTE), 3, 8, 5)
    assert (move.is_backward, move.path) == (True, (7, 6, 5))
    assert str(move.after) == "5,5,5/0/dark"


def test_a_piece_never_goes_back_below_step_1(tournament):
    position = board(tournament, """
        *  L  .  .        *  .
        .  .  .  *  .  .  .  .
        *  .  .  .        *  .
        light waiting 0
    """)
    assert offered(position, 2) == [(3, 1), (3, 5)]
    assert offered(position, 3) == [(3, 6)]
    assert offered(position, 4) == [(3, 7)]


def test_a_backward_move_may_capture(tournament):
    position = board(tournament, """
        *  .  .  .        *  .
        D  .  L  *  .  .  .  .
        *  .  .  .        *  .
    """)
    assert str(after(position, 2, 7, 5)) == "5/0/dark"


def test_a_player_whose_only_moves_are_backward_may_pass(tournament):
    position = board(tournament, STACK_ON_THE_LAST_ROSETTE + "light waiting 0")
    assert offered(position, 2) == [(16, 14), "pass"]
    assert find_decision(position, 2, "pass").after == position._replace(turn="dark")


def test_a_player_who_can_move_forward_or_enter_may_not_pass(tournament):
    none_waiting = board(tournament, STACK_ON_THE_LAST_ROSETTE + "light waiting 0")
    assert offered(none_waiting, 1) == [(16, 15), (16, 17)]
    assert offered(board(tournament, STACK_ON_THE_LAST_ROSETTE), 2) == [(0, 2), (16, 14)]


def test_with_no_move_either_way_the_turn_is_simply_lost(tournament):
    position = board(tournament, """
        *  .  .  .        L  .
        .  .  .  *  .  .  .  .
        *  .  .  .        D  .
        light waiting 0
    """)
    assert offered(position, 4) == []


def test_games_need_not_end(tournament):
    start = board(tournament, """
        *  .  L  .        *  .
        .  .  .  *  .  .  .  .
        *  .  D  .        *  .
    """)
    game = Game(start=start)
    for source, target in [(2, 3), (2, 3), (3, 2), (3, 2)]:
        game.roll(1)
        game.play(source, target)
    assert game.position == start
