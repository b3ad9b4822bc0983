"""Asks the rules for every move of every part, and files the answers for the kernels."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, chain, product
from typing import NamedTuple

import numpy as np

from ur.rules.moves import after_no_move
from ur.solver.index.arrivals import BLOCKED, Arrivals, is_obstructed, lifts
from ur.solver.index.layout import Layout
from ur.solver.index.stages import Room
from ur.solver.index.zones import Part, joined, step_of
from ur.solver.kernels.inputs import WIDE, Heads, Indices, Moves, whole_blocks


class _Port(NamedTuple):
    arrival: int
    moves: list[tuple[int, int, int]]
    """Each one's roll, its row, and the row that it reaches."""


class Transitions:
    """One game's ``Moves`` and ``Heads``, and where each room's are."""

    def __init__(self, layout: Layout, arrivals: Arrivals) -> None:
        self._layout, self._arrivals = layout, arrivals
        self._zones = zones = layout.zones
        dice, start = zones.rules.dice_set, zones.position(())
        self._rolls = [
            r for roll in dice.chances if roll for r in (dice.risks.get(roll), roll) if r
        ]
        rolls, pass_rolls_again = len(self._rolls), after_no_move(start, self._rolls[0]) == start
        self.widest = -(-len(zones.heads) // WIDE) * WIDE
        """No tile has more rows or a longer stride."""

        inner, slots, ports = zip(*map(self._room_moves, layout.stages.rooms), strict=True)
        self.inner_slots = np.array(slots)
        self.inner_starts, inner_rows = _filed(inner, 1)
        port_rows = [[(r * rolls + n, to) for n, r, to in port.moves] for port in chain(*ports)]
        self.heads = Heads(
            np.array([dice.chances.get(roll, 0) for roll in self._rolls], np.float32),
            np.array([roll in dice.risks for roll in self._rolls], np.int32),
            float(dice.chances.get(0, 0)),
            pass_rolls_again,
            pass_rolls_again or bool(dice.risks),
            *_filed(port_rows, 2),
            inner_rows,
        )

        tails = [[(self._rolls.index(r), *rest) for r, *rest in m] for m in arrivals.tail_moves]
        port_rolls = [
            [(port.arrival, sum({1 << roll for roll, _, _ in port.moves})) for port in of_room]
            for of_room in ports
        ]
        middles_after = self._middles_after()
        earns_roll = arrivals.rolls_again.any(axis=1) & (arrivals.targets < zones.tail.start)
        self.moves = Moves(
            *_filed([self._middle_moves(middle) for middle in layout.middles], 4),
            *_filed(tails, 3),
            *_filed(port_rolls, 2),
            middles_after,
            arrivals.stage_after,
            self._middles_hit(),
            arrivals.rolls_again,
            np.isin(np.arange(len(layout.middles)), middles_after[:, earns_roll]),
            rolls,
            pass_rolls_again,
            self.widest,
        )

    def _room_moves(self, room: Room) -> tuple[list[int], int, list[_Port]]:
        """A room's part of ``Heads.inner``, the slots that it has for a roll, and its ports."""
        zones, numbers, rolls = self._zones, self._layout.head_numbers, len(self._rolls)
        heads = [head for head in zones.heads if len(head) <= room.spare]
        to_roll = whole_blocks(len(heads))
        reached, leaving = defaultdict(list), defaultdict(list)
        for (row, head), (index, roll) in product(enumerate(heads), enumerate(self._rolls)):
            for left, arrival, _ in lifts(zones, head, roll, room.spare - len(head), room.entered):
                if step_of(arrival[0]) in zones.head:
                    again, _ = self._arrivals.earns_roll(arrival)
                    reached[row, index].append(numbers[joined(left, arrival)] + again * to_roll)
                else:
                    leaving[self._arrivals.numbers[arrival]].append((index, row, numbers[left]))

        slots = (max(map(len, reached.values()), default=0) + 1) // 2 * 2
        inner = []
        for row in sorted(range(len(heads)), key=lambda row: -sum(heads[row])):
            inner.append(row)
            for index in range(rolls):
                inner += [*reached[row, index], *[2 * to_roll + row * rolls + index] * slots][
                    :slots
                ]
        overflow = [_Port(BLOCKED, [(n, r, r) for r in range(len(heads))]) for n in range(rolls)]
        return inner, slots, overflow + [_Port(*item) for item in leaving.items()]

    def _middle_moves(self, middle: Part) -> list[tuple[int, int, int, bool]]:
        return [
            (index, self._layout.middle_numbers[left], self._arrivals.numbers[arrival], backward)
            for index, roll in enumerate(self._rolls)
            for left, arrival, backward in lifts(self._zones, middle, roll)
        ]

    def _middles_after(self) -> Indices:
        zones, numbers = self._zones, self._layout.middle_numbers

        def after(middle: Part, arrival: Part, target: int) -> int:
            if target in zones.tail:
                return numbers[middle]
            number = numbers.get(joined(middle, arrival), BLOCKED)
            return BLOCKED if number < 0 or is_obstructed(zones, middle, target) else number

        arrivals = [*zip(self._arrivals.parts, self._arrivals.targets.tolist(), strict=True)]
        return np.array([[after(m, *arrival) for arrival in arrivals] for m in numbers], np.int32)

    def _middles_hit(self) -> Indices:
        layout, rules = self._layout, self._zones.rules
        hit = np.tile(np.arange(len(layout.middles), dtype=np.int32), (rules.track.off + 1, 1))
        for target in self._zones.middle:
            victims = rules.track.enemy_steps[target]
            for number in np.flatnonzero(
                np.isin(layout.middle_steps, victims).any(axis=1)
            ).tolist():
                left = tuple(t for t in layout.middles[number] if step_of(t) not in victims)
                is_safe = target in rules.safe_steps
                hit[target, number] = BLOCKED if is_safe else layout.middle_numbers[left]
        return np.ascontiguousarray(hit[self._arrivals.targets].T)


def _filed(lists: Sequence[Sequence[object]], width: int) -> tuple[Indices, Indices]:
    """Where each list starts, and all their entries."""
    starts = np.array([0, *accumulate(map(len, lists))], np.int32)
    return starts, np.array([*chain.from_iterable(lists)], np.int32).reshape(-1, width)
