"""An issue's history: who changed what from what, and when."""

from collections.abc import Iterable

from worldreplay.environments.view import View
from worldreplay.servers.linear.records import PRIORITIES, Action, Change, HistoryEntry, Issue


def readable(view: View, issue: Issue) -> dict[str, str | None]:
    """The fields whose changes are kept, as a reader sees them."""
    values = {
        "team": issue.team,
        "title": issue.title,
        "status": issue.state.name,
        "assignee": issue.assignee and view.person(issue.assignee).name,
        "priority": PRIORITIES[issue.priority] if issue.priority else None,
        "labels": ", ".join(issue.labels) or None,
        "estimate": issue.estimate,
        "dueDate": issue.due_date,
        "project": issue.project,
        "milestone": issue.milestone,
        "cycle": issue.cycle,
        "parent": issue.parent_issue,
        "duplicateOf": issue.duplicate_of,
        "description": issue.description or None,
    }
    return {field: None if value is None else str(value) for field, value in values.items()}


def changes_between(view: View, before: Issue, after: Issue) -> list[Change]:
    old, new = readable(view, before), readable(view, after)
    return [Change(field=field, before=old[field], after=new[field]) for field in new if old[field] != new[field]]


def note_creation(view: View, issue: Issue) -> None:
    """The issue itself gives its team and its words, until a later entry gives what they were."""
    first = readable(view, issue).items()
    kept = (Change(field=f, after=value) for f, value in first if value and f not in ("team", "title", "description"))
    note(view, issue.key, "created", kept)


def note(view: View, issue: str, action: Action, changes: Iterable[Change] = ()) -> None:
    key = view.new_id("linear.history", 16)
    view.add(HistoryEntry(key=key, issue=issue, actor=view.actor.key, action=action, changes=tuple(changes)))
