"""Choosing a move by looking as far ahead as a budget allows."""

from typing import Final

from ur.compiling import inlined, kernel, merged
from ur.engine.kernels.evaluation import doubt, lead_of
from ur.engine.kernels.expectimax import NO_LOOKING, expectimax
from ur.engine.kernels.moving import captures, list_moves, make_move, source_of, target_of
from ur.engine.kernels.playing import at_random
from ur.engine.kernels.records import MOST_MOVES, PASS, RISK, Codes, Floats, Record, Records

_LAST_HORIZON: Final = 1e-8
_DEEPENING: Final = 0.4
_GRAIN: Final = 1 << 20


@kernel
def choose_by_search(
    rules: Record,
    weights: Record,
    states: Records,
    games: Records,
    rows: Codes,
    budget: int,
    blur: float,
    stack: Records,
    frames: Records,
    chances: Floats,
) -> None:
    """Choose in these games the move that seems best, each misjudged by up to ``blur`` steps.

    ``chances`` is left with the mover's after each move of the last game.
    """
    for row in rows:
        game, variance = games[row], doubt(rules, states[row])
        _deepen(rules, weights, states, row, game, budget, stack, frames, chances)
        most = -1e308
        for index in range(game.move_count):
            # In steps and not in chance, so that a player far ahead or behind is no sillier.
            slip = (at_random(game, _GRAIN) - at_random(game, _GRAIN)) / _GRAIN
            if _is_retreat(rules, states[row], game.roll, game.moves[index], frames[0].moves):
                slip = -1.0  # Nobody passes or steps back by oversight.
            seeming = lead_of(chances[index], variance) + blur * slip
            if seeming > most:
                game.chosen, most = index, seeming


@inlined
def _is_retreat(rules: Record, state: Record, roll: int, move: int, spare: Codes) -> bool:
    if move == RISK:  # One that could win no move is only another way to pass.
        list_moves(rules, state, rules.raised[roll], spare)
        return bool(spare[0] == PASS)
    return move == PASS or (target_of(move) < source_of(move) and not captures(state, move))


@merged
def _deepen(
    rules: Record,
    weights: Record,
    states: Records,
    row: int,
    game: Record,
    budget: int,
    stack: Records,
    frames: Records,
    chances: Floats,
) -> None:
    """Search all moves equally far, and again further. A round that runs out is dropped."""
    horizon, left, last = NO_LOOKING, budget, 1
    while horizon > _LAST_HORIZON:
        nodes = 0
        for index in range(game.move_count):
            stack[0] = states[row]
            make_move(rules, stack[0], game.roll, game.moves[index])
            allowed = 1 << 30 if horizon == NO_LOOKING else left - nodes
            chance, used = expectimax(rules, weights, stack, frames, horizon, allowed)
            if used > allowed:
                return
            nodes += used
            chances[MOST_MOVES + index] = (
                chance if stack[0].turn == states[row].turn else 1 - chance
            )
        for index in range(game.move_count):
            chances[index] = chances[MOST_MOVES + index]
        left -= nodes
        if nodes * min(nodes / last, 3.0) > left:
            return
        horizon, last = horizon * _DEEPENING, nodes
