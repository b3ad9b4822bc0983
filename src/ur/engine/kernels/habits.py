"""The twin of ``ur.bots.habits``."""

from ur.compiling import inlined, kernel, merged
from ur.engine.kernels.bits import has, lowest, population
from ur.engine.kernels.moving import captures, list_moves, make_move, source_of, target_of
from ur.engine.kernels.playing import at_random, is_to_choose
from ur.engine.kernels.records import CAPTURE, HOLD, PASS, RISK, ROSETTE, Codes, Record, Records


@kernel
def choose_by_habit(
    rules: Record,
    states: Records,
    games: Records,
    player: int,
    habits: Codes,
    stack: Records,
    frames: Records,
) -> None:
    """Choose in each game that waits for this player."""
    for row in range(len(games)):
        game = games[row]
        if not is_to_choose(states[row], game, player):
            continue
        kept = _candidates(rules, states[row], game, frames[0].moves)
        for habit in habits:
            passing, untried = 0, kept if kept & (kept - 1) else 0
            while untried:
                index = lowest(untried)
                stack[0] = states[row]
                if _passes(rules, habit, stack[0], game.roll, game.moves[index], frames[0].moves):
                    passing |= 1 << index
                untried &= untried - 1
            kept = passing if passing else kept
        for _ in range(at_random(game, population(kept))):
            kept &= kept - 1
        game.chosen = lowest(kept)


@inlined
def _candidates(rules: Record, state: Record, game: Record, spare: Codes) -> int:
    """A bit for each move that the habits may choose among."""
    last: int = game.move_count - 1
    if game.moves[last] == RISK:
        list_moves(rules, state, rules.raised[game.roll], spare)
        enters_bird = rules.birds and spare[0] < PASS and not source_of(spare[0])
        if enters_bird or game.moves[0] == PASS:
            return 1 << last
        last -= 1
    kept = 0
    for index in range(last + 1):
        move = game.moves[index]
        kept |= int(target_of(move) > source_of(move) or captures(state, move)) << index
    return kept if kept else 1 << last


@merged
def _passes(rules: Record, habit: int, state: Record, roll: int, move: int, spare: Codes) -> bool:
    """The state is a copy, and is used up."""
    source, target = source_of(move), target_of(move)
    if habit == ROSETTE:
        return has(rules.rosettes, target)
    if habit == CAPTURE:
        return captures(state, move)
    if habit == HOLD:
        return not (has(rules.safe, source) and rules.enemy_steps[source] != 0)
    exposed, enemy = rules.enemy_steps[target], 1 - (state.turn & 1)
    if not exposed:
        return True
    make_move(rules, state, roll, move)
    state.turn = enemy
    on_board, replies = state.occupied[enemy] & ~1, rules.possible_rolls
    while replies:
        reply = lowest(replies)
        if (on_board << reply | on_board >> reply) & exposed:
            for index in range(list_moves(rules, state, reply, spare)):
                if source_of(spare[index]) and has(exposed, target_of(spare[index])):
                    return False
        replies &= replies - 1
    return True
