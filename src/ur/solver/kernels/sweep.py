"""The loop in which a solve spends its time: update tiles in place, each with its mirror.

The arithmetic is in ``routines``, which this calls for each strip of a tile.
"""

from typing import Any

from ur.compiling import inlined, kernel
from ur.solver.kernels.inputs import (
    ADDRESS_SHIFT,
    PREAMBLE,
    ROLL_MASK,
    ROLL_SHIFT,
    STRIDE_MASK,
    WIDE,
    Edges,
    Integers,
    Run,
    Runs,
)
from ur.solver.kernels.pointers import advanced, call, keep_rolled, pointer

Pointer = Any


@inlined
def _gather(run: Run, desk: Pointer, arena: Pointer, program: Pointer, tile: int) -> None:
    """Fill a desk, with the best move out of the tile for each row and roll."""
    column = 0
    while True:
        own = advanced(arena, tile)
        call(run.gather, (desk, arena, advanced(program, PREAMBLE), own, run.stride))
        for n in range(PREAMBLE + run.moves, program[0]):
            keep_rolled()
            word = program[n]
            rows, roll = advanced(arena, word >> ADDRESS_SHIFT), word >> ROLL_SHIFT & ROLL_MASK
            call(run.fold, (desk, rows, word & STRIDE_MASK, roll))
        column += WIDE
        if column >= run.stride:
            return
        desk, arena = advanced(desk, run.strip), advanced(arena, WIDE)


@inlined
def _turn(
    run: Run, desk: Pointer, mirror: Run, mirror_desk: Pointer, arena: Pointer, ahead: Pointer
) -> None:
    """Update a tile from its desk, and hand it over to the mirror's."""
    column = 0
    while True:
        call(run.turn, (desk, mirror_desk, mirror.strip, arena, ahead))
        column += WIDE
        if column >= run.stride:
            return
        desk, arena = advanced(desk, run.strip), advanced(arena, run.rows * WIDE)
        mirror_desk = advanced(mirror_desk, WIDE * min(mirror.stride, WIDE))


@inlined
def _finish(run: Run, desk: Pointer, tile: Pointer, to_roll: int, push: float) -> float:
    """Copy a desk back, the rows to roll only if ``to_roll`` is set. Returns the largest change."""
    column, change = 0, 0.0
    while True:
        change = max(change, call(run.finish, (desk, tile, run.stride, to_roll, push)))
        column += WIDE
        if column >= run.stride:
            return change
        desk, tile = advanced(desk, run.strip), advanced(tile, WIDE)


@kernel
def sweep(
    runs: Runs, program: Integers, arena: Edges, to_roll: int, desks: Edges, push: float
) -> float:
    """Update the tiles of some runs once, and return the largest change.

    Each value is moved on by ``push`` times its change. ``program`` must be followed by as many
    zeros as one tile's can be long.
    """
    edges, moves, change = pointer(arena), pointer(program), 0.0
    desk, mirror_desk = pointer(desks), advanced(pointer(desks), desks.shape[1])
    for number in range(len(runs)):
        run, mirror = runs[number, 0], runs[number, 1]
        for nth in range(run.count):
            tile, mirror_tile = run.address + nth * run.step, mirror.address + nth * mirror.step
            own_moves, mirror_moves = moves, advanced(moves, moves[0])
            moves = advanced(mirror_moves, mirror_moves[0])
            _gather(run, desk, edges, own_moves, tile)
            _gather(mirror, mirror_desk, edges, mirror_moves, mirror_tile)
            for turn in range(run.turns):
                keep_rolled()
                ahead = advanced(moves, PREAMBLE + (turn & 1) * (run.moves >> 1))
                _turn(run, desk, mirror, mirror_desk, edges, ahead)
                ahead = advanced(moves, moves[0] + PREAMBLE + (turn & 1) * (mirror.moves >> 1))
                _turn(mirror, mirror_desk, run, desk, edges, ahead)
            change = max(
                change,
                _finish(run, desk, advanced(edges, tile), to_roll * own_moves[1], push),
                _finish(
                    mirror,
                    mirror_desk,
                    advanced(edges, mirror_tile),
                    to_roll * mirror_moves[1],
                    push,
                ),
            )
    return change
