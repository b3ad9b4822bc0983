"""The beginner's method: ask a few questions in order, and keep the moves that pass."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Final

from ur.bots.base import random_bot
from ur.rules.board import WAITING
from ur.rules.moves import Move, legal_moves
from ur.rules.position import Position
from ur.rules.side import OPPONENT


def lands_on_rosette(move: Move) -> bool:
    return move.lands_on_rosette


def captures(move: Move) -> bool:
    return bool(move.captured)


def holds_shared_rosette(move: Move) -> bool:
    """The move does not leave a safe rosette that both sides use."""
    rules, source = move.position.rules, move.source
    return source is None or not (source in rules.safe_steps and rules.track.enemy_steps[source])


def stops_out_of_reach(move: Move) -> bool:
    """No enemy piece on the board could capture the moved piece with one roll."""
    rules, target = move.position.rules, move.target
    if target is None or not (their_steps := rules.track.enemy_steps[target]):
        return True
    reply = move.after._replace(turn=OPPONENT[move.position.turn])
    return not any(
        answer.source != WAITING and answer.target in their_steps
        for roll in rules.dice_set.rolls
        for answer in legal_moves(reply, roll)
    )


HABITS: Final[dict[str, Callable[[Move], bool]]] = {
    "rosette": lands_on_rosette,
    "capture": captures,
    "hold": holds_shared_rosette,
    "safety": stops_out_of_reach,
}


@dataclass(frozen=True)
class HabitsBot:
    """Drops the moves that fail each habit in turn, unless none would be left."""

    order: tuple[str, ...] = tuple(HABITS)

    def __str__(self) -> str:
        return f"habits:{','.join(self.order)}"

    def __call__(self, position: Position, moves: Sequence[Move], rng: Random) -> Move:
        candidates = [m for m in moves if m.kind == "move" and (not m.is_backward or m.captured)]
        if moves[-1].kind == "risk" and (moves[0].kind != "move" or _risk_enters_bird(moves[-1])):
            return moves[-1]
        if not candidates:
            return next(move for move in moves if move.kind == "pass")
        for habit in self.order:
            if len(candidates) > 1:
                candidates = list(filter(HABITS[habit], candidates)) or candidates
        return random_bot(position, candidates, rng)


def _risk_enters_bird(risk: Move) -> bool:
    raised = risk.position.rules.dice_set.risks[risk.roll]
    return any(move.bird and move.source == WAITING for move in legal_moves(risk.position, raised))
