"""The rules common to all rule sets, a sentence at a time."""

import pytest

from tests.support.diagrams import after, board, offered
from ur.errors import IllegalError
from ur.rules.game import Game
from ur.rules.position import start_position
from ur.rules.presets import preset

# fmt: off


def test_a_roll_moves_one_piece_forward_by_exactly_that_much():
    position = board("finkel", """
        *  .  .  .        *  .
        .  L  .  *  L  .  .  .
        *  .  .  .        *  .
    """)
    assert offered(position, 1) == [(0, 1), (6, 7), (9, 10)]
    assert after(position, 1, 6) == board("finkel", """
        *  .  .  .        *  .
        .  .  L  *  L  .  .  .
        *  .  .  .        *  .
        dark to roll
    """)


@pytest.mark.parametrize("roll", [1, 2, 3, 4])
def test_entering_on_a_roll_of_n_lands_on_step_n(roll):
    assert offered(start_position(), roll) == [(0, roll)]


def test_pieces_pass_over_anything():
    position = board("finkel", """
        *  .  .  .        *  .
        L  L  D  D  .  .  .  .
        *  .  .  .        *  .
    """)
    assert after(position, 4, 5) == board("finkel", """
        *  .  .  .        *  .
        .  L  D  D  L  .  .  .
        *  .  .  .        *  .
        dark to roll
    """)


def test_a_piece_may_not_land_on_one_of_its_own_side():
    position = board("finkel", """
        L  .  L  .        *  .
        .  L  .  *  .  .  .  .
        *  .  .  .        *  .
    """)
    assert offered(position, 2) == [(6, 8)]


def test_landing_on_an_enemy_sends_it_back_to_waiting():
    position = board("finkel", """
        *  .  .  .        *  .
        L  .  D  *  D  .  .  .
        *  .  .  .        *  .
    """)
    assert after(position, 2, 5) == board("finkel", """
        *  .  .  .        *  .
        .  .  L  *  D  .  .  .
        *  .  .  .        *  .
        dark to roll
    """)


def test_pieces_meet_on_squares_not_steps():
    position = board("masters", """
        *  .  .  .        *  .
        .  .  .  *  .  L  .  .
        *  .  .  .        D  .
    """)
    assert position.dark[-1] == 16
    assert str(after(position, 2, 10)) == "12/0/light"


def test_the_same_step_on_different_squares_is_no_meeting():
    position = board("masters", """
        *  .  .  .        D  .
        .  .  .  *  .  L  .  .
        *  .  .  .        *  .
    """)
    assert str(after(position, 2, 10)) == "12/12/light"


def test_a_player_who_can_move_must():
    game = Game(first="light")
    game.roll(2)
    assert [move.kind for move in game.moves] == ["move"]
    with pytest.raises(IllegalError, match="light's turn to move"):
        game.roll()


def test_with_a_zero_the_turn_passes():
    game = Game(first="light")
    game.roll(0)
    assert (str(game.position), game.phase) == ("0/0/dark", "turn")


def test_with_no_legal_move_the_turn_passes():
    game = Game(start=board("finkel", """
        *  .  .  .        L  .
        .  .  .  *  .  .  .  .
        *  .  .  .        *  .
        light waiting 0
    """))
    game.roll(2)
    assert (str(game.position), game.phase) == ("14,15,15,15,15,15,15/0/dark", "turn")


def test_bearing_off_takes_the_exact_roll():
    position = board("finkel", """
        *  .  .  .        *  L
        .  .  .  *  .  .  .  .
        *  .  .  .        *  .
        light waiting 0
    """)
    assert [offered(position, roll) for roll in (1, 2, 3, 4)] == [[(13, 14)], [(13, 15)], [], []]


def test_bearing_off_earns_no_extra_roll():
    position = board("finkel", """
        *  .  .  .        L  .
        .  .  .  *  .  .  .  .
        *  .  .  .        *  .
    """)
    assert str(after(position, 1, 14)) == "15/0/dark"


@pytest.mark.parametrize(("source", "target"), [(2, 4), (6, 8), (12, 14)])
def test_a_rosette_earns_an_extra_roll_where_the_rules_say_so(source, target):
    diagram = """
        *  .  L  .        *  .
        .  L  .  *  .  .  .  L
        *  .  .  .        *  .
    """
    without = preset("finkel", rosette_extra_roll=False)
    assert after(board("finkel", diagram), 2, source, target).turn == "light"
    assert after(board(without, diagram), 2, source, target).turn == "dark"


def test_a_capture_earns_an_extra_roll_where_the_rules_say_so():
    diagram = """
        *  .  .  .        *  .
        L  D  .  *  .  .  .  .
        *  .  .  .        *  .
    """
    assert str(after(board("blitz", diagram), 1, 5)) == "6/0/light"
    assert str(after(board("blitz", diagram), 2, 5)) == "7/6/dark"
    assert str(after(board("masters", diagram), 1, 5)) == "6/0/dark"


def test_an_extra_roll_may_move_any_piece():
    position = board("finkel", """
        *  .  .  .        *  .
        .  L  .  *  .  L  .  .
        *  .  .  .        *  .
    """)
    assert offered(after(position, 2, 6), 1) == [(0, 1), (8, 9), (10, 11)]


def test_extra_rolls_chain():
    game = Game(first="light")
    for roll, source in [(4, 0), (4, 4), (4, 0)]:
        game.roll(roll)
        game.play(source)
    assert str(game.position) == "4,8/0/light"


def test_one_move_earns_at_most_one_extra_roll():
    game = Game(start=board("blitz", """
        *  .  .  .        *  .
        .  .  L  D  .  .  .  .
        *  .  .  .        *  .
    """))
    game.roll(1)
    game.play(7)
    assert str(game.position) == "8/0/light"
    game.roll(1)
    game.play(8)
    assert str(game.position) == "9/0/dark"


def test_the_first_to_bear_off_every_piece_wins():
    position = board("finkel", """
        *  .  .  .        L  L
        .  .  .  *  .  .  .  .
        *  .  .  .        D  .
        light waiting 0
        dark waiting 0
    """)
    one_left = after(position, 1, 14)
    assert one_left.winner is None
    won = after(one_left, 1, 14)
    assert (won.winner, won.turn) == ("dark", "light")
    assert offered(won, 2) == []


def test_a_safe_rosette_with_an_enemy_on_it_cannot_be_landed_on():
    position = board("aseb", """
        *  .  .  .
        .  L  .  D  .  L  .  D  .  L  .  D
        *  .  .  .
    """)
    assert offered(position, 2) == [(0, 2)]
