"""Opening an instant and forking a run, in a large world against a small one."""

import random
import time
from collections import defaultdict
from statistics import median

from benchmarks.figures import Figure, require
from benchmarks.workspace import Workspace
from worldreplay.stage import Stage

_ROUNDS = 9
_RUNS = 500
_OWN_WRITES = 10


def measure(large: Workspace, small: Workspace) -> list[Figure]:
    chance = random.Random(2)
    stages = {"large": (large, Stage.load(large.folder)), "small": (small, Stage.load(small.folder))}
    opening, forking = defaultdict(list), defaultdict(list)
    for _ in range(_ROUNDS):
        for size, (workspace, stage) in stages.items():
            opening[size].append(_open(workspace, stage, chance))
            forking[size].append(_fork(workspace, stage, chance))
    baseline = f"the same at {len(small.posts):,} messages"
    return [
        Figure(name, median(times["large"]), baseline, median(times["small"]), 2)
        for name, times in (("Open an instant", opening), ("Fork a run", forking))
    ]


def _open(workspace: Workspace, stage: Stage, chance: random.Random) -> float:
    posts = chance.choices(workspace.posts, k=_RUNS)
    started = time.process_time()
    runs = [stage.open_run(post.at) for post in posts]
    seconds = time.process_time() - started
    newest = runs[-1].call("slack_search_public", {"query": f"in:{posts[-1].channel}", "sort": "timestamp", "limit": 1})
    require(f"Text: \\n{posts[-1].text}" in newest.unwrap(), "an opened run does not stand at its instant")
    return seconds / _RUNS


def _fork(workspace: Workspace, stage: Stage, chance: random.Random) -> float:
    post = chance.choice(workspace.posts)
    run = stage.open_run(post.at)
    for number in range(_OWN_WRITES):
        run.call("slack_send_message", {"channel_id": post.channel, "message": f"note {number}"}).unwrap()
    started = time.process_time()
    forks = [run.fork() for _ in range(_RUNS)]
    seconds = time.process_time() - started
    history = forks[-1].call("slack_read_channel", {"channel_id": post.channel}).unwrap()
    require(history.count("\\nnote ") == _OWN_WRITES, "a fork lacks its run's writes")
    return seconds / _RUNS
