"""Where two exports of one channel meet, what one had to assume may be disproved by the other."""

from collections import defaultdict
from dataclasses import dataclass, field

from worldreplay.timelines.events import Event
from worldreplay.timelines.importers.exports.job import Job
from worldreplay.timelines.importers.exports.spool import Stored


@dataclass
class _Doors:
    private: bool = False
    members: set[str | None] = field(default_factory=set)
    archived: list[Stored] = field(default_factory=list)
    left: defaultdict[str | None, list[Stored]] = field(default_factory=lambda: defaultdict(list))


def mend_seams(job: Job) -> None:
    """An undated archiving or leaving goes if a later message rules it out, as does a reaction that came too late."""
    channels: defaultdict[str, _Doors] = defaultdict(_Doors)
    deleted: set[str] = set()
    for stored in job.spool.stored("slack"):
        event = stored.event
        message = str(event.args.get("message"))
        name = event.id if event.op == "create_channel" else event.args.get("channel") or message.rpartition(":")[0]
        if not str(name).startswith("slack:"):
            continue
        doors = channels[str(name)]
        if event.op == "post":
            _open_for(job, doors, stored)
        elif event.op == "delete":
            deleted.add(message)
        elif event.op in ("react", "pin"):
            if message in deleted or (event.op == "react" and (doors.archived or _is_outside(job, doors, event))):
                job.spool.remove(stored)
                job.tally.remark("Reactions and pins left out, since another export rules out their time")
        else:
            _follow(doors, stored)


def _follow(doors: _Doors, stored: Stored) -> None:
    event = stored.event
    who = event.args.get("member") or event.actor
    match event.op:
        case "create_channel":
            doors.private, doors.members = bool(event.args.get("private")), {who, *event.args.get("members", ())}
        case "join":
            doors.members.add(who)
            doors.left.pop(who, None)
        case "leave":
            doors.members.discard(who)
            doors.left[who].append(stored)
        case "archive_channel":
            doors.archived.append(stored)
        case "unarchive_channel":
            doors.archived.clear()


def _is_outside(job: Job, doors: _Doors, event: Event) -> bool:
    member = job.people.members.get(event.actor or "")
    return bool(member and doors.private and event.actor not in doors.members and member.detail("role") != "bot")


def _open_for(job: Job, doors: _Doors, post: Stored) -> None:
    if doors.archived:
        _undo(job, doors.archived, "unarchive_channel", post)
        doors.archived.clear()
    if _is_outside(job, doors, post.event):
        _undo(job, doors.left.pop(post.event.actor, []), "join", post)
        doors.members.add(post.event.actor)


def _undo(job: Job, closings: list[Stored], op: str, post: Stored) -> None:
    """Of these changes, only the undated ones have ids."""
    if closings and all(closing.event.id for closing in closings):
        for closing in closings:
            job.spool.remove(closing)
    else:
        args = {"channel": post.event.args["channel"]}
        job.spool.put_before(post, post.event.model_copy(update={"id": None, "op": op, "quiet": True, "args": args}))
