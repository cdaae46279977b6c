"""What a user waits for with a full `work` world. Each is the CPU time of a whole command, start-up included."""

import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from benchmarks.client import WORLDREPLAY, cpu_seconds
from benchmarks.figures import Figure, require
from worldreplay.environments.log.folder import Manifest

_ROUNDS = 3


def measure(folder: Path, size: str) -> list[Figure]:
    """Each time is the least of three, since a shared machine's pace changes from one minute to the next."""
    rounds = [_round(folder / f"waiting-{number}", size) for number in range(_ROUNDS)]
    generating, checking, running, retrieving, bare = map(min, zip(*rounds, strict=True))
    return [
        Figure(f"`generate` and `check` a {size} `work`", generating + checking, "An `oracle` run", running, 4),
        Figure("`check` alone", checking, "An `oracle` run", running, None),
        Figure(f"`retrieve` a {size} `work` with `search`", retrieving, "Bare FTS5", bare, 3),
    ]


def _round(folder: Path, size: str) -> list[float]:
    """The commands share a new cache, as a user's do, and so `check` is the only one that compiles."""
    world, oracle, retrieved = (folder / name for name in ("work", "oracle", "retrieved"))
    commands: list[list[str | Path]] = [
        ["generate", "work", "--size", size, "--out", world],
        ["check", world],
        ["run", world, "--agent", "oracle", "--out", oracle],
        ["retrieve", world, "--memory", "search", "--out", retrieved],
    ]
    start = ["env", f"WORLDREPLAY_CACHE_DIR={folder / 'cache'}", WORLDREPLAY]
    return [*(cpu_seconds([*start, *command]) for command in commands), _bare_seconds(retrieved)]


def _bare_seconds(run: Path) -> float:
    """Adding the run's texts and making its searches, in its order, with nothing around them."""
    [(_, saved)] = Manifest.read(run).saved(run)
    calls = [call.arguments for call in saved.calls if call.tool in ("memory_add", "memory_search")]
    started, found = time.process_time(), 0
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE log USING fts5(text, tokenize='porter unicode61')")
        for call in calls:
            if "text" in call:
                index.execute("INSERT INTO log VALUES (?)", (call["text"],))
            else:
                words = " OR ".join(f'"{word}"' for word in dict.fromkeys(re.findall(r"\w+", call["query"].lower())))
                sql = "SELECT text FROM log WHERE log MATCH ? ORDER BY rank LIMIT ?"
                found += len(index.execute(sql, (words, call["limit"])).fetchall())
    require(found, "the bare index found nothing")
    return time.process_time() - started
