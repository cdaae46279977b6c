"""Git: the tools of mcp-server-git, over the user's clone of each repository."""

from worldreplay.servers.git import importing, ops, tools
from worldreplay.servers.git.records import app

__all__ = ["app", "importing", "ops", "tools"]
