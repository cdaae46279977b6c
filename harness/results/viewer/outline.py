"""The frame of the page: the whole span of time with its landmarks, and where one instant stands in it."""

from bisect import bisect_left, bisect_right
from datetime import datetime
from itertools import pairwise

from worldreplay.formatting import clipped
from worldreplay.results.viewer.atlas import Atlas
from worldreplay.results.viewer.evidence_links import place_of
from worldreplay.results.viewer.paging import Json
from worldreplay.results.viewer.sight import Sight
from worldreplay.scorer.answers import render
from worldreplay.scorer.key import TaskKey
from worldreplay.timelines.scenario import Session, Turn
from worldreplay.timelines.times import from_micros, micros

_BARS = 120


def outline(atlas: Atlas, opening: datetime | None) -> Json:
    scenario, times = atlas.compiled.scenario, atlas.events.times
    stops = [from_micros(times[0]), from_micros(times[-1]), *_landmarks(atlas)]
    start, end = min(stops), max(stops)
    edges = (bisect_right(times, micros(start + (end - start) * bar / _BARS)) for bar in range(1, _BARS + 1))
    return {
        "name": scenario.name,
        "description": scenario.description.strip(),
        "user": scenario.user,
        "zone": scenario.timezone,
        "start": atlas.local(start),
        "end": atlas.local(end),
        "opening": atlas.local(opening or end),
        "events": len(times),
        "bars": [high - low for low, high in pairwise([0, *edges])],
        "apps": [{"name": app, "has_records": bool(atlas.kinds(app))} for app in atlas.apps],
        "checkpoints": [{"id": name, "at": atlas.local(at)} for name, at in scenario.checkpoints.items()],
        "sessions": [_session(atlas, session) for session in scenario.sessions],
        **{role: _times_of(atlas, role) for role in ("evidence", "plant")},
    }


def moment(sight: Sight) -> Json:
    atlas, now = sight.atlas, sight.instant
    times = atlas.events.times
    earlier = bisect_left(times, micros(now.at))
    beside = [from_micros(at) for at in [*times[max(earlier - 1, 0) : earlier], *times[now.event : now.event + 1]]]
    stops = [*beside, *_landmarks(atlas)]
    previous = max((at for at in stops if at < now.at), default=None)
    following = min((at for at in stops if at > now.at), default=None)
    retention = atlas.compiled.scenario.retention
    return {
        "at": atlas.local(now.at),
        "event": now.event,
        "previous": previous and atlas.local(previous),
        "next": following and atlas.local(following),
        "horizons": {app: atlas.local(now.at - kept_for) for app, kept_for in retention.items()},
    }


def _landmarks(atlas: Atlas) -> list[datetime]:
    scenario = atlas.compiled.scenario
    return [*scenario.checkpoints.values(), *(session.at for session in scenario.sessions)]


def _times_of(atlas: Atlas, role: str) -> list[str]:
    times = {each.at for claim in atlas.claims if claim.role == role for each in claim.key.evidence}
    return [atlas.local(at) for at in sorted(times)]


def _session(atlas: Atlas, session: Session) -> Json:
    turns = [_turn(atlas, turn) for turn in [*session.turns, *(task.as_turn() for task in session.expects)]]
    return {"id": session.id, "at": atlas.local(session.at), "feed": session.feed, "keep": session.keep, "turns": turns}


def _turn(atlas: Atlas, turn: Turn) -> Json:
    replies = [*turn.replies, *(turn.reactions.replies if turn.reactions else [])]
    shown: Json = {
        "id": turn.id,
        "text": turn.message or "(no request)",
        "marks": atlas.marks.get(turn.id or "", []),
        "replies": [{"id": r.id, "text": r.say, "marks": atlas.marks.get(r.id or "", [])} for r in replies],
    }
    if turn.is_task:
        task = atlas.compiled.key.by_id[turn.id or ""]
        shown["task"] = {
            "needs": task.needs,
            "answer": task.answer and (render(task.answer.type, task.answer.value) or "(abstain)"),
            "changes": [f"{change.verb} {change.kind}" for change in task.changes],
            "facts": list(dict.fromkeys(standing.fact for standing in task.rests_on)),
            "evidence": _evidence(atlas, task),
        }
    return shown


def _evidence(atlas: Atlas, task: TaskKey) -> list[Json]:
    """For the values that hold at it. The story is the user's view, so what is private is not quoted."""
    values = atlas.compiled.key.values_for(task)
    pieces = {each.id: each for value in values for each in value.evidence if each.at <= task.at}
    return [
        {
            "app": each.app,
            "opens": (place := place_of(atlas, each)),
            "text": None if place.get("everything") else clipped(each.means or each.text, 200),
        }
        for each in sorted(pieces.values(), key=lambda each: each.at)
    ]
