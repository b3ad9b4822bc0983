"""A server and a game, for the benchmarks of load and of storage."""

import contextlib
import re
import subprocess
import sys
from collections.abc import Iterator

import psutil

import ur


@contextlib.contextmanager
def serving() -> Iterator[tuple[str, psutil.Process]]:
    command = [sys.executable, "-m", "ur", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield re.findall(r"http://\S+", server.stdout.readline())[0], psutil.Process(server.pid)
        finally:
            server.terminate()


def finished_game(seed: int) -> ur.Game:
    return ur.play_out(ur.Game(seed=seed), ur.bot("habits"), ur.bot("habits"), seed=seed)
