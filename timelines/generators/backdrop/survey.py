"""Who was there when, which channels were open, and which names are taken, from one reading of a timeline."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from worldreplay.timelines.events import Event, Placed
from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.generators.derived import IMPORTED

_SIGNS_OF_LIFE = ("post", "create_issue", "commit", "import_commit", "open_pull_request", "comment", "review")
"""Ops whose actor and time an export really gives."""
_LAST_DAYS, _BEYOND = timedelta(days=30), timedelta(days=365)


@dataclass
class Channel:
    reference: str
    """What an event calls it by."""
    name: str
    made: datetime
    is_open: bool
    """It is public and is never archived, and its reference always holds."""
    posts: list[datetime] = field(default_factory=list)


@dataclass
class Stint:
    """A person's first and last sign of life in one app."""

    first: datetime
    last: datetime
    signs: int = 0


class Survey:
    def __init__(self) -> None:
        self.people: dict[str, Member] = {}
        self.added: dict[str, datetime] = {}
        self.channels: dict[str, Channel] = {}
        self.names: set[str] = set()
        """Of channels, teams, projects and repositories, at any time, without case."""
        self._signs: dict[bool, list[datetime]] = {True: [], False: []}
        self._stints: dict[bool, defaultdict[str, dict[str, Stint]]] = {key: defaultdict(dict) for key in self._signs}
        self._ends: dict[tuple[bool, str], datetime] = {}
        self._by_name: dict[str, Channel] = {}

    def note(self, placed: Placed) -> None:
        event, at, args = placed.event, placed.at, placed.event.args
        self.names.update(str(args[key]).removeprefix("#").casefold() for key in ("name", "key", "repo") if key in args)
        if (event.app, event.op) == ("people", "add"):
            handle = str(args["handle"])
            self.people[handle] = Member(handle, str(args["name"]), args.get("email"), args.get("role", "member"))
            self.added[handle] = at
        if event.app == "slack":
            self._note_channel(event, at)
        if event.op in _SIGNS_OF_LIFE and event.actor:
            imported = (event.id or "").startswith(IMPORTED)
            stint = self._stints[imported][event.actor].setdefault(event.app, Stint(at, at))
            stint.last, stint.signs = at, stint.signs + 1
            self._ends[imported, event.app] = at
            self._signs[imported].append(at)

    @property
    def is_imported(self) -> bool:
        """If so, only what was imported says who was there, and not what an earlier story made up."""
        return bool(self._signs[True])

    @property
    def activity(self) -> list[datetime]:
        return self._signs[self.is_imported]

    def present(self, start: datetime, end: datetime) -> list[Member]:
        """The members who are seen before `start` and after `end`, the busiest first.

        No export shows what came after it. Whoever is seen in its last days counts for what starts within a year.
        """
        found: list[tuple[int, Member]] = []
        for handle, stints in self._stints[self.is_imported].items():
            came = any(stint.first <= start for stint in stints.values())
            if came and any(self._stays(app, stint, start, end) for app, stint in stints.items()):
                member = self.people.get(handle)
                if member and member.role == "member":
                    found.append((sum(stint.signs for stint in stints.values()), member))
        return [member for _, member in sorted(found, key=lambda pair: -pair[0])]

    def _stays(self, app: str, stint: Stint, start: datetime, end: datetime) -> bool:
        last_day = self._ends[self.is_imported, app]
        return stint.last >= end or (stint.last >= last_day - _LAST_DAYS and start <= last_day + _BEYOND)

    def _note_channel(self, event: Event, at: datetime) -> None:
        name, reference = str(event.args.get("name", "")).removeprefix("#"), str(event.args.get("channel"))
        if event.op == "create_channel":
            made = Channel(event.id or name, name, at, is_open=not event.args.get("private"))
            self.channels[made.reference] = self._by_name[name.casefold()] = made
            self._by_name[str(event.args.get("id", name)).casefold()] = made
        elif channel := self.channels.get(reference) or self._by_name.get(reference.removeprefix("#").casefold()):
            if event.op == "post" and (author := self.people.get(event.actor or "")) and author.role == "member":
                channel.posts.append(at)
            elif event.op == "archive_channel":
                channel.is_open = False
            elif event.op == "rename_channel":
                channel.is_open &= channel.reference != channel.name
                channel.name, self._by_name[name.casefold()] = name, channel
