"""A bot of your own: the best method that we know of which a person can keep in mind.

Try it: ``ur match examples.six_rules:choose habits``.
"""

from collections.abc import Callable, Sequence
from random import Random

from ur import Move, Position

MIDDLE_ROSETTE = 8


def is_safe(move: Move) -> bool:
    enemies = move.after.steps("dark" if move.position.turn == "light" else "light")
    target = move.target or 0
    is_exposed = 5 <= target <= 12 and target != MIDDLE_ROSETTE
    return not (is_exposed and any(step and 1 <= target - step <= 4 for step in enemies))


QUESTIONS: list[Callable[[Move], bool]] = [
    lambda move: bool(move.captured),
    lambda move: move.source != MIDDLE_ROSETTE,
    lambda move: move.lands_on_rosette,
    lambda move: move.source == 0,
    is_safe,
]


def choose(_position: Position, moves: Sequence[Move], _rng: Random) -> Move:
    for question in QUESTIONS:
        moves = [move for move in moves if question(move)] or moves
    return moves[-1]  # The piece that is furthest on.
