"""A scenario while it is being written. Its parts may be added in any order."""

from collections import Counter
from copy import deepcopy
from datetime import datetime
from pathlib import Path
from typing import Any, Self, TypeVar

from worldreplay.timelines.events import Event, write_timeline
from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.loading import ScenarioFile
from worldreplay.timelines.times import iso
from worldreplay.timelines.writing import write_scenario

T = TypeVar("T")
Data = dict[str, Any]
"""A part of `scenario.yaml`, as the file has it."""


class Script:
    def __init__(self, name: str, **keys: Any) -> None:
        self.keys: Data = {"name": name, **keys}
        self.events: list[tuple[datetime, Event]] = []
        self.facts: dict[str, Data] = {}
        self.sessions: list[tuple[datetime, Data]] = []
        self.memory: dict[str, str | bytes] = {}
        """The files that the agent's memory starts with, by path."""
        self.arms: dict[str, Script] = {}
        self._ids: Counter[str] = Counter()

    @classmethod
    def of(cls, file: ScenarioFile) -> Self:
        """A scenario that exists, to be added to. Its own files are left alone."""
        keys = {key: value for key, value in deepcopy(file.document.data).items() if value is not None}
        facts, sessions = keys.pop("facts", {}), keys.pop("sessions", [])
        script = cls(**{key: value for key, value in keys.items() if key not in ("format", "timeline", "memory")})
        script.keys["user"], script.facts = file.scenario.user, facts
        times = (session.at for session in file.scenario.sessions)
        script.sessions = [(at, {"turns": [], **data}) for at, data in zip(times, sessions, strict=True)]
        script.events = [(placed.at, placed.event) for placed in file.source.events(file.scenario.zone)]
        if home := file.memory:
            files = (path for path in file.parts() if path.is_relative_to(home) and path.is_file())
            script.memory = {path.relative_to(home).as_posix(): path.read_bytes() for path in files}
        return script

    def arm(self, name: str) -> "Script":
        """What one arm has besides: its events, its facts, its later sessions, and other keys of an arm."""
        return self.arms.setdefault(name, Script(name))

    def new_id(self, stem: str) -> str:
        self._ids[stem] += 1
        return f"{stem}-{self._ids[stem]}"

    def event(
        self, at: datetime, op: str, actor: str | None, args: Data, *, id: str | None = None, quiet: bool = False
    ) -> None:
        """`op` is led by its app, as in `slack.post`. Events of one instant stay in the order they were added."""
        app, _, name = op.partition(".")
        self.events.append((at, Event(id=id, at=iso(at), app=app, op=name, actor=actor, quiet=quiet, args=dict(args))))

    def add_person(self, at: datetime, member: Member, *, quiet: bool = False) -> Member:
        details = {name: value for name, value in member._asdict().items() if value}
        self.event(at, "people.add", None, details, quiet=quiet)
        return member

    def fact(self, name: str, type: str, **details: Any) -> None:
        self.facts[name] = {"type": type, **details}

    def claim(self, fact: str, value: object, evidence: list[str], *, planted: bool = False, **details: Any) -> None:
        """`evidence` may still be added to afterwards."""
        claims = self.facts[fact].setdefault("planted" if planted else "history", [])
        claims.append({"value": value, "evidence": evidence, **details})

    def session(self, id: str, at: datetime, **details: Any) -> list[Data]:
        """Returns its turns, to be added to."""
        turns: list[Data] = []
        self.sessions.append((at, {"id": id, "at": iso(at), **details, "turns": turns}))
        return turns

    @property
    def tasks(self) -> list[Data]:
        turns = (turn for _, each in self.sessions for turn in [*each["turns"], *each.get("expects", [])])
        return [turn for turn in turns if "say" not in turn]

    def write(self, folder: Path) -> None:
        keys = self.keys | ({"memory": "memory"} if self.memory else {})
        keys |= {"facts": self.facts, "sessions": _in_order(self.sessions)}
        keys |= {"arms": {name: arm.as_arm() for name, arm in self.arms.items()}} if self.arms else {}
        write_scenario(folder, keys, _in_order(self.events))
        for name, arm in self.arms.items():
            if arm.events:
                write_timeline(folder / f"{name}.jsonl", _in_order([*self.events, *arm.events]))
        for name, content in self.memory.items():
            path = folder / "memory" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

    def as_arm(self) -> Data:
        timeline = f"{self.keys['name']}.jsonl" if self.events else None
        keys = {"timeline": timeline, "facts": self.facts, **self.keys, "sessions": _in_order(self.sessions)}
        return {key: value for key, value in keys.items() if value and key != "name"}


def _in_order(timed: list[tuple[datetime, T]]) -> list[T]:
    return [each for _, each in sorted(timed, key=lambda pair: pair[0])]
