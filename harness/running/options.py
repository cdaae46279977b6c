"""The options that shape a score, with the values that each may take."""

import re
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ByteSize, ConfigDict, Field, TypeAdapter, ValidationError

from worldreplay import defaults
from worldreplay.compiled import CompiledScenario
from worldreplay.memory.kinds import split_memory
from worldreplay.programs.naming import name_of
from worldreplay.timelines.errors import InputError, explain


def _split(given: Any) -> Any:
    return [name.strip() for name in given.split(",") if name.strip()] if isinstance(given, str) else given


def _size(given: Any) -> Any:
    return given if given == "scenario" else _bytes(given, ", or the word scenario")


def _bytes(given: Any, otherwise: str = "") -> Any:
    """pydantic would read `64,000` as 64."""
    if not isinstance(given, str):
        return given
    if not re.fullmatch(r"(?i)\s*[0-9]*\.?[0-9]+\s*(b|[kmg](i?b)?)?\s*", given):
        raise ValueError(f"give a size, such as 64000, 64KB or 1.5MiB{otherwise}, not {given!r}")
    return int(TypeAdapter(ByteSize).validate_python(given))


Size = Annotated[int | Literal["scenario"] | None, BeforeValidator(_size)]
Names = Annotated[list[str] | None, BeforeValidator(_split)]


class Options(BaseModel):
    """All that shapes a score, and so must be the same when a run is resumed."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    memory: str = defaults.MEMORY
    memory_mode: Literal["tools", "auto", "feed"] = "tools"
    memory_model: str | None = None
    memory_budget: Size = None
    memory_map: str | None = None
    embedder: str | None = None
    context: Annotated[Annotated[int, Field(ge=1)] | None, BeforeValidator(_bytes)] = None
    """Set by `retrieve` alone: the bytes of each search that are graded."""
    user_model: str | None = None
    repeat: int = Field(1, ge=1, le=1000)
    until: str | None = None
    checkpoints: Names = None
    sample: int | None = Field(None, ge=1)
    apps: Names = None
    start_from: str | None = None
    private_seed: str | None = None
    """What `probe --seed private` drew, for a resume."""
    kill_agent: bool = False
    timeout: float = Field(defaults.TIMEOUT_S, gt=0)
    max_calls: int = Field(defaults.MAX_CALLS, ge=1)

    @classmethod
    def of(cls, **given: Any) -> "Options":
        try:
            return cls(**given)
        except ValidationError as error:
            raise InputError(explain(error, cls.model_fields, "option")[1]) from None

    def budget_for(self, compiled: CompiledScenario) -> int | None:
        """The bytes that memory may hold in this scenario."""
        if self.memory_budget != "scenario":
            return self.memory_budget
        if compiled.scenario.memory_budget is None:
            cause = f"--memory-budget scenario: {compiled.scenario.name!r} states no memory_budget."
            raise InputError(f"{cause} Give a size, such as 64KB.")
        return compiled.scenario.memory_budget

    def saved(self) -> dict[str, Any]:
        return self.model_dump() | {"memory": saved_memory(self.memory)}


def saved_memory(given: str) -> str:
    """A service's `#NAME` is never sent to it, and is kept so that tables can tell services apart."""
    kind, argument = split_memory(given)
    if kind == "http" and (named := re.fullmatch(r"(.+)(#[\w.+-]{1,40})", argument)):
        return f"{kind}:{name_of(named[1], is_command=False)}{named[2]}"
    return f"{kind}:{name_of(argument, is_command=kind == 'mcp')}" if argument else given
