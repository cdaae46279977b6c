"""Jumping to an instant and forking a run, in a large world against a small one."""

import random
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, require
from benchmarks.workspace import Workspace
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.cache import cache_folder

FIRST_CALL = "Jump and first call"

_ROUNDS = 9
_RUNS = 200
_OWN_WRITES = 10


def measure(large: Workspace, small: Workspace, *, first_call: float) -> list[Figure]:
    """`first_call` is the target of that row."""
    costs, baselines = seconds_in(large, small)
    size, baseline = f"{large.messages:,} messages", f"{small.messages:,}"
    targets = dict.fromkeys(costs, 2.0) | {FIRST_CALL: first_call}
    return [Figure(f"{name}, {size}", costs[name], baseline, baselines[name], targets[name]) for name in costs]


def seconds_in(*workspaces: Workspace) -> list[dict[str, float]]:
    chance = random.Random(2)
    worlds = [(workspace, CompiledScenario.load(workspace.folder), defaultdict(list)) for workspace in workspaces]
    _read_through(cache_folder())
    for _ in range(_ROUNDS):
        for workspace, compiled, times in worlds:
            jumping, reading = _jump(workspace, compiled, chance)
            times["Jump"].append(jumping)
            times[FIRST_CALL].append(jumping + reading)
            times["Fork"].append(_fork(workspace, compiled, chance))
    return [{name: median(seconds) for name, seconds in times.items()} for _, _, times in worlds]


def _read_through(folder: Path) -> None:
    """So that the system has every world in its cache, and none is timed against the disk."""
    for path in folder.rglob("*.db"):
        with path.open("rb") as file:
            while file.read(1 << 20):
                pass


def _jump(workspace: Workspace, compiled: CompiledScenario, chance: random.Random) -> tuple[float, float]:
    """Opening a run reads next to nothing, and so the first call is timed too."""
    posts = chance.choices(workspace.posts, k=_RUNS)
    newest = [{"query": f"in:{post.channel}", "sort": "timestamp", "limit": 1} for post in posts]
    started = time.process_time()
    runs = [compiled.open_run(post.at) for post in posts]
    opened = time.process_time()
    replies = [run.call("slack_search_public", search) for run, search in zip(runs, newest, strict=True)]
    called = time.process_time()
    for post, reply in zip(posts, replies, strict=True):
        require(f"Text: \\n{post.text}" in reply.unwrap(), "an opened run does not stand at its instant")
    return (opened - started) / _RUNS, (called - opened) / _RUNS


def _fork(workspace: Workspace, compiled: CompiledScenario, chance: random.Random) -> float:
    post = chance.choice(workspace.posts)
    run = compiled.open_run(post.at)
    for number in range(_OWN_WRITES):
        run.call("slack_send_message", {"channel_id": post.channel, "message": f"note {number}"}).unwrap()
    started = time.process_time()
    forks = [run.fork() for _ in range(_RUNS)]
    seconds = time.process_time() - started
    history = forks[-1].call("slack_read_channel", {"channel_id": post.channel}).unwrap()
    require(history.count("\\nnote ") == _OWN_WRITES, "a fork lacks its run's writes")
    return seconds / _RUNS
