"""What WhatsApp keeps."""

from datetime import datetime
from typing import Literal

from pydantic import JsonValue

from worldreplay.environments.app import App
from worldreplay.environments.records import Record
from worldreplay.environments.view import View
from worldreplay.servers.contacts import Contact

Media = Literal["photo", "video", "voice"]


class Chat(Contact):
    """A contact or a group. The key is its contact_id."""

    kind = "whatsapp.chat"
    free_names = ("key", "name")

    is_group: bool = False
    members: tuple[str, ...] = ()


class Message(Record):
    kind = "whatsapp.message"
    free_text = ("content",)
    free_names = ("chat_id",)
    graded_by = ("to", "message", "media_type", "caption")
    expires = True

    chat_id: str
    sender: str | None = None
    """A name, or None for the user."""
    content: str = ""
    media_type: Media | None = None
    sent_at: datetime | None = None
    """Set only where it was sent before the event that brought it."""

    def parent(self) -> str:
        return self.chat_id

    def search_text(self) -> str:
        return self.content

    def graded(self, view: View) -> dict[str, JsonValue]:
        message, caption = (None, self.content or None) if self.media_type else (self.content, None)
        return {"to": self.chat_id, "message": message, "media_type": self.media_type, "caption": caption}


app = App("whatsapp", "Chats with contacts and groups.", records=[Chat, Message])
