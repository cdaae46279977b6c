"""The control API's routes for training. No MCP URL leads to an environment, so an agent has no way to its rewards."""

from typing import Annotated, Literal, Protocol

from fastapi import APIRouter, Depends, HTTPException
from pydantic import BaseModel, ConfigDict, Field

from worldreplay.scorer.results import Score
from worldreplay.servers.gateway.steps import Call, Step


class NewEnvironment(BaseModel):
    model_config = ConfigDict(extra="forbid")

    world: str = Field(description="A kind of world, or a scenario.")
    size: Literal["small", "full"] = "small"
    memory: Literal["none", "files", "full", "search", "rag"] = "files"  # Others start programs, or call models.
    memory_mode: Literal["tools", "auto", "feed"] = "tools"
    memory_budget: int | str | None = None
    max_calls: int | None = None


class Reset(BaseModel):
    model_config = ConfigDict(extra="forbid")

    seed: int | None = None


class Action(BaseModel):
    model_config = ConfigDict(extra="forbid")

    call: Call | None = Field(description="Null where the agent has stopped, which ends its session.")


class Opened(BaseModel):
    id: str


class Trainable(Protocol):
    def reset(self, seed: int | None = None) -> Step: ...

    def step(self, call: Call | None) -> Step: ...

    def score(self) -> Score: ...


class Environments(Protocol):
    """Whoever keeps the environments. What cannot be done raises `InputError`."""

    def get(self, id: str) -> Trainable | None: ...

    def open(self, asked: NewEnvironment) -> str: ...

    def fork(self, id: str) -> str: ...

    def close(self, id: str) -> None: ...


def training_routes(environments: Environments) -> APIRouter:
    router = APIRouter(prefix="/environments")

    def known(id: str) -> Trainable:
        if (environment := environments.get(id)) is None:
            raise HTTPException(404, "There is no open environment with this id.")
        return environment

    Known = Annotated[Trainable, Depends(known)]

    @router.post("")
    def open_environment(asked: NewEnvironment) -> Opened:
        """Open an environment, which is then to be reset."""
        return Opened(id=environments.open(asked))

    @router.post("/{id}/reset")
    def reset(environment: Known, to: Reset) -> Step:
        """Begin an episode, in the world of this seed."""
        return environment.reset(to.seed)

    @router.post("/{id}/step")
    def step(environment: Known, action: Action) -> Step:
        """Make one call for the agent."""
        return environment.step(action.call)

    @router.post("/{id}/fork")
    def fork_environment(id: str, _: Known) -> Opened:
        """Open an environment that goes on from this very call."""
        return Opened(id=environments.fork(id))

    @router.get("/{id}/score")
    def score_episode(environment: Known) -> Score:
        """Score the episode as it stands."""
        return environment.score()

    @router.delete("/{id}", status_code=204)
    def close_environment(id: str, _: Known) -> None:
        """Close the environment."""
        environments.close(id)

    return router
