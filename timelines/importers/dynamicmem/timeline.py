"""From a user's logs to a timeline. Every log reaches the feed whole, and its app's records beside it."""

import json
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from worldreplay.timelines.events import Event
from worldreplay.timelines.importers.dynamicmem.apps import translators
from worldreplay.timelines.importers.dynamicmem.fields import Unreadable
from worldreplay.timelines.importers.dynamicmem.logs import Log
from worldreplay.timelines.progress import tracked
from worldreplay.timelines.times import iso

_NUDGE = timedelta(microseconds=1)


class Timeline(NamedTuple):
    events: list[Event]
    """The user must be added to the directory before them, by the time of the first."""
    instants: list[datetime]
    """For each log, the instant at which it and every earlier log have happened, and no later one has."""
    apps: list[str]
    """Our apps that the logs use, sorted."""
    warnings: list[str]
    """One sentence for each kind of log that is in the feed alone."""


def timeline_of(logs: Iterable[Log]) -> Timeline:
    """Each log gives a feed entry, whose event has the log's id, and then quiet events of its app."""
    events: list[Event] = []
    instants: list[datetime] = []
    apps: set[str] = set()
    untranslated: dict[tuple[str, str], list[str]] = {}
    for log in tracked(logs, "Reading logs"):
        # Checkpoints are cut on a log's index, so times must rise with it even where the timestamps do not.
        instants.append(max(log.at, instants[-1] + _NUDGE) if instants else log.at)
        at, translator = iso(instants[-1]), translators().get(log.app_name)
        name = translator.app if translator else log.app_name or "unknown"
        events.append(Event(id=log.id, at=at, app="feed", op="note", args={"text": _whole(log), "app": name}))
        try:
            if translator is None:
                raise Unreadable("the app is unknown")
            apps.add(name)
            events += [Event(at=at, app=name, op=op, quiet=True, args=args) for op, args in translator.translate(log)]
        except Unreadable as error:
            untranslated.setdefault((f"{log.app_name}.{log.api_name}", str(error)), []).append(log.id)
    return Timeline(events, instants, sorted(apps), [_warning(*kind, ids) for kind, ids in untranslated.items()])


def _whole(log: Log) -> str:
    """Half of a surrogate pair cannot be stored, so it stays the JSON escape that it was."""
    return json.dumps(log.raw, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace").decode()


def _warning(call: str, cause: str, ids: list[str]) -> str:
    counted = f"1 log of {call} ({ids[0]}) is" if len(ids) == 1 else f"{len(ids)} logs of {call} (first {ids[0]}) are"
    return f"{counted} in the feed only: {cause}."
