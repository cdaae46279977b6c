"""What hangs on an issue, for events and tools alike: comments, links, and relations to other issues."""

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.linear import history
from worldreplay.servers.linear.records import Change, Comment, Issue, Link, Relation, RelationType, uuid_of

SIDES: dict[RelationType, tuple[str, str]] = {"blocks": ("blocks", "blockedBy"), "related": ("relatedTo", "relatedTo")}
"""What a relation is called from its `issue`, and from its `other`."""


def add_comment(view: View, issue: Issue, body: str, reply_to: Comment | None) -> Comment:
    """Threads are one level deep, so a reply to a reply joins the thread."""
    if reply_to and reply_to.issue != issue.key:
        raise ToolError(f"The comment to reply to is on {reply_to.issue}, not on {issue.key}.")
    thread = (reply_to.reply_to or reply_to.key) if reply_to else None
    key = uuid_of(Comment, view.new_id("linear.comment", 32))
    return view.add(Comment(key=key, issue=issue.key, author=view.actor.key, body=_worded(body), reply_to=thread))


def edit_comment(view: View, comment: Comment, body: str) -> Comment:
    if not view.scripted and comment.author != view.user:
        raise ToolError("You can edit only your own comments. To answer this one, give its id as parentId.")
    return view.update(comment, body=_worded(body))


def add_link(view: View, issue: Issue, url: str, title: str) -> Link:
    """An issue has one link to an address, so a second changes its title."""
    if view.get(Link, key := f"{issue.key} {url}") is None:
        history.note(view, issue.key, "updated", [Change(field="link", after=url)])
    return view.put(Link, key, issue=issue.key, url=url, title=title)


def relation_between(view: View, issue: Issue, type: RelationType, other: Issue) -> Relation | None:
    return view.get(Relation, _relation_key(issue, type, other))


def relate(view: View, issue: Issue, type: RelationType, other: Issue) -> Relation:
    if issue.key == other.key:
        raise ToolError(f"{issue.key} cannot be related to itself.")
    if existing := relation_between(view, issue, type, other):
        return existing
    for side, here, there in zip(SIDES[type], (issue, other), (other, issue), strict=True):
        history.note(view, here.key, "updated", [Change(field=side, after=there.key)])
    return view.add(Relation(key=_relation_key(issue, type, other), issue=issue.key, type=type, other=other.key))


def unrelate(view: View, relation: Relation) -> None:
    ends = relation.issue, relation.other
    for side, here, there in zip(SIDES[relation.type], ends, reversed(ends), strict=True):
        history.note(view, here, "updated", [Change(field=side, before=there)])
    view.delete(relation)


def _relation_key(issue: Issue, type: RelationType, other: Issue) -> str:
    ends = [issue.key, other.key]
    return f" {type} ".join(ends if type == "blocks" else sorted(ends))


def _worded(body: str) -> str:
    if not body.strip():
        raise ToolError("A comment's body cannot be empty.")
    return body
