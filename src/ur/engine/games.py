"""Many games at once, played in step by compiled code."""

from collections.abc import Callable, Sequence
from typing import Final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ur.engine.encoding import encode_habits, encode_position, encode_rules
from ur.engine.kernels import records
from ur.engine.kernels.playing import play, seed_games
from ur.engine.kernels.surveying import survey
from ur.engine.policies import Policy
from ur.engine.searching import workspace
from ur.rules.position import start_position
from ur.rules.ruleset import Rules

EVERY_ROLL: Final = 1
EVERY_CHOICE: Final = 2
NEVER: Final = records.MOST_MOVES + 1
"""When a game waits for a player: the fewest moves that a roll must have. A lost one has a pass."""

_SEEDS: Final = 1 << 64


class Playouts:
    """Games between players 0 and 1, one to a row, which play on until they wait.

    A player chooses by its ``habits``, and with none at random.

    A game's dice depend only on ``seed`` and its number. Light always starts: player 0 in the
    games with even numbers, and player 1 in the others.
    """

    def __init__(
        self,
        rules: Rules,
        seed: int,
        numbers: ArrayLike,
        max_rolls: int,
        waits: Sequence[int] = (EVERY_CHOICE, EVERY_CHOICE),
        habits: Sequence[Sequence[str]] = ((), ()),
    ) -> None:
        self.rules = rules
        self.heat = np.zeros((2, records.STEPS), np.int64)
        """By step: how many of both sides' pieces stood there at a roll, and were captured."""
        coded = np.array([*map(encode_habits, habits)], np.int64)
        self._manners, self._spare = (coded, np.array(waits, np.int64)), np.zeros(NEVER, np.int64)
        self._max_rolls = max_rolls
        self._seed = np.uint64(seed % _SEEDS)
        self._start = encode_position(start_position(rules))
        self.states, self.games = self._begun(numbers)

    def restart(self, rows: NDArray[np.intp], numbers: ArrayLike) -> None:
        """Put the games with these numbers in these rows."""
        self.states[rows], self.games[rows] = self._begun(numbers)

    def advance(self) -> None:
        """Play each waiting game's ``games["chosen"]``, which must be under its ``move_count``."""
        self._play(self.states, self.games)

    def prolong(self, max_rolls: int) -> None:
        """Go on with the games that were cut, as if this had always been the limit. None waits."""
        self._max_rolls = max_rolls
        self.advance()

    def survey(self) -> None:
        """Count the chosen moves, in ``games`` and ``heat``. Games must wait at every roll."""
        survey(encode_rules(self.rules), self.states, self.games, self.heat, workspace().frames)

    def finish(
        self, policies: Sequence[Policy | None], watch: Callable[[], None] | None = None
    ) -> None:
        """Play every game out. None leaves the choice made. ``watch`` sees each round."""
        while self.games["move_count"].any():
            for player, policy in enumerate(policies):
                if policy:
                    policy(self.rules, self.states, self.games, player)
            if watch:
                watch()
            self.advance()

    @property
    def players(self) -> NDArray[np.int8]:
        """For each game, the player whose turn it is; once it is over, the loser."""
        turns: NDArray[np.int8] = self.states["turn"] ^ self.games["light_player"]
        return turns

    def _begun(self, numbers: ArrayLike) -> tuple[records.Records, records.Records]:
        numbers = np.array(numbers, np.int64)
        states, games = self._start.repeat(len(numbers)), np.zeros(len(numbers), records.GAME)
        games["light_player"], games["leader"] = numbers & 1, records.NOBODY
        seed_games(games, self._seed, numbers)
        self._play(states, games)
        return states, games

    def _play(self, states: records.Records, games: records.Records) -> None:
        play(encode_rules(self.rules), states, games, *self._manners, self._max_rolls, self._spare)
