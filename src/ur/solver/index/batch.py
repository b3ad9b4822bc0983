"""From many positions to their places in a table, in NumPy.

Each zone's part is numbered by an automaton that takes a side's pieces in any order, so nothing is
sorted or searched, and a side that cannot exist ends in a state of its own.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ur.errors import IllegalError, MalformedError
from ur.solver.index.layout import Layout
from ur.solver.index.stages import Integers, Stage
from ur.solver.index.zones import TOKENS_PER_BIRD, Part, step_of

LOST: Final = -1
WON: Final = -2
"""In the stead of a place: the game is over."""

_SLICE: Final = 4096
"""Positions numbered in one go: few enough for the work to stay in the cache."""


class _Sides(NamedTuple):
    stage: Integers
    middle: Integers
    kind: Integers
    row: Integers
    rows: Integers
    has_won: NDArray[np.bool_]
    is_possible: NDArray[np.bool_]


class BatchPlaces:
    def __init__(self, layout: Layout) -> None:
        self._layout, zones, stages = layout, layout.zones, layout.stages
        self._rules = zones.rules
        self._tokens = TOKENS_PER_BIRD * max(len(self._rules.birds), 1)
        tails = zones.parts(zones.tail)
        self._won = tails.index(stages.finished)
        self._middles = self._automaton(layout.middles, zones.middle).ravel() * self._tokens
        # Heads and tails are few, so one automaton follows both at once.
        self._tail_states = len(tails) + 1
        heads = self._automaton(zones.heads, zones.head)[:, None] * self._tail_states
        self._ends = (heads + self._automaton(tails, zones.tail)).ravel() * self._tokens
        entered = range(len(self._rules.birds) + 1)
        numbers = [[stages.numbers.get(Stage(tail, n), -1) for n in entered] for tail in tails]
        self._stages = np.array([*numbers, [-1] * len(entered)])

    def places(
        self, own: ArrayLike, enemy: ArrayLike, entered: ArrayLike | None
    ) -> Iterator[Integers]:
        """The place of each position, or LOST or WON, a slice at a time."""
        rules = self._rules
        ours = _checked(own, "own", None, rules.pieces, rules.track.off)
        theirs = _checked(enemy, "enemy", len(ours), rules.pieces, rules.track.off)
        if entered is None and rules.birds:
            raise MalformedError(
                "With birds, entered must say how many of each side's have entered."
            )
        birds = np.zeros((len(ours), 2), np.int8) if entered is None else entered
        birds = _checked(birds, "entered", len(ours), 2, len(rules.birds))
        for start in range(0, len(ours), _SLICE):
            some = slice(start, start + _SLICE)
            sides = (
                self._sides(ours[some], birds[some, 0]),
                self._sides(theirs[some], birds[some, 1]),
            )
            places, is_possible = self._pair(*sides)
            if not is_possible.all():
                row = start + int(is_possible.argmin())
                raise IllegalError(
                    f"Row {row} is an impossible position: {ours[row].tolist()} against "
                    f"{theirs[row].tolist()}."
                )
            yield places

    def _automaton(self, parts: list[Part], zone: range) -> Integers:
        """By a part's number and a token, the number of the part with that token added."""
        numbers = {part: number for number, part in enumerate(parts)}
        following: Integers = np.tile(np.arange(len(parts) + 1)[:, None], self._tokens)
        following[:, [step_of(token) in zone for token in range(self._tokens)]] = len(parts)
        for part, number in numbers.items():
            for at, token in enumerate(part):
                following[numbers[part[:at] + part[at + 1 :]], token] = number
        return following

    def _sides(self, steps: NDArray[np.integer], entered: NDArray[np.integer]) -> _Sides:
        layout, tokens = self._layout, steps.T.astype(np.intp, order="C")
        if self._rules.birds:
            tokens += TOKENS_PER_BIRD * np.arange(len(tokens))[:, None]

        def number(automaton: Integers) -> Integers:
            state = automaton.take(tokens[0])
            for token in tokens[1:]:
                state += token
                state = automaton.take(state, mode="clip")
            numbers: Integers = state // self._tokens
            return numbers

        middle, ends = number(self._middles), number(self._ends)
        row = ends // self._tail_states
        tail = ends - row * self._tail_states
        stage = self._stages.take(tail * self._stages.shape[1] + entered.astype(np.intp))
        has_won, is_possible = tail == self._won, (stage >= 0) & (middle < len(layout.middles))
        stage, middle = stage * is_possible, middle * is_possible
        kind = layout.ranking.kind.take(middle)
        rows = layout.stages.rows.take(stage * len(layout.tiles) + kind)
        return _Sides(stage, middle, kind, row, rows, has_won, is_possible & (row < rows) | has_won)

    def _pair(self, own: _Sides, enemy: _Sides) -> tuple[Integers, NDArray[np.bool_]]:
        layout, ranking, kinds = self._layout, self._layout.ranking, len(self._layout.tiles)
        word = ranking.footprint.take(own.middle) * ranking.fits.shape[1] + (enemy.middle >> 6)
        fits, bit = ranking.fits.take(word), np.uint64(1) << (enemy.middle & 63).view(np.uint64)
        rank = ranking.first.take(own.middle * kinds + enemy.kind) + ranking.fits_before.take(word)
        rank += np.bitwise_count(fits & bit - np.uint64(1))
        half = own.stage * len(layout.half_starts) + enemy.stage
        places = (
            layout.half_starts.take(half) + (rank * own.rows + own.row) * enemy.rows + enemy.row
        )
        places += layout.kind_starts.take((half * kinds + own.kind) * kinds + enemy.kind)
        places[own.has_won], places[enemy.has_won] = WON, LOST
        are_apart = (fits & bit != 0) & ~(own.has_won & enemy.has_won)
        return places, own.is_possible & enemy.is_possible & are_apart


def _checked(
    given: ArrayLike, name: str, rows: int | None, columns: int, highest: int
) -> NDArray[np.integer]:
    wanted = (
        f"{name} must be whole numbers in the shape ({'N' if rows is None else rows}, {columns})"
    )
    try:
        array = np.asarray(given)
    except ValueError as error:
        raise MalformedError(f"{wanted}, but its rows differ in length.") from error
    if (
        array.dtype.kind not in "iu"
        or array.shape[1:] != (columns,)
        or rows not in (None, len(array))
    ):
        raise MalformedError(f"{wanted}, not {array.dtype} in the shape {array.shape}.")
    if array.size and not 0 <= array.min() <= array.max() <= highest:
        raise IllegalError(f"Under these rules {name} can hold only numbers from 0 to {highest}.")
    return array
