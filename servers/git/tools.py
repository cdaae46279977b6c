"""What an agent can do with git. Names, parameters and replies are those of mcp-server-git, with `page` added."""

from itertools import chain, islice
from typing import Annotated, Literal

from pydantic import Field

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View, digest
from worldreplay.servers.git import wording
from worldreplay.servers.git.clone import Clone
from worldreplay.servers.git.records import app
from worldreplay.servers.repositories import ancestry, dates, patches, refs
from worldreplay.servers.repositories.changes import Change
from worldreplay.servers.repositories.pages import Passage, TextPage, text_page
from worldreplay.servers.repositories.records import Branch, Commit, Tag

RepoPath = Annotated[str, Field(description="The repository, as /repos/NAME. Any other path lists the repositories.")]
Context = Annotated[int, Field(ge=0, description="How many unchanged lines to show around each change.")]


@app.read
def git_status(view: View, repo_path: RepoPath, page: TextPage = 1) -> str:
    """Show the current branch, and which files are staged, modified or untracked."""
    clone = Clone(view, repo_path)
    return text_page(view, [_about(clone, f"Repository status:\n{wording.status(clone)}", "status")], page)


@app.read
def git_diff_unstaged(view: View, repo_path: RepoPath, context_lines: Context = 3, page: TextPage = 1) -> str:
    """Show the changes in the working tree that are not staged yet."""
    clone = Clone(view, repo_path)
    return _diff(clone, "Unstaged changes", clone.unstaged(), context_lines, page)


@app.read
def git_diff_staged(view: View, repo_path: RepoPath, context_lines: Context = 3, page: TextPage = 1) -> str:
    """Show the changes that are staged for the next commit."""
    clone = Clone(view, repo_path)
    return _diff(clone, "Staged changes", clone.staged(), context_lines, page)


@app.read
def git_diff(view: View, repo_path: RepoPath, target: str, context_lines: Context = 3, page: TextPage = 1) -> str:
    """Show how the working tree differs from a branch or commit.

    Args:
        target: One revision, such as main, HEAD~3 or a hash. A range is refused.
    """
    clone = Clone(view, repo_path)
    return _diff(clone, f"Diff with {target}", clone.since(_resolve(clone, "target", target)), context_lines, page)


@app.read
def git_log(
    view: View,
    repo_path: RepoPath,
    max_count: int = 10,
    start_timestamp: str | None = None,
    end_timestamp: str | None = None,
    page: TextPage = 1,
) -> str:
    """List the commits of the current branch, newest first.

    Args:
        start_timestamp: Only commits since then: 2024-01-15T14:30:25, 2024-01-15, Jan 15 2024, or '2 weeks ago'.
        end_timestamp: Only commits until then, in the same forms.
    """
    clone = Clone(view, repo_path)
    log = ancestry.log(clone.repo, clone.head)
    if start_timestamp:
        since = dates.moment(view, start_timestamp)
        log = (commit for commit in log if commit.committer.at >= since)
    if end_timestamp:
        until = dates.moment(view, end_timestamp, end_of_day=True)
        log = (commit for commit in log if commit.committer.at <= until)
    listed = enumerate(islice(log, max_count if 0 <= max_count < 1 << 31 else None))
    entries = (Passage("\n" * (n > 0) + wording.log_entry(commit), [commit], "log") for n, commit in listed)
    return text_page(view, chain([Passage("Commit history:\n")], entries), page)


@app.read
def git_show(view: View, repo_path: RepoPath, revision: str, page: TextPage = 1) -> str:
    """Show a commit with its diff, or a file or directory as it is at a commit.

    Args:
        revision: A commit, such as HEAD~2, a branch, a tag or a hash. REVISION:PATH gives a file, and HEAD: the root.
    """
    clone = Clone(view, repo_path)
    name, colon, path = revision.partition(":")
    commit = _resolve(clone, "revision", name or revision)
    passages = [wording.shown_path(clone.repo, commit, path)] if colon else wording.shown_commit(clone.repo, commit)
    return text_page(view, passages, page)


