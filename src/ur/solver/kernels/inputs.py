"""The data that drives the kernels.

A kernel holds a chance as its *edge*, the chance less one half, so that the opponent's is its
negative. Each tile is kept twice in the *arena*: as it stands *to roll*, which is what a move that
earns a roll leads to, and as it stands *after moving*, with the opponent to roll. The second is
minus the transpose of the first for the mirror tile, in which the sides have changed places.
"""

from typing import Any, Final, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Indices = NDArray[np.int32]
Edges = NDArray[np.float32]
Runs = NDArray[Any]
Count = TypeVar("Count", int, Integers)
Run = Any
"""A record with the fields of RUN."""

NARROW: Final = 8
WIDE: Final = 16
"""A row is worked on in strips of 1, NARROW or WIDE lanes."""
NO_MOVE: Final = -2.0
"""Below any edge."""

# A tile's program is its length, whether any move reads the tile to roll, SLOTS moves for each roll
# that take every row to the same row, and then the moves through ports. A move is one word: where
# the rows that it leads to start, the distance between them, and its port if it has one.
PREAMBLE: Final = 2
SLOTS: Final = 3
ADDRESS_SHIFT: Final = 28
STRIDE_SHIFT: Final = 16
STRIDE_MASK: Final = (1 << ADDRESS_SHIFT - STRIDE_SHIFT) - 1
PORT_MASK: Final = (1 << STRIDE_SHIFT) - 1

RUN: Final = np.dtype(
    [
        ("first", np.int64),  # In the list of pairs of middles.
        ("count", np.int64),
        ("chunk", np.int64),
        ("turns", np.int64),  # How many times a tile and its mirror are updated, in turn.
        ("stage", np.int64),
        ("room", np.int64),
        ("rows", np.int64),
        ("columns", np.int64),
        ("stride", np.int64),  # The columns, filled up to whole strips.
        ("strip", np.int64),  # The length of one strip of a desk.
        ("inner_start", np.int64),  # In Heads.inner.
        ("inner_slots", np.int64),
        ("address", np.int64),  # Of the first tile, after moving.
        ("step", np.int64),  # From one tile's address to the next one's.
    ]
)
"""Tiles of one shape that are swept one after another. Runs come in twos: tiles and mirrors."""


class Moves(NamedTuple):
    """The moves that leave a tile. Rolls are given by their place in ``Heads.chances``.

    Each ``starts`` array gives where the entries for a middle, stage or room begin in the next.
    """

    middle_starts: Indices
    middle_moves: Indices
    """The roll, the middle left behind, the arrival, and whether the move is backward."""
    tail_starts: Indices
    tail_moves: Indices
    """The roll, the stage reached and the arrival."""
    port_starts: Indices
    ports: Indices
    """A port is all the moves out of a room with one arrival: that, and a bit for each roll. Each
    room's begin with one for each roll that keeps every row, for moves that find no free slot."""
    middle_after: Indices
    """By middle and arrival, or negative if it is obstructed."""
    stage_after: Integers
    middle_hit: Indices
    """By the opponent's middle and arrival: what is left of it, or negative if it is safe."""
    rolls_again: NDArray[np.bool_]
    is_read_to_roll: NDArray[np.bool_]
    """By middle: whether a move within a layer can reach it and earn a roll."""
    rolls: int
    pass_rolls_again: bool
    nothing: int
    """The address of a row of NO_MOVE. At address 0 is a row of wins."""


class Heads(NamedTuple):
    """The dice, and the moves of the pieces that are waiting or in the head."""

    chances: Edges
    """By roll, leaving out 0."""
    may_risk: Indices
    """By roll: whether it may be staked, at evens, on the roll listed before it."""
    chance_of_zero: float
    pass_rolls_again: bool
    is_unusual: bool
    """Whether a roll may be risked or a pass rolls again: one test spares other dice both."""
    port_starts: Indices
    port_rows: Indices
    """Each move of a port: its row times the number of rolls plus its roll, and the row reached."""
    inner: Indices
    """By room, the moves within a tile. For each row, furthest on first: its number, then for each
    roll the desk's rows that its moves reach, filled up with the roll's own to ``inner_slots``."""


class Sequence(NamedTuple):
    """The pairs of middles in the order in which they are swept."""

    pairs: Indices
    kind_firsts: Integers
    """By two kinds: the number of their first pair, when all are numbered as a half's tiles are."""
    places: Indices
    """By that number: the pair's run, among those of the whole game, and its place in the run."""


class Sizes(NamedTuple):
    """What the kernels need of ``Layout``."""

    rows: Integers
    kind_starts: Integers


def look_ahead(rolls: int) -> int:
    """How many words beyond a tile's program the sweep may read."""
    return PREAMBLE + 4 * rolls


def whole_blocks(rows: Count) -> Count:
    """A number of rows, filled up to the blocks in which they are transposed."""
    return (rows + NARROW - 1) & -NARROW


def strides(columns: Integers) -> Integers:
    """Numbers of columns, filled up to whole strips."""
    return np.where(
        columns > NARROW, -(-columns // WIDE) * WIDE, np.where(columns > 1, NARROW, columns)
    )
