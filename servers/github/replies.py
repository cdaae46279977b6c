"""Records as GitHub's server gives them. Like it, they leave out what is not set."""

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from typing import Any, TypeVar

from worldreplay.environments.view import WHOLE, View, digest
from worldreplay.servers.github import pulls, topics
from worldreplay.servers.github.parameters import page_of
from worldreplay.servers.github.records import Comment, Issue, Listing, PullRequest, Reaction, Review, Topic
from worldreplay.servers.repositories import patches
from worldreplay.servers.repositories.changes import Change
from worldreplay.servers.repositories.objects import Repo
from worldreplay.servers.repositories.records import Commit, Stamp
from worldreplay.timelines.times import iso

T = TypeVar("T")
Reply = dict[str, Any]

_LISTED_BODY = 300


def present(**fields: object) -> Reply:
    return {name: value for name, value in fields.items() if value not in (None, "", (), [], {})}


def listed(view: View, items: Iterable[T], render: Callable[[T], Reply], fields: Sequence[str] | None) -> list[Reply]:
    return [narrowed(view, item, render, fields) for item in items]


def narrowed(view: View, item: T, render: Callable[[T], Reply], fields: Sequence[str] | None) -> Reply:
    """Some fields of a record are a lesser form of it, so that asking for others is not redundant."""
    first = len(view.shown)
    reply = render(item)
    if not fields:
        return reply
    view.shown[first:] = [
        (record, f"{part} {','.join(sorted(fields))}".lstrip()) for record, part in view.shown[first:]
    ]
    return {name: value for name, value in reply.items() if name in fields}


def time(moment: datetime) -> str:
    return iso(moment.astimezone(UTC).replace(microsecond=0))


def number_of(key: str) -> int:
    return int(digest(key, 10), 16)


def full_name(view: View, repo: str) -> str:
    listing = view.get(Listing, repo)
    domain = (view.actor.email or "").partition("@")[2].partition(".")[0]
    return f"{(listing and listing.owner) or domain or view.user}/{repo}"


def url(view: View, repo: str, *path: object) -> str:
    return "/".join(map(str, ["https://github.com", full_name(view, repo), *path]))


def topic_url(view: View, topic: Topic) -> str:
    return url(view, topic.repo, "issues" if isinstance(topic, Issue) else "pull", topic.number)


def written(view: View, topic: Topic) -> Reply:
    return {"id": str(number_of(topic.key)), "url": topic_url(view, topic)}


def user(handle: str | None) -> Reply | None:
    return {"login": handle} if handle else None


def commit(view: View, made: Commit, part: str = "log") -> Reply:
    view.show(made, part)
    stamps = {"author": _stamp(made.author), "committer": _stamp(made.committer)}
    return present(
        sha=made.key,
        html_url=url(view, made.repo, "commit", made.key),
        commit={"message": made.message.rstrip("\n"), **stamps},
        author=user(made.author.handle),
        committer=user(made.committer.handle),
    )


def line_counts(repo: Repo, changes: Iterable[Change]) -> tuple[int, int]:
    """Lines added, and lines deleted."""
    marks = [line[:1] for change in changes for line in patches.body(repo, change, 0).split("\n")]
    return marks.count("+"), marks.count("-")


def changed_file(repo: Repo, change: Change, patch_length: int | None) -> Reply:
    """`patch_length` is the most of its patch to give, or None for all of it."""
    added, deleted = line_counts(repo, [change])
    status = (
        "renamed" if change.renamed_from else "added" if not change.old else "modified" if change.new else "removed"
    )
    whole = "" if patch_length == 0 or patches.is_binary(repo, change) else patches.body(repo, change).rstrip("\n")
    patch = _shortened(whole, patch_length, "the method get_diff")
    passage = patches.quoting(repo, change, patch)
    for record in passage.records if patch else ():
        repo.view.show(record, passage.part if patch == whole else f"{passage.part} 0+{patch_length}")
    counts = {"additions": added, "deletions": deleted, "changes": added + deleted}
    return present(filename=change.path, status=status, **counts, patch=patch, previous_filename=change.renamed_from)


