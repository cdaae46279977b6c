"""Finding things by any name that Linear accepts for them. In a timeline, an event's id will do as well."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from worldreplay.environments.errors import ToolError
from worldreplay.environments.records import Person
from worldreplay.environments.store import R
from worldreplay.environments.view import View
from worldreplay.servers.linear.records import Comment, Cycle, Issue, Label, Milestone, Project, State, Team, uuid_of
from worldreplay.timelines.errors import suggest

_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def not_found(entity: str, mend: str = "") -> ToolError:
    """Linear's own wording, and then how to mend the call."""
    return ToolError(f"Entity not found: {entity} - Could not find referenced {entity}.{mend}")


def folded(name: str) -> str:
    return name.strip().casefold()


def issue(view: View, name: str) -> Issue:
    if view.scripted:
        return view.ref(Issue, name)
    found = view.get(Issue, name.strip().upper())
    if found is None and _UUID.fullmatch(wanted := folded(name)):
        found = next((each for each in view.find(Issue) if uuid_of(Issue, each.key) == wanted), None)
    if found is None:
        raise not_found("Issue", f" No issue has the identifier {name[:100]!r}. Find it with list_issues.")
    return found


def comment(view: View, name: str) -> Comment:
    if found := view.ref(Comment, name) if view.scripted else view.get(Comment, folded(name)):
        return found
    raise not_found("Comment", " Take a comment's id from list_comments.")


def user(view: View, name: str) -> Person:
    if found := view.get(Person, name):
        return found
    if folded(name) == "me":
        return view.actor
    return _named(view, Person, "User", name.removeprefix("@"), view.find(Person), lambda p: (p.key, p.email, p.name))


def team(view: View, name: str) -> Team:
    return view.get(Team, name) or _named(view, Team, "Team", name, view.find(Team), lambda t: (t.key, t.name))


def project(view: View, name: str) -> Project:
    return view.get(Project, name) or _named(view, Project, "Project", name, view.find(Project), lambda p: (p.key,))


def milestone(view: View, name: str, project: str | None = None) -> Milestone:
    return _named(view, Milestone, "ProjectMilestone", name, view.find(Milestone, project), lambda m: (m.name,))


def labels_of(view: View, team: str | None) -> list[Label]:
    """Those that a team can use, or with no team all there are."""
    return [each for each in view.find(Label) if team is None or each.team in (None, team)]


def label(view: View, name: str, team: str | None) -> Label:
    distinct = {folded(each.name): each for each in labels_of(view, team)}
    by_id = (each for each in labels_of(view, team) if uuid_of(Label, each.key) == folded(name))
    found = distinct.get(folded(name)) or next(by_id, None)
    return found or _named(view, Label, "IssueLabel", name, distinct.values(), lambda each: (each.name,))


def state(team: Team, name: str) -> State:
    """By name or id, or else the team's first state of that type."""
    wanted = folded(name)
    for name_of in (lambda s: folded(s.name), lambda s: s.type, lambda s: s.id_in(team.key)):
        if found := next((each for each in team.states if name_of(each) == wanted), None):
            return found
    known = ", ".join(each.name for each in team.states)
    raise not_found("WorkflowState", f" {team.name} has no state {name[:100]!r}. It has {known}.")


def cycles(view: View, team: str, name: str) -> list[Cycle]:
    """A team's cycles with this number, name or id, or the one that is `current`, `previous` or `next`."""
    wanted, ordered = folded(name), sorted(view.find(Cycle, team), key=lambda each: each.starts_at)
    match wanted:
        case "current":
            return [each for each in ordered if each.starts_at <= view.now < each.ends_at]
        case "previous":
            return [each for each in ordered if each.ends_at <= view.now][-1:]
        case "next":
            return [each for each in ordered if view.now < each.starts_at][:1]
    return [c for c in ordered if wanted in (str(c.number), c.name and folded(c.name), uuid_of(Cycle, c.key))]


def cycle(view: View, team: str, name: str) -> Cycle:
    if found := cycles(view, team, name):
        return found[-1]
    return _named(view, Cycle, "Cycle", name, view.find(Cycle, team), lambda each: (str(each.number),))


def _named(
    view: View,
    kind: type[R],
    entity: str,
    name: str,
    among: Iterable[R],
    names: Callable[[R], Sequence[str | None]],
) -> R:
    """The one record with this id or name. A match on an earlier of its `names` beats one on a later."""
    wanted, records = folded(name), list(among)
    columns = zip(*((*names(record), uuid_of(kind, record.key)) for record in records), strict=True)
    for column in columns:
        found = [record for record, text in zip(records, column, strict=True) if text and folded(text) == wanted]
        if len(found) == 1:
            return found[0]
        if found:
            rivals = ", ".join(f"{record.key} ({uuid_of(kind, record.key)})" for record in found[:10])
            raise ToolError(f"More than one {entity} is called {name!r}: {rivals}. Give the id of one.")
    if view.scripted:
        with suppress(ToolError):
            if (referred := view.ref(kind, name)) in records:
                return referred
    known = suggest(name, filter(None, (names(record)[0] for record in records)))
    raise not_found(entity, f" None is called {name[:100]!r}.{known}")
