"""Who takes part in a `bench`: those that were named, and the baselines that they must beat."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from worldreplay.agents.protocol import Agent
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.folder import slug
from worldreplay.environments.view import digest
from worldreplay.memory.kinds import kind_of
from worldreplay.running.options import Options, saved_memory
from worldreplay.running.runner import memory_choice
from worldreplay.running.setup import Setup
from worldreplay.scorer.provenance import memory_label
from worldreplay.timelines.errors import InputError

Track = Literal["open", "bounded"]

RAW_LOG = "search"
_NOTES = "files"


class Contender(NamedTuple):
    agent: Agent
    model: str | None = None
    """That of `--agent llm`."""


class Entrant(NamedTuple):
    name: str
    track: Track
    agent: Agent
    model: str | None
    options: Options
    scenarios: list[CompiledScenario]

    @property
    def folder(self) -> str:
        return f"{self.track}-{slug(self.name)}-{digest(self.name, 4)}"


class Matrix(NamedTuple):
    tracks: dict[Track, list[Entrant]]
    open_only: dict[str, str]
    """Why each of these cannot be bounded."""

    @property
    def runs(self) -> list[Entrant]:
        return list({each.folder: each for entrants in self.tracks.values() for each in entrants}.values())


def matrix(
    scenarios: list[CompiledScenario],
    contenders: Sequence[Contender],
    memories: Sequence[str],
    options: Options,
    tracks: Sequence[Track],
) -> Matrix:
    """Without `--memory-budget`, the bounded track is of the scenarios that state one."""
    budget = "scenario" if options.memory_budget is None else options.memory_budget
    bounded = [each for each in scenarios if budget != "scenario" or each.scenario.memory_budget]
    if "open" not in tracks and not bounded:
        raise InputError("--track bounded: no scenario states a memory_budget. Give --memory-budget.")
    _require_used(options, memories)
    found = Matrix({track: [] for track in tracks if track == "open" or bounded}, {})
    for contender in contenders:
        for memory in _memories(contender, memories, options):
            entrant = _entrant(contender, memory, options, scenarios)
            is_for_budget = memory == _NOTES and memory not in memories and contender.model and len(found.tracks) > 1
            if "open" in found.tracks and not is_for_budget:
                found.tracks["open"].append(entrant)
            if "bounded" in found.tracks:
                found.tracks["bounded"] += _bounded(entrant, bounded, budget, found.open_only)
    return found


def _memories(contender: Contender, named: Sequence[str], options: Options) -> list[str]:
    """A program for which no memory is named brings its own, which it keeps in its folder."""
    has_notes = contender.model or not (named or options.context)
    return list(dict.fromkeys([*named, *([_NOTES] if has_notes else []), RAW_LOG, "none"]))


def _entrant(contender: Contender, memory: str, options: Options, scenarios: list[CompiledScenario]) -> Entrant:
    kind = kind_of(memory)
    own = {
        "memory": memory,
        "memory_mode": options.memory_mode if kind.home or options.context else "tools",
        "memory_model": (options.memory_model or contender.model) if kind.vectors or kind.takes_argument else None,
        "memory_map": options.memory_map if kind.server else None,
        "embedder": options.embedder if kind.vectors or kind.takes_embedder else None,
        "memory_budget": None,
    }
    label = memory_label(saved_memory(memory), own["memory_model"])
    name = (
        label
        if options.context
        else f"{contender.agent.name} + {'plain notes' if memory == _NOTES and contender.model else label}"
    )
    return Entrant(name, "open", *contender, options.model_copy(update=own), scenarios)


def _bounded(
    entrant: Entrant, scenarios: list[CompiledScenario], budget: int | str, open_only: dict[str, str]
) -> Iterator[Entrant]:
    """No memory at all is within any budget, so one run of it serves both tracks."""
    if entrant.options.memory == "none":
        yield entrant if scenarios == entrant.scenarios else entrant._replace(track="bounded", scenarios=scenarios)
        return
    try:
        memory_choice(entrant.agent, entrant.options, Setup()).check_can_be_budgeted()
    except InputError as error:
        open_only[entrant.name] = str(error).partition(": ")[2]
        return
    options = entrant.options.model_copy(update={"memory_budget": budget})
    yield entrant._replace(track="bounded", options=options, scenarios=scenarios)


def _require_used(options: Options, memories: Sequence[str]) -> None:
    kinds = list(map(kind_of, memories))
    if options.memory_map and not any(kind.server for kind in kinds):
        raise InputError("--memory-map is for --memory mcp:, and none is named.")
    if options.embedder and not any(kind.vectors or kind.takes_embedder for kind in kinds):
        raise InputError("none of these memories uses an --embedder. It is for rag, mem0 and zep.")
