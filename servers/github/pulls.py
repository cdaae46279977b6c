"""The rules of pull requests: what one compares, and how it is opened, reviewed, merged and closed."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.github import topics
from worldreplay.servers.github.records import Closing, Issue, MergeMethod, PullRequest, Review, Verdict
from worldreplay.servers.repositories import ancestry, changes, commits, merging, refs
from worldreplay.servers.repositories.changes import Change
from worldreplay.servers.repositories.objects import EMPTY_TREE, Repo
from worldreplay.servers.repositories.records import Commit, Unreached

_CLOSES = re.compile(r"\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#([0-9]{1,9})\b", re.IGNORECASE)


class Comparison(NamedTuple):
    """What a pull request would bring from `head` into `base`."""

    repo: Repo
    base: Commit
    head: Commit

    def commits(self) -> list[Commit]:
        return ancestry.ahead(self.repo, self.base, self.head)

    def changes(self) -> list[Change]:
        fork = ancestry.merge_base(self.repo, self.base, self.head)
        return changes.between(self.repo, fork.tree if fork else EMPTY_TREE, self.head.tree)


def comparison(view: View, pull: PullRequest) -> Comparison | None:
    """An open one follows its branches. None where the repository lacks its commits, as it may for an imported one."""
    repo, closing = Repo(view, pull.repo), pull.closing
    if closing and (merge := _served(repo, closing.merge_commit)) and merge.parents and not closing.head_sha:
        return Comparison(repo, repo.commit(merge.parents[0]), _served(repo, "".join(merge.parents[1:2])) or merge)
    if closing:
        base, head = _served(repo, closing.base_sha), _served(repo, closing.head_sha)
    else:
        base = _tip(repo, pull.base) or _served(repo, pull.base_sha)
        head = _tip(repo, pull.head) or _served(repo, pull.head_sha)
        if base and head and ancestry.contains(repo, base, head):  # Its branch was merged by hand.
            base = _served(repo, pull.base_sha)
    return Comparison(repo, base, head) if base and head and pull.head != pull.base else None


def create(repo: Repo, head: str, base: str, number: int | None = None, **fields: Any) -> PullRequest:
    theirs, ours = refs.branch_named(repo, head), refs.branch_named(repo, base)
    _require_unique(repo, theirs.name, ours.name)
    if ancestry.contains(repo, refs.tip(repo, ours), refs.tip(repo, theirs)):
        raise ToolError(f"No commits between {ours.name} and {theirs.name}")
    sides = {"head": theirs.name, "base": ours.name, "head_sha": theirs.sha, "base_sha": ours.sha}
    return topics.create(repo.view, PullRequest, repo.name, number, **sides, **fields)


def update(view: View, pull: PullRequest, base: str | None = None, **fields: Any) -> PullRequest:
    if base is not None and base != pull.base:
        _require_open(pull)
        repo = Repo(view, pull.repo)
        base = refs.branch_named(repo, base).name
        if base == pull.head:
            raise ToolError(f"No commits between {base} and {base}")
        _require_unique(repo, pull.head, base)
    return topics.update(view, pull, base=base, **fields)


def close(view: View, pull: PullRequest) -> PullRequest:
    _require_open(pull)
    return _closed(view, pull, comparison(view, pull))


def reopen(view: View, pull: PullRequest) -> PullRequest:
    if pull.state != "closed":
        raise ToolError(f"{pull.key} is {pull.state}, so it cannot be reopened")
    if pull.head_sha:
        _require_unique(Repo(view, pull.repo), pull.head, pull.base)
    return view.update(pull, closing=None)


def set_state(view: View, pull: PullRequest, state: str | None) -> None:
    """Asking for the state that it has is no error."""
    if state == "closed" and not pull.closing:
        close(view, pull)
    elif state == "open" and pull.closing:
        reopen(view, pull)


def review(view: View, pull: PullRequest, verdict: Verdict, body: str) -> Review:
    if verdict != "commented" and view.actor.key == pull.author:
        raise ToolError(f"Can not {'approve' if verdict == 'approved' else 'request changes on'} your own pull request")
    if verdict != "approved" and not view.scripted:
        topics.filled("body", body)
    compared = comparison(view, pull)
    fields = {"on": pull.key, "author": view.actor.key, "body": body, "verdict": verdict}
    return view.add(Review(key=topics.new_id(view), commit=compared.head.key if compared else None, **fields))


def merge(
    view: View,
    pull: PullRequest,
    method: MergeMethod,
    title: str | None = None,
    text: str | None = None,
    files: Mapping[str, str | None] | None = None,
) -> tuple[PullRequest, Commit]:
    """`files` settles conflicts, which only an event can do."""
    _require_open(pull)
    if pull.draft:
        raise ToolError("Pull Request is still a draft")
    repo = Repo(view, pull.repo)
    base, head = (refs.tip(repo, refs.branch_named(repo, name)) for name in (pull.base, pull.head))
    if ancestry.contains(repo, base, head):
        raise ToolError(f"No commits between {pull.base} and {pull.head}")
    compared, first_write = Comparison(repo, base, head), len(view.written)
    if method == "rebase":
        made = _rebased(compared, pull.base)
    else:
        made = _joined(compared, pull, method, _message(compared, pull, method, title, text), files or {})
    # A merge is one graded change, to the pull request, whichever commits its method makes.
    for place, write in enumerate(view.written[first_write:], first_write):
        if isinstance(write.record, Commit):
            view.written[place] = write._replace(incidental=True)
    return _closed(view, pull, compared, merged=True, merge_commit=made.key), made


def mark_merged(view: View, pull: PullRequest, merge_commit: str | None) -> PullRequest:
    """For a merge that happened elsewhere. Its commit, once the repository has it, says what was merged."""
    _require_open(pull)
    compared = None if merge_commit else comparison(view, pull)
    return _closed(view, view.update(pull, draft=False), compared, merged=True, merge_commit=merge_commit)


def close_fixed_issues(view: View, pull: PullRequest) -> list[Issue]:
    """Merging into the default branch closes the issues that the body names, as in "Fixes #3"."""
    if pull.base != refs.default_branch(Repo(view, pull.repo)).name:
        return []
    named = (view.get(Issue, f"{pull.repo}#{int(number)}") for number in _CLOSES.findall(pull.body))
    return [topics.close(view, issue) for issue in named if issue and not issue.closing]


def _joined(
    compared: Comparison, pull: PullRequest, method: MergeMethod, message: str, files: Mapping[str, str | None]
) -> Commit:
    repo, base, head = compared
    if not repo.view.scripted and (conflicts := merging.merge(repo, base, head).conflicts):
        raise ToolError(f"Pull Request is not mergeable. It conflicts in {', '.join(conflicts)}")
    edits = merging.resolved(repo, base, head, files)
    if method == "merge":
        return commits.commit(repo, pull.base, [base, head], edits, message)
    return commits.commit(repo, pull.base, [base], edits, message, commits.stamp(repo.view, pull.author))


def _rebased(compared: Comparison, branch: str) -> Commit:
    repo, tip = compared.repo, compared.base
    for commit in compared.commits():
        if len(commit.parents) < 2:
            edits, conflicts = merging.merge_trees(repo, repo.parent_tree(commit), tip.tree, commit.tree)
            if conflicts:
                raise ToolError(f"This branch can't be rebased. It conflicts in {', '.join(conflicts)}")
            tip = commits.commit(repo, branch, [tip], edits, commit.message, commit.author)
    return tip


def _message(compared: Comparison, pull: PullRequest, method: MergeMethod, title: str | None, text: str | None) -> str:
    if method == "merge":
        usual = f"Merge pull request #{pull.number} from {pull.head}", pull.title
    else:
        usual = f"{pull.title} (#{pull.number})", "\n".join(f"* {commit.message}" for commit in compared.commits())
    return f"{title or usual[0]}\n\n{usual[1] if text is None else text}"


def _closed(view: View, pull: PullRequest, compared: Comparison | None, **how: Any) -> PullRequest:
    sides = {"base_sha": compared.base.key, "head_sha": compared.head.key} if compared else {}
    return view.update(pull, closing=Closing(at=view.now, by=topics.closer(view), **sides, **how))


def _require_open(pull: PullRequest) -> None:
    if pull.closing:
        raise ToolError(f"{pull.key} is already {pull.state}")


def _require_unique(repo: Repo, head: str, base: str) -> None:
    for other in repo.view.find(PullRequest, repo.name):
        if (other.head, other.base, other.closing) == (head, base, None):
            raise ToolError(f"A pull request already exists for {head}: #{other.number}")


def _tip(repo: Repo, name: str) -> Commit | None:
    branch = refs.find_branch(repo, name)
    return refs.tip(repo, branch) if branch else None


def _served(repo: Repo, sha: str | None) -> Commit | None:
    commit = repo.view.get(Commit, sha) if sha else None
    return commit if commit and commit.repo == repo.name and not repo.view.get(Unreached, commit.key) else None
