"""Tools for issues. As on GitHub, those that take an issue's number also take a pull request's."""

from typing import Annotated, Any, Literal

from pydantic import Field

from worldreplay.environments.errors import ToolError
from worldreplay.environments.paging import paginate
from worldreplay.environments.signatures import Arguments
from worldreplay.environments.view import View
from worldreplay.servers.github import pulls, replies, topics
from worldreplay.servers.github.parameters import (
    SHORT_PAGE,
    Fields,
    OrderBy,
    Owner,
    Page,
    PerPage,
    RepoName,
    failing_to,
    repository,
)
from worldreplay.servers.github.records import Comment, Issue, PullRequest, Reaction, Reason, Topic, app
from worldreplay.servers.github.replies import Reply
from worldreplay.servers.numbering import HIGHEST_NUMBER
from worldreplay.servers.repositories import dates


class FieldValue(Arguments):
    field_name: str
    value: str | None = None
    """For a text, number or date field."""
    field_option_name: str | None = None
    """For a single-select field."""
    field_option_names: list[str] = []
    """For a multi-select field."""
    delete: bool = False


class IssueWrite(Arguments):
    method: Literal["create", "update"]
    owner: Owner
    repo: RepoName
    issue_number: int | None = None
    """The issue to update."""
    title: str | None = None
    body: str | None = None
    assignees: list[str] | None = None
    """Logins. They replace those that it has."""
    labels: list[str] | None = None
    """They replace those that it has."""
    milestone: Annotated[int, Field(ge=0, le=HIGHEST_NUMBER)] | None = None
    """A milestone's number."""
    type: str | None = None
    """Such as Bug, Feature or Task."""
    issue_fields: list[FieldValue] = []
    """Custom fields to set or delete. The others stay."""
    state: Literal["open", "closed"] | None = None
    state_reason: Reason | None = None
    """Why it is closed."""
    duplicate_of: int | None = None
    """The issue that it repeats, where state_reason is duplicate."""


@app.read
def list_issues(
    view: View,
    owner: Owner,
    repo: RepoName,
    state: Literal["OPEN", "CLOSED"] | None = None,
    labels: list[str] | None = None,
    order_by: OrderBy = "CREATED_AT",
    direction: Literal["ASC", "DESC"] = "DESC",
    since: str | None = None,
    fields: Fields = None,
    per_page: PerPage = 30,
    after: str | None = None,
) -> Reply:
    """List a repository's issues, open and closed unless you give a state.

    Args:
        labels: Only issues with any of these labels.
        since: Only issues updated since this ISO date or time.
        after: The endCursor of the previous page.
    """

    def row(issue: Topic) -> Reply:
        return replies.issue(view, issue) | {"state": issue.state.upper()}

    with failing_to("list issues"):
        found: list[Topic] = list(view.find(Issue, repository(view, repo).name))
        start = dates.moment(view, since) if since else None
    wanted = {label.casefold() for label in labels or ()}
    found = [
        issue
        for issue in found
        if state in (None, issue.state.upper())
        and (not wanted or wanted.intersection(map(str.casefold, issue.labels)))
        and (not start or topics.last_activity(view, issue) >= start)
    ]
    found = topics.ordered(view, found, order_by.removesuffix("_AT").lower(), descending=direction == "DESC")
    page = paginate(view, found, lambda issue: replies.narrowed(view, issue, row, fields), per_page, after)
    return {"issues": page.items, "totalCount": len(found), "pageInfo": replies.page_info(after, page.next_cursor)}


@app.read
def issue_read(
    view: View,
    method: Literal["get", "get_comments", "get_sub_issues", "get_parent", "get_labels"],
    owner: Owner,
    repo: RepoName,
    issue_number: int,
    page: Page = 1,
    per_page: PerPage = SHORT_PAGE,
) -> object:
    """Get an issue, its comments, oldest first, or its labels. No issue here has a parent or sub-issues."""
    with failing_to("get issue"):
        topic = _numbered(view, repo, issue_number)
    match method:
        case "get":
            return replies.issue(view, topic, whole=True)
        case "get_comments":
            return replies.conversation(view, topic, page, per_page)
        case "get_labels":
            return {"labels": [{"name": n} for n in view.show(topic, "labels").labels], "totalCount": len(topic.labels)}
    return {"parent": None} if method == "get_parent" else []


@app.write
def issue_write(view: View, write: IssueWrite) -> Reply:
    """Create an issue, or update the given fields of one."""
    fields = write.model_dump(include={"labels", "assignees"})
    fields |= {"title": write.title or None, "body": write.body or None}
    needed = "title" if write.method == "create" else "issue_number"
    if not getattr(write, needed):
        raise ToolError(f"missing required parameter: {needed}")
    with failing_to(f"{write.method} issue"):
        if write.method == "create":
            fields |= _planning(write, None)
            return replies.written(view, topics.create(view, Issue, repository(view, write.repo).name, **fields))
        if write.duplicate_of:
            _numbered(view, write.repo, write.duplicate_of)
        topic = _numbered(view, write.repo, write.issue_number or 0)
        topic = topics.update(view, topic, **fields, **_planning(write, topic))
        if isinstance(topic, PullRequest):
            pulls.set_state(view, topic, write.state)
        elif isinstance(topic, Issue) and write.state == "closed":
            topics.close(view, topic, write.state_reason or "completed")
        elif write.state == "open":
            view.update(topic, closing=None)
    return replies.written(view, topic)


@app.write
def add_issue_comment(
    view: View,
    owner: Owner,
    repo: RepoName,
    issue_number: int,
    body: str | None = None,
    reaction: Literal["+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes"] | None = None,
    comment_id: int | None = None,
) -> Reply:
    """Comment on an issue or a pull request, react to it, or both.

    Args:
        issue_number: The number of the issue or the pull request.
        comment_id: The comment to react to instead.
    """
    if not (body or reaction):
        raise ToolError("at least one of body or reaction is required")
    with failing_to("create comment"):
        topic = _numbered(view, repo, issue_number)
        target = view.get(Comment, str(comment_id)) if comment_id else None
        if comment_id and not (target and target.on == topic.key):
            raise ToolError(f"404 Not Found. #{issue_number} has no comment {comment_id}.")
        if reaction:
            on = (target or topic).key
            view.put(Reaction, f"{on}:{reaction}", on=on, reaction=reaction)
        if not body:
            return replies.written(view, topic)
        added = topics.add_comment(view, topic, body)
    return {"id": added.key, "url": replies.comment_url(view, topic, added)}


def _planning(write: IssueWrite, topic: Topic | None) -> dict[str, Any]:
    """A repository has no list of types, milestones or fields here, so any name or number is taken."""
    if not (write.type or write.milestone or write.issue_fields):
        return {}
    if isinstance(topic, PullRequest):
        raise ToolError("A pull request takes no type, milestone or issue_fields here.")
    values = dict(topic.field_values) if isinstance(topic, Issue) else {}
    for field in write.issue_fields:
        value = field.value or field.field_option_name or ", ".join(field.field_option_names)
        if not (value or field.delete):
            raise ToolError(f"issue field {field.field_name[:100]!r} needs a value, an option's name, or delete")
        values[topics.filled("field_name", field.field_name)] = "" if field.delete else value
    kept = tuple(sorted((name, value) for name, value in values.items() if value))
    return {"type": write.type, "milestone": write.milestone or None, "field_values": kept}


def _numbered(view: View, repo: str, number: int) -> Topic:
    if topic := topics.numbered(view, repository(view, repo).name, number):
        return topic
    raise ToolError(f"404 Not Found. {repo} has no issue #{number}.")
