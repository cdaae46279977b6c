"""The order of everything that can be evidence: events, the user's messages, and the user's replies."""

from datetime import datetime
from typing import NamedTuple

from worldreplay.timelines.errors import Location
from worldreplay.timelines.loading import ScenarioFile
from worldreplay.timelines.scenario import Session
from worldreplay.timelines.times import iso


class Moment(NamedTuple):
    """Orders what shares an instant: first a stated `from`, then events, then the sessions' turns."""

    at: datetime
    phase: int = 0
    number: int = 0


EVENT, TURN = 1, 2


class Said(NamedTuple):
    moment: Moment
    text: str


def user_words(file: ScenarioFile) -> dict[str, Said]:
    """Each turn and reply that has an id. Checks that the sessions are in order, and that no id is used twice."""
    said: dict[str, Said] = {}
    _check_sessions(file)

    def add(id: str | None, at: datetime, text: str, location: Location) -> None:
        if id is None:
            return
        if id in said:
            raise file.error((*location, "id"), f"another turn or reply already has the id {id!r}. Give each its own.")
        said[id] = Said(Moment(at, TURN, len(said)), text)

    for s, session in enumerate(file.scenario.sessions):
        for t, turn in enumerate(session.turns):
            # A reply comes first, since what the user would say if asked is already true when the task is set.
            for r, reply in enumerate(turn.replies):
                add(reply.id, session.at, reply.say, ("sessions", s, "turns", t, "replies", r))
            add(turn.id, session.at, turn.message, ("sessions", s, "turns", t))
            for r, reply in enumerate(turn.reactions.replies if turn.reactions else []):
                add(reply.id, session.at, reply.say, ("sessions", s, "turns", t, "reactions", "replies", r))
    return said


def end_of(session: Session, said: dict[str, Said]) -> Moment:
    return max((said[turn.id].moment for turn in session.turns if turn.id), default=Moment(session.at, TURN, -1))


def _check_sessions(file: ScenarioFile) -> None:
    sessions, ids = file.scenario.sessions, set()
    for index, session in enumerate(sessions):
        if session.id in ids:
            raise file.error(("sessions", index, "id"), f"another session has the id {session.id!r}. Rename one.")
        ids.add(session.id)
        if index and session.at < (before := sessions[index - 1]).at:
            cause = f"session {session.id!r} is earlier than {before.id!r} ({iso(before.at)}). List them in order."
            raise file.error(("sessions", index, "at"), cause)
