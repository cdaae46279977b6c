"""Which issues `list_issues` gives."""

from collections.abc import Callable, Iterator

from worldreplay.environments.view import View
from worldreplay.servers.linear import lookup
from worldreplay.servers.linear.listing import After, PageArguments, after, containing, refuse_unmodelled
from worldreplay.servers.linear.records import Issue, Team
from worldreplay.servers.linear.values import Priority
from worldreplay.timelines.errors import suggest

Test = Callable[[Issue], object]


class IssueFilters(PageArguments):
    query: str | None = None
    """Words that must all be in the identifier, title or description."""
    team: str | None = None
    """Team name, key or ID."""
    state: str | None = None
    """State type, name or ID."""
    cycle: str | None = None
    """Cycle name, number or ID."""
    label: str | None = None
    """Label name or ID."""
    assignee: str | None = None
    """User ID, name, email or "me"; "null" for unassigned issues."""
    creator: str | None = None
    """User ID, name, email or "me"."""
    delegate: str | None = None
    project: str | None = None
    """Project name or ID."""
    release: str | None = None
    priority: Priority | None = None
    """0 = No priority, 1 = Urgent, 2 = High, 3 = Medium, 4 = Low."""
    parent_id: str | None = None
    """The issue whose sub-issues to list."""
    created_at: After = None
    updated_at: After = None
    triaged_at: After = None
    completed_at: After = None
    fields: list[str] = []
    """Return only these fields of each issue, and its id."""
    custom_view: str | None = None
    include_sub_teams: bool = False
    include_archived: bool = False


def tests_for(view: View, filters: IssueFilters) -> Iterator[Test]:
    refuse_unmodelled(filters, delegate="agents to delegate to", release="releases", custom_view="custom views")
    teams = [lookup.team(view, filters.team)] if filters.team else list(view.find(Team))
    wanted = _wanted_fields(view, filters) | ({"team": teams[0].key} if filters.team else {})
    yield lambda issue: all(getattr(issue, field) == value for field, value in wanted.items())
    yield from after(view, **filters.model_dump(include={"created_at", "updated_at", "triaged_at", "completed_at"}))
    if filters.state:
        yield _in_state(teams, filters.state)
    if filters.cycle:
        yield _in_cycle(view, teams, filters.cycle)
    if filters.label:
        label = lookup.folded(lookup.label(view, filters.label, None).name)
        yield lambda issue: label in map(lookup.folded, issue.labels)
    if filters.query:
        yield _matching(view, filters.query)


def _wanted_fields(view: View, filters: IssueFilters) -> dict[str, object]:
    wanted: dict[str, object] = {} if filters.include_archived else {"archived_at": None}
    if filters.assignee:
        wanted["assignee"] = None if filters.assignee == "null" else lookup.user(view, filters.assignee).key
    if filters.creator:
        wanted["creator"] = lookup.user(view, filters.creator).key
    if filters.project:
        wanted["project"] = lookup.project(view, filters.project).key
    if filters.parent_id:
        wanted["parent_issue"] = lookup.issue(view, filters.parent_id).key
    if filters.priority is not None:
        wanted["priority"] = filters.priority
    return wanted


def _in_state(teams: list[Team], name: str) -> Test:
    states = [(team.key, state) for team in teams for state in team.states]
    found = {(t, s) for t, s in states if lookup.folded(name) in (lookup.folded(s.name), s.type, s.id_in(t))}
    if not found:
        raise lookup.not_found("WorkflowState", suggest(name, (state.name for _, state in states)))
    return lambda issue: (issue.team, issue.state) in found


def _in_cycle(view: View, teams: list[Team], name: str) -> Test:
    found = {(cycle.team, cycle.number) for team in teams for cycle in lookup.cycles(view, team.key, name)}
    if not found:
        raise lookup.not_found("Cycle", " Find a team's cycles with list_cycles.")
    return lambda issue: (issue.team, issue.cycle) in found


def _matching(view: View, query: str) -> Test:
    """The index finds other forms of a word. Plain containment finds parts of words, and scripts without spaces."""
    stemmed = {issue.key for issue in view.search(Issue, [f"{word}*" for word in query.split()])}
    literal: list[Test] = containing(query, lambda issue: f"{issue.key} {issue.search_text()}")
    return lambda issue: issue.key in stemmed or all(test(issue) for test in literal)
