"""The routes of the pages that teach. They store nothing, and need no table and no compiling."""

from fastapi import APIRouter

from ur.learn.script import lesson, lessons
from ur.rules.dice import DICE
from ur.server.analysis_routes import PositionRequest
from ur.server.learn_danger import DangerTable, danger_table
from ur.server.learn_tactics import Tactics, tactics_view
from ur.server.learn_views import (
    DiceView,
    LessonListing,
    LessonView,
    dice_view,
    lesson_listing,
    lesson_view,
)


def learn_routes() -> APIRouter:
    router = APIRouter(prefix="/api/learn")

    @router.get("/lessons")
    def list_lessons() -> list[LessonListing]:
        return [lesson_listing(each) for each in lessons()]

    @router.get("/lesson")
    def read_lesson(name: str) -> LessonView:
        return lesson_view(lesson(name))

    @router.get("/dice")
    def list_dice() -> list[DiceView]:
        return [dice_view(name) for name in DICE]

    @router.get("/tactics")
    def read_tactics() -> Tactics:
        return tactics_view()

    @router.post("/danger")
    def count_dangers(asked: PositionRequest) -> DangerTable:
        return danger_table(asked.resolve())

    return router
