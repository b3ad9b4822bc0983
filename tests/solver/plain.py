"""A solver as plain as can be, in 64-bit floats. It shares nothing with the real one."""

import contextlib
from itertools import combinations_with_replacement, product

import numpy as np

from ur.errors import IllegalError
from ur.rules.moves import after_no_move, legal_moves
from ur.rules.notation import parse_position
from ur.rules.position import occupants, start_position


def all_positions(rules):
    """Every unfinished position with light to roll that the parser accepts."""
    start, steps = start_position(rules), range(rules.track.off + 1)
    if rules.birds:
        flocks = (f for n in range(rules.pieces + 1) for f in product(steps, repeat=n))
        sides = [(flock + (0,) * (rules.pieces - len(flock)), len(flock)) for flock in flocks]
    else:
        sides = [(side, 0) for side in combinations_with_replacement(steps, rules.pieces)]
    lights = []
    for side, entered in sides:
        with contextlib.suppress(IllegalError):
            alone = start._replace(light=side, birds_entered=(entered, 0))
            if not parse_position(str(alone), rules).winner:
                lights.append((side, entered, set(occupants(alone))))
    darks = [(side, n, {square.mirrored() for square in squares}) for side, n, squares in lights]
    return [
        start._replace(light=light, dark=dark, birds_entered=(n, m))
        for (light, n, ours), (dark, m, theirs) in product(lights, darks)
        if ours.isdisjoint(theirs)
    ]


class PlainSolver:
    def __init__(self, rules):
        self.positions = all_positions(rules)
        self._dice = rules.dice_set
        self._numbers = {
            (p.light, p.dark, p.birds_entered): n for n, p in enumerate(self.positions)
        }
        self._choices = {roll: self._list_choices(roll) for roll in self._dice.rolls}
        self._passes = np.array([self._outcome(after_no_move(p, 0)) for p in self.positions])

    def wins(self):
        """Light's chance in each position."""
        wins = np.full(len(self.positions), 0.5)
        while True:
            change = self._step(wins) - wins
            if np.abs(change).max() < 1e-10:
                return wins
            wins += 0.8 * change  # A full step swings to and fro where both sides only wait.

    def _step(self, wins):
        outcomes = np.concatenate([wins, 1 - wins, [1.0]])
        best = {roll: outcomes[choices].max(axis=0) for roll, choices in self._choices.items()}
        for roll, raised in self._dice.risks.items():
            best[roll] = np.maximum(best[roll], (best[raised] + outcomes[self._passes]) / 2)
        return sum(chance * best[roll] for roll, chance in self._dice.chances.items())

    def _list_choices(self, roll):
        lists = [
            [self._outcome(move.after) for move in legal_moves(p, roll) if move.kind != "risk"]
            or [self._outcome(after_no_move(p, roll))]
            for p in self.positions
        ]
        most = max(map(len, lists))
        return np.array([(choices * most)[:most] for choices in lists]).T.copy()

    def _outcome(self, after):
        if after.winner:
            return 2 * len(self.positions)
        if after.turn == "light":
            return self._numbers[after.light, after.dark, after.birds_entered]
        return (
            len(self.positions) + self._numbers[after.dark, after.light, after.birds_entered[::-1]]
        )


def wins_of(table, positions):
    """A batch look-up of positions with light to roll."""
    fields = (
        [getattr(p, field) for p in positions] for field in ("light", "dark", "birds_entered")
    )
    return table.wins(*fields)
