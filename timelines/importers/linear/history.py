"""Issues as events: each is made, moves through its dated states, and gains its other fields once they are known."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from worldreplay.timelines.importers.exports.job import Job
from worldreplay.timelines.importers.exports.people import SOMEONE
from worldreplay.timelines.importers.exports.tables import column_key
from worldreplay.timelines.importers.linear.rows import IDENTIFIER, Issue, account_of
from worldreplay.timelines.importers.linear.states import course, dated_by, types_of
from worldreplay.timelines.importers.linear.workspace import Workspace
from worldreplay.timelines.progress import tracked
from worldreplay.timelines.times import from_micros, iso

_PRIORITIES = {"": 0, "no priority": 0, "none": 0, "urgent": 1, "high": 2, "medium": 3, "normal": 3, "low": 4}
_SIZES = {"xs": 1, "s": 2, "m": 3, "l": 5, "xl": 8, "xxl": 13, "xxxl": 21}
_COLUMNS = {
    "assignee": "Assignee",
    "priority": "Priority",
    "labels": "Labels",
    "estimate": "Estimate",
    "due_date": "Due Date",
    "project": "Project",
    "milestone": "Project Milestone",
    "cycle": "Cycle Number",
}
_LINKS = ("Parent issue", "Duplicate of", "Related to", "Blocked by", "Blocks")
_LIMITS = (
    "The export has no comments and no history. Titles and descriptions show their last wording from the start. "
    "Assignees, priorities, labels and undated states show only from each issue's Updated. An issue starts in "
    "Backlog or Triage, and changes are credited to Someone."
)

Happening = tuple[int, Callable[[int], object]]


class History:
    def __init__(self, job: Job, issues: list[Issue]) -> None:
        self._job = job
        self._issues = {issue.id: issue for issue in issues}
        self._workspace = Workspace(job, issues)
        self._types = types_of(issues)
        self._chains: dict[str, dict[str, str]] = {"Parent issue": {}, "Duplicate of": {}}
        self._related: set[tuple[str, ...]] = set()

    def replay(self) -> None:
        issues = self._issues.values()
        happenings = [each for find in (self._course, self._links) for issue in issues for each in find(issue)]
        for at, happen in tracked(sorted(happenings, key=lambda happening: happening[0]), "Replaying changes"):
            if at <= self._job.window.until:
                happen(at)
        if happenings:
            self._job.tally.notes.append(_LIMITS)

    def _course(self, issue: Issue) -> Iterator[Happening]:
        status = issue["Status"]
        states = dict(course(issue, status, self._types[issue.key, status.casefold()]))
        for at in sorted({*states, issue.settled}):
            yield at, partial(self._change, issue, states.get(at))
        if issue.archived:
            yield max(issue.archived, issue.created), partial(self._archive, issue)

    def _change(self, issue: Issue, state: str | None, at: int) -> None:
        job, id = self._job, f"linear:{issue.id}"
        team = self._workspace.team(at, issue.key)
        args = self._details(issue, at) if at == issue.settled else {}
        if state:
            args["state"] = self._state(issue, state, at)
        if at == issue.created:
            creator = job.people.handle(account_of(issue.creator).key if issue.creator else SOMEONE.key)
            new = {"team": team, "number": issue.number, **self._words(issue), **args}
            job.count("issues", job.emit(at, "linear.create_issue", creator, _given(new), id=id))
            job.people.activity[creator] += 1
            return
        # An earlier export may have given the issue a value that has since been cleared, or other words.
        args = args | self._words(issue) if at == issue.settled and job.spool.has(id) else _given(args)
        # With nothing to say it is written all the same, so that importing this export again finds it there.
        self._update(issue, at, dated_by(issue, at), args or {"title": self._words(issue)["title"]}, quiet=not args)

    def _state(self, issue: Issue, name: str, at: int) -> str:
        return self._workspace.state(at, issue.key, name, self._types.get((issue.key, name.casefold()), ""))

    def _words(self, issue: Issue) -> dict[str, Any]:
        title = self._job.text(issue["Title"]).strip() or "(no title)"
        return {"title": title} | (
            {"description": self._job.text(issue["Description"])} if issue["Description"] else {}
        )

    def _details(self, issue: Issue, at: int) -> dict[str, Any]:
        job, project = self._job, self._workspace.project(at, issue)
        details = {
            "assignee": job.people.handle(account_of(issue.assignee).key, at) if issue.assignee else None,
            "priority": self._number(issue, "Priority", _PRIORITIES, 4) or None,
            "labels": [job.text(label.strip()) for label in issue["Labels"].split(",") if label.strip()] or None,
            "estimate": self._number(issue, "Estimate", _SIZES, 1_000_000),
            "due_date": issue.due_date,
            "project": project,
            "milestone": self._workspace.milestone(at, issue, project),
            "cycle": self._workspace.cycle(at, issue, self._number(issue, "Cycle Number", {}, 1_000_000)),
        }
        return {name: value for name, value in details.items() if column_key(_COLUMNS[name]) in issue.cells}

    def _number(self, issue: Issue, column: str, words: dict[str, int], highest: int) -> int | None:
        text = " ".join(issue[column].casefold().split())
        with suppress(ValueError):
            if (number := float(text.replace(",", "."))).is_integer() and 0 <= number <= highest:
                return int(number)
        if text and text not in words:
            self._job.tally.remark(f"{column} cells left out, since they could not be read", f"{issue.id}: {text}")
        return words.get(text)

    def _archive(self, issue: Issue, at: int) -> None:
        actor, id = self._job.people.handle(SOMEONE.key), f"linear:{issue.id}"
        self._job.emit(at, "linear.archive_issue", actor, {"issue": issue.id}, id=f"{id}:archived")

    def _links(self, issue: Issue) -> Iterator[Happening]:
        for column in _LINKS:
            others = [found[0] for found in IDENTIFIER.finditer(issue[column].upper())]
            for name in others[:1] if column in self._chains else others:
                if other := self._issues.get(name):
                    yield max(issue.settled, other.created), partial(self._link, issue, column, other)
                else:
                    self._job.tally.remark(
                        "Links left out, to issues that are not in the import", f"{issue.id} to {name}"
                    )

    def _link(self, issue: Issue, column: str, other: Issue, at: int) -> None:
        chain = self._chains.get(column, {})
        top = other.id
        while top in chain and top != issue.id:
            top = chain[top]
        if top == issue.id:
            self._job.tally.remark("Links left out, since they lead back to their own issue", issue.id)
        elif column == "Parent issue":
            chain[issue.id] = other.id
            self._update(issue, at, "parent", {"parent": other.id})
        elif column == "Duplicate of":
            chain[issue.id] = other.id
            state = {"state": self._state(issue, issue["Status"], at)} if issue["Status"] else {}
            self._update(issue, at, "duplicate", {"duplicate_of": other.id, **state})
        else:
            self._relate(at, column, issue.id, other.id)

    def _relate(self, at: int, column: str, issue: str, other: str) -> None:
        type = "related" if column == "Related to" else "blocks"
        first, second = (
            sorted([issue, other]) if type == "related" else (issue, other)[:: 1 if column == "Blocks" else -1]
        )
        if (type, first, second) not in self._related:
            self._related.add((type, first, second))
            args = {"issue": first, "type": type, "other": second}
            self._job.emit(at, "linear.relate", self._job.people.handle(SOMEONE.key), args)

    def _update(self, issue: Issue, at: int, what: str, args: dict[str, Any], *, quiet: bool = False) -> None:
        actor, id = self._job.people.handle(SOMEONE.key), f"linear:{issue.id}:{what}:{iso(from_micros(at))}"
        self._job.emit(at, "linear.update_issue", actor, {"issue": issue.id, **args}, id=id, quiet=quiet)


def _given(args: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in args.items() if value is not None}
