"""One session of `--agent llm`. The model makes every call, `next_turn` and `submit_answer` too."""

import json
from typing import Any

import pydantic_ai
from pydantic_ai import Agent, Tool
from pydantic_ai.exceptions import (
    ModelAPIError,
    ModelContextWindowExceededError,
    ModelRequestRejectedError,
    ToolFailed,
)
from pydantic_ai.messages import ModelMessage
from pydantic_ai.settings import ModelSettings
from pydantic_ai.usage import UsageLimits

from worldreplay.agents.llm.model import Patient
from worldreplay.agents.protocol import SessionContext
from worldreplay.environments.errors import ToolError
from worldreplay.environments.schemas import lean
from worldreplay.providers.failures import OVERFLOW
from worldreplay.providers.prices import Prices
from worldreplay.servers.gateway.client import McpClient

pydantic_ai.BANNER_ENABLED = False

_BEGIN = "A session has begun."
_REMINDER = "The session is not over, and only submit_answer reaches the user. Call next_turn."
_REMINDERS_IN_A_ROW = 2
_MALFORMED_IN_A_ROW = 5
_NO_LIMIT = UsageLimits(request_limit=None)
"""The run's own limits on calls and time end a model that loops."""


class LlmSession:
    def __init__(self, model: str, prices: Prices, context: SessionContext) -> None:
        self.overflow: str | None = None
        self._name = model
        self._model = Patient(model, prices, context)
        self._settings = ModelSettings(cache=model.startswith("anthropic:"))  # Others cache without being asked.
        self._context = context
        self._over = False
        self._reminders = 0
        self._failure: str | None = None

    @property
    def outage(self) -> str | None:
        """Why the provider ended the session, or was still holding it up when its time ran out."""
        return self._failure or self._model.outage

    async def work(self) -> None:
        try:
            with McpClient(self._context.session.mcp_url) as client:
                tools = [self._tool(client, listed) for listed in client.tools()]
                agent = Agent(
                    self._model, instructions=self._context.session.prompt, tools=tools, retries=_MALFORMED_IN_A_ROW
                )
                async with agent:
                    await self._converse(agent)
        except ModelAPIError as error:
            if isinstance(error, ModelContextWindowExceededError) or _reads_as_overflow(error):
                self.overflow = f"The session did not fit in the context of {self._name}."
            elif self._model.is_to_blame(error):
                raise
            else:
                self._failure = self._model.explain(error)

    async def _converse(self, agent: Agent[None, str]) -> None:
        history: list[ModelMessage] = []
        while not self._over and self._reminders <= _REMINDERS_IN_A_ROW:
            said = _REMINDER if history else _BEGIN
            result = await agent.run(
                said, message_history=history, model_settings=self._settings, usage_limits=_NO_LIMIT
            )
            history = result.all_messages()
            self._reminders += 1

    def _tool(self, client: McpClient, listed: dict[str, Any]) -> Tool[None]:
        name = listed["name"]

        def call(**arguments: Any) -> str:
            try:
                text = client.call(name, arguments)
            except (ToolError, ValueError) as error:  # The second is for arguments that JSON cannot hold.
                raise ToolFailed(str(error)) from None
            if name == "next_turn":
                self._over = json.loads(text)["status"] != "turn"
            elif name == "submit_answer":
                self._reminders = 0
            return text

        # Calls made in one reply keep their order, so that an answer is not submitted before its write.
        schema = listed["inputSchema"] if name.startswith("memory_") else lean(listed["inputSchema"])
        tool = Tool[None].from_schema(call, name, listed.get("description"), schema, sequential=True)
        tool.strict = False  # Strict schemas would make the model fill in every optional argument.
        return tool


def _reads_as_overflow(error: ModelAPIError) -> bool:
    """Local servers have wordings of their own."""
    return isinstance(error, ModelRequestRejectedError) and bool(OVERFLOW.search(str(error.body)))
