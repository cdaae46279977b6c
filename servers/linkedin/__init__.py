"""LinkedIn: the user's profile and network, a feed of posts, and job listings."""

from worldreplay.servers.linkedin import ops, tools
from worldreplay.servers.linkedin.records import app

__all__ = ["app", "ops", "tools"]
