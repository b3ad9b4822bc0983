"""The loop in which a solve spends its time: update tiles in place, each with its mirror.

No move touches the opponent's head, so a move takes a whole row to a whole row, and the best move
is a lane-wise maximum of rows. A tile is worked on in a *desk* that stays in the cache. For each
strip of columns a desk has the rows after moving, the rows to roll, and for each row and roll the
best that a move out of the tile can do.
"""

import numpy as np

from ur.compiling import inlined, kernel
from ur.solver.kernels.inputs import (
    ADDRESS_SHIFT,
    NARROW,
    NO_MOVE,
    PORT_MASK,
    PREAMBLE,
    SLOTS,
    STRIDE_MASK,
    STRIDE_SHIFT,
    WIDE,
    Edges,
    Heads,
    Integers,
    Run,
    Runs,
    whole_blocks,
)
from ur.solver.kernels.lanes import (
    Floats,
    Vector,
    Words,
    advanced,
    distance,
    divided,
    filled,
    keep_rolled,
    larger,
    largest_lane,
    load,
    multiply_add,
    pointer,
    prefetch,
    store,
    times,
    transpose_negated,
    where_equal,
    width_of,
    zeros,
)

_LIVE_LANES = (np.arange(2 * WIDE) < WIDE).astype(np.float32)
_whole_blocks = inlined(whole_blocks)

Dice = tuple[int, int, bool]
"""The number of rolls, the slots that each has for moves within the tile, and ``is_unusual``."""


@inlined
def _gather(
    like: Vector, heads: Heads, run: Run, arena: Floats, program: Words, desk: Floats
) -> None:
    """Find, for each row and roll, the best move out of the tile."""
    lanes, rows, rolls, stride = width_of(like), run.rows, len(heads.chances), run.stride
    port_starts, port_rows = pointer(heads.port_starts), pointer(heads.port_rows)
    best, strip, length = advanced(desk, 2 * _whole_blocks(rows) * lanes), run.strip, program[0]
    while True:
        for roll in range(rolls):
            words = advanced(program, PREAMBLE + SLOTS * roll)
            a, b, c = (
                words[0] >> ADDRESS_SHIFT,
                words[1] >> ADDRESS_SHIFT,
                words[2] >> ADDRESS_SHIFT,
            )
            a_step = words[0] >> STRIDE_SHIFT & STRIDE_MASK
            b_step = words[1] >> STRIDE_SHIFT & STRIDE_MASK
            c_step = words[2] >> STRIDE_SHIFT & STRIDE_MASK
            for row in range(rows):
                keep_rolled()
                found = larger(
                    larger(load(like, arena, a), load(like, arena, b)), load(like, arena, c)
                )
                store(best, (row * rolls + roll) * lanes, found)
                a, b, c = a + a_step, b + b_step, c + c_step
        for n in range(PREAMBLE + SLOTS * rolls, length):
            word = program[n]
            source = advanced(arena, word >> ADDRESS_SHIFT)
            step, port = word >> STRIDE_SHIFT & STRIDE_MASK, word & PORT_MASK
            for entry in range(port_starts[port], port_starts[port + 1]):
                keep_rolled()
                at = port_rows[2 * entry] * lanes
                reached = load(like, source, port_rows[2 * entry + 1] * step)
                store(best, at, larger(load(like, best, at), reached))
        stride -= lanes
        if lanes < WIDE or stride == 0:
            return
        best, arena = advanced(best, strip), advanced(arena, lanes)


