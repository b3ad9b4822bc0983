"""Playing many games, each until it ends or has to wait for a decision."""

import numpy as np

from ur.compiling import inlined, kernel
from ur.engine.kernels.bits import STRIDE, below, scrambled
from ur.engine.kernels.habits import choose_by_habit
from ur.engine.kernels.moving import list_moves, make_move
from ur.engine.kernels.records import FACES, Codes, Record, Records


@kernel
def seed_games(games: Records, seed: np.uint64, numbers: Codes) -> None:
    """A game's randomness depends on the seed and its number, and on nothing else."""
    for row in range(len(games)):
        games[row].dice = scrambled(scrambled(seed) + np.uint64(2 * numbers[row]) * STRIDE)
        games[row].whim = scrambled(scrambled(seed) + np.uint64(2 * numbers[row] + 1) * STRIDE)


@kernel
def play(
    rules: Record,
    states: Records,
    games: Records,
    habits: Codes,
    wait_from: Codes,
    max_rolls: int,
    spare: Codes,
) -> None:
    """Make each game's chosen move, if it has one, and play on by each player's habits, if any.

    A game waits when a player has at least its ``wait_from`` moves, with one of them chosen.
    """
    for row in range(len(games)):
        state, game = states[row], games[row]
        count, roll, chosen, rolls = game.move_count, game.roll, game.chosen, game.rolls
        dice, whim = game.dice, game.whim
        while True:
            if count:
                make_move(rules, state, roll, game.moves[chosen])
            if state.is_over or rolls >= max_rolls:
                count = 0
                break
            dice, whim, rolls = dice + STRIDE, whim + STRIDE, rolls + 1
            roll = roll_dice(rules, state, dice)
            count = list_moves(rules, state, roll, game.moves)
            player = (state.turn ^ game.light_player) & 1
            if habits[player] and count > 1:
                chosen = choose_by_habit(
                    rules, state, roll, game.moves, count, habits[player], whim, spare
                )
            else:
                chosen = below(whim, count)
            if count >= wait_from[player]:
                break
        game.move_count, game.roll, game.chosen, game.rolls = count, roll, chosen, rolls
        game.dice, game.whim = dice, whim


@inlined
def roll_dice(rules: Record, state: Record, seed: np.uint64) -> int:
    roll: int = rules.faces[state.risked & 15, below(seed, FACES)]
    return roll & 15


@inlined
def at_random(game: Record, count: int) -> int:
    game.whim += STRIDE
    return below(game.whim, count)
