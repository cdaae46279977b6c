"""GitHub: the tools of its official MCP server, over the repositories that the git app also serves."""

from worldreplay.servers.github import code_tools, file_tools, issue_tools, ops, pull_ops, pull_tools, search_tools
from worldreplay.servers.github.records import app

__all__ = ["app", "code_tools", "file_tools", "issue_tools", "ops", "pull_ops", "pull_tools", "search_tools"]
