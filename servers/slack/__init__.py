"""Slack: channels, DMs and threads, behind the tools of Slack's own MCP server."""

from worldreplay.servers.slack import channel_ops, directory_tools, message_ops, message_tools, search_tools
from worldreplay.servers.slack.records import app

__all__ = ["app", "channel_ops", "directory_tools", "message_ops", "message_tools", "search_tools"]
