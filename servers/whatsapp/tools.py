"""What an agent can do on WhatsApp."""

from typing import Any

from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.view import View
from worldreplay.servers.contacts import Words
from worldreplay.servers.whatsapp import state
from worldreplay.servers.whatsapp.records import Chat, Media, Message, app
from worldreplay.timelines.times import EPOCH


@app.read
def get_chats(view: View, limit: Limit = 50, cursor: Cursor = None) -> dict[str, Any]:
    """List the user's contacts and groups, the most recently active first."""
    chats = list(view.find(Chat))
    active = {chat.key: last.created_at for chat in chats if (last := state.last_message(view, chat))}
    chats.sort(key=lambda chat: active.get(chat.key, EPOCH), reverse=True)
    return paged(view, "chats", chats, _chat, limit, cursor)


@app.read
def get_messages(
    view: View, contact_id: str | None = None, query: str = "", limit: Limit = 30, cursor: Cursor = None
) -> dict[str, Any]:
    """Read or search messages, newest first.

    Args:
        contact_id: The id or name of a contact or group. Without it, all chats.
        query: Words that a message must have.
    """
    chat_id = state.chat_with(view, contact_id).key if contact_id else None
    words = query.split()
    found = view.search(Message, words) if words else view.find(Message, chat_id, newest_first=True)
    messages = (message for message in found if chat_id in (None, message.chat_id))
    return {"contact_id": chat_id, **paged(view, "messages", messages, _message, limit, cursor)}


@app.write
def send_message(view: View, to: str, message: Words) -> dict[str, Any]:
    """Send a text message.

    Args:
        to: The id or name of a contact or group, or a phone number with + and its country code.
    """
    return _sent(view, state.post(view, state.chat_to_write_in(view, to), content=message))


@app.write
def send_media(view: View, to: str, media_type: Media, caption: str | None = None) -> dict[str, Any]:
    """Send a photo, video or voice message. `to` is as for send_message."""
    return _sent(view, state.post(view, state.chat_to_write_in(view, to), media_type=media_type, content=caption))


def _sent(view: View, message: Message) -> dict[str, Any]:
    return {"message": _message(view, message), "sent_timestamp": view.local(view.now)}


def _chat(view: View, chat: Chat) -> dict[str, Any]:
    last = state.last_message(view, view.show(chat))
    return {
        "contact_id": chat.key,
        "name": chat.name,
        **({"is_group": True, "members": chat.members} if chat.is_group else {}),
        "last_message_at": last and view.local(last.sent_at or last.created_at),
    }


def _message(view: View, message: Message) -> dict[str, Any]:
    chat, user = state.chat_with(view, view.show(message).chat_id), view.person(view.user).name
    mine = message.sender is None
    return {
        "message_id": message.key,
        "contact_id": chat.key,
        "from_me": mine,
        "from_user": user if mine else message.sender,
        "to_user": chat.name if mine or chat.is_group else user,
        "message_type": "media" if message.media_type else "text",
        **({"media_type": message.media_type} if message.media_type else {}),
        "content": message.content,
        "timestamp": view.local(message.sent_at or message.created_at),
    }
