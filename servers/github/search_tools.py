"""The search tools."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

from worldreplay.environments.view import View, digest
from worldreplay.servers.github import code_search, queries, replies, topic_search, topics
from worldreplay.servers.github.code_search import File
from worldreplay.servers.github.parameters import SHORT_PAGE, Fields, Page, PerPage, failing_to, page_of, repository
from worldreplay.servers.github.records import Issue, Listing, PullRequest, app
from worldreplay.servers.github.replies import Reply
from worldreplay.servers.repositories.records import Repository

T = TypeVar("T")
Order = Literal["asc", "desc"]
TopicSort = Literal["created", "updated", "comments"]


@app.read
def search_repositories(
    view: View,
    query: str,
    sort: Literal["stars", "forks", "help-wanted-issues", "updated"] | None = None,
    order: Order = "desc",
    minimal_output: bool = True,
    page: Page = 1,
    per_page: PerPage = 30,
) -> Reply:
    """Find repositories by words of their names or descriptions. They come by name. `user:@me` lists them all."""

    def description(found: Repository) -> str:
        return listing.description if (listing := view.get(Listing, found.key)) else ""

    def holding(word: str) -> queries.Test[Repository]:
        return lambda found: (
            word.strip("*").casefold() in f"{replies.full_name(view, found.key)} {description(found)}".casefold()
        )

    def row(found: Repository) -> Reply:
        if listing := view.get(Listing, found.key):
            view.show(listing)
        names = {"name": view.show(found).key, "full_name": replies.full_name(view, found.key)}
        place = {"html_url": replies.url(view, found.key), "default_branch": found.default_branch}
        return replies.present(id=replies.number_of(found.key), **names, description=description(found), **place)

    tests: dict[str, Callable[[str], queries.Test[Repository]]] = {
        **dict.fromkeys(("org", "user", "owner", "in", "is", "fork", "archived", "sort"), queries.anything),
        "repo": lambda name: lambda found: queries.names_repository(name, found.key),
        "": holding,
    }
    with failing_to("search repositories"):
        matching = filter(queries.matcher(queries.parse(query, tests), tests), view.find(Repository))
    return _results(view, sorted(matching, key=lambda found: found.key), row, None, page, per_page)


@app.read
def search_code(
    view: View,
    query: str,
    sort: Literal["indexed"] | None = None,
    order: Order = "desc",
    fields: Fields = None,
    page: Page = 1,
    per_page: PerPage = SHORT_PAGE,
) -> Reply:
    """Search the files of every repository's default branch, in any case. Files with most matches come first.

    Args:
        query: Words and "exact phrases", with OR, NOT, repo:, path:, filename:, extension:, language: and in:path.
    """

    def row(hit: tuple[File, list[str]]) -> Reply:
        file, fragments = hit
        if fragments and (not fields or "text_matches" in fields):
            for record in file.repo.holders(file.path, file.entry):
                view.show(record, f"fragments {digest(''.join(fragments), 8)}")
        place = {"name": file.name, "path": file.path, "sha": file.entry.sha}
        matches = [{"fragment": fragment} for fragment in fragments]
        return replies.present(**place, repository=replies.full_name(view, file.repo.name), text_matches=matches)

    with failing_to("search code"):
        return _results(view, code_search.files(view, query), row, fields, page, per_page)


@app.read
def search_commits(
    view: View,
    query: str,
    sort: Literal["author-date", "committer-date"] = "committer-date",
    order: Order = "desc",
    page: Page = 1,
    per_page: PerPage = SHORT_PAGE,
) -> Reply:
    """Search the commit messages of every repository's default branch.

    Args:
        query: Words and "exact phrases", with OR, NOT, repo:, author:, author-name:, author-date:,
            committer-date:, hash: and merge:. A date is like 2025-01-31, >=2025-01-01 or 2025-01-01..2025-01-31.
    """
    with failing_to("search commits"):
        found = code_search.commits(view, query)
    found.sort(key=lambda commit: (getattr(commit, sort.removesuffix("-date")).at, commit.generation))
    found = found[::-1] if order == "desc" else found
    return _results(view, found, lambda commit: replies.commit(view, commit), None, page, per_page)


@app.read
def search_pull_requests(
    view: View,
    query: str,
    owner: str | None = None,
    repo: str | None = None,
    sort: TopicSort = "created",
    order: Order = "desc",
    fields: Fields = None,
    page: Page = 1,
    per_page: PerPage = SHORT_PAGE,
) -> Reply:
    """Search the titles, bodies, comments and reviews of pull requests.

    Args:
        query: Words and "phrases", with OR, NOT, repo:, is:open, is:closed, is:merged, is:draft, author:, assignee:,
            reviewed-by:, review:approved, label:, head:, base:, in:title, and dates such as merged:>=2025-01-01.
    """
    with failing_to("search pull requests"):
        found = topic_search.search(view, PullRequest, query, repository(view, repo).name if repo else None)
    found = topics.ordered(view, found, sort, descending=order == "desc")
    return _results(view, found, lambda pull: replies.pull_request(view, pull), fields, page, per_page)


@app.read
def search_issues(
    view: View,
    query: str,
    owner: str | None = None,
    repo: str | None = None,
    sort: TopicSort = "created",
    order: Order = "desc",
    fields: Fields = None,
    page: Page = 1,
    per_page: PerPage = SHORT_PAGE,
) -> Reply:
    """Search the titles, bodies and comments of issues. Every word must be there.

    Args:
        query: Words and "phrases", with OR, NOT, repo:, is:open, is:closed, author:, assignee:, commenter:, label:,
            no:assignee, in:title, and dates such as created:>=2025-01-01 or closed:2025-01-01..2025-01-31.
    """
    with failing_to("search issues"):
        found = topic_search.search(view, Issue, query, repository(view, repo).name if repo else None)
    found = topics.ordered(view, found, sort, descending=order == "desc")
    return _results(view, found, lambda issue: replies.issue(view, issue), fields, page, per_page)


def _results(
    view: View, found: Sequence[T], render: Callable[[T], Reply], fields: list[str] | None, page: int, per_page: int
) -> Reply:
    items = replies.listed(view, page_of(found, page, per_page), render, fields)
    return {"total_count": len(found), "incomplete_results": False, "items": items}
