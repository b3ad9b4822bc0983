import pytest
from fastapi.testclient import TestClient

from tests.support.servers import LoadedDice
from ur.server.app import create_app
from ur.storage.database import Database


@pytest.fixture
def database(tmp_path):
    database = Database(tmp_path / "ur.sqlite3")
    yield database
    database.close()


@pytest.fixture
def dice():
    return LoadedDice()


@pytest.fixture
def new_browser(database, dice):
    app = create_app(database, allowed_hosts=["ur.example"], dice=dice)
    return lambda: TestClient(app, base_url="http://127.0.0.1:4500", client=("127.0.0.1", 1))


@pytest.fixture
def client(new_browser):
    return new_browser()
