"""The bot that looks ahead, and needs no table."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from random import Random

from ur.rules.moves import Move
from ur.rules.position import Position


@dataclass(frozen=True)
class SearchBot:
    """The fields of ``engine.searching.Thinking``, whose import would bring Numba with it."""

    nodes: int = 75_000
    insight: float = 1
    blur: float = 0

    def __call__(self, _position: Position, moves: Sequence[Move], rng: Random) -> Move:
        if len(moves) == 1:
            return moves[0]
        from ur.engine.searching import Thinking, searched_move

        return searched_move(moves, Thinking(*astuple(self)), rng.getrandbits(64))
