"""A chat assistant: the user's conversations with it. No model runs behind it."""

from worldreplay.servers.assistant import ops, tools
from worldreplay.servers.assistant.records import app

__all__ = ["app", "ops", "tools"]
