"""Stored games: a record's header in one row, and each event in a row of its own."""

import contextlib
import json
import secrets
import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from ur.errors import MalformedError, StorageError, UrError
from ur.files import located
from ur.records.event_lines import format_event, parse_event
from ur.records.record import Record
from ur.records.urgame import format_header, parse_header
from ur.rules.notation import parse_position
from ur.rules.position import Position
from ur.rules.side import SIDES, Side
from ur.storage.database import Database
from ur.words import quoted

DEFAULT_COLOURS: Final[Mapping[Side, str]] = {"light": "shell", "dark": "jet"}


class UnknownGameError(UrError):
    """No stored game has this id."""


class StaleGameError(UrError):
    """The stored game has gone on since this copy of it was read."""


@dataclass
class StoredGame:
    id: str
    owner: str
    token: str
    """The secret that lets its holder act in the game."""
    record: Record
    colours: Mapping[Side, str]
    saved_events: int
    saved_help: frozenset[str] = frozenset()
    secret: str = ""
    """What the server derives the rolls from. It enters the record only at the end."""
    room: str | None = None
    """For a player's own copy of a finished game by link: where it was played."""

    @property
    def is_saved(self) -> bool:
        record = self.record
        return len(record.game.events) == self.saved_events and record.help_used <= self.saved_help


class GameSummary(NamedTuple):
    """What a list shows of a game, read without replaying it."""

    id: str
    updated: float
    winner: Side | None
    colours: Mapping[Side, str]
    header: Record | None
    """The record before its first event; None, like ``position``, if the row is damaged."""
    position: Position | None
    room: str | None = None


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self, owner: str, record: Record, colours: Mapping[Side, str] = DEFAULT_COLOURS
    ) -> StoredGame:
        """Store a game, new or already under way."""
        with self._database.transaction(write=True) as sql:
            return insert_game(sql, owner, record, colours)

    def save(self, stored: StoredGame) -> None:
        """Put a game's new events, seats and help on disk. After an error, load it again."""
        with self._database.transaction(write=True) as sql:
            if _count_events(sql, stored.id) != stored.saved_events:
                raise StaleGameError("This game has gone on, or was deleted, somewhere else.")
            _keep_stored_help(sql, stored)
            count = _append_events(sql, stored)
        stored.saved_events, stored.saved_help = count, frozenset(stored.record.help_used)

    def load(self, game_id: str) -> StoredGame:
        """Replay a stored game."""
        with self._database.transaction() as sql:
            row = sql.execute(
                "SELECT room, owner, token, header, light_colour, dark_colour, position, secret"
                " FROM games WHERE id = ?",
                (game_id,),
            ).fetchone()
            lines = sql.execute(
                "SELECT number, line FROM events WHERE game = ? ORDER BY number", (game_id,)
            ).fetchall()
        if row is None:
            raise UnknownGameError("There is no such game.")
        owner, token, header, light, dark, position, secret = map(str, row[1:])
        with blaming_damage():
            record = replay(header, lines, position)
        colours: dict[Side, str] = {"light": light, "dark": dark}
        saved = len(lines), frozenset(record.help_used)
        return StoredGame(game_id, owner, token, record, colours, *saved, secret, row[0])

    def count_events(self, game_id: str) -> int | None:
        """How many events are on disk, or None if the game is not."""
        with self._database.transaction() as sql:
            return _count_events(sql, game_id)

    def count_unfinished(self, owner: str) -> int:
        """An owner's open games, those by link included."""
        with self._database.transaction() as sql:
            query = (
                "SELECT (SELECT count(*) FROM games WHERE owner = :owner AND (winner IS NULL) = 1)"
                " + (SELECT count(*) FROM sitters WHERE owner = :owner AND copy IS NULL)"
            )
            return int(sql.execute(query, {"owner": owner}).fetchone()[0])

    def summaries(
        self, owner: str, *, finished: bool, limit: int, offset: int = 0
    ) -> list[GameSummary]:
        """An owner's finished or unfinished games, the most recently played first."""
        with self._database.transaction() as sql:
            rows = sql.execute(
                "SELECT CAST(updated AS REAL), winner, room, id, light_colour, dark_colour,"
                " header, position FROM games WHERE owner = ? AND (winner IS NULL) = ?"
                # Some clocks tick slowly enough for two games to share a time.
                " ORDER BY updated DESC, rowid DESC LIMIT ? OFFSET ?",
                (owner, not finished, limit, offset),
            ).fetchall()
        return [
            _summary(updated, winner, *map(str, texts))._replace(room=room)
            for updated, winner, room, *texts in rows
        ]

    def delete(self, owner: str, game_id: str) -> None:
        with self._database.transaction(write=True) as sql:
            query = "SELECT room FROM games WHERE id = ? AND owner = ?"
            if (room := sql.execute(query, (game_id, owner)).fetchone()) is None:
                raise UnknownGameError("There is no such game.")
            sql.execute("DELETE FROM games WHERE id = ?", (game_id,))
            # A room goes with the last copy of its game.
            sql.execute(
                "DELETE FROM rooms WHERE id = ?"
                " AND NOT EXISTS (SELECT 1 FROM sitters WHERE room = rooms.id)",
                room,
            )


