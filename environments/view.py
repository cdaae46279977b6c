"""The one door through which an app reads and writes, whether for an agent's call or a timeline's event."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta, tzinfo
from functools import cached_property
from hashlib import blake2b
from typing import Any, NamedTuple

from pydantic import JsonValue

from worldreplay.environments.errors import SimulatorFault, ToolError
from worldreplay.environments.records import Grant, Person, Record
from worldreplay.environments.store import Query, R, Store
from worldreplay.environments.store.matching import match_expression
from worldreplay.environments.store.words import folded
from worldreplay.timelines.errors import suggest
from worldreplay.timelines.times import iso

WHOLE = ""


class Setting(NamedTuple):
    """What a scenario fixes for every view of its world."""

    user: str
    zone: tzinfo
    retention: Mapping[str, timedelta] = {}


class Written(NamedTuple):
    """One write, in graded form. `before` is None for a creation and `after` for a deletion."""

    record: Record
    before: dict[str, JsonValue] | None
    after: dict[str, JsonValue] | None
    incidental: bool


def digest(text: str, length: int = 12) -> str:
    """Hex digits that depend on `text` alone, for ids."""
    return blake2b(text.encode()).hexdigest()[:length]


def given(**fields: object) -> dict[str, Any]:
    """The fields that are not None, for a write that leaves the others as they are."""
    return {name: value for name, value in fields.items() if value is not None}


class View:
    """The world as the user may see it now. It hides the future, what has expired, and what is private."""

    scripted = False
    """True for a timeline's event, which sees everything and may do what an agent may not."""
    acting: Person | None = None
    """An event's actor, if it names one. Unlike `actor`, reading it never puts the user's name on the event."""

    def __init__(self, store: Store, setting: Setting, now: datetime, people: dict[str, Person] | None = None) -> None:
        """`people` are those already fetched from this store, by handle. The view adds to them."""
        self.now = now
        self.zone = setting.zone
        self.user = setting.user
        self.shown: list[tuple[Record, str]] = []
        self.written: list[Written] = []
        self._store = store
        self._retention = setting.retention
        self._people = {} if people is None else people

    @property
    def actor(self) -> Person:
        """Who is acting: the user, or an event's actor."""
        return self.person(self.user)

    def local(self, moment: datetime) -> str:
        """An ISO time in the scenario's zone, to the second."""
        return iso(moment.astimezone(self.zone).replace(microsecond=0))

    def person(self, name: str) -> Person:
        """The person with this handle, full name or email."""
        if person := self._people.get(name) or self._store.get(Person, name):
            self._people[name] = person
            return person
        wanted = folded(name).removeprefix("@")
        people = list(self.find(Person))
        for field in ("key", "email", "name"):
            found = [person for person in people if folded(getattr(person, field) or "") == wanted]
            if wanted and len(found) == 1:
                return found[0]
        raise ToolError(f"There is no person {name!r}.{suggest(wanted, (person.key for person in people))}")

    def get(self, kind: type[R], key: str, *, expired: bool = False) -> R | None:
        """`expired` also admits what retention hides. It is for totals and ids, never for showing."""
        record = self._store.get(kind, key)
        if record is None or not self.may_see(record.audience()):
            return None
        horizon = None if expired else self.horizon(kind)
        return None if horizon and record.created_at < horizon else record

    def find(
        self,
        kind: type[R],
        parent: str | Sequence[str] | None = None,
        *,
        newest_first: bool = False,
        since: datetime | None = None,
        until: datetime | None = None,
        expired: bool = False,
        expect: int | None = None,
        adjacent: bool = False,
    ) -> Iterator[R]:
        """Lazily, in order of creation: the records of a kind, or only those under one parent or several.

        Two hints change only the cost: about how many to `expect` to read, and whether the parents are `adjacent`,
        so that few others sort between them.
        """
        parents = (parent,) if isinstance(parent, str) else parent
        return self._scan(kind, Query(parents, None, newest_first, since, until, expect, adjacent), expired=expired)

    def search(
        self,
        kind: type[R],
        phrases: Iterable[str],
        *,
        without: Iterable[str] = (),
        any_of: bool = False,
        newest_first: bool = True,
        since: datetime | None = None,
        until: datetime | None = None,
        expect: int | None = None,
    ) -> Iterator[R]:
        """Lazily: the records with all the phrases, by whole stemmed words. `abc*` finds words that start so."""
        match = match_expression(phrases, without, any_of=any_of)
        return self._scan(kind, Query(None, match, newest_first, since, until, expect)) if match else iter(())

    def around(self, kind: type[R], records: Sequence[R]) -> list[tuple[R | None, R | None]]:
        """For each record, those made just before and just after it under the same parent, unless they are hidden."""
        horizon = self.horizon(kind)

        def visible(record: R | None) -> R | None:
            hidden = record is None or (horizon and record.created_at < horizon) or not self.may_see(record.audience())
            return None if hidden else record

        return [(visible(before), visible(after)) for before, after in self._store.around(kind, records)]

    def show(self, record: R, part: str = WHOLE) -> R:
        """Note that the reply gives `record` to the agent. `part` names a lesser form, such as "summary"."""
        self.shown.append((record, part))
        return record

    def add(self, record: R) -> R:
        """Keep a newly made record."""
        if self._store.get(type(record), record.key) is not None:
            raise SimulatorFault(f"{record.kind} {record.key!r} was added twice")
        record.__dict__["created_at"] = record.__dict__["updated_at"] = self.now
        self._write(None, record)
        return record

    def update(self, record: R, /, **changes: object) -> R:
        """Set fields on the current version of `record`. Setting them to what they are writes nothing."""
        current = self._current(record)
        changed = type(record).model_validate({**current.__dict__, **changes})
        if changed.__dict__ == current.__dict__:
            return current
        changed.__dict__["updated_at"] = self.now
        self._write(current, changed)
        return changed

    def put(self, kind: type[R], key: str, /, **fields: Any) -> R:
        """Set fields on the record with this key, making it if there is none."""
        current = self._store.get(kind, key)
        return self.update(current, **fields) if current else self.add(kind(key=key, **fields))

    def delete(self, record: Record, *, entailed: bool = False) -> None:
        """`entailed` is for a record that a graded write uses up, as an order does a cart. It is then not graded."""
        self._write(self._current(record), None, entailed=entailed)

    def serial(self, counter: str) -> int:
        """The next number of a counter: from 1 for events, from 900001 for an agent. So it is no id to show."""
        return self._store.serial(counter)

    def new_id(self, counter: str, length: int = 12) -> str:
        """Hex digits for a new record's id. They tell nothing of what else exists."""
        return digest(f"{counter}:{self.scripted}:{self.serial(counter)}", length)

    def is_scripted(self, kind: type[Record], key: str) -> bool:
        """Whether any event, even a later one, gives this key to a record. It is only for choosing a free id."""
        return self._store.is_scripted(kind, key)

    def ref(self, kind: type[R], name: str) -> R:
        """For ops: the record of the earlier event whose id is `name`, or else the one whose key it is."""
        raise SimulatorFault("only a timeline's events can refer to events")

    def grant(self, group: str, handle: str) -> None:
        """Let someone see the records whose audience is `group`."""
        if self.get(Grant, key := f"{group}/{handle}") is None:
            self.add(Grant(key=key, group=group, handle=handle))
        self.__dict__.pop("_groups", None)

    def revoke(self, group: str, handle: str) -> None:
        if grant := self.get(Grant, f"{group}/{handle}"):
            self.delete(grant)
        self.__dict__.pop("_groups", None)

    def may_see(self, audience: str | None) -> bool:
        return audience is None or self.scripted or audience in self._groups

    @cached_property
    def _groups(self) -> frozenset[str]:
        return frozenset(grant.group for grant in self.find(Grant, self.user))

    def horizon(self, kind: type[Record]) -> datetime | None:
        """Retention hides the records of this kind that were made before this time."""
        kept_for = self._retention.get(kind.kind.partition(".")[0]) if kind.expires else None
        return None if kept_for is None else self.now - kept_for

    def _scan(self, kind: type[R], query: Query, *, expired: bool = False) -> Iterator[R]:
        if not expired and (horizon := self.horizon(kind)):
            query = query._replace(since=max(horizon, query.since or horizon))
        found = self._store.scan(kind, query)
        return (record for record in found if (audience := record.audience()) is None or self.may_see(audience))

    def _current(self, record: R) -> R:
        current = self._store.get(type(record), record.key)
        if current is None:
            raise SimulatorFault(f"{record.kind} {record.key!r} was changed after it was deleted")
        return current

    def _write(self, before: Record | None, after: Record | None, *, entailed: bool = False) -> None:
        if type(after or before) is Person:
            self._people.clear()
        graded_before = before.graded(self) if before and not self.scripted else None
        if after:
            self._store.put(after, before)
        elif before:
            self._store.remove(before)
        if not self.scripted and (record := after or before):
            graded_after = after.graded(self) if after else None
            self.written.append(Written(record, graded_before, graded_after, entailed or record.incidental))
