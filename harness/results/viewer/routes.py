"""The viewer over HTTP. Its files say nothing of any world, and all of its data needs the control key."""

from collections.abc import Awaitable, Callable
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, FastAPI, HTTPException, Query, Request, Response

from worldreplay.compiled import CompiledScenario
from worldreplay.results.viewer.atlas import Atlas
from worldreplay.results.viewer.facts import facts
from worldreplay.results.viewer.outline import moment, outline
from worldreplay.results.viewer.paging import Asked, Json
from worldreplay.results.viewer.records import records
from worldreplay.results.viewer.sight import Sight
from worldreplay.results.viewer.story import story
from worldreplay.servers.gateway.control import behind_key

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


def viewer(compiled: CompiledScenario, key: str, opening: datetime | None = None) -> FastAPI:
    """It opens at `opening`, or else at the end."""
    api = behind_key(FastAPI(openapi_url=None), _data_routes(compiled, opening), key)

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


def _data_routes(compiled: CompiledScenario, opening: datetime | None) -> APIRouter:
    router, atlas = APIRouter(prefix="/data"), cache(lambda: Atlas(compiled))

    @router.get("/outline")
    def get_outline() -> Json:
        return outline(atlas(), opening)

    @router.get("/{name}")
    def get_list(name: str, asked: Annotated[Asked, Query()]) -> Json:
        if name not in _LISTS:
            raise HTTPException(404)
        sight = Sight(atlas(), compiled.file.instant(asked.at), asked.everything)
        return {"moment": moment(sight), **_LISTS[name](sight, asked)}

    return router
