"""The web app served on loopback inside the test process, with dice that a test can load."""

import socket
import threading
import time
from collections import deque
from random import Random

import uvicorn

from ur.server.app import create_app
from ur.storage.database import Database


class LoadedDice:
    """Gives the queued rolls first, and seeded ones after them."""

    def __init__(self, seed=1):
        self.queued = deque()
        self._rng = Random(seed)

    def load(self, *rolls):
        self.queued.extend(rolls)

    def __call__(self, outcomes):
        return self.queued.popleft() if self.queued else self._rng.choice(outcomes)


class Server:
    def __init__(self, database_path):
        self.database_path = database_path
        self.dice = LoadedDice()
        self.port = 0
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port = listener.getsockname()[1]
        self.database = Database(self.database_path)
        config = uvicorn.Config(create_app(self.database, dice=self.dice), log_level="warning")
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        while not self._server.started and self._thread.is_alive():
            time.sleep(0.01)

    def stop(self):
        self._server.should_exit = True
        self._thread.join()
        self.database.close()
