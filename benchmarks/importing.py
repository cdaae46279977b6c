"""Importing and compiling one DynamicMem user, against starting the server, and again at ten times the size."""

import argparse
import json
import os
import re
import sys
import tempfile
import time
from datetime import timedelta
from pathlib import Path

from benchmarks.client import serving
from benchmarks.figures import Figure, require, table
from worldreplay.compiled import CATALOG, CompiledScenario
from worldreplay.timelines.documents import read_json
from worldreplay.timelines.importers.dynamicmem import import_dynamicmem
from worldreplay.timelines.importers.dynamicmem.apps import translators
from worldreplay.timelines.importers.dynamicmem.logs import read_logs
from worldreplay.timelines.importers.dynamicmem.scenario import LOGS, PACKS

_TIMES = 10
_ROUNDS = 3
_ID = re.compile(r'("\w+_id": ")')


def measure(user: Path, folder: Path) -> list[Figure]:
    """Each time is the least of three. The server starts on a world that is already compiled."""
    for translator in translators().values():
        CATALOG.app(translator.app)  # Loading code is the server's start, and no part of importing.
    large = _repeated(user, folder / "large")
    tenfold, many = min(_import(large, folder / f"large-{n}") for n in range(_ROUNDS))
    once, logs = min(_import(user, folder / f"once-{n}") for n in range(_ROUNDS))
    require(many == _TIMES * logs, f"the larger user has {many:,} logs, against {logs:,}")
    start = min(_start(folder / f"once-{_ROUNDS - 1}" / "scenario") for _ in range(_ROUNDS))
    return [
        Figure(f"Import and compile {logs:,} logs", once, "starting the server", start, 1),
        Figure(f"Import and compile one log of {many:,}", tenfold / many, f"one of {logs:,}", once / logs, 1.5),
    ]


def _import(user: Path, out: Path) -> tuple[float, int]:
    os.environ["WORLDREPLAY_CACHE_DIR"] = str(out / "cache")
    started = time.process_time()
    imported = import_dynamicmem(user, out / "scenario", open_book=True)
    compiled = CompiledScenario.load(out / "scenario")
    seconds = time.process_time() - started
    require(compiled.world.end().event > imported.counts["logs"], "the logs were not compiled")
    return seconds, imported.counts["logs"]


def _start(scenario: Path) -> float:
    worldreplay = str(Path(sys.executable).with_name("worldreplay"))
    with serving([worldreplay, "serve", str(scenario), "--port", "0", "--json"]) as server:
        return server.server_seconds()


def _repeated(user: Path, out: Path) -> Path:
    """The same months over again, with their checkpoints, and with new ids so that the apps' state grows too."""
    logs, packs = read_logs(user / LOGS), read_json(user / PACKS)
    span = logs[-1].at - logs[0].at + timedelta(days=1)
    more_logs, checkpoints = [], []
    for n in range(_TIMES):
        for log in logs:
            raw = log.raw | {"timestamp": (log.at + n * span).isoformat()}
            more_logs.append(json.loads(_ID.sub(rf"\g<1>{n}-", json.dumps(raw))))
        for checkpoint in packs["checkpoints"]:
            cut = {"log_index": checkpoint["as_of"]["log_index"] + n * len(logs)}
            checkpoints.append(checkpoint | {"checkpoint_id": f"{n}-{checkpoint['checkpoint_id']}", "as_of": cut})
    out.mkdir()
    (out / LOGS).write_text(json.dumps(more_logs))
    (out / PACKS).write_text(json.dumps(packs | {"checkpoints": checkpoints}))
    return out


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.importing", description=__doc__)
    parser.add_argument("user", type=Path, help=f"a folder with {LOGS} and {PACKS}")
    options = parser.parse_args()
    if sys.platform != "linux":
        parser.error("reading a server's CPU clock needs Linux")
    with tempfile.TemporaryDirectory(prefix="worldreplay-benchmarks-") as folder:
        figures = measure(options.user, Path(folder))
    print(table(figures))
    return 0 if all(figure.met for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
