"""The loop in which a solve spends its time: update tiles in place, each with its mirror.

No move touches the opponent's head, so a move takes a whole row to a whole row, and the best move
is a lane-wise maximum of rows. A tile is worked on in a *desk* that stays in the cache. For each
strip of columns a desk has the rows after moving, the rows to roll, and for each roll the best that
a move out of the tile can do.
"""

import numpy as np

from ur.solver.kernels.compiling import inlined, kernel
from ur.solver.kernels.inputs import (
    ADDRESS_SHIFT,
    END,
    NARROW,
    NO_MOVE,
    STRIDE_MASK,
    STRIDE_SHIFT,
    TAG_MASK,
    WIDE,
    Edges,
    Heads,
    Integers,
    Run,
    Runs,
)
from ur.solver.kernels.lanes import (
    Floats,
    Vector,
    Words,
    advanced,
    distance,
    filled,
    first_lane,
    larger,
    largest_lane,
    load,
    multiply_add,
    pointer,
    store,
    times,
    transpose_negated,
    width_of,
    zeros,
)

_LIVE_LANES = (np.arange(2 * WIDE) < WIDE).astype(np.float32)


@inlined
def _whole_blocks(rows: int) -> int:
    return (rows + NARROW - 1) & -NARROW


@inlined
def _desk_rows(rows: int, rolls: int) -> int:
    """The rows of one strip of a desk."""
    return 2 * _whole_blocks(rows) + rolls * rows


@inlined
def _gather(
    like: Vector, heads: Heads, run: Run, arena: Floats, program: Words, desk: Floats
) -> None:
    """Find, for each roll and row, the best move out of the tile."""
    lanes, rows, rolls, columns = width_of(like), run.rows, len(heads.chances), run.columns
    port_starts, port_rows = pointer(heads.port_starts), pointer(heads.port_rows)
    ports, moves = program[0], program[1]
    best, column = advanced(desk, 2 * _whole_blocks(rows) * lanes), 0
    while column < columns:
        for row in range(rolls * rows):
            store(best, row * lanes, filled(like, NO_MOVE))
        for n in range(ports):
            word = program[2 + n]
            source = advanced(arena, (word >> ADDRESS_SHIFT) + column)
            stride, port = word >> STRIDE_SHIFT & STRIDE_MASK, word & TAG_MASK
            for entry in range(port_starts[port], port_starts[port + 1]):
                at = port_rows[2 * entry] * lanes
                reached = load(like, source, port_rows[2 * entry + 1] * stride)
                store(best, at, larger(load(like, best, at), reached))
        for n in range(ports, moves):
            word = program[2 + n]
            source = advanced(arena, (word >> ADDRESS_SHIFT) + column)
            stride = word >> STRIDE_SHIFT & STRIDE_MASK
            target = advanced(best, (word & TAG_MASK) * rows * lanes)
            for row in range(rows):
                reached = load(like, source, row * stride)
                store(target, row * lanes, larger(load(like, target, row * lanes), reached))
        best, column = advanced(best, _desk_rows(rows, rolls) * lanes), column + lanes


@inlined
def _average(like: Vector, heads: Heads, run: Run, desk: Floats) -> None:
    """Set each row to roll to the mean, over the rolls, of its best move."""
    lanes, rows, rolls, columns = width_of(like), run.rows, len(heads.chances), run.columns
    chances, may_risk = pointer(heads.chances), pointer(heads.may_risk)
    inner = advanced(pointer(heads.inner), heads.inner_starts[run.room])
    to_roll, column = _whole_blocks(rows), 0
    while column < columns:
        at = 0
        for _ in range(rows):
            row = inner[at]
            passed = previous = load(like, desk, row * lanes)
            mean = times(filled(like, heads.chance_of_zero), passed)
            rolled_anew = np.float32(0)
            for roll in range(rolls):
                best = load(like, desk, (2 * to_roll + roll * rows + row) * lanes)
                at += 1
                while inner[at] != END:
                    best = larger(best, load(like, desk, inner[at] * lanes))
                    at += 1
                if first_lane(best) == np.float32(NO_MOVE):
                    if heads.pass_rolls_again:
                        rolled_anew += chances[roll]
                        continue
                    best = passed
                if may_risk[roll]:
                    half = filled(like, 0.5)
                    best = larger(best, multiply_add(half, previous, times(half, passed)))
                mean, previous = multiply_add(filled(like, chances[roll]), best, mean), best
            at += 1
            if heads.pass_rolls_again:  # Those rolls change nothing, so the others share out.
                mean = times(mean, filled(like, np.float32(1) / (np.float32(1) - rolled_anew)))
            store(desk, (to_roll + row) * lanes, mean)
        desk, column = advanced(desk, _desk_rows(rows, rolls) * lanes), column + lanes


