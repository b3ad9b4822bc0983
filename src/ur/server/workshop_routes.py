from fastapi import APIRouter


def workshop_routes() -> APIRouter:
    return APIRouter()
