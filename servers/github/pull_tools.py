"""Tools for pull requests."""

from typing import Literal

from worldreplay.environments.errors import ToolError
from worldreplay.environments.paging import PAGE_BYTES, paginate
from worldreplay.environments.tool_arguments import Erasable
from worldreplay.environments.view import View
from worldreplay.servers.github import pulls, replies, topics
from worldreplay.servers.github.parameters import (
    SHORT_PAGE,
    CommitId,
    Fields,
    Owner,
    Page,
    PerPage,
    PullNumber,
    RepoName,
    code_repository,
    failing_to,
    page_of,
    repository,
)
from worldreplay.servers.github.records import Comment, MergeMethod, PullRequest, Review, Verdict, app
from worldreplay.servers.github.replies import Reply
from worldreplay.servers.repositories import merging, patches
from worldreplay.servers.repositories.pages import text_page

Reading = Literal[
    "get",
    "get_diff",
    "get_status",
    "get_files",
    "get_commits",
    "get_review_comments",
    "get_reviews",
    "get_comments",
    "get_check_runs",
]

_VERDICTS: dict[str, Verdict] = {"APPROVE": "approved", "REQUEST_CHANGES": "changes_requested", "COMMENT": "commented"}
_ORDERS = {"popularity": "comments", "long-running": "created"}
_SHORTEST_PATCH = 500


@app.read
def list_pull_requests(
    view: View,
    owner: Owner,
    repo: RepoName,
    state: Literal["open", "closed", "all"] = "open",
    head: str | None = None,
    base: str | None = None,
    sort: Literal["created", "updated", "popularity", "long-running"] = "created",
    direction: Literal["asc", "desc"] | None = None,
    fields: Fields = None,
    page: Page = 1,
    per_page: PerPage = SHORT_PAGE,
) -> list[Reply]:
    """List a repository's pull requests. Merged ones are among the closed.

    Args:
        head: Only those from this branch.
        base: Only those into this branch.
        direction: By default desc when sorted by created, and otherwise asc.
    """
    with failing_to("list pull requests"):
        found = [
            pull
            for pull in view.find(PullRequest, repository(view, repo).name)
            if state in ("all", "closed" if pull.closing else "open")
            and _branch(head or pull.head) == pull.head
            and (base or pull.base) == pull.base
        ]
    descending = direction == "desc" if direction else sort == "created"
    found = page_of(topics.ordered(view, found, _ORDERS.get(sort, sort), descending=descending), page, per_page)
    return replies.listed(view, found, lambda pull: replies.pull_request(view, pull), fields)


@app.read
def pull_request_read(
    view: View,
    method: Reading,
    owner: Owner,
    repo: RepoName,
    pull_number: PullNumber,
    page: Page = 1,
    per_page: PerPage = SHORT_PAGE,
    after: str | None = None,
) -> object:
    """Read a pull request, or its diff, files, commits, reviews or comments. No statuses or checks run here.

    Args:
        method: get_comments gives the conversation, and get_review_comments the comments on its code.
        after: For get_review_comments, the endCursor of the previous page.
    """
    with failing_to("get pull request"):
        pull = _numbered(view, repo, pull_number)
    match method:
        case "get":
            return replies.pull_request(view, pull, whole=True) | _extent(view, pull)
        case "get_comments":
            return replies.conversation(view, pull, page, per_page)
        case "get_reviews":
            return [replies.review(view, pull, each) for each in page_of(view.find(Review, pull.key), page, per_page)]
        case "get_review_comments":
            return _review_threads(view, pull, per_page, after)
        case "get_status":
            return {"state": "pending", "total_count": 0, "statuses": []}
        case "get_check_runs":
            return {"total_count": 0, "check_runs": []}
    return _code(view, pull, method, page, per_page)


@app.write
def create_pull_request(
    view: View,
    owner: Owner,
    repo: RepoName,
    title: str,
    head: str,
    base: str,
    body: str = "",
    draft: bool = False,
    reviewers: list[str] | None = None,
    maintainer_can_modify: bool = True,
) -> Reply:
    """Open a pull request.

    Args:
        head: The branch with the changes.
        base: The branch to merge into.
        reviewers: The logins to ask for a review.
    """
    with failing_to("create pull request"):
        store = code_repository(view, repo)
        pull = pulls.create(store, _branch(head), base, title=title, body=body, draft=draft, reviewers=reviewers)
    return replies.written(view, pull)


