"""A glance at a position: what each piece is worth where it stands, weighed by the race left."""

import math

from ur.compiling import inlined
from ur.engine.kernels.bits import lowest
from ur.engine.kernels.records import Record


@inlined
def lead(rules: Record, weights: Record, state: Record) -> float:
    """How many steps ahead the side to roll is, in effect."""
    total = weights.tempo
    for role in range(2):
        side = (state.turn ^ role) & 1
        for bird in range(rules.birds):
            total += weights.steps[role, bird, state.birds[side, bird]]
        steps = 0 if rules.birds else int(state.occupied[side])
        while steps:
            step = lowest(steps)
            total += weights.steps[role, 0, step] * state.count[side, step]
            steps &= steps - 1
    return float(total)


@inlined
def doubt(rules: Record, weights: Record, state: Record) -> float:
    """The square of the lead that is as good as 85%. It grows with the race, as a variance does."""
    left = 2 * rules.pieces * rules.off - state.progress[0] - state.progress[1]
    return float(weights.spread * (left + 4))


@inlined
def chance_of(ahead: float, variance: float) -> float:
    # An S-curve of square roots, which unlike exp round alike on every machine.
    return 0.5 + 0.5 * ahead / math.sqrt(ahead * ahead + variance)


@inlined
def lead_of(chance: float, variance: float) -> float:
    """The inverse of ``chance_of``: endless for a certainty."""
    edge = 2 * chance - 1
    return edge * math.sqrt(variance / max(1 - edge * edge, 1e-300))


@inlined
def glance(rules: Record, weights: Record, state: Record) -> float:
    """The chance of the side to roll."""
    if state.is_over:
        return 0.0
    return chance_of(lead(rules, weights, state), doubt(rules, weights, state))
