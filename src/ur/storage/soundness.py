"""Telling a sound database of ours from a foreign, newer or damaged one, without changing it."""

import contextlib
import os
import sqlite3
from pathlib import Path
from typing import Final
from urllib.parse import quote

from ur.errors import StorageError

APPLICATION_ID: Final = 0x55524742
DAMAGED: Final = "is damaged. It was left as it is: restore a backup, or move it away to start anew"


def inspect(path: Path, newest: int, timeout: float) -> None:
    """Raise StorageError, or SQLite's own error, unless the file is safe to write to."""
    # Closing a writable connection folds a log that a crash left into the file. A read-only one
    # does not, but where there is no log it would leave an empty one behind.
    mode = "ro" if _has_log(path) else "rwc"
    address = f"file:{quote(os.fsencode(path), safe='')}?mode={mode}"
    with contextlib.closing(sqlite3.connect(address, timeout=timeout, uri=True)) as connection:
        connection.text_factory = bytes
        connection.execute("BEGIN")
        schema_version(connection, path, newest)
        # SQLite pads a last page that is cut short. Only a log could hold the rest of it.
        is_cut = path.stat().st_size % _number(connection, "PRAGMA page_size")
        report = connection.execute("PRAGMA quick_check(1)").fetchone()
        if report != (b"ok",) or (is_cut and not _has_log(path)):
            raise StorageError(f"The database {path} {DAMAGED}.")


def schema_version(connection: sqlite3.Connection, path: Path, newest: int) -> int:
    """The version of a database that this ur may use: 0 for an empty one."""
    version = _number(connection, "PRAGMA user_version")
    owner = _number(connection, "PRAGMA application_id")
    if version == owner == 0 and _number(connection, "SELECT count(*) FROM sqlite_master") == 0:
        return 0
    if owner != APPLICATION_ID:
        raise StorageError(f"{path} is another program's database. It was left as it is.")
    if version < 1:
        raise StorageError(f"The database {path} {DAMAGED}.")
    if version > newest:
        raise StorageError(
            f"The database {path} has schema version {version}, from a newer ur; this one "
            f"reads up to version {newest}. It was left as it is: upgrade ur."
        )
    return version


def _number(connection: sqlite3.Connection, query: str) -> int:
    return int(connection.execute(query).fetchone()[0])


def _has_log(path: Path) -> bool:
    try:
        return Path(f"{path.resolve()}-wal").stat().st_size > 0
    except OSError:
        return False