@inlined
def _average(
    like: Vector, heads: Heads, run: Run, desk: Floats, arena: Floats, ahead: Words, dice: Dice
) -> None:
    """Set each row to roll to the mean, over the rolls, of its best move.

    This needs nothing but the desk, so meanwhile it has the cache fetch what the next tile will
    read: the rows of the moves ``ahead``, two for each roll.
    """
    lanes, rows, stride, (rolls, slots, is_unusual) = width_of(like), run.rows, run.stride, dice
    chances, may_risk = pointer(heads.chances), pointer(heads.may_risk)
    to_roll, strip, first = _whole_blocks(rows), run.strip, run.inner_start
    none, nil, half = filled(like, NO_MOVE), filled(like, 0), filled(like, 0.5)
    chance_of_zero = filled(like, heads.chance_of_zero)
    while True:
        inner = advanced(pointer(heads.inner), first)
        for _ in range(rows):
            row, inner = inner[0], advanced(inner, 1)
            passed = previous = load(like, desk, row * lanes)
            mean, counted = times(chance_of_zero, passed), chance_of_zero
            outer = advanced(desk, (2 * to_roll + row * rolls) * lanes)
            for roll in range(rolls):
                best, chance = load(like, outer, roll * lanes), filled(like, chances[roll])
                prefetch(arena, ahead[2 * roll] >> ADDRESS_SHIFT)
                prefetch(arena, ahead[2 * roll + 1] >> ADDRESS_SHIFT)
                for _ in range(slots >> 1):
                    keep_rolled()
                    best = larger(best, load(like, desk, inner[0] * lanes))
                    best = larger(best, load(like, desk, inner[1] * lanes))
                    inner = advanced(inner, 2)
                if is_unusual and heads.pass_rolls_again:
                    # An unplayable roll changes nothing, so the other rolls share its chance.
                    chance = where_equal(best, none, nil, chance)
                    counted = multiply_add(chance, filled(like, 1), counted)
                best = where_equal(best, none, passed, best)
                if is_unusual:
                    if may_risk[roll]:
                        best = larger(best, multiply_add(half, previous, times(half, passed)))
                    previous = best
                mean = multiply_add(chance, best, mean)
            if is_unusual and heads.pass_rolls_again:
                mean = divided(mean, counted)
            store(desk, (to_roll + row) * lanes, mean)
            arena = advanced(arena, lanes)
        stride -= lanes
        if lanes < WIDE or stride == 0:
            return
        desk = advanced(desk, strip)


@inlined
def _in_desk(row: int, column: int, lanes: int, strip: int) -> int:
    return (column >> 4) * strip + row * lanes + (column & WIDE - 1)


@inlined
def _hand_over(run: Run, mirror: Run, desk: Floats, mirror_desk: Floats) -> None:
    """Set the mirror's rows after moving from the tile's rows to roll."""
    rows, columns, strip, mirror_strip = run.rows, run.columns, run.strip, mirror.strip
    lanes, mirror_lanes = min(run.stride, WIDE), min(mirror.stride, WIDE)
    source = advanced(desk, _whole_blocks(rows) * lanes)
    if rows == 1 or columns == 1:
        for n in range(rows * columns):
            keep_rolled()
            read = n if columns == 1 else _in_desk(0, n, lanes, strip)
            write = n if rows == 1 else _in_desk(0, n, mirror_lanes, mirror_strip)
            mirror_desk[write] = -source[read]
        return
    row = 0
    while row < rows:
        column = 0
        while column < columns:
            keep_rolled()
            block = advanced(source, _in_desk(row, column, lanes, strip))
            target = advanced(mirror_desk, _in_desk(column, row, mirror_lanes, mirror_strip))
            transpose_negated(block, lanes, target, mirror_lanes)
            column += NARROW
        row += NARROW


@inlined
def _begin(
    like: Vector, heads: Heads, run: Run, arena: Floats, program: Words, tile: int, desk: Floats
) -> None:
    """Fill a desk. The rows after moving are left out if ``tile``, their address, is negative."""
    _gather(like, heads, run, arena, program, desk)
    lanes, rows, stride, column = width_of(like), run.rows, run.stride, 0
    while tile >= 0 and column < stride:
        for row in range(rows):
            keep_rolled()
            store(desk, row * lanes, load(like, arena, tile + row * stride + column))
        desk, column = advanced(desk, run.strip), column + lanes


