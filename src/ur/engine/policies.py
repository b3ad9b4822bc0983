"""The ways of playing that compiled code knows."""

from dataclasses import dataclass
from typing import Final, Protocol

import numpy as np

from ur.engine.encoding import encode_rules
from ur.engine.kernels import records
from ur.engine.kernels.habits import choose_by_habit
from ur.engine.kernels.records import Records
from ur.engine.searching import search_games, workspace
from ur.rules.ruleset import Rules

_HABITS: Final = {
    "rosette": records.ROSETTE,
    "capture": records.CAPTURE,
    "hold": records.HOLD,
    "safety": records.SAFETY,
}


class Policy(Protocol):
    """Sets ``games["chosen"]`` wherever a player has to choose. A random move is there already."""

    def __call__(self, rules: Rules, states: Records, games: Records, player: int, /) -> None: ...


def rows_to_choose(states: Records, games: Records, player: int) -> np.typing.NDArray[np.int64]:
    is_to_play = states["turn"] ^ games["light_player"] == player
    return np.flatnonzero((games["move_count"] > 1) & is_to_play)


@dataclass(frozen=True)
class ByHabits:
    order: tuple[str, ...]

    def __call__(self, rules: Rules, states: Records, games: Records, player: int) -> None:
        habits, room = np.array([_HABITS[name] for name in self.order], np.int64), workspace()
        choose_by_habit(encode_rules(rules), states, games, player, habits, room.stack, room.frames)


@dataclass(frozen=True)
class BySearch:
    nodes: int
    blur: float

    def __call__(self, rules: Rules, states: Records, games: Records, player: int) -> None:
        rows = rows_to_choose(states, games, player)
        search_games(rules, states, games, rows, self.nodes, self.blur)
