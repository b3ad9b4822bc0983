"""Settles a layer in which pieces may move backwards.

There both sides may do best to wait, shuffling a spare piece until the dice force one of them on.
That can take thousands of rolls, so plain sweeps creep, and a small change says little about the
error. Momentum, dropped whenever it overshoots, needs about the square root of their number.
"""

import math
from collections.abc import Callable
from typing import Final

import numpy as np

from ur.errors import TooLargeError
from ur.solver.kernels.inputs import Edges

PLAIN_SWEEPS: Final = 60
"""These come first, and settle all but the stand-offs."""
_SWEEPS_PER_STEP: Final = 6
_MOST_STEPS: Final = 5000
_SETTLED: Final = 2e-7
"""A few times the precision of an edge."""


def settle_standoffs(
    edges: Edges, sweep_all: Callable[[], object], report: Callable[[float], object]
) -> int:
    """Sweep until a whole step, its momentum included, moves nothing. Returns the sweeps made."""
    previous, run = edges.copy(), 0
    for steps in range(1, _MOST_STEPS + 1):
        guess = edges.copy()
        for _ in range(_SWEEPS_PER_STEP):
            sweep_all()
        step, previous = edges - previous, edges.copy()
        if (largest := float(np.abs(step).max())) < _SETTLED:
            return steps * _SWEEPS_PER_STEP
        report((math.log(largest) / math.log(_SETTLED)) ** 2)
        has_overshot = ((edges - guess) * step).sum(dtype=np.float64) < 0
        run = 0 if has_overshot else run + 1
        edges += step * np.float32(run / (run + 3))
    raise TooLargeError(
        f"Under these rules play drags on so long that {_MOST_STEPS * _SWEEPS_PER_STEP:,} sweeps "
        "did not settle the chances. Use fewer pieces."
    )
