"""What can happen to teams, labels, projects and cycles in a timeline."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from pydantic import Field

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.records import Record
from worldreplay.environments.signatures import Arguments
from worldreplay.environments.view import View, given
from worldreplay.servers.linear import issues, lookup
from worldreplay.servers.linear.records import (
    USUAL_STATES,
    Cycle,
    Label,
    Milestone,
    Project,
    ProjectState,
    State,
    StateType,
    Team,
    app,
)
from worldreplay.servers.linear.values import Day, Name
from worldreplay.timelines.times import parse_instant

_USUAL = tuple(State(name=name, type=type) for name, type in USUAL_STATES.items())


class _ProjectFields(Arguments):
    description: str = ""
    state: ProjectState = "planned"
    lead: str | None = None
    teams: list[str] = []
    members: list[str] = []
    start_date: Day | None = None
    target_date: Day | None = None


class NewProject(_ProjectFields):
    name: Name


class ProjectUpdate(_ProjectFields):
    project: str


@app.op
def create_team(
    view: View,
    key: Name,
    name: Name,
    description: str | None = None,
    members: list[str] | None = None,
    states: dict[Name, StateType] | None = None,
) -> Told:
    """Someone makes a team, with the states Triage, Backlog, Todo, In Progress, In Review, Done, Canceled, Duplicate.

    Args:
        key: The capital letters and digits that lead its issues' identifiers, such as PAY.
        members: Handles. Without them, everyone is a member.
        states: Further states, each with its type, such as {"Blocked": "started"}.
    """
    if not key.isalnum() or key != key.upper():
        raise ToolError(f"a team's key is capital letters and digits, such as PAY, not {key!r}.")
    _require_new(view, Team, key, f"a team with the key {key}")
    fields = given(description=description, members=_handles(view, members))
    team = view.add(Team(key=key, name=name, states=_with_states(_USUAL, states or {}), **fields))
    return Told(f"{view.actor.name} created the team {name} ({key}).{_listed(fields | given(states=states))}", team)


@app.op
def update_team(
    view: View,
    team: str,
    name: Name | None = None,
    description: str | None = None,
    members: list[str] | None = None,
    states: dict[Name, StateType] | None = None,
) -> Told:
    """Someone changes the given details of a team.

    Args:
        members: All its members from now on.
        states: States to add, each with its type.
    """
    before = lookup.team(view, team)
    fields = given(name=name, description=description, members=_handles(view, members))
    updated = view.update(before, states=_with_states(before.states, states or {}), **fields)
    details = _listed(fields | given(states=states))
    return Told(f"{view.actor.name} updated the team {before.name} ({before.key}).{details}", updated)


@app.op
def create_label(
    view: View, name: Name, team: str | None = None, color: str | None = None, description: str | None = None
) -> Told:
    """Someone makes a label, for one team or for all."""
    fields = given(team=lookup.team(view, team).key if team else None, color=color, description=description)
    _require_new(view, Label, key := issues.label_key(name, fields.get("team")), f"a label {name!r}")
    label = view.add(Label(key=key, name=name, **fields))
    return Told(f'{view.actor.name} created the label "{name}".{_listed(fields)}', label)


@app.op
def create_project(view: View, new: NewProject) -> Told:
    """Someone starts a project. Other events name it by its name."""
    _require_new(view, Project, new.name, f"a project {new.name!r}")
    fields = _project_fields(view, new)
    project = view.add(Project(key=new.name, **fields))
    return Told(f'{view.actor.name} created the project "{project.key}".{_listed(fields)}', project)


@app.op
def update_project(view: View, update: ProjectUpdate) -> Told:
    """Someone changes the given details of a project. Null clears its lead or a date."""
    fields = _project_fields(view, update)
    project = view.update(lookup.project(view, update.project), **fields)
    return Told(f'{view.actor.name} updated the project "{project.key}".{_listed(fields)}', project)


@app.op
def set_milestone(
    view: View, project: str, name: Name, description: str | None = None, target_date: Day | None = None
) -> Told:
    """Someone adds a milestone to a project, or changes the given details of one that it has."""
    owner, fields = lookup.project(view, project).key, given(description=description, target_date=target_date)
    milestone = view.put(Milestone, f"{owner}/{name}", project=owner, name=name, **fields)
    return Told(f'{view.actor.name} set the milestone "{name}" of "{owner}".{_listed(fields)}', milestone)


@app.op
def create_cycle(
    view: View,
    team: str,
    starts_at: str,
    ends_at: str,
    name: Name | None = None,
    number: Annotated[int, Field(ge=1)] | None = None,
) -> Told:
    """Someone plans a cycle.

    Args:
        starts_at: An ISO date or time.
        ends_at: An ISO date or time. A date means the end of that day.
        number: Without one, it follows the team's highest.
    """
    owner = lookup.team(view, team).key
    try:
        start, end = parse_instant(starts_at, view.zone), parse_instant(ends_at, view.zone, end_of_day=True)
    except ValueError as error:
        raise ToolError(f"{error}.") from None
    if end <= start:
        raise ToolError("`ends_at` must be after `starts_at`.")
    number = number or 1 + max((cycle.number for cycle in view.find(Cycle, owner)), default=0)
    _require_new(view, Cycle, key := f"{owner}/{number}", f"a cycle {number} in {owner}")
    cycle = view.add(Cycle(key=key, team=owner, number=number, name=name, starts_at=start, ends_at=end))
    details = _listed(given(name=name, start=view.local(start), end=view.local(end)))
    return Told(f"{view.actor.name} planned cycle {number} of {owner}.{details}", cycle)


def _require_new(view: View, kind: type[Record], key: str, described: str) -> None:
    if view.get(kind, key):
        raise ToolError(f"there already is {described}.")


def _handles(view: View, names: Iterable[str] | None) -> tuple[str, ...] | None:
    return None if names is None else tuple(dict.fromkeys(lookup.user(view, name).key for name in names))


def _with_states(states: Iterable[State], more: Mapping[str, StateType]) -> tuple[State, ...]:
    named = {lookup.folded(state.name): state for state in states}
    for name, type in more.items():
        state = named.setdefault(lookup.folded(name), State(name=name, type=type))
        if state.type != type:
            raise ToolError(f"the team already has a state {state.name!r}, of type {state.type}.")
    return tuple(named.values())


def _project_fields(view: View, arguments: _ProjectFields) -> dict[str, Any]:
    fields = arguments.model_dump(exclude_unset=True, include=set(_ProjectFields.model_fields))
    if arguments.lead is not None:
        fields["lead"] = lookup.user(view, arguments.lead).key
    if arguments.members:
        fields["members"] = _handles(view, arguments.members)
    if arguments.teams:
        fields["teams"] = tuple(dict.fromkeys(lookup.team(view, name).key for name in arguments.teams))
    return fields


def _listed(fields: Mapping[str, Any]) -> str:
    texts = {name: ", ".join(v) if isinstance(v, tuple | list | dict) else v for name, v in fields.items()}
    return ";".join(f" {name.replace('_', ' ')}: {text or 'none'}" for name, text in texts.items())
