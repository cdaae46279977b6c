"""What can happen to repositories, issues and comments in a timeline. Commits and branches are the git app's ops."""

from typing import Annotated

from pydantic import Field

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View, given
from worldreplay.servers.editors import editor_of
from worldreplay.servers.github import telling, topics
from worldreplay.servers.github.records import Comment, Issue, Listing, Reason, app
from worldreplay.servers.github.telling import Number, named, someone
from worldreplay.servers.repositories import refs


@app.op
def describe_repository(
    view: View,
    repo: str,
    owner: Annotated[str | None, Field(pattern=r"^[\w.-]+$")] = None,
    description: str | None = None,
    default_branch: str = "main",
) -> Told:
    """Give a repository an owner or a description. One that has no commit yet is made, so that it can have issues.

    Args:
        owner: For its addresses. Without one it is named after the user's email domain. Tools accept any owner.
        default_branch: Only for a repository that this event makes.
    """
    refs.ensure_repository(view, repo, default_branch)
    listing = view.put(Listing, repo, **given(owner=owner, description=description))
    full_name = f"{listing.owner}/{repo}" if listing.owner else repo
    return Told(f"The repository {full_name} is on GitHub. {listing.description}".rstrip(), listing)


@app.op
def create_issue(
    view: View,
    repo: str,
    title: str,
    body: str = "",
    labels: list[str] | None = None,
    assignees: list[str] | None = None,
    number: Number = None,
) -> Told:
    """The actor files an issue. Later events name it by this event's id, or as REPO#NUMBER."""
    telling.repo_named(view, repo)
    issue = topics.create(view, Issue, repo, number, title=title, body=body, labels=labels, assignees=assignees)
    return Told(f"{view.actor.name} opened {named(issue)}.{telling.details(issue)}", issue)


@app.op
def update_issue(
    view: View,
    issue: str,
    title: str | None = None,
    body: str | None = None,
    labels: list[str] | None = None,
    assignees: list[str] | None = None,
) -> Told:
    """The actor, or else its author, changes the given fields of an issue. A list replaces the one that was there."""
    before = view.ref(Issue, issue)
    editor = editor_of(view, before.author)
    after = topics.update(view, before, title=title, body=body, labels=labels, assignees=assignees)
    return Told(f"{editor.name} updated {named(after)}: {telling.edits(before, after)}", after)


@app.op
def close_issue(view: View, issue: str, reason: Reason = "completed") -> Told:
    """The actor closes an issue. With no actor, it is not known who did."""
    closed = topics.close(view, view.ref(Issue, issue), reason)
    return Told(f"{someone(view)} closed {named(closed)} as {reason.replace('_', ' ')}.", closed)


@app.op
def reopen_issue(view: View, issue: str) -> Told:
    """The actor reopens an issue."""
    closed = view.ref(Issue, issue)
    if not closed.closing:
        raise ToolError(f"{closed.key} is open, so it cannot be reopened.")
    return Told(f"{view.actor.name} reopened {named(closed)}.", view.update(closed, closing=None))


@app.op
def comment(
    view: View, on: str, body: str, path: str | None = None, line: Annotated[int | None, Field(ge=1)] = None
) -> Told:
    """The actor comments on an issue or a pull request.

    Args:
        on: The id of its event, or REPO#NUMBER.
        path: For a comment on a pull request's code, the file.
        line: The line in that file.
    """
    topic = telling.topic_named(view, on)
    if (path and isinstance(topic, Issue)) or (line and not path):
        raise ToolError("only a comment on a pull request can have a `path`, and a `line` needs one.")
    added = topics.add_comment(view, topic, body, path or None, line)
    place = f", at {path}" + f":{line}" * bool(line) if path else ""
    return Told(f"{view.actor.name} commented on {named(topic)} (comment {added.key}{place}): {body}", added)


@app.op
def edit_comment(view: View, comment: str, body: str) -> Told:
    """The actor, or else its author, rewrites a comment. No tool gives its earlier text again."""
    edited = view.update(view.ref(Comment, comment), body=topics.filled("body", body))
    editor = editor_of(view, edited.author)
    return Told(f"{editor.name} edited comment {edited.key} on {edited.on}. It now says: {body}", edited)


@app.op
def delete_comment(view: View, comment: str) -> Told:
    """The actor, or else its author, deletes a comment."""
    deleted = view.ref(Comment, comment)
    view.delete(deleted)
    return Told(f"{editor_of(view, deleted.author).name} deleted comment {deleted.key} on {deleted.on}.", deleted)
