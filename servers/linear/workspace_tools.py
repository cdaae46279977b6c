"""What an agent can read of teams, people, states, labels, projects and cycles."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, get_args

from pydantic import Field

from worldreplay.environments.records import Person
from worldreplay.environments.view import WHOLE, View, given
from worldreplay.servers.linear import lookup
from worldreplay.servers.linear.listing import After, PageArguments, after, containing, page, refuse_unmodelled
from worldreplay.servers.linear.records import Cycle, Label, Milestone, Project, ProjectState, Team, app, uuid_of
from worldreplay.servers.linear.replies import SITE, day, person, slug, stamp
from worldreplay.timelines.errors import suggest

_PROJECT_STATES = {state: state.title() for state in get_args(ProjectState)} | {"started": "In Progress"}


class TeamFilters(PageArguments):
    query: str | None = None
    """Part of a team's name or key."""
    parent_team: str | None = None
    ancestor_team: str | None = None
    include_archived: bool = False
    created_at: After = None
    updated_at: After = None


class UserFilters(PageArguments):
    query: str | None = None
    """Part of a name or email."""
    team: str | None = None
    """Only the members of this team."""


class LabelFilters(PageArguments):
    name: str | None = None
    """Part of a label's name."""
    team: str | None = None
    """Only the labels that this team can use."""


class ProjectFilters(PageArguments):
    limit: int = Field(50, ge=1, le=50)
    """The most results to return. A page also ends at about 10 KB."""
    query: str | None = None
    """Part of a project's name."""
    state: str | None = None
    """backlog, planned, started, paused, completed or canceled."""
    initiative: str | None = None
    team: str | None = None
    """Team name, key or ID."""
    member: str | None = None
    """User ID, name, email or "me"."""
    label: str | None = None
    created_at: After = None
    updated_at: After = None
    include_milestones: bool = False
    include_members: bool = False
    include_archived: bool = False


@app.read
def list_teams(view: View, filters: TeamFilters) -> dict[str, Any]:
    """List the teams in the workspace."""
    refuse_unmodelled(filters, parent_team="sub-teams", ancestor_team="sub-teams")
    tests = containing(filters.query, _team_names)
    tests += after(view, created_at=filters.created_at, updated_at=filters.updated_at)
    return page(view, "teams", view.find(Team), _team, filters, tests)


@app.read
def get_team(view: View, query: str) -> dict[str, Any]:
    """Get a team by its UUID, key or name."""
    return _team(view, lookup.team(view, query))


@app.read
def list_users(view: View, filters: UserFilters) -> dict[str, Any]:
    """List the people in the workspace."""
    tests = containing(filters.query, _user_names)
    if filters.team:
        team = view.show(lookup.team(view, filters.team), "members")
        tests.append(lambda user: _is_member(user, team))
    return page(view, "users", view.find(Person), _user, filters, tests)


@app.read
def get_user(view: View, query: str) -> dict[str, Any]:
    """Get a person, and their teams, by ID, name, email or "me"."""
    user = lookup.user(view, query)
    teams = [view.show(team, f"member {user.key}") for team in view.find(Team) if _is_member(user, team)]
    return _user(view, user) | {"teams": list(map(_team_mention, teams))}


@app.read
def list_issue_statuses(view: View, team: str) -> list[dict[str, str]]:
    """List the states that a team's issues can be in.

    Args:
        team: Team name, key or ID.
    """
    found = view.show(lookup.team(view, team), "states")
    return [{"id": state.id_in(found.key), "name": state.name, "type": state.type} for state in found.states]


@app.read
def list_issue_labels(view: View, filters: LabelFilters) -> dict[str, Any]:
    """List the labels that issues can have."""
    labels = lookup.labels_of(view, lookup.team(view, filters.team).key if filters.team else None)
    return page(view, "labels", labels, _label, filters, containing(filters.name, lambda label: label.name))


@app.read
def list_projects(view: View, filters: ProjectFilters) -> dict[str, Any]:
    """List the projects in the workspace."""
    refuse_unmodelled(filters, initiative="initiatives", label="project labels")

    def row(view: View, project: Project) -> dict[str, Any]:
        return _project(view, project, milestones=filters.include_milestones, members=filters.include_members)

    return page(view, "projects", view.find(Project), row, filters, _project_tests(view, filters))


