"""What an agent can do in Gmail."""

from typing import Any, Literal

from worldreplay.environments.errors import ToolError
from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.view import View
from worldreplay.servers.contacts import Words
from worldreplay.servers.gmail import search, state
from worldreplay.servers.gmail.records import Email, app

SNIPPET_LENGTH = 50
_MOST_OF_A_THREAD = 20


@app.read
def get_inbox(
    view: View,
    unread_only: bool = False,
    folder: Literal["inbox", "sent", "all"] | None = None,
    query: str = "",
    limit: Limit = 20,
    cursor: Cursor = None,
) -> dict[str, Any]:
    """List or search emails, latest to arrive first.

    Args:
        folder: By default the inbox, or all mail when there is a query.
        query: Words, "phrases", from:, to:, subject:, label:, is:unread, after:2025/03/20 or before:. A dash negates.
    """
    folder = folder or ("all" if query.strip() else "inbox")
    emails = search.matching(view, query, None if folder == "all" else folder)
    wanted = (email for email in emails if not (unread_only and state.is_read(view, email)))
    return {**paged(view, "emails", wanted, _summary, limit, cursor), "unread_count": state.unread_count(view)}


@app.write
def read_email(view: View, email_id: str) -> dict[str, Any]:
    """Open an email, which marks it as read. The latest others of its thread are listed after it."""
    email = state.email_with_id(view, email_id)
    state.mark_read(view, email)
    others = [other for other in state.thread_of(view, email) if other.key != email.key][-_MOST_OF_A_THREAD:]
    return {"email": _whole(view, view.show(email)), "thread": [_summary(view, other) for other in others]}


@app.write
def send_email(view: View, to: str, subject: str, body: Words) -> dict[str, Any]:
    """Send an email, which starts a thread.

    Args:
        to: An email address, or several with commas between.
    """
    if not (addresses := state.recipients(to)):
        raise ToolError(f"{to!r} is not an email address or a list of them. Search get_inbox for a person's address.")
    return _sent(view, state.file(view, "sent", None, None, to=addresses, subject=subject, body=body))


@app.write
def reply_email(view: View, email_id: str, body: Words) -> dict[str, Any]:
    """Reply to an email's sender, in its thread."""
    return _sent(view, state.reply(view, state.email_with_id(view, email_id), body))


def _sent(view: View, email: Email) -> dict[str, Any]:
    return {"email": _whole(view, email), "sent_timestamp": view.local(view.now)}


def _headers(view: View, email: Email) -> dict[str, Any]:
    return {
        "email_id": email.key,
        "from_address": email.from_address,
        "to_address": email.to,
        "subject": email.subject,
        "timestamp": view.local(email.timestamp),
        "is_read": state.is_read(view, email),
    }


def _summary(view: View, email: Email) -> dict[str, Any]:
    return {**_headers(view, view.show(email, "summary")), "snippet": " ".join(email.body.split())[:SNIPPET_LENGTH]}


def _whole(view: View, email: Email) -> dict[str, Any]:
    labels = [email.folder, *email.labels]
    return {**_headers(view, email), "body": email.body, "labels": labels, "thread_id": email.thread_id}
