"""The three zones of a route, and the ways in which one side's pieces can stand in each.

The *head* is the run of private squares at the start, the *tail* the run at the end together with
the exit, and the *middle* all between. Birds and backward moves leave only the exit to the tail,
and nothing to the head.

A *token* is a piece on a step. A *part* is a sorted tuple of tokens. A part's *kind* says which
pieces it uses up: their number or, where birds tell them apart, one bit for each.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import takewhile
from typing import Final

from ur.errors import IllegalError
from ur.rules.board import WAITING
from ur.rules.notation import parse_position
from ur.rules.position import Position, start_position
from ur.rules.ruleset import Rules

Part = tuple[int, ...]

TOKENS_PER_BIRD: Final = 32
"""A bird's token is its step plus this many times its index. Any other piece's is its step."""


def step_of(token: int) -> int:
    return token % TOKENS_PER_BIRD


def joined(part: Part, other: Part) -> Part:
    return tuple(sorted(part + other))


class Zones:
    """A route cut into head, middle and tail."""

    def __init__(self, rules: Rules) -> None:
        track = rules.track

        def is_private(step: int) -> bool:
            return not track.enemy_steps[step] and len(track.own_steps[step]) == 1

        steps = range(0) if rules.birds or rules.backward_moves else track.steps
        self.rules = rules
        self.head = range(1, 1 + len([*takewhile(is_private, steps)]))
        self.tail = range(track.off - len([*takewhile(is_private, steps[::-1])]), track.off + 1)
        self.middle = range(self.head.stop, self.tail.start)
        self.all_pieces = (1 << rules.pieces) - 1 if rules.birds else rules.pieces
        """The kind of a whole side, which is the highest."""
        self.kinds = range(self.all_pieces + 1)
        self._fillings: dict[int, list[Part]] = {}

    @cached_property
    def heads(self) -> list[Part]:
        """Fewest pieces first, so that those possible with the pieces to spare come first."""
        return self.parts(self.head)

    def token(self, piece: int, step: int) -> int:
        return step + TOKENS_PER_BIRD * piece if self.rules.birds else step

    def tokens(self, steps: Iterable[int]) -> Part:
        """Every token that can stand on these steps."""
        return tuple(sorted({self.token(p, s) for s in steps for p in range(self.rules.pieces)}))

    def kind(self, part: Part) -> int:
        if self.rules.birds:
            return sum(1 << token // TOKENS_PER_BIRD for token in part)
        return len(part)

    def can_join(self, kind: int, other: int) -> bool:
        """Whether a side has the pieces for both. The kind of the two together is their sum."""
        return not kind & other if self.rules.birds else kind + other <= self.all_pieces

    def squares(self, zone: range) -> list[int]:
        """Each square of a zone, named by the first step on it."""
        return [step for step in zone if step == min(self._steps_on(step))]

    def fillings(self, square: int) -> list[Part]:
        """All that one side may have on a square, starting with nothing."""
        if square not in self._fillings:
            found: list[Part] = [()]
            tokens = self.tokens(self._steps_on(square))
            for part in found:  # Grows while it is read: a piece less is always allowed too.
                found += [
                    (*part, token)
                    for token in tokens
                    if token >= max(part, default=token)
                    and self.can_join(self.kind(part), self.kind((token,)))
                    and self._is_allowed((*part, token))
                ]
            self._fillings[square] = found
        return self._fillings[square]

    def parts(self, zone: range) -> list[Part]:
        """All that one side may have in a zone, by kind, and within a kind least advanced first."""
        found: list[list[Part]] = [[()] if kind == 0 else [] for kind in self.kinds]
        for square in self.squares(zone):
            before = [parts.copy() for parts in found]
            for filling in self.fillings(square)[1:]:
                added = self.kind(filling)
                for kind, parts in enumerate(before):
                    if self.can_join(kind, added):
                        found[kind + added] += [part + filling for part in parts]
        return [tuple(sorted(part)) for parts in found for part in parts]

    def steps(self, part: Part, waiting: int | None = None) -> tuple[int, ...]:
        """A side as the rules take it. Of its other pieces, the kind ``waiting`` wait.

        The rest are borne off, where they are in nothing's way. By default they all wait.
        """
        pieces, off = self.rules.pieces, self.rules.track.off
        if waiting is None:
            waiting = self.all_pieces - self.kind(part)
        if not self.rules.birds:
            return (WAITING,) * waiting + part + (off,) * (pieces - waiting - len(part))
        placed = dict(divmod(token, TOKENS_PER_BIRD) for token in part)
        return tuple(placed.get(p, WAITING if waiting >> p & 1 else off) for p in range(pieces))

    def split(self, steps: Sequence[int]) -> tuple[Part, Part, Part]:
        """A side's head, middle and tail."""
        tokens = [self.token(p, s) for p, s in enumerate(steps)] if self.rules.birds else steps
        head: list[int] = []
        middle: list[int] = []
        tail: list[int] = []
        first, last = self.middle.start, self.tail.start
        for step, token in zip(steps, tokens, strict=True):
            if step != WAITING:
                (head if step < first else middle if step < last else tail).append(token)
        return tuple(head), tuple(middle), tuple(tail)

    def position(self, light: Part, dark: Part = ()) -> Position:
        """Light to roll, with these pieces placed and the rest waiting, as after a capture."""
        entered = len(self.rules.birds)
        return start_position(self.rules)._replace(
            light=self.steps(light), dark=self.steps(dark), birds_entered=(entered, entered)
        )

    def _steps_on(self, square: int) -> tuple[int, ...]:
        return self.rules.track.own_steps[square] or (square,)

    def _is_allowed(self, part: Part) -> bool:
        """Ask the parser, so that a table holds exactly the positions that can be written."""
        try:
            parse_position(str(self.position(part)), self.rules)
        except IllegalError:
            return False
        return True
