"""Notion: the user's pages and databases."""

from worldreplay.servers.notion import ops, tools
from worldreplay.servers.notion.records import app

__all__ = ["app", "ops", "tools"]
