"""Commits and pull requests."""

from datetime import datetime
from difflib import unified_diff
from typing import NamedTuple

from worldreplay.timelines.generators.work.chronicle import Chronicle, Happening
from worldreplay.timelines.generators.work.setting import Repository
from worldreplay.timelines.generators.work.workdays import minutes_after


class Edit(NamedTuple):
    path: str
    before: str | None
    after: str | None


def commit(
    chronicle: Chronicle, at: datetime, author: str, repo: Repository, message: str, edit: Edit, **branch: str
) -> Happening:
    files = {edit.path: edit.after}
    made = chronicle.add(at, "git.commit", author, repo=repo.name, message=message, files=files, **branch)
    before, after = ((text or "").splitlines() for text in (edit.before, edit.after))
    made.diff = 4 * len(edit.path) + 80 + sum(len(line) + 4 for line in unified_diff(before, after))
    return made


class Pull:
    """A pull request of one commit. Each step takes place some time after the one before."""

    def __init__(
        self,
        chronicle: Chronicle,
        at: datetime,
        repo: Repository,
        edit: Edit,
        *,
        author: str,
        reviewer: str,
        branch: str,
        title: str,
        body: str,
    ) -> None:
        self._chronicle, self._path, self._author, self._reviewer = chronicle, edit.path, author, reviewer
        self.at = at
        self.commit = commit(chronicle, at, author, repo, title, edit, branch=branch)
        details = {"repo": repo.name, "title": title, "head": branch, "body": body, "reviewers": [reviewer]}
        self.opened = self._step(12, "github.open_pull_request", author, **details)

    def comment(self, actor: str, body: str) -> Happening:
        return self._step(70, "github.comment", actor, on=self.opened.ref(), body=body, path=self._path)

    def review(self, verdict: str, body: str) -> Happening:
        pull = self.opened.ref()
        return self._step(150, "github.review", self._reviewer, pull_request=pull, verdict=verdict, body=body)

    def merge(self) -> Happening:
        how = {"method": "squash", "delete_branch": True}
        merged = self._step(90, "github.merge_pull_request", self._author, pull_request=self.opened.ref(), **how)
        merged.diff = self.commit.diff + 250
        return merged

    def close(self) -> None:
        self._step(90, "github.close_pull_request", self._author, pull_request=self.opened.ref())
        self._step(2, "git.delete_branch", self._author, repo=self.commit.args["repo"], name=self.opened.args["head"])

    def _step(self, most_minutes: int, op: str, actor: str, /, **args: object) -> Happening:
        self.at = minutes_after(self.at, self._chronicle.dice, most_minutes)
        return self._chronicle.add(self.at, op, actor, **args)
