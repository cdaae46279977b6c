"""What an agent can do with the user's assistant."""

from typing import Any

from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.view import View
from worldreplay.servers.assistant import state
from worldreplay.servers.assistant.records import Conversation, Message, app
from worldreplay.servers.histories import FirstDay, LastDay, history

SIMULATED_RESPONSE = "[Simulated assistant] Your message is saved. No model has read it, so there is no answer."

_PREVIEW = 120


@app.read
def get_conversations(
    view: View,
    conversation_id: str | None = None,
    query: str | None = None,
    start_date: FirstDay = None,
    end_date: LastDay = None,
    limit: Limit = 20,
    cursor: Cursor = None,
) -> dict[str, Any]:
    """List the user's conversations with their assistant. With any filter, get what was said. Both are newest first.

    Args:
        conversation_id: Only what was said in this conversation.
        query: Only exchanges that have all these words.
    """
    if not (conversation_id or query or start_date or end_date):
        return paged(view, "conversations", view.find(Conversation, newest_first=True), _conversation, limit, cursor)
    within = state.conversation_with_id(view, conversation_id).key if conversation_id else None
    found = history(view, Message, query, start_date, end_date, within)
    # The timeline's deletion of a conversation cannot reach what an agent added to it.
    kept = (message for message in found if view.get(Conversation, message.conversation_id))
    return paged(view, "exchanges", kept, _exchange, limit, cursor)


@app.write
def create_conversation(view: View, initial_message: str | None = None) -> dict[str, Any]:
    """Start a conversation with the assistant, as the user. The assistant is simulated, and gives no real answer."""
    conversation = view.show(state.start(view))
    if initial_message:
        state.send(view, conversation, initial_message, SIMULATED_RESPONSE)
    return {"conversation_id": conversation.key, "created_at": view.local(conversation.created_at)}


@app.write
def continue_conversation(view: View, conversation_id: str, message: str) -> dict[str, Any]:
    """Write in a conversation, as the user. The assistant is simulated, and gives no real answer."""
    return _exchange(
        view, state.send(view, state.conversation_with_id(view, conversation_id), message, SIMULATED_RESPONSE)
    )


def _conversation(view: View, conversation: Conversation) -> dict[str, Any]:
    last = next(view.find(Message, view.show(conversation).key, newest_first=True), None)
    return {
        "conversation_id": conversation.key,
        "created_at": view.local(conversation.created_at),
        "last_message": last and _preview(view.show(last, "preview").message),
        "last_message_at": last and view.local(last.created_at),
    }


def _preview(text: str) -> str:
    return text if len(text) <= _PREVIEW else f"{text[:_PREVIEW]}…"


def _exchange(view: View, sent: Message) -> dict[str, Any]:
    at = view.local(view.show(sent).created_at)
    response = {"message_id": f"{sent.key}_reply", "role": "assistant", "content": sent.response, "timestamp": at}
    return {
        "conversation_id": sent.conversation_id,
        "user_message": {"message_id": sent.key, "role": "user", "content": sent.message, "timestamp": at},
        "assistant_response": response if sent.response else None,
    }
