"""Expectimax. A line is followed while its rolls are likelier than a *horizon*.

The stack is explicit, because Numba cannot cache a function that calls itself.
"""

from typing import Final

from ur.compiling import inlined, merged
from ur.engine.kernels.evaluation import glance
from ur.engine.kernels.moving import list_moves, make_move
from ur.engine.kernels.records import Record, Records

NO_LOOKING: Final = 2.0
"""The horizon at which a position is only glanced at."""


@merged
def expectimax(
    rules: Record, weights: Record, stack: Records, frames: Records, horizon: float, budget: int
) -> tuple[float, int]:
    """The chance of the side to roll in ``stack[0]``, and the nodes visited.

    If those are more than the budget, it gave up and the chance is meaningless.
    """
    if _is_leaf(stack[0], 1.0, horizon):
        return glance(rules, weights, stack[0]), 1
    depth, nodes = 0, 1
    _begin(frames[0], 1.0)
    while nodes <= budget:
        state, frame = stack[depth], frames[depth]
        if frame.tried < frame.move_count:
            stack[depth + 1] = stack[depth]
            child = stack[depth + 1]
            make_move(rules, child, frame.roll, frame.moves[frame.tried])
            frame.tried += 1
            nodes += 1
            if _is_leaf(child, frame.reach * frame.chance, horizon):
                _consider(frame, state, child, glance(rules, weights, child))
            else:
                depth += 1
                _begin(frames[depth], frame.reach * frame.chance)
            continue
        frame.total += frame.chance * frame.best
        frame.score += 1
        frame.roll = rules.scores[state.risked, frame.score]
        frame.chance = rules.chances[state.risked, frame.score]
        if frame.chance:
            frame.move_count = list_moves(rules, state, frame.roll, frame.moves)
            frame.tried, frame.best = 0, 0.0
        elif depth:
            depth -= 1
            _consider(frames[depth], stack[depth], state, frame.total)
        else:
            break
    return frames[0].total, nodes


@inlined
def _is_leaf(state: Record, reach: float, horizon: float) -> bool:
    return bool(state.is_over or (reach < horizon and not state.risked))


@inlined
def _begin(frame: Record, reach: float) -> None:
    frame.reach, frame.total, frame.chance = reach, 0.0, 0.0
    frame.score, frame.tried, frame.move_count = -1, 0, 0


@inlined
def _consider(frame: Record, state: Record, child: Record, chance: float) -> None:
    frame.best = max(frame.best, chance if child.turn == state.turn else 1 - chance)
