"""The bot that plays from a solved table."""

from collections.abc import Sequence
from random import Random

from ur.rules.moves import Move
from ur.rules.position import Position


def perfect_bot(position: Position, moves: Sequence[Move], _rng: Random) -> Move:
    """The move with the best chance of winning.

    It never solves: without a sound table for the rules it raises as ``open_table`` does.
    """
    from ur.solver.table import open_table  # Imports NumPy, which naming a bot should not.

    return open_table(position.rules).rank(moves)[0].move
