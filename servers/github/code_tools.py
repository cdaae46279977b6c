"""Tools for the user, commits, branches and tags."""

from typing import Literal

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.github import code_search, replies
from worldreplay.servers.github.parameters import (
    SHORT_PAGE,
    Fields,
    Owner,
    Page,
    PerPage,
    RepoName,
    branch_of,
    code_repository,
    failing_to,
    page_of,
    repository,
)
from worldreplay.servers.github.records import app
from worldreplay.servers.github.replies import Reply
from worldreplay.servers.repositories import ancestry, changes, dates, refs, revisions
from worldreplay.servers.repositories.records import Branch, Tag


@app.read
def get_me(view: View) -> Reply:
    """Get the profile of the user whom you act for."""
    me = view.show(view.actor)
    details = replies.present(name=me.name, email=me.email, bio=me.title, created_at=replies.time(me.created_at))
    profile = f"https://github.com/{me.key}"
    return {"login": me.key, "id": replies.number_of(me.key), "profile_url": profile, "details": details}


@app.read
def list_commits(
    view: View,
    owner: Owner,
    repo: RepoName,
    sha: str | None = None,
    author: str | None = None,
    path: str | None = None,
    since: str | None = None,
    until: str | None = None,
    fields: Fields = None,
    page: Page = 1,
    per_page: PerPage = SHORT_PAGE,
) -> list[Reply]:
    """List the commits of a branch, newest first.

    Args:
        sha: A branch, tag or commit to list from, if not the default branch.
        author: Only commits by this login or email.
        path: Only commits that changed this file or directory.
        since: Only commits since this ISO date or time.
        until: Only commits until this ISO date or time.
    """
    with failing_to("list commits"):
        store = code_repository(view, repo)
        log = ancestry.log(store, revisions.resolve(store, sha or "HEAD"), (path or "").strip("/"))
        if author:
            log = filter(code_search.written_by(view, author), log)
        if since:
            start = dates.moment(view, since)
            log = (commit for commit in log if commit.committer.at >= start)
        if until:
            end = dates.moment(view, until, end_of_day=True)
            log = (commit for commit in log if commit.committer.at <= end)
    return replies.listed(view, page_of(log, page, per_page), lambda commit: replies.commit(view, commit), fields)


@app.read
def get_commit(
    view: View,
    owner: Owner,
    repo: RepoName,
    sha: str,
    detail: Literal["none", "stats", "full_patch"] = "stats",
    page: Page = 1,
    per_page: PerPage = 30,
) -> Reply:
    """Get a commit, with a page of the files that it changed.

    Args:
        sha: A commit's hash, a branch or a tag.
        detail: none gives no files, stats their line counts, and full_patch their diffs as well.
    """
    with failing_to("get commit"):
        store = code_repository(view, repo)
        commit = revisions.resolve(store, sha)
    if detail == "none":
        return replies.commit(view, commit)
    changed = changes.made_by(store, commit)
    added, deleted = replies.line_counts(store, changed)
    length = 0 if detail == "stats" else None
    return replies.commit(view, commit, f"files {page} of {per_page}") | {
        "stats": {"additions": added, "deletions": deleted, "total": added + deleted},
        "files": [replies.changed_file(store, change, length) for change in page_of(changed, page, per_page)],
    }


@app.read
def list_branches(view: View, owner: Owner, repo: RepoName, page: Page = 1, per_page: PerPage = 30) -> list[Reply]:
    """List a repository's branches, by name."""
    with failing_to("list branches"):
        branches = page_of(refs.branches(repository(view, repo)), page, per_page)
    return [{"name": view.show(branch).name, "sha": branch.sha, "protected": False} for branch in branches]


@app.read
def list_tags(view: View, owner: Owner, repo: RepoName, page: Page = 1, per_page: PerPage = 30) -> list[Reply]:
    """List a repository's tags, newest first."""
    with failing_to("list tags"):
        tags = view.find(Tag, repository(view, repo).name, newest_first=True)
    return [{"name": view.show(tag).name, "sha": tag.sha} for tag in page_of(tags, page, per_page)]


@app.write
def create_branch(view: View, owner: Owner, repo: RepoName, branch: str, from_branch: str | None = None) -> Reply:
    """Make a branch from from_branch, or from the default one."""
    with failing_to("create branch"):
        store = code_repository(view, repo)
        start = branch_of(store, from_branch) if from_branch else refs.default_branch(store)
        if refs.find_branch(store, branch):
            raise ToolError("422 Reference already exists")
        made = refs.create_ref(store, Branch, branch, refs.tip(store, start))
    return {"ref": f"refs/heads/{made.name}", "object": {"type": "commit", "sha": made.sha}}
