"""Starting the server: finding a port, saying where it is, and opening the browser."""

import contextlib
import errno
import ipaddress
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterable
from typing import Final

import uvicorn

from ur.errors import UrError
from ur.server.app import create_app
from ur.storage.database import Database

USUAL_PORT: Final = 4500
"""Tried first, then the next few: a browser keeps its settings and open tabs by port."""

_PORT_TAKEN: Final = (errno.EADDRINUSE, errno.EACCES)


def serve(
    host: str = "127.0.0.1",
    port: int | None = None,
    open_browser: bool = True,
    allowed_hosts: Iterable[str] = (),
) -> None:
    """Run the web app until Ctrl-C."""
    with contextlib.closing(Database()) as database, _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        address = ipaddress.ip_address(bound)
        names = [*allowed_hosts, host]
        if not address.is_loopback:
            names += [socket.gethostname(), f"{socket.gethostname()}.local"]
        app = create_app(database, allowed_hosts=names, loopback_only=address.is_loopback)
        if address.is_unspecified:
            bound = "127.0.0.1" if address.version == 4 else "::1"
        url = f"http://{f'[{bound}]' if ':' in bound else bound}:{port}/"
        print(f"The Royal Game of Ur is at {url}\nPress Ctrl-C to stop.", flush=True)
        if open_browser and _has_screen():
            # The socket listens already, so the browser's request simply waits its turn.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        config = uvicorn.Config(
            app, log_level="warning", access_log=False, ws="none", timeout_graceful_shutdown=3
        )
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run(sockets=[listener])


def _listen(host: str, port: int | None) -> socket.socket:
    candidates = [*range(USUAL_PORT, USUAL_PORT + 20), 0] if port is None else [port]
    for candidate in candidates:
        try:
            return _bind(host, candidate)
        except (OSError, OverflowError, UnicodeError) as error:
            if candidate != candidates[-1] and getattr(error, "errno", None) in _PORT_TAKEN:
                continue
            raise UrError(_why_not(host, candidate, error)) from error
    raise AssertionError("the last candidate either binds or raises")


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    # asyncio sets this only on sockets that it made; without it each answer can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _why_not(host: str, port: int, error: Exception) -> str:
    if getattr(error, "errno", None) == errno.EADDRINUSE:
        return f"Port {port} is in use. Choose another, or leave --port out to find a free one."
    return f"Cannot listen on {host}, port {port}: {getattr(error, 'strerror', None) or error}."


def _has_screen() -> bool:
    # Without one, webbrowser would take over the terminal with a text browser.
    wanted = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in wanted)
