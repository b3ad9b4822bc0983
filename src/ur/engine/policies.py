"""The ways of playing that compiled code knows."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ur.engine.encoding import encode_rules
from ur.engine.kernels import records
from ur.engine.kernels.habits import choose_by_habit
from ur.engine.kernels.records import Records
from ur.engine.searching import Thinking, search_games, workspace
from ur.rules.ruleset import Rules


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
        habits = np.array([*map(records.HABITS.index, self.order)], np.int64)
        choose_by_habit(encode_rules(rules), states, games, player, habits, workspace().frames)


@dataclass(frozen=True)
class BySearch:
    thinking: Thinking

    def __call__(self, rules: Rules, states: Records, games: Records, player: int) -> None:
        rows = rows_to_choose(states, games, player)
        search_games(rules, states, games, rows, self.thinking)
