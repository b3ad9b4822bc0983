"""Learning what pieces are worth, by playing.

Each glance is nudged by the surprises that followed it: how far later glances were from a look one
roll ahead. That is temporal-difference learning with the luck of the dice left out.
"""

import math
from typing import Final

from ur.compiling import inlined, kernel, merged
from ur.engine.kernels.bits import STRIDE, lowest
from ur.engine.kernels.evaluation import (
    chance_of,
    doubt,
    glance,
    lead,
    paired_at,
    pieces_at,
    places_of,
)
from ur.engine.kernels.moving import list_moves, make_move
from ur.engine.kernels.playing import at_random, roll_dice
from ur.engine.kernels.records import Floats, Record, Records

_ROLLS: Final = 400_000
_RATE: Final = 0.15
_FADING: Final = 0.8
"""The share of a surprise that is passed back to the roll before."""
_CAUTION: Final = 100.0
_ONE_RANDOM_MOVE_IN: Final = 10


@kernel
def learn(
    rules: Record,
    weights: Record,
    moved: Record,
    game: Record,
    starts: Records,
    played: Records,
    seen: Floats,
    stack: Records,
) -> None:
    """Improve the weights over games from any of ``starts``.

    ``played`` holds one game, and ``seen`` each of its glances and light's surprise after it.
    """
    done = 0
    while done < _ROLLS:
        played[0], length = starts[at_random(game, len(starts))], 0
        while length < len(played) - 1 and not played[length].is_over:
            sign = 1 - 2 * played[length].turn
            seen[length, 0] = glance(rules, weights, played[length])
            ahead = _look_and_play(rules, weights, game, played, length, stack)
            seen[length, 1] = sign * (ahead - seen[length, 0])
            length += 1
        surprise, pace = 0.0, _RATE * (1 - done / _ROLLS)
        for index in range(length - 1, -1, -1):
            surprise = seen[index, 1] + _FADING * surprise
            target = seen[index, 0] + (1 - 2 * played[index].turn) * surprise
            _nudge(rules, weights, moved, played[index], min(1.0, max(0.0, target)), pace)
        done += length


@merged
def _look_and_play(
    rules: Record, weights: Record, game: Record, played: Records, index: int, stack: Records
) -> float:
    """The chance after the best move of each roll, on average. One roll is played, as the next."""
    state, total, score = played[index], 0.0, 0
    game.dice += STRIDE
    rolled = roll_dice(rules, state, game.dice)
    while rules.chances[state.risked, score]:
        roll, best = rules.scores[state.risked, score], -1.0
        count = list_moves(rules, state, roll, game.moves)
        whim = at_random(game, count * _ONE_RANDOM_MOVE_IN)
        for choice in range(count):
            stack[0] = played[index]
            make_move(rules, stack[0], roll, game.moves[choice])
            chance = glance(rules, weights, stack[0])
            chance = chance if stack[0].turn == state.turn else 1 - chance
            if roll == rolled and (choice == whim or (whim >= count and chance > best)):
                played[index + 1] = stack[0]
            best = max(best, chance)
        total += rules.chances[state.risked, score] * best
        score += 1
    return total


@merged
def _nudge(
    rules: Record, weights: Record, moved: Record, state: Record, seen: float, rate: float
) -> None:
    """Each weight moves the less, the more it has been pulled at before: Adagrad."""
    variance = doubt(rules, state)
    gap = (seen - chance_of(lead(rules, weights, state), variance)) * math.sqrt(variance)
    _pull(weights.tempo, moved.tempo, state.risked, gap, rate)
    places = places_of(state)
    while places:
        place, others = lowest(places), places
        pieces = pieces_at(state, place)
        _pull(weights.places, moved.places, place, gap * pieces, rate / pieces)
        while others:
            other = lowest(others)
            pairs = paired_at(rules, state, place) * paired_at(rules, state, other)
            _pull(weights.pairs[place], moved.pairs[place], other, gap * pairs, rate / pairs)
            others &= others - 1
        places &= places - 1
    for bird in range(rules.birds):
        for role in range(2):
            step = state.birds[(state.turn ^ role) & 1, bird]
            _pull(weights.birds[role, bird], moved.birds[role, bird], step, gap, rate)


@inlined
def _pull(weights: Floats, moved: Floats, index: int, force: float, rate: float) -> None:
    moved[index] += force * force
    weights[index] += rate * force / math.sqrt(moved[index] + _CAUTION)
