"""Learning what pieces are worth, by playing: each glance is nudged towards a look ahead."""

import math
from typing import Final

from ur.compiling import inlined, kernel
from ur.engine.kernels.bits import STRIDE, lowest
from ur.engine.kernels.evaluation import chance_of, doubt, lead
from ur.engine.kernels.expectimax import NO_LOOKING, expectimax
from ur.engine.kernels.moving import list_moves, make_move
from ur.engine.kernels.playing import at_random, roll_dice
from ur.engine.kernels.records import Record, Records

_ONE_ROLL: Final = 1.0
_LONGEST_GAME: Final = 3000
_ONE_RANDOM_MOVE_IN: Final = 10


@kernel
def learn(
    rules: Record,
    weights: Record,
    game: Record,
    played: Records,
    rolls: int,
    rate: float,
    stack: Records,
    frames: Records,
) -> None:
    """Improve the weights over so many rolls of games from ``played[0]``, held in ``played[1]``."""
    state, length = played[1], 0
    for done in range(rolls):
        game.dice += STRIDE
        roll = roll_dice(rules, state, game.dice)
        count = list_moves(rules, state, roll, game.moves)
        chosen, best, chance = 0, -1.0, 0.0
        # Each move, and last the position itself: the search is slow to compile twice.
        for index in range(count + 1):
            stack[0] = played[1]
            if index < count:
                make_move(rules, stack[0], roll, game.moves[index])
            horizon = NO_LOOKING if index < count else _ONE_ROLL
            chance, _ = expectimax(rules, weights, stack, frames, horizon, 1 << 30)
            chance = chance if stack[0].turn == state.turn else 1 - chance
            if index < count and chance > best:
                chosen, best = index, chance
        if not state.risked:
            _nudge(rules, weights, state, chance, rate * (1 - done / rolls))
        if at_random(game, _ONE_RANDOM_MOVE_IN) == 0:
            chosen = at_random(game, count)
        make_move(rules, state, roll, game.moves[chosen])
        length += 1
        if state.is_over or length == _LONGEST_GAME:
            played[1], length = played[0], 0


@inlined
def _nudge(rules: Record, weights: Record, state: Record, seen: float, rate: float) -> None:
    ahead, variance = lead(rules, weights, state), doubt(rules, weights, state)
    change = rate * (seen - chance_of(ahead, variance)) * math.sqrt(variance)
    weights.tempo += change
    weights.spread *= 1 - 0.02 * change * ahead / variance
    for role in range(2):
        side = (state.turn ^ role) & 1
        for bird in range(rules.birds):
            weights.steps[role, bird, state.birds[side, bird]] += change
        # Waiting pieces are the measure of the rest, and stay worth nothing.
        steps = 0 if rules.birds else state.occupied[side] & ~1
        while steps:
            step = lowest(steps)
            weights.steps[role, 0, step] += (
                change * state.count[side, step] / (1 + (step == rules.off) * rules.pieces)
            )
            steps &= steps - 1
