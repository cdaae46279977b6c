"""Checking the names by which one task refers to another."""

from collections.abc import Collection, Iterator

from worldreplay.timelines.errors import Location, suggest
from worldreplay.timelines.loading import ScenarioFile
from worldreplay.timelines.scenario import Expectation, Turn


def check_links(file: ScenarioFile, said: Collection[str]) -> None:
    """`said` has the ids of the turns and replies."""
    unpaired = {task.id for _, task in file.scenario.tasks() if task.id and task.twin_of is None}
    taken, remembered = set(said), dict[str | None, str | None]()
    """Each earlier request, with the session to whose end the agent can know it. None is for good."""
    for s, task, at in _placed(file):
        session = file.scenario.sessions[s]
        if isinstance(task, Expectation) and task.id in taken:
            raise file.error((*at, "id"), f"another task, turn or reply has the id {task.id!r}. Give each its own.")
        if task.twin_of is not None and task.twin_of not in unpaired:
            cause = f"{task.twin_of!r} is no task, or is in a pair already.{suggest(task.twin_of, sorted(unpaired))}"
            raise file.error((*at, "twin_of"), cause)
        for id in task.requires:
            if id not in remembered:
                known = suggest(id, filter(None, remembered))
                raise file.error((*at, "requires"), f"{id!r} is no earlier task with an `ask`.{known}")
            if remembered[id] not in (None, session.id):
                raise file.error((*at, "requires"), f"{id!r} is in a session with `keep: false`, so it is forgotten.")
        unpaired.discard(task.twin_of)
        taken.add(task.id or "")
        if isinstance(task, Turn):
            remembered[task.id] = None if session.keep else session.id


def _placed(file: ScenarioFile) -> Iterator[tuple[int, Turn | Expectation, Location]]:
    for s, session in enumerate(file.scenario.sessions):
        yield from ((s, turn, ("sessions", s, "turns", t)) for t, turn in enumerate(session.turns) if turn.is_task)
        yield from ((s, task, ("sessions", s, "expects", e)) for e, task in enumerate(session.expects))
