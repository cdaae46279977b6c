"""An `Environment`'s steps: calls among many rollouts, and the step that ends a session in a long run."""

import json
import time
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import timedelta
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

import worldreplay
from benchmarks.calls import NOTE, Calls
from benchmarks.figures import Figure, require
from benchmarks.workspace import CHANNELS, PEOPLE, Workspace
from worldreplay.timelines.writing import TIMELINE_NAME

ROLLOUTS = 64

_STEPS_EACH = 20
_SESSIONS = 200
_COMPARED = 20
_SENDS = 10
_FLAT = 1.5


class _Rollout:
    def __init__(self, environment: worldreplay.Environment) -> None:
        self._environment = environment
        self.seconds = 0.0
        """The CPU time within `step`, and so without the checking of replies."""

    def call(self, tool: str, arguments: dict[str, Any]) -> str:
        started = time.process_time()
        observation = self._environment.step({"tool": tool, "arguments": arguments}).observation
        self.seconds += time.process_time() - started
        require(not observation.is_error, observation.text)
        return observation.text


def seconds_a_step(workspace: Workspace, page: int) -> dict[str, float]:
    """By the kind of call. The rollouts are forks of one episode, and take turns."""
    calls, at, costs = Calls(workspace.posts), workspace.instant(1), {}
    with ExitStack() as stack:
        first = stack.enter_context(worldreplay.Environment(_with_sessions(workspace, 1)))
        first.reset()
        first.step({"tool": "next_turn"})
        rollouts = [_Rollout(stack.enter_context(first.fork())) for _ in range(ROLLOUTS)]
        streams: dict[str, list[Iterator[None]]] = {
            "search": [calls.searches(each.call, calls.rare, at) for each in rollouts],
            "page": [calls.pages(each.call, page) for each in rollouts],
            "send": [calls.sends(each.call) for each in rollouts],
        }
        for name, each_rollouts in streams.items():
            before = sum(each.seconds for each in rollouts)
            for stream in islice(cycle(each_rollouts), ROLLOUTS * _STEPS_EACH):
                next(stream)
            costs[name] = (sum(each.seconds for each in rollouts) - before) / (ROLLOUTS * _STEPS_EACH)
    return costs


def snapshots(workspace: Workspace) -> list[Figure]:
    """The log and the agent's writes in the apps grow in both runs. In the second, so does the memory."""
    figures = []
    for memory, name, most in (("files", "End", _FLAT), ("search", "With a growing `search` memory, end", None)):
        seconds = _seconds_between_sessions(_with_sessions(workspace, _SESSIONS + 1), memory)
        early, late = median(seconds[:_COMPARED]), median(seconds[-_COMPARED:])
        figures.append(Figure(f"{name} session {_SESSIONS}", late, "An early one", early, most))
    return figures


def _seconds_between_sessions(scenario: Path, memory: str) -> list[float]:
    """Each is the one step that takes the snapshots, and wakes the agent for the next session."""
    seconds = []
    with worldreplay.Environment(scenario, memory=memory) as environment:
        environment.reset()
        agent = _Rollout(environment)
        for session in range(_SESSIONS):
            agent.call("next_turn", {})
            for channel in CHANNELS[:_SENDS]:
                agent.call("slack_read_channel", {"channel_id": channel, "limit": 5})
                agent.call("slack_send_message", {"channel_id": channel, "message": f"{NOTE} {session}"})
            if memory == "files":
                agent.call("memory_write", {"path": "notes.md", "text": f"{NOTE} {session}\n" * 100})
            agent.call("submit_answer", {})
            started = time.process_time()
            step = environment.step(None)
            seconds.append(time.process_time() - started)
            require(step.session == f"s{session + 1}", "the next session did not begin")
    return seconds


def _with_sessions(workspace: Workspace, count: int) -> Path:
    """Another scenario on the same timeline. Its sessions are a minute apart, and end as the timeline does."""
    times = [workspace.instant(1) - timedelta(minutes=left) for left in reversed(range(count))]
    turns = [{"say": "Catch up on Slack."}]
    sessions = [{"id": f"s{number}", "at": at.isoformat(), "turns": turns} for number, at in enumerate(times)]
    keys = {"format": 1, "name": "sessions", "apps": ["slack"], "user": PEOPLE[0], "timeline": TIMELINE_NAME}
    path = workspace.folder / f"sessions-{count}.yaml"
    path.write_text(json.dumps(keys | {"sessions": sessions}))
    return path
