"""The rules of the assistant. Timeline events and an agent's tools both come here."""

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.assistant.records import Conversation, Message


def conversation_with_id(view: View, conversation_id: str) -> Conversation:
    if conversation := view.get(Conversation, conversation_id):
        return conversation
    raise ToolError(
        f"There is no conversation {conversation_id!r}. "
        "Find one with get_conversations, or start one with create_conversation."
    )


def start(view: View, conversation_id: str | None = None) -> Conversation:
    return view.put(Conversation, conversation_id or f"conv_{view.new_id('assistant.conversation')}")


def send(view: View, conversation: Conversation, message: str, response: str | None) -> Message:
    if not message.strip():
        raise ToolError("The message is blank. Write something to send.")
    key = f"msg_{view.new_id('assistant.message')}"
    return view.add(Message(key=key, conversation_id=conversation.key, message=message, response=response))
