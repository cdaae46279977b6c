"""Questions on which pull request fixed a closed issue."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from worldreplay.timelines.events import Event
from worldreplay.timelines.generators.derived.question import Bearings, Question
from worldreplay.timelines.generators.kit import step

_ISSUE = r"(?<![\w/#-])(#\d+|[A-Za-z][A-Za-z0-9]*-\d+)\b"
_NAMED = re.compile(rf"{_ISSUE}|/issues/(\d+)")
_FIXED = re.compile(rf"(?<!not )(?<!n't )(?<!partially )\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +{_ISSUE}", re.I)
_SOON = timedelta(days=1)


class _Pull(NamedTuple):
    id: str
    repo: str
    number: int


class Fixes:
    """The one pull request that names an issue says that it fixes it, and the issue closed as that was merged."""

    def __init__(self) -> None:
        self._naming: defaultdict[str, set[_Pull]] = defaultdict(set)
        self._claims: dict[str, _Pull] = {}
        self._merged: dict[str, datetime] = {}
        self._closed: dict[str, datetime] = {}

    def note(self, event: Event, at: datetime) -> None:
        args, id = event.args, str(event.id)
        if event.op == "open_pull_request":
            pull, words = _Pull(id, args["repo"], args["number"]), f"{args['title']}\n{args.get('body', '')}"
            for name, linked in _NAMED.findall(words):
                self._naming[_issue(pull.repo, name or f"#{linked}")].add(pull)
            self._claims |= {_issue(pull.repo, name): pull for name in _FIXED.findall(words)}
        elif event.op == "import_merge":
            self._merged[args["pull_request"]] = at
        elif event.op == "close_issue" and args.get("reason") == "completed":
            self._closed[args["issue"].removeprefix("github:")] = at
        elif event.app == "linear" and ":completed:" in id:
            self._closed[args["issue"]] = at

    def questions(self, bearings: Bearings) -> Iterator[Question]:
        for issue, pull in self._claims.items():
            merged, closed = self._merged.get(pull.id), self._closed.get(issue)
            if merged and closed and abs(closed - merged) < _SOON and self._naming[issue] == {pull}:
                yield _question(issue, pull, max(merged, closed))


def _question(issue: str, pull: _Pull, settled: datetime) -> Question:
    name = issue.removeprefix(pull.repo) if "#" in issue else issue
    reading = [
        step("github_search_pull_requests", query=f'repo:{pull.repo} is:merged "{name}"'),
        step("github_pull_request_read", method="get", owner=pull.repo, repo=pull.repo, pullNumber=pull.number),
    ]
    slots = {"repo": pull.repo, "issue": f"issue {name}"}
    return Question("fixed-by", f"fix:{issue}", slots, {"type": "number"}, pull.number, pull.id, settled, reading)


def _issue(repo: str, name: str) -> str:
    return repo + name if name.startswith("#") else name.upper()
