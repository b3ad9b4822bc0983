"""What every test gets: no way into the player's own data, and repeatable Hypothesis runs."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# No deadline: a busy machine must not fail a test.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True, scope="session")
def _session_home(tmp_path_factory):
    """The UR_HOME of fixtures that outlive a test, and so are set up before ``ur_home``."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("UR_HOME", str(tmp_path_factory.mktemp("session-home")))
        yield


@pytest.fixture(autouse=True)
def ur_home(_session_home, tmp_path_factory, monkeypatch):
    """An empty UR_HOME for each test, apart from its ``tmp_path``."""
    home = tempfile.mkdtemp(prefix="home-", dir=tmp_path_factory.getbasetemp())
    monkeypatch.setenv("UR_HOME", home)
    return Path(home)
