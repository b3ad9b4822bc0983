"""Ways of choosing for a player in many games at once."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ur.engine.kernels.records import Records
from ur.engine.searching import Thinking, search_games
from ur.rules.ruleset import Rules


class Policy(Protocol):
    """Sets ``games["chosen"]`` wherever a player has to choose. One is chosen already."""

    def __call__(self, rules: Rules, states: Records, games: Records, player: int, /) -> None: ...


def rows_to_choose(states: Records, games: Records, player: int) -> np.typing.NDArray[np.int64]:
    is_to_play = states["turn"] ^ games["light_player"] == player
    return np.flatnonzero((games["move_count"] > 1) & is_to_play)


@dataclass(frozen=True)
class BySearch:
    thinking: Thinking

    def __call__(self, rules: Rules, states: Records, games: Records, player: int) -> None:
        rows = rows_to_choose(states, games, player)
        search_games(rules, states, games, rows, self.thinking)
