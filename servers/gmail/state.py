"""The rules of Gmail. Timeline events and an agent's tools both come here."""

import re
from collections.abc import Iterator
from email.utils import getaddresses

from worldreplay.environments.errors import ToolError
from worldreplay.environments.records import Person
from worldreplay.environments.view import View, digest, given
from worldreplay.servers.gmail.records import Email, ThreadPlace, Unread

_ADDRESS = re.compile(r"[^\s@,;<>]+@[^\s@,;<>.]+(\.[^\s@,;<>.]+)+")


def email_with_id(view: View, email_id: str) -> Email:
    if email := view.get(Email, email_id):
        return email
    raise ToolError(f"There is no email {email_id!r}. Find an email_id with get_inbox.")


def address_of(person: Person) -> str:
    return person.email or f"{person.key}@mail.example"


def recipients(text: str) -> str | None:
    """Bare addresses in lower case and in order, so that one set of people has one spelling. None if any is bad."""
    found = {address.lower() for _, address in getaddresses([text.replace(";", ",").strip(", ")])}
    return ", ".join(sorted(found)) if found and all(map(_ADDRESS.fullmatch, found)) else None


def file(view: View, folder: str, email_id: str | None, in_reply_to: str | None, **fields: object) -> Email:
    """Keep a new email, or set the given fields of the one that has this id."""
    if email_id and (email := view.get(Email, email_id)):
        return view.update(email, **given(**fields))
    key = email_id or view.new_id(Email.kind, 16)
    answered = view.get(Email, in_reply_to) if in_reply_to else None
    thread_id = answered.thread_id if answered else digest(f"thread:{in_reply_to or key}", 16)
    own_side = {"from_address" if folder == "sent" else "to": address_of(view.person(view.user))}
    email = view.put(
        Email, key, folder=folder, thread_id=thread_id, in_reply_to=in_reply_to, **(own_side | given(**fields))
    )
    view.put(ThreadPlace, key, thread_id=thread_id)
    if folder == "inbox":
        view.put(Unread, key)
    return email


def reply(view: View, email: Email, body: str) -> Email:
    """A reply to the user's own email goes to those it went to."""
    to = email.to if email.folder == "sent" else email.from_address
    if not to:
        raise ToolError(f"Email {email.key!r} has no address to reply to. Use send_email.")
    mark_read(view, email)
    return file(view, "sent", None, email.key, to=recipients(to) or to, subject=reply_subject(email), body=body)


def reply_subject(email: Email) -> str:
    return email.subject if email.subject.casefold().startswith("re:") else f"Re: {email.subject}"


def mark_read(view: View, email: Email) -> None:
    if mark := view.get(Unread, email.key):
        view.delete(mark)


def is_read(view: View, email: Email) -> bool:
    return view.get(Unread, email.key) is None


def unread_count(view: View) -> int:
    return sum(view.get(Email, mark.key) is not None for mark in view.find(Unread))


def thread_of(view: View, email: Email) -> Iterator[Email]:
    return filter(None, (view.get(Email, place.key) for place in view.find(ThreadPlace, email.thread_id)))


def delete(view: View, email: Email) -> None:
    for record in filter(None, (view.get(Unread, email.key), view.get(ThreadPlace, email.key), email)):
        view.delete(record)
