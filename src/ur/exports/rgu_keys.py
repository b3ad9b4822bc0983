"""The keys of a ``.rgu`` table, in rising order, each with the position that it stands for.

From its top bit down a key is: light's waiting pieces, dark's, light's private squares, the shared
squares, and dark's private squares. So counting through those in turn needs no sorting.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ur.rules.board import WAITING, Square
from ur.rules.ruleset import Rules
from ur.rules.side import SIDES, Side

MAX_PIECES: Final = 7
KEY_BITS: Final = 32
"""Those that are stored. Any above them are the number of the map that the key is in."""

_WAITING_BITS: Final = 3
_LARGEST_GROUP: Final = 8
_DIGITS: Final[dict[Side, int]] = {"dark": 1, "light": 2}
_BATCH: Final = 1 << 18

_Integers = NDArray[np.int64]


class Batch(NamedTuple):
    """Entries that follow one another in one map."""

    keys: NDArray[np.uint32]
    light: NDArray[np.int8]
    """The steps of light's pieces, a row for each key."""
    dark: NDArray[np.int8]


class _Placings(NamedTuple):
    """Ways to fill some squares: their bits of the key, and each side's steps as a bit set."""

    bits: _Integers
    light: _Integers
    dark: _Integers
    width: int


class _Head(NamedTuple):
    """A value of the key's bits above the shared squares."""

    bits: int
    light_waiting: int
    dark_waiting: int
    light_private: int


class Keys:
    def __init__(self, rules: Rules) -> None:
        self._rules, route = rules, rules.track
        squares = sorted(route.squares["light"], key=lambda square: (square.column, square.row))
        shared = [square for square in squares if square in route.squares["dark"]]
        # Dark's private squares are the same steps of its own route.
        private = [self._step_bit("light", square) for square in squares if square not in shared]
        self._private_width = len(private)
        self._private = np.array([sum(bits) for bits in product(*((0, b) for b in private[::-1]))])
        half = len(shared) // 2
        self._shared = (
            self._group(shared)
            if len(shared) <= _LARGEST_GROUP
            else _joined(self._group(shared[:half]), self._group(shared[half:]))
        )
        self._lights = np.bitwise_count(self._shared.light)
        self._darks = np.bitwise_count(self._shared.dark)
        self._steps = [self._steps_by_set(waiting) for waiting in range(rules.pieces + 1)]

    def counts(self) -> list[int]:
        """The number of entries in each map."""
        pieces, counts = self._rules.pieces, Counter[int]()
        shared = np.zeros((pieces + 1, pieces + 1), np.int64)
        fits = (self._lights <= pieces) & (self._darks <= pieces)
        np.add.at(shared, (self._lights[fits], self._darks[fits]), 1)
        for head in self._heads():
            by_darks = shared[: self._light_room(head) + 1].sum(axis=0)
            private = self._allowed_private(head)[: pieces + 1].sum(axis=1)
            counts[head.bits >> KEY_BITS] += int(by_darks @ private)
        return [counts[number] for number in range(max(counts) + 1)]

    def batches(self) -> Iterator[Batch]:
        shared, width = self._shared, self._private_width
        for head in self._heads():
            allowed = self._allowed_private(head)
            has_room = self._darks <= self._rules.pieces - head.dark_waiting
            fitting = np.flatnonzero(has_room & (self._lights <= self._light_room(head)))
            for start in range(0, len(fitting), _BATCH >> width):
                some = fitting[start : start + (_BATCH >> width)]
                rows, private = np.nonzero(allowed[self._darks[some]])
                chosen = some[rows]
                keys = head.bits | shared.bits[chosen] << width | private
                light = shared.light[chosen] | head.light_private
                dark = shared.dark[chosen] | self._private[private]
                yield Batch(
                    keys.astype(np.uint32),
                    self._steps[head.light_waiting].take(light, axis=0),
                    self._steps[head.dark_waiting].take(dark, axis=0),
                )

    def _heads(self) -> Iterator[_Head]:
        waiting, width = range(self._rules.pieces + 1), self._private_width
        for light, dark, (bits, steps) in product(waiting, waiting, enumerate(self._private)):
            top = (light << _WAITING_BITS | dark) << width | bits
            head = _Head(top << self._shared.width + width, light, dark, int(steps))
            if self._light_room(head) >= 0:
                yield head

    def _light_room(self, head: _Head) -> int:
        return self._rules.pieces - head.light_waiting - head.light_private.bit_count()

    def _allowed_private(self, head: _Head) -> NDArray[np.bool_]:
        """By the number of dark's pieces on shared squares, which private ones it can also fill."""
        on_shared = np.arange(self._rules.track.length + 1)[:, None]
        in_play = head.dark_waiting + on_shared + np.bitwise_count(self._private)
        # With none in play dark has won, and the format leaves that out.
        return np.isin(in_play, range(1, self._rules.pieces + 1))

    def _group(self, squares: list[Square]) -> _Placings:
        """Base-3 numerals, ranked among those in which neither side has too many pieces."""
        digits = np.array([*product(range(3), repeat=len(squares))])
        sets = [
            (digits == _DIGITS[side]) @ np.array([self._step_bit(side, s) for s in squares])
            for side in SIDES
        ]
        fits = (np.bitwise_count(sets) <= self._rules.pieces).all(axis=0)
        ranks = np.arange(fits.sum())
        return _Placings(ranks, sets[0][fits], sets[1][fits], int(ranks[-1]).bit_length())

    def _step_bit(self, side: Side, square: Square) -> int:
        return 1 << self._rules.track.squares[side].index(square)

    def _steps_by_set(self, waiting: int) -> NDArray[np.int8]:
        """For each set of steps, a side's pieces: those, the waiting ones, and the rest off."""
        route, pieces = self._rules.track, self._rules.pieces
        steps = np.array(route.steps, np.int8)
        is_held = np.arange(1 << route.length)[:, None] >> np.arange(route.length) & 1
        rows = np.sort(np.where(is_held, steps, np.int8(route.off)))[:, :pieces].copy()
        rows[:, pieces - waiting :] = WAITING
        return rows


def _joined(high: _Placings, low: _Placings) -> _Placings:
    return _Placings(
        (high.bits[:, None] << low.width | low.bits).ravel(),
        (high.light[:, None] | low.light).ravel(),
        (high.dark[:, None] | low.dark).ravel(),
        high.width + low.width,
    )
