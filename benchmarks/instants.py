"""Jumping to an instant and forking a run, in a large world against a small one."""

import random
import time
from collections import defaultdict
from statistics import median

from benchmarks.figures import Figure, require
from benchmarks.workspace import Workspace
from worldreplay.compiled import CompiledScenario

_ROUNDS = 9
_RUNS = 200
_OWN_WRITES = 10


def measure(large: Workspace, small: Workspace) -> list[Figure]:
    costs, baselines = seconds_in(large, small)
    size, baseline = f"at {len(large.posts):,} messages", f"at {len(small.posts):,}"
    return [Figure(f"{name}, {size}", costs[name], baseline, baselines[name], 2) for name in costs]


def seconds_in(*workspaces: Workspace) -> list[dict[str, float]]:
    chance = random.Random(2)
    worlds = [(workspace, CompiledScenario.load(workspace.folder), defaultdict(list)) for workspace in workspaces]
    for _ in range(_ROUNDS):
        for workspace, compiled, times in worlds:
            jumping, reading = _jump(workspace, compiled, chance)
            times["Jump to an instant"].append(jumping)
            times["Jump, and make a first call"].append(jumping + reading)
            times["Fork a run"].append(_fork(workspace, compiled, chance))
    return [{name: median(seconds) for name, seconds in times.items()} for _, _, times in worlds]


def _jump(workspace: Workspace, compiled: CompiledScenario, chance: random.Random) -> tuple[float, float]:
    """A run makes its log only once it is called, and so the first call is timed too."""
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
