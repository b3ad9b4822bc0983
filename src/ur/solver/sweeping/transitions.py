"""Asks the rules for every move of every part, and files the answers for the kernels."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, chain

import numpy as np

from ur.rules.moves import after_no_move
from ur.solver.index.arrivals import BLOCKED, Arrivals, is_obstructed, lifts
from ur.solver.index.layout import Layout
from ur.solver.index.stages import Room
from ur.solver.index.zones import Part, joined, step_of
from ur.solver.kernels.inputs import END, NARROW, Heads, Indices, Moves


def whole_blocks(rows: int) -> int:
    return -(-rows // NARROW) * NARROW


class Transitions:
    """One game's ``Moves`` and ``Heads``."""

    def __init__(self, layout: Layout, arrivals: Arrivals) -> None:
        self._layout, self._arrivals = layout, arrivals
        self._zones = zones = layout.zones
        dice, start = zones.rules.dice_set, zones.position(())
        self._rolls = [
            r for roll in dice.chances if roll for r in (dice.risks.get(roll), roll) if r
        ]
        pass_rolls_again = after_no_move(start, self._rolls[0]) == start

        rooms = [self._room_moves(room) for room in layout.stages.rooms]
        ports = [[*room_ports.items()] for _, room_ports in rooms]
        self.heads = Heads(
            np.array([dice.chances.get(roll, 0) for roll in self._rolls], np.float32),
            np.array([roll in dice.risks for roll in self._rolls], np.int32),
            float(dice.chances.get(0, 0)),
            pass_rolls_again,
            *_filed([[move[1:] for move in moves] for _, moves in chain(*ports)], 2),
            *_filed([inner for inner, _ in rooms], 1),
        )
        tails = [
            [(self._rolls.index(roll), *rest) for roll, *rest in moves]
            for moves in arrivals.tail_moves
        ]
        port_rolls = [
            [(arrival, sum({1 << move[0] for move in moves})) for arrival, moves in room_ports]
            for room_ports in ports
        ]
        self.moves = Moves(
            *_filed([self._middle_moves(middle) for middle in layout.middles], 4),
            *_filed(tails, 3),
            *_filed(port_rolls, 2),
            self._middles_after(),
            arrivals.stage_after,
            self._middles_hit(),
            arrivals.rolls_again,
            pass_rolls_again,
        )

    def _room_moves(self, room: Room) -> tuple[list[int], dict[int, list[tuple[int, int, int]]]]:
        """A room's part of ``Heads.inner``; and by arrival, each move's roll and two rows."""
        zones, numbers = self._zones, self._layout.head_numbers
        heads = [head for head in zones.heads if len(head) <= room.spare]
        inner, ports = [], defaultdict(list)
        for head in sorted(heads, key=sum, reverse=True):
            inner.append(row := numbers[head])
            for index, roll in enumerate(self._rolls):
                for left, arrival, _ in lifts(
                    zones, head, roll, room.spare - len(head), room.entered
                ):
                    if step_of(arrival[0]) in zones.head:
                        again = self._arrivals.earns_roll(arrival)[False]
                        inner.append(
                            numbers[joined(left, arrival)] + again * whole_blocks(len(heads))
                        )
                    else:
                        move = index, index * len(heads) + row, numbers[left]
                        ports[self._arrivals.numbers[arrival]].append(move)
                inner.append(END)
        return inner, ports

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
