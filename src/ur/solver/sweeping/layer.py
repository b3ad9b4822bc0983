"""Solves one layer, given those that its moves lead to."""

import math
import threading
from collections.abc import Callable
from functools import partial
from itertools import pairwise

import numpy as np

from ur.solver.index.arrivals import Arrivals, Exit
from ur.solver.index.layout import Layout
from ur.solver.index.stages import Layer
from ur.solver.kernels.addressing import write_program
from ur.solver.kernels.inputs import RUN, WIDE, Edges, Integers, Runs, Sizes, strides
from ur.solver.kernels.rounding import pack, unpack
from ur.solver.kernels.sweep import sweep
from ur.solver.store.draft import Draft
from ur.solver.sweeping.crew import Crew, Graph
from ur.solver.sweeping.order import CHUNK_COST, TILE_COST, Order
from ur.solver.sweeping.transitions import Transitions, whole_blocks

TURNS = 6
TOL = 2e-6


class Workshop:
    """What all the layers of one solve share."""

    def __init__(self, layout: Layout, arrivals: Arrivals, draft: Draft, crew: Crew) -> None:
        self.layout, self.arrivals, self.draft, self.crew = layout, arrivals, draft, crew
        self.sizes = Sizes(layout.stages.rows, layout.kind_starts)
        self.order = Order(layout)
        transitions = Transitions(layout, arrivals)
        self.moves, self.heads = moves, heads = transitions.moves, transitions.heads
        starts = moves.middle_starts, moves.tail_starts, moves.port_starts
        self.longest_program = 2 + len(heads.chances) + sum(int(np.diff(s).max()) for s in starts)
        """The most words that one tile can need."""
        self.widest = whole_blocks(int(layout.stages.rows.max())) + WIDE
        self._desks = threading.local()

    def compile(self) -> None:
        """Load or compile the kernels now, by giving them nothing to do."""
        runs, edges = np.zeros((0, 2), RUN), np.zeros(0, np.float32)
        values, remainders = np.zeros(0, np.uint16), np.zeros(0, np.int8)
        words, exits = np.zeros(0, np.int64), np.zeros((0, 0, 0), np.int64)
        game = self.layout.ranking, self.sizes, self.order.sequence
        write_program(*game, self.moves, runs, words, exits, 0, 0, 0, words, np.zeros(0, bool))
        sweep(self.heads, runs, words, edges, 0, self.desks())
        pack(*game, runs, edges, 0, values, remainders)
        unpack(values, remainders, words.reshape(0, 3), False, edges)

    def desks(self) -> Edges:
        """This thread's room for a tile and its mirror."""
        if not hasattr(self._desks, "edges"):
            size = -(-self.widest // WIDE) * WIDE * self.widest * (2 + len(self.heads.chances))
            self._desks.edges = _aligned_zeros(2 * size).reshape(2, size)
        edges: Edges = self._desks.edges
        return edges


class LayerSolver:
    """The arena of a layer holds a row of wins, the solved halves that it reads, and its tiles."""

    def __init__(self, shop: Workshop, layer: Layer) -> None:
        self._shop, self._layer = shop, layer
        self._exits = np.zeros((2, len(shop.layout.stages.stages), 2), np.int64)
        self._ways = [
            (s, way) for s in range(len({*layer})) for way in shop.arrivals.exits[layer[s]]
        ]
        end = shop.widest
        for side, way in self._ways:
            self._exits[side, way.stage, int(way.rolls_again)] = end
            end += int(shop.layout.half_sizes[way.stage, layer[1 - side]])
        if layer[0] == layer[1]:
            self._exits[1] = self._exits[0]
        # A solved half's last row is read in whole strips too.
        start = (end // WIDE + 2) * WIDE
        self._lay_out_runs(start)
        self._arena = _aligned_zeros(start + 2 * self._to_roll)
        self._arena[: shop.widest] = 0.5
        self._programs: dict[int, Integers] = {}
        self._reads = np.zeros((len(self._chunks), len(self._chunks)), bool)

    def solve(self, report: Callable[[float], None]) -> int:
        """Solve the layer and store it. Returns the positions updated, over all the sweeps."""
        crew, chunks = self._shop.crew, range(len(self._chunks))
        loads = [partial(self._load, *way) for way in self._ways]
        crew.each([*loads, *(partial(self._write_program, chunk) for chunk in chunks)])
        updates = self._settle(report)
        self._programs.clear()
        self._store()
        return updates

    def _lay_out_runs(self, start: int) -> None:
        order, stages, layer = self._shop.order, self._shop.layout.stages, self._layer
        rows = stages.rows[layer, order.kinds]
        is_used = rows.all(axis=1) & ~(order.is_mirror & (layer[0] == layer[1]))
        self._run_numbers = is_used.cumsum() - 1
        rows, counts, levels = rows[is_used], order.counts[is_used], order.levels[is_used]
        runs: Runs = np.zeros(rows.shape, RUN)
        runs["first"], runs["count"] = order.firsts[is_used, None], counts[:, None]
        runs["stage"], runs["room"] = layer, stages.room_numbers[layer, order.kinds[is_used]]
        runs["rows"], runs["columns"], runs["stride"] = rows, rows[:, ::-1], strides(rows[:, ::-1])
        runs["turns"] = np.where(rows.prod(axis=1) > 1, TURNS, 2)[:, None]
        areas = rows * runs["stride"]
        lengths = -(-areas * counts[:, None] // WIDE) * WIDE
        runs["step"] = areas
        runs["address"] = start + lengths.cumsum().reshape(lengths.shape) - lengths
        self._to_roll = int(lengths.sum())

        # In a small layer, neighbouring chunks of a level are joined until they are worth a call.
        positions = 2 * counts * rows.prod(axis=1)
        costs = positions + 2 * counts * TILE_COST
        may_cut = np.flatnonzero(np.diff(order.chunks[is_used], prepend=-1))
        marks = (costs.cumsum() - costs)[may_cut] // CHUNK_COST - levels[may_cut]
        cuts = may_cut[np.diff(marks, prepend=marks[0] - 1) > 0]
        runs["chunk"] = np.searchsorted(cuts, np.arange(len(runs)), side="right")[:, None] - 1
        self._runs = runs
        self._chunks = [slice(*ends) for ends in pairwise([*cuts.tolist(), len(runs)])]
        self._levels = levels[cuts]
        self._positions = np.add.reduceat(positions, cuts)

    def _load(self, side: int, way: Exit) -> None:
        layout, enemy = self._shop.layout, self._layer[1 - side]
        half = (way.stage, enemy) if way.rolls_again else (enemy, way.stage)
        rows, columns = np.meshgrid(*layout.stages.rows[[*half]], indexing="ij")
        shapes = np.stack([layout.tiles * (rows * columns > 0), rows, columns], axis=-1)
        edges = self._arena[self._exits[side, way.stage, int(way.rolls_again)] :]
        unpack(*self._shop.draft.read(half), shapes.reshape(-1, 3), not way.rolls_again, edges)

    def _write_program(self, chunk: int) -> None:
        shop, runs = self._shop, self._chunks[chunk]
        program = np.empty(self._runs[runs]["count"].sum() * shop.longest_program, np.int64)
        length = write_program(
            *(shop.layout.ranking, shop.sizes, shop.order.sequence, shop.moves),
            *(self._runs, self._run_numbers, self._exits, self._to_roll),
            *(runs.start, runs.stop, program, self._reads[chunk]),
        )
        self._programs[chunk] = program[:length].copy()

    def _settle(self, report: Callable[[float], None]) -> int:
        # A chunk waits for each earlier one that it reads or is read by, so that any number of
        # threads compute just what one would.
        clashes = np.tril(self._reads | self._reads.T, -1)
        graph = Graph([np.flatnonzero(row).tolist() for row in clashes])
        changes = np.ones(len(self._chunks))

        def sweep_chunk(chunk: int) -> None:
            runs, program = self._runs[self._chunks[chunk]], self._programs[chunk]
            shop = self._shop
            changes[chunk] = sweep(
                shop.heads, runs, program, self._arena, self._to_roll, shop.desks()
            )

        updates = 0
        while changes.max() > TOL:
            self._shop.crew.share(graph, sweep_chunk)
            updates += int(self._positions.sum())
            report(math.log(max(changes.max(), TOL)) / math.log(TOL))
        return updates

    def _store(self) -> None:
        shop, (a, b) = self._shop, self._layer
        length = len(shop.layout.span(self._layer))
        values, remainders = np.zeros(length, np.uint16), np.zeros(length, np.int8)
        second_half = int(shop.layout.half_sizes[a, b]) if a != b else 0
        pack_runs = partial(pack, shop.layout.ranking, shop.sizes, shop.order.sequence)
        rest = self._arena[self._to_roll :], second_half, values, remainders
        shop.crew.each([partial(pack_runs, self._runs[runs], *rest) for runs in self._chunks])
        del self._arena, rest
        shop.crew.each(shop.draft.writers(self._layer, values, remainders))


def _aligned_zeros(count: int) -> Edges:
    """Starts on a cache line, so that no strip straddles two."""
    edges = np.zeros(count + WIDE, np.float32)
    return edges[-edges.ctypes.data // edges.itemsize % WIDE :][:count]
