"""What Linear keeps."""

from datetime import date, datetime
from typing import Literal
from uuid import UUID

from pydantic import JsonValue

from worldreplay.environments.app import App
from worldreplay.environments.records import Frozen, Record
from worldreplay.environments.view import View, digest

StateType = Literal["triage", "backlog", "unstarted", "started", "completed", "canceled", "duplicate"]
ProjectState = Literal["backlog", "planned", "started", "paused", "completed", "canceled"]
RelationType = Literal["blocks", "related"]
Action = Literal["created", "updated", "archived", "restored"]

PRIORITIES = ("No priority", "Urgent", "High", "Medium", "Low")
USUAL_STATES: dict[str, StateType] = {
    "Triage": "triage",
    "Backlog": "backlog",
    "Todo": "unstarted",
    "In Progress": "started",
    "In Review": "started",
    "Done": "completed",
    "Canceled": "canceled",
    "Duplicate": "duplicate",
}


def uuid_of(kind: type[Record], key: str) -> str:
    """Linear's id for a record. It is worked out from the key, so nothing has to store it."""
    return str(UUID(digest(f"{kind.kind}:{key}", 32), version=4))


class State(Frozen):
    name: str
    type: StateType

    def id_in(self, team: str) -> str:
        return uuid_of(Team, f"{team}/{self.name}")


class Team(Record):
    """The key is the one that leads its issues' identifiers."""

    kind = "linear.team"

    name: str
    description: str = ""
    states: tuple[State, ...]
    members: tuple[str, ...] | None = None
    """None where everyone is a member."""


class Label(Record):
    kind = "linear.label"

    name: str
    team: str | None = None
    """None for a label of the whole workspace."""
    color: str = "#bec2c8"
    description: str = ""


class Project(Record):
    """The key is its name."""

    kind = "linear.project"

    description: str = ""
    state: ProjectState = "planned"
    lead: str | None = None
    teams: tuple[str, ...] = ()
    members: tuple[str, ...] = ()
    start_date: date | None = None
    target_date: date | None = None


class Milestone(Record):
    kind = "linear.milestone"

    project: str
    name: str
    description: str = ""
    target_date: date | None = None

    def parent(self) -> str:
        return self.project


class Cycle(Record):
    kind = "linear.cycle"

    team: str
    number: int
    name: str | None = None
    starts_at: datetime
    ends_at: datetime

    def parent(self) -> str:
        return self.team


class Issue(Record):
    """The key is its identifier, such as PAY-3, which it keeps if it moves to another team."""

    kind = "linear.issue"
    free_text = ("title", "description")
    graded_by = (
        "team",
        "title",
        "description",
        "assignee",
        "state",
        "priority",
        "labels",
        "estimate",
        "due_date",
        "project",
        "milestone",
        "cycle",
        "parent",
        "duplicate_of",
    )

    team: str
    title: str
    creator: str
    state: State
    description: str = ""
    assignee: str | None = None
    priority: int = 0
    labels: tuple[str, ...] = ()
    estimate: int | None = None
    due_date: date | None = None
    project: str | None = None
    milestone: str | None = None
    """Its name within the project."""
    cycle: int | None = None
    """Its number within the team."""
    parent_issue: str | None = None
    duplicate_of: str | None = None
    state_since: datetime | None = None
    """One field for completion and cancellation, so that a scripted change of state overrides both."""
    started_at: datetime | None = None
    triaged_at: datetime | None = None
    archived_at: datetime | None = None

    @property
    def completed_at(self) -> datetime | None:
        return self.state_since if self.state.type == "completed" else None

    @property
    def canceled_at(self) -> datetime | None:
        return self.state_since if self.state.type in ("canceled", "duplicate") else None

    def search_text(self) -> str:
        return f"{self.title}\n{self.description}"

    def graded(self, view: View) -> dict[str, JsonValue]:
        return super().graded(view) | {"state": self.state.name, "parent": self.parent_issue}


class Change(Frozen):
    field: str
    before: str | None = None
    after: str | None = None

    def text_fields(self) -> tuple[str, ...]:
        return ("before", "after") if self.field in ("title", "description", "link") else ()


class HistoryEntry(Record):
    """What one person did to an issue at one time, with values as a reader sees them."""

    kind = "linear.history"
    incidental = True
    expires = True

    issue: str
    actor: str
    action: Action
    changes: tuple[Change, ...] = ()

    def based_on(self) -> tuple[type[Record], str]:
        return Issue, self.issue

    def parent(self) -> str:
        return self.issue


class Comment(Record):
    """The key is its id."""

    kind = "linear.comment"
    free_text = ("body",)
    graded_by = ("issue", "body")
    expires = True

    issue: str
    author: str
    body: str
    reply_to: str | None = None

    def parent(self) -> str:
        return self.issue


class Relation(Record):
    """`issue` blocks `other`; or the two are related, and `issue` is the one that the relation was made from."""

    kind = "linear.relation"
    graded_by = ("issue", "type", "other")

    issue: str
    type: RelationType
    other: str


class Link(Record):
    kind = "linear.link"
    free_text = ("url", "title")
    free_names = ("key",)
    graded_by = ("issue", "url", "title")

    issue: str
    url: str
    title: str

    def parent(self) -> str:
        return self.issue


app = App(
    "linear",
    "Issues, comments, teams, projects and cycles.",
    records=[Team, Label, Project, Milestone, Cycle, Issue, HistoryEntry, Comment, Relation, Link],
    camel_case=True,
)
