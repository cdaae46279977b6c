"""Teams, states, projects, milestones and cycles. Each is made when an issue first needs it."""

from collections import Counter, defaultdict
from itertools import count
from typing import Any

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers.exports.accounts import digest
from worldreplay.timelines.importers.exports.job import Job
from worldreplay.timelines.importers.exports.people import SOMEONE
from worldreplay.timelines.importers.linear.rows import Issue
from worldreplay.timelines.importers.linear.states import USUAL
from worldreplay.timelines.times import from_micros, iso


class Workspace:
    """Asked in order of time. Ids hold digests of names, since a name may be one that --redact hides."""

    def __init__(self, job: Job, issues: list[Issue]) -> None:
        self._job = job
        self._made: set[str] = set()
        self._team_names: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for issue in issues:
            self._team_names[issue.key].update(filter(None, [issue["Team"]]))
        self._names: dict[str, str] = {}
        exported = {"create_team": set(self._team_names), "create_project": {issue["Project"] for issue in issues}}
        for event in job.earlier:
            name = str(
                event.args.get("key") or event.args.get("name") or next(iter(event.args.get("states") or ()), "")
            )
            if event.id and event.id.startswith("linear:"):
                self._names[event.id.removeprefix("linear:")] = name
            elif name in exported.get(event.op, ()):
                cause = f"it has a {event.op.removeprefix('create_')} {name} of its own, as the export does. Rename it."
                raise InputError(cause, job.options.into)

    def team(self, at: int, key: str) -> str:
        if f"linear:{key}" not in self._made:
            name = next((self._job.text(name) for name, _ in self._team_names[key].most_common(1)), key)
            self._make(at, "create_team", key, {"key": key, "name": name})
        return key

    def state(self, at: int, key: str, real: str, type: str) -> str:
        if real.casefold() in USUAL:
            return real
        id, name = self._named(f"{key}:state", real.casefold(), real)
        self._make(at, "update_team", id, {"team": key, "states": {name: type}})
        return name

    def project(self, at: int, issue: Issue) -> str | None:
        if not issue["Project"]:
            return None
        id, name = self._named("project", issue["Project"], issue["Project"])
        self._make(at, "create_project", id, {"name": name, "teams": [issue.key]})
        return name

    def milestone(self, at: int, issue: Issue, project: str | None) -> str | None:
        if not (project and (real := issue["Project Milestone"])):
            return None
        id, name = self._named(f"milestone:{digest(issue['Project'])}", real.casefold(), real)
        self._make(at, "set_milestone", id, {"project": project, "name": name})
        return name

    def cycle(self, at: int, issue: Issue, number: int | None) -> str | None:
        start, end = issue.times.get("Cycle Start"), issue.times.get("Cycle End")
        if not (number and start and end and start < end):
            if issue["Cycle Number"] or issue["Cycle Name"]:
                self._job.tally.remark("Cycles left out, since they lack a number or dates", issue.id)
            return None
        args = {
            "team": issue.key,
            "number": number,
            "starts_at": iso(from_micros(start)),
            "ends_at": iso(from_micros(end)),
        }
        if name := self._job.text(issue["Cycle Name"]):
            args["name"] = name
        self._make(at, "create_cycle", f"{issue.key}:cycle:{number}", args)
        return str(number)

    def _named(self, scope: str, key: str, real: str) -> tuple[str, str]:
        """An id and a name. It keeps a name from an earlier import, and is numbered if cleaning makes it another's."""
        id = f"{scope}:{digest(key)}"
        if id not in self._names:
            taken = {name.casefold() for other, name in self._names.items() if other.startswith(f"{scope}:")}
            cleaned = self._job.text(real)
            options = (f"{cleaned} {number}" if number > 1 else cleaned for number in count(1))
            self._names[id] = next(option for option in options if option.casefold() not in taken)
        return id, self._names[id]

    def _make(self, at: int, op: str, id: str, args: dict[str, Any]) -> None:
        if (id := f"linear:{id}") not in self._made:
            self._made.add(id)
            actor = self._job.people.handle(SOMEONE.key)
            self._job.emit(at, f"linear.{op}", actor, args, id=id, quiet=True, again="earliest")
