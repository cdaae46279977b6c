"""A scenario while it is being written. Its parts may be added in any order."""

from collections import Counter
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from worldreplay.timelines.events import Event
from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.times import iso
from worldreplay.timelines.writing import write_scenario

Data = dict[str, Any]
"""A part of `scenario.yaml`, as the file has it."""


class Script:
    def __init__(self, name: str, **keys: Any) -> None:
        self.keys: Data = {"name": name, **keys}
        self.events: list[tuple[datetime, Event]] = []
        self.facts: dict[str, Data] = {}
        self.sessions: list[tuple[datetime, Data]] = []
        self.memory: dict[str, str] = {}
        """The files that the agent's memory starts with, by path."""
        self._ids: Counter[str] = Counter()

    def new_id(self, stem: str) -> str:
        self._ids[stem] += 1
        return f"{stem}-{self._ids[stem]}"

    def event(
        self,
        at: datetime,
        op: str,
        actor: str | None,
        args: Mapping[str, Any],
        *,
        id: str | None = None,
        quiet: bool = False,
    ) -> None:
        """`op` is led by its app, as in `slack.post`. Events of one instant stay in the order they were added."""
        app, _, name = op.partition(".")
        self.events.append((at, Event(id=id, at=iso(at), app=app, op=name, actor=actor, quiet=quiet, args=dict(args))))

    def add_person(self, at: datetime, member: Member) -> None:
        self.event(at, "people.add", None, {name: value for name, value in member._asdict().items() if value})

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

    def write(self, folder: Path) -> None:
        sessions = [session for _, session in sorted(self.sessions, key=lambda pair: pair[0])]
        memory = {"memory": "memory"} if self.memory else {}
        events = (event for _, event in sorted(self.events, key=lambda pair: pair[0]))
        write_scenario(folder, {**self.keys, **memory, "facts": self.facts, "sessions": sessions}, events)
        for name, text in self.memory.items():
            path = folder / "memory" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")
