"""What can happen on WhatsApp in a timeline. A chat is named by its id, its name or an event; a new name starts one."""

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View, given
from worldreplay.servers.authorship import backdated, someone_else, the_user
from worldreplay.servers.contacts import Words, met, named, only_one_called, sender_of
from worldreplay.servers.whatsapp import state
from worldreplay.servers.whatsapp.records import Chat, Media, Message, app


@app.op
def add_contact(view: View, name: Words | None = None, contact_id: Words | None = None) -> Told:
    """Save a contact, or rename the one that has this id.

    Args:
        name: Without it, a contact that `contact_id` already names stays as it is.
        contact_id: Such as a phone number. By default, the name.
    """
    chat = _save(view, name, contact_id)
    return Told(f"{named(chat)} is among the contacts.", chat)


@app.op
def add_group(
    view: View, name: Words | None = None, members: list[str] | None = None, contact_id: Words | None = None
) -> Told:
    """The user joins a group, or its name or members change. `name` and `contact_id` are as for add_contact.

    Args:
        members: The names of the others in it.
    """
    chat = view.update(_save(view, name, contact_id), is_group=True, **given(members=members))
    return Told(f"Group {named(chat)}{': ' if chat.members else ''}{', '.join(chat.members)}.", chat)


@app.op
def send_message(
    view: View, to: Words, message: str, message_id: str | None = None, timestamp: str | None = None
) -> Told:
    """The user writes to a contact or group. A name that is not yet a contact's becomes one.

    Args:
        message_id: If a message has it already, that one changes.
        timestamp: When it was sent, if that was before this event.
    """
    chat = met(view, Chat, state.plain(to))
    sent = state.post(view, chat, message_id, content=message, sent_at=backdated(view, timestamp))
    return Told(f"{the_user(view)} to {named(chat)}: {_content(sent)}", sent)


@app.op
def send_media(
    view: View,
    to: Words,
    media_type: Media,
    caption: str | None = None,
    message_id: str | None = None,
    timestamp: str | None = None,
) -> Told:
    """The user sends a photo, video or voice message. The other arguments are as for send_message."""
    chat = met(view, Chat, state.plain(to))
    sent = state.post(
        view, chat, message_id, media_type=media_type, content=caption, sent_at=backdated(view, timestamp)
    )
    return Told(f"{the_user(view)} to {named(chat)}: {_content(sent)}", sent)


@app.op
def receive_message(
    view: View,
    message: str,
    sender: Words | None = None,
    group: Words | None = None,
    media_type: Media | None = None,
    message_id: str | None = None,
    timestamp: str | None = None,
) -> Told:
    """Someone writes to the user, or in a group. The other arguments are as for send_message.

    Args:
        message: The text, or with media_type the caption.
        sender: A contact, or any name or number. By default, the event's actor.
    """
    if group:
        chat = met(view, Chat, state.plain(group), is_group=True)
        name = _member(view, sender)
        heading = f"{name} in {named(chat)}"
    else:
        chat = sender_of(view, Chat, sender and state.plain(sender), "sender")
        name, heading = chat.name, f"From {named(chat)}"
    sent_at = backdated(view, timestamp)
    received = state.post(view, chat, message_id, sender=name, content=message, media_type=media_type, sent_at=sent_at)
    return Told(f"{heading}: {_content(received)}", received)


@app.op
def get_messages(view: View, contact_id: Words) -> Told:
    """The user opens a chat."""
    return Told(f"{the_user(view)} opened the chat with {named(met(view, Chat, state.plain(contact_id)))}.")


@app.op
def delete_message(view: View, message_id: str) -> Told:
    """A message is deleted for everyone."""
    message = view.ref(Message, message_id)
    view.delete(message)
    return Told(f"A message in the chat with {named(state.chat_with(view, message.chat_id))} was deleted.", message)


def _save(view: View, name: str | None, contact_id: str | None) -> Chat:
    if not (key := state.plain(contact_id or name or "")):
        raise ToolError("give a name, a contact_id, or both.")
    saved = None if name else view.get(Chat, key) or only_one_called(view, Chat, key)
    return saved or view.put(Chat, key, name=name or key)


def _member(view: View, sender: str | None) -> str:
    """Writing in a group does not make someone a contact."""
    if sender:
        contact = view.get(Chat, state.plain(sender))
        return contact.name if contact else sender
    if actor := someone_else(view):
        return actor.name
    raise ToolError("say who it is from: give sender, or an actor other than the user.")


def _content(message: Message) -> str:
    return f"[{message.media_type}] {message.content}".rstrip() if message.media_type else message.content
