"""The four habits, one at a time and in order, under Finkel's rules and under others."""

from random import Random

import pytest

from tests.support.diagrams import board
from ur.bots.names import bot
from ur.rules.moves import legal_moves
from ur.rules.presets import preset

# fmt: off


def choices(name, position, roll):
    """Everything that a bot is seen to choose, over many tries."""
    moves, choose, rng = legal_moves(position, roll), bot(name), Random(0)
    chosen = {choose(position, moves, rng) for _ in range(60)}
    return {(m.source, m.target) if m.kind == "move" else m.kind for m in chosen}


def test_rosette_keeps_the_moves_that_land_on_a_rosette():
    position = board("finkel", """
        *  .  L  .        *  .
        L  L  D  *  L  .  .  .
        *  .  .  .        *  .
    """)
    assert choices("habits:rosette", position, 2) == {(2, 4), (6, 8)}


def test_capture_keeps_the_moves_that_capture():
    position = board("finkel", """
        *  .  L  .        *  .
        L  L  D  *  L  .  D  .
        *  .  .  .        *  .
    """)
    assert choices("habits:capture", position, 2) == {(5, 7), (9, 11)}


def test_hold_keeps_the_moves_that_do_not_leave_the_middle_rosette():
    position = board("finkel", """
        L  .  .  .        L  .
        .  .  .  L  .  .  .  .
        *  .  .  .        *  .
    """)
    assert choices("habits:hold", position, 1) == {(0, 1), (4, 5), (14, 15)}


@pytest.mark.parametrize(("roll", "is_kept"), [(1, False), (2, False), (3, False), (4, True)])
def test_safety_drops_a_stop_one_to_four_steps_ahead_of_an_enemy(roll, is_kept):
    position = board("finkel", """
        *  .  .  .        *  .
        .  .  D  L  .  .  .  .
        *  .  .  .        *  .
    """)
    assert ((8, 8 + roll) in choices("habits:safety", position, roll)) == is_kept


def test_safety_fears_an_enemy_just_behind_but_none_ahead_and_none_on_private_squares():
    position = board("finkel", """
        *  .  .  .        *  .
        L  .  .  *  L  D  .  L
        *  .  .  .        *  .
    """)
    assert choices("habits:safety", position, 2) == {(0, 2), (5, 7), (12, 14)}


def test_safety_counts_enemies_on_their_own_first_steps_but_not_waiting_ones():
    diagram = """
        L  .  .  .        *  .
        .  .  .  *  .  .  .  .
        *  .  .  D        *  .
    """
    assert choices("habits:safety", board("finkel", diagram), 1) == {(0, 1)}
    none_entered = board("finkel", diagram.replace("D", "."))
    assert choices("habits:safety", none_entered, 1) == {(0, 1), (4, 5)}


def test_safety_exempts_the_middle_rosette_only_where_it_is_safe():
    diagram = """
        *  .  .  .        *  .
        .  L  D  *  .  .  .  .
        *  .  .  .        *  .
    """
    assert choices("habits:safety", board("finkel", diagram), 2) == {(0, 2), (6, 8)}
    assert choices("habits:safety", board("replica", diagram), 2) == {(0, 2)}


def test_a_habit_that_would_leave_no_move_drops_none():
    position = board("finkel", """
        L  .  .  .        *  .
        L  .  .  *  .  .  .  .
        D  .  .  .        *  .
        light waiting 0
    """)
    assert choices("habits", position, 2) == {(4, 6), (5, 7)}


@pytest.mark.parametrize(
    ("name", "chosen"),
    [
        ("habits", (2, 4)),
        ("habits:capture,rosette", (8, 10)),
        ("habits:hold,capture,rosette", (2, 4)),
    ],
)
def test_the_habits_are_asked_in_the_order_given(name, chosen):
    position = board("finkel", """
        *  .  L  .        *  .
        .  .  .  L  .  D  .  .
        *  .  .  .        *  .
    """)
    assert choices(name, position, 2) == {chosen}


def test_by_default_capture_comes_before_hold_and_hold_before_safety():
    diagram = """
        L  .  .  .        *  .
        .  .  .  L  .  D  .  .
        D  .  .  .        *  .
        light waiting 0
    """
    assert choices("habits", board("finkel", diagram), 2) == {(8, 10)}
    assert choices("habits", board("finkel", diagram), 1) == {(4, 5)}
    assert choices("habits:safety,hold", board("finkel", diagram), 1) == {(8, 9)}


