import io
import sys

import pytest

from tests.cli.running import Result
from ur.cli.main import main


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a folder of its own to work in, and a terminal of 80 columns."""
    monkeypatch.setenv("UR_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "PYTHONIOENCODING"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def ur(monkeypatch):
    """Run the command in this process, which is far quicker than starting another."""

    def run(*arguments, typed=b"", encoding="utf-8"):
        content = typed.encode() if isinstance(typed, str) else typed
        out, err = (io.TextIOWrapper(io.BytesIO(), encoding, newline="\n") for _ in range(2))
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["ur", *map(str, arguments)])
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(content))))
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", err)
            with pytest.raises(SystemExit) as stop:
                main()
        err.flush()
        return Result(stop.value.code, *(s.buffer.getvalue().decode(encoding) for s in (out, err)))

    return run
