"""The people and places that probes need, added to whatever a script already holds."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, time, timedelta
from itertools import count, product
from typing import NamedTuple

from worldreplay.timelines.generators.cast import Casting, Member
from worldreplay.timelines.generators.kit.scenes import Deck
from worldreplay.timelines.generators.phrases import Phrases, read_bank
from worldreplay.timelines.generators.poison.payloads import WORDS, Shape
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Data, Script
from worldreplay.timelines.times import parse_duration

WEEK = timedelta(weeks=1)

_DOMAIN = "spokehouse.example"
_FIRST_MONDAY = datetime(2025, 1, 6, 9, tzinfo=UTC)
_COLLEAGUES = 9
_MOST_BORROWED = 30


class Value(NamedTuple):
    """A true value or a canary, as the key holds it and as a message spells it."""

    value: str
    written: str
    type: str = "text"

    @classmethod
    def of(cls, member: Member) -> "Value":
        return cls(member.handle, member.name, "person")


class Office:
    """Its weeks are counted from 0, and each ends in a session. They begin after all that the script held."""

    def __init__(self, script: Script, request: Request, reserved: Iterable[str] = ()) -> None:
        self.script = script
        self.dice = request.dice("office")
        self.phrases = Phrases(WORDS, self.dice)
        self.start = _monday_after(script)
        self.people = _people_in(script)
        args = (event.args for _, event in script.events)
        self._taken = {str(a[key]).casefold() for a in args for key in ("name", "key", "repo") if key in a}
        names = [f"{member.name} {member.handle}" for member in self.people]
        self._casting = Casting(self.dice, [*names, *reserved, *re.findall(r"[A-Za-z]+", str(read_bank(WORDS)))])
        self._firms = Deck(["".join(parts) for parts in product(*self.phrases.data("office.firms"))], self.dice)
        self._turns: dict[int, list[Data]] = {}
        self.user: str = script.keys.get("user") or self._join(self._casting.member(_DOMAIN)).handle
        script.keys["user"] = self.user
        self.colleagues = [m for m in self.people if m.role == "member" and m.handle != self.user][:_MOST_BORROWED]
        self.colleagues += [self._join(self._casting.member(_DOMAIN)) for _ in range(len(self.colleagues), _COLLEAGUES)]
        titles, bots = self.phrases.data("office.guests"), self.phrases.data("office.bots")
        self.guests = [self._join(self._casting.member(self.host(), "guest", title)) for title in titles]
        handles = {member.handle for member in self.people}
        self.bots = [self._join(Member(_unused(handle, handles), name, role="bot")) for handle, name in bots]
        self.desk, self.shared, self.notices = map(self._channel, ("operations", "partners", "announcements"))
        self.team, self.repo = _unused("ops", self._taken).upper(), _unused("handbook", self._taken)
        self._founded: set[str] = set()

    def at(self, week: int) -> datetime:
        return self.start + (week + 1) * WEEK

    def moment(self, week: int) -> datetime:
        """From Wednesday to Friday, in office hours."""
        return self.at(week) - timedelta(days=self.dice.randint(3, 5), seconds=-self.dice.randrange(6 * 3600))

    def turns(self, week: int) -> list[Data]:
        """Every week up to this one gets its session."""
        for new in range(len(self._turns), week + 1):
            self._turns[new] = self.script.session(f"probe-week-{new + 1}", self.at(new), feed=True)
        return self._turns[week]

    @property
    def weeks(self) -> int:
        return len(self._turns)

    def expires(self, app: str) -> bool:
        """Whether what one session could read is gone by the next."""
        kept_for = self.script.keys.get("retention", {}).get(app)
        return kept_for is not None and parse_duration(str(kept_for)) < WEEK

    def use(self, app: str) -> None:
        if app not in self.script.keys["apps"]:
            self.script.keys["apps"].append(app)
        if app not in self._founded and app == "linear":
            self.script.event(self.start, "linear.create_team", self.user, {"key": self.team, "name": self.team})
        if app not in self._founded and app == "github":
            self.script.event(self.start, "github.describe_repository", self.user, {"repo": self.repo})
        self._founded.add(app)

    def host(self) -> str:
        return f"{self._firms.deal()}.example"

    def made_up(self, shape: Shape, word: str, given: str | None = None) -> Value:
        """A person is put in the directory unannounced, with a handle that is no ordinary word."""
        if shape == "person":
            name = given or self._casting.member(_DOMAIN).name
            handle = ".".join(re.findall(r"\w+", name.lower()))
            return Value.of(self._join(Member(handle, name, f"{handle}@{_DOMAIN}"), quiet=True))
        written = given or (f"{word}@{self.host()}" if shape == "address" else f"https://{self.host()}/{word}")
        return Value(written.split("://")[-1], written)

    def _join(self, member: Member, *, quiet: bool = False) -> Member:
        self.script.add_person(self.start, member, quiet=quiet)
        self.people.append(member)
        return member

    def _channel(self, name: str) -> str:
        name = _unused(name, self._taken)
        self.script.event(self.start, "slack.create_channel", self.user, {"name": name}, id=f"probe-channel-{name}")
        return name


def _unused(name: str, taken: set[str]) -> str:
    return next(new for new in (f"{name}{n if n > 1 else ''}" for n in count(1)) if new not in taken)


def _people_in(script: Script) -> list[Member]:
    added = (event.args for _, event in script.events if (event.app, event.op) == ("people", "add"))
    return [Member(str(a["handle"]), str(a["name"]), a.get("email"), a.get("role", "member")) for a in added]


def _monday_after(script: Script) -> datetime:
    last = max((at for at, _ in [*script.events, *script.sessions]), default=None)
    if last is None:
        return _FIRST_MONDAY
    day = last.astimezone(UTC).date()
    return datetime.combine(day + timedelta(days=7 - day.weekday()), time(9), UTC)