@app.write
def update_pull_request(
    view: View,
    owner: Owner,
    repo: RepoName,
    pull_number: PullNumber,
    title: str | None = None,
    body: Erasable | None = None,
    state: Literal["open", "closed"] | None = None,
    draft: bool | None = None,
    base: str | None = None,
    reviewers: list[str] | None = None,
    maintainer_can_modify: bool | None = None,
) -> Reply:
    """Change the given fields of a pull request, or close or reopen it.

    Args:
        reviewers: More logins to ask for a review.
    """
    if all(value is None for value in (title, body, state, draft, base, reviewers, maintainer_can_modify)):
        raise ToolError("No update parameters provided.")
    with failing_to("update pull request"):
        pull = _numbered(view, repo, pull_number)
        asked = [*pull.reviewers, *(reviewers or ())]
        pull = pulls.update(view, pull, base or None, title=title or None, body=body, draft=draft, reviewers=asked)
        pulls.set_state(view, pull, state)
    return replies.written(view, pull)


@app.write
def pull_request_review_write(
    view: View,
    method: Literal["create"],
    owner: Owner,
    repo: RepoName,
    pull_number: PullNumber,
    event: Literal["APPROVE", "REQUEST_CHANGES", "COMMENT"],
    body: str = "",
    commit_id: CommitId = None,
) -> str:
    """Submit a review of a pull request. Only an approval can go without a body."""
    with failing_to("create pull request review"):
        pulls.review(view, _numbered(view, repo, pull_number), _VERDICTS[event], body)
    return "pull request review submitted successfully"


@app.write
def merge_pull_request(
    view: View,
    owner: Owner,
    repo: RepoName,
    pull_number: PullNumber,
    merge_method: MergeMethod = "merge",
    commit_title: str | None = None,
    commit_message: str | None = None,
) -> Reply:
    """Merge a pull request. One that goes into the default branch and says "Fixes #3" closes that issue."""
    with failing_to("merge pull request"):
        pull, made = pulls.merge(view, _numbered(view, repo, pull_number), merge_method, commit_title, commit_message)
    pulls.close_fixed_issues(view, pull)
    return {"sha": made.key, "merged": True, "message": "Pull Request successfully merged"}


def _numbered(view: View, repo: str, number: int) -> PullRequest:
    if pull := view.get(PullRequest, f"{repository(view, repo).name}#{number}"):
        return pull
    raise ToolError(f"404 Not Found. {repo} has no pull request #{number}.")


def _branch(head: str) -> str:
    """A head may come as OWNER:BRANCH."""
    return head.rpartition(":")[2]


def _extent(view: View, pull: PullRequest) -> Reply:
    if not (compared := pulls.comparison(view, pull)):
        return {"mergeable_state": "unknown"}
    changed = compared.changes()
    added, deleted = replies.line_counts(compared.repo, changed)
    state = "unknown" if pull.closing else "dirty" if merging.merge(*compared).conflicts else "clean"
    return {
        "mergeable_state": "draft" if pull.draft and state == "clean" else state,
        "additions": added,
        "deletions": deleted,
        "changed_files": len(changed),
        "commits": len(compared.commits()),
    }


def _code(view: View, pull: PullRequest, method: str, page: int, per_page: int) -> object:
    if not (compared := pulls.comparison(view, pull)):
        raise ToolError(f"failed to get pull request: the commits of #{pull.number} are not in this repository.")
    if method == "get_commits":
        return [replies.commit(view, commit) for commit in page_of(compared.commits(), page, per_page)]
    if method == "get_diff":
        return text_page(view, patches.diff(compared.repo, compared.changes()), page)
    files = page_of(compared.changes(), page, per_page)
    length = max(PAGE_BYTES * 3 // 4 // max(len(files), 1), _SHORTEST_PATCH)
    return [replies.changed_file(compared.repo, change, length) for change in files]


def _review_threads(view: View, pull: PullRequest, per_page: int, after: str | None) -> Reply:
    """The comments on one line are one thread."""
    threads: dict[tuple[str, int | None], list[Comment]] = {}
    for comment in view.find(Comment, pull.key):
        if comment.path:
            threads.setdefault((comment.path, comment.line), []).append(comment)

    def thread(first: Comment) -> Reply:
        comments = [replies.comment(view, pull, each) for each in threads[first.path or "", first.line]]
        return {"is_resolved": False, "comments": comments, "total_count": len(comments)}

    page = paginate(view, [comments[0] for comments in threads.values()], thread, per_page, after)
    info = replies.page_info(after, page.next_cursor)
    return {"review_threads": page.items, "totalCount": len(threads), "pageInfo": info}
