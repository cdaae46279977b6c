"""Writing a history and a story as one timeline, with no more of the history in a feed than there is room for."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from random import Random

from worldreplay.timelines.events import Event, write_timeline
from worldreplay.timelines.loading import ScenarioFile

LONGEST_FEED = 100_000

_WRAPPING = 3000
"""Bytes for what goes around the pages of a feed."""

Feeds = Mapping[str, Sequence[tuple[int, int]]]
"""By session, each event that its feed serves: its number in the timeline, from 1, and its bytes."""


class Weaver:
    """Real events are known by their places in the history."""

    def __init__(self, file: ScenarioFile) -> None:
        self._file = file
        self.hushed: set[int] = set()
        self._places: dict[Path, list[int | None]] = {}
        self._threads: dict[int, str] = {}

    def write(self, path: Path, story: Sequence[tuple[datetime, Event]]) -> None:
        places = self._places[path] = []
        made = ((at, None, event) for at, event in sorted(story, key=lambda pair: pair[0]))

        def events() -> Iterator[Event]:
            for _, place, event in heapq.merge(self._history(), made, key=lambda each: each[0]):
                places.append(place)
                yield event

        path.parent.mkdir(parents=True, exist_ok=True)
        write_timeline(path, events())

    def fit(self, served: Mapping[Path, Feeds], sessions: Sequence[str], dice: Random) -> None:
        """Draws whole threads for each feed until it is full, and makes the rest quiet. Every arm gets the same."""
        for session in sessions:
            room = LONGEST_FEED - _WRAPPING
            real: dict[int, int] = {}
            for path, feeds in served.items():
                sizes = [(self._places[path][number - 1], size) for number, size in feeds.get(session, ())]
                room = min(room, LONGEST_FEED - _WRAPPING - sum(size for place, size in sizes if place is None))
                real |= {place: size for place, size in sizes if place is not None}
            threads: defaultdict[object, list[int]] = defaultdict(list)
            for place in real:
                threads[self._threads.get(place, place)].append(place)
            for thread in dice.sample(list(threads.values()), len(threads)):
                if (size := sum(real[place] for place in thread)) <= room:
                    room -= size
                else:
                    self.hushed.update(thread)

    def _history(self) -> Iterator[tuple[datetime, int | None, Event]]:
        threads: dict[str, str] = {}
        for place, (event, at, _) in enumerate(self._file.events("Writing events")):
            about = (event.args.get(key) for key in ("thread", "message", "issue", "on", "pull_request"))
            if name := next(filter(None, about), None) or event.id:
                self._threads[place] = threads.get(str(name), str(name))
                if event.id and event.id != name:
                    threads[event.id] = self._threads[place]
            yield at, place, event.model_copy(update={"quiet": True}) if place in self.hushed else event
