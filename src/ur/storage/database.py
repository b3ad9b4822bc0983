"""Opening the database, migrating its schema, and turning its failures into plain messages."""

import contextlib
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final

from ur.errors import StorageError
from ur.files import home_folder

TERMINAL: Final = "terminal"
"""The owner of what the command line stores. Browsers own theirs under a random name."""

APPLICATION_ID: Final = 0x55524742
BUSY_SECONDS: Final = 10

Migration = Sequence[str]

MIGRATIONS: Final[Sequence[Migration]] = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            owner TEXT NOT NULL,
            token TEXT NOT NULL,
            header TEXT NOT NULL,
            light_colour TEXT NOT NULL,
            dark_colour TEXT NOT NULL,
            updated REAL NOT NULL,
            position TEXT NOT NULL,
            winner TEXT
        )""",
        "CREATE INDEX games_by_owner ON games (owner, winner IS NULL, updated)",
        """CREATE TABLE events (
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            line TEXT NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE house_rules (
            owner TEXT NOT NULL,
            key TEXT NOT NULL,
            toml TEXT NOT NULL,
            updated REAL NOT NULL,
            PRIMARY KEY (owner, key)
        )""",
    ),
)
"""Entry N takes the schema from version N to N + 1. Add entries; never edit a released one."""

_DAMAGED: Final = (
    "is damaged. It was left as it is: restore a backup, or move it away to start anew"
)
_CAUSES: Final = {
    sqlite3.SQLITE_FULL: "cannot be written: the disk is full. Free some space and try again",
    sqlite3.SQLITE_IOERR: "cannot be read or written: the disk is full or failing",
    sqlite3.SQLITE_READONLY: "cannot be written: it or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened: check its permissions and the space on its disk",
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


def default_path() -> Path:
    return home_folder() / "ur.sqlite3"


class Database:
    """One connection, shared safely between threads. Other processes may use the same file."""

    def __init__(
        self, path: Path | None = None, migrations: Sequence[Migration] = MIGRATIONS
    ) -> None:
        self.path = path or default_path()
        self._lock = threading.RLock()
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(
                f"Cannot make the folder {self.path.parent}: {error.strerror}."
            ) from error
        with self._explained():
            self._connection = sqlite3.connect(
                self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
        try:
            with self._explained():
                self._prepare(migrations)
        except StorageError:
            self.close()
            raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @contextlib.contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing; what is written is on disk when the block ends."""
        with self._lock, self._explained():
            self._connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                yield self._connection
                self._connection.execute("COMMIT")
            finally:
                self._connection.rollback()

    def _prepare(self, migrations: Sequence[Migration]) -> None:
        connection = self._connection
        # Nothing is changed before the file is known to be ours and no newer than we are.
        with self.transaction():
            version = self._version(len(migrations))
        self._use_write_ahead_log()
        for setting in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {setting}")
        if version == len(migrations):
            return
        if version > 0:
            copy = self.path.with_name(f"{self.path.name}.version-{version}")
            with contextlib.closing(sqlite3.connect(copy)) as backup:
                connection.backup(backup)
        with self.transaction(write=True):
            # Asked again, since another process may have migrated in the meantime.
            for migration in migrations[self._version(len(migrations)) :]:
                for statement in migration:
                    connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(migrations)}")

    def _use_write_ahead_log(self) -> None:
        try:
            self._connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            # Two first starts at once: this switch does not wait, and the other one is making it.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise

    def _version(self, newest: int) -> int:
        def value(query: str) -> int:
            return int(self._connection.execute(query).fetchone()[0])

        version = value("PRAGMA user_version")
        is_empty = version == 0 and value("SELECT count(*) FROM sqlite_master") == 0
        if not is_empty and value("PRAGMA application_id") != APPLICATION_ID:
            raise StorageError(f"{self.path} is another program's database. It was left as it is.")
        if version > newest:
            raise StorageError(
                f"The database {self.path} has schema version {version}, from a newer ur; this one "
                f"reads up to version {newest}. It was left as it is: upgrade ur."
            )
        return version

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            cause = _CAUSES.get(primary_code, f"cannot be used: {error}")
            raise StorageError(f"The database {self.path} {cause}.") from error
