"""The viewer over HTTP. Its files say nothing of any world, and all of its data needs the control key."""

from collections.abc import Awaitable, Callable
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, FastAPI, HTTPException, Query, Request, Response

from worldreplay.servers.gateway.control import behind_key
from worldreplay.stage import Stage
from worldreplay.viewer.atlas import Atlas
from worldreplay.viewer.facts import facts
from worldreplay.viewer.outline import moment, outline
from worldreplay.viewer.pages import Asked, Json
from worldreplay.viewer.records import records
from worldreplay.viewer.sight import Sight
from worldreplay.viewer.story import story

_HERE = Path(__file__).parent
_FILES = {path.name: path for path in [*(_HERE / "page").iterdir(), _HERE.parent / "report/templates/base.css"]}
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_LISTS = {"story": story, "records": records, "facts": facts}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def viewer(stage: Stage, key: str, opening: datetime | None = None) -> FastAPI:
    """It opens at `opening`, or else at the end."""
    api = behind_key(FastAPI(openapi_url=None), _data_routes(stage, opening), key)

    @api.get("/")
    @api.get("/{name}")
    async def file(name: str = "index.html") -> Response:
        if name not in _FILES:
            raise HTTPException(404)
        return Response(_FILES[name].read_bytes(), media_type=_TYPES.get(_FILES[name].suffix))

    @api.middleware("http")
    async def guard(request: Request, proceed: Callable[[Request], Awaitable[Response]]) -> Response:
        response = await proceed(request)
        response.headers.update(_HEADERS)
        return response

    return api


def _data_routes(stage: Stage, opening: datetime | None) -> APIRouter:
    router, atlas = APIRouter(prefix="/data"), cache(lambda: Atlas(stage))

    @router.get("/outline")
    def get_outline() -> Json:
        return outline(atlas(), opening)

    @router.get("/{name}")
    def get_list(name: str, asked: Annotated[Asked, Query()]) -> Json:
        if name not in _LISTS:
            raise HTTPException(404)
        sight = Sight(atlas(), stage.file.instant(asked.at), asked.everything)
        return {"moment": moment(sight), **_LISTS[name](sight, asked)}

    return router
