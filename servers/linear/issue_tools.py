"""What an agent can do with issues."""

from collections.abc import Collection
from typing import Annotated, Any

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer
from pydantic.alias_generators import to_snake

from worldreplay.environments.errors import ToolError
from worldreplay.environments.signatures import CamelArguments
from worldreplay.environments.tool_arguments import Clearable, Erasable
from worldreplay.environments.view import View
from worldreplay.servers.linear import attachments, issues, lookup, replies
from worldreplay.servers.linear.issue_filters import IssueFilters, tests_for
from worldreplay.servers.linear.listing import page, refuse_unmodelled
from worldreplay.servers.linear.patches import Edit, patched
from worldreplay.servers.linear.records import Issue, RelationType, app
from worldreplay.servers.linear.values import Day, Estimate, Name, Priority
from worldreplay.timelines.errors import suggest

_DETAIL_FIELDS = (*replies.ISSUE_FIELDS, "attachments", "documents", "relations", "history")
_RELATIONS: dict[str, RelationType] = {"blocks": "blocks", "blocked_by": "blocks", "related_to": "related"}


class NewLink(CamelArguments):
    url: Name
    title: Name


class IssueInput(CamelArguments):
    id: str | None = None
    """The issue to update, such as ENG-123. Leave it out to create one."""
    title: str | None = None
    """Required to create."""
    team: str | None = None
    """Team name, key or ID. Required to create. An issue that is moved keeps its identifier."""
    description: Clearable[Erasable] = None
    """Markdown."""
    patch: Annotated[list[Edit], Field(max_length=50)] = []
    """Edits to the description, in place of `description`. They apply in order, all or none; anchors occur once."""
    template: str | None = None
    state: str | None = None
    """State type, name or ID."""
    priority: Clearable[Priority] = None
    """0 = No priority, 1 = Urgent, 2 = High, 3 = Medium, 4 = Low."""
    assignee: Clearable[str] = None
    """User ID, name, email or "me"."""
    delegate: str | None = None
    project: Clearable[str] = None
    """Project name or ID."""
    cycle: Clearable[str] = None
    """Cycle name, number or ID."""
    milestone: Clearable[str] = None
    """Milestone name or ID."""
    labels: Clearable[list[str]] = None
    """Label names or IDs. Replaces the whole set."""
    add_labels: list[str] = []
    remove_labels: list[str] = []
    due_date: Clearable[Day] = None
    """An ISO date."""
    estimate: Clearable[Estimate] = None
    parent_id: Clearable[str] = None
    """The issue that this is a sub-issue of."""
    links: list[NewLink] = []
    """Links to add."""
    blocks: list[str] = []
    """Issues that this one blocks, to add."""
    blocked_by: list[str] = []
    """Issues that block this one, to add."""
    related_to: list[str] = []
    """Related issues, to add."""
    duplicate_of: Clearable[str] = None
    """The issue that this repeats. Unless `state` is given, this one moves to Duplicate."""
    remove_blocks: list[str] = []
    remove_blocked_by: list[str] = []
    remove_related_to: list[str] = []
    set_releases: list[str] = []
    add_releases: list[str] = []
    remove_releases: list[str] = []
    sla_breaches_at: str | None = None
    sla_type: str | None = None

    @model_serializer(mode="wrap")
    def _only_what_was_given(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """With defaults filled in, the log would show every omitted field as cleared."""
        return {name: value for name, value in dump(self).items() if to_snake(name) in self.model_fields_set}


@app.read
def list_issues(view: View, filters: IssueFilters) -> dict[str, Any]:
    """List issues in the workspace. For the user's own, pass "me" as the assignee."""
    _check_fields(filters.fields, replies.ISSUE_FIELDS)

    def row(view: View, issue: Issue) -> dict[str, Any]:
        return replies.issue_row(view, issue, filters.fields)

    return page(view, "issues", view.find(Issue), row, filters, tests_for(view, filters))


@app.read
def get_issue(
    view: View,
    id: str,
    fields: list[str] | None = None,
    include_relations: bool = False,
    include_customer_needs: bool = False,
    include_releases: bool = False,
    history_cursor: str | None = None,
) -> dict[str, Any]:
    """Get an issue with its whole description, its attachments, and its history of changes, newest first.

    Args:
        id: An identifier such as ENG-123, or a UUID.
        fields: Return only these fields, and the id.
        include_relations: Add the issues that it blocks, is blocked by, is related to or duplicates.
        history_cursor: The historyCursor of an earlier reply, to get the next page of the history alone.
    """
    issue, fields = lookup.issue(view, id), fields or []
    _check_fields(fields, _DETAIL_FIELDS)
    if history_cursor:
        return {"id": issue.key, **replies.history_page(view, issue, history_cursor)}
    reply = replies.issue_whole(view, issue, fields)
    if include_relations or "relations" in fields:
        reply["relations"] = replies.relations(view, issue)
    if include_customer_needs:
        reply["customerNeeds"] = []
    if include_releases:
        reply["releases"] = []
    return reply | replies.recent_history(view, issue, reply) if not fields or "history" in fields else reply


@app.write
def save_issue(view: View, given: IssueInput) -> dict[str, Any]:
    """Create an issue, or with `id` update one. A field that is left out stays as it is, and null clears it."""
    refuse_unmodelled(given, template="templates", delegate="agents to delegate to")
    refuse_unmodelled(given, sla_breaches_at="SLAs", sla_type="SLAs")
    refuse_unmodelled(given, set_releases="releases", add_releases="releases", remove_releases="releases")
    fields = {name.removesuffix("_id"): getattr(given, name) for name in given.model_fields_set}
    if given.assignee == "null":
        fields["assignee"] = None
    issue = _updated(view, given.id, given, fields) if given.id else _created(view, given, fields)
    for link in given.links:
        attachments.add_link(view, issue, link.url, link.title)
    _save_relations(view, issue, given)
    return replies.issue_whole(view, issue)


def _created(view: View, given: IssueInput, fields: dict[str, Any]) -> Issue:
    if not given.title or not given.team:
        raise ToolError("title and team are required when creating an issue. To update one, give its id.")
    if given.patch:
        raise ToolError("patch edits an existing issue. Give its id, or give a new issue a description.")
    return issues.create(view, lookup.team(view, given.team), fields)


def _updated(view: View, id: str, given: IssueInput, fields: dict[str, Any]) -> Issue:
    issue = lookup.issue(view, id)
    if given.patch and given.description is not None:
        raise ToolError("Give either description or patch, not both.")
    if given.patch:
        fields = fields | {"description": patched(issue.description, given.patch)}
    return issues.update(view, issue, fields)


def _save_relations(view: View, issue: Issue, given: IssueInput) -> None:
    for parameter, type in _RELATIONS.items():
        for name in getattr(given, f"remove_{parameter}"):
            first, second = _ends(issue, parameter, lookup.issue(view, name))
            if relation := attachments.relation_between(view, first, type, second):
                attachments.unrelate(view, relation)
        for name in getattr(given, parameter):
            first, second = _ends(issue, parameter, lookup.issue(view, name))
            attachments.relate(view, first, type, second)


def _ends(issue: Issue, parameter: str, other: Issue) -> tuple[Issue, Issue]:
    return (other, issue) if parameter == "blocked_by" else (issue, other)


def _check_fields(fields: Collection[str], known: Collection[str]) -> None:
    for field in fields:
        if field not in known:
            raise ToolError(f"An issue has no field {field[:100]!r} here.{suggest(field, known)}")
