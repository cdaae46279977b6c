"""The control API: opening, moving, forking, scoring and closing runs, and training. Only its key opens it."""

import secrets
from typing import Annotated, Protocol

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field

from worldreplay.scorer.results import Score
from worldreplay.servers.gateway.training import Environments, training_routes
from worldreplay.timelines.errors import InputError


class NewRun(BaseModel):
    model_config = ConfigDict(extra="forbid")

    scenario: str
    at: str | None = Field(None, description="For free use at this instant. Without it, the agent walks the sessions.")


class Advance(BaseModel):
    model_config = ConfigDict(extra="forbid")

    at: str = Field(description="A checkpoint, session id or ISO time.")


class OpenRun(BaseModel):
    id: str
    mcp_url: str
    app_urls: dict[str, str]
    now: str


class Host(Protocol):
    """Whoever keeps the runs. What cannot be done raises `InputError`."""

    def has(self, id: str) -> bool: ...

    def open(self, scenario: str, at: str | None) -> OpenRun: ...

    def advance(self, id: str, at: str) -> OpenRun: ...

    def fork(self, id: str) -> OpenRun: ...

    def score(self, id: str) -> Score: ...

    def close(self, id: str) -> None: ...


def control_api(host: Host, environments: Environments, key: str) -> FastAPI:
    # The interactive docs pages would load scripts from the internet.
    api = FastAPI(title="worldreplay control API", docs_url=None, redoc_url=None)

    @api.get("/health", status_code=204)
    async def health() -> None:
        """Needs no key, and tells only that the server is ready."""

    return behind_key(behind_key(api, _routes(host), key), training_routes(environments), key)


def behind_key(api: FastAPI, routes: APIRouter, key: str) -> FastAPI:
    """Add routes that only the key opens, and whose `InputError` is the caller's mistake."""

    def check_key(given: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]) -> None:
        if not secrets.compare_digest(given.credentials.encode(), key.encode()):
            raise HTTPException(401, "Send the api_key that `worldreplay serve` printed as a bearer token.")

    api.include_router(routes, dependencies=[Depends(check_key)])
    api.add_exception_handler(InputError, _refuse)
    return api


def _routes(host: Host) -> APIRouter:
    router = APIRouter(prefix="/runs")

    def known(id: str) -> str:
        if not host.has(id):
            raise HTTPException(404, "There is no open run with this id.")
        return id

    RunId = Annotated[str, Depends(known)]

    @router.post("")
    def open_run(run: NewRun) -> OpenRun:
        """Open a run of its own on a scenario."""
        return host.open(run.scenario, run.at)

    @router.post("/{id}/advance")
    def advance(run: RunId, to: Advance) -> OpenRun:
        """Move a run in free use on to a later instant."""
        return host.advance(run, to.at)

    @router.post("/{id}/fork")
    def fork(run: RunId) -> OpenRun:
        """Open a run in free use with this one's instant and writes."""
        return host.fork(run)

    @router.get("/{id}/score")
    def score(run: RunId) -> Score:
        """Score the run as it stands."""
        return host.score(run)

    @router.delete("/{id}", status_code=204)
    def close(run: RunId) -> None:
        """Close the run and its URLs."""
        host.close(run)

    return router


def _refuse(_: Request, error: Exception) -> JSONResponse:
    return JSONResponse({"detail": str(error)}, 400)
