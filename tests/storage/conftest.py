import contextlib

import pytest

from ur.storage.database import Database
from ur.storage.games import Games


@pytest.fixture
def database():
    with contextlib.closing(Database()) as opened:
        yield opened


@pytest.fixture
def games(database):
    return Games(database)


@pytest.fixture
def tamper(database):
    """Run SQL behind the stores' backs."""

    def execute(statement, *values):
        with database.transaction(write=True) as sql:
            return sql.execute(statement, values).fetchall()

    return execute
