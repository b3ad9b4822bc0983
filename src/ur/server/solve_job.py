"""One solve in a process of its own, so that the server stays responsive and can cancel it."""

import contextlib
import json
import subprocess
import sys
import threading
from typing import Any

from ur.rules.ruleset import Rules
from ur.solver.progress import Progress

_STOPPED = (
    "The solve was stopped from outside, perhaps for lack of memory. Its finished layers are kept."
)


class SolveJob:
    def __init__(self, rules: Rules, owner: str) -> None:
        self.rules = rules
        self.owner = owner
        self.progress = Progress("preparing")
        self.error: str | None = None
        self._is_cancelled = False
        if sys.platform == "win32":
            flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        else:
            flags = 0
        # Apart from the terminal, whose Ctrl-C is for the server. -P keeps the current folder's
        # files from being imported.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "ur.server.solve_worker", json.dumps(rules.options)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
            creationflags=flags,
        )
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    @property
    def is_running(self) -> bool:
        return self._watcher.is_alive()

    def cancel(self) -> None:
        """End it now. The next solve of these rules goes on from the finished layers."""
        self._is_cancelled = True
        self._process.kill()
        self._watcher.join()

    def _watch(self) -> None:
        with self._process as process:
            assert process.stdout
            for line in process.stdout:
                with contextlib.suppress(json.JSONDecodeError):  # A kill can cut a line short.
                    self._note(json.loads(line))
        if process.returncode != 0 and not self._is_cancelled:
            self.error = self.error or _STOPPED

    def _note(self, message: dict[str, Any]) -> None:
        if "error" in message:
            self.error = message["error"]
        else:
            self.progress = Progress(**message)
