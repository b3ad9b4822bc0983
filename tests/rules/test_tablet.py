"""The game of the Babylonian tablet, a sentence at a time: the bones and the birds."""

import pytest

from tests.support.diagrams import after, board, offered
from ur.rules.game import Game
from ur.rules.moves import legal_moves
from ur.rules.position import start_position
from ur.rules.presets import preset
from ur.rules.refusals import find_decision

# fmt: off

TABLET = preset("tablet")
ROLLS = (1, 2, 3, 4, 5, 6, 7, 10)

EMPTY = """
    *   .   .   .
    .   .   .   *   .   .   .   *   .   .   .   *
    *   .   .   .
"""
SWALLOW_ON_STEP_5 = """
    *   .   .   .
    Lsw .   .   *   .   .   .   *   .   .   .   *
    *   .   .   .
"""


def entries(position):
    """Every way to enter, as a roll, a bird and a step."""
    moves = (move for roll in ROLLS for move in legal_moves(position, roll))
    return [(move.roll, move.bird, move.target) for move in moves if move.source == 0]


def risked(position, roll):
    game = Game(start=position)
    game.roll(roll)
    game.play(find_decision(position, roll, "risk"))
    return game


def test_the_sheep_knucklebone_is_fair_and_gives_1_to_4():
    assert sorted(Game(TABLET, first="light").outcomes) == [1, 2, 3, 4]


def test_the_player_plays_that_or_risks_the_ox_bone():
    assert offered(board(TABLET, SWALLOW_ON_STEP_5), 1) == [(5, 6), "risk"]


@pytest.mark.parametrize(("plain", "raised"), [(1, 5), (2, 6), (3, 7), (4, 10)])
def test_the_fair_ox_bone_turns_1_2_3_4_into_5_6_7_10(plain, raised):
    game = risked(board(TABLET, SWALLOW_ON_STEP_5), plain)
    assert (game.phase, game.turn, sorted(game.outcomes)) == ("ox", "light", [0, raised])
    game.roll(raised)
    assert [(move.source, move.target) for move in game.moves] == [(5, 5 + raised)]


def test_a_no_forfeits_the_turn():
    game = risked(board(TABLET, SWALLOW_ON_STEP_5), 1)
    game.roll(0)
    assert game.position == board(TABLET, SWALLOW_ON_STEP_5 + "dark to roll")
    assert game.phase == "turn"


def test_a_yes_that_cannot_be_played_loses_the_turn():
    game = risked(start_position(TABLET), 1)
    game.roll(5)
    assert (str(game.position), game.phase) == ("0/0/dark", "turn")


def test_the_ox_bone_may_be_risked_even_when_the_plain_roll_has_no_move():
    start = start_position(TABLET)
    assert offered(start, 3) == ["pass", "risk"]
    assert str(find_decision(start, 3, "pass").after) == "0/0/dark"


@pytest.mark.parametrize(
    ("gone_before", "entry"),
    [
        ("", (2, "Swallow", 4)),
        ("light off sw", (5, "Storm-bird", 5)),
        ("light off sw st", (6, "Raven", 6)),
        ("light off sw st ra", (7, "Rooster", 7)),
        ("light off sw st ra ro", (10, "Eagle", 10)),
    ],
)
def test_birds_first_enter_in_order_each_on_its_own_roll_and_step(gone_before, entry):
    assert entries(board(TABLET, EMPTY + gone_before)) == [entry]


def test_one_sides_birds_open_no_door_for_the_others():
    assert entries(board(TABLET, EMPTY + "dark off sw st")) == [(2, "Swallow", 4)]


def test_a_bird_that_entered_and_was_captured_still_lets_the_next_one_in():
    assert (5, "Storm-bird", 5) in entries(board(TABLET, EMPTY + "light captured sw"))


@pytest.mark.parametrize("roll", ROLLS)
def test_any_roll_may_move_a_bird_already_on_the_board(roll):
    assert after(board(TABLET, SWALLOW_ON_STEP_5), roll, 5).light == (5 + roll, 0, 0, 0, 0)


def test_a_captured_bird_needs_its_entry_roll_again():
    position = board(TABLET, """
        *   .   .   .
        .   .   .   *   Dsw Lst .   *   .   .   .   *
        *   .   .   .
        light off sw
        dark to roll
    """)
    captured = after(position, 1, 9)
    assert captured.light == (17, 0, 0, 0, 0)
    assert entries(captured) == [(5, "Storm-bird", 5), (6, "Raven", 6)]


def test_captured_birds_re_enter_in_any_order():
    position = board(TABLET, EMPTY + "light off sw \n light captured st ra ro ea")
    assert [roll for roll, _, _ in entries(position)] == [5, 6, 7, 10]
    assert entries(after(position, 6, 0)._replace(turn="light")) == [
        (5, "Storm-bird", 5), (7, "Rooster", 7), (10, "Eagle", 10),
    ]


def test_a_captured_swallow_re_enters_on_step_3_7_11_or_15_at_the_players_choice():
    position = board(TABLET, EMPTY + "light captured sw")
    assert offered(position, 2) == [(0, 3), (0, 7), (0, 11), (0, 15), "risk"]


def test_a_returning_swallow_may_capture_but_not_land_on_its_own_side():
    position = board(TABLET, """
        *   .   .   .
        .   .   Lst *   .   .   Dsw *   .   .   .   *
        *   .   .   .
        light captured sw
    """)
    assert offered(position, 2) == [(0, 3), (0, 11), (0, 15), (7, 9), "risk"]
    assert after(position, 2, 0, 11).dark == (0, 0, 0, 0, 0)


def test_by_the_other_option_a_captured_swallow_always_re_enters_on_step_4():
    position = board(preset("tablet", swallow_reentry="4"), EMPTY + "light captured sw")
    assert offered(position, 2) == [(0, 4), "risk"]
    assert after(position, 2, 0).purses == (18, 15)


def test_an_entering_bird_captures():
    position = board(TABLET, """
        *   .   .   .
        Dsw .   .   *   .   .   .   *   .   .   .   *
        *   .   .   .
        light off sw
    """)
    assert after(position, 5, 0) == board(TABLET, """
        *   .   .   .
        Lst .   .   *   .   .   .   *   .   .   .   *
        *   .   .   .
        light off sw
        dark captured sw
        dark to roll
    """)


def test_rosettes_are_safe_and_earn_no_roll():
    position = board(TABLET, """
        *   .   .   .
        Lsw .   .   Dsw .   .   .   *   .   .   .   *
        *   .   .   .
    """)
    assert offered(position, 3) == ["pass", "risk"]
    assert after(position, 7, 5).turn == "dark"


def test_birds_that_share_a_step_are_told_apart_unless_stacks_move_as_one():
    diagram = """
        *      .   .   .
        LswLst .   .   *   .   .   .   *   .   .   .   *
        *      .   .   .
    """
    singly = preset("tablet", stacking="off-rosettes")
    together = singly.with_options(stacks_move="together")
    assert after(board(singly, diagram), 1, 5, bird="Storm-bird").light == (5, 6, 0, 0, 0)
    assert after(board(together, diagram), 1, 5, bird="Storm-bird").light == (6, 6, 0, 0, 0)
