"""The twin of ``ur.bots.habits``."""

from ur.compiling import inlined, kernel
from ur.engine.kernels.bits import has, lowest, population
from ur.engine.kernels.moving import captures, list_moves, source_of, target_of
from ur.engine.kernels.playing import at_random, is_to_choose
from ur.engine.kernels.records import PASS, RISK, Codes, Record, Records


@kernel
def choose_by_habit(
    rules: Record,
    states: Records,
    games: Records,
    player: int,
    habits: Codes,
    frames: Records,
) -> None:
    """Choose in each game that waits for this player."""
    for row in range(len(games)):
        game = games[row]
        if not is_to_choose(states[row], game, player):
            continue
        kept = _candidates(rules, states[row], game, frames[0].moves)
        passing = _passing(rules, states[row], game)
        for habit in habits:
            kept = kept & passing[habit] if kept & passing[habit] else kept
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


@inlined
def _passing(rules: Record, state: Record, game: Record) -> tuple[int, int, int, int]:
    """For each habit, in the order of ``HABITS``, a bit for each move that passes it."""
    enemies = state.occupied[1 - (state.turn & 1)]
    rosette = capture = hold = safety = 0
    for index in range(game.move_count):
        move = game.moves[index]
        rosette |= int(has(rules.rosettes, target_of(move))) << index
        capture |= int(captures(state, move)) << index
        hold |= int(not has(rules.strongholds, source_of(move))) << index
        safety |= int(enemies & rules.attackers[target_of(move)] == 0) << index
    return rosette, capture, hold, safety
