"""What can happen between the user and their assistant in a timeline."""

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.assistant import state
from worldreplay.servers.assistant.records import Conversation, Message, app
from worldreplay.servers.authorship import reader


@app.op
def create_conversation(
    view: View, conversation_id: str | None = None, initial_message: str | None = None, response: str | None = None
) -> Told:
    """The user starts a conversation, or reopens the one with this id.

    Args:
        response: What the assistant answered to `initial_message`.
    """
    if response and not initial_message:
        raise ToolError("there is a response but no initial_message for it to answer. Give both.")
    conversation = state.start(view, conversation_id)
    if initial_message:
        return Told(_said(view, state.send(view, conversation, initial_message, response)), conversation)
    return Told(f"{view.actor.name} opened a conversation with the assistant ({conversation.key}).", conversation)


@app.op
def continue_conversation(view: View, conversation_id: str, message: str, response: str | None = None) -> Told:
    """The user writes in a conversation.

    Args:
        response: What the assistant answered.
    """
    sent = state.send(view, view.ref(Conversation, conversation_id), message, response)
    return Told(_said(view, sent), sent)


@app.op
def delete_message(view: View, message: str) -> Told:
    """The user deletes one of their messages, and the response to it.

    Args:
        message: The id of the `continue_conversation` event.
    """
    sent = view.ref(Message, message)
    view.delete(sent)
    return Told(f"{view.actor.name} deleted message {sent.key} from conversation {sent.conversation_id}.", sent)


@app.op
def delete_conversation(view: View, conversation_id: str) -> Told:
    """The user deletes a conversation, and everything said in it."""
    conversation = view.ref(Conversation, conversation_id)
    for record in [*view.find(Message, conversation.key), conversation]:
        view.delete(record)
    return Told(f"{view.actor.name} deleted conversation {conversation.key}.", conversation)


def _said(view: View, sent: Message) -> str:
    name = reader(view, of_others=bool(sent.response))
    asked = f"{name} to the assistant ({sent.key} in conversation {sent.conversation_id}): {sent.message}"
    return f"{asked}\nAssistant: {sent.response}" if sent.response else asked
