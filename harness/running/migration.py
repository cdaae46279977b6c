"""Bringing a run of format 1 up to date, so that it can go on.

A log names records by number: by the order in which a world first has each kind, and each record. In format 1's worlds
a merge made no `git.reuse` record, so each of those has moved the later numbers up by one.
"""

from bisect import bisect_right
from collections.abc import Iterator
from typing import Any

from pydantic_core import from_json, to_json

from worldreplay.environments.app import kind_named
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.tables import Attempt, Call
from worldreplay.environments.log.writer import RunLog, as_json
from worldreplay.environments.store.versions import first_version, kind_of, rank_of, revision_of
from worldreplay.environments.world import World


class _Renumbering:
    def __init__(self, world: World) -> None:
        reuses = dict(_reuses(world))
        added = [rank_of(version) for version, is_of_merge in reuses.items() if is_of_merge]
        self._added_before = [rank - earlier for earlier, rank in enumerate(added)]
        """For each added record, the old rank of the one that now follows it."""
        firsts = [version for version in world.survey.first_versions() if version not in reuses]
        firsts += [version for version, is_of_merge in reuses.items() if not is_of_merge][:1]
        self._kinds = dict(enumerate(map(kind_of, sorted(firsts, key=rank_of)), start=1))

    def rank(self, old: int) -> int:
        return old + bisect_right(self._added_before, old)

    def version(self, old: int) -> int:
        """A run's own are negative, and 0 stands for none."""
        return first_version(self._kinds[kind_of(old)], self.rank(rank_of(old))) + revision_of(old) if old > 0 else old


def _reuses(world: World) -> Iterator[tuple[int, bool]]:
    """The version of each, and whether a merge made it."""
    for version, born, _, data in world.survey.lifetimes("git.reuse"):
        [event], sha = world.events(born - 1, born), from_json(data)["key"].partition(":")[0]
        commit: Any = world.history.get(kind_named(world.catalog, "git.commit"), sha, world.end())
        yield version, event.app == "github" or len(commit.parents) > 1


def is_unmigrated(saved: SavedRun, format: int) -> bool:
    """`format` is that of its folder, which stays as it was made. Whoever migrates it notes its `world`."""
    return format == 1 and "world" not in saved.notes


def migrate(log: RunLog, saved: SavedRun, world: World) -> None:
    """`log` is `saved` or a copy of it. The caller commits, with today's notes, as the old key has the old numbers."""
    new = _Renumbering(world)
    for call in saved.calls:
        shown = {part: list(map(new.version, versions)) for part, versions in call.shown.items()}
        log.update(Call, call.id, shown=as_json(shown), bases=as_json(list(map(new.version, call.bases))))
    for attempt in saved.attempts:
        if attempt.overlay:
            overlay = from_json(saved.blob(attempt.overlay))
            overlay["entries"] = [
                (*record, (new.rank(rank), count), new.version(base))
                for *record, (rank, count), base in overlay["entries"]
            ]
            log.update(Attempt, attempt.id, overlay=log.keep(to_json(overlay)))
