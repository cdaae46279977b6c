"""What a user waits for with a full `work` world. Each is the CPU time of a whole command, start-up included."""

import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from benchmarks.client import WORLDREPLAY, cpu_seconds
from benchmarks.figures import Figure, require
from worldreplay.environments.log.folder import Manifest


def measure(folder: Path, size: str) -> list[Figure]:
    """The commands share a cache, as a user's do, and so `check` is the only one that compiles."""
    world, oracle, retrieved = (folder / name for name in ("work", "oracle", "retrieved"))
    generating = cpu_seconds([WORLDREPLAY, "generate", "work", "--size", size, "--out", world])
    checking = cpu_seconds([WORLDREPLAY, "check", world])
    running = cpu_seconds([WORLDREPLAY, "run", world, "--agent", "oracle", "--out", oracle])
    retrieving = cpu_seconds([WORLDREPLAY, "retrieve", world, "--memory", "search", "--out", retrieved])
    return [
        Figure(f"`generate` and `check` a {size} `work`", generating + checking, "An `oracle` run", running, 4),
        Figure("`check` alone", checking, "An `oracle` run", running, None),
        Figure(f"`retrieve` a {size} `work` with `search`", retrieving, "Bare FTS5", _bare_seconds(retrieved), 3),
    ]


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
