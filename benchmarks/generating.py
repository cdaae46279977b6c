"""A generator's speed and the variety of its prose: `python -m benchmarks.generating KIND`."""

import argparse
import re
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.figures import Figure, require, table
from worldreplay.compiled import CATALOG
from worldreplay.environments.compiler import compile_timeline
from worldreplay.environments.store.draft import Draft
from worldreplay.environments.view import Setting
from worldreplay.timelines.events import Event, read_timeline
from worldreplay.timelines.generators.kinds import KINDS, write_world
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.times import zone_named
from worldreplay.timelines.writing import TIMELINE_NAME

STORIES = [kind for kind in KINDS if kind != "poison"]
"""That one is a fixed number of probes, some of which repeat themselves on purpose. `probing` measures it."""
WORDS = 15_000
LEAST_DISTINCT = 0.7
MOST_COMMON = 0.005
_MESSAGES = ("text", "body", "message", "content", "caption", "comment", "review_text", "reply", "response")
_PROSE = ("title", "subject", "description", *_MESSAGES)


class Variety(NamedTuple):
    words: int
    distinct: float
    """The share of word trigrams that are distinct, over the first `words` words of prose."""
    messages: int
    commonest: str
    share: float
    """The share of all messages that have the commonest text."""

    @property
    def met(self) -> bool:
        return self.distinct >= LEAST_DISTINCT and self.share <= MOST_COMMON

    def __str__(self) -> str:
        return (
            f"Distinct word trigrams in the first {self.words:,} words: {self.distinct:.1%} "
            f"(target ≥ {LEAST_DISTINCT:.0%}).\n"
            f"Commonest of {self.messages:,} messages: {self.share:.2%} (target ≤ {MOST_COMMON:.1%}), "
            f"{self.commonest[:80]!r}."
        )


def variety(script: Script) -> Variety:
    """Case and punctuation make no two texts differ, and no trigram spans two texts."""
    events = [event for _, event in sorted(script.events, key=lambda pair: pair[0])]
    trigrams: list[tuple[str, ...]] = []
    words = 0
    for text in _texts(events, _PROSE):
        some = list(islice(_words(text), WORDS - words))
        trigrams += zip(some, some[1:], some[2:], strict=False)
        if (words := words + len(some)) == WORDS:
            break
    messages = Counter(" ".join(_words(text)) or text for text in _texts(events, _MESSAGES))
    require(trigrams and messages, "the world has no prose")
    commonest, count = messages.most_common(1)[0]
    return Variety(words, len(set(trigrams)) / len(trigrams), messages.total(), commonest, count / messages.total())


def _texts(events: Sequence[Event], fields: Sequence[str]) -> Iterator[str]:
    """Some of these fields can also name an earlier event, and that is no prose."""
    ids = {event.id for event in events}
    values = (event.args.get(field) for event in events for field in fields)
    return (value for value in values if isinstance(value, str) and value and value not in ids)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:['’][^\W_]+)?", text.lower())


def measure(kind: str, seed: int, folder: Path) -> tuple[list[Figure], Variety]:
    """The first world pays for reading the phrase banks, as a user's does. The two that are compared do not."""
    request = Request(kind, seed, "full")
    script, first = _generate(request, folder / "first")
    compiling = _compile(script, folder / "first")
    _, again = _generate(request, folder / "again")
    large, tenfold = _generate(Request(kind, seed, "full", 10), folder / "large")
    events, more = len(script.events), len(large.events)
    require(more > 5 * events, f"--scale 10 gave only {more:,} events, against {events:,}")
    return [
        Figure(f"Generate {events:,} events", first, "compiling them", compiling, 5),
        Figure(f"Generate one event of {more:,}", tenfold / more, f"one of {events:,}", again / events, 1.5),
    ], variety(script)


def _generate(request: Request, out: Path) -> tuple[Script, float]:
    started = time.process_time()
    return write_world(request, out), time.process_time() - started


def _compile(script: Script, folder: Path) -> float:
    timeline, zone = folder / TIMELINE_NAME, zone_named(script.keys.get("timezone", "UTC"))
    for app in script.keys["apps"]:
        CATALOG.app(app)  # Importing an app is no part of compiling.
    started = time.process_time()
    with closing(sqlite3.connect(folder / "world.db")) as connection:
        setting = Setting(script.keys["user"], zone)
        compile_timeline(read_timeline(timeline, zone), timeline, setting, CATALOG, Draft(connection))
    return time.process_time() - started


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.generating", description=__doc__)
    parser.add_argument("kind", choices=STORIES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only-prose", action="store_true", help="leave out the timings")
    options = parser.parse_args()
    figures: list[Figure] = []
    with tempfile.TemporaryDirectory(prefix="worldreplay-benchmarks-") as folder:
        if options.only_prose:
            prose = variety(write_world(Request(options.kind, options.seed, "full"), Path(folder) / "world"))
        else:
            figures, prose = measure(options.kind, options.seed, Path(folder))
            print(table(figures), end="\n\n")
    print(prose)
    return 0 if prose.met and all(figure.met for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
