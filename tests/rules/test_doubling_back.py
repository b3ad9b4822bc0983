"""Routes that double back: the two exits of Murray's, loops, and jams."""

import pytest

from tests.support.diagrams import after, board, offered
from ur.bots.base import play_out, random_bot
from ur.rules.game import Game
from ur.rules.notation import parse_position
from ur.rules.position import start_position
from ur.rules.presets import preset
from ur.rules.refusals import is_deadlocked

# fmt: off

HOME = preset("murray", route="murray-home")
CROWDED = HOME.with_options(pieces=9, dice="three-binary")

JAM = """
    L< L< L< L<          D  D
    L< L< L< D> D> D> D< D
    *  .  .  .           D  D
"""


@pytest.fixture(params=["skiriuk", "murray", "murray-home"])
def rules(request):
    return preset("murray", route=request.param)


@pytest.mark.parametrize("heading", "<>")
def test_a_piece_blocks_its_own_side_whichever_way_it_is_heading(rules, heading):
    position = board(rules, f"""
        *  .           .  .        *  .
        L> L{heading}  L< *  .  .  .  .
        *  .           .  .        *  .
    """)
    assert not {(5, 6), (21, 22)} & set(offered(position, 1))
    assert (5, 8) in offered(position, 3)


@pytest.mark.parametrize("heading", "<>")
def test_a_piece_is_captured_whichever_way_it_is_heading(rules, heading):
    position = board(rules, f"""
        *  .           .  .        *  .
        L> D{heading}  L< *  .  .  .  .
        *  .           .  .        *  .
    """)
    assert str(after(position, 1, 5)) == "6,21/0/dark"
    assert str(after(position, 1, 21)) == "5,22/0/dark"


@pytest.mark.parametrize("heading", "<>")
def test_the_middle_rosette_is_safe_whichever_way_its_piece_is_heading(rules, heading):
    position = board(rules, f"""
        *  .  .  .                 *  .
        .  .  L> D{heading}  L< .  .  .
        *  .  .  .                 *  .
    """)
    assert offered(position, 1) == [(0, 1)]


def test_murray_home_leaves_by_the_players_own_first_squares():
    position = board(HOME, """
        *  .  .  .        *  .
        L< .  .  *  .  .  .  .
        D< D< .  .        *  .
    """)
    assert after(position, 1, 23) == board(HOME, """
        L> .  .  .        *  .
        .  .  .  *  .  .  .  .
        D< D< .  .        *  .
    """)
    assert str(after(position, 2, 23)) == "25/3,4/dark"


def test_murray_leaves_by_the_opponents_first_squares():
    position = board("murray", """
        *  .  .  .        *  .
        L< .  .  *  .  .  .  .
        D  D  .  .        *  .
    """)
    assert offered(position, 1) == [(0, 1)]
    assert str(after(position, 2, 23)) == "25/4/dark"


def test_on_murray_home_pieces_coming_home_and_pieces_entering_block_each_other():
    position = board(HOME, """
        *  L> .  L<       *  .
        .  .  .  *  .  .  .  .
        *  .  .  .        *  .
    """)
    assert offered(position, 2) == [(0, 2)]
    assert offered(position, 3) == [(1, 4), (25, 28)]


def test_a_long_roll_may_bring_a_piece_round_the_loop_to_the_square_it_left():
    position = board(preset("skiriuk", dice="knucklebones"), """
        *  .  .  .        *  .
        .  .  .  *  .  .  L> .
        *  .  .  .        *  .
    """)
    assert str(after(position, 6, 11)) == "17/0/dark"


def test_pieces_on_one_square_but_different_steps_do_not_move_as_one():
    position = board(preset("tournament", route="skiriuk"), """
        *  .  .  .            *  .
        .  .  .  L>L>L< .  .  .  .
        *  .  .  .            *  .
    """)
    assert str(after(position, 1, 8, 9)) == "9,9,20/0/dark"


def test_a_capture_takes_every_piece_on_the_square_whatever_their_steps():
    position = board(preset("bead", route="skiriuk"), """
        *  .    .  .        *  .
        L> D>D< .  *  .  .  .  .
        *  .    .  .        *  .
    """)
    assert str(after(position, 1, 5)) == "6/0/dark"


def test_a_crowded_route_can_jam_both_sides_for_good():
    position = board(CROWDED, JAM)
    for turn in ("light", "dark"):
        assert [offered(position._replace(turn=turn), roll) for roll in (1, 2, 3)] == [[], [], []]
    assert is_deadlocked(position)


def test_a_jammed_game_is_returned_unfinished():
    position = board(CROWDED, JAM)
    game = play_out(Game(start=position, seed=1), random_bot, random_bot, max_rolls=50)
    assert (game.winner, game.position, len(game.events)) == (None, position, 50)


@pytest.mark.parametrize("turn", ["light", "dark"])
def test_one_side_with_a_move_is_no_deadlock(turn):
    only_light_is_jammed = board(CROWDED, JAM.replace("D< D", "D< ."))
    assert not is_deadlocked(only_light_is_jammed._replace(turn=turn))


@pytest.mark.parametrize("change", [{"dice": "four-binary"}, {"stacking": "on-rosettes"}])
def test_a_longer_roll_or_a_stack_opens_the_jam(change):
    assert not is_deadlocked(board(CROWDED.with_options(**change), JAM))


def test_neither_the_start_nor_a_finished_game_is_a_deadlock():
    assert not is_deadlocked(start_position(preset("bell")))
    assert not is_deadlocked(parse_position("15/0/dark", preset("finkel", pieces=1)))
