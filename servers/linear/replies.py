"""Issues and comments as Linear's server gives them."""

import re
from collections.abc import Collection
from datetime import UTC, date, datetime
from itertools import accumulate, islice
from typing import Any

from pydantic_core import to_json

from worldreplay.environments.paging import PAGE_BYTES, paginate
from worldreplay.environments.records import Person
from worldreplay.environments.view import WHOLE, View, given
from worldreplay.servers.linear.attachments import SIDES
from worldreplay.servers.linear.records import (
    PRIORITIES,
    Comment,
    Cycle,
    HistoryEntry,
    Issue,
    Link,
    Milestone,
    Project,
    Relation,
    Team,
    uuid_of,
)

SITE = "https://linear.app/workspace"
NEWEST = "newest"
"""The cursor for the start of a history."""
ISSUE_FIELDS = (
    *("id", "uuid", "title", "description", "priority", "estimate", "url", "gitBranchName"),
    *("createdAt", "updatedAt", "archivedAt", "completedAt", "startedAt", "canceledAt", "dueDate"),
    *("slaStartedAt", "slaBreachesAt", "status", "statusType", "labels", "createdBy", "createdById"),
    *("assignee", "assigneeId", "project", "projectId", "projectMilestone", "parentId", "cycleId", "team", "teamId"),
)

_LISTED_DESCRIPTION = 500
_MOST_HISTORY = 50


def stamp(moment: datetime | None) -> str | None:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z") if moment else None


def day(value: date | None) -> str | None:
    return value.isoformat() if value else None


def slug(text: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", text.lower()))[:60].rstrip("-")


def person(view: View, handle: str) -> dict[str, str]:
    return {"id": uuid_of(Person, handle), "name": view.person(handle).name}


def issue_row(view: View, issue: Issue, fields: Collection[str] = ()) -> dict[str, Any]:
    """An issue in a list, where a long description is cut."""
    row = _chosen(view, issue, fields, "summary")
    if len(row.get("description", "")) > _LISTED_DESCRIPTION:
        cut = issue.description[:_LISTED_DESCRIPTION]
        row["description"] = f"{cut}… (truncated, use `get_issue` for full description)"
    return row


def issue_whole(view: View, issue: Issue, fields: Collection[str] = ()) -> dict[str, Any]:
    reply = _chosen(view, issue, fields, WHOLE)
    if not fields or "attachments" in fields:
        links = map(view.show, view.find(Link, issue.key))
        reply["attachments"] = [{"id": uuid_of(Link, a.key), "title": a.title, "url": a.url} for a in links]
    if not fields or "documents" in fields:
        reply["documents"] = []
    return reply


def relations(view: View, issue: Issue) -> dict[str, Any]:
    reply: dict[str, Any] = {"blocks": [], "blockedBy": [], "relatedTo": []}
    for relation in view.find(Relation):
        ends = relation.issue, relation.other
        for side, here, there in zip(SIDES[relation.type], ends, reversed(ends), strict=True):
            if here == issue.key:
                view.show(relation)
                reply[side].append(_mention(view, there))
    view.show(issue, "relations")
    return reply | {"duplicateOf": _mention(view, issue.duplicate_of) if issue.duplicate_of else None}


def recent_history(view: View, issue: Issue, beside: dict[str, Any]) -> dict[str, Any]:
    """As much of the history as fits in one page with the rest of the reply."""
    newest = list(islice(view.find(HistoryEntry, issue.key, newest_first=True), _MOST_HISTORY))
    room = PAGE_BYTES - len(to_json(beside))
    fitting = sum(size <= room for size in accumulate(len(to_json(_entry(view, entry))) + 2 for entry in newest))
    if newest and not fitting:
        return {"history": [], "historyCursor": NEWEST}
    return history_page(view, issue, NEWEST, fitting)


def history_page(view: View, issue: Issue, cursor: str, limit: int = _MOST_HISTORY) -> dict[str, Any]:
    entries = view.find(HistoryEntry, issue.key, newest_first=True)
    page = paginate(view, entries, lambda e: _entry(view, view.show(e)), limit, None if cursor == NEWEST else cursor)
    return {"history": page.items, **given(historyCursor=page.next_cursor)}


def comment(view: View, shown: Comment) -> dict[str, Any]:
    view.show(shown)
    thread = view.get(Comment, shown.reply_to) if shown.reply_to else None
    return {
        "id": shown.key,
        "body": shown.body,
        "attachments": [],
        "createdAt": stamp(shown.created_at),
        "updatedAt": stamp(shown.updated_at),
        "parentId": thread and thread.key,
        "resolvedAt": None,
        "quotedText": None,
        "author": person(view, shown.author),
        "onBehalfOf": None,
    }


def _chosen(view: View, issue: Issue, fields: Collection[str], part: str) -> dict[str, Any]:
    reply = _issue(view, issue)
    if not fields:
        view.show(issue, part)
        return reply
    for field in fields:
        view.show(issue, f"{field} {part}".strip() if field == "description" else field)
    return {name: value for name, value in reply.items() if name == "id" or name in fields}


def _issue(view: View, issue: Issue) -> dict[str, Any]:
    """A date that is not set is null, and any other such field is absent."""
    points = issue.estimate
    return {
        "id": issue.key,
        "uuid": uuid_of(Issue, issue.key),
        "title": issue.title,
        **given(description=issue.description or None),
        "priority": {"value": issue.priority, "name": PRIORITIES[issue.priority]},
        **({} if points is None else {"estimate": {"value": points, "name": f"{points} Point{'s' * (points != 1)}"}}),
        "url": f"{SITE}/issue/{issue.key}/{slug(issue.title)}",
        "gitBranchName": f"{view.user}/{slug(f'{issue.key} {issue.title}')}",
        "createdAt": stamp(issue.created_at),
        "updatedAt": stamp(issue.updated_at),
        "archivedAt": stamp(issue.archived_at),
        "completedAt": stamp(issue.completed_at),
        "startedAt": stamp(issue.started_at),
        "canceledAt": stamp(issue.canceled_at),
        "dueDate": day(issue.due_date),
        "slaStartedAt": None,
        "slaBreachesAt": None,
        "status": issue.state.name,
        "statusType": issue.state.type,
        "labels": issue.labels,
        **_references(view, issue),
    }


def _references(view: View, issue: Issue) -> dict[str, Any]:
    team, milestone = view.get(Team, issue.team), view.get(Milestone, f"{issue.project}/{issue.milestone}")
    return given(
        createdBy=view.person(issue.creator).name,
        createdById=uuid_of(Person, issue.creator),
        assignee=issue.assignee and view.person(issue.assignee).name,
        assigneeId=issue.assignee and uuid_of(Person, issue.assignee),
        project=issue.project,
        projectId=issue.project and uuid_of(Project, issue.project),
        projectMilestone=milestone and {"id": uuid_of(Milestone, milestone.key), "name": milestone.name},
        parentId=issue.parent_issue,
        cycleId=issue.cycle and uuid_of(Cycle, f"{issue.team}/{issue.cycle}"),
        team=team and team.name,
        teamId=uuid_of(Team, issue.team),
    )


def _mention(view: View, key: str) -> dict[str, Any]:
    other = view.get(Issue, key)
    return {"id": key, "title": other and view.show(other, "title").title}


def _entry(view: View, entry: HistoryEntry) -> dict[str, Any]:
    changes = [{"field": change.field, "from": change.before, "to": change.after} for change in entry.changes]
    actor = view.person(entry.actor).name
    return {"at": stamp(entry.created_at), "actor": actor, "action": entry.action, **given(changes=changes or None)}
