"""Events while they are being written, in any order, before tickets and pull requests have their numbers."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from random import Random
from typing import Any

from worldreplay.timelines.generators.phrases import Phrases
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.generators.work.setting import Setting, Team

WORDS = Path(__file__).parent / "words"
REMARK = "user.remark"
"""Stands for an op where the user speaks to the agent. It becomes a turn, and no event."""

_MENTION = re.compile("⟦(.+?)⟧")


@dataclass(eq=False, slots=True)
class Happening:
    at: datetime
    op: str
    actor: str | None
    args: dict[str, Any]
    serial: int
    quiet: bool = False
    id: str | None = None
    diff: int = 0
    """At most how many characters of diff the feed shows with it."""

    def ref(self) -> str:
        """Only what is referred to gets an id."""
        self.id = f"{self.op.rpartition('.')[2].rpartition('_')[2]}-{self.serial}"
        return self.id

    def mention(self) -> str:
        """Stands in a text for this ticket's or pull request's number."""
        return f"⟦{self.ref()}⟧"


class Chronicle:
    def __init__(self, setting: Setting, dice: Random) -> None:
        self.setting = setting
        self.dice = dice
        self.phrases = Phrases(WORDS, dice)
        self.happenings: list[Happening] = []
        self.asides: list[list[Happening]] = []
        """Episodes that no task rests on. Each is in the feed whole or not at all."""
        self._numbers: dict[str, str] = {}

    def add(self, at: datetime, op: str, actor: str | None, /, **args: Any) -> Happening:
        self.happenings.append(happening := Happening(at, op, actor, args, len(self.happenings) + 1))
        return happening

    @contextmanager
    def aside(self) -> Iterator[None]:
        first = len(self.happenings)
        yield
        self.asides.append(self.happenings[first:])

    @contextmanager
    def quietly(self, quiet: bool = True) -> Iterator[None]:
        first = len(self.happenings)
        yield
        for happening in self.happenings[first:]:
            happening.quiet |= quiet

    def colleagues(self, team: Team, at: datetime, besides: Collection[object] = ()) -> list[str]:
        """The team's members in a random order, and then everyone else."""
        near = [handle for handle in self.setting.members(team, at) if handle not in besides]
        far = [handle for handle in self.setting.staff if handle not in besides and handle not in near]
        self.dice.shuffle(near)
        self.dice.shuffle(far)
        return near + far

    def publish(self, script: Script) -> None:
        """Numbers the tickets and pull requests in the order of time, and adds every event to the script."""
        teams = self.setting.teams
        last = Counter({("team", team.key): team.last_number for team in teams})
        last.update({("repo", team.repo.name): team.repo.last_number for team in teams})
        for happening in sorted(self.happenings, key=lambda happening: happening.at):
            args = happening.args
            if field := {"linear.create_issue": "team", "github.open_pull_request": "repo"}.get(happening.op):
                last[field, args[field]] += 1
                args["number"] = number = last[field, args[field]]
                self._numbers[happening.id or ""] = f"{args['team']}-{number}" if field == "team" else f"#{number}"
            if happening.op != REMARK:
                at, op, actor = happening.at, happening.op, happening.actor
                script.event(at, op, actor, self.numbered(args), id=happening.id, quiet=happening.quiet)

    def numbered(self, data: Any) -> Any:
        """With each mention replaced by the number that `publish` gave."""
        if isinstance(data, str):
            return _MENTION.sub(lambda found: self._numbers[found[1]], data) if "⟦" in data else data
        if isinstance(data, dict):
            return {name: self.numbered(value) for name, value in data.items()}
        return [self.numbered(value) for value in data] if isinstance(data, list) else data
