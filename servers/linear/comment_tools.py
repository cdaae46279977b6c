"""What an agent can do with comments."""

from typing import Any

from worldreplay.environments.errors import ToolError
from worldreplay.environments.signatures import CamelArguments
from worldreplay.environments.view import View
from worldreplay.servers.linear import attachments, lookup, replies
from worldreplay.servers.linear.listing import PageArguments, page, refuse_unmodelled
from worldreplay.servers.linear.records import Comment, app

_OTHER_SUBJECTS = {
    "project_id": "comments on projects",
    "initiative_id": "initiatives",
    "document_id": "documents",
    "milestone_id": "comments on milestones",
    "status_update_id": "status updates",
}


class _Subject(CamelArguments):
    issue_id: str | None = None
    """An identifier such as ENG-123, or a UUID."""
    project_id: str | None = None
    initiative_id: str | None = None
    document_id: str | None = None
    milestone_id: str | None = None
    status_update_id: str | None = None


class CommentFilters(PageArguments, _Subject):
    pass


class CommentInput(_Subject):
    body: str
    """Markdown."""
    id: str | None = None
    """The comment to edit. Leave it out to add one."""
    parent_id: str | None = None
    """The comment to reply to."""


@app.read
def list_comments(view: View, filters: CommentFilters) -> dict[str, Any]:
    """List the comments on an issue. A reply has the id of its thread's first comment as parentId."""
    refuse_unmodelled(filters, **_OTHER_SUBJECTS)
    if not filters.issue_id:
        raise ToolError("issueId is required.")
    issue = lookup.issue(view, filters.issue_id)
    return page(view, "comments", view.find(Comment, issue.key), replies.comment, filters)


@app.write
def save_comment(view: View, given: CommentInput) -> dict[str, Any]:
    """Comment on an issue (issueId), reply to a comment (parentId), or edit one of the user's own (id)."""
    refuse_unmodelled(given, **_OTHER_SUBJECTS)
    if given.id:
        return replies.comment(view, attachments.edit_comment(view, _to_edit(view, given.id, given), given.body))
    reply_to = lookup.comment(view, given.parent_id) if given.parent_id else None
    issue = given.issue_id or (reply_to.issue if reply_to else None)
    if issue is None:
        raise ToolError("Give issueId for a new comment, parentId for a reply, or id for an edit.")
    return replies.comment(view, attachments.add_comment(view, lookup.issue(view, issue), given.body, reply_to))


def _to_edit(view: View, id: str, given: CommentInput) -> Comment:
    comment = lookup.comment(view, id)
    other_issue = given.issue_id and lookup.issue(view, given.issue_id).key != comment.issue
    if other_issue or (given.parent_id and given.parent_id != comment.reply_to):
        raise ToolError("An edit cannot move a comment. Give only its id and body.")
    return comment
