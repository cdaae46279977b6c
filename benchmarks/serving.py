"""The server's CPU for a call over HTTP, against the SDK's own no-op call, and its memory for many open runs.

Each time is the median of 15 rounds of 90 calls.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.calls import Calls, nothing
from benchmarks.client import WORLDREPLAY, Client, serving
from benchmarks.figures import Figure
from benchmarks.workspace import Workspace
from worldreplay.compiled import CompiledScenario

_ROUNDS = 15
_CALLS = 90
_SHARE_IN_THE_PAST = 0.9
_SHARES = (0.001, 0.01, 0.1, 0.5, 0.9, 1)
_BYTES_A_RUN = 100_000
_FLOOR = "No-op"
_TARGETS = {"Typical call": 1.5, "Send": 2, "Search for a rare word": 3, "Page of history": 3}


def calls(workspace: Workspace) -> list[Figure]:
    at = workspace.instant(_SHARE_IN_THE_PAST) + timedelta(seconds=30)
    past, whole = Calls([post for post in workspace.posts if post.at <= at]), Calls(workspace.posts)
    serve, rounds = _command(workspace), defaultdict(list)
    with serving([sys.executable, str(Path(__file__).with_name("noop_server.py"))]) as floor, serving(serve) as ours:
        run_at = partial(ours.open_run, workspace.folder)
        for _ in range(1 + _ROUNDS):
            streams: dict[str | float, Iterator[None]] = {
                "Typical call": past.mixed(run_at(at), at),
                "Send": past.sends(run_at(at)),
                "Search for a rare word": past.searches(run_at(at), past.rare, at),
                "Page of history": past.pages(run_at(at)),
            }
            for share in _SHARES:
                streams[share] = whole.searches(run_at(then := workspace.instant(share)), whole.common, then)
            for name, stream in streams.items():
                rounds[_FLOOR].append(_seconds_a_call(floor, nothing(floor.call)))
                rounds[name].append(_seconds_a_call(ours, stream))
    seconds = {name: median(times[1:]) for name, times in rounds.items()}  # The first round warms up.
    worst = max(seconds[share] for share in _SHARES)
    return [
        *(Figure(name, seconds[name], _FLOOR, seconds[_FLOOR], most) for name, most in _TARGETS.items()),
        Figure("Slowest search for a common word", worst, _FLOOR, seconds[_FLOOR], 5),
    ]


def open_runs(workspace: Workspace, count: int) -> list[Figure]:
    """Each run has made two searches, read two pages and sent two messages."""
    at = workspace.instant(_SHARE_IN_THE_PAST) + timedelta(seconds=30)
    past = Calls([post for post in workspace.posts if post.at <= at])
    with serving(_command(workspace)) as server:
        before = server.peak_bytes()
        for _ in range(count):
            stream = past.mixed(server.open_run(workspace.folder, at), at)
            for _ in range(6):
                next(stream)
        added = server.peak_bytes() - before
    return [Figure(f"Memory for {count:,} open runs", added, "The limit", count * _BYTES_A_RUN, 1, "memory")]


def _command(workspace: Workspace) -> list[str]:
    CompiledScenario.load(workspace.folder)  # So that the server's memory is not that of a compile.
    return [WORLDREPLAY, "serve", str(workspace.folder), "--port", "0", "--json"]


def _seconds_a_call(client: Client, stream: Iterator[None]) -> float:
    started = client.server_seconds()
    for _ in range(_CALLS):
        next(stream)
    return (client.server_seconds() - started) / _CALLS
