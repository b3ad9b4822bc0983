"""Positions to try, and what the four habits make of their moves."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from ur.bots.habits import HABITS
from ur.rules.moves import Move, legal_moves
from ur.rules.notation import parse_position
from ur.rules.position import Position

EXCEPTIONS: Final = "exceptions"
"""The topic of the positions in which the habits are wrong."""


class Trial(NamedTuple):
    name: str
    topic: str
    """A habit, ``order`` or ``exceptions``."""
    position: Position
    roll: int
    note: str

    @property
    def moves(self) -> tuple[Move, ...]:
        return legal_moves(self.position, self.roll)

    @property
    def key(self) -> str:
        """Under which its values are stored: never those of a position that has since changed."""
        return f"{self.position} {self.roll}"


@cache
def trials() -> tuple[Trial, ...]:
    written = tomllib.loads(Path(__file__).with_name("trials.toml").read_text(encoding="utf-8"))
    return tuple(
        Trial(name, **entry | {"position": parse_position(entry["position"])})
        for name, entry in written.items()
    )


def dropped_by(moves: Sequence[Move]) -> dict[Move, str]:
    """The habit that drops each forward move. Those that pass all four are left out."""
    dropped: dict[Move, str] = {}
    for name, keeps in HABITS.items():
        left = [move for move in moves if move not in dropped]
        if any(map(keeps, left)):
            dropped |= {move: name for move in left if not keeps(move)}
    return dropped
