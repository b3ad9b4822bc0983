"""Which level of a layer to sweep next, and when to stop.

Play dwells among the low levels, where few pieces are in the middle. Those hold few positions but
settle slowly, and keep the others from settling. So levels are not swept in turn: the next is the
one with the most *unrest*, the change in and next to it since its last sweep, for what it costs.
"""

import math
from collections.abc import Sequence
from typing import Final

TOLERANCE: Final = 4e-6
STRICT_TOLERANCE: Final = 1e-6
"""For small layers, where it costs nothing, and for that of the start, whose value must be closer
than the rest. The other layers' errors reach the start only as a mean."""
BIRDS_TOLERANCE: Final = 1e-7
"""A bird waits for its own roll, which settles slowly, and errors add up over many more layers."""
_PUSH: Final = 0.05
"""Changes mostly keep their direction, so going this much further saves a sixth of the sweeps."""
_PUSHED_SWEEPS: Final = 60
"""Only sweeps without a push are sure to settle, so a slower layer goes on with those."""
_SPREAD: Final = 0.5
"""The share of a level's change that counts as unrest there and in each neighbour."""
_CALL_COST: Final = 0.1
_ROUNDING: Final = 1e-9
"""Tolerated for each sweep made, so that 32-bit rounding alone cannot keep a layer going."""


class Schedule:
    """It depends on nothing but the changes that it is told of, so it is the same in every run."""

    def __init__(self, costs: Sequence[float], tolerance: float) -> None:
        """``costs`` are by level, in the order of a first sweep."""
        self._shares = [cost / sum(costs) for cost in costs]
        self._urgency = [1 / (share + _CALL_COST) for share in self._shares]
        self._unrest = [1.0] * len(costs)
        self._steps = 0
        self._tolerance = tolerance
        self.sweeps = 0.0
        """The work done, in sweeps of the whole layer."""

    def next_level(self) -> int | None:
        """None once the layer has settled."""
        if self._steps < len(self._unrest):
            return self._steps
        calm = self._calm()
        claims = [
            u * w if u > calm else 0 for u, w in zip(self._unrest, self._urgency, strict=True)
        ]
        return claims.index(max(claims)) if any(claims) else None

    def push(self) -> float:
        """The share of each change by which the next sweep should overshoot."""
        return _PUSH if self.sweeps < _PUSHED_SWEEPS else 0.0

    def note(self, level: int, change: float) -> None:
        """Take in the largest change that a sweep of a level made."""
        self._unrest[level] = 0
        for near in range(max(level - 1, 0), min(level + 2, len(self._unrest))):
            self._unrest[near] += _SPREAD * change
        self._steps += 1
        self.sweeps += self._shares[level]

    def progress(self) -> float:
        """Roughly how much of the work is done: each sweep divides unrest by about the same."""
        calm = self._calm()
        return math.log(min(max(*self._unrest, calm), 1)) / math.log(calm)

    def _calm(self) -> float:
        """The unrest below which a level is settled.

        The change still to come is about the unrest times the sweeps that it takes to fall by e.
        That is counted twice over, since a slow layer's last sweeps are slower than its mean.
        """
        sweeps_to_fall = max(self.sweeps / -math.log(self._tolerance), 1)
        return max(self._tolerance / sweeps_to_fall**2, _ROUNDING * self.sweeps)
