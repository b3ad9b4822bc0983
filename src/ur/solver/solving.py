"""Making a table."""

import logging

from ur.errors import TooLargeError
from ur.rules.presets import as_rules, label
from ur.rules.ruleset import Rules
from ur.solver.errors import BadTableError, MissingTableError
from ur.solver.identity import race_rules
from ur.solver.planning import costs_of, plan
from ur.solver.progress import Listener, Progress, ignore
from ur.solver.store.paths import Paths, storage_errors
from ur.solver.table import Table, forget_table, open_table
from ur.solver.verifying import check_checksums

_RESUMES = "The finished layers are kept, and the next solve will go on from them."

log = logging.getLogger("ur.solver")


def solve(
    rules: Rules | str,
    *,
    threads: int | None = None,
    force: bool = False,
    progress: Listener | None = None,
) -> Table:
    """The table for these rules, solved first unless a sound one is there already.

    An existing table has all its checksums checked, and is replaced if it is bad or ``force`` is
    given. ``threads`` defaults to every core, and has no effect on the result. However a solve is
    stopped, the next resumes from its finished layers. If another process is solving the same
    table, this waits for it.

    Raises TooLargeError as ``plan`` does, and StorageError if the table cannot be written.
    """
    rules = as_rules(rules)
    listener, paths = progress or ignore, Paths.of(rules)
    threads = plan(rules, threads=threads, force=force).threads
    before = paths.stamp()
    if force or not _has_sound_table(rules, listener):
        with (
            storage_errors(f"write the table in {paths.table.parent}", _RESUMES),
            paths.locked(lambda: listener(Progress("waiting"))),
        ):
            # A table that has appeared meanwhile is as new as one that we would make.
            is_new = paths.stamp() != before and not paths.damage_mark.exists()
            if not (is_new and _has_sound_table(rules, listener)):
                _make_table(rules, threads, listener)
    listener(Progress("done", 1.0, 0.0))
    return open_table(rules)


def _has_sound_table(rules: Rules, listener: Listener) -> bool:
    try:
        check_checksums(rules, listener)
    except MissingTableError:
        return False
    except BadTableError as error:
        log.warning("%s", error)
        return False
    return True


def _make_table(rules: Rules, threads: int, listener: Listener) -> None:
    listener(Progress("preparing", 0.0, plan(rules, threads=threads, force=True).seconds))
    from ur.solver.sweeping.game import solve_layers  # Imports Numba, which takes a second.

    forget_table(Paths.of(rules).table)
    try:
        sweeps = solve_layers(rules, threads, costs_of(race_rules(rules)), listener)
    except MemoryError as error:
        raise TooLargeError(f"Solving {label(rules)} ran out of memory. {_RESUMES}") from error
    log.info("Solved %s in %.1f sweeps.", label(rules), sweeps, extra={"sweeps": sweeps})