def issue(view: View, topic: Topic, *, whole: bool = False) -> Reply:
    """A list shortens a long body."""
    view.show(topic, WHOLE if whole else "summary")
    closing, reader = topic.closing, "issue_read" if isinstance(topic, Issue) else "pull_request_read"
    return present(
        number=topic.number,
        title=topic.title,
        body=_shortened(topic.body, None if whole else _LISTED_BODY, reader),
        state="closed" if closing else "open",
        state_reason=closing and closing.reason,
        html_url=topic_url(view, topic),
        user=user(topic.author),
        labels=topic.labels,
        assignees=topic.assignees,
        **(_planning(topic) if isinstance(topic, Issue) else {}),
        comments=topics.comment_count(view, topic),
        reactions=_reactions(view, topic.key),
        created_at=time(topic.created_at),
        updated_at=time(topics.last_activity(view, topic)),
        closed_at=closing and time(closing.at),
        closed_by=closing and closing.by,
    )


def _planning(issue: Issue) -> Reply:
    values = [{"field": name, "value": value} for name, value in issue.field_values]
    return {"issue_type": issue.type, "milestone": issue.milestone, "field_values": values or None}


def pull_request(view: View, pull: PullRequest, *, whole: bool = False) -> Reply:
    compared = pulls.comparison(view, pull)
    merge = pull.closing if pull.state == "merged" else None
    reviewed = {review.author for review in view.find(Review, pull.key, expired=True)}
    return issue(view, pull, whole=whole) | present(
        draft=pull.draft,
        merged=merge is not None,
        merged_at=merge and time(merge.at),
        merged_by=merge and merge.by,
        merge_commit_sha=merge and merge.merge_commit,
        requested_reviewers=[handle for handle in pull.reviewers if handle not in reviewed],
        head=present(ref=pull.head, sha=compared and compared.head.key),
        base=present(ref=pull.base, sha=compared and compared.base.key),
    )


def comment(view: View, topic: Topic, said: Comment) -> Reply:
    view.show(said)
    return present(
        id=int(said.key),
        body=said.body,
        path=said.path,
        line=said.line,
        html_url=comment_url(view, topic, said),
        user=user(said.author),
        reactions=_reactions(view, said.key),
        created_at=time(said.created_at),
        updated_at=time(said.updated_at),
    )


def conversation(view: View, topic: Topic, page: int, per_page: int) -> list[Reply]:
    comments = (said for said in view.find(Comment, topic.key) if said.path is None)
    return [comment(view, topic, said) for said in page_of(comments, page, per_page)]


def comment_url(view: View, topic: Topic, said: Comment) -> str:
    return f"{topic_url(view, topic)}#{'discussion_r' if said.path else 'issuecomment-'}{said.key}"


def review(view: View, pull: PullRequest, made: Review) -> Reply:
    view.show(made)
    return present(
        id=int(made.key),
        state=made.verdict.upper(),
        body=made.body,
        html_url=f"{topic_url(view, pull)}#pullrequestreview-{made.key}",
        user=user(made.author),
        commit_id=made.commit,
        submitted_at=time(made.created_at),
    )


def page_info(cursor: str | None, next_cursor: str | None) -> Reply:
    return present(hasNextPage=next_cursor is not None, hasPreviousPage=bool(cursor), endCursor=next_cursor)


def _stamp(who: Stamp) -> Reply:
    return {"name": who.name, "email": who.email, "date": time(who.at)}


def _reactions(view: View, on: str) -> Reply:
    return {view.show(each).reaction: 1 for each in view.find(Reaction, on)}


def _shortened(text: str, length: int | None, reader: str) -> str:
    return text if length is None or len(text) <= length else f"{text[:length]}… (truncated: {reader} gives the rest)"
