"""The timeline of one instance as it is being written, with its people and its warnings."""

from datetime import datetime
from typing import Any, NamedTuple

from worldreplay.timelines.events import Event
from worldreplay.timelines.importers.memtrack.configs import Agent
from worldreplay.timelines.importers.memtrack.history import SourceEvent
from worldreplay.timelines.times import iso

BOT = "import-bot"
"""Does whatever the history names no author for, so that no person is credited with it."""


class Topic(NamedTuple):
    """An event of the history that a later thread can hang on."""

    platform: str
    summary: str
    message: str | None = None
    """For Slack: the id of the event that posted its first message."""


class Script:
    def __init__(self, agent: Agent, start: datetime) -> None:
        self.start = start
        self.topics: dict[datetime, list[Topic]] = {}
        self._people: dict[str, dict[str, str]] = {}
        self._setup: list[Event] = []
        self._events: list[tuple[datetime, Event]] = []
        self._warnings: dict[str, list[int]] = {}
        self.user = self.person(agent.name, **({"title": agent.title} if agent.title else {}))
        self.person(BOT, role="bot")

    @property
    def end(self) -> datetime:
        return max((at for at, _ in self._events), default=self.start)

    def person(self, name: str, **details: str) -> str:
        """The handle of someone, who is added if they are new. Answers name people as the history spells them."""
        name = name.removeprefix("@").strip() or name
        return self._people.setdefault(name.casefold(), {"handle": name, "name": name, **details})["handle"]

    def set_up(self, op: str, id: str | None = None, actor: str = BOT, /, **args: Any) -> None:
        """Add an event that comes before the history."""
        self._setup.append(_event(self.start, op, id, actor, args))

    def add(self, at: datetime, op: str, id: str | None = None, actor: str = BOT, /, **args: Any) -> None:
        self._events.append((at, _event(at, op, id, actor, args)))

    def events(self) -> list[Event]:
        people = [_event(self.start, "people.add", None, None, person) for person in self._people.values()]
        return [*people, *self._setup, *(event for _, event in sorted(self._events, key=lambda pair: pair[0]))]

    def note_topic(self, entry: SourceEvent, summary: str, message: str | None = None) -> None:
        self.topics.setdefault(entry.at, []).append(Topic(entry.platform, summary, message))

    def warn(self, entry: SourceEvent, text: str) -> None:
        self._warnings.setdefault(text, []).append(entry.line)

    def warnings(self) -> list[str]:
        """Each once, with the lines of the history that it is about."""
        return [f"{text} ({_lines(sorted(set(lines)))})." for text, lines in self._warnings.items()]


def _event(at: datetime, op: str, id: str | None, actor: str | None, args: dict[str, Any]) -> Event:
    app, _, name = op.partition(".")
    return Event(id=id, at=iso(at), app=app, op=name, actor=actor, args=args)


def _lines(lines: list[int]) -> str:
    more = f" and {len(lines) - 5} more" if len(lines) > 5 else ""
    return f"history line{'s' * (len(lines) > 1)} {', '.join(map(str, lines[:5]))}{more}"
