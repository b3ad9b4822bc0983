"""Long work in a low-priority process, so that the server stays responsive and can cancel it.

The process takes one argument of JSON, and prints a line of JSON for each thing it has to tell.
"""

import contextlib
import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any, Final

from ur.errors import UrError

Message = dict[str, Any]
Tell = Callable[[Message], None]

_NICENESS: Final = 10
_PULSE_SECONDS: Final = 1


class Worker:
    """The server's end. ``note`` gets each message, on another thread."""

    def __init__(self, module: str, argument: object, note: Tell, if_stopped: str) -> None:
        self.error: str | None = None
        self._is_cancelled = False
        if sys.platform == "win32":
            flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        else:
            flags = 0
        # Apart from the terminal, whose Ctrl-C is for the server. -P keeps the current folder's
        # files from being imported.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, json.dumps(argument)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
            creationflags=flags,
        )
        self._watcher = threading.Thread(target=self._watch, args=(note, if_stopped), daemon=True)
        self._watcher.start()

    @property
    def is_running(self) -> bool:
        return self._watcher.is_alive()

    def cancel(self) -> None:
        self._is_cancelled = True
        self._process.kill()
        self._watcher.join()

    def _watch(self, note: Tell, if_stopped: str) -> None:
        with self._process as process:
            assert process.stdout
            for line in process.stdout:
                with contextlib.suppress(json.JSONDecodeError):  # A kill can cut a line short.
                    message = json.loads(line)
                    if "error" in message:
                        self.error = message["error"]
                    elif message:
                        note(message)
        if process.returncode != 0 and not self._is_cancelled:
            self.error = self.error or if_stopped


def work(task: Callable[[Any, Tell], None]) -> None:
    """The process's end: run ``task`` on the argument, for as long as the server is there."""
    if sys.platform != "win32":
        os.nice(_NICENESS)  # The work may take every core, and games must still be answered.
    telling, is_done = threading.Lock(), threading.Event()

    def tell(message: Message) -> None:
        try:
            with telling:
                print(json.dumps(message), flush=True)
        except OSError:
            os._exit(1)  # The server is gone, however it ended.

    def feel_for_the_server() -> None:
        while not is_done.wait(_PULSE_SECONDS):
            tell({})

    threading.Thread(target=feel_for_the_server).start()
    try:
        task(json.loads(sys.argv[1]), tell)
    except UrError as error:
        tell({"error": str(error)})
        sys.exit(2)
    finally:
        is_done.set()
