"""A search and a page of history over MCP, against the SDK's own no-op call."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks import calls
from benchmarks.client import Client, serving
from benchmarks.figures import Figure
from benchmarks.workspace import Workspace

_ROUNDS = 9
_CALLS = 200
_SHARE_IN_THE_PAST = 0.9
_FLOOR = "the SDK's no-op call"


def measure(workspace: Workspace) -> list[Figure]:
    at = workspace.instant(_SHARE_IN_THE_PAST)
    past = [post for post in workspace.posts if post.at <= at]
    worldreplay = str(Path(sys.executable).with_name("worldreplay"))
    serve = [worldreplay, "serve", str(workspace.folder), "--at", at.isoformat(), "--port", "0", "--json"]
    with serving([sys.executable, str(Path(__file__).with_name("noop_server.py"))]) as floor, serving(serve) as ours:
        rare, common = calls.searches(ours.call, past)
        streams = {
            _FLOOR: (floor, calls.nothing(floor.call)),
            "Search for a rare word": (ours, rare),
            "Search for a common word": (ours, common),
            "Page of history": (ours, calls.pages(ours.call, past)),
        }
        rounds = defaultdict(list)
        for _ in range(1 + _ROUNDS):
            for name, (client, stream) in streams.items():
                rounds[name].append(_seconds_a_call(client, stream))
    seconds = {name: median(times[1:]) for name, times in rounds.items()}  # The first round warms up.
    return [Figure(name, seconds[name], _FLOOR, seconds[_FLOOR], 3) for name in streams if name != _FLOOR]


def _seconds_a_call(client: Client, stream: Iterator[None]) -> float:
    started = client.server_seconds()
    for _ in range(_CALLS):
        next(stream)
    return (client.server_seconds() - started) / _CALLS