@app.read
def git_branch(
    view: View,
    repo_path: RepoPath,
    branch_type: Literal["local", "remote", "all"],
    contains: str | None = None,
    not_contains: str | None = None,
    page: TextPage = 1,
) -> str:
    """List branches. Every branch is local.

    Args:
        contains: Only branches that have this commit.
        not_contains: Only branches that lack this commit.
    """
    clone = Clone(view, repo_path)
    rows = [(branch.sha, branch.name, branch) for branch in refs.branches(clone.repo)]
    listed = [(clone.head.key, f"({wording.position(clone)})", None), *rows] if clone.detached else [*rows]
    for noun, revision, wanted in (("contains value", contains, True), ("not_contains value", not_contains, False)):
        if revision:
            commit = _resolve(clone, noun, revision)
            listed = [r for r in listed if ancestry.contains(clone.repo, clone.repo.commit(r[0]), commit) == wanted]
    lines = [
        Passage("\n" * (n > 0) + f"{'*' if branch == clone.branch else ' '} {name}", [branch] if branch else [], "name")
        for n, (_, name, branch) in enumerate([] if branch_type == "remote" else listed)
    ]
    return text_page(view, lines, page)


@app.write
def git_add(view: View, repo_path: RepoPath, files: Annotated[list[str], Field(min_length=1)]) -> str:
    """Stage the working tree's changes to these files, directories or patterns. ["."] stages everything."""
    if Clone(view, repo_path).stage(files):
        return "Files staged successfully"
    return (
        "No changes were staged: the given paths had nothing new to stage. "
        "git_status shows what is modified or untracked."
    )


@app.write
def git_reset(view: View, repo_path: RepoPath) -> str:
    """Unstage everything. The working tree keeps its changes."""
    Clone(view, repo_path).unstage()
    return "All staged changes reset"


@app.write
def git_commit(view: View, repo_path: RepoPath, message: str) -> str:
    """Commit the staged changes to the current branch."""
    return f"Changes committed successfully with hash {Clone(view, repo_path).commit(message).key}"


@app.write
def git_create_branch(view: View, repo_path: RepoPath, branch_name: str, base_branch: str | None = None) -> str:
    """Make a branch from base_branch, or from the current one. It is not checked out."""
    clone = Clone(view, repo_path)
    if base_branch:
        base = view.get(Tag, clone.repo.key(base_branch)) or refs.branch_named(clone.repo, base_branch)
    elif clone.branch:
        base = clone.branch
    else:
        raise ToolError("HEAD is detached, so there is no current branch to branch from; pass base_branch")
    refs.create_ref(clone.repo, Branch, branch_name, refs.tip(clone.repo, base))
    return f"Created branch '{branch_name}' from '{base.name}'"


@app.write
def git_checkout(view: View, repo_path: RepoPath, branch_name: str) -> str:
    """Switch to a branch. Any other revision detaches HEAD there."""
    clone = Clone(view, repo_path)
    branch = clone.branch if branch_name == "HEAD" else view.get(Branch, clone.repo.key(branch_name))
    commit = refs.tip(clone.repo, branch) if branch else _resolve(clone, "branch name", branch_name)
    clone.switch(branch, commit, branch_name if view.get(Tag, clone.repo.key(branch_name)) else commit.key[:7])
    return f"Switched to branch '{branch.name}'" if branch else f"HEAD is now detached at {commit.key[:7]}"


def _resolve(clone: Clone, noun: str, revision: str) -> Commit:
    if revision.startswith("-"):
        raise ToolError(f"Invalid {noun}: '{revision}' - cannot start with '-'")
    return clone.resolve(revision)


def _about(clone: Clone, text: str, subject: str) -> Passage:
    """Text that tells of the clone's state, which no one record holds. It is news whenever it reads differently."""
    return Passage(text, [clone.branch or clone.detached or clone.head], f"{subject} {digest(text, 8)}")


def _diff(clone: Clone, title: str, changes: list[Change], context: int, page: int) -> str:
    files = list(patches.diff(clone.repo, changes, context))
    if files:
        files[-1] = files[-1]._replace(text=files[-1].text.removesuffix("\n"))
    heading = Passage(f"{title}:\n") if files else _about(clone, f"{title}:\n", "no diff")
    return text_page(clone.view, [heading, *files], page)
