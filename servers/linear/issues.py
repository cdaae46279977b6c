"""Making and changing issues, for events and tools alike.

`given` holds fields under the names of the op `update_issue`, and values as the caller wrote them. None clears a field.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.linear import history, lookup
from worldreplay.servers.linear.records import Issue, Label, State, Team
from worldreplay.servers.numbering import agents_number

_WHEN_CLEARED = {"description": "", "priority": 0, "estimate": None, "due_date": None}


def create(view: View, team: Team, given: Mapping[str, Any], number: int | None = None) -> Issue:
    key = f"{team.key}-{number or _next_number(view, team)}"
    if view.get(Issue, key):
        raise ToolError(f"there already is an issue {key}. Give another `number`, or none.")
    state = lookup.state(team, "backlog")
    blank = Issue(key=key, team=team.key, title="", creator=view.actor.key, state=state, state_since=view.now)
    issue = view.add(blank.model_copy(update=_resolved(view, blank, given)))
    history.note_creation(view, issue)
    return issue


def update(view: View, issue: Issue, given: Mapping[str, Any]) -> Issue:
    updated = view.update(issue, **_resolved(view, issue, given))
    if changes := history.changes_between(view, issue, updated):
        history.note(view, issue.key, "updated", changes)
    return updated


def set_archived(view: View, issue: Issue, *, archived: bool) -> Issue:
    if archived == (issue.archived_at is not None):
        raise ToolError(f"{issue.key} is {'already' if archived else 'not'} archived.")
    history.note(view, issue.key, "archived" if archived else "restored")
    return view.update(issue, archived_at=view.now if archived else None)


def label_key(name: str, team: str | None) -> str:
    return f"{team or ''}/{lookup.folded(name)}"


def _next_number(view: View, team: Team) -> int:
    series = f"linear.issue/{team.key}"

    def is_scripted(number: int) -> bool:
        return view.is_scripted(Issue, f"{team.key}-{number}")

    if not view.scripted:
        keys = (issue.key.rpartition("-") for issue in view.find(Issue))
        return agents_number(view, series, (int(number) for key, _, number in keys if key == team.key), is_scripted)
    while is_scripted(number := view.serial(series)):
        pass  # An event took this number by name.
    return number


def _resolved(view: View, issue: Issue, given: Mapping[str, Any]) -> dict[str, Any]:
    """The record's fields that `given` sets."""
    team = lookup.team(view, given.get("team") or issue.team)
    fields = {name: _or(given[name], empty) for name, empty in _WHEN_CLEARED.items() if name in given}
    if (title := given.get("title")) is not None:
        if not title.strip():
            raise ToolError("An issue's title cannot be empty.")
        fields["title"] = title.strip()
    if "assignee" in given:
        fields["assignee"] = None if given["assignee"] is None else lookup.user(view, given["assignee"]).key
    return (
        fields
        | {"team": team.key, "labels": _labels(view, issue, team, given)}
        | _workflow(view, issue, _state(issue, team, given))
        | _planning(view, issue, team, given)
        | _kin(view, issue, given)
    )


def _or(value: object, empty: object) -> Any:
    return empty if value is None else value


def _state(issue: Issue, team: Team, given: Mapping[str, Any]) -> State:
    if given.get("state") is not None:
        return lookup.state(team, given["state"])
    if given.get("duplicate_of") is not None:
        return lookup.state(team, "duplicate")
    if issue.state in team.states or team.key == issue.team:
        return issue.state
    return next(state for state in team.states if state.type == issue.state.type)


def _workflow(view: View, issue: Issue, state: State) -> dict[str, Any]:
    if state == issue.state:
        return {}
    return {
        "state": state,
        "state_since": view.now,
        "started_at": issue.started_at or (view.now if state.type == "started" else None),
        "triaged_at": view.now if issue.state.type == "triage" else issue.triaged_at,
    }


def _labels(view: View, issue: Issue, team: Team, given: Mapping[str, Any]) -> tuple[str, ...]:
    added, removed = given.get("add_labels") or (), given.get("remove_labels") or ()
    if not (added or removed):
        names = _label_names(view, team, given["labels"] or ()) if "labels" in given else set(issue.labels)
    elif given.get("labels") is not None:
        raise ToolError("`labels` replaces the whole set, so it cannot go with labels to add or remove.")
    else:
        dropped = {lookup.folded(lookup.label(view, name, None).name) for name in removed}
        kept = {name for name in issue.labels if lookup.folded(name) not in dropped}
        names = kept | _label_names(view, team, added)
    return tuple(sorted(names, key=lambda name: (name.casefold(), name)))


def _label_names(view: View, team: Team, names: Iterable[str]) -> set[str]:
    return {_label(view, team, name).name for name in names}


def _label(view: View, team: Team, name: str) -> Label:
    """An event makes a label by using it. An agent has to choose among those there are."""
    if found := view.get(Label, label_key(name, team.key)) or view.get(Label, label_key(name, None)):
        return found
    try:
        return lookup.label(view, name, team.key)
    except ToolError:
        if not (view.scripted and name.strip()):
            raise
    return view.add(Label(key=label_key(name, None), name=name.strip()))


def _planning(view: View, issue: Issue, team: Team, given: Mapping[str, Any]) -> dict[str, Any]:
    """A milestone belongs to a project and a cycle to a team, so an issue that leaves the one leaves the other."""
    project = issue.project
    if "project" in given:
        project = None if given["project"] is None else lookup.project(view, given["project"]).key
    milestone = issue.milestone if project == issue.project and "milestone" not in given else None
    if given.get("milestone") is not None:
        found = lookup.milestone(view, given["milestone"], project)
        project, milestone = found.project, found.name
    cycle = issue.cycle if team.key == issue.team and "cycle" not in given else None
    if given.get("cycle") is not None:
        cycle = lookup.cycle(view, team.key, given["cycle"]).number
    return {"project": project, "milestone": milestone, "cycle": cycle}


def _kin(view: View, issue: Issue, given: Mapping[str, Any]) -> dict[str, Any]:
    fields: dict[str, str | None] = {}
    for name, field, role in (("parent", "parent_issue", "sub-issue"), ("duplicate_of", "duplicate_of", "duplicate")):
        if name in given:
            fields[field] = other = None if given[name] is None else lookup.issue(view, given[name]).key
            if issue.key in _chain(view, other, field):
                raise ToolError(f"{issue.key} cannot be a {role} of {other}: that would make it a {role} of itself.")
    return fields


def _chain(view: View, key: str | None, field: str) -> set[str]:
    """An agent's change and a later scripted one can still close a loop between them, so this stops at one."""
    seen: set[str] = set()
    while key and key not in seen:
        seen.add(key)
        key = getattr(view.get(Issue, key), field, None)
    return seen
