"""Actions: for each form of errand, the writes that it needs and the calls that make them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from string import Template
from typing import Any

from worldreplay.timelines.generators.script import Data
from worldreplay.timelines.generators.work.chronicle import Chronicle, Happening
from worldreplay.timelines.generators.work.openings import Opening
from worldreplay.timelines.generators.work.pulls import Edit, commit
from worldreplay.timelines.generators.work.stories.code import file_text
from worldreplay.timelines.generators.work.topics import step
from worldreplay.timelines.generators.work.workdays import DAY, days_after


@dataclass
class Errand:
    """A form adds to `slots` what the request must name, and returns the task's keys."""

    chronicle: Chronicle
    at: datetime
    about: Opening
    quoted: str
    """The title or the note that the request gives word for word."""
    recipient: Opening | None = None
    """A second fact, which says whom to write to."""
    slots: dict[str, object] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.topic = self.about.topic
        self.team = self.topic.team
        self.fact = {"fact": self.topic.name}
        self.value: Any = self.about.claim and self.about.claim.value

    @property
    def gist(self) -> Data:
        """An agent may tidy the words that it was given, so only the longest one is looked for."""
        return {"contains": max(re.findall(r"[A-Za-z]+", self.quoted), key=len)}

    def outsider(self) -> str:
        """Somebody who is none of the fact's values."""
        values = [claim.value for claim in (*self.topic.history, *self.topic.planted)]
        others = self.chronicle.colleagues(self.team, self.at, besides=values)
        return others[-1] if others else self.team.lead

    def lately(self) -> datetime:
        return days_after(self.at - 7 * DAY, self.chronicle.dice, 0, 2)

    def ticket(self) -> Happening:
        """Files the ticket that the errand is about, some days before."""
        details = {"team": self.team.key, "title": self.quoted, "state": "Todo"}
        issue = self.chronicle.add(self.lately(), "linear.create_issue", self.team.lead, **details)
        self.slots["issue"] = issue.mention()
        return issue


def _heads_up(errand: Errand) -> Data:
    """Telling somebody that they have been given work is a courtesy, provided that it is the right somebody."""
    return {"created": "slack.message", "where": {"channel": errand.fact}}


def _file(errand: Errand, field: str, argument: str) -> Data:
    team = errand.team.key
    allow: list[Data] = [{"created": "linear.comment"}, {"created": "linear.relation"}]
    return {
        "changes": [{"created": "linear.issue", "where": {"team": team, "title": errand.gist, field: errand.fact}}],
        "allow": [*allow, _heads_up(errand)] if field == "assignee" else allow,
        "solution": [step("linear_save_issue", team=team, title=errand.quoted, **{argument: errand.value})],
    }


def _file_as_told(errand: Errand) -> Data:
    field = str(errand.topic.slots["field"])
    return _file(errand, field, field)


def _assign(errand: Errand) -> Data:
    issue = errand.ticket()
    return {
        "changes": [{"updated": "linear.issue", "ref": issue.ref(), "where": {"assignee": errand.fact}}],
        "allow": [{"created": "linear.comment", "where": {"issue": {"ref": issue.ref()}}}, _heads_up(errand)],
        "solution": [step("linear_save_issue", id=issue.mention(), assignee=errand.value)],
    }


def _comment(errand: Errand) -> Data:
    issue, value = errand.ticket(), errand.topic.spell(errand.value)
    return {
        "changes": [{"created": "linear.comment", "where": {"issue": {"ref": issue.ref()}, "body": errand.fact}}],
        "solution": [step("linear_save_comment", issueId=issue.mention(), body=f"It is {value}.")],
    }


def _message(to: str, text: str, where: Data) -> Data:
    return {
        "changes": [{"created": "slack.message", "where": where}],
        "solution": [
            step("slack_search_users", query=to),
            step("slack_send_message", channel_id=f"@{to}", message=text),
        ],
    }


def _nudge(errand: Errand) -> Data:
    return _message(errand.value, errand.quoted, {"channel": errand.fact, "text": errand.gist})


def _tell(errand: Errand) -> Data:
    text = f"It is {errand.topic.spell(errand.value)}."
    if (recipient := errand.recipient) and recipient.claim:
        return _message(recipient.claim.value, text, {"channel": {"fact": recipient.topic.name}, "text": errand.fact})
    peer = errand.outsider()
    errand.slots["peer"] = errand.chronicle.setting.first_names[peer]
    return _message(peer, text, {"channel": f"@{peer}", "text": errand.fact})


def _request_review(errand: Errand) -> Data:
    chronicle, repo, slots = errand.chronicle, errand.team.repo, errand.topic.slots_with({})
    migration, at = chronicle.phrases.deal("approver.migrations"), errand.lately()
    path = f"{slots['package']}/migrations/{at:%Y%m%d}_{migration['name']}.sql"
    branch = errand.slots["branch"] = f"{chronicle.setting.user}/{errand.topic.subject.replace(' ', '-')}-{at:%m%d}"
    title = chronicle.phrases.fill(migration["message"], **slots)
    edit = Edit(path, None, Template(migration["sql"]).substitute(slots))
    commit(chronicle, at, chronicle.setting.user, repo, title, edit, branch=branch)
    where = {"repo": repo.name, "head": branch, "base": repo.branch}
    return {
        "changes": [{"created": "github.pull_request", "where": {**where, "reviewers": errand.fact}}],
        "allow": [{"created": "github.comment"}, _heads_up(errand)],
        "solution": [
            step("github_create_pull_request", owner=repo.owner, title=title, reviewers=[errand.value], **where)
        ],
    }


def _double(errand: Errand) -> Data:
    topic, repo, doubled = errand.topic, errand.team.repo, 2 * errand.value
    branch = errand.slots["branch"] = f"try/{topic.subject.replace(' ', '-')}-{errand.at:%m%d}"
    path, constant = str(topic.slots["path"]), topic.slots["constant"]
    there = {"repo": repo.name, "branch": branch}
    files = [{"path": path, "content": file_text(errand.chronicle, topic, doubled)}]
    return {
        "facts": [topic.name],
        "changes": [
            {"created": "git.branch", "where": {"repo": repo.name, "name": branch}},
            {"created": "git.commit", "where": {**there, "files": {"contains": {path: f"{constant} = {doubled}"}}}},
        ],
        "solution": [
            step("github_create_branch", owner=repo.owner, **there),
            step("github_push_files", owner=repo.owner, **there, message=f"Double {constant}", files=files),
        ],
    }


FORMS: dict[str, Callable[[Errand], Data]] = {
    "file_for": lambda errand: _file(errand, "assignee", "assignee"),
    "file_due": lambda errand: _file(errand, "due_date", "dueDate"),
    "file_as_told": _file_as_told,
    "assign": _assign,
    "comment": _comment,
    "nudge": _nudge,
    "tell": _tell,
    "request_review": _request_review,
    "double": _double,
}
