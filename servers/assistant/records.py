"""What the assistant keeps."""

from worldreplay.environments.app import App
from worldreplay.environments.records import Record


class Conversation(Record):
    """It holds no words of its own, so that nothing said outlasts retention. What is graded is the message."""

    kind = "assistant.conversation"
    incidental = True


class Message(Record):
    """One message from the user, with the assistant's response if there was one."""

    kind = "assistant.message"
    free_text = ("message", "response")
    graded_by = ("conversation_id", "message")
    expires = True

    conversation_id: str
    message: str
    response: str | None = None

    def parent(self) -> str:
        return self.conversation_id

    def search_text(self) -> str:
        return f"{self.message} {self.response or ''}"


app = App("assistant", "The user's conversations with a chat assistant.", records=[Conversation, Message])
