"""The rules that issues and pull requests share."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, TypeVar

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.github.records import Closing, Comment, Issue, PullRequest, Reason, Review, Topic
from worldreplay.servers.numbering import agents_number

T = TypeVar("T", bound=Topic)

_LONGEST_BODY = 65_536


def numbered(view: View, repo: str, number: int) -> Topic | None:
    key = f"{repo}#{number}"
    return view.get(Issue, key) or view.get(PullRequest, key)


def create(view: View, kind: type[T], repo: str, number: int | None = None, **fields: Any) -> T:
    if number and numbered(view, repo, number):
        raise ToolError(f"{repo}#{number} already exists. Issues and pull requests share their numbers.")
    number = number or _next_number(view, repo)
    made = kind(key=f"{repo}#{number}", repo=repo, number=number, author=view.actor.key, **_checked(view, fields))
    return view.add(made)


def update(view: View, topic: T, **fields: Any) -> T:
    return view.update(topic, **_checked(view, fields))


def close(view: View, issue: Issue, reason: Reason = "completed") -> Issue:
    """One that is closed keeps the time when it was."""
    closing = issue.closing or Closing(at=view.now, by=closer(view))
    return view.update(issue, closing=closing.model_copy(update={"reason": reason}))


def closer(view: View) -> str | None:
    person = view.acting if view.scripted else view.actor
    return person.key if person else None


def add_comment(view: View, topic: Topic, body: str, path: str | None = None, line: int | None = None) -> Comment:
    said = Comment(
        key=new_id(view), on=topic.key, author=view.actor.key, body=filled("body", body), path=path, line=line
    )
    return view.add(said)


def new_id(view: View) -> str:
    return str(int(view.new_id("github.remark"), 16))


def last_activity(view: View, topic: Topic) -> datetime:
    """Remarks leave the topic's record alone, or showing it would count as showing them."""
    comment = next(view.find(Comment, topic.key, newest_first=True, expired=True, expect=1), topic)
    review = next(view.find(Review, topic.key, newest_first=True, expired=True, expect=1), topic)
    return max(topic.updated_at, comment.updated_at, review.updated_at)


def comment_count(view: View, topic: Topic) -> int:
    return sum(comment.path is None for comment in view.find(Comment, topic.key))


def ordered(view: View, found: Iterable[T], order: str, *, descending: bool) -> list[T]:
    """`order` is created, updated or comments."""
    rank = {"updated": last_activity, "comments": comment_count}.get(order, lambda view, topic: topic.created_at)
    return sorted(found, key=lambda topic: (rank(view, topic), topic.number), reverse=descending)


def filled(name: str, text: str) -> str:
    if not text.strip():
        raise ToolError(f"{name} cannot be blank")
    return text


def _next_number(view: View, repo: str) -> int:
    series, kinds = f"github.number:{repo}", (Issue, PullRequest)

    def is_scripted(number: int) -> bool:
        return any(view.is_scripted(kind, f"{repo}#{number}") for kind in kinds)

    if not view.scripted:
        numbers = [each.number for each in (*view.find(Issue, repo), *view.find(PullRequest, repo))]
        return agents_number(view, series, numbers, is_scripted)
    while is_scripted(number := view.serial(series)):
        pass  # An event took this number by name.
    return number


def _checked(view: View, fields: dict[str, Any]) -> dict[str, Any]:
    """The fields that are given, with people as handles and nothing listed twice."""
    given = {name: value for name, value in fields.items() if value is not None}
    if "title" in given:
        given["title"] = filled("title", given["title"]).strip()
    if len(given.get("body", "")) > _LONGEST_BODY and not view.scripted:
        raise ToolError(f"body is too long (maximum is {_LONGEST_BODY} characters)")
    if "labels" in given:
        given["labels"] = _distinct(filled("a label", label).strip() for label in given["labels"])
    for name in given.keys() & {"assignees", "reviewers"}:
        given[name] = _distinct(view.person(login).key for login in given[name])
    return given


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    """Sorted, so that the same set in another order is no change."""
    return tuple(sorted(set(names)))