@inlined
def _in_desk(row: int, column: int, lanes: int, desk_rows: int) -> int:
    return ((column // WIDE) * desk_rows + row) * lanes + (column & WIDE - 1)


@inlined
def _hand_over(run: Run, mirror: Run, rolls: int, desk: Floats, mirror_desk: Floats) -> None:
    """Set the mirror's rows after moving from the tile's rows to roll."""
    rows, columns = run.rows, run.columns
    lanes, mirror_lanes = min(run.stride, WIDE), min(mirror.stride, WIDE)
    desk_rows, mirror_rows = _desk_rows(rows, rolls), _desk_rows(columns, rolls)
    source = advanced(desk, _whole_blocks(rows) * lanes)
    if rows == 1 or columns == 1:
        like, n = zeros(NARROW), 0
        while n < rows * columns:
            read = n if columns == 1 else _in_desk(0, n, lanes, desk_rows)
            write = n if rows == 1 else _in_desk(0, n, mirror_lanes, mirror_rows)
            store(mirror_desk, write, times(filled(like, -1), load(like, source, read)))
            n += NARROW
        return
    row = 0
    while row < rows:
        column = 0
        while column < columns:
            block = advanced(source, _in_desk(row, column, lanes, desk_rows))
            target = advanced(mirror_desk, _in_desk(column, row, mirror_lanes, mirror_rows))
            transpose_negated(block, lanes, target, mirror_lanes)
            column += NARROW
        row += NARROW


@inlined
def _fetch(like: Vector, run: Run, rolls: int, tile: Floats, desk: Floats) -> None:
    lanes, rows, stride, column = width_of(like), run.rows, run.stride, 0
    while column < stride:
        for row in range(rows):
            store(desk, row * lanes, load(like, tile, row * stride + column))
        desk, column = advanced(desk, _desk_rows(rows, rolls) * lanes), column + lanes


@inlined
def _put_back(
    like: Vector, run: Run, rolls: int, tile: Floats, to_roll: int, desk: Floats
) -> np.float32:
    """Copy a desk to the arena, and return the largest change."""
    lanes, rows, stride, columns, column = width_of(like), run.rows, run.stride, run.columns, 0
    change = np.float32(0)
    while column < stride:
        changes = filled(like, 0)
        for row in range(rows):
            at, moved = row * stride + column, load(like, desk, row * lanes)
            changes = larger(changes, distance(moved, load(like, tile, at)))
            store(tile, at, moved)
            store(tile, to_roll + at, load(like, desk, (_whole_blocks(rows) + row) * lanes))
        live = load(like, pointer(_LIVE_LANES), WIDE - min(columns - column, WIDE))
        change = max(change, largest_lane(times(changes, live)))
        desk, column = advanced(desk, _desk_rows(rows, rolls) * lanes), column + lanes
    return change


@inlined
def _begin(
    like: Vector, heads: Heads, run: Run, arena: Floats, program: Words, tile: int, desk: Floats
) -> None:
    _gather(like, heads, run, arena, program, desk)
    if tile >= 0:
        _fetch(like, run, len(heads.chances), advanced(arena, tile), desk)


@kernel
def sweep(
    heads: Heads, runs: Runs, program: Integers, arena: Edges, to_roll: int, desks: Edges
) -> float:
    """Update the tiles of some runs once, and return the largest change."""
    one, narrow, wide = zeros(1), zeros(NARROW), zeros(WIDE)
    edges, moves, rolls = pointer(arena), pointer(program), len(heads.chances)
    desk_size, change = desks.shape[1], np.float32(0)
    for number in range(len(runs)):
        for nth in range(runs[number, 0].count):
            for side in range(2):
                run, desk = runs[number, side], advanced(pointer(desks), side * desk_size)
                # The mirror's rows after moving will come from the tile, so need no fetching.
                tile = -1 if side else run.address + nth * run.step
                if run.stride >= WIDE:
                    _begin(wide, heads, run, edges, moves, tile, desk)
                elif run.stride == NARROW:
                    _begin(narrow, heads, run, edges, moves, tile, desk)
                else:
                    _begin(one, heads, run, edges, moves, tile, desk)
                moves = advanced(moves, 2 + moves[1])
            for turn in range(runs[number, 0].turns):
                side = turn & 1
                run, desk = runs[number, side], advanced(pointer(desks), side * desk_size)
                if run.stride >= WIDE:
                    _average(wide, heads, run, desk)
                elif run.stride == NARROW:
                    _average(narrow, heads, run, desk)
                else:
                    _average(one, heads, run, desk)
                mirror_desk = advanced(pointer(desks), (1 - side) * desk_size)
                _hand_over(run, runs[number, 1 - side], rolls, desk, mirror_desk)
            for side in range(2):
                run, desk = runs[number, side], advanced(pointer(desks), side * desk_size)
                place = advanced(edges, run.address + nth * run.step)
                if run.stride >= WIDE:
                    change = max(change, _put_back(wide, run, rolls, place, to_roll, desk))
                elif run.stride == NARROW:
                    change = max(change, _put_back(narrow, run, rolls, place, to_roll, desk))
                else:
                    change = max(change, _put_back(one, run, rolls, place, to_roll, desk))
    return float(change)
