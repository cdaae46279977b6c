"""`inspect eval worldreplay/scenario`: a sample for each scenario, and a fresh context for each of its sessions."""

import math
from collections.abc import Callable
from contextlib import closing
from contextvars import ContextVar
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

import anyio
from inspect_ai import Task, task
from inspect_ai.agent import Agent, as_solver, is_agent
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser, GenerateConfig
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, chain, fork, generate, solver
from inspect_ai.tool import Tool, ToolDef, ToolError, ToolParams, ToolSource
from inspect_ai.util import registry_create

from worldreplay import defaults

if TYPE_CHECKING:  # Inspect imports this file on every start, so the rest of worldreplay waits until it is wanted.
    from worldreplay.servers.gateway.steps import Step, ToolSpec
    from worldreplay.training.episode import Episode

_SCORE = "worldreplay"
_RATES = {"correctness": "tasks", "efficiency": "efficiency_tasks", "redundancy": "tool_calls"}
"""Each with what it is a mean over."""
_COUNTS = ("tasks", "passed", "not_scored")
_SESSION_TOOLS: ContextVar[list[Tool]] = ContextVar("session_tools")


@task
def scenario(
    name: str = "work",
    seeds: int | str | list[int] | None = None,
    solver: Solver | list[Solver] | Agent | str | None = None,
    out: str | None = None,
    check: str | list[str] | None = None,
    memory: str = "files",
    memory_mode: str = "tools",
    memory_budget: int | str | None = None,
    max_calls: int | None = None,
) -> Task:
    """A scenario or suite, or with `seeds` a fresh world of that kind for each. `solver` is run once a session."""
    from worldreplay.api.arguments import as_paths
    from worldreplay.running.options import Options
    from worldreplay.running.suite import prepare
    from worldreplay.timelines.generators.kinds import parse_seeds
    from worldreplay.timelines.generators.request import Request
    from worldreplay.training.episode import Episode
    from worldreplay.training.worlds import certified_world

    if seeds is None:
        found = prepare(name)
    else:
        numbers = parse_seeds(",".join(map(str, seeds)) if isinstance(seeds, list) else str(seeds))
        found = [each for seed in numbers for each in certified_world(Request(name, seed))]
    named = {each.scenario.name: each for each in found}
    calls = defaults.MAX_CALLS if max_calls is None else max_calls
    options = Options.of(memory=memory, memory_mode=memory_mode, memory_budget=memory_budget, max_calls=calls)
    return Task(
        dataset=[Sample(input="Go through the sessions.", id=id) for id in named],
        solver=sessions(lambda id: Episode(named[id], options, as_paths(check)), _as_solver(solver), out),
        scorer=worldreplay_score(),
        config=GenerateConfig(max_tool_output=0),  # Replies come in pages already, and a cut one would lose facts.
    )


def tools() -> ToolSource:
    """The open session's tools, for an agent such as `react(tools=[tools()])`. A solver has them in its state."""
    return _SessionTools()


class _SessionTools(ToolSource):
    async def tools(self) -> list[Tool]:
        return _SESSION_TOOLS.get()


@solver
def sessions(begin: Callable[[str], "Episode"], each: Solver, out: str | None) -> Solver:
    async def solve(state: TaskState, _: Generate) -> TaskState:
        from worldreplay.environments.log.folder import Manifest, slug

        manifest = Manifest(agent=f"inspect {state.model}", fresh_contexts=True, runs=[])
        with closing(await anyio.to_thread.run_sync(begin, str(state.sample_id))) as episode:
            try:
                step = episode.first
                while not step.done:
                    step = await _Session(episode).run(step, state, each)
            finally:  # Inspect scores a sample that one of its limits has stopped.
                state.store.set(_SCORE, episode.score(manifest).model_dump(mode="json"))
                if out:
                    episode.save(Path(out) / f"{slug(str(state.sample_id))}-{state.uuid}", manifest)
        return state

    return solve


class _Session:
    def __init__(self, episode: "Episode") -> None:
        self._episode = episode
        self._scope, self._one_at_a_time = anyio.CancelScope(), anyio.Lock()
        self._next: Step | None = None

    async def run(self, opening: "Step", state: TaskState, each: Solver) -> "Step":
        """The solver gets a copy of the state, so that neither its messages nor its store outlast the session."""
        state.messages = [ChatMessageUser(content=opening.observation.text)]
        state.tools = [self._tool(spec) for spec in opening.observation.tools or []]
        _SESSION_TOOLS.set(list(state.tools))
        with self._scope:
            await fork(state, each)
        return self._next or await anyio.to_thread.run_sync(self._episode.step, None)

    def _tool(self, spec: "ToolSpec") -> Tool:
        from worldreplay.servers.gateway.steps import Call

        async def execute(**kwargs: Any) -> str:
            async with self._one_at_a_time:
                if self._next is None:
                    step = await anyio.to_thread.run_sync(self._episode.step, Call(tool=spec.name, arguments=kwargs))
                    if step.done or step.observation.new_context:
                        self._next = step
                        self._scope.cancel()
                    elif step.observation.is_error:
                        raise ToolError(step.observation.text)
                    else:
                        return step.observation.text
            raise ToolError("This session is over.")

        parameters = ToolParams.model_validate(spec.parameters)
        for name, parameter in parameters.properties.items():
            parameter.description = parameter.description or name  # Inspect requires one.
        return ToolDef(execute, spec.name, spec.description, parameters, parallel=False).as_tool()


@metric(scores="unreduced")
def summary() -> Metric:
    """The figures of all samples together, as `run` gives them for a suite. What is unknown is NaN."""

    def pooled(scores: list[SampleScore]) -> dict[str, float]:
        summaries = [(each.score.metadata or {})["summary"] for each in scores]
        figures = {name: float(sum(each[name] for each in summaries)) for name in _COUNTS}
        for name, count in _RATES.items():
            parts = [(each[name], each[count]) for each in summaries if each[count]]
            is_known = parts and all(rate is not None for rate, _ in parts)
            figures[name] = fmean(*zip(*parts, strict=True)) if is_known else math.nan
        return {name: figures[name] for name in (*_RATES, *_COUNTS)}

    return pooled


@scorer(metrics=[summary()])
def worldreplay_score() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        if (whole := state.store.get(_SCORE)) is None:
            raise ValueError("No session was run. Name a solver with -T solver=NAME: --solver would run it only once.")
        failures = (f"{each['id']}: {each['diagnosis']}" for each in whole["tasks"] if each["diagnosis"])
        value = {name: math.nan if whole["summary"][name] is None else whole["summary"][name] for name in _RATES}
        return Score(value=value, explanation="\n".join(failures), metadata=whole)

    return score


def _as_solver(given: Solver | list[Solver] | Agent | str | None) -> Solver:
    if isinstance(given, str):
        try:
            return registry_create("solver", given)
        except LookupError:
            return as_solver(registry_create("agent", given, tools=[tools()]))
    if isinstance(given, list):
        return chain(given)
    return as_solver(given) if is_agent(given) else given or generate()