@app.read
def get_project(
    view: View,
    query: str,
    include_milestones: bool = False,
    include_members: bool = False,
    include_resources: bool = False,
) -> dict[str, Any]:
    """Get a project by its ID or name."""
    reply = _project(view, lookup.project(view, query), milestones=include_milestones, members=include_members)
    return reply | ({"resources": []} if include_resources else {})


@app.read
def list_cycles(
    view: View, team_id: str, type: Literal["current", "previous", "next"] | None = None
) -> list[dict[str, Any]]:
    """List a team's cycles, latest first.

    Args:
        team_id: Team ID, key or name.
        type: Only the cycle that is running now, or the one before or after.
    """
    team = lookup.team(view, team_id).key
    cycles = lookup.cycles(view, team, type) if type else view.find(Cycle, team)
    return [_cycle(view, cycle) for cycle in sorted(cycles, key=lambda cycle: cycle.starts_at, reverse=True)]


def _project_tests(view: View, filters: ProjectFilters) -> Iterator[Callable[[Project], object]]:
    yield from containing(filters.query, lambda project: project.key)
    yield from after(view, created_at=filters.created_at, updated_at=filters.updated_at)
    if filters.state:
        states = [s for s, name in _PROJECT_STATES.items() if lookup.folded(filters.state) in (s, name.casefold())]
        if not states:
            raise lookup.not_found("ProjectStatus", suggest(filters.state, _PROJECT_STATES))
        yield lambda project: project.state in states
    if filters.team:
        team = lookup.team(view, filters.team).key
        yield lambda project: team in project.teams
    if filters.member:
        member = lookup.user(view, filters.member).key
        yield lambda project: member in (project.lead, *project.members)


def _is_member(user: Person, team: Team) -> bool:
    return team.members is None or user.key in team.members


def _team_names(team: Team) -> str:
    return f"{team.key} {team.name}"


def _user_names(user: Person) -> str:
    return f"{user.key} {user.name} {user.email or ''}"


def _team_mention(team: Team) -> dict[str, Any]:
    return {"id": uuid_of(Team, team.key), "name": team.name, "key": team.key}


def _team(view: View, team: Team) -> dict[str, Any]:
    view.show(team, "summary")  # Its states and members are for other tools to give.
    times = {"createdAt": stamp(team.created_at), "updatedAt": stamp(team.updated_at)}
    return _team_mention(team) | given(description=team.description or None) | times


def _user(view: View, user: Person) -> dict[str, Any]:
    view.show(user, "linear")
    return {
        **person(view, user.key),
        "displayName": user.key,
        **given(email=user.email, title=user.title),
        "isGuest": user.role == "guest",
        "isApp": user.role == "bot",
        "isActive": True,
        "createdAt": stamp(user.created_at),
    }


def _label(view: View, label: Label) -> dict[str, Any]:
    view.show(label)
    details = given(description=label.description or None, teamId=label.team and uuid_of(Team, label.team))
    return {"id": uuid_of(Label, label.key), "name": label.name, "color": label.color, **details}


def _project(view: View, project: Project, *, milestones: bool, members: bool) -> dict[str, Any]:
    view.show(project, WHOLE if members else "summary")
    reply = {
        "id": uuid_of(Project, project.key),
        "name": project.key,
        "description": project.description,
        "url": f"{SITE}/project/{slug(project.key)}",
        "createdAt": stamp(project.created_at),
        "updatedAt": stamp(project.updated_at),
        "startDate": day(project.start_date),
        "targetDate": day(project.target_date),
        "status": {"name": _PROJECT_STATES[project.state], "type": project.state},
        "lead": person(view, project.lead) if project.lead else None,
        "teams": [_team_mention(lookup.team(view, key)) for key in project.teams],
    }
    return reply | given(
        milestones=[_milestone(view, each) for each in view.find(Milestone, project.key)] if milestones else None,
        members=[person(view, handle) for handle in project.members] if members else None,
    )


def _milestone(view: View, milestone: Milestone) -> dict[str, Any]:
    view.show(milestone)
    return {
        "id": uuid_of(Milestone, milestone.key),
        "name": milestone.name,
        "description": milestone.description,
        "targetDate": day(milestone.target_date),
    }


def _cycle(view: View, cycle: Cycle) -> dict[str, Any]:
    view.show(cycle)
    return {
        "id": uuid_of(Cycle, cycle.key),
        "number": cycle.number,
        **given(title=cycle.name),
        "startsAt": stamp(cycle.starts_at),
        "endsAt": stamp(cycle.ends_at),
        "isCurrent": cycle.starts_at <= view.now < cycle.ends_at,
    }
