"""One user as a scenario: sessions that deliver the logs, and one that asks at each checkpoint."""

import json
import math
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.events import Event
from worldreplay.timelines.importers.dynamicmem.logs import Log, read_logs
from worldreplay.timelines.importers.dynamicmem.packs import Checkpoint, Packs, read_packs
from worldreplay.timelines.importers.dynamicmem.states import States
from worldreplay.timelines.importers.dynamicmem.tasks import Tasks
from worldreplay.timelines.importers.dynamicmem.timeline import Timeline, timeline_of
from worldreplay.timelines.times import iso

LOGS, PACKS = "app_log_large.json", "task_packs.json"

_FEED_BYTES = 100_000
_WRAPPING_BYTES = 150
"""At most this much of a page goes with each entry of a feed, beside its text."""
_PAGE_BYTES = 9_000
_USER = "user"


class UserScenario(NamedTuple):
    keys: dict[str, Any]
    events: list[Event]
    counts: Counter[str]
    warnings: list[str]


def scenario_of(folder: Path, name: str, *, open_book: bool) -> UserScenario:
    logs, packs = read_logs(folder / LOGS), read_packs(folder / PACKS)
    timeline = timeline_of(logs)
    warnings = [*timeline.warnings, *_check_cuts(packs, logs, folder / PACKS)]
    sizes = [len(json.dumps(event.args["text"])) + _WRAPPING_BYTES for event in timeline.events if not event.quiet]
    warnings += [
        f"{log.id} is too large for a feed of 100 KB, and has a session to itself."
        for log, size in zip(logs, sizes, strict=True)
        if size >= _FEED_BYTES
    ]
    states, tasks = States([log.id for log in logs]), Tasks(packs)
    quizzes = [_quiz(checkpoint, timeline, states, tasks) for checkpoint in packs.checkpoints]
    cuts = [checkpoint.as_of.log_index for checkpoint in packs.checkpoints]
    for quiz, cut in zip(quizzes, cuts, strict=True):
        for task in quiz["turns"] if open_book else []:
            task["reference_calls"] = math.ceil(sum(sizes[: cut + 1]) / _PAGE_BYTES)
    if left_out := tasks.left_out:
        warnings.append(f"Left out for want of a question or an answer: {len(left_out)}, first {left_out[0]}.")
    feeds = [
        {"id": f"logs-{last + 1}", "at": iso(timeline.instants[last]), "feed": True} for last in _feed_ends(sizes, cuts)
    ]
    keys = {
        "name": name,
        "description": f"DynamicMem's {packs.user_id}, {'with the apps open' if open_book else 'from memory alone'}.",
        "apps": timeline.apps if open_book else [],
        "user": _USER,
        "checkpoints": {quiz["id"]: quiz["at"] for quiz in quizzes},
        "facts": states.facts(),
        "sessions": sorted([*feeds, *quizzes], key=lambda session: session["at"].removesuffix("Z")),
    }
    person = {"handle": _USER, "name": "The user"}
    user = Event(at=iso(timeline.instants[0]), app="people", op="add", quiet=True, args=person)
    counts = Counter(logs=len(logs), checkpoints=len(quizzes), tasks=sum(len(quiz["turns"]) for quiz in quizzes))
    return UserScenario(keys, [user, *timeline.events], counts, warnings)


def _check_cuts(packs: Packs, logs: list[Log], path: Path) -> Iterator[str]:
    """A checkpoint beyond the logs is left out, as in a slice of the dataset. One at the wrong log is an error."""
    for checkpoint in list(packs.checkpoints):
        name, cut = checkpoint.checkpoint_id, checkpoint.as_of
        if cut.log_index >= len(logs):
            packs.checkpoints.remove(checkpoint)
            yield f"{name} is left out: it comes after {cut.log_index + 1:,} logs, and there are {len(logs):,}."
        elif cut.app_log_id not in (None, found := logs[cut.log_index].id):
            cause = f"{name} ends with {cut.app_log_id} at index {cut.log_index}, where {LOGS} has {found}."
            raise InputError(f"{cause} Use the two files of one user, with no log removed or moved.", path)
    if not packs.checkpoints:
        raise InputError(f"every checkpoint comes after the {len(logs):,} logs of {LOGS}. Is it cut short?", path)


def _quiz(checkpoint: Checkpoint, timeline: Timeline, states: States, tasks: Tasks) -> dict[str, Any]:
    at = iso(timeline.instants[checkpoint.as_of.log_index])
    turns = tasks.of(checkpoint, states.at(checkpoint, at))
    return {"id": checkpoint.checkpoint_id, "at": at, "keep": False, "turns": turns}


def _feed_ends(sizes: list[int], cuts: list[int]) -> Iterator[int]:
    """The index of each feed's last log."""
    filled, ends = 0, {*cuts, len(sizes) - 1}
    for index, size in enumerate(sizes):
        filled += size
        if index in ends or filled + sizes[index + 1] >= _FEED_BYTES:
            filled = 0
            yield index
