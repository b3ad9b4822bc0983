"""The application: routes, static files, and errors as JSON that names the cause."""

import mimetypes
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException as RoutingError
from starlette.middleware.gzip import GZipMiddleware

from ur.errors import StorageError, TooLargeError, UrError
from ur.rules.board import ROUTES
from ur.rules.drawing.svg import artwork, draw_board
from ur.server.analysis_routes import analysis_routes
from ur.server.dice_cup import DiceSource
from ur.server.game_routes import game_routes
from ur.server.guards import Guards
from ur.server.history_routes import history_routes
from ur.server.hosting import Hosting
from ur.server.import_routes import import_routes
from ur.server.learn_routes import learn_routes
from ur.server.practice_routes import practice_routes
from ur.server.print_routes import print_routes
from ur.server.relevance_routes import relevance_routes
from ur.server.rules_routes import rules_routes
from ur.server.table_routes import table_routes
from ur.server.thinkers import Thinker
from ur.server.workshop_routes import workshop_routes
from ur.solver.errors import BadTableError, MissingTableError
from ur.storage.database import Database
from ur.storage.games import Games, StaleGameError, UnknownGameError
from ur.storage.house_rules import HouseRules, NameTakenError
from ur.version import __version__
from ur.words import quoted

WEB_FOLDER: Final = Path(__file__).parents[1] / "web"

_BOARDS: Final = {route.board.name: route.board for route in ROUTES.values()}
_STATUSES: Final[dict[type[UrError], int]] = {
    UnknownGameError: 404,
    StaleGameError: 409,
    NameTakenError: 409,
    TooLargeError: 413,
    MissingTableError: 424,
    BadTableError: 424,
    StorageError: 507,
}
# Windows takes these from its registry, where they are often wrong, and browsers are strict.
_MEDIA_TYPES: Final = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(
    database: Database,
    *,
    allowed_hosts: Iterable[str] = (),
    loopback_only: bool = True,
    hosting: Hosting | None = None,
    dice: DiceSource | None = None,
    thinks_apart: bool = False,
) -> FastAPI:
    bots, coach = Thinker(apart=thinks_apart), Thinker(apart=thinks_apart)
    # The documentation pages would load their scripts from the internet.
    app = FastAPI(title="ur", version=__version__, docs_url=None, redoc_url=None)
    app.state.hosting = hosting or Hosting()
    app.add_middleware(GZipMiddleware, minimum_size=4000, compresslevel=5)
    app.add_middleware(Guards, allowed_hosts=allowed_hosts, loopback_only=loopback_only)
    for kind in (UrError, RequestValidationError, RoutingError):
        app.add_exception_handler(kind, _explain)
    app.include_router(game_routes(Games(database), dice, bots, coach))
    app.include_router(rules_routes(HouseRules(database)))
    app.include_router(table_routes())
    app.include_router(import_routes(Games(database)))
    app.include_router(analysis_routes())
    app.include_router(practice_routes(database))
    app.include_router(workshop_routes())
    app.include_router(history_routes())
    app.include_router(print_routes())
    app.include_router(relevance_routes())
    app.include_router(learn_routes())

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok", "version": __version__}

    @app.get("/art/{name}.svg", include_in_schema=False)
    async def art(name: str) -> Response:
        if name != "pieces" and name not in _BOARDS:
            raise HTTPException(404)
        image = draw_board(_BOARDS[name]) if name in _BOARDS else artwork(name)
        return Response(image, media_type=_MEDIA_TYPES[".svg"])

    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    app.mount("/", StaticFiles(directory=WEB_FOLDER, html=True))
    return app


async def _explain(_request: Request, error: Exception) -> Response:
    status, message = 422, str(error)
    if isinstance(error, RoutingError):
        status, message = error.status_code, error.detail
    elif isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        message = f"The request is not valid at {quoted(where)}: {fault['msg']}."
    else:
        status = next((s for kind, s in _STATUSES.items() if isinstance(error, kind)), status)
    return JSONResponse({"error": message}, status)
