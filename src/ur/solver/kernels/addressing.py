"""Turns the moves of a layer's tiles into a program: for each tile, the addresses that it reads."""

import numpy as np
from numpy.typing import NDArray

from ur.solver.index.arrivals import BLOCKED, WON
from ur.solver.index.layout import Ranking
from ur.solver.kernels.compiling import inlined, kernel
from ur.solver.kernels.inputs import (
    ADDRESS_SHIFT,
    STRIDE_SHIFT,
    Integers,
    Moves,
    Run,
    Runs,
    Sequence,
    Sizes,
)
from ur.solver.kernels.lanes import count_bits

Whereabouts = tuple[Ranking, Sizes, Sequence, Runs, Integers, Integers, int, NDArray[np.bool_]]
"""The arguments of ``write_program`` that say where a tile is."""


@inlined
def pair_rank(ranking: Ranking, own: int, enemy: int) -> int:
    """A pair's place among the pairs of middles of the same two kinds."""
    footprint, word = ranking.footprint[own], enemy >> 6
    lower = ranking.fits[footprint, word] & np.uint64((1 << (enemy & 63)) - 1)
    before = ranking.first[own, ranking.kind[enemy]] + ranking.fits_before[footprint, word]
    return int(before + count_bits(lower))


@inlined
def place_in_half(
    ranking: Ranking, sizes: Sizes, stage: int, own: int, enemy_stage: int, enemy: int
) -> int:
    """Where a tile starts in its half of a table."""
    kind, enemy_kind = ranking.kind[own], ranking.kind[enemy]
    area = sizes.rows[stage, kind] * sizes.rows[enemy_stage, enemy_kind]
    start = sizes.kind_starts[stage, enemy_stage, kind, enemy_kind]
    return int(start + pair_rank(ranking, own, enemy) * area)


@inlined
def _locate(
    layer: Whereabouts, side: int, stage: int, own: int, enemy: int, rolls_again: bool
) -> int:
    """The word, without its tag, for the tile that a move leads to."""
    ranking, sizes, sequence, runs, run_numbers, exits, to_roll, reads = layer
    if stage == WON:
        return 0  # The arena starts with one row of wins, and the stride is nil.
    enemy_stage = runs[0, 1 - side].stage
    if stage != runs[0, side].stage:
        stride = sizes.rows[enemy_stage, ranking.kind[enemy]]
        if rolls_again:
            address = place_in_half(ranking, sizes, stage, own, enemy_stage, enemy)
        else:
            address = place_in_half(ranking, sizes, enemy_stage, enemy, stage, own)
        address += exits[side, stage, int(rolls_again)]
    else:
        if stage == enemy_stage:
            side = int(own < enemy)
        first, second = (enemy, own) if side else (own, enemy)
        number = sequence.kind_firsts[ranking.kind[first], ranking.kind[second]]
        number += pair_rank(ranking, first, second)
        run = runs[run_numbers[sequence.places[number, 0]], side]
        address = run.address + sequence.places[number, 1] * run.step + to_roll * rolls_again
        stride = run.stride
        reads[run.chunk] = True
    return int(address << ADDRESS_SHIFT | stride << STRIDE_SHIFT)


@inlined
def _arrive(
    layer: Whereabouts, moves: Moves, side: int, stage: int, left: int, enemy: int, arrival: int
) -> int:
    """The word for a move that reaches a stage, or BLOCKED."""
    own, hit = moves.middle_after[left, arrival], moves.middle_hit[enemy, arrival]
    if own < 0 or hit < 0 or stage == BLOCKED:
        return BLOCKED
    return _locate(layer, side, stage, own, hit, moves.rolls_again[arrival, int(hit != enemy)])


@inlined
def _write_tile(
    layer: Whereabouts,
    moves: Moves,
    run: Run,
    side: int,
    own: int,
    enemy: int,
    program: Integers,
    at: int,
) -> int:
    """Write the number of ports and of all moves, then the moves, ports first. Returns the end."""
    stage, start = run.stage, at
    middle_first, tail_first = moves.middle_starts[own], moves.tail_starts[stage]
    middle_count = moves.middle_starts[own + 1] - middle_first
    row_count = middle_count + moves.tail_starts[stage + 1] - tail_first
    port_first = moves.port_starts[run.room]
    port_count = moves.port_starts[run.room + 1] - port_first
    forward = backward = ports = 0
    at += 2
    # One loop for all three sorts of move, so that the long way to an address is compiled once.
    for n in range(port_count + row_count):
        left, is_backward = own, 0
        if n < port_count:
            tag = port_first + n
            arrival, rolls = moves.ports[tag, 0], moves.ports[tag, 1]
            after = moves.stage_after[stage, arrival]
        elif n < port_count + middle_count:
            move = moves.middle_moves[middle_first + n - port_count]
            tag, left, arrival, is_backward = move[0], move[1], move[2], move[3]
            after, rolls = moves.stage_after[stage, arrival], 1 << tag
        else:
            move = moves.tail_moves[tail_first + n - port_count - middle_count]
            tag, after, arrival, rolls = move[0], move[1], move[2], 1 << move[0]
        word = _arrive(layer, moves, side, after, left, enemy, arrival)
        if word != BLOCKED:
            program[at] = word | tag
            at += 1
            ports += n < port_count
            backward |= rolls * is_backward
            forward |= rolls * (1 - is_backward)
    may_pass, roll = backward & ~forward, 0
    while may_pass >> roll:
        if may_pass >> roll & 1:
            program[at] = _locate(layer, side, stage, own, enemy, moves.pass_rolls_again) | roll
            at += 1
        roll += 1
    program[start], program[start + 1] = ports, at - start - 2
    return at


@kernel
def write_program(
    ranking: Ranking,
    sizes: Sizes,
    sequence: Sequence,
    moves: Moves,
    runs: Runs,
    run_numbers: Integers,
    exits: Integers,
    to_roll: int,
    first_run: int,
    end_run: int,
    program: Integers,
    reads: NDArray[np.bool_],
) -> int:
    """Write the program of some of a layer's runs, mark the chunks it reads, return its length.

    ``run_numbers`` takes a run of the whole game to one of ``runs``. ``exits`` gives, by side,
    stage and whether the mover rolls again, the address of a solved half. ``to_roll`` is how far a
    tile to roll lies beyond the same tile after moving.
    """
    layer = ranking, sizes, sequence, runs, run_numbers, exits, to_roll, reads
    at = 0
    for number in range(first_run, end_run):
        first = runs[number, 0].first
        for pair in range(first, first + runs[number, 0].count):
            for side in range(2):
                own, enemy = int(sequence.pairs[pair, side]), int(sequence.pairs[pair, 1 - side])
                at = _write_tile(layer, moves, runs[number, side], side, own, enemy, program, at)
    return at
