"""What can happen in Gmail in a timeline."""

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.records import Person
from worldreplay.environments.signatures import Arguments
from worldreplay.environments.view import View
from worldreplay.servers.authorship import backdated, someone_else, the_user
from worldreplay.servers.gmail import state
from worldreplay.servers.gmail.records import Email, app


class Letter(Arguments):
    from_address: str | None = None
    to: str | list[str] | None = None
    """An address or the handle of someone in the directory, or a list of them."""
    subject: str | None = None
    body: str | None = None
    labels: list[str] | None = None
    message_id: str | None = None
    """Its public email_id. If an email has it already, the given fields of that one change."""
    timestamp: str | None = None
    """When it was sent, if that was before this event."""


class Incoming(Letter):
    in_reply_to: str | None = None
    """The email that it answers, whose thread it joins."""
    snippet: str | None = None
    """Stands for the body of an email of which only the opening is known. It never replaces a body."""
    is_read: bool = False


class Outgoing(Letter):
    answers: str | None = None
    """The public email_id of an email whose thread it joins. Unlike with reply_email, it need not be there."""


@app.op
def receive_email(view: View, letter: Incoming) -> Told:
    """An email reaches the inbox from `from_address`, or else from the event's actor."""
    earlier = view.get(Email, letter.message_id) if letter.message_id else None
    actor = someone_else(view)
    sender = letter.from_address or (state.address_of(actor) if actor else None)
    if not sender and not letter.message_id:
        raise ToolError("say who it is from: give from_address, or an actor other than the user.")
    answered = view.ref(Email, letter.in_reply_to) if letter.in_reply_to else None
    fields = _fields(view, letter) | {"from_address": sender}
    if letter.body is None and not (earlier and earlier.body):
        fields["body"] = letter.snippet
    if letter.subject is None and answered:
        fields["subject"] = state.reply_subject(answered)
    email = state.file(view, "inbox", letter.message_id, answered.key if answered else None, **fields)
    if letter.is_read:
        state.mark_read(view, email)
    return Told(f"Email from {email.from_address} to {email.to} {_content(email)}", email)


@app.op
def send_email(view: View, letter: Outgoing) -> Told:
    """The user sends an email."""
    if not letter.to and not letter.message_id:
        raise ToolError("say who it goes to: give to.")
    return _told_sent(view, state.file(view, "sent", letter.message_id, letter.answers, **_fields(view, letter)))


@app.op
def reply_email(view: View, email_id: str, body: str) -> Told:
    """The user replies to an email's sender, in its thread."""
    return _told_sent(view, state.reply(view, view.ref(Email, email_id), body))


@app.op
def read_email(view: View, email_id: str) -> Told:
    """The user opens an email, which marks it as read. The feed does not tell its content again."""
    email = view.ref(Email, email_id)
    state.mark_read(view, email)
    return Told(f"{the_user(view)} read email {email.key}.", email)


@app.op
def get_inbox(view: View, query: str | None = None) -> Told:
    """The user looks through the inbox, or searches their mail."""
    return Told(f'{the_user(view)} searched their mail for "{query}".' if query else f"{the_user(view)} checked mail.")


@app.op
def delete_email(view: View, email_id: str) -> Told:
    """An email is deleted for good."""
    email = view.ref(Email, email_id)
    state.delete(view, email)
    return Told(f"Email {email.key} was deleted.", email)


def _fields(view: View, letter: Letter) -> dict[str, object]:
    names = [letter.to] if isinstance(letter.to, str) else letter.to or []
    to = ", ".join(state.address_of(person) if (person := view.get(Person, name)) else name for name in names)
    return {
        "from_address": letter.from_address,
        "to": state.recipients(to) or to or None,
        "subject": letter.subject,
        "body": letter.body,
        "labels": letter.labels and [label for label in letter.labels if label.casefold() not in ("inbox", "sent")],
        "sent_at": backdated(view, letter.timestamp),
    }


def _told_sent(view: View, email: Email) -> Told:
    return Told(f"{the_user(view)} emailed {email.to} {_content(email)}", email)


def _content(email: Email) -> str:
    answering = f", in reply to {email.in_reply_to}" if email.in_reply_to else ""
    labels = f"\nLabels: {', '.join(email.labels)}" if email.labels else ""
    return f"({email.key}{answering})\nSubject: {email.subject}{labels}\n\n{email.body}"
