"""WhatsApp's logs as events."""

import re
from collections.abc import Iterator

from worldreplay.timelines.importers.dynamicmem.fields import Fields
from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, Translator, step

translator = Translator("WhatsApp", "whatsapp")

MEDIA = ("photo", "video", "voice")

_THE_USER = re.compile(r"me|self|you|(current_?)?user(_\d+)?", re.IGNORECASE)
_GROUP = re.compile(r"(?<![a-z])(grp|group)(?![a-z])", re.IGNORECASE)


@translator.api("GetMessages")
def get_messages(log: Log) -> Iterator[Step]:
    """A log does not say which side is the user. Where its names do not either, the sender stays as recorded."""
    chat_id = (log.response | log.request).need("contact_id")
    yield _chat(chat_id, log.request.text("contact_id"))
    for message in sorted(log.response.parts("messages"), key=lambda message: message.moment("timestamp") or ""):
        sender, content = message.text("from_user") or chat_id, message.text("content") or ""
        recorded = {"message_id": message.text("message_id"), "timestamp": message.moment("timestamp")}
        media = _media_of(message)
        if not (_THE_USER.fullmatch(sender) or (message.text("to_user") == chat_id and not _GROUP.search(chat_id))):
            yield step("receive_message", group=chat_id, sender=sender, message=content, media_type=media, **recorded)
        elif media:
            yield step("send_media", to=chat_id, media_type=media, caption=content, **recorded)
        else:
            yield step("send_message", to=chat_id, message=content, **recorded)
    yield step("get_messages", contact_id=chat_id)


@translator.api("SendMessage", "SendMedia")
def send(log: Log) -> Iterator[Step]:
    """The request names the chat as the user would, and the response gives its id."""
    message = log.response.part("message")
    chat_id, message_id = (message | log.request).need("to_user", "to"), message.text("message_id")
    yield _chat(chat_id, log.request.text("to"))
    if log.api_name == "SendMedia":
        media = log.request.choice("media_type", MEDIA) or "photo"
        caption = (log.request | message).text("caption", "content")
        yield step("send_media", to=chat_id, media_type=media, caption=caption, message_id=message_id)
    else:
        text = (message | log.request).need("content", "message")
        yield step("send_message", to=chat_id, message=text, message_id=message_id)


def _chat(chat_id: str, name: str | None) -> Step:
    name = None if name == chat_id else name
    return step("add_group" if _GROUP.search(f"{chat_id} {name}") else "add_contact", contact_id=chat_id, name=name)


def _media_of(message: Fields) -> str | None:
    """A recorded message says only that it is media, so the kind is that which its content names first."""
    if not message.choice("message_type", ["media"]):
        return None
    named = re.search("|".join(MEDIA), (message.text("content") or "").lower())
    return named[0] if named else "photo"
