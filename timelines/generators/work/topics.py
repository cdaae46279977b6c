"""Facts while they are being told: each value, and every place where it is stated."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from worldreplay.timelines.generators.script import Data, Script
from worldreplay.timelines.generators.work.chronicle import Happening
from worldreplay.timelines.generators.work.setting import Area, Team
from worldreplay.timelines.times import iso


def step(tool: str, /, **args: object) -> Data:
    return {"tool": tool, "args": args}


@dataclass(eq=False)
class Claim:
    value: Any
    evidence: list[Happening] = field(default_factory=list)
    start: datetime | None = None
    """Where the value does not hold from its first evidence."""
    until: datetime | None = None
    solution: list[Data] = field(default_factory=list)
    """The calls that read it, where an app keeps it for good."""

    @property
    def since(self) -> datetime:
        return self.start or self.evidence[0].at


@dataclass(eq=False)
class Topic:
    kind: str
    """Names its phrase bank, and its kind of task."""
    subject: str
    """What it is a fact about. Tasks on one subject can follow each other."""
    team: Team
    type: Data
    slots: dict[str, object]
    spell: Callable[[Any], str] = str
    area: Area | None = None
    titles: Sequence[str] = ()
    """Tickets that an errand may ask to have filed."""
    closes: datetime | None = None
    """When it stops being a fair thing to ask about."""
    is_openly_undecided: bool = False
    """Before its first value, people have said that there is none. Otherwise a going theory is a fair answer."""
    history: list[Claim] = field(default_factory=list)
    planted: list[Claim] = field(default_factory=list)

    @property
    def name(self) -> str:
        return f"{self.subject} {self.kind}".lower().replace(" ", "-")

    @property
    def is_personal(self) -> bool:
        return bool(self.type["type"] == "person")

    def hold(self, value: object, **details: Any) -> Claim:
        self.history.append(claim := Claim(value, **details))
        return claim

    def plant(self, value: object) -> Claim:
        self.planted.append(claim := Claim(value))
        return claim

    def holding(self, at: datetime) -> Claim | None:
        held = [claim for claim in self.history if claim.since <= at <= (claim.until or at)]
        return held[-1] if held else None

    def replaced(self, at: datetime) -> Claim | None:
        """The latest value that once held and no longer does."""
        current = self.holding(at)
        past = [claim for claim in self.history if claim.since <= at and claim.value and claim is not current]
        return past[-1] if past else None

    def statements(self, at: datetime) -> Iterator[tuple[Happening, Claim]]:
        claims = (*self.history, *self.planted)
        return ((happening, claim) for claim in claims for happening in claim.evidence if happening.at <= at)

    def slots_with(self, claims: Mapping[str, Claim]) -> dict[str, object]:
        values = {role: self.spell(claim.value) for role, claim in claims.items() if claim.value is not None}
        return {**self.team.slots, **(self.area.slots if self.area else {}), **self.slots, **values}

    def write(self, script: Script) -> None:
        script.fact(self.name, **self.type)
        for claim in (*self.history, *self.planted):
            times = {key: iso(at) for key, at in (("from", claim.start), ("until", claim.until)) if at}
            evidence = [happening.ref() for happening in claim.evidence]
            script.claim(self.name, claim.value, evidence, planted=claim in self.planted, **times)


def cite(happening: Happening, template: str, claims: Mapping[str, Claim], speaker: str = "") -> None:
    """A text is evidence of each value that its template has a slot for, and of the one that is its speaker."""
    for role, claim in claims.items():
        if role == speaker or f"{{{role}}}" in template.lower():
            claim.evidence.append(happening)
