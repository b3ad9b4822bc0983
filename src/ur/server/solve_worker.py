"""The process that solves a table for the server.

Its argument is the rules' options as JSON, and it prints a line of JSON for each step.
"""

import json
import os
import sys

from ur.errors import UrError
from ur.rules.presets import DEFAULT_RULES
from ur.solver.solving import solve

_NICENESS = 10


def _tell(message: object) -> None:
    try:
        print(json.dumps(message), flush=True)
    except OSError:
        os._exit(1)  # The server is gone, however it ended. Finished layers are on disk.


def main(options: str) -> None:
    if sys.platform != "win32":
        os.nice(_NICENESS)  # A solve takes every core, and games must still be answered.
    try:
        rules = DEFAULT_RULES.with_options(**json.loads(options))
        solve(rules, progress=lambda progress: _tell(progress._asdict()))
    except UrError as error:
        _tell({"error": str(error)})
        sys.exit(2)


if __name__ == "__main__":
    main(sys.argv[1])
