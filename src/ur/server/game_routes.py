"""The routes under /api/games."""

from typing import Annotated, Final

from fastapi import APIRouter, Query, Response
from typing_extensions import TypedDict

from ur.records.urgame import format_record
from ur.server.coach_routes import coach_routes
from ur.server.downloads import download
from ur.server.game_views import (
    GameListing,
    GameState,
    GameView,
    game_listing,
    game_state,
    game_view,
)
from ur.server.live_games import LiveGames, check_current
from ur.server.referee import DiceSource, perform
from ur.server.requests import Action, NewGame
from ur.server.visitors import Creator, Token, Visitor
from ur.storage.games import Games

PAGE_SIZE: Final = 12


class GamePage(TypedDict):
    games: list[GameListing]
    more: bool


def game_routes(games: Games, dice: DiceSource) -> APIRouter:
    router = APIRouter(prefix="/api/games")
    live = LiveGames(games)
    router.include_router(coach_routes(games, live))

    @router.get("")
    def list_games(
        owner: Visitor, finished: bool = False, offset: Annotated[int, Query(ge=0, le=10**9)] = 0
    ) -> GamePage:
        """This browser's games, the most recently played first."""
        found = games.summaries(owner, finished=finished, limit=PAGE_SIZE + 1, offset=offset)
        return {"games": [*map(game_listing, found[:PAGE_SIZE])], "more": len(found) > PAGE_SIZE}

    @router.post("", status_code=201)
    def create_game(new: NewGame, owner: Creator) -> GameView:
        return game_view(games.add(owner, new.record(), new.colours()))

    @router.get("/{game_id}")
    def read_game(game_id: str, owner: Visitor, token: Token) -> GameView:
        with live.open(game_id, token=token, owner=owner) as stored:
            return game_view(stored)

    @router.get("/{game_id}/record")
    def download_record(game_id: str, owner: Visitor, token: Token) -> Response:
        with live.open(game_id, token=token, owner=owner) as stored:
            record = stored.record
            date = record.date.date() if record.date else ""
            title = f"{record.names['light']} v {record.names['dark']} {date}"
            return download(format_record(record), title, "urgame")

    @router.post("/{game_id}/actions")
    def act(game_id: str, action: Action, token: Token) -> GameState:
        """Add one event. It is on disk before this answers."""
        with live.open(game_id, token=token) as stored:
            check_current(stored, action.seq)
            perform(stored.record, action, dice)
            return game_state(stored.record, whole_log=False)

    @router.delete("/{game_id}", status_code=204)
    def delete_game(game_id: str, owner: Visitor) -> None:
        games.delete(owner, game_id)

    return router
