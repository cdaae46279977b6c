"""MEMTRACK's tickets as Linear issues. A ticket has no id, so a title that recurs in a team is an update.

`lead` is the assignee, `expected_finish_date` the due date, and the priority `critical` is Urgent.
"""

import re
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from worldreplay.timelines.importers.memtrack.configs import Linear, Milestone
from worldreplay.timelines.importers.memtrack.history import SourceEvent, as_text, read_time, with_details
from worldreplay.timelines.importers.memtrack.script import Script

_NO_STATUS = "No Status"
_NO_TEAM = "no team"
_NOBODY = ("", "none", "unassigned")
_PRIORITIES = {"none": 0, "urgent": 1, "high": 2, "medium": 3, "low": 4}
_NEAR_PRIORITIES = {"critical": 1}
_STATE_TYPES = {
    "Triage": "triage",
    **dict.fromkeys(["Backlog", _NO_STATUS], "backlog"),
    **dict.fromkeys(["Todo", "Open"], "unstarted"),
    **dict.fromkeys(["In Progress", "In Review", "Blocked"], "started"),
    **dict.fromkeys(["Done", "Closed", "Completed", "Resolved"], "completed"),
    **dict.fromkeys(["Canceled", "Cancelled"], "canceled"),
    "Duplicate": "duplicate",
}


@dataclass
class _Team:
    key: str
    name: str
    members: list[str] = field(default_factory=list)
    states: dict[str, str] = field(default_factory=dict)
    issues: int = 0


@dataclass
class _Ticket:
    identifier: str
    team: _Team
    description: str = ""
    details: dict[str, str] = field(default_factory=dict)
    """What Linear has no field for. It is shown under the description."""
    fields: dict[str, Any] = field(default_factory=dict)


class Tickets:
    def __init__(self, script: Script, config: Linear, mentioned: set[str]) -> None:
        """`mentioned` holds the keys, as ENG in ENG-12, that the instance's texts use for other tickets than ours."""
        self._script = script
        self._taken_keys = set(mentioned)
        self._teams: dict[str, _Team] = {}
        self._tickets: dict[str, dict[str, _Ticket]] = {}
        self._milestones = {milestone.name.casefold(): milestone for milestone in config.milestones}
        for user in config.users:
            script.person(user)
        for team in config.teams:
            self._team(team.name).members += map(script.person, team.members)

    def add(self, entry: SourceEvent) -> None:
        if (title := entry.take("title")) is None:
            raise entry.error("a Linear event needs a `title`, which is all that tells its ticket from others.")
        ticket = self._ticket(entry, title)
        is_new, fields = not ticket.fields, self._fields(entry, ticket)
        changed = {name: value for name, value in fields.items() if ticket.fields.get(name) != value}
        ticket.fields |= fields
        if is_new:
            self._script.add(entry.at, "linear.create_issue", team=ticket.team.key, title=title, **changed)
        elif changed:
            self._script.add(entry.at, "linear.update_issue", issue=ticket.identifier, **changed)
        else:
            self._script.warn(entry, "A Linear event repeats its ticket with no change, and leaves no trace")
        self._script.note_topic(entry, f'{ticket.identifier} "{title}"')

    def finish(self) -> None:
        """Set up the teams and milestones, now that all of them are known."""
        for team in self._teams.values():
            details = {"members": team.members, "states": team.states}
            self._script.set_up("linear.create_team", key=team.key, name=team.name, **details)
        for milestone in self._milestones.values():
            self._set_up_milestone(milestone)

    def _set_up_milestone(self, milestone: Milestone) -> None:
        """Linear's milestones live in projects, and only a project has a start, so each becomes both."""
        start, end = _day(milestone.start_date), _day(milestone.end_date)
        unread = {"start_date": "" if start else milestone.start_date, "end_date": "" if end else milestone.end_date}
        description = with_details(milestone.description, {name: text or "" for name, text in unread.items()})
        shared = {"name": milestone.name, "description": description, "target_date": end}
        self._script.set_up("linear.create_project", start_date=start, **shared)
        self._script.set_up("linear.set_milestone", project=milestone.name, **shared)

    def _team(self, name: str) -> _Team:
        if name.casefold() not in self._teams:
            stem = re.sub(r"[^A-Z0-9]", "", name.upper())[:3] or "T"
            key = next(key for n in count(1) if (key := f"{stem}{n if n > 1 else ''}") not in self._taken_keys)
            self._taken_keys.add(key)
            self._teams[name.casefold()] = _Team(key, name)
        return self._teams[name.casefold()]

    def _ticket(self, entry: SourceEvent, title: str) -> _Ticket:
        namesakes = self._tickets.setdefault(" ".join(title.split()), {})
        name = entry.take("team")
        if name is None and namesakes:
            if len(namesakes) > 1:
                self._script.warn(entry, f"{title!r} has no team here, so the newest ticket of that title is updated")
            return list(namesakes.values())[-1]
        team = self._team(name or _NO_TEAM)
        if team.key not in namesakes:
            team.issues += 1
            namesakes[team.key] = _Ticket(f"{team.key}-{team.issues}", team)
        return namesakes[team.key]

    def _fields(self, entry: SourceEvent, ticket: _Ticket) -> dict[str, Any]:
        """The arguments of the op, for the fields that this event gives."""
        fields: dict[str, Any] = {}
        if status := entry.take("status") or (None if ticket.fields else _NO_STATUS):
            fields["state"] = self._state(entry, ticket.team, status)
        if "lead" in entry.fields:
            fields["assignee"] = self._lead(entry, ticket)
        if priority := entry.take("priority"):
            fields["priority"] = self._priority(entry, ticket, priority)
        if "labels" in entry.fields:
            fields["labels"] = entry.take_all("labels")
        if "milestone" in entry.fields:
            fields["project"] = fields["milestone"] = self._milestone(entry.take("milestone"))
        if "expected_finish_date" in entry.fields:
            text = entry.take("expected_finish_date") or ""
            fields["due_date"] = _day(text)
            ticket.details["expected_finish_date"] = "" if fields["due_date"] == text else text
        ticket.description = entry.take("description") or ticket.description
        ticket.details |= entry.rest()
        return fields | {"description": with_details(ticket.description, ticket.details)}

    def _state(self, entry: SourceEvent, team: _Team, status: str) -> str:
        """A status keeps its own word, since an answer may turn on closed against done."""
        name = " ".join(status.replace("_", " ").replace("-", " ").split()).title() or status
        if name not in _STATE_TYPES:
            self._script.warn(entry, f"The status {status!r} is unknown, and became a state of the type started")
        team.states[name] = _STATE_TYPES.get(name, "started")
        return name

    def _lead(self, entry: SourceEvent, ticket: _Ticket) -> str | None:
        leads = [self._script.person(name) for name in entry.take_all("lead") if name.casefold() not in _NOBODY]
        ticket.details["lead"] = as_text(leads) if len(leads) > 1 else ""
        return leads[0] if leads else None

    def _priority(self, entry: SourceEvent, ticket: _Ticket, word: str) -> int:
        known = _PRIORITIES.get(word.casefold())
        ticket.details["priority"] = word if known is None else ""
        if known is None:
            self._script.warn(entry, f"Linear has no priority {word!r}, so it is shown in the description")
        return _NEAR_PRIORITIES.get(word.casefold(), known or 0)

    def _milestone(self, name: str | None) -> str | None:
        return name and self._milestones.setdefault(name.casefold(), Milestone(name=name)).name


def _day(text: str | None) -> str | None:
    moment = read_time(text)
    return moment.date().isoformat() if moment else None
