"""The parameters that GitHub's tools share, and what they name."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.repositories import refs
from worldreplay.servers.repositories.objects import Repo
from worldreplay.servers.repositories.records import Branch, Repository

T = TypeVar("T")

SHORT_PAGE = 10
"""GitHub's own 30 commits or pull requests would be well over 10 KB."""

Owner = Annotated[str, Field(description="The repository's owner.")]
RepoName = Annotated[str, Field(description="The repository's name. search_repositories lists them.")]
PullNumber = Annotated[int, Field(alias="pullNumber")]
CommitId = Annotated[str | None, Field(alias="commitID", description="Ignored: a review is of the latest commit.")]
OrderBy = Annotated[Literal["CREATED_AT", "UPDATED_AT", "COMMENTS"], Field(alias="orderBy")]
Page = Annotated[int, Field(ge=1, le=1_000_000, description="Which page, from 1. More may follow a full one.")]
PerPage = Annotated[int, Field(alias="perPage", ge=1, le=100, description="How many results a page holds.")]
Fields = Annotated[list[str] | None, Field(description="Give only these fields of each result.")]


@contextmanager
def failing_to(action: str) -> Iterator[None]:
    """The real server leads an error with what it was doing."""
    try:
        yield
    except ToolError as error:
        raise ToolError(f"failed to {action}: {error}") from None


def repository(view: View, name: str) -> Repo:
    """Names are unique in a world, so the owner is not needed to find one."""
    if view.get(Repository, name):
        return Repo(view, name)
    known = sorted(found.key for found in view.find(Repository))
    if alike := [other for other in known if other.casefold() == name.casefold()]:
        return Repo(view, alike[0])
    raise ToolError(f"404 Not Found. There is no repository {name!r}. Repositories: {', '.join(known[:50]) or 'none'}")


def code_repository(view: View, name: str) -> Repo:
    repo = repository(view, name)
    if not next(view.find(Branch, repo.name), None):
        raise ToolError("409 Git Repository is empty.")
    return repo


def branch_of(repo: Repo, name: str) -> Branch:
    try:
        return refs.branch_named(repo, name)
    except ToolError as error:
        raise ToolError(f"404 Not Found. {error}") from None


def page_of(items: Iterable[T], page: int, per_page: int) -> list[T]:
    return list(islice(items, (page - 1) * per_page, page * per_page))
