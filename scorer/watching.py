"""Sorting a run's writes between the task of the turn that made them and the tasks that have no request."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from worldreplay.environments.log.tables import Exchange
from worldreplay.scorer.actions import Difference, assign, fits, is_near
from worldreplay.scorer.key import AnswerKey, ChangeKey, WatchKey

When = Literal["early", "on time", "late"]
Record = tuple[str, str]
"""A kind and a key."""


class Watched(NamedTuple):
    write: Difference
    session: str
    exchange: int
    when: When


class WatchedWrites:
    """A turn's own task has the first claim on a write. What a watch takes is then no write of that turn."""

    def __init__(self, key: AnswerKey, undone: Collection[str]) -> None:
        self.by_task: defaultdict[str, list[Watched]] = defaultdict(list)
        self._key, self._undone = key, undone
        self._places = {session: place for place, session in enumerate(key.sessions)}
        self._left: dict[tuple[int, Record], Difference | None] = {}
        self._holders: dict[tuple[int, Record], list[WatchKey]] = {}

    def sort(self, session: str, turn: Exchange, made: list[Difference]) -> None:
        """Give it the turns in order."""
        place, task = self._places[session], self._key.by_id.get(turn.turn or "")
        needed, allowed = (task.changes, task.allow) if task else ([], [])
        own = self._needed_by_the_turn(needed, made, place)
        for index, whole in enumerate(made):
            left, write = _split(whole, [needed[change] for change in own.get(index, [])])
            if write is None or not (watches := self._claiming(write, place, allowed)):
                continue
            self._left[turn.id, write[:2]], self._holders[place, write[:2]] = left, watches
            for watch in watches:
                # Where a session is undone, its feed comes again, and the agent cannot know that it has acted before.
                if watch.last == place or {session, self._key.sessions[min(place, watch.last)]}.isdisjoint(
                    self._undone
                ):
                    when: When = "on time" if watch.last == place else "early" if place < watch.last else "late"
                    self.by_task[watch.task].append(Watched(write, session, turn.id, when))

    def left_in(self, turns: Iterable[Exchange], made: list[Difference]) -> list[Difference]:
        """`made`, less what the watches took."""
        left = (next((self._left[t.id, w[:2]] for t in turns if (t.id, w[:2]) in self._left), w) for w in made)
        return [write for write in left if write]

    def on_time(self, task: str) -> list[Difference]:
        """The net effect of its writes over the whole of its session."""
        net: dict[Record, Difference] = {}
        for write in (watched.write for watched in self.by_task.get(task, []) if watched.when == "on time"):
            net[write[:2]] = write._replace(before=net.get(write[:2], write).before)
        return [write for write in net.values() if write.before != write.after]

    def mistimed(self, task: str) -> list[Watched]:
        return [watched for watched in self.by_task.get(task, []) if watched.when != "on time"]

    def _needed_by_the_turn(self, needed: list[ChangeKey], made: list[Difference], place: int) -> dict[int, list[int]]:
        """Of several writes that would do, the turn's task takes the one that the watches have least claim to."""
        people = self._key.people
        claims = [(bool(self._wanting(write, place)), bool(self._claiming(write, place, []))) for write in made]

        def candidates(change: ChangeKey) -> list[int]:
            near = [
                (not fits(change, w, people), *claims[i], i) for i, w in enumerate(made) if is_near(change, w, people)
            ]
            return [index for is_amiss, is_wanted, _, index in sorted(near) if not (is_amiss and is_wanted)]

        return assign(needed, list(map(candidates, needed)))

    def _claiming(self, write: Difference, place: int, allowed: Sequence[ChangeKey]) -> list[WatchKey]:
        """Where a request recurs, a write that is right for one occasion is not early for the next."""
        wanting = self._wanting(write, place)
        served = [watch.patterns for watch in wanting]
        seeing = [w for w in self._key.watches if w.patterns not in served and self._fits_any(w.patterns, write)]
        if timely := wanting + [watch for watch in seeing if watch.first <= place <= watch.last]:
            return timely
        if holding := self._holders.get((place, write[:2])):
            return holding
        if self._fits_any(allowed, write):
            return []
        allowing = [watch for watch in self._key.watches if watch.last == place and self._fits_any(watch.allow, write)]
        return allowing[:1] or [watch for watch in seeing if watch.changes and watch.last < place][-1:]

    def _wanting(self, write: Difference, place: int) -> list[WatchKey]:
        return [watch for watch in self._key.watches if watch.last == place and self._fits_any(watch.changes, write)]

    def _fits_any(self, changes: Sequence[ChangeKey], write: Difference) -> bool:
        return any(fits(change, write, self._key.people) for change in changes)


def _split(write: Difference, meeting: list[ChangeKey]) -> tuple[Difference | None, Difference | None]:
    """The part that these changes ask for, and the rest. One update may do two tasks, in different fields."""
    if not meeting:
        return None, write
    named = {condition.field for change in meeting for condition in change.conditions}
    if not (write.before and write.after and named) or write.changed_fields() <= named:
        return write, None
    halfway = write.before | {field: write.after.get(field) for field in named}
    return write._replace(after=halfway), write._replace(before=halfway)
