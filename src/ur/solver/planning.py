"""What a solve would take, and whether this machine can do it."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Final

from ur.errors import MalformedError, TooLargeError
from ur.rules.presets import label
from ur.rules.ruleset import Rules
from ur.solver import machine
from ur.solver.errors import BadTableError, MissingTableError
from ur.solver.identity import race_rules
from ur.solver.index.arrivals import Arrivals
from ur.solver.index.stages import Stages
from ur.solver.store.format import checked_header
from ur.solver.store.paths import Paths, storage_errors
from ur.solver.sweeping.costs import Costs
from ur.words import counted, quoted

MAX_THREADS: Final = 1024
_USABLE_MEMORY: Final = 0.85
_LONG_SECONDS: Final = 60
_LARGE_BYTES: Final = 10**9


@dataclass(frozen=True)
class Plan:
    """The cost of solving a rule set from nothing. ``str()`` gives it as a sentence."""

    rules: Rules
    positions: int
    """Unfinished positions, as the side to roll sees them. This figure is exact."""
    memory: int
    """Bytes, at the peak."""
    disk: int
    """Bytes, at the peak."""
    table_size: int
    """The bytes that stay on disk."""
    seconds: float
    """A rough estimate, which leaves out the first compilation."""
    threads: int
    path: Path
    solved: bool
    """Whether a finished table is there already."""

    @property
    def needs_confirming(self) -> bool:
        """Whether there is a solve to do that takes over a minute or a gigabyte of disk."""
        return not self.solved and (self.seconds > _LONG_SECONDS or self.disk > _LARGE_BYTES)

    def __str__(self) -> str:
        return (
            f"{label(self.rules)} has {self.positions:,} positions. Solving it takes about "
            f"{in_bytes(self.memory)} of memory, {in_bytes(self.disk)} of disk and "
            f"{in_time(self.seconds)} on {counted(self.threads, 'thread')}."
        )


def plan(rules: Rules, *, threads: int | None = None, force: bool = False) -> Plan:
    """Count a game without solving it. With ``force``, plan as if it had no table.

    Raises TooLargeError, naming the largest number of pieces that would fit, if there is no table
    and this machine lacks the memory or the disk to make one.
    """
    if threads is None:
        threads = machine.cores()
    elif type(threads) is not int or not 1 <= threads <= MAX_THREADS:
        raise MalformedError(
            f"threads must be a whole number from 1 to {MAX_THREADS}, not {quoted(threads)}."
        )
    solved = not force and _is_solved(rules)
    if not solved and (lack := _lack(rules)):
        raise TooLargeError(f"{label(rules)} is too large to solve here: {lack}. {_advice(rules)}")
    costs = costs_of(race_rules(rules))
    return Plan(
        rules,
        positions=int(costs.positions.sum()),
        memory=costs.memory(),
        disk=costs.disk(),
        table_size=costs.table_bytes(),
        seconds=costs.seconds(min(threads, machine.cores())),
        threads=threads,
        path=Paths.of(rules).table,
        solved=solved,
    )


@lru_cache(maxsize=32)
def costs_of(race: Rules) -> Costs:
    stages = _stages_of(race)
    return Costs(stages, Arrivals(stages))


def in_bytes(count: float) -> str:
    """``276 MB``, ``11.5 GB``."""
    for unit in ("kB", "MB", "GB", "TB"):
        count /= 1000
        if count < 999.5:
            return f"{count:.3g} {unit}"
    return f"{count:,.0f} TB"


def in_time(seconds: float) -> str:
    """``8 seconds``, ``12 minutes``."""
    for unit, length in (("day", 86_400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * length:
            return counted(round(seconds / length), unit)
    return counted(max(round(seconds), 1), "second")


_stages_of = lru_cache(maxsize=32)(Stages)


def _is_solved(rules: Rules) -> bool:
    try:
        checked_header(rules)
    except (MissingTableError, BadTableError):
        return False
    return True


def _lack(rules: Rules) -> str | None:
    """Why the machine cannot solve these rules, if it cannot."""
    paths, race = Paths.of(rules), race_rules(rules)
    with storage_errors(f"use {paths.table.parent}"):
        free = machine.free_disk(paths.table.parent) + paths.draft_size()
    # The table's size alone refuses the vast games, whose other costs are slow to work out.
    positions = _stages_of(race).half_sizes().sum()
    if 2 * positions > free or costs_of(race).disk() > free:
        needed = 2 * positions if 2 * positions > free else costs_of(race).disk()
        return (
            f"its {_roughly(positions)} positions need {in_bytes(needed)} of disk, and "
            f"{paths.table.parent} has {in_bytes(free)} free"
        )
    memory, usable = costs_of(race).memory(), _USABLE_MEMORY * machine.memory()
    if memory > usable:
        return (
            f"its {_roughly(positions)} positions need {in_bytes(memory)} of memory, and this "
            f"machine can spare {in_bytes(usable)}"
        )
    return None


def _roughly(count: float) -> str:
    return f"{count:,.0f}" if count < 2**53 else f"{count:.1e}"


def _advice(rules: Rules) -> str:
    fitting = 0
    while fitting + 1 < rules.pieces and not _lack(rules.with_options(pieces=fitting + 1)):
        fitting += 1
    if not fitting:
        return "Not even one piece a side would fit."
    return f"The most that would fit is {counted(fitting, 'piece')} a side (pieces={fitting})."