@inlined
def _end(like: Vector, run: Run, desk: Floats, tile: Floats, to_roll: int) -> float:
    """Copy a desk back, the rows to roll only if ``to_roll`` is set. Returns the largest change."""
    lanes, rows, stride, column = width_of(like), run.rows, run.stride, 0
    changes = filled(like, 0)
    while column < stride:
        live = load(like, pointer(_LIVE_LANES), WIDE - min(run.columns - column, WIDE))
        for row in range(rows):
            keep_rolled()
            at, new = row * stride + column, load(like, desk, row * lanes)
            changes = larger(changes, times(live, distance(new, load(like, tile, at))))
            store(tile, at, new)
        for row in range(rows if to_roll else 0):
            keep_rolled()
            new = load(like, desk, (_whole_blocks(rows) + row) * lanes)
            store(tile, to_roll + row * stride + column, new)
        desk, column = advanced(desk, run.strip), column + lanes
    return float(largest_lane(changes))


@inlined
def _begin_any_width(
    heads: Heads, run: Run, arena: Floats, program: Words, tile: int, desk: Floats
) -> None:
    if run.stride >= WIDE:
        _begin(zeros(WIDE), heads, run, arena, program, tile, desk)
    elif run.stride == NARROW:
        _begin(zeros(NARROW), heads, run, arena, program, tile, desk)
    else:
        _begin(zeros(1), heads, run, arena, program, tile, desk)


@inlined
def _average_any_width(
    heads: Heads, run: Run, desk: Floats, arena: Floats, ahead: Words, dice: Dice
) -> None:
    if run.stride >= WIDE:
        _average(zeros(WIDE), heads, run, desk, arena, ahead, dice)
    elif run.stride == NARROW:
        _average(zeros(NARROW), heads, run, desk, arena, ahead, dice)
    else:
        _average(zeros(1), heads, run, desk, arena, ahead, dice)


@inlined
def _end_any_width(run: Run, desk: Floats, tile: Floats, to_roll: int) -> float:
    if run.stride >= WIDE:
        return _end(zeros(WIDE), run, desk, tile, to_roll)
    if run.stride == NARROW:
        return _end(zeros(NARROW), run, desk, tile, to_roll)
    return _end(zeros(1), run, desk, tile, to_roll)


@kernel
def sweep(
    heads: Heads, runs: Runs, program: Integers, arena: Edges, to_roll: int, desks: Edges
) -> float:
    """Update the tiles of some runs once, and return the largest change.

    ``program`` must be followed by ``look_ahead`` zeros.
    """
    edges, moves, rolls, change = pointer(arena), pointer(program), len(heads.chances), 0.0
    first_desk, desk_size = pointer(desks), desks.shape[1]
    for number in range(len(runs)):
        for nth in range(runs[number, 0].count):
            is_read_to_roll = 0
            for side in range(len(desks)):
                run, desk = runs[number, side], advanced(first_desk, side * desk_size)
                # The mirror's rows after moving will come from the tile, so need no fetching.
                tile = -1 if side else run.address + nth * run.step
                _begin_any_width(heads, run, edges, moves, tile, desk)
                is_read_to_roll |= moves[1] << side
                moves = advanced(moves, moves[0])
            for turn in range(runs[number, 0].turns):
                side = turn & 1
                run, desk = runs[number, side], advanced(first_desk, side * desk_size)
                ahead = advanced(moves, side * moves[0] + PREAMBLE + (turn & 2) * rolls)
                if rolls == 4 and run.inner_slots == 2 and not heads.is_unusual:
                    # The commonest case, given as constants so that its loops are unrolled.
                    _average_any_width(heads, run, desk, edges, ahead, (4, 2, False))
                else:
                    dice = rolls, run.inner_slots, heads.is_unusual
                    _average_any_width(heads, run, desk, edges, ahead, dice)
                mirror_desk = advanced(first_desk, (1 - side) * desk_size)
                _hand_over(run, runs[number, 1 - side], desk, mirror_desk)
            for side in range(len(desks)):
                run, desk = runs[number, side], advanced(first_desk, side * desk_size)
                place = advanced(edges, run.address + nth * run.step)
                offset = to_roll * (is_read_to_roll >> side & 1)
                change = max(change, _end_any_width(run, desk, place, offset))
    return change
