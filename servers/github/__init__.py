"""GitHub: the tools of its official MCP server, over the repositories that the git app also serves."""

from worldreplay.servers.github import ops, pull_ops
from worldreplay.servers.github.records import app

__all__ = ["app", "ops", "pull_ops"]
