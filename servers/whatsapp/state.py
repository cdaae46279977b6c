"""The rules of WhatsApp. Timeline events and an agent's tools both come here."""

import re

from worldreplay.environments.view import View, given
from worldreplay.servers import contacts
from worldreplay.servers.whatsapp.records import Chat, Message

_PHONE = re.compile(r"\+[0-9]{7,15}")
_PUNCTUATION = re.compile(r"[\s().-]")


def plain(who: str) -> str:
    """A phone number without its punctuation. Anything else stays as it is."""
    number = _PUNCTUATION.sub("", who)
    return number if _PHONE.fullmatch(number) else who


def chat_with(view: View, who: str) -> Chat:
    return contacts.known(view, Chat, plain(who))


def chat_to_write_in(view: View, to: str) -> Chat:
    """Anyone can be written to by their number, which starts a chat. A name must be a contact's."""
    number = plain(to)
    if _PHONE.fullmatch(number) and not contacts.look_up(view, Chat, number):
        return view.add(Chat(key=number, name=number))
    return chat_with(view, to)


def post(view: View, chat: Chat, message_id: str | None = None, **fields: object) -> Message:
    """Put a message in a chat, or edit the one that has this id, which keeps its chat and sender."""
    if message_id and (message := view.get(Message, message_id)):
        return view.update(message, **given(**fields | {"sender": None}))
    return view.put(Message, message_id or f"wa_{view.new_id(Message.kind)}", chat_id=chat.key, **given(**fields))


def last_message(view: View, chat: Chat) -> Message | None:
    return next(view.find(Message, chat.key, newest_first=True), None)
