"""What the betting games are played for. Counters never decide the winner: the race does."""

from typing import Final, NamedTuple


class Stakes(NamedTuple):
    counters: int
    """What each player brings."""
    stake: int
    """What each player puts into the pool before the first roll."""

    @property
    def starting_purse(self) -> int:
        return self.counters - self.stake


FINE: Final = 1

STAKES: Final = {
    "none": Stakes(counters=0, stake=0),
    "fines": Stakes(counters=20, stake=5),
    "fortunes": Stakes(counters=25, stake=10),
}
