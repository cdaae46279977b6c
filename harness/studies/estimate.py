"""`--estimate`: what a plain tool-using agent would use, worked out from a rehearsal that calls no model."""

import json
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from genai_prices import Usage
from pydantic import BaseModel

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.writer import as_json
from worldreplay.environments.run import Run
from worldreplay.environments.sessions import PlannedSession
from worldreplay.providers.prices import Prices
from worldreplay.running.options import Selection

_BYTES_A_TOKEN = 4
_PROMPT_TOKENS = 200
_OUTPUT_TOKENS = 100
_NOTE_CALLS = 2
"""Reading its notes at the start of a session, and writing them at the end."""
_SEARCHES_A_TASK = 2
_RESULT_TOKENS = 500
"""For each of those calls, whose replies a rehearsal cannot know."""


class Estimate(BaseModel):
    runs: int
    sessions: int
    tasks: int
    model_calls: int
    input_tokens: int
    output_tokens: int
    largest_context: int
    """The input tokens of the longest call."""
    model: str | None
    context_window: int | None = None
    cost_usd: float | None = None
    cached_cost_usd: float | None = None
    """If the provider's cache holds each call's input for the next."""


class _Call(NamedTuple):
    input: int
    seen_before: int


def estimate(selections: list[Selection], repeat: int, model: str | None, prices: Path | None) -> Estimate:
    price_list = Prices(prices)
    seller, name = price_list.split(model) if model else ("", "")
    calls = [call for selection in selections for call in _model_calls(selection)]
    sessions = [planned.session for selection in selections for planned in selection.plan]

    def dollars(cached: bool) -> float | None:
        costs = [price_list.cost(_usage(call, cached), seller, name) for call in calls]
        return None if None in costs else round(repeat * sum(filter(None, costs)), 6)

    return Estimate(
        runs=repeat * len(selections),
        sessions=repeat * len(sessions),
        tasks=repeat * sum(len(session.tasks) for session in sessions),
        model_calls=repeat * len(calls),
        input_tokens=repeat * sum(call.input for call in calls),
        output_tokens=repeat * len(calls) * _OUTPUT_TOKENS,
        largest_context=max((call.input for call in calls), default=0),
        model=model,
        context_window=price_list.context_window(seller, name) if model else None,
        cost_usd=dollars(cached=False) if model else None,
        cached_cost_usd=dollars(cached=True) if model else None,
    )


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
        "output tokens": f"about {_rough(estimate.output_tokens)}",
        "largest context": largest,
        "cost": _cost_text(estimate),
    }
    caveat = "This is rough. It is for a plain tool-using agent with notes: reasoning and other memories add to it."
    return "\n".join([*(f"{name:<17}{value}" for name, value in rows.items()), "", caveat])


def _cost_text(estimate: Estimate) -> str:
    if estimate.model is None:
        return "unknown: name a model with --model"
    if estimate.cost_usd is None or estimate.cached_cost_usd is None:
        return f"unknown: no price is known for {estimate.model}. Give it one with --prices"
    full, cached = (f"${cost:,.{2 if cost >= 0.1 else 4}f}" for cost in (estimate.cost_usd, estimate.cached_cost_usd))
    return f"about {full} on {estimate.model}" + (f", or {cached} with prompt caching" if cached != full else "")


def _rough(count: int) -> str:
    return f"{round(count, 2 - len(str(count))):,}"


def _usage(call: _Call, cached: bool) -> Usage:
    read, written = (call.seen_before, call.input - call.seen_before) if cached else (0, 0)
    return Usage(
        input_tokens=call.input, output_tokens=_OUTPUT_TOKENS, cache_read_tokens=read, cache_write_tokens=written
    )


def _model_calls(selection: Selection) -> Iterator[_Call]:
    """One for each tool call and one to end with. Each is sent the tools and all of the session so far."""
    compiled, plan = selection.compiled, selection.plan
    if not plan:
        return
    with closing(compiled.open_run(plan[0].session.at)) as run:
        tools = [(name, tool.signature.description, tool.schema) for name, tool in run.tools.listed().items()]
        opening = _PROMPT_TOKENS + _tokens(as_json(tools))
        for planned in plan:
            call = _Call(opening, 0)
            yield call
            for result in [*[_RESULT_TOKENS] * _NOTE_CALLS, *_rehearsal(compiled, run, planned)]:
                call = _Call(call.input + _OUTPUT_TOKENS + result, call.input)
                yield call


def _rehearsal(compiled: CompiledScenario, run: Run, planned: PlannedSession) -> Iterator[int]:
    """The tokens of each tool result in a session: its turns, every page of its feed, and its reference calls."""
    live = run.wake(planned)
    while True:
        yield _tokens(run.call("next_turn", {}).unwrap())
        if live.open is None:
            break
        if (turn := live.open.turn) is None:
            yield from map(_tokens, _feed_pages(run))
        elif turn.is_task:
            yield from [_RESULT_TOKENS] * _SEARCHES_A_TASK
            yield from (_tokens(run.call(step.tool, compiled.world.resolve(step.args)).text) for step in turn.solution)
        yield _tokens(run.call("submit_answer", {}).unwrap())
    run.sleep("finished", keep=planned.session.keep)


def _feed_pages(run: Run) -> Iterator[str]:
    yield (page := run.call("read_feed", {}).unwrap())
    while cursor := json.loads(page)["next_cursor"]:
        yield (page := run.call("read_feed", {"cursor": cursor}).unwrap())


def _tokens(text: str) -> int:
    return len(text.encode()) // _BYTES_A_TOKEN
