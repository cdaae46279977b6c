"""What the meter adds to a model call of 50 ms: `python -m benchmarks.metering`.

The wait is what an agent feels, so this one measures wall time. Calls with and without the meter take turns. On a busy
machine the medians mostly show the wait for a core, and the quickest calls come nearer to the meter's own time.
"""

import multiprocessing
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median

import httpx

from benchmarks import workspace
from benchmarks.figures import require
from tests.scripted_model import KEY, Say, ScriptedModel, totals
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.writer import RunLog
from worldreplay.metering.meter import Meter

_CALL_S = 0.05
_MOST = 1.1
_CALLS = 60
_MESSAGES = [{"role": "user", "content": "word " * 8000}]
_APIS = {
    "Chat Completions": ("OPENAI_BASE_URL", "/chat/completions", {"model": "gpt-6-luna", "messages": _MESSAGES}),
    "Responses": ("OPENAI_BASE_URL", "/responses", {"model": "gpt-6-luna", "input": _MESSAGES}),
    "Messages": ("ANTHROPIC_BASE_URL", "/v1/messages", {"model": "claude-haiku-4-5", "messages": _MESSAGES}),
}


def main() -> int:
    print(f"| Call | Direct, ms | Metered, ms | Ratio | Of the quickest | ≤ {_MOST} |\n|---|--:|--:|--:|--:|---|")
    ratios = []
    with tempfile.TemporaryDirectory() as folder, _apart(_provide) as direct:
        os.environ.update(direct, WORLDREPLAY_CACHE_DIR=folder)
        with _apart(_meter, Path(folder)) as metered, httpx.Client(headers={"x-api-key": KEY}) as client:
            for name, (variable, path, body) in _APIS.items():
                for stream in (False, True):
                    urls = [base[variable] + path for base in (direct, metered)]
                    without, through = _times(client, urls, {**body, "stream": stream})
                    ratios.append(median(through) / median(without))
                    medians = f"{median(without) * 1000:.1f} | {median(through) * 1000:.1f} | {ratios[-1]:.3f}"
                    verdict = f"{min(through) / min(without):.3f} | {'yes' if ratios[-1] <= _MOST else 'NO'}"
                    print(f"| {name}{', streamed' * stream} | {medians} | {verdict} |")
        recorded = totals(SavedRun.open(Path(folder) / "run.db").usage)
    require(recorded["calls"] == len(ratios) * _CALLS and recorded["input_tokens"], "the meter missed calls")
    return 0 if max(ratios) <= _MOST else 1


def _times(client: httpx.Client, urls: list[str], body: dict[str, object]) -> list[list[float]]:
    times: dict[str, list[float]] = {url: [] for url in urls}
    for url in urls * _CALLS:
        started = time.perf_counter()
        require(client.post(url, json=body).is_success, "a call failed")
        times[url].append(time.perf_counter() - started)
    return list(times.values())


@contextmanager
def _apart(serve: Callable[..., None], *arguments: object) -> Iterator[dict[str, str]]:
    """In a process of its own, as in real use. Yields the variables that lead to it."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.Process(target=serve, args=(theirs, *arguments), daemon=True)
    process.start()
    theirs.close()
    yield ours.recv()
    ours.send("done")
    process.join()


def _provide(parent: Connection) -> None:
    with ScriptedModel(lambda _: Say("word " * 100), delay_s=_CALL_S) as model:
        parent.send(model.environment)
        parent.recv()


def _meter(parent: Connection, folder: Path) -> None:
    compiled = CompiledScenario.load(workspace.build(folder / "scenario", 1000).folder)
    run = compiled.open_run(compiled.world.end().at, RunLog(folder / "run.db"))
    with closing(run), Meter(budget_usd=1000) as meter, meter.tap(run) as tap:
        parent.send(tap.environment)
        parent.recv()


if __name__ == "__main__":
    sys.exit(main())
