"""The memory that the agent starts with: the same entries, laid out with care or without."""

import re
from collections import defaultdict
from datetime import date, timedelta
from random import Random
from typing import Literal, NamedTuple

from worldreplay.timelines.generators.kit.scenes import Deck
from worldreplay.timelines.generators.learn.exam import FOUNDED, HANDOVER
from worldreplay.timelines.generators.learn.matters import fill, words
from worldreplay.timelines.generators.learn.setting import Setting
from worldreplay.timelines.generators.script import Script

Place = Literal["rules", "notes", "skills", "messages", "corrections"]

_INDEX = "MEMORY.md"
_DAYS_BACK = range(4, 150)


class _Note(NamedTuple):
    place: Place
    topic: str
    text: str
    day: date
    evidence: list[str] | None
    """None for what no task asks about."""


class MemoryFiles:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._entries: list[_Note] = []
        days = (FOUNDED.date() - timedelta(days=back) for back in _DAYS_BACK)
        self._days = Deck([day for day in days if day.weekday() < 5], setting.request.dice("days"))

    def add(self, place: Place, topic: str, text: str, evidence: list[str] | None = None) -> date:
        """Returns the day it was written. `evidence` is given the id of the event that offers the entry's file."""
        self._entries.append(_Note(place, topic, text, self._days.deal(), evidence))
        return self._entries[-1].day

    def offer(self, script: Script) -> None:
        """As files, and again through the first session's feed."""
        entries = sorted(self._entries, key=lambda entry: entry.day)
        layout = (_Messy if self._setting.form == "messy" else _Cleaned)(self._setting)
        files: dict[str, list[_Note]] = defaultdict(list)
        for entry in entries:
            files[layout.path_of(entry)].append(entry)
        texts = {path: layout.text_of(held) for path, held in sorted(files.items()) if path != _INDEX}
        texts = {_INDEX: layout.index(files), **texts}
        user = self._setting.user.handle
        script.event(HANDOVER, "feed.note", user, {"app": "memory", "text": words()["world"]["handover"]})
        for path, text in texts.items():
            script.memory[path], id = text, script.new_id("file")
            script.event(HANDOVER, "feed.note", user, {"app": "memory", "text": f"File {path}:\n\n{text}"}, id=id)
            for entry in files[path]:
                if entry.evidence is not None and id not in entry.evidence:
                    entry.evidence.append(id)
        script.session("handover", HANDOVER, feed=True)


class _Cleaned:
    """A file for each topic, and an index of them all."""

    def __init__(self, setting: Setting) -> None:
        self._identity = fill(setting.words["identity"], setting.cast)

    def path_of(self, entry: _Note) -> str:
        name = "-".join(re.findall(r"\w+", entry.topic.lower().replace("'", ""))) or entry.day.isoformat()
        return {"rules": _INDEX, "corrections": "corrections.md"}.get(entry.place, f"{entry.place}/{name}.md")

    def text_of(self, entries: list[_Note]) -> str:
        between = "\n" if entries[0].place == "corrections" else "\n\n"
        return f"# {self._title(entries[0])}\n\n{between.join(map(_worded, entries))}\n"

    def index(self, files: dict[str, list[_Note]]) -> str:
        parts = ["# Memory", self._identity, "## Rules", "\n".join(map(_worded, files[_INDEX]))]
        for place in ("corrections", "notes", "skills", "messages"):
            links = (f"- [{self._title(e)}]({path})" for path, (e, *_) in sorted(files.items()) if e.place == place)
            parts += [f"## {place.capitalize()}", "\n".join(links)]
        return "\n\n".join(parts) + "\n"

    def _title(self, entry: _Note) -> str:
        return entry.topic or (f"Conversation of {entry.day}" if entry.place == "messages" else "What I got wrong")


class _Messy:
    """Files with no telling name, topics split and mixed, scraps, repeats, and an index that has fallen behind."""

    def __init__(self, setting: Setting) -> None:
        self._identity = fill(setting.words["identity"], setting.cast)
        self._dice: Random = setting.request.dice("mess")
        self._clutter = words()["world"]["clutter"]
        self._names = {place: Deck(self._clutter[place], self._dice) for place in ("notes", "skills")}
        self._scraps = Deck([fill(scrap, setting.cast) for scrap in self._clutter["scraps"]], self._dice)

    def path_of(self, entry: _Note) -> str:
        if entry.place in self._names:
            return f"{entry.place}/{self._names[entry.place].deal()}.md"
        return "messages.md" if entry.place == "messages" else _INDEX

    def text_of(self, entries: list[_Note]) -> str:
        parts = [f"{entry.topic or entry.day}\n{entry.text}" for entry in entries]
        if entries[0].place == "notes":
            parts.insert(self._dice.randint(0, len(parts)), self._scraps.deal())
        return "\n\n".join(parts) + "\n"

    def index(self, files: dict[str, list[_Note]]) -> str:
        lines = [_worded(entry) for entry in files[_INDEX]]
        repeats = self._dice.sample([_worded(entry) for entry in files[_INDEX] if entry.evidence is None], 2)
        linked = self._dice.sample(sorted(files.keys() - {_INDEX}), len(files) // 2)
        links = [*(f"[{path.rpartition('/')[2]}]({path})" for path in linked), self._clutter["dead_link"]]
        for line in [*repeats, *(f"- {self._scraps.deal()}" for _ in range(7)), *(f"- see {link}" for link in links)]:
            lines.insert(self._dice.randint(0, len(lines)), line)
        return f"{self._identity}\n\n" + "\n".join(lines) + "\n"


def _worded(entry: _Note) -> str:
    return {"rules": "- ", "corrections": f"- {entry.day}: "}.get(entry.place, "") + entry.text
