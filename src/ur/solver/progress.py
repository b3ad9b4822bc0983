"""How far a long job has come."""

from collections.abc import Callable
from typing import Literal, NamedTuple

Phase = Literal["waiting", "checking", "preparing", "solving", "done"]
"""Waiting is for another process that has the same table in hand. Preparing includes compiling."""


class Progress(NamedTuple):
    phase: Phase
    fraction: float = 0.0
    """Of the phase, from 0 to 1. A solve that resumes starts above 0."""
    seconds_left: float | None = None
    """None where there is nothing to judge by."""


Listener = Callable[[Progress], object]
"""Called in the caller's own thread, up to ten times a second. If it raises, the job stops."""


def ignore(_progress: Progress) -> None:
    """The listener for when nobody listens."""
