"""Chase: the user's accounts, their transactions, transfers and bills."""

from worldreplay.servers.chase import ops, tools
from worldreplay.servers.chase.records import app

__all__ = ["app", "ops", "tools"]
