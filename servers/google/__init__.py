"""Google Search: an index of pages, and what the user searched for and opened."""

from worldreplay.servers.google import ops, tools
from worldreplay.servers.google.records import app

__all__ = ["app", "ops", "tools"]
