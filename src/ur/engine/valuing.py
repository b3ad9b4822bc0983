"""What every move of many decisions is worth, given a table's batch look-up."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ur.engine.encoding import encode_rules, move_fields
from ur.engine.kernels import records
from ur.engine.kernels.following import Small, follow, spell_out
from ur.engine.kernels.records import Codes, Floats, Records
from ur.rules.dice import OX_SAYS_NO
from ur.rules.ruleset import Rules

LookUp = Callable[[Small, Small, Small | None], Floats]
"""``Table.wins``."""


def piece_steps(rules: Rules, states: Records) -> tuple[Small, Small, Small]:
    """The arguments of a look-up: the roller's steps, the opponent's, and their birds entered."""
    steps = np.empty((2, len(states), rules.pieces), np.int8)
    entered = np.empty((len(states), 2), np.int8)
    spell_out(encode_rules(rules), states, steps, entered)
    return steps[0], steps[1], entered


def positions_after(rules: Rules, states: Records, rolls: Codes) -> tuple[Records, Small]:
    """The result of every move of each roll, in order, and how many each roll has."""
    counts = np.empty(len(states), np.int8)
    after = np.empty(len(states) * most_moves(rules), records.STATE)
    spare = np.empty(records.MOST_MOVES, np.int64)
    rolls = np.ascontiguousarray(rolls)
    return after[: follow(encode_rules(rules), states, rolls, spare, counts, after)], counts


def most_moves(rules: Rules) -> int:
    """No roll has more moves than this, with a pass, a risk and a Swallow's choice of entries."""
    entries = len(rules.track.rosettes) if rules.birds else 1
    return min(records.MOST_MOVES, rules.pieces * (1 + rules.backward_moves) + entries + 2)


def move_chances(rules: Rules, look_up: LookUp, states: Records, rolls: Codes) -> Floats:
    """The mover's chance after each move, a row for each state; -1 past its last move."""
    after, counts = positions_after(rules, states, rolls)
    own, enemy, entered = piece_steps(rules, after)
    chances = look_up(own, enemy, entered if rules.birds else None)
    if (risks := np.flatnonzero(after["risked"])).size:
        raised = encode_rules(rules)["raised"][after["risked"][risks]]
        answers = raised, np.full(len(risks), OX_SAYS_NO)
        bests = [move_chances(rules, look_up, after[risks], roll).max(1) for roll in answers]
        chances[risks] = np.mean(bests, axis=0)
    keeps_turn = after["turn"] == states["turn"].repeat(counts)
    padded = np.full((len(states), counts.max(initial=1)), -1.0)
    padded[_is_move(counts, padded.shape[1])] = np.where(keeps_turn, chances, 1 - chances)
    return padded


def best_moves(
    rules: Rules, look_up: LookUp, states: Records, games: Records, rows: Codes
) -> Codes:
    """The index of the best move in these rows. Equals are told apart as ``Judge.rank`` does."""
    chances = move_chances(rules, look_up, states[rows], games["roll"][rows])
    codes = games["moves"][rows, : chances.shape[1]]
    sources, targets, _ = move_fields(codes)
    keenness = np.where(codes >= records.PASS, 1, 2 + (targets > sources))
    best: Codes = (keenness * (chances == chances.max(1, keepdims=True))).argmax(1)
    return best


def _is_move(counts: Small, width: int) -> NDArray[np.bool_]:
    return np.arange(width) < counts[:, None]
