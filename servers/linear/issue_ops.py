"""What can happen to issues in a timeline. `issue` is an event's id, or an identifier such as PAY-3."""

from typing import Annotated

from pydantic import Field

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.signatures import Arguments
from worldreplay.environments.view import View
from worldreplay.servers.linear import attachments, history, issues, lookup
from worldreplay.servers.linear.records import Change, Issue, RelationType, app
from worldreplay.servers.linear.values import Day, Estimate, Name, Priority
from worldreplay.servers.numbering import HIGHEST_NUMBER

_RELATION_WORDS = {"blocks": "blocking", "related": "related to"}


class _IssueFields(Arguments):
    description: str | None = None
    assignee: str | None = None
    """A handle."""
    state: str | None = None
    """The name or type of one of the team's states. A new issue is in Backlog."""
    priority: Priority | None = None
    """0 none, 1 urgent, 2 high, 3 medium, 4 low."""
    labels: list[Name] | None = None
    """All its labels. One that does not exist yet is made."""
    estimate: Estimate | None = None
    due_date: Day | None = None
    project: str | None = None
    milestone: str | None = None
    """A milestone's name. It puts the issue in that milestone's project."""
    cycle: str | None = None
    """The number or name of one of the team's cycles."""
    parent: str | None = None
    """The issue that this is a sub-issue of."""
    duplicate_of: str | None = None
    """The issue that this repeats. Unless `state` is given, this one moves to Duplicate."""


class NewIssue(_IssueFields):
    team: str
    """The team's key or name."""
    title: Name
    number: Annotated[int, Field(ge=1, le=HIGHEST_NUMBER)] | None = None
    """The number in its identifier. Without one, a team's issues count from 1."""


class IssueUpdate(_IssueFields):
    issue: str
    """An event's id, or an identifier such as PAY-3."""
    title: Name | None = None
    team: str | None = None
    """The team to move it to. It keeps its identifier."""
    add_labels: list[Name] = []
    remove_labels: list[Name] = []


@app.op
def create_issue(view: View, new: NewIssue) -> Told:
    """Someone files an issue."""
    issue = issues.create(view, lookup.team(view, new.team), new.model_dump(exclude_none=True), new.number)
    details = [f"{name}: {value}" for name, value in history.readable(view, issue).items() if value and name != "title"]
    return Told(f"{view.actor.name} created {_named(issue)}. {'; '.join(details)}", issue)


@app.op
def update_issue(view: View, update: IssueUpdate) -> Told:
    """Someone changes the given fields of an issue. Null clears a field."""
    before = lookup.issue(view, update.issue)
    issue = issues.update(view, before, update.model_dump(exclude_unset=True))
    changes = "; ".join(map(_told, history.changes_between(view, before, issue))) or "nothing changed"
    return Told(f"{view.actor.name} updated {_named(issue)}: {changes}", issue)


@app.op
def archive_issue(view: View, issue: str) -> Told:
    """Someone archives an issue. Lists leave it out unless they are asked for archived issues."""
    archived = issues.set_archived(view, lookup.issue(view, issue), archived=True)
    return Told(f"{view.actor.name} archived {_named(archived)}.", archived)


@app.op
def restore_issue(view: View, issue: str) -> Told:
    """Someone takes an issue out of the archive."""
    restored = issues.set_archived(view, lookup.issue(view, issue), archived=False)
    return Told(f"{view.actor.name} restored {_named(restored)} from the archive.", restored)


@app.op
def comment(view: View, issue: str, body: str, reply_to: str | None = None) -> Told:
    """Someone comments on an issue.

    Args:
        reply_to: The id of the event that made the comment which this one answers.
    """
    target = lookup.issue(view, issue)
    added = attachments.add_comment(view, target, body, lookup.comment(view, reply_to) if reply_to else None)
    thread = f", in reply to {added.reply_to}" if added.reply_to else ""
    return Told(f"{view.actor.name} commented on {_named(target)} (comment {added.key}{thread}): {body}", added)


@app.op
def edit_comment(view: View, comment: str, body: str) -> Told:
    """Someone rewrites a comment. No tool gives its earlier text again."""
    edited = attachments.edit_comment(view, lookup.comment(view, comment), body)
    issue = lookup.issue(view, edited.issue)
    return Told(f"{view.actor.name} edited comment {edited.key} on {_named(issue)}. It now says: {body}", edited)


@app.op
def delete_comment(view: View, comment: str) -> Told:
    """Someone deletes a comment. Replies to it stay."""
    deleted = lookup.comment(view, comment)
    view.delete(deleted)
    issue = lookup.issue(view, deleted.issue)
    return Told(f"{view.actor.name} deleted comment {deleted.key} on {_named(issue)}.", deleted)


@app.op
def link(view: View, issue: str, url: Name, title: Name | None = None) -> Told:
    """Someone attaches a link to an issue."""
    target = lookup.issue(view, issue)
    added = attachments.add_link(view, target, url, title or url)
    return Told(f"{view.actor.name} linked {_named(target)} to {f'{title} ({url})' if title else url}.", added)


@app.op
def relate(view: View, issue: str, type: RelationType, other: str) -> Told:
    """Someone marks `issue` as blocking `other`, or as related to it."""
    first, second = lookup.issue(view, issue), lookup.issue(view, other)
    relation = attachments.relate(view, first, type, second)
    return Told(f"{view.actor.name} marked {_named(first)} as {_RELATION_WORDS[type]} {_named(second)}.", relation)


@app.op
def unrelate(view: View, issue: str, type: RelationType, other: str) -> Told:
    """Someone removes a relation between two issues."""
    first, second = lookup.issue(view, issue), lookup.issue(view, other)
    relation, words = attachments.relation_between(view, first, type, second), _RELATION_WORDS[type]
    if relation is None:
        raise ToolError(f"{first.key} is not marked as {words} {second.key}.")
    attachments.unrelate(view, relation)
    return Told(f"{view.actor.name} marked {_named(first)} as no longer {words} {_named(second)}.", relation)


def _named(issue: Issue) -> str:
    return f'{issue.key} "{issue.title}"'


def _told(change: Change) -> str:
    if change.after is None:
        return f"{change.field} cleared" + ("" if change.field == "description" else f" (was {change.before})")
    if change.before is None or change.field == "description":
        return f"{change.field} set to {change.after}"
    return f"{change.field} from {change.before} to {change.after}"
