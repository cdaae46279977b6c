"""Questions on who last changed a file, and in which commit."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

from worldreplay.timelines.events import Event
from worldreplay.timelines.generators.derived.question import Bearings, Question
from worldreplay.timelines.generators.kit import step
from worldreplay.timelines.importers.exports.accounts import folded
from worldreplay.timelines.times import from_micros, iso

_STAMP = re.compile(r"^(?:author|committer) (.*?) ?<.*> (\d{1,10}) [+-]\d{4}$", re.M)
_OPTIONS, _SHORT = 6, 7
_LATEST = 3
"""Only so many of a file's commits are asked about, which keeps the questions of a large repository few."""


class _Commit(NamedTuple):
    sha: str
    at: datetime
    earliest: datetime
    """The earlier of its two dates."""
    branch: str | None
    actor: str | None
    author: str
    is_plain: bool
    """It is no merge and no edge of a shallow history, has one author, and comes at its own date."""


class Files:
    def __init__(self) -> None:
        self._defaults: dict[str, str] = {}
        self._commits: defaultdict[str, list[_Commit]] = defaultdict(list)
        self._changes: defaultdict[tuple[str, str], list[_Commit]] = defaultdict(list)
        self._deleted: set[tuple[str, str]] = set()

    def note(self, event: Event, at: datetime) -> None:
        if (event.app, event.op) != ("git", "import_commit"):
            return
        args, repo = event.args, event.args["repo"]
        if "default_branch" in args:
            self._defaults[repo] = args["default_branch"]
        self._commits[repo].append(commit := _read(event, at))
        for path, content in args["files"].items():
            self._changes[repo, path].append(commit)
            if content is None:
                self._deleted.add((repo, path))

    def questions(self, bearings: Bearings) -> Iterator[Question]:
        shared = {repo for repo, commits in self._commits.items() if len({commit.actor for commit in commits}) > 1}
        for (repo, path), changes in self._changes.items():
            if (repo, path) in self._deleted:
                continue
            for place in range(len(changes))[-_LATEST:]:
                commit = changes[place]
                cutoff, _ = bearings.cutoff(commit.at, self._commits[repo][-1].at)
                # A rival of the same day, on any branch and by either date, would leave room for two answers.
                is_last = all(later.earliest > cutoff for later in changes[place + 1 :])
                is_last &= all(earlier.at < commit.earliest for earlier in changes[:place][-1:])
                if is_last and commit.is_plain and commit.branch and commit.branch == self._defaults.get(repo):
                    yield from self._about(repo, path, commit, bearings, repo in shared)

    def _about(self, repo: str, path: str, commit: _Commit, bearings: Bearings, is_shared: bool) -> Iterator[Question]:
        cutoff, moment = bearings.cutoff(commit.at, self._commits[repo][-1].at)
        slots = {"repo": repo, "path": path, "branch": str(commit.branch), "moment": moment}
        until = iso(cutoff.astimezone(UTC).replace(microsecond=0))
        reading = [step("github_list_commits", owner=repo, repo=repo, path=path, until=until, perPage=1)]
        rest = f"git:{commit.sha}", cutoff, reading
        if is_shared and folded(bearings.name_of(commit.actor) or "") == folded(commit.author) != "":
            yield Question("file-author", f"{repo}/{path}", slots, {"type": "person"}, str(commit.actor), *rest)
        near = [*self._changes[repo, path][-_OPTIONS:], *self._commits[repo][:_OPTIONS]]
        options = list(dict.fromkeys(each.sha[:_SHORT] for each in [commit, *near] if each.at <= cutoff))[:_OPTIONS]
        if len(options) == _OPTIONS:
            type = {"type": "choice", "options": Random(commit.sha + path).sample(options, _OPTIONS)}
            yield Question("file-commit", f"{repo}/{path}", slots, type, options[0], *rest)


def _read(event: Event, at: datetime) -> _Commit:
    raw = event.args["raw"]
    head, _, message = (raw if isinstance(raw, str) else "").partition("\n\n")
    stamps = [(name, from_micros(int(seconds) * 10**6)) for name, seconds in _STAMP.findall(head)]
    is_plain = len(stamps) == 2 and stamps[0][1] <= stamps[1][1] == at and "co-authored-by" not in message.lower()
    is_plain &= head.count("\nparent ") < 2 and not event.args.get("shallow")
    author, written = stamps[0] if stamps else ("", from_micros(0))
    sha = str(event.id).removeprefix("git:")
    return _Commit(sha, at, min(at, written), event.args.get("branch"), event.actor, author, is_plain)