def test_under_other_rules_hold_is_for_any_safe_rosette_that_both_sides_use():
    diagram = """
        L  .  .  .
        .  .  .  L  .  .  .  L  .  .  .  L
        *  .  .  .
    """
    assert choices("habits:hold", board("aseb", diagram), 1) == {(0, 1), (4, 5)}
    unsafe = board(preset("aseb", safe_rosettes=False), diagram)
    assert choices("habits:hold", unsafe, 1) == {(0, 1), (4, 5), (8, 9), (12, 13), (16, 17)}


def test_under_other_rules_safety_reaches_as_far_as_the_dice_do():
    diagram = """
        *  .  .  .        *  .
        D  .  .  L  .  .  .  .
        *  .  .  .        *  .
    """
    assert choices("habits:safety", board("bead", diagram), 1) == {(0, 1), (8, 9)}
    assert choices("habits:safety", board(preset("bead", dice="d4"), diagram), 1) == {(0, 1)}


@pytest.mark.parametrize(("heading", "kept"), [("<", {(0, 1)}), (">", {(0, 1), (5, 6)})])
def test_under_other_rules_safety_fears_an_enemy_on_its_way_back(heading, kept):
    position = board("skiriuk", f"""
        *  .  .  .  *  .
        L> .  .  *  D{heading} .  .  .
        *  .  .  .  *  .
    """)
    assert choices("habits:safety", position, 1) == kept


def test_under_other_rules_safety_fears_a_backward_capture():
    position = board("tournament", """
        L  .  .  .        *  .
        .  .  D  *  .  .  .  .
        *  .  .  .        *  .
    """)
    assert choices("habits:safety", position, 1) == {(0, 1)}


def test_under_other_rules_safety_does_not_fear_a_bird_that_has_yet_to_enter():
    position = board("tablet", """
        Lsw .   .   .
        .   .   .   *   .   Lst .   *   .   .   .   *
        *   .   .   .
        dark off sw
    """)
    assert choices("habits:safety", position, 1) == {(4, 5), (10, 11)}


def test_habits_moves_backwards_only_to_capture():
    diagram = """
        *  .  .  .        *  .
        .  .  D  *  .  L  .  .
        *  .  .  .        *  .
        light waiting 0
    """
    assert choices("habits", board("tournament", diagram), 3) == {(10, 7)}
    assert choices("habits", board("tournament", diagram), 2) == {(10, 12)}


def test_habits_passes_rather_than_retreat_unless_it_captures():
    position = board("tournament", """
        *  .  .  .        L  .
        .  .  .  *  .  .  .  D
        *  .  .  .        *  .
        light waiting 0
    """)
    assert choices("habits", position, 3) == {"pass"}
    assert choices("habits", position, 2) == {(16, 14)}


@pytest.mark.parametrize(
    ("roll", "chosen"),
    [(1, "risk"), (2, "risk"), (3, (6, 9)), (4, (6, 10))],
    ids=["storm-bird could enter", "no plain move", "rooster may not yet", "eagle may not yet"],
)
def test_habits_risks_the_ox_bone_only_with_no_plain_move_or_to_enter_a_bird(roll, chosen):
    position = board("tablet", """
        *   .   .   .
        .   Lsw .   Dsw .   .   .   *   .   .   .   *
        *   .   .   .
    """)
    assert choices("habits", position, roll) == {chosen}


def test_habits_does_not_risk_for_a_bird_whose_step_is_taken():
    position = board("tablet", """
        *   .   .   .
        Lsw .   .   *   .   .   .   *   .   .   .   *
        *   .   .   .
    """)
    assert choices("habits", position, 1) == {(5, 6)}


def test_habits_does_not_risk_to_enter_a_piece_that_is_no_bird():
    position = board(preset("finkel", dice="knucklebones"), """
        *  .  .  .        *  .
        .  .  .  *  .  .  .  .
        *  .  .  .        *  .
    """)
    assert choices("habits", position, 1) == {(0, 1)}


def test_safety_fears_a_roll_raised_by_the_ox_bone():
    position = board("tablet", """
        *   .   .   .
        Dsw .   .   *   Lsw .   .   *   Lst .   .   *
        *   .   .   .
        light off ra ro ea
    """)
    assert choices("habits:safety", position, 1) == {(13, 14)}
