"""``ur serve``, which is also what ``ur`` alone does."""

from typing import Annotated

import typer


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="The port.  [default: a free one]"),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open the browser.")
    ] = False,
    allowed_hosts: Annotated[
        list[str] | None,
        typer.Option(
            "--allow-host", metavar="NAME", help="Also answer under this host name; repeatable."
        ),
    ] = None,
) -> None:
    """Start the web app.

    \b
    Examples:
      ur serve
      ur serve --port 8000 --no-browser
    """
    from ur.server import launch

    launch.serve(
        host=host, port=port, open_browser=not no_browser, allowed_hosts=tuple(allowed_hosts or ())
    )
