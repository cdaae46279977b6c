"""Pull requests and issues as events. Labels and assignees have no date, so they come at the last update."""

import re
from typing import Any

from worldreplay.timelines.importers.exports.fields import Json, object_at, objects_at, text_at
from worldreplay.timelines.importers.exports.job import Job
from worldreplay.timelines.importers.exports.people import SOMEONE
from worldreplay.timelines.importers.git.commits import redacted_name
from worldreplay.timelines.importers.git.gh import is_pull_request, key_of, time_at

_VERDICTS = {"APPROVED": "approved", "CHANGES_REQUESTED": "changes_requested"}
_REASONS = ("not_planned", "duplicate")
_LIMITS = (
    "Pull requests, issues and comments show their last wording from the start. Labels and assignees show only "
    "from each one's last update. Comments on lines of code, and earlier closings, are not in gh's JSON."
)


class Topics:
    def __init__(self, job: Job, repo: str, default_branch: str) -> None:
        self._job, self._repo, self._default_branch = job, repo, default_branch

    def replay(self, topics: list[Json]) -> None:
        job, kept = self._job, []
        for topic in topics:
            created = time_at(topic, "createdAt") or 0
            updated = max(created, *(time_at(topic, key) or 0 for key in ("updatedAt", "closedAt", "mergedAt")))
            job.tally.read[_noun(topic)] += 1
            if created > job.window.until:
                job.tally.skip(f"{_noun(topic)} made after --until")
            elif updated < job.window.since:
                job.tally.skip(f"{_noun(topic)} last changed before --since")
            else:
                kept.append((created, updated, topic))
        if kept:
            first, args = min(each[0] for each in kept), {"repo": self._repo, "default_branch": self._default_branch}
            id = f"github:{self._repo}"
            job.emit(first, "github.describe_repository", self._handle({}), args, id=id, quiet=True, again="earliest")
            job.tally.notes.append(_LIMITS)
        for created, updated, topic in kept:
            id = f"github:{self._repo}#{topic['number']}"
            self._open(topic, id, created)
            self._discuss(topic, id, created)
            self._close(topic, id, created, updated)
            self._label(topic, id, updated)

    def _open(self, topic: Json, id: str, at: int) -> None:
        job, op = self._job, "github.create_issue"
        args = {
            "repo": self._repo,
            "number": topic["number"],
            "title": job.text(text_at(topic, "title")) or "(no title)",
        }
        if body := job.text(text_at(topic, "body")):
            args["body"] = body
        if is_pull_request(topic):
            op = "github.open_pull_request"
            args |= self._branches(topic) | {"imported": True}
            if topic.get("isDraft") or topic.get("draft"):
                args["draft"] = True
        author = self._handle(object_at(topic, "author", "user"))
        job.count(_noun(topic), job.emit(at, op, author, args, id=id))
        job.people.activity[author] += 1

    def _branches(self, topic: Json) -> dict[str, str]:
        theirs, ours = object_at(topic, "head"), object_at(topic, "base")
        head = text_at(topic, "headRefName") or text_at(theirs, "ref") or f"pull/{topic['number']}"
        base = text_at(topic, "baseRefName") or text_at(ours, "ref") or self._default_branch
        homes = {text_at(object_at(side, "repo"), "full_name") for side in (theirs, ours)}
        if (
            topic.get("isCrossRepository") or len(homes) > 1 or head == base
        ):  # A fork's branch is not ours of that name.
            owner = object_at(topic, "headRepositoryOwner") or object_at(theirs, "user")
            head = f"{text_at(owner, 'login') or 'fork'}:{head}"
        return {"head": redacted_name(self._job, head), "base": redacted_name(self._job, base)}

    def _discuss(self, topic: Json, id: str, created: int) -> None:
        job, opener = self._job, self._handle(object_at(topic, "author", "user"))
        remarks = [("comment", each, time_at(each, "createdAt")) for each in objects_at(topic, "comments")]
        remarks += [("review", each, time_at(each, "submittedAt")) for each in objects_at(topic, "reviews")]
        for place, (op, remark, at) in enumerate(remarks):
            author, body = self._handle(object_at(remark, "author", "user")), job.text(text_at(remark, "body"))
            if at is None or (op == "comment" and not body):
                job.tally.skip(f"{op}s with no date or no text", f"#{topic['number']}")
                continue
            verdict = _VERDICTS.get(text_at(remark, "state"), "commented") if author != opener else "commented"
            args = {"on": id} if op == "comment" else {"pull_request": id, "verdict": verdict}
            same_second = sum(other[::2] == (op, at) for other in remarks[:place])
            job.emit(
                max(at, created), f"github.{op}", author, args | {"body": body}, id=f"{id}:{op}:{at}:{same_second}"
            )

    def _close(self, topic: Json, id: str, created: int, updated: int) -> None:
        state = text_at(topic, "state").upper()
        merged = time_at(topic, "mergedAt") or time_at(object_at(topic, "pull_request"), "mergedAt")
        closed = merged or time_at(topic, "closedAt")
        if state == "OPEN" or not (state or closed):
            return
        args: dict[str, Any] = {"pull_request": id}
        if merged or state == "MERGED":
            op, commit = (
                "import_merge",
                text_at(object_at(topic, "mergeCommit"), "oid") or text_at(topic, "merge_commit_sha"),
            )
            args |= {"commit": commit} if re.fullmatch("[0-9a-f]{40}", commit) else {}
        elif is_pull_request(topic):
            op = "close_pull_request"
        else:
            reason = text_at(topic, "stateReason", "state_reason").lower()
            op, args = "close_issue", {"issue": id, "reason": reason if reason in _REASONS else "completed"}
        actor = self._handle(object_at(topic, "mergedBy", "merged_by"))
        self._job.emit(max(closed or updated, created), f"github.{op}", actor, args, id=f"{id}:closed")

    def _label(self, topic: Json, id: str, at: int) -> None:
        labels = [self._job.text(name) for label in objects_at(topic, "labels") if (name := text_at(label, "name"))]
        assignees = [self._job.people.seen(self._handle(user), at) for user in objects_at(topic, "assignees")]
        if labels or assignees:
            kind = "pull_request" if is_pull_request(topic) else "issue"
            args = {kind: id, "labels": labels, "assignees": assignees}
            self._job.emit(at, f"github.update_{kind}", self._handle({}), args, id=f"{id}:changed:{at}")

    def _handle(self, user: Json) -> str:
        return self._job.people.handle(key_of(user) or SOMEONE.key)


def _noun(topic: Json) -> str:
    return "pull requests" if is_pull_request(topic) else "issues"
