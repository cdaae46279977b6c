"""Gmail: the user's inbox and sent mail, in threads."""

from worldreplay.servers.gmail import ops, tools
from worldreplay.servers.gmail.records import app

__all__ = ["app", "ops", "tools"]
