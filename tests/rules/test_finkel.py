"""Finkel's rules and the Museum's replica, which share a route, a sentence at a time."""

import pytest

from tests.support.diagrams import after, board, offered
from ur.rules.moves import legal_moves
from ur.rules.notation import parse_position
from ur.rules.position import start_position
from ur.rules.presets import preset

# fmt: off

ENEMY_ON_THE_MIDDLE_ROSETTE = """
    *  .  .  .        *  .
    .  L  .  D  .  .  .  .
    *  .  .  .        *  .
"""


@pytest.mark.parametrize("step", range(1, 15))
def test_only_steps_5_to_12_are_the_same_squares_for_both_sides(step):
    position = parse_position(f"{step - 1}/{step}/light", preset("replica"))
    assert (step in after(position, 1, step - 1).dark) == (not 5 <= step <= 12)


def test_a_capture_costs_up_to_12_steps_of_105():
    position = board("finkel", """
        *  .  .  .        *  .
        .  .  .  *  .  .  L  D
        *  .  .  .        *  .
    """)
    assert position.steps_left("dark") == 105 - 12
    assert after(position, 1, 11).steps_left("dark") == 105


def test_the_middle_rosette_is_safe():
    assert offered(board("finkel", ENEMY_ON_THE_MIDDLE_ROSETTE), 2) == [(0, 2)]


def test_only_the_middle_rosette_is_shared():
    position = board("finkel", """
        *  .  L  .        *  .
        .  .  .  *  .  .  .  L
        D  .  .  .        D  .
    """)
    assert str(after(position, 2, 2)) == "4,12/4,14/light"
    assert str(after(position, 2, 12)) == "2,14/4,14/light"


def test_an_enemy_one_to_four_squares_behind_hits_by_the_chances_of_the_dice():
    def chance_of_a_hit(gap):
        position = parse_position(f"{11 - gap}/11/light")
        chances = position.rules.dice_set.chances
        return sum(c for r, c in chances.items() for m in legal_moves(position, r) if m.captured)

    assert [chance_of_a_hit(gap) for gap in (1, 2, 3, 4, 5)] == [0.25, 0.375, 0.25, 0.0625, 0]


def test_the_replica_has_five_pieces():
    assert start_position(preset("replica")).light == (0, 0, 0, 0, 0)
    assert parse_position("15,15,15,15,15/0/dark", preset("replica")).winner == "light"


def test_no_rosette_of_the_replica_is_safe():
    assert after(board("replica", ENEMY_ON_THE_MIDDLE_ROSETTE), 2, 6) == board("replica", """
        *  .  .  .        *  .
        .  .  .  L  .  .  .  .
        *  .  .  .        *  .
    """)
