"""What GitHub keeps, beside the repositories themselves."""

import re
from datetime import datetime
from typing import Literal

from pydantic import JsonValue

from worldreplay.environments.app import App
from worldreplay.environments.errors import ToolError
from worldreplay.environments.records import Frozen, Record
from worldreplay.environments.view import View
from worldreplay.servers.repositories.records import KINDS

Reason = Literal["completed", "not_planned", "duplicate"]
Verdict = Literal["approved", "changes_requested", "commented"]
MergeMethod = Literal["merge", "squash", "rebase"]


class Listing(Record):
    """What GitHub says of a repository. The key is the repository's name."""

    kind = "github.listing"

    owner: str | None = None
    description: str = ""


class Closing(Frozen):
    """How something was closed. It is one field, so that a scripted closing replaces an agent's whole."""

    at: datetime
    by: str | None
    """None where the event names nobody, as an import often cannot."""
    reason: Reason | None = None
    merged: bool = False
    merge_commit: str | None = None
    head_sha: str | None = None
    base_sha: str | None = None


class Topic(Record):
    """An issue or a pull request. They share a repository's numbers, and the key is `REPO#NUMBER`."""

    repo: str
    number: int
    author: str
    title: str
    body: str = ""
    labels: tuple[str, ...] = ()
    assignees: tuple[str, ...] = ()
    closing: Closing | None = None

    @property
    def state(self) -> str:
        return "open" if self.closing is None else "merged" if self.closing.merged else "closed"

    def parent(self) -> str:
        return self.repo

    def search_text(self) -> str:
        return f"{self.title}\n{self.body}"

    def graded(self, view: View) -> dict[str, JsonValue]:
        return super().graded(view) | {"state": self.state}


class Issue(Topic):
    """The key is `REPO#NUMBER`. Its `state` is open or closed."""

    kind = "github.issue"
    free_text = ("title", "body")
    free_names = ("labels", "type", "field_values")
    graded_by = ("repo", "title", "body", "labels", "assignees", "state", "type", "milestone", "field_values")

    type: str | None = None
    milestone: int | None = None
    field_values: tuple[tuple[str, str], ...] = ()
    """Its custom fields, by name."""

    def graded(self, view: View) -> dict[str, JsonValue]:
        return super().graded(view) | {"field_values": dict(self.field_values)}


class PullRequest(Topic):
    """The key is `REPO#NUMBER`. Its `state` is open, closed or merged."""

    kind = "github.pull_request"
    free_text = ("title", "body")
    free_names = ("labels", "head", "base")
    graded_by = ("repo", "title", "body", "head", "base", "draft", "labels", "assignees", "reviewers", "state")

    head: str
    base: str
    draft: bool = False
    reviewers: tuple[str, ...] = ()
    head_sha: str | None = None
    base_sha: str | None = None
    """Where the branches were when it was opened, if the repository has them."""


class Remark(Record):
    """Something said on an issue or a pull request. The key is its id."""

    expires = True

    on: str
    author: str
    body: str

    def parent(self) -> str:
        return self.on

    def search_text(self) -> str:
        return self.body


class Comment(Remark):
    """The key is its id. One with a `path` is about a pull request's code."""

    kind = "github.comment"
    free_text = ("body",)
    graded_by = ("on", "body")

    path: str | None = None
    line: int | None = None


class Review(Remark):
    """The key is its id."""

    kind = "github.review"
    free_text = ("body",)
    graded_by = ("pull_request", "verdict", "body")

    verdict: Verdict
    commit: str | None = None

    def graded(self, view: View) -> dict[str, JsonValue]:
        return super().graded(view) | {"pull_request": self.on}


class Reaction(Record):
    """An agent's reaction. It is `on` an issue's or a pull request's key, or a comment's id."""

    kind = "github.reaction"
    graded_by = ("on", "reaction")

    on: str
    reaction: str

    def parent(self) -> str:
        return self.on


def _worded(tool: str, error: ToolError) -> str:
    return re.sub(r"^missing required parameter '(\w+)'\.$", r"missing required parameter: \1", str(error))


app = App(
    "github",
    "Repositories on GitHub: files, commits, branches, pull requests and issues.",
    records=[*KINDS, Listing, Issue, PullRequest, Comment, Review, Reaction],
    word_error=_worded,
)
