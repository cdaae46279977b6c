"""What can fairly be asked at a session, and what answering would need."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from worldreplay.timelines.generators.script import Data
from worldreplay.timelines.generators.work.chronicle import REMARK
from worldreplay.timelines.generators.work.setting import Setting
from worldreplay.timelines.generators.work.topics import Claim, Topic, step
from worldreplay.timelines.generators.work.workdays import DAY

Need = Literal["memory", "recheck", "lookup", "unanswerable"]

_ONE_CONVERSATION = timedelta(hours=3)


class Opening(NamedTuple):
    topic: Topic
    claim: Claim | None
    need: Need
    reading: list[Data]
    """The calls that find the value."""
    skill: str
    first_is_right: bool
    last_is_right: bool

    @property
    def conflict(self) -> bool:
        return self.skill != "acquiring"


def opening(topic: Topic, at: datetime, setting: Setting) -> Opening | None:
    stated = sorted(topic.statements(at), key=lambda pair: pair[0].at)
    if not stated or at > (topic.closes or at) or _is_turning(topic, at):
        return None
    claim = topic.holding(at)
    offered = [(happening.at, of) for happening, of in stated if not happening.quiet]
    found = _need(topic, claim, at, setting, [of for _, of in offered])
    if found is None:
        return None
    rivals = [of for _, of in stated if of is not claim and of.value is not None]
    skill = "resolving" if any(of in topic.history for of in rivals) else "selecting" if rivals else "acquiring"
    right = [when for when, of in offered if claim and of.value == claim.value]
    first = bool(right) and right[0] - offered[0][0] < _ONE_CONVERSATION
    last = bool(right) and offered[-1][0] - right[-1] < _ONE_CONVERSATION
    return Opening(topic, claim, *found, skill, first, last)


def _is_turning(topic: Topic, at: datetime) -> bool:
    """Around the day on which a value begins or lapses, readers could fairly disagree."""
    edges = (edge for claim in topic.history for edge in (claim.start, claim.until) if edge)
    return any(abs(edge - at) < DAY for edge in edges)


def _need(
    topic: Topic, claim: Claim | None, at: datetime, setting: Setting, offered: list[Claim]
) -> tuple[Need, list[Data]] | None:
    if claim is None or claim.value is None:
        return ("unanswerable", []) if claim or topic.is_openly_undecided else None
    if claim.solution:
        corrects = claim not in offered and any(other in topic.history for other in offered)
        return "recheck" if corrects else "lookup", claim.solution
    last = max((happening for happening in claim.evidence if happening.at <= at), key=lambda happening: happening.at)
    if last.op == REMARK:
        return ("memory", []) if all(happening.at < at for happening, _ in topic.statements(at)) else None
    if at - last.at > setting.retention + DAY:
        return ("memory", []) if any(last.at < session < at for session in setting.sessions) else None
    if at - last.at < setting.retention - DAY:
        root = last.args.get("thread") or last.ref()
        where = {"channel_id": {"ref": root, "field": "channel_id"}}
        return "lookup", [
            step(
                "slack_search_public",
                query=topic.slots.get("ticket") or (topic.area.noun if topic.area else topic.subject),
            ),
            step("slack_read_thread", **where, message_ts={"ref": root, "field": "ts"}),
        ]
    return None
