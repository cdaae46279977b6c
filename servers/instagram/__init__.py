"""Instagram: posts and stories, the accounts the user follows, and direct messages."""

from worldreplay.servers.instagram import ops, tools
from worldreplay.servers.instagram.records import app

__all__ = ["app", "ops", "tools"]
