"""The viewer's requests at the end of a large workspace, against reading its events once.

python -m benchmarks.viewing
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks import workspace
from benchmarks.figures import Figure, require, table
from worldreplay.compiled import CompiledScenario
from worldreplay.results.viewer.atlas import Atlas
from worldreplay.results.viewer.outline import outline
from worldreplay.results.viewer.paging import Asked
from worldreplay.results.viewer.records import records
from worldreplay.results.viewer.sight import Sight
from worldreplay.results.viewer.story import story

_MESSAGES = 100_000
_ROUNDS = 5


def measure(large: workspace.Workspace) -> list[Figure]:
    compiled = CompiledScenario.load(large.folder)
    atlas, end, oldest = Atlas(compiled), compiled.world.end(), large.posts[0].text

    def ask(listing: Callable, expected: str, atlas: Atlas = atlas, **values: str) -> None:
        page = listing(Sight(atlas, end.at, everything=False), Asked(at="", **values))
        require(expected in str(page["items"]), "a page lacks the message that it should have")

    def first_look() -> None:
        outline(fresh := Atlas(compiled), None)
        ask(records, large.posts[-1].text, fresh, app="slack")

    requests = {
        "The first look at Slack": (first_look, 5),
        "A page of the story": (partial(ask, story, large.posts[-1].text), 0.05),
        "A page of messages, with counts": (partial(ask, records, large.posts[-1].text, app="slack"), 1),
        "Searching the whole story": (partial(ask, story, oldest, search=oldest), 1),
        "Searching all messages": (partial(ask, records, oldest, app="slack", search=oldest), 2),
    }
    baseline = _seconds(lambda: sum(1 for _ in compiled.world.events(0, end.event)))
    return [
        Figure(name, _seconds(run), "reading every event", baseline, most) for name, (run, most) in requests.items()
    ]


def _seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(_ROUNDS):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return median(times)


def main() -> int:
    with tempfile.TemporaryDirectory(prefix="worldreplay-benchmarks-") as folder:
        os.environ["WORLDREPLAY_CACHE_DIR"] = str(Path(folder) / "cache")
        figures = measure(workspace.build(Path(folder) / "large", _MESSAGES))
    print(table(figures))
    return 0 if all(figure.met for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
