"""Telling how many games have been played."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator
from typing import Final

Listener = Callable[[int, int], None]
"""Called with the games played and the games in all. It may raise, to stop the study."""

_SECONDS_BETWEEN_LINES: Final = 10


@contextlib.contextmanager
def listening(progress: Listener | bool) -> Iterator[Listener]:
    """True is a bar on a terminal or in a notebook, and elsewhere a line now and then."""
    if not isinstance(progress, bool):
        yield progress
    elif not progress:
        yield lambda _done, _total: None
    elif sys.stderr.isatty() or "ipykernel" in sys.modules:
        with _bar() as listen:
            yield listen
    else:
        yield _lines()


@contextlib.contextmanager
def _bar() -> Iterator[Listener]:
    from rich import progress as bars
    from rich.console import Console

    columns = "Playing", bars.BarColumn(), "{task.completed:,} of {task.total:,} games"
    with bars.Progress(
        *columns,
        bars.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task("", total=1, visible=False)
        yield lambda done, total: bar.update(task, completed=done, total=total, visible=True)


def _lines() -> Listener:
    last_line = time.monotonic()

    def listen(done: int, total: int) -> None:
        nonlocal last_line
        if time.monotonic() - last_line > _SECONDS_BETWEEN_LINES:
            print(f"Played {done:,} of {total:,} games.", file=sys.stderr, flush=True)
            last_line = time.monotonic()

    return listen
