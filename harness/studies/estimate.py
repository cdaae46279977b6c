"""`--estimate`: what a plain tool-using agent would use, worked out from a rehearsal that calls no model."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from genai_prices import Usage
from pydantic import BaseModel

from worldreplay.agents.scripted.retriever import Retriever
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.folder import Manifest
from worldreplay.memory.kinds import STAND_IN, kind_of
from worldreplay.providers.prices import Prices
from worldreplay.running.options import Options
from worldreplay.running.selection import select
from worldreplay.running.setup import Setup
from worldreplay.running.suite import run_suite
from worldreplay.studies.rehearsal import Rehearsal, Request, tokens


class _Prompt(NamedTuple):
    tokens: int
    earlier_texts: int = 0
    """How many of the texts that were added before go with the new one."""


_PROMPTS = {"mem0": [_Prompt(9_000)], "zep": [_Prompt(1_300), _Prompt(2_100, 10), _Prompt(1_200)]}
"""What a memory's own model is sent for each text that is added, as the meter read it from each library."""


class Estimate(BaseModel):
    runs: int
    sessions: int
    tasks: int
    model_calls: int
    input_tokens: int
    uncached_input_tokens: int = 0
    """Those that a provider's cache of prefixes could not hold."""
    output_tokens: int
    memory_tokens: int | None = 0
    """How many of both are the memory's own model's. None for a memory whose calls cannot be foreseen."""
    largest_context: int
    """The input tokens of the longest call."""
    model: str | None
    context_window: int | None = None
    cost_usd: float | None = None
    cached_cost_usd: float | None = None
    """If the provider's cache holds each call's input for the next."""


def estimate(scenarios: list[CompiledScenario], options: Options, model: str | None, setup: Setup) -> Estimate:
    prices, repeat = Prices(setup.prices), options.repeat
    seller, name = prices.split(model) if model else ("", "")
    requests, added = _rehearse(scenarios, options, setup)
    kind, memory_model = kind_of(options.memory), options.memory_model
    is_idle = memory_model == "none" or (options.context and memory_model is None)
    of_memory = [] if is_idle else list(_adding(_PROMPTS.get(kind.name, []), added))
    sessions = [planned.session for selection in select(scenarios, options) for planned in selection.plan]

    def dollars(cached: bool) -> float | None:
        costs = [prices.cost(_usage(each, cached), seller, name) for each in requests]
        costs += [prices.cost(_usage(each, cached), *prices.split(memory_model or model or "")) for each in of_memory]
        return None if None in costs else round(repeat * sum(filter(None, costs)), 6)

    return Estimate(
        runs=repeat * len(scenarios),
        sessions=repeat * len(sessions),
        tasks=repeat * sum(turn.is_task for session in sessions for turn in session.turns),
        model_calls=repeat * len([*requests, *of_memory]),
        input_tokens=repeat * sum(each.input for each in (*requests, *of_memory)),
        uncached_input_tokens=repeat * sum(each.input - each.seen_before for each in (*requests, *of_memory)),
        output_tokens=repeat * sum(each.output for each in (*requests, *of_memory)),
        memory_tokens=None if kind.takes_argument else repeat * sum(each.input + each.output for each in of_memory),
        largest_context=max((each.input for each in requests), default=0),
        model=model,
        context_window=prices.context_window(seller, name) if model else None,
        cost_usd=dollars(cached=False) if model else None,
        cached_cost_usd=dollars(cached=True) if model else None,
    )


def _rehearse(scenarios: list[CompiledScenario], options: Options, setup: Setup) -> tuple[list[Request], list[str]]:
    """The agent's requests, and the texts that went into its memory. That is the real one, if it costs nothing."""
    kind, agent = kind_of(options.memory), Rehearsal()
    is_costly = kind.vectors or kind.takes_argument
    memory = options.memory if not is_costly else "search" if kind.raw_log else STAND_IN.name
    plain = dict.fromkeys(["embedder", "memory_model", "memory_map", "user_model", "start_from"])
    options = options.model_copy(
        update=plain | {"memory": memory, "repeat": 1, "kill_agent": False, "max_calls": 10**9}
    )
    with tempfile.TemporaryDirectory(prefix="worldreplay-") as scratch:
        woken = Retriever() if options.context else agent
        run_suite(scenarios, woken, options, Path(scratch), Setup(check=setup.check, progress=setup.progress))
        calls = [call for _, saved in Manifest.read(Path(scratch)).saved(Path(scratch)) for call in saved.calls]
    return agent.requests, [call.arguments["text"] for call in calls if call.tool == "memory_add"]


def _adding(prompts: list[_Prompt], texts: list[str]) -> Iterator[Request]:
    sizes = list(map(tokens, texts))
    for place, size in enumerate(sizes):
        for prompt in prompts:
            shown = sum(sizes[max(0, place - prompt.earlier_texts) : place + 1])
            yield Request(prompt.tokens + shown, prompt.tokens if place else 0, size)


def estimate_text(estimate: Estimate) -> str:
    largest = f"about {_rough(estimate.largest_context)} tokens"
    if estimate.context_window and estimate.largest_context > estimate.context_window:
        largest += f", which overflows the {estimate.context_window:,} that {estimate.model} holds"
    rows = {
        "runs": f"{estimate.runs:,}",
        "sessions": f"{estimate.sessions:,}",
        "tasks": f"{estimate.tasks:,}",
        "model calls": f"about {_rough(estimate.model_calls)}",
        "input tokens": f"about {_rough(estimate.input_tokens)}",
        "of them, uncached": f"about {_rough(estimate.uncached_input_tokens)}",
        "output tokens": f"about {_rough(estimate.output_tokens)}",
        **({"of them, memory's": f"about {_rough(estimate.memory_tokens)}"} if estimate.memory_tokens else {}),
        "largest context": largest,
        "cost": _cost_text(estimate),
    }
    caveat = "This is for a plain agent that makes no needless call. Searching and reasoning add to it."
    if estimate.memory_tokens is None:
        caveat += " So do any model calls of this memory's own."
    return "\n".join([*(f"{name:<19}{value}" for name, value in rows.items()), "", caveat])


def _cost_text(estimate: Estimate) -> str:
    if estimate.model is None:
        return "unknown: name a model with --model"
    if estimate.cost_usd is None or estimate.cached_cost_usd is None:
        return f"unknown: no price is known for {estimate.model}. Give it one with --prices"
    full, cached = (f"${cost:,.{2 if cost >= 0.1 else 4}f}" for cost in (estimate.cost_usd, estimate.cached_cost_usd))
    return f"about {full} on {estimate.model}" + (f", or {cached} with prompt caching" if cached != full else "")


def _rough(count: int) -> str:
    return f"{round(count, 2 - len(str(count))):,}"


def _usage(request: Request, cached: bool) -> Usage:
    read, written = (request.seen_before, request.input - request.seen_before) if cached else (0, 0)
    return Usage(
        input_tokens=request.input, output_tokens=request.output, cache_read_tokens=read, cache_write_tokens=written
    )
