"""What Gmail keeps."""

from datetime import datetime
from typing import Literal

from pydantic import JsonValue

from worldreplay.environments.app import App
from worldreplay.environments.records import Record
from worldreplay.environments.view import View


class Email(Record):
    kind = "gmail.email"
    free_text = ("subject", "body")
    free_names = ("to",)
    graded_by = ("to", "subject", "body", "text", "email_id")
    expires = True

    folder: Literal["inbox", "sent"]
    thread_id: str
    from_address: str = ""
    to: str = ""
    subject: str = ""
    body: str = ""
    labels: tuple[str, ...] = ()
    in_reply_to: str | None = None
    sent_at: datetime | None = None
    """Set only where it was sent before it reached the mailbox."""

    @property
    def timestamp(self) -> datetime:
        return self.sent_at or self.created_at

    def parent(self) -> str:
        return self.folder

    def search_text(self) -> str:
        return f"{self.subject}\n{self.body}\n{self.from_address}\n{self.to}"

    def graded(self, view: View) -> dict[str, JsonValue]:
        """As in `reply_email`, `email_id` is the email that this one answers. Several recipients are a list.

        `text` is the subject and the body together, for a value that the reader would find in either.
        """
        to: JsonValue = [*self.to.split(", ")] if ", " in self.to else self.to
        text = f"{self.subject}\n\n{self.body}"
        return {"to": to, "subject": self.subject, "body": self.body, "text": text, "email_id": self.in_reply_to}


class Unread(Record):
    """An email's mark until it is opened. The key is the email's."""

    kind = "gmail.unread"
    incidental = True


class ThreadPlace(Record):
    """Lists an email under its thread, as the email itself is listed under its folder. The key is the email's."""

    kind = "gmail.thread_place"
    incidental = True

    thread_id: str

    def parent(self) -> str:
        return self.thread_id


app = App("gmail", "The user's email.", records=[Email, Unread, ThreadPlace])
