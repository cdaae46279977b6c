"""What can happen to pull requests in a timeline. `pull_request` is an event's id, or REPO#NUMBER."""

from typing import Annotated

from pydantic import Field

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.editors import editor_of
from worldreplay.servers.github import pulls, telling, topics
from worldreplay.servers.github.records import MergeMethod, PullRequest, Verdict, app
from worldreplay.servers.github.telling import Number, named, someone
from worldreplay.servers.repositories import commits, refs
from worldreplay.servers.repositories.objects import Repo

_REVIEW_WORDS = {"approved": "approved", "changes_requested": "requested changes on", "commented": "reviewed"}


@app.op
def open_pull_request(
    view: View,
    repo: str,
    title: str,
    head: str,
    base: str | None = None,
    body: str = "",
    draft: bool = False,
    labels: list[str] | None = None,
    assignees: list[str] | None = None,
    reviewers: list[str] | None = None,
    number: Number = None,
    imported: bool = False,
) -> Told:
    """The actor opens a pull request. While it is open, it follows the commits on its branches.

    Later events name it by this event's id, or as REPO#NUMBER.

    Args:
        head: The branch with the changes.
        base: The branch to merge into, if not the default one.
        imported: Whether it is a real one, whose branches may be gone or in a fork. They are then not checked.
    """
    store = telling.repo_named(view, repo)
    base = base or refs.ensure_repository(view, repo).default_branch
    people = {"assignees": assignees, "reviewers": reviewers}
    fields = {"title": title, "body": body, "draft": draft, "labels": labels, **people}
    if imported:
        pull = topics.create(view, PullRequest, repo, number, head=head, base=base, **fields)
    else:
        pull = pulls.create(store, head, base, number, **fields)
    opened = f"{view.actor.name} opened {'draft ' * draft}{named(pull)}, from {pull.head} into {pull.base}."
    return Told(opened + telling.details(pull), pull)


@app.op
def update_pull_request(
    view: View,
    pull_request: str,
    title: str | None = None,
    body: str | None = None,
    base: str | None = None,
    draft: bool | None = None,
    labels: list[str] | None = None,
    assignees: list[str] | None = None,
    reviewers: list[str] | None = None,
) -> Told:
    """The actor, or else its author, changes the given fields. A list replaces the one that was there."""
    before = view.ref(PullRequest, pull_request)
    editor = editor_of(view, before.author)
    people = {"assignees": assignees, "reviewers": reviewers}
    after = pulls.update(view, before, base, title=title, body=body, draft=draft, labels=labels, **people)
    return Told(f"{editor.name} updated {named(after)}: {telling.edits(before, after)}", after)


@app.op
def review(view: View, pull_request: str, verdict: Verdict, body: str = "") -> Told:
    """The actor reviews a pull request. Its own author can only comment."""
    pull = view.ref(PullRequest, pull_request)
    made = pulls.review(view, pull, verdict, body)
    said = f": {body}" if body else "."
    return Told(f"{view.actor.name} {_REVIEW_WORDS[verdict]} {named(pull)} (review {made.key}){said}", made)


@app.op
def merge_pull_request(
    view: View,
    pull_request: str,
    method: MergeMethod = "merge",
    message: str | None = None,
    files: dict[str, str | None] | None = None,
    delete_branch: bool = False,
) -> Told:
    """The actor, or else its author, merges a pull request.

    One that goes into the default branch and says "Fixes #3" closes that issue.

    Args:
        message: The commit's whole message, if not GitHub's usual one. A rebase keeps each commit's own.
        files: The resolved text of each file that conflicts, or null to delete it.
        delete_branch: Whether the head branch is deleted afterwards.
    """
    if method == "rebase" and (message or files):
        raise ToolError("a rebase takes no `message` or `files`. Use the method merge or squash.")
    pull = view.ref(PullRequest, pull_request)
    store, merger = Repo(view, pull.repo), editor_of(view, pull.author)
    pull, made = pulls.merge(view, pull, method, message, "" if message else None, files)
    commits.note_reuses(store, made)
    told = f"{merger.name} merged {named(pull)} into {pull.base}."
    told += "".join(f" That closed {named(issue)}." for issue in pulls.close_fixed_issues(view, pull))
    if delete_branch:
        refs.delete_branch(store, pull.head)
        told += f" The branch {pull.head} was deleted."
    return Told(f"{told}\n\n{commits.told(store, made)}", pull)


@app.op
def import_merge(
    view: View, pull_request: str, commit: Annotated[str | None, Field(pattern="^[0-9a-f]{40}$")] = None
) -> Told:
    """The actor, if known, merged a real pull request, whose commits are imported apart. Importers write this op.

    Args:
        commit: The hash of its merge or squash commit. Once the repository has that, it gives the diff.
    """
    pull = pulls.mark_merged(view, view.ref(PullRequest, pull_request), commit)
    return Told(f"{someone(view)} merged {named(pull)} into {pull.base}{f', as {commit}' if commit else ''}.", pull)


@app.op
def close_pull_request(view: View, pull_request: str) -> Told:
    """The actor closes a pull request without merging it. With no actor, it is not known who did."""
    pull = pulls.close(view, view.ref(PullRequest, pull_request))
    return Told(f"{someone(view)} closed {named(pull)} without merging it.", pull)


@app.op
def reopen_pull_request(view: View, pull_request: str) -> Told:
    """The actor reopens a pull request that was closed and not merged."""
    pull = pulls.reopen(view, view.ref(PullRequest, pull_request))
    return Told(f"{view.actor.name} reopened {named(pull)}.", pull)