def insert_game(
    sql: sqlite3.Connection,
    owner: str,
    record: Record,
    colours: Mapping[Side, str],
    room: str | None = None,
) -> StoredGame:
    """``Games.add``, as part of a larger transaction."""
    token = secrets.token_urlsafe(32)
    stored = StoredGame(secrets.token_hex(8), owner, token, record, colours, 0, room=room)
    sql.execute(
        "INSERT INTO games (id, owner, token, light_colour, dark_colour, room, header, updated,"
        " position) VALUES (?, ?, ?, ?, ?, ?, '', 0, '')",
        (stored.id, owner, token, colours["light"], colours["dark"], room),
    )
    stored.saved_events = _append_events(sql, stored)
    stored.saved_help = frozenset(record.help_used)
    return stored


@contextlib.contextmanager
def blaming_damage() -> Iterator[None]:
    try:
        yield
    except (UrError, ValueError, TypeError, KeyError) as error:
        raise StorageError(f"The stored game is damaged, and was left as it is. {error}") from error


def _count_events(sql: sqlite3.Connection, game_id: str) -> int | None:
    row = sql.execute(
        "SELECT (SELECT coalesce(max(number) + 1, 0) FROM events WHERE game = id)"
        " FROM games WHERE id = ?",
        (game_id,),
    ).fetchone()
    return None if row is None else int(row[0])


def _keep_stored_help(sql: sqlite3.Connection, stored: StoredGame) -> None:
    """Help adds no event, so another process may have noted some that this copy lacks."""
    (header,) = sql.execute("SELECT header FROM games WHERE id = ?", (stored.id,)).fetchone()
    if header != format_header(stored.record):
        stored.record.help_used.update(parse_header(str(header)).help_used)


def _append_events(sql: sqlite3.Connection, stored: StoredGame) -> int:
    game = stored.record.game
    events = game.events
    fresh = json.dumps([format_event(event) for event in events[stored.saved_events :]])
    # One statement: on a busy server, each is a wait for Python's lock while holding SQLite's.
    sql.execute(
        "INSERT INTO events SELECT ?, ? + key, value FROM json_each(?)",
        (stored.id, stored.saved_events, fresh),
    )
    header, position = format_header(stored.record), str(game.position)
    sql.execute(
        "UPDATE games SET header = ?, updated = ?, position = ?, winner = ?, secret = ?"
        " WHERE id = ?",
        (header, time.time(), position, game.winner, stored.secret, stored.id),
    )
    return len(events)


def replay(header: str, lines: Iterable[tuple[object, object]], position: str) -> Record:
    """The game of a header and numbered event lines, which must lead to ``position``."""
    record = parse_header(header)
    for index, (number, line) in enumerate(lines):
        with located(f"Event {index + 1}"):
            if number != index:
                raise MalformedError("It is missing.")
            record.game.apply(parse_event(str(line)))
    # A game that has lost its last events still replays.
    if (reached := str(record.game.position)) != position:
        raise MalformedError(f"Its events lead to {reached}, not to {quoted(position)}.")
    return record


def _summary(updated: float, winner: Side | None, *texts: str) -> GameSummary:
    game_id, light, dark, header, position = texts
    colours: dict[Side, str] = {"light": light, "dark": dark}
    # One damaged game must not hide the others.
    if winner in (None, *SIDES):
        with contextlib.suppress(UrError):
            record = parse_header(header)
            reached = parse_position(position, record.game.rules)
            return GameSummary(game_id, updated, winner, colours, record, reached)
    return GameSummary(game_id, updated, None, colours, None, None)
