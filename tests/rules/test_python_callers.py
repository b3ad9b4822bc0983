"""The calls that people try first: each works, or says what to do instead."""

import pickle

import numpy as np
import pytest

import ur


@pytest.mark.parametrize("side", ["light", "Light", "l"])
def test_a_side_may_be_spelled_as_in_position_text(side):
    position = ur.parse_position("3/5/dark/purses=9:20", "bell")
    assert (position.steps(side)[-1], position.purse(side)) == (3, 9)
    assert ur.start_position(turn=side).turn == "light"


def test_an_unknown_side_is_not_taken_for_dark():
    with pytest.raises(ur.MalformedError, match="Unknown side 'white'"):
        ur.start_position().steps_left("white")


def test_a_presets_name_serves_as_its_rules():
    assert ur.Game("bead").rules == ur.start_position("BEAD").rules == ur.preset("bead")
    assert ur.explain("bell") == ur.explain(ur.preset("bell"))


def test_a_misspelt_option_is_refused_with_the_nearest():
    with pytest.raises(ur.MalformedError, match="Did you mean 'pieces'"):
        ur.Rules(peices=5)


def test_positions_survive_pickling():
    position = ur.parse_position("4/0/dark", "tablet")
    assert {pickle.loads(pickle.dumps(position))} == {position}


def test_numpy_integers_serve_as_rolls_and_seeds():
    game = ur.Game(first="light", seed=np.int64(3))
    game.roll(np.int64(2))
    assert type(game.events[0].value) is int


def test_a_seeded_game_goes_on_alike_after_being_replayed():
    game, replayed = ur.Game(seed=5), ur.Game(seed=5)
    ur.play_out(game, ur.bot("random"), ur.bot("random"), seed=1, max_rolls=20)
    for event in game.events:
        replayed.apply(event)
    ends = [ur.play_out(g, ur.bot("habits"), ur.bot("habits"), seed=1) for g in (game, replayed)]
    assert ends[0].events == ends[1].events


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: ur.Game(start="3/5/light"), "parse_position"),
        (lambda: ur.play_out(ur.Game(), "random", "habits"), 'call bot\\("habits"\\)'),
        (lambda: ur.play_out(ur.Game(), lambda *_: 0, lambda *_: 0), "not among the moves"),
        (lambda: ur.Record(ur.Game(), "Ada", "Ben"), "Player"),
    ],
)
def test_the_wrong_kind_of_argument_names_the_right_one(call, advice):
    with pytest.raises(ur.UrError, match=advice):
        call()
