"""The LLM Assistant's logs as events."""

from collections.abc import Iterator

from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, Translator, step

translator = Translator("LLM Assistant", "assistant")


@translator.api("CreateConversation")
def create_conversation(log: Log) -> Iterator[Step]:
    conversation_id, message = log.response.text("conversation_id"), log.request.text("initial_message")
    yield step("create_conversation", conversation_id=conversation_id, initial_message=message)


@translator.api("ContinueConversation")
def continue_conversation(log: Log) -> Iterator[Step]:
    conversation_id = (log.response | log.request).need("conversation_id")
    yield step("create_conversation", conversation_id=conversation_id)
    yield step(
        "continue_conversation",
        conversation_id=conversation_id,
        message=log.request.text("message") or log.response.part("user_message").need("content"),
        response=log.response.part("assistant_response").text("content") or log.response.text("assistant_response"),
    )
