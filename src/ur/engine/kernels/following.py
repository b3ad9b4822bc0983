"""The positions that follow decisions, in the shape in which a table looks them up."""

import numpy as np
from numpy.typing import NDArray

from ur.compiling import kernel
from ur.engine.kernels.bits import lowest
from ur.engine.kernels.moving import list_moves, make_move
from ur.engine.kernels.records import Codes, Record, Records

Small = NDArray[np.int8]


@kernel
def follow(
    rules: Record, before: Records, rolls: Codes, moves: Codes, counts: Small, after: Records
) -> int:
    """Fill ``after`` with the result of every move of each roll, and return how many there are."""
    filled = 0
    for row in range(len(before)):
        counts[row] = list_moves(rules, before[row], rolls[row], moves)
        for index in range(counts[row]):
            after[filled] = before[row]
            make_move(rules, after[filled], rolls[row], moves[index])
            filled += 1
    return filled


@kernel
def spell_out(rules: Record, states: Records, steps: Small, entered: Small) -> None:
    """Write each piece's step and the birds entered: first for the side to roll, then the other."""
    for row in range(len(states)):
        state = states[row]
        for role in range(2):
            side, piece = (state.turn ^ role) & 1, 0
            entered[row, role] = state.entered[side]
            for bird in range(rules.birds):
                steps[role, row, bird] = state.birds[side, bird]
            occupied = 0 if rules.birds else int(state.occupied[side])
            while occupied:
                for _ in range(state.count[side, lowest(occupied)]):
                    steps[role, row, piece] = lowest(occupied)
                    piece += 1
                occupied &= occupied - 1
